/* The Select mode's buttons for its current tool, and the choice of the parts that it works on. */
#include "modes/hand.h"
#include "modes/replace.h"
#include "panels/form.h"
#include "panels/panel.h"

#define CHANGE_KEY "ex-change"

typedef struct {
    ExPanel panel;
    GtkLabel *heading;
    GtkWidget *selecting, *turning, *replacing;
    GtkWidget *copying; /* within the first */
} Buttons;

static void update_buttons(ExPanel *panel, ExEditorChanges changes)
{
    const Buttons *self = (Buttons *)panel;
    ExEditor *editor = panel->editor;
    const bool is_replacing = ex_replace_is_open(editor);
    const bool is_putting = ex_select_is_using(editor, EX_TOOL_PUT_DOWN);

    gtk_widget_set_sensitive(panel->widget, editor->terrain && !editor->play);
    ex_label_set_text(self->heading, is_replacing ? _("Matches")
                                     : is_putting ? _("In Hand")
                                                  : _("Selection"));
    gtk_widget_set_visible(self->selecting, !is_replacing && !is_putting);
    gtk_widget_set_visible(self->turning, is_putting);
    gtk_widget_set_visible(self->replacing, is_replacing);
    gtk_widget_set_sensitive(self->copying, editor->area != NULL);
    gtk_widget_set_sensitive(self->turning, ex_select_get_state(editor)->hand != NULL);
    gtk_widget_set_sensitive(self->replacing, ex_replace_is_ready(editor));
}

static GtkWidget *make_row(void)
{
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

    gtk_widget_add_css_class(row, "linked");
    return row;
}

static GtkWidget *add_button(GtkWidget *row, const char *property, const char *face, const char *name,
                             const char *action)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, property, face, "focus-on-click", FALSE, "action-name",
                                     action, "hexpand", TRUE, NULL);

    ex_widget_set_label(button, name);
    gtk_box_append(GTK_BOX(row), button);
    return button;
}

static GtkWidget *make_selecting(Buttons *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    GtkWidget *row = make_row();

    add_button(row, "label", _("All"), _("Select All"), "win.select-all");
    add_button(row, "label", _("None"), _("Select None"), "win.select-none");
    add_button(row, "label", _("Invert"), _("Invert Selection"), "win.invert-selection");
    self->copying = make_row();
    add_button(self->copying, "icon-name", "edit-cut-symbolic", _("Cut"), "win.cut");
    add_button(self->copying, "icon-name", "edit-copy-symbolic", _("Copy"), "win.copy");
    g_signal_connect_swapped(
        add_button(self->copying, "icon-name", "user-trash-symbolic", _("Delete What Is Selected"), NULL),
        "clicked", G_CALLBACK(ex_select_delete), self->panel.editor);

    GtkWidget *second_row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(second_row), self->copying);
    add_button(second_row, "icon-name", "edit-paste-symbolic", _("Paste"), "win.paste");
    gtk_box_append(GTK_BOX(box), row);
    gtk_box_append(GTK_BOX(box), second_row);
    return box;
}

static void on_turn_clicked(GObject *button, ExEditor *editor)
{
    ex_hand_reorient(editor, GPOINTER_TO_INT(g_object_get_data(button, CHANGE_KEY)));
}

static GtkWidget *make_turning(ExEditor *editor)
{
    static const struct {
        const char *label;
        const char *icon;
    } changes[] = {
        [EX_FLIP_ACROSS] = {N_("Flip Left to Right (X)"), "ex-mirror-across-symbolic"},
        [EX_FLIP_DOWN] = {N_("Flip Top to Bottom (Y)"), "ex-mirror-down-symbolic"},
        [EX_TURN_RIGHT] = {N_("Turn Clockwise (Z)"), "ex-turn-symbolic"},
    };
    GtkWidget *row = make_row();

    for (int i = 0; i < (int)G_N_ELEMENTS(changes); i++) {
        GtkWidget *button = add_button(row, "icon-name", changes[i].icon, _(changes[i].label), NULL);

        g_object_set_data(G_OBJECT(button), CHANGE_KEY, GINT_TO_POINTER(i));
        g_signal_connect(button, "clicked", G_CALLBACK(on_turn_clicked), editor);
    }
    return row;
}

GtkWidget *ex_area_buttons_new(ExEditor *editor)
{
    GtkLabel *heading = NULL;
    GtkWidget *section = ex_panel_make_section(NULL, &heading);
    Buttons *self = ex_panel_new(sizeof *self, (ExPanel){section, editor, update_buttons});

    self->heading = heading;
    self->selecting = make_selecting(self);
    self->turning = make_turning(editor);
    self->replacing = g_object_new(GTK_TYPE_BUTTON, "label", _("Replace All"), "focus-on-click", FALSE, NULL);
    gtk_widget_add_css_class(self->replacing, "suggested-action");
    g_signal_connect_swapped(self->replacing, "clicked", G_CALLBACK(ex_replace_all), editor);

    GtkBox *body = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    gtk_box_append(body, self->selecting);
    gtk_box_append(body, self->turning);
    gtk_box_append(body, self->replacing);
    gtk_box_append(GTK_BOX(section), GTK_WIDGET(body));
    return ex_panel_start(&self->panel);
}

typedef struct {
    ExPanel panel;
    ExForm *form;
} Parts;

static void update_parts(ExPanel *panel, ExEditorChanges changes)
{
    gtk_widget_set_sensitive(panel->widget, !panel->editor->play);
    if (changes & EX_CHANGED_OPTIONS)
        ex_form_show(((Parts *)panel)->form, ex_select_mode.options, ex_select_get_options(panel->editor),
                     EX_PART_OPTIONS);
}

static void on_part_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    ExEditor *editor = data;

    if (editor->current->mode == &ex_select_mode)
        ex_editor_set_option(editor, field->key, value);
}

GtkWidget *ex_area_parts_new(ExEditor *editor)
{
    GtkWidget *section = ex_panel_make_section(_("Parts to Work On"), NULL);
    Parts *self = ex_panel_new(sizeof *self, (ExPanel){section, editor, update_parts});
    GtkWidget *note = g_object_new(GTK_TYPE_LABEL, "label", _("Hidden and locked layers are left out too."),
                                   "xalign", 0.0F, "wrap", TRUE, "max-width-chars", 20, NULL);

    self->form = ex_form_new(editor->campaign, on_part_edited, editor);
    gtk_widget_add_css_class(note, "dim-label");
    gtk_box_append(GTK_BOX(section), ex_form_get_widget(self->form));
    gtk_box_append(GTK_BOX(section), note);
    return ex_panel_start(&self->panel);
}
