#include "panels/patches.h"

#include "modes/choice.h"
#include "modes/patches.h"
#include "panels/form.h"
#include "panels/panel.h"
#include "panels/roster.h"
#include "schema/position.h"

enum {
    FOLLOWED = EX_CHANGED_CONTENT | EX_CHANGED_SELECTION | EX_CHANGED_TERRAIN | EX_CHANGED_PLAYING |
               EX_CHANGED_LAYERS
};

static guint count_patches(ExEditor *editor, gpointer data)
{
    return editor->terrain ? ex_editor_get_mission(editor)->patches->len : 0;
}

static const ExPatch *get_patch(ExEditor *editor, guint index)
{
    return g_ptr_array_index(ex_editor_get_mission(editor)->patches, index);
}

static void fill_row(ExEditor *editor, guint index, ExRosterRow *row, gpointer data)
{
    const ExPatch *patch = get_patch(editor, index);

    row->title = g_strdup(patch->id);
    row->detail = g_strdup(patch->on ? _("On at the start") : _("Off at the start"));
    row->icon = patch == ex_patches_get_open(editor)     ? "ex-pencil-symbolic"
                : ex_patches_is_previewed(editor, patch) ? "view-reveal-symbolic"
                                                         : "view-conceal-symbolic";
}

static bool is_selected(ExEditor *editor, guint index, gpointer data)
{
    return get_patch(editor, index) == ex_patches_get_open(editor);
}

static void select_patch(ExEditor *editor, const guint *indexes, guint count, gpointer data)
{
    ex_patches_open(editor, count > 0 ? get_patch(editor, indexes[0])->id : NULL);
}

static void activate(ExEditor *editor, guint index, gpointer data)
{
    ex_editor_bring_into_view(editor, ex_record_get_bounds(&ex_patch_record, get_patch(editor, index)));
    gtk_widget_grab_focus(GTK_WIDGET(editor->view));
}

static const ExRosterClass roster_class = {
    .name = N_("List of Patches"),
    .search_name = N_("Search the Patches"),
    .empty = N_("A patch is ground that a script switches on and off, such as a way through the sea. Add one "
                "with +."),
    .count = count_patches,
    .fill = fill_row,
    .is_selected = is_selected,
    .select = select_patch,
    .activate = activate,
};

typedef struct {
    ExPanel panel;
    GtkWidget *delete_button;
} PatchList;

static void update_list(ExPanel *panel, ExEditorChanges changes)
{
    if (!(changes & FOLLOWED))
        return;
    gtk_widget_set_sensitive(panel->widget, panel->editor->terrain && !panel->editor->play);
    gtk_widget_set_sensitive(((PatchList *)panel)->delete_button, ex_patches_get_open(panel->editor) != NULL);
}

GtkWidget *ex_patch_list_new(ExEditor *editor)
{
    GtkLabel *heading = NULL;
    GtkWidget *section = ex_panel_make_section(_("Patches"), &heading);
    PatchList *self = ex_panel_new(sizeof *self, (ExPanel){section, editor, update_list});

    self->delete_button = ex_roster_add_button(heading, "list-remove-symbolic", _("Delete Patch"));
    g_signal_connect_swapped(self->delete_button, "clicked", G_CALLBACK(ex_patches_delete), editor);
    g_signal_connect_swapped(ex_roster_add_button(heading, "list-add-symbolic", _("Add Patch")), "clicked",
                             G_CALLBACK(ex_patches_add), editor);
    gtk_box_append(GTK_BOX(section), ex_roster_get_widget(ex_roster_new(editor, &roster_class, NULL)));
    return ex_panel_start(&self->panel);
}

typedef struct {
    ExPanel panel;
    ExForm *form;
    GtkCheckButton *preview;
    GtkLabel *facts;
} PatchInspector;

static void on_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    ExEditor *editor = data;
    const ExPatch *patch = ex_patches_get_open(editor);
    g_autoptr(GError) error = NULL;

    if (!patch || !ex_editor_may_edit(editor, &ex_patches_mode))
        return;
    if (field->is_key) {
        ex_patches_rename(editor, value->kind == EX_VALUE_TEXT ? value->text : "");
        return;
    }

    g_autofree char *label = g_strdup_printf(_("Change %s"), _(field->label));
    g_autofree char *address = ex_address_of_patch(editor->chapter, patch->id);
    ex_editor_settle(editor);
    ex_document_begin(editor->document, label);
    ex_document_finish(editor->document,
                       ex_document_set(editor->document, address, field->key, value, &error));
    ex_editor_report(editor, error);
}

