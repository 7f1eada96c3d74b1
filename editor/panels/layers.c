/* A button that opens the list of layers, each of which can be locked, and most of which can be hidden. */
#include "panels/captioned.h"
#include "panels/keys.h"
#include "panels/panel.h"

typedef struct {
    GtkToggleButton *hide; /* NULL for a layer that is always shown */
    GtkToggleButton *lock;
} Row;

typedef struct {
    ExPanel panel;
    Row rows[]; /* in the order of ex_modes */
} Layers;

static void on_toggled(GtkToggleButton *button, Layers *self)
{
    for (guint i = 0; !self->panel.updating && i < ex_n_modes; i++) {
        const Row *row = &self->rows[i];

        if (button == row->hide || button == row->lock)
            ex_editor_set_layer(self->panel.editor, ex_modes[i],
                                !row->hide || !gtk_toggle_button_get_active(row->hide),
                                gtk_toggle_button_get_active(row->lock));
    }
}

static void on_reset_clicked(ExEditor *editor)
{
    for (guint i = 0; i < ex_n_modes; i++) {
        if (editor->modes[i].is_hidden || editor->modes[i].is_locked)
            ex_editor_set_layer(editor, ex_modes[i], true, false);
    }
}

static void show_state(GtkToggleButton *button, bool is_on, const char *on_icon, const char *off_icon)
{
    if (button)
        g_object_set(button, "active", is_on, "icon-name", is_on ? on_icon : off_icon, NULL);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    Layers *self = (Layers *)panel;

    for (guint i = 0; changes & EX_CHANGED_LAYERS && i < ex_n_modes; i++) {
        const ExModeState *state = &panel->editor->modes[i];

        show_state(self->rows[i].hide, state->is_hidden, "view-conceal-symbolic", "view-reveal-symbolic");
        show_state(self->rows[i].lock, state->is_locked, "changes-prevent-symbolic",
                   "changes-allow-symbolic");
    }
}

/* Takes @name. */
static GtkToggleButton *add_switch(Layers *self, GtkGrid *grid, ExPoint cell, char *name)
{
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, NULL);

    ex_widget_set_label(button, name);
    g_free(name);
    g_signal_connect(button, "toggled", G_CALLBACK(on_toggled), self);
    gtk_grid_attach(grid, button, cell.x, cell.y, 1, 1);
    return GTK_TOGGLE_BUTTON(button);
}

static void add_row(Layers *self, GtkGrid *grid, int index)
{
    const ExMode *mode = ex_modes[index];
    const char *label = _(mode->label);

    gtk_grid_attach(grid, g_object_new(GTK_TYPE_IMAGE, "icon-name", mode->icon, "margin-start", 6, NULL), 0,
                    index, 1, 1);
    gtk_grid_attach(grid,
                    g_object_new(GTK_TYPE_LABEL, "label", label, "xalign", 0.0F, "hexpand", TRUE,
                                 "margin-start", 6, "margin-end", 18, NULL),
                    1, index, 1, 1);
    /* The renderer itself draws pictures. */
    if (mode->show || mode == &ex_pictures_mode)
        self->rows[index].hide =
            add_switch(self, grid, (ExPoint){2, index}, g_strdup_printf(_("Hide %s"), label));
    self->rows[index].lock =
        add_switch(self, grid, (ExPoint){3, index}, g_strdup_printf(_("Lock %s"), label));
}

GtkWidget *ex_layers_button_new(ExEditor *editor)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "child", ex_captioned_new("ex-layers-symbolic", _("Layers")),
                     "has-frame", FALSE, "focus-on-click", FALSE, NULL);
    Layers *self = ex_panel_new(sizeof *self + ex_n_modes * sizeof(Row), (ExPanel){button, editor, update});
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 2, "row-spacing", 2, NULL);
    GtkWidget *reset =
        g_object_new(GTK_TYPE_BUTTON, "label", _("Show and Unlock All"), "margin-top", 6, NULL);
    GtkWidget *popover =
        g_object_new(GTK_TYPE_POPOVER, "child", grid, "has-arrow", FALSE, "halign", GTK_ALIGN_END, NULL);

    /* The Select mode has no layer, but works on all the others. */
    for (int i = 0; i < (int)ex_n_modes; i++) {
        if (ex_modes[i] != &ex_select_mode)
            add_row(self, grid, i);
    }
    g_signal_connect_swapped(reset, "clicked", G_CALLBACK(on_reset_clicked), editor);
    gtk_grid_attach(grid, reset, 0, (int)ex_n_modes, 4, 1);
    gtk_widget_add_css_class(GTK_WIDGET(grid), "layers");
    gtk_widget_add_css_class(GTK_WIDGET(grid), "choices");
    gtk_menu_button_set_popover(GTK_MENU_BUTTON(button), popover);
    g_signal_connect_object(popover, "closed", G_CALLBACK(gtk_widget_grab_focus), editor->view,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    ex_keys_name_control(button, _("Layers"), "<Control>l");
    return ex_panel_start(&self->panel);
}
