#include "document/own-types.h"
#include "panels/use-list.h"
#include "player/parts.h"
#include "roleplay/editing/adventure-edits.h"
#include "roleplay/editing/adventure-reach.h"
#include "roleplay/hud/adventure-view.h"
#include "roleplay/window/viewers.h"

#define LOCATION (&ex_roleplay_location_record)
#define DIALOG (&ex_roleplay_dialog_record)
#define SEQUENCE (&ex_roleplay_sequence_record)
#define THEME (&ex_roleplay_theme_record)
#define VIEWER_KEY "ex-roleplay-viewer"

typedef struct {
    ExEditor *editor;
    ExRoleplayAdventureView *view;
    GtkWidget *pager, *earlier, *later;
    GtkLabel *position;
    const ExRecord *record;
    char *id;
    int page;
} Preview;

static void preview_free(gpointer data)
{
    g_free(((Preview *)data)->id);
    g_free(data);
}

void ex_roleplay_move_object(ExEditor *editor, const char *location, const char *object, ExPoint to)
{
    const ExRoleplayLocation *original = ex_campaign_find(editor->campaign, LOCATION, location, NULL);
    g_autoptr(GError) error = NULL;

    if (!original || editor->play)
        return;

    ExRoleplayLocation *copy = ex_record_copy(LOCATION, original);
    for (guint i = 0; i < copy->objects->len; i++) {
        ExRoleplayObject *moved = g_ptr_array_index(copy->objects, i);

        if (g_str_equal(moved->id, object)) {
            moved->x = to.x;
            moved->y = to.y;
        }
    }
    ex_document_begin(editor->document, _("Move"));
    ex_document_finish(editor->document,
                       ex_roleplay_edit_take_field(editor->document, LOCATION, copy, "objects", &error));
    ex_record_free(LOCATION, copy);
    ex_editor_report(editor, error);
}

/* A search for an outcome that shows a dialog. */
typedef struct {
    const char *dialog;
    bool has_found;
} Search;

static void look_for_dialog(const ExRoleplayGate *needs, const ExRoleplayOutcome *then, gpointer data)
{
    Search *search = data;

    search->has_found |= g_strcmp0(then->dialog, search->dialog) == 0;
}

/* The first location that shows @dialog, or for NULL the first of all. */
static const ExRoleplayLocation *find_setting(const ExCampaign *campaign, const char *dialog)
{
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, LOCATION);
    Search search = {dialog, dialog == NULL};

    for (guint i = 0; i < ids->len; i++) {
        const ExRoleplayLocation *location =
            ex_campaign_find(campaign, LOCATION, g_ptr_array_index(ids, i), NULL);

        ex_roleplay_foreach_outcome(LOCATION, location, look_for_dialog, &search);
        if (search.has_found)
            return location;
    }
    return NULL;
}

static void show_theme(const Preview *self)
{
    const ExRoleplayLocation *setting = find_setting(self->editor->campaign, NULL);
    ExRoleplayLocation *sample = setting ? ex_record_copy(LOCATION, setting) : ex_record_new(LOCATION);

    g_free(sample->theme);
    sample->theme = g_strdup(self->id);
    if (!setting) {
        sample->id = g_strdup(self->id);
        sample->description = g_strdup(_(THEME->help));
    }
    ex_roleplay_adventure_view_preview(self->view, self->editor->campaign, sample, NULL, NULL, 0);
    ex_record_free(LOCATION, sample);
}

static void refresh(Preview *self)
{
    const ExCampaign *campaign = self->editor->campaign;
    const void *type = ex_campaign_find(campaign, self->record, self->id, NULL);
    const ExRoleplayDialog *dialog = self->record == DIALOG ? type : NULL;
    const ExRoleplaySequence *sequence = self->record == SEQUENCE ? type : NULL;
    const int n_pages = dialog ? (int)dialog->pages->len : sequence ? (int)sequence->frames->len : 0;

    self->page = MAX(MIN(self->page, n_pages - 1), 0);

    g_autofree char *position = g_strdup_printf(_("Page %d of %d"), self->page + 1, n_pages);
    ex_label_set_text(self->position, position);
    gtk_widget_set_visible(self->pager, n_pages > 0);
    gtk_widget_set_sensitive(self->earlier, self->page > 0);
    gtk_widget_set_sensitive(self->later, self->page + 1 < n_pages);
    if (self->record == THEME)
        show_theme(self);
    else
        ex_roleplay_adventure_view_preview(self->view, campaign,
                                           self->record == LOCATION ? type
                                           : dialog                 ? find_setting(campaign, dialog->id)
                                                                    : NULL,
                                           dialog, sequence, self->page);
}