static void on_preview_toggled(PatchInspector *self)
{
    ExEditor *editor = self->panel.editor;

    if (!self->panel.updating && ex_patches_get_open(editor))
        ex_patches_set_previewed(editor, ex_patches_get_open(editor),
                                 gtk_check_button_get_active(self->preview));
}

static void update_inspector(ExPanel *panel, ExEditorChanges changes)
{
    PatchInspector *self = (PatchInspector *)panel;
    const ExPatch *patch = changes & FOLLOWED ? ex_patches_get_open(panel->editor) : NULL;

    if (!(changes & FOLLOWED))
        return;
    gtk_widget_set_sensitive(panel->widget, ex_editor_is_editable(panel->editor, &ex_patches_mode));
    gtk_widget_set_visible(ex_form_get_widget(self->form), patch != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->preview), patch != NULL);
    if (!patch) {
        ex_label_set_text(self->facts, _("Choose a patch in the list or on the map, or add one."));
        return;
    }

    g_autofree char *facts = g_strdup_printf(_("Paint it in Tiles, Elevation and Features, and build on it "
                                               "in Buildings. A script switches it with "
                                               "patch_on(\"%s\")."),
                                             patch->id);
    ex_label_set_text(self->facts, facts);
    ex_form_show(self->form, &ex_patch_record, patch, "id on parts_water");
    gtk_check_button_set_active(self->preview, ex_patches_is_previewed(panel->editor, patch));
}

GtkWidget *ex_patch_inspector_new(ExEditor *editor)
{
    GtkWidget *section = ex_panel_make_section(_("Terrain Patch"), NULL);
    PatchInspector *self = ex_panel_new(sizeof *self, (ExPanel){section, editor, update_inspector});

    self->form = ex_form_new(editor->campaign, on_edited, editor);
    ex_form_edit_key(self->form);
    self->preview = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("Preview When Closed"), "tooltip-text",
                                 _("This changes only what the editor shows."), NULL);
    self->facts = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                               PANGO_WRAP_WORD_CHAR, "max-width-chars", 20, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->facts), "dim-label");
    g_signal_connect_swapped(self->preview, "toggled", G_CALLBACK(on_preview_toggled), self);
    gtk_box_append(GTK_BOX(section), ex_form_get_widget(self->form));
    gtk_box_append(GTK_BOX(section), GTK_WIDGET(self->preview));
    gtk_box_append(GTK_BOX(section), GTK_WIDGET(self->facts));
    return ex_panel_start(&self->panel);
}

typedef struct {
    ExPanel panel;
    GtkLabel *text;
} Banner;

static void update_banner(ExPanel *panel, ExEditorChanges changes)
{
    if (!(changes & FOLLOWED))
        return;

    const ExPatch *patch = ex_patches_get_open(panel->editor);
    g_autofree char *text =
        patch ? g_strdup_printf(_("Editing the patch “%s”, not the map"), patch->id) : NULL;
    ex_label_set_text(((Banner *)panel)->text, text);
    gtk_widget_set_visible(panel->widget, patch && !panel->editor->play);
}

static void on_done_clicked(ExEditor *editor)
{
    ex_patches_open(editor, NULL);
    gtk_widget_grab_focus(GTK_WIDGET(editor->view));
}

GtkWidget *ex_patch_banner_new(ExEditor *editor)
{
    GtkWidget *bar = g_object_new(GTK_TYPE_BOX, "spacing", 12, "halign", GTK_ALIGN_CENTER, "valign",
                                  GTK_ALIGN_START, NULL);
    Banner *self = ex_panel_new(sizeof *self, (ExPanel){bar, editor, update_banner});
    GtkWidget *done = g_object_new(GTK_TYPE_BUTTON, "label", C_("button", "Done"), "tooltip-text",
                                   _("Close the Patch, and Edit the Map Again"), NULL);

    self->text = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
    gtk_widget_add_css_class(bar, "patch-banner");
    g_signal_connect_swapped(done, "clicked", G_CALLBACK(on_done_clicked), editor);
    gtk_box_append(GTK_BOX(bar), GTK_WIDGET(self->text));
    gtk_box_append(GTK_BOX(bar), done);
    return ex_panel_start(&self->panel);
}
