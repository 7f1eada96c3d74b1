/* The bar that is always there: the modes, and what the view shows. */
#include "modes/plugin-modes.h"
#include "panels/captioned.h"
#include "panels/keys.h"
#include "panels/panel.h"

/* A rule stands before each of these. */
static const ExMode *const first_of_groups[] = {&ex_buildings_mode, &ex_characters_mode, &ex_weapons_mode,
                                                &ex_regions_mode,   &ex_goals_mode,      &ex_select_mode};

typedef struct {
    ExPanel panel;
    GtkBox *aids;         /* of the canvas; in a game, their room goes to the game's overlays */
    GtkWidget *buttons[]; /* in the order of ex_get_mode() */
} Toolbar;

/* The buttons are not grouped: each click goes to the editor, which then says which is pressed. */
static void on_mode_clicked(GtkWidget *button, Toolbar *self)
{
    guint index = 0;

    while (self->buttons[index] != button)
        index++;
    ex_editor_set_mode(self->panel.editor, ex_get_mode(index));
    gtk_widget_grab_focus(GTK_WIDGET(self->panel.editor->view));
}

static void show_layer(GtkWidget *button, const ExModeState *state)
{
    const char *condition = state->is_hidden ? _("Hidden") : state->is_locked ? _("Locked") : "";

    ex_captioned_set_badge(EX_CAPTIONED(gtk_button_get_child(GTK_BUTTON(button))),
                           state->is_hidden   ? "view-conceal-symbolic"
                           : state->is_locked ? "changes-prevent-symbolic"
                                              : NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, condition,
                                   -1);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    Toolbar *self = (Toolbar *)panel;
    const ExEditor *editor = panel->editor;

    gtk_widget_set_visible(GTK_WIDGET(self->aids), !editor->play);
    for (guint i = 0; i < ex_count_modes(); i++) {
        if (changes & (EX_CHANGED_TOOL | EX_CHANGED_PLAYING))
            gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->buttons[i]),
                                         !editor->play && editor->current == &editor->modes[i]);
        if (changes & EX_CHANGED_LAYERS)
            show_layer(self->buttons[i], &editor->modes[i]);
        if (changes & EX_CHANGED_CONTENT)
            gtk_widget_set_visible(self->buttons[i], ex_mode_is_offered(ex_get_mode(i), editor->campaign));
    }
}

static bool starts_group(const ExMode *mode)
{
    for (size_t i = 0; i < G_N_ELEMENTS(first_of_groups); i++) {
        if (first_of_groups[i] == mode)
            return true;
    }
    return false;
}

static GtkWidget *make_modes(Toolbar *self)
{
    GtkBox *row = g_object_new(GTK_TYPE_BOX, "hexpand", TRUE, NULL);

    gtk_widget_add_css_class(GTK_WIDGET(row), "choices");
    for (guint i = 0; i < ex_count_modes(); i++) {
        const ExMode *mode = ex_get_mode(i);

        self->buttons[i] =
            g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", ex_captioned_new(mode->icon, _(mode->label)),
                         "has-frame", FALSE, NULL);
        ex_keys_name_control(self->buttons[i], _(mode->label), mode->shortcut);
        g_signal_connect(self->buttons[i], "clicked", G_CALLBACK(on_mode_clicked), self);
        if (starts_group(mode))
            gtk_box_append(row, gtk_separator_new(GTK_ORIENTATION_VERTICAL));
        gtk_box_append(row, self->buttons[i]);
    }
    return GTK_WIDGET(row);
}

static void add_actions(Toolbar *self, GtkBox *bar)
{
    static const struct {
        const char *action, *icon, *label, *keys;
    } overlays[] = {
        {"win.grid", "ex-grid-symbolic", N_("Show Grid"), "<Control>apostrophe"},
        {"win.contours", "ex-contours-symbolic", N_("Show Contours"), "F6"},
        {"win.passability", "ex-passability-symbolic", N_("Show What Blocks Walking"), "F7"},
        {"win.animate", "ex-animate-symbolic", N_("Animate Water and Ground"), "F8"},
    };
    GtkWidget *generate =
        g_object_new(GTK_TYPE_BUTTON, "child", ex_captioned_new("ex-generate-symbolic", _("Generate…")),
                     "action-name", "win.generate", "has-frame", FALSE, "focus-on-click", FALSE, NULL);
    GtkWidget *types =
        g_object_new(GTK_TYPE_BUTTON, "child", ex_captioned_new("ex-types-symbolic", _("Types…")),
                     "action-name", "win.types", "has-frame", FALSE, "focus-on-click", FALSE, NULL);

    ex_keys_name_control(types, _("Edit Types"), "<Control>t");
    gtk_box_append(bar, types);
    ex_keys_name_control(generate, _("Generate Terrain"), "<Control>g");
    gtk_box_append(bar, generate);
    gtk_box_append(bar, gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    self->aids = g_object_new(GTK_TYPE_BOX, NULL);
    gtk_box_append(bar, GTK_WIDGET(self->aids));
    for (size_t i = 0; i < G_N_ELEMENTS(overlays); i++) {
        GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", overlays[i].icon, "action-name",
                                         overlays[i].action, "has-frame", FALSE, "valign", GTK_ALIGN_CENTER,
                                         "focus-on-click", FALSE, NULL);

        ex_keys_name_control(button, _(overlays[i].label), overlays[i].keys);
        gtk_box_append(self->aids, button);
    }
}

GtkWidget *ex_toolbar_new(ExEditor *editor)
{
    GtkBox *bar = g_object_new(GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_TOOLBAR, NULL);
    Toolbar *self = ex_panel_new(sizeof *self + ex_count_modes() * sizeof(GtkWidget *),
                                 (ExPanel){GTK_WIDGET(bar), editor, update});

    gtk_widget_add_css_class(GTK_WIDGET(bar), "mode-bar");
    gtk_box_append(bar, make_modes(self));
    add_actions(self, bar);
    return ex_panel_start(&self->panel);
}