static void on_turn_clicked(GtkWidget *button, Preview *self)
{
    self->page += button == self->later ? 1 : -1;
    refresh(self);
}

static void on_ordered(Preview *self, const char *function, const ExValue *arguments)
{
    const ExValue *pages = g_str_equal(function, "turn_page") && ex_value_length(arguments) > 0
                               ? ex_value_item(arguments, 0)
                               : NULL;

    if (pages && pages->kind == EX_VALUE_INT) {
        self->page += (int)pages->integer;
        refresh(self);
    }
}

static void on_object_moved(const Preview *self, const char *object, int x, int y)
{
    if (self->record == LOCATION)
        ex_roleplay_move_object(self->editor, self->id, object, (ExPoint){x, y});
}

static GtkWidget *add_turner(Preview *self, const char *icon, const char *label)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE, NULL);

    ex_widget_set_label(button, label);
    g_signal_connect(button, "clicked", G_CALLBACK(on_turn_clicked), self);
    gtk_box_append(GTK_BOX(self->pager), button);
    return button;
}

GtkWidget *ex_roleplay_preview_new(ExEditor *editor)
{
    GtkWidget *whole = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    Preview *self = g_new0(Preview, 1);

    self->editor = editor;
    self->view = EX_ROLEPLAY_ADVENTURE_VIEW(ex_roleplay_adventure_view_new());
    gtk_widget_set_vexpand(GTK_WIDGET(self->view), TRUE);
    gtk_box_append(GTK_BOX(whole), GTK_WIDGET(self->view));
    self->pager = ex_part_add_box(whole, GTK_ORIENTATION_HORIZONTAL, 12, NULL);
    gtk_widget_set_halign(self->pager, GTK_ALIGN_CENTER);
    self->earlier = add_turner(self, "go-previous-symbolic", _("Previous Page"));
    self->position = ex_part_add_line(self->pager, NULL, NULL);
    self->later = add_turner(self, "go-next-symbolic", _("Next Page"));
    g_signal_connect_swapped(self->view, "ordered", G_CALLBACK(on_ordered), self);
    g_signal_connect_swapped(self->view, "object-moved", G_CALLBACK(on_object_moved), self);
    g_object_set_data_full(G_OBJECT(whole), VIEWER_KEY, self, preview_free);
    return whole;
}

void ex_roleplay_preview_show(GtkWidget *viewer, const ExRecord *record, const char *id)
{
    Preview *self = g_object_get_data(G_OBJECT(viewer), VIEWER_KEY);

    if (g_strcmp0(id, self->id) != 0)
        self->page = 0;
    g_free(self->id);
    self->id = g_strdup(id);
    self->record = record;
    refresh(self);
}

typedef struct {
    ExEditor *editor;
    ExUseList *list;
    GtkLabel *summary;
} UsesViewer;

GtkWidget *ex_roleplay_uses_viewer_new(ExEditor *editor)
{
    GtkWidget *whole = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    UsesViewer *self = g_new(UsesViewer, 1);

    *self = (UsesViewer){editor, ex_use_list_new(editor), ex_part_add_line(whole, NULL, "heading")};
    gtk_box_append(GTK_BOX(whole), ex_use_list_get_widget(self->list));
    g_object_set_data_full(G_OBJECT(whole), VIEWER_KEY, self, g_free);
    return whole;
}

void ex_roleplay_uses_viewer_show(GtkWidget *viewer, const ExRecord *record, const char *id)
{
    const UsesViewer *self = g_object_get_data(G_OBJECT(viewer), VIEWER_KEY);
    g_autofree char *address = ex_address_of_any_type(record, id);
    g_auto(ExSubject) subject = {0};

    if (!ex_subject_resolve(self->editor->campaign, address, &subject, NULL))
        return;

    GArray *uses = ex_campaign_find_uses(self->editor->campaign, &subject);
    g_autofree char *summary = ex_uses_summarise(uses);
    ex_label_set_text(self->summary, summary);
    ex_use_list_show(self->list, uses);
}
