/* The panels that belong to one mode. Each is made when its mode is first used, and is shown only in that. */
#include "panels/panel.h"

typedef struct {
    const ExMode *mode;
    ExSidebar side;
    GtkWidget *(*make)(ExEditor *editor);
} Entry;

static const Entry entries[] = {
    {&ex_regions_mode, EX_LEFT_SIDEBAR, ex_region_list_new},
    {&ex_regions_mode, EX_RIGHT_SIDEBAR, ex_region_inspector_new},
};

typedef struct {
    ExPanel panel;
    ExSidebar side;
    GtkWidget *holders[G_N_ELEMENTS(entries)];
} ModePanels;

static void update(ExPanel *panel, ExEditorChanges changes)
{
    ModePanels *self = (ModePanels *)panel;
    bool has_any = false;

    if (!(changes & EX_CHANGED_TOOL))
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(entries); i++) {
        const bool is_wanted =
            entries[i].side == self->side && entries[i].mode == panel->editor->current->mode;

        if (is_wanted && !self->holders[i]) {
            self->holders[i] = g_object_new(ADW_TYPE_BIN, "child", entries[i].make(panel->editor), NULL);
            gtk_box_append(GTK_BOX(panel->widget), self->holders[i]);
        }
        if (self->holders[i])
            gtk_widget_set_visible(self->holders[i], is_wanted);
        has_any |= is_wanted;
    }
    gtk_widget_set_visible(panel->widget, has_any);
}

GtkWidget *ex_mode_panels_new(ExEditor *editor, ExSidebar side)
{
    ModePanels *self =
        ex_panel_new(sizeof *self, (ExPanel){gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), editor, update});

    self->side = side;
    return ex_panel_start(&self->panel);
}
