/* The chosen scene: what ends it, its conditions and its branches. */
#include "modes/scene-commands.h"
#include "modes/scenes.h"
#include "panels/roster.h"
#include "panels/scenes.h"
#include "panels/sentences.h"

typedef struct {
    ExEditor *editor;
    guint index;
    GtkWidget *widget;
    GtkWidget *conditions;
    ExForm *form;
} Branch;

typedef struct {
    ExPanel panel;
    GtkLabel *heading, *trouble;
    ExForm *form;
    GtkWidget *conditions;
    GtkBox *branch_box;
    GPtrArray *branches; /* which their widgets own; they are hidden rather than removed */
} Inspector;

static char *dup_branch_address(const Branch *branch)
{
    g_autofree char *scene = ex_scenes_dup_chosen_address(branch->editor);

    return scene ? g_strdup_printf("%s/branches/%u", scene, branch->index) : NULL;
}

static void on_branch_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    const Branch *branch = data;
    g_autofree char *address = dup_branch_address(branch);

    if (address)
        ex_panel_set_field(branch->editor, address, field, value, burst);
}

static void delete_branch(const Branch *branch)
{
    g_autofree char *address = dup_branch_address(branch);

    ex_document_begin(branch->editor->document, _("Delete Branch"));
    ex_document_finish(branch->editor->document, ex_document_remove(branch->editor->document, address, NULL));
}

static void add_branch(ExEditor *editor)
{
    g_autoptr(ExRecut) recut = ex_recut_new(ex_scenes_get_cutscene(editor));

    g_ptr_array_add(ex_recut_find_scene(recut, ex_scenes_get_chosen(editor))->branches,
                    ex_record_new(&ex_branch_record));
    ex_scenes_apply(editor, recut, _("Add Branch"));
}

static void list_scenes(ExOffer *offer, const void *record, gpointer editor)
{
    ex_scenes_offer_scenes(editor, offer, _("The end"));
}

static GtkLabel *add_heading(GtkBox *box, const char *text)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "hexpand", TRUE, NULL);

    gtk_widget_add_css_class(label, "caption-heading");
    gtk_box_append(GTK_BOX(row), label);
    gtk_box_append(box, row);
    return GTK_LABEL(label);
}

static Branch *make_branch(const Inspector *self, guint index)
{
    ExEditor *editor = self->panel.editor;
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
    Branch *branch = g_new(Branch, 1);
    g_autofree char *title = g_strdup_printf(_("Branch %u: if"), index + 1);

    *branch = (Branch){editor, index, GTK_WIDGET(box), ex_block_list_new(editor),
                       ex_form_new(editor->campaign, on_branch_edited, branch)};
    g_object_set_data_full(G_OBJECT(box), "ex-branch", branch, g_free);
    ex_form_set_choices(branch->form, "scene", list_scenes, editor);
    g_signal_connect_swapped(
        ex_roster_add_button(add_heading(box, title), "list-remove-symbolic", _("Delete Branch")), "clicked",
        G_CALLBACK(delete_branch), branch);
    gtk_box_append(box, branch->conditions);
    gtk_box_append(box, ex_form_get_widget(branch->form));
    gtk_box_append(self->branch_box, branch->widget);
    return branch;
}

static void show_branches(const Inspector *self, const ExScene *scene)
{
    const guint count = scene ? scene->branches->len : 0;

    while (self->branches->len < count)
        g_ptr_array_add(self->branches, make_branch(self, self->branches->len));
    for (guint i = 0; i < self->branches->len; i++) {
        const Branch *branch = g_ptr_array_index(self->branches, i);
        g_autofree char *address = i < count ? dup_branch_address(branch) : NULL;

        gtk_widget_set_visible(branch->widget, i < count);
        ex_block_list_show(branch->conditions, address, "if");
        if (i < count)
            ex_form_show(branch->form, &ex_branch_record, g_ptr_array_index(scene->branches, i), "scene");
    }
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    Inspector *self = (Inspector *)panel;
    ExEditor *editor = panel->editor;

    gtk_widget_set_sensitive(panel->widget, ex_editor_is_editable(editor, &ex_scenes_mode));
    if (editor->current->mode != &ex_scenes_mode || editor->play ||
        !(changes & (EX_CHANGED_CONTENT | EX_CHANGED_SELECTION | EX_CHANGED_TOOL | EX_CHANGED_WORLD)))
        return;

    const ExSchedule *schedule = ex_scenes_get_schedule(editor);
    const ExSceneSlot *slot =
        schedule ? ex_schedule_find_scene(schedule, ex_scenes_get_chosen(editor)) : NULL;
    ex_scenes_show_note(self->trouble, slot ? slot->trouble : NULL);
    if (changes == EX_CHANGED_WORLD)
        return;

    g_autofree char *address = slot ? ex_scenes_dup_chosen_address(editor) : NULL;
    gtk_widget_set_visible(panel->widget, slot != NULL);
    ex_block_list_show(self->conditions, address, "if");
    show_branches(self, slot ? slot->scene : NULL);
    if (!slot)
        return;

    g_autofree char *name =
        ex_scenes_name_scene(slot->scene, (guint)(slot - ex_schedule_get_scene(schedule, 0)));
    ex_label_set_text(self->heading, name);
    ex_form_show(self->form, &ex_scene_record, slot->scene, "name ends duration_ms");
    if (ex_scenes_take_prompt(editor))
        gtk_widget_child_focus(ex_form_get_widget(self->form), GTK_DIR_TAB_FORWARD);
}

static void clear(ExPanel *panel)
{
    g_ptr_array_unref(((Inspector *)panel)->branches);
}

GtkWidget *ex_scene_inspector_new(ExEditor *editor)
{
    GtkLabel *heading = NULL;
    GtkWidget *section = ex_panel_make_section(_("Scene"), &heading);
    Inspector *self = ex_panel_new(sizeof *self, (ExPanel){section, editor, update, clear});

    self->heading = heading;
    g_signal_connect_swapped(ex_roster_add_button(heading, "user-trash-symbolic", _("Delete Scene")),
                             "clicked", G_CALLBACK(ex_scenes_delete), editor);
    self->trouble = ex_scenes_add_note(section, "warning");
    self->form = ex_form_new(editor->campaign, ex_scenes_set_chosen_field, editor);
    self->conditions = ex_block_list_new(editor);
    self->branch_box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
    self->branches = g_ptr_array_new();
    gtk_box_append(GTK_BOX(section), ex_form_get_widget(self->form));
    add_heading(GTK_BOX(section), _("Play it only if"));
    gtk_box_append(GTK_BOX(section), self->conditions);
    g_signal_connect_swapped(ex_roster_add_button(add_heading(GTK_BOX(section), _("Branches, as it ends")),
                                                  "list-add-symbolic", _("Add Branch")),
                             "clicked", G_CALLBACK(add_branch), editor);
    gtk_box_append(GTK_BOX(section), GTK_WIDGET(self->branch_box));
    return ex_panel_start(&self->panel);
}
