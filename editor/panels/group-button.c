#include "panels/group-button.h"

#include "base/text.h"
#include "document/placements.h"
#include "modes/cohorts.h"
#include "modes/selection.h"
#include "panels/drop-down.h"
#include "panels/panel.h"

/* Typing narrows a longer list. */
enum {
    MOST_ROWS = 12
};

typedef struct {
    ExPanel panel;
    GtkLabel *summary;
    GtkEditable *entry;
    GtkCheckButton *rows[MOST_ROWS];
} GroupButton;

static GArray *list_selected_groups(ExEditor *editor)
{
    g_autoptr(GPtrArray) placements = ex_selection_list(editor);

    return ex_cohorts_list(editor, placements, EX_COHORT_GROUP);
}

static void show_rows(GroupButton *self)
{
    ExEditor *editor = self->panel.editor;
    g_autoptr(GArray) all =
        ex_cohorts_list(editor, ex_editor_get_mission(editor)->characters, EX_COHORT_GROUP);
    g_autoptr(GArray) selected = list_selected_groups(editor);
    const bool was_updating = self->panel.updating;
    guint n_rows = 0;

    self->panel.updating = true;
    for (guint i = 0; i < all->len && n_rows < MOST_ROWS; i++) {
        const char *id = g_array_index(all, ExCohort, i).id;

        if (!g_str_match_string(gtk_editable_get_text(self->entry), id, TRUE))
            continue;

        const ExCohort *members = ex_cohorts_find(selected, id);
        const guint count = members ? members->n_placements : 0;
        g_object_set(self->rows[n_rows++], "label", id, "active", count == editor->selection->len,
                     "inconsistent", count > 0 && count < editor->selection->len, NULL);
    }
    for (guint i = 0; i < MOST_ROWS; i++)
        gtk_widget_set_visible(GTK_WIDGET(self->rows[i]), i < n_rows);
    self->panel.updating = was_updating;
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    GroupButton *self = (GroupButton *)panel;

    if (!(changes & (EX_CHANGED_CONTENT | EX_CHANGED_SELECTION)) || panel->editor->selection->len == 0)
        return;

    g_autoptr(GArray) groups = list_selected_groups(panel->editor);
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < MIN(groups->len, MOST_ROWS); i++) {
        const ExCohort *group = &g_array_index(groups, ExCohort, i);

        g_string_append(names, i > 0 ? ", " : "");
        if (group->n_placements < panel->editor->selection->len)
            /* Translators: a group that only some of the selected are in, as in “raiders (1 of 3)”. */
            g_string_append_printf(names, _("%s (%u of %u)"), group->id, group->n_placements,
                                   panel->editor->selection->len);
        else
            g_string_append(names, group->id);
    }
    ex_label_set_text(self->summary, names->len > 0 ? names->str : _("None"));
    if (self->entry && gtk_widget_get_mapped(GTK_WIDGET(self->entry)))
        show_rows(self);
}

static void set_membership(GroupButton *self, const char *group, bool are_members)
{
    ExEditor *editor = self->panel.editor;
    g_autoptr(GError) error = NULL;

    ex_editor_settle(editor);
    if (ex_editor_may_edit(editor, &ex_characters_mode))
        ex_edit_set_membership(editor->document, editor->chapter, editor->selection, group, are_members,
                               &error);
    ex_editor_report(editor, error);
}

static void on_toggled(GroupButton *self, GtkCheckButton *row)
{
    if (!self->panel.updating)
        set_membership(self, gtk_check_button_get_label(row), gtk_check_button_get_active(row));
}

static void on_entered(GroupButton *self)
{
    g_autofree char *id = ex_text_to_id(gtk_editable_get_text(self->entry), "group");

    if (!*gtk_editable_get_text(self->entry))
        return;
    set_membership(self, id, true);
    gtk_editable_set_text(self->entry, "");
}

static void make_popover(GtkMenuButton *button, gpointer data)
{
    GroupButton *self = data;

    if (self->entry)
        return;

    GtkBox *content = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    GtkWidget *hint = g_object_new(GTK_TYPE_LABEL, "label",
                                   _("Type a name and press Enter. Groups 1 to 5 are the player’s."),
                                   "xalign", 0.0F, "wrap", TRUE, "max-width-chars", 26, NULL);
    self->entry = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("Add to Group"), NULL);
    ex_widget_set_accessible_name(GTK_WIDGET(self->entry), _("Add to Group"));
    gtk_widget_set_css_classes(hint, (const char *[]){"caption", "dim-label", NULL});
    gtk_box_append(content, GTK_WIDGET(self->entry));
    gtk_box_append(content, hint);
    for (guint i = 0; i < MOST_ROWS; i++) {
        self->rows[i] = GTK_CHECK_BUTTON(gtk_check_button_new());
        g_signal_connect_swapped(self->rows[i], "toggled", G_CALLBACK(on_toggled), self);
        gtk_box_append(content, GTK_WIDGET(self->rows[i]));
    }
    g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(on_entered), self);
    g_signal_connect_swapped(self->entry, "changed", G_CALLBACK(show_rows), self);
    gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "child", content, NULL));
    g_signal_connect_swapped(gtk_menu_button_get_popover(button), "show", G_CALLBACK(show_rows), self);
}

GtkWidget *ex_group_button_new(ExEditor *editor)
{
    GtkLabel *summary = NULL;
    GtkWidget *button = ex_drop_down_button_new(&summary);
    GroupButton *self = ex_panel_new(sizeof *self, (ExPanel){button, editor, update});

    self->summary = summary;
    ex_widget_set_label(button, _("Change Groups"));
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), make_popover, self, NULL);
    return ex_panel_start(&self->panel);
}
