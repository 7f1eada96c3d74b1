/* A button that opens the list of layers, each of which can be locked, and most of which can be hidden. */
#include "modes/plugin-modes.h"
#include "panels/captioned.h"
#include "panels/keys.h"
#include "panels/panel.h"

typedef struct {
    GtkToggleButton *hide; /* NULL for a layer that is always shown */
    GtkToggleButton *lock;
    GtkWidget *icon, *label;
} Row;

typedef struct {
    ExPanel panel;
    Row rows[]; /* in the order of ex_get_mode() */
} Layers;

static void on_toggled(GtkToggleButton *button, Layers *self)
{
    for (guint i = 0; !self->panel.updating && i < ex_count_modes(); i++) {
        const Row *row = &self->rows[i];

        if (button == row->hide || button == row->lock)
            ex_editor_set_layer(self->panel.editor, ex_get_mode(i),
                                !row->hide || !gtk_toggle_button_get_active(row->hide),
                                gtk_toggle_button_get_active(row->lock));
    }
}

static void on_reset_clicked(ExEditor *editor)
{
    for (guint i = 0; i < ex_count_modes(); i++) {
        if (editor->modes[i].is_hidden || editor->modes[i].is_locked)
            ex_editor_set_layer(editor, ex_get_mode(i), true, false);
    }
}

static void show_state(GtkToggleButton *button, bool is_on, const char *on_icon, const char *off_icon)
{
    if (button)
        g_object_set(button, "active", is_on, "icon-name", is_on ? on_icon : off_icon, NULL);
}

static void show_row(const Row *row, bool shown)
{
    const gpointer cells[] = {row->icon, row->label, row->hide, row->lock};

    for (size_t i = 0; i < G_N_ELEMENTS(cells); i++) {
        if (cells[i])
            gtk_widget_set_visible(cells[i], shown);
    }
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    Layers *self = (Layers *)panel;

    for (guint i = 0; changes & EX_CHANGED_CONTENT && i < ex_count_modes(); i++)
        show_row(&self->rows[i], ex_mode_is_offered(ex_get_mode(i), panel->editor->campaign));
    for (guint i = 0; changes & EX_CHANGED_LAYERS && i < ex_count_modes(); i++) {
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
    const ExMode *mode = ex_get_mode(index);
    const char *label = _(mode->label);
    Row *row = &self->rows[index];

    row->icon = g_object_new(GTK_TYPE_IMAGE, "icon-name", mode->icon, "margin-start", 6, NULL);
    row->label = g_object_new(GTK_TYPE_LABEL, "label", label, "xalign", 0.0F, "hexpand", TRUE, "margin-start",
                              6, "margin-end", 18, NULL);
    gtk_grid_attach(grid, row->icon, 0, index, 1, 1);
    gtk_grid_attach(grid, row->label, 1, index, 1, 1);
    /* The renderer itself draws pictures. */
    if (mode->show || mode == &ex_pictures_mode)
        row->hide = add_switch(self, grid, (ExPoint){2, index}, g_strdup_printf(_("Hide %s"), label));
    row->lock = add_switch(self, grid, (ExPoint){3, index}, g_strdup_printf(_("Lock %s"), label));
}

GtkWidget *ex_layers_button_new(ExEditor *editor)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "child", ex_captioned_new("ex-layers-symbolic", _("Layers")),
                     "has-frame", FALSE, "focus-on-click", FALSE, NULL);
    Layers *self =
        ex_panel_new(sizeof *self + ex_count_modes() * sizeof(Row), (ExPanel){button, editor, update});
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 2, "row-spacing", 2, NULL);
    GtkWidget *reset =
        g_object_new(GTK_TYPE_BUTTON, "label", _("Show and Unlock All"), "margin-top", 6, NULL);
    GtkWidget *popover =
        g_object_new(GTK_TYPE_POPOVER, "child", grid, "has-arrow", FALSE, "halign", GTK_ALIGN_END, NULL);

    /* The Select mode has no layer, but works on all the others. */
    for (int i = 0; i < (int)ex_count_modes(); i++) {
        if (ex_get_mode(i) != &ex_select_mode)
            add_row(self, grid, i);
    }
    g_signal_connect_swapped(reset, "clicked", G_CALLBACK(on_reset_clicked), editor);
    gtk_grid_attach(grid, reset, 0, (int)ex_count_modes(), 4, 1);
    gtk_widget_add_css_class(GTK_WIDGET(grid), "layers");
    gtk_widget_add_css_class(GTK_WIDGET(grid), "choices");
    gtk_menu_button_set_popover(GTK_MENU_BUTTON(button), popover);
    g_signal_connect_object(popover, "closed", G_CALLBACK(gtk_widget_grab_focus), editor->view,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    ex_keys_name_control(button, _("Layers"), "<Control>l");
    return ex_panel_start(&self->panel);
}
