#include "roleplay/window/kind-page.h"

#include "content/cast.h"
#include "document/own-types.h"
#include "modes/requests.h"
#include "panels/form.h"
#include "panels/roster.h"
#include "panels/type-page.h"
#include "player/parts.h"
#include "roleplay/editing/adventure-edits.h"
#include "roleplay/window/binder.h"
#include "roleplay/window/outline.h"

#define PAGE_KEY "ex-roleplay-kind-page"

enum {
    LIST_WIDTH = 250,
    INDENT = 16
};

typedef struct {
    ExPanel panel;
    const ExRecord *record;
    GArray *lines; /* ExRoleplayOutlineLine */
    char *current;
    ExRoster *roster;
    ExTypePage *page;
    GtkWidget *heading, *detail, *welcome;
} KindPage;

static const ExRoleplayOutlineLine *get_line(const KindPage *self, guint index)
{
    return &g_array_index(self->lines, ExRoleplayOutlineLine, index);
}

/* A branch stands for the first type that is on it. */
static const char *find_first_id(const KindPage *self, guint from)
{
    for (guint i = from; i < self->lines->len; i++) {
        if (get_line(self, i)->id)
            return get_line(self, i)->id;
    }
    return NULL;
}

static void pick(KindPage *self, const char *id)
{
    char *copy = g_strdup(id);

    g_free(self->current);
    self->current = copy;
    if (!gtk_widget_get_mapped(self->panel.widget))
        return;
    gtk_widget_set_visible(self->detail, id != NULL);
    gtk_widget_set_visible(self->welcome, id == NULL);
    ex_roleplay_heading_show(self->heading, copy);
    ex_type_page_show(self->page, self->record, copy);
    ex_roster_refresh(self->roster);
}

static void refresh(KindPage *self)
{
    const ExCampaign *campaign = self->panel.editor->campaign;

    g_array_unref(self->lines);
    self->lines = ex_roleplay_outline_new(campaign, self->record);
    pick(self, ex_campaign_find(campaign, self->record, self->current, NULL) ? self->current
                                                                             : find_first_id(self, 0));
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    if (changes & (EX_CHANGED_CONTENT | EX_CHANGED_CHAPTER) && gtk_widget_get_mapped(panel->widget))
        refresh((KindPage *)panel);
}

void ex_roleplay_kind_page_pick(GtkWidget *page, const char *id)
{
    pick(g_object_get_data(G_OBJECT(page), PAGE_KEY), id);
}

static guint count(ExEditor *editor, gpointer data)
{
    return ((const KindPage *)data)->lines->len;
}

static void fill(ExEditor *editor, guint index, ExRosterRow *row, gpointer data)
{
    const KindPage *self = data;
    const ExRoleplayOutlineLine *line = get_line(self, index);

    row->title = g_strdup(line->label);
    row->words = g_strdup(line->path);
    row->indent = INDENT * (int)line->depth;
    if (!line->id) {
        row->icon = "folder-symbolic";
    } else if (self->record == &ex_item_record || self->record == &ex_cast_member_record) {
        row->record = self->record;
        row->type = line->id;
    } else if (line->depth > 0) {
        row->indent += INDENT;
    }
}

static bool is_current(ExEditor *editor, guint index, gpointer data)
{
    const KindPage *self = data;

    return self->current && g_strcmp0(get_line(self, index)->id, self->current) == 0;
}

static void select_line(ExEditor *editor, const guint *indexes, guint n_indexes, gpointer data)
{
    KindPage *self = data;
    g_autofree char *id = g_strdup(find_first_id(self, indexes[0]));

    ex_form_commit_typing(GTK_WINDOW(gtk_widget_get_root(self->panel.widget)));
    pick(self, id);
}

static const ExRosterClass roster_class = {
    N_("Types"),           N_("Search the Types"), N_("There are none yet. Add one below."),
    .count = count,        .fill = fill,           .is_selected = is_current,
    .select = select_line,
};

/* It goes on the branch of the one that was chosen. */
static bool add_named(GtkWidget *widget, const char *name, GError **error)
{
    KindPage *self = g_object_get_data(G_OBJECT(widget), PAGE_KEY);
    ExEditor *editor = self->panel.editor;
    const ExField *branch_field = ex_record_find_field(self->record, "branch", NULL);
    const void *sibling = ex_campaign_find(editor->campaign, self->record, self->current, NULL);
    g_autoptr(ExValue) branch = branch_field && sibling ? ex_field_write(branch_field, sibling) : NULL;

    ex_document_begin(editor->document, _("Add Type"));

    g_autofree char *id = ex_roleplay_edit_add_part(editor->document, self->record, name, error);
    if (!ex_document_finish(
            editor->document,
            id && (!branch || ex_edit_set_type(editor->document, self->record, id, "branch", branch, error))))
        return false;
    pick(self, id);
    return true;
}

static void on_add_clicked(KindPage *self)
{
    ex_roleplay_ask_name(self->panel.widget, self->panel.editor, self->record, NULL, add_named);
}

static void clear(ExPanel *panel)
{
    g_array_unref(((KindPage *)panel)->lines);
    g_free(((KindPage *)panel)->current);
}

GtkWidget *ex_roleplay_kind_page_new(ExEditor *editor, const ExRecord *record)
{
    GtkWidget *whole = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    KindPage *self = ex_panel_new(sizeof *self, (ExPanel){whole, editor, update, clear});
    GtkWidget *list = ex_part_add_box(whole, GTK_ORIENTATION_VERTICAL, 6, "section");
    GtkWidget *add = gtk_button_new_with_mnemonic(_("_Add…"));
    g_autofree char *help = g_markup_escape_text(record->help ? _(record->help) : "", -1);

    self->record = record;
    self->lines = ex_roleplay_outline_new(editor->campaign, record);
    self->roster = ex_roster_new(editor, &roster_class, self);
    g_object_set(list, "width-request", LIST_WIDTH, "hexpand", FALSE, NULL);
    gtk_box_append(GTK_BOX(list), ex_roster_get_widget(self->roster));
    gtk_box_append(GTK_BOX(list), add);
    gtk_box_append(GTK_BOX(whole), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    self->detail = ex_part_add_box(whole, GTK_ORIENTATION_VERTICAL, 0, NULL);
    self->heading = ex_roleplay_heading_new(editor, record);
    self->page = ex_type_page_new(editor);
    gtk_box_append(GTK_BOX(self->detail), self->heading);
    gtk_box_append(GTK_BOX(self->detail), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(GTK_BOX(self->detail), ex_type_page_get_widget(self->page));
    self->welcome = g_object_new(ADW_TYPE_STATUS_PAGE, "icon-name", "ex-types-symbolic", "title",
                                 _(record->label), "description", help, "hexpand", TRUE, NULL);
    gtk_box_append(GTK_BOX(whole), self->welcome);
    g_object_set_data(G_OBJECT(whole), PAGE_KEY, self);
    g_signal_connect_swapped(add, "clicked", G_CALLBACK(on_add_clicked), self);
    g_signal_connect_data(whole, "map", G_CALLBACK(refresh), self, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    return ex_panel_start(&self->panel);
}
