#include "panels/type-page.h"

#include "content/building.h"
#include "content/cast.h"
#include "document/own-types.h"
#include "panels/field-aids.h"
#include "panels/plan-painter.h"
#include "panels/portraits.h"
#include "panels/type-preview.h"
#include "panels/type-sounds.h"
#include "panels/type-viewer.h"
#include "player/toolkit.h"

enum {
    FORM_WIDTH = 390
};

const ExExtensionPoint ex_type_viewer_point = {"type viewer"};

struct ExTypePage {
    GtkWidget *widget;
    ExEditor *editor;
    const ExRecord *record;
    char *id;
    ExTypePreview *preview;
    ExPlanPainter *painter;
    ExPortraits *portraits;
    GtkWidget *sounds, *nothing;
    const ExTypeViewer *viewer; /* of a plugin, or NULL */
    AdwBin *viewer_holder;
    ExForm *form;
};

static void on_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    ExTypePage *self = data;
    ExEditor *editor = self->editor;
    g_autofree char *label = g_strdup_printf(_("Change %s"), _(field->label));
    g_autofree char *id = g_strdup(self->id);
    g_autoptr(GError) error = NULL;

    if (!id || !editor->view || editor->play)
        return;
    ex_editor_settle(editor);
    ex_document_begin_merging(editor->document, label, ex_hash_text(burst, id));
    ex_document_finish(editor->document,
                       ex_edit_set_type(editor->document, self->record, id, field->key, value, &error));
    ex_editor_report(editor, error);
}

/* All that can be edited, but for what the painter looks after. */
static char *list_keys(const ExRecord *record)
{
    static const char *const painted[] = {"plan", "legend", NULL};
    GString *keys = g_string_new(NULL);

    for (const ExField *field = record->fields; field < record->fields + record->n_fields; field++) {
        if (!field->hidden && !field->read_only &&
            !(record == &ex_building_type_record && g_strv_contains(painted, field->key)))
            g_string_append_printf(keys, "%s%s", keys->len > 0 ? " " : "", field->key);
    }
    return g_string_free(keys, FALSE);
}

static const ExTypeViewer *find_viewer(const ExCampaign *campaign, const ExRecord *record)
{
    g_autoptr(GPtrArray) tables = ex_extensions_list(&ex_type_viewer_point, campaign->manifest->plugins);

    for (guint i = 0; i < tables->len; i++) {
        for (const ExTypeViewer *viewer = g_ptr_array_index(tables, i); viewer->record; viewer++) {
            if (viewer->record == record)
                return viewer;
        }
    }
    return NULL;
}

/* Returns whether a plugin has a way of showing @type, which may be NULL. */
static bool show_viewer(ExTypePage *page, const ExRecord *record, const ExType *type)
{
    const ExTypeViewer *viewer = type ? find_viewer(page->editor->campaign, record) : NULL;

    if (viewer != page->viewer)
        adw_bin_set_child(page->viewer_holder, viewer ? viewer->make(page->editor) : NULL);
    page->viewer = viewer;
    gtk_widget_set_visible(GTK_WIDGET(page->viewer_holder), viewer != NULL);
    if (viewer)
        viewer->show(adw_bin_get_child(page->viewer_holder), record, type->id);
    return viewer != NULL;
}

void ex_type_page_show(ExTypePage *page, const ExRecord *record, const char *id)
{
    const ExCampaign *campaign = page->editor->campaign;
    const ExType *type = ex_campaign_find(campaign, record, id, NULL);
    const bool has_plan = type && record == &ex_building_type_record;
    const bool has_portraits = type && record == &ex_cast_member_record;
    const bool has_viewer = show_viewer(page, record, type);
    const bool has_looks = ex_type_preview_show(page->preview, record, has_plan ? NULL : id);
    const bool has_sounds = ex_type_sounds_show(page->sounds, campaign, record, type);
    g_autofree char *keys = list_keys(record);

    g_free(page->id);
    page->id = g_strdup(id);
    page->record = record;
    ex_plan_painter_show(page->painter, has_plan ? id : NULL);
    gtk_widget_set_visible(ex_plan_painter_get_widget(page->painter), has_plan);
    gtk_widget_set_visible(ex_type_preview_get_widget(page->preview), has_looks);
    gtk_widget_set_visible(page->nothing,
                           type && !has_plan && !has_looks && !has_sounds && !has_portraits && !has_viewer);
    ex_portraits_show(page->portraits, has_portraits ? id : NULL);
    gtk_widget_set_visible(ex_form_get_widget(page->form), type != NULL);
    gtk_widget_set_sensitive(ex_form_get_widget(page->form), !page->editor->play);
    if (type)
        ex_form_show(page->form, record, type, keys);
}

static void page_free(gpointer data)
{
    g_free(((ExTypePage *)data)->id);
    g_free(data);
}

ExTypePage *ex_type_page_new(ExEditor *editor)
{
    ExTypePage *self = g_new0(ExTypePage, 1);
    GtkBox *middle = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                                  "hexpand", TRUE, NULL);

    self->widget = g_object_new(GTK_TYPE_BOX, "vexpand", TRUE, NULL);
    self->editor = editor;
    self->preview = ex_type_preview_new(editor);
    self->painter = ex_plan_painter_new(editor);
    self->portraits = ex_portraits_new(editor);
    self->sounds = ex_type_sounds_new();
    self->nothing =
        g_object_new(GTK_TYPE_LABEL, "label", _("It has nothing to see or hear"), "vexpand", TRUE, NULL);
    self->form = ex_form_new(editor->campaign, on_edited, self);
    self->viewer_holder = g_object_new(ADW_TYPE_BIN, "vexpand", TRUE, NULL);
    ex_form_set_editor(self->form, editor);
    gtk_widget_add_css_class(self->nothing, "dim-label");
    gtk_widget_add_css_class(GTK_WIDGET(middle), "section");
    gtk_widget_add_css_class(ex_form_get_widget(self->form), "section");
    gtk_widget_set_valign(ex_form_get_widget(self->form), GTK_ALIGN_START);
    gtk_box_append(middle, ex_type_preview_get_widget(self->preview));
    gtk_box_append(middle, ex_plan_painter_get_widget(self->painter));
    gtk_box_append(middle, ex_portraits_get_widget(self->portraits));
    gtk_box_append(middle, GTK_WIDGET(self->viewer_holder));
    gtk_box_append(middle, self->nothing);
    gtk_box_append(middle, self->sounds);

    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", ex_form_get_widget(self->form), "hscrollbar-policy",
                     GTK_POLICY_NEVER, "width-request", FORM_WIDTH, "hexpand", FALSE, NULL);
    g_object_set(gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(scroller)), "scroll-to-focus", TRUE, NULL);
    gtk_box_append(GTK_BOX(self->widget), GTK_WIDGET(middle));
    gtk_box_append(GTK_BOX(self->widget), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    gtk_box_append(GTK_BOX(self->widget), scroller);
    g_object_set_data_full(G_OBJECT(self->widget), "ex-type-page", self, page_free);
    return self;
}

GtkWidget *ex_type_page_get_widget(const ExTypePage *page)
{
    return page->widget;
}
