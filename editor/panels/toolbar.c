/* The bar that is always there: the modes, the tools of the current one, and the overlays. */
#include "panels/panel.h"

typedef struct {
    ExPanel panel;
    GtkWidget *modes;
    GtkWidget *tools;
    const ExMode *shown;
} Toolbar;

static guint position_of(GtkWidget *widget)
{
    guint position = 0;

    while ((widget = gtk_widget_get_prev_sibling(widget)))
        position++;
    return position;
}

/* The buttons are not grouped: each click goes to the editor, which then says which is pressed. */
static void on_mode_clicked(GtkWidget *button, Toolbar *self)
{
    ex_editor_set_mode(self->panel.editor, ex_modes[position_of(button)]);
    gtk_widget_grab_focus(GTK_WIDGET(self->panel.editor->view));
}

static void on_tool_clicked(GtkWidget *button, Toolbar *self)
{
    ex_editor_set_tool(self->panel.editor, &self->shown->tools[position_of(button)]);
    gtk_widget_grab_focus(GTK_WIDGET(self->panel.editor->view));
}

static void name_button(GtkWidget *button, const char *label, char key)
{
    /* Translators: a tool and its key, as in “Pencil (P)”. */
    g_autofree char *tooltip = g_strdup_printf(_("%s (%c)"), label, g_ascii_toupper(key));

    ex_widget_set_accessible_name(button, label);
    gtk_widget_set_tooltip_text(button, tooltip);
}

static void press_only(GtkWidget *box, size_t pressed)
{
    for (GtkWidget *button = gtk_widget_get_first_child(box); button;
         button = gtk_widget_get_next_sibling(button))
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), position_of(button) == pressed);
}

static void show_tools(Toolbar *self, const ExMode *mode)
{
    self->shown = mode;
    ex_widget_remove_children(self->tools);
    for (size_t i = 0; i < mode->n_tools; i++) {
        GtkWidget *button =
            g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", mode->tools[i].icon, "has-frame", FALSE, NULL);

        name_button(button, _(mode->tools[i].label), (char)mode->tools[i].key);
        g_signal_connect(button, "clicked", G_CALLBACK(on_tool_clicked), self);
        gtk_box_append(GTK_BOX(self->tools), button);
    }
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    Toolbar *self = (Toolbar *)panel;
    const ExModeState *current = panel->editor->current;

    if (!(changes & (EX_CHANGED_TOOL | EX_CHANGED_PLAYING | EX_CHANGED_TERRAIN)))
        return;
    if (self->shown != current->mode)
        show_tools(self, current->mode);
    press_only(self->modes, panel->editor->play ? SIZE_MAX : (size_t)(current - panel->editor->modes));
    press_only(self->tools, (size_t)(current->tool - current->mode->tools));
    gtk_widget_set_sensitive(self->tools, !panel->editor->play && panel->editor->terrain);
}

static GtkWidget *make_labelled_button(GType type, const char *icon, const char *label)
{
    return g_object_new(type, "child",
                        g_object_new(ADW_TYPE_BUTTON_CONTENT, "icon-name", icon, "label", label, NULL), NULL);
}

static void add_actions(GtkBox *bar)
{
    static const struct {
        const char *action, *icon, *label;
    } overlays[] = {
        {"win.contours", "ex-contours-symbolic", N_("Show Contours")},
        {"win.passability", "ex-passability-symbolic", N_("Show What Blocks Walking")},
        {"win.animate", "ex-animate-symbolic", N_("Animate Water and Ground")},
    };
    GtkWidget *generate = make_labelled_button(GTK_TYPE_BUTTON, "ex-generate-symbolic", _("Generate…"));

    g_object_set(generate, "action-name", "win.generate", "hexpand", TRUE, "halign", GTK_ALIGN_END,
                 "focus-on-click", FALSE, "tooltip-text", _("Generate Terrain (Ctrl+G)"), NULL);
    ex_widget_set_accessible_name(generate, _("Generate Terrain"));
    gtk_box_append(bar, generate);
    gtk_box_append(bar, gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    for (size_t i = 0; i < G_N_ELEMENTS(overlays); i++) {
        GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", overlays[i].icon, "action-name",
                                         overlays[i].action, "focus-on-click", FALSE, NULL);

        ex_widget_set_label(button, _(overlays[i].label));
        gtk_box_append(bar, button);
    }
}

GtkWidget *ex_toolbar_new(ExEditor *editor)
{
    GtkBox *bar = g_object_new(GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_TOOLBAR, NULL);
    Toolbar *self = ex_panel_new(sizeof *self, (ExPanel){GTK_WIDGET(bar), editor, update});

    self->modes = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    self->tools = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    gtk_widget_add_css_class(GTK_WIDGET(bar), "toolbar");
    gtk_widget_add_css_class(self->modes, "linked");
    gtk_widget_add_css_class(self->modes, "choices");
    gtk_widget_add_css_class(self->tools, "choices");
    for (guint i = 0; i < ex_n_modes; i++) {
        GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", ex_modes[i]->icon, NULL);

        name_button(button, _(ex_modes[i]->label), ex_modes[i]->shortcut[0]);
        g_signal_connect(button, "clicked", G_CALLBACK(on_mode_clicked), self);
        gtk_box_append(GTK_BOX(self->modes), button);
    }
    gtk_box_append(bar, self->modes);
    gtk_box_append(bar, gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    gtk_box_append(bar, self->tools);
    add_actions(bar);
    return ex_panel_start(&self->panel);
}
