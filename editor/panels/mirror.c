/* The choice of mirror, under the palette of the modes that paint. */
#include "modes/painting.h"
#include "panels/panel.h"

static const struct {
    const char *label;
    const char *icon;
} mirrors[EX_N_MIRRORS] = {
    [EX_MIRROR_LEFT_RIGHT] = {N_("Mirror Left and Right"), "ex-mirror-across-symbolic"},
    [EX_MIRROR_TOP_BOTTOM] = {N_("Mirror Top and Bottom"), "ex-mirror-down-symbolic"},
    [EX_MIRROR_BOTH] = {N_("Mirror Both Ways"), "ex-mirror-both-symbolic"},
    [EX_MIRROR_HALF_TURN] = {N_("Mirror by a Half Turn"), "ex-mirror-turn-symbolic"},
};

typedef struct {
    ExPanel panel;
    GtkToggleButton *buttons[EX_N_MIRRORS];
    GtkWidget *centre_button;
} MirrorPanel;

static void update(ExPanel *panel, ExEditorChanges changes)
{
    const MirrorPanel *self = (MirrorPanel *)panel;
    const ExMirror current = ex_painting_get_stencil(panel->editor).mirror;

    gtk_widget_set_sensitive(panel->widget, !panel->editor->play);
    gtk_widget_set_visible(self->centre_button, ex_painting_is_axis_moved(panel->editor));
    for (ExMirror mirror = EX_MIRROR_LEFT_RIGHT; mirror < EX_N_MIRRORS; mirror++)
        gtk_toggle_button_set_active(self->buttons[mirror], mirror == current);
}

static void on_toggled(MirrorPanel *self, GtkToggleButton *button)
{
    for (ExMirror mirror = EX_MIRROR_LEFT_RIGHT; !self->panel.updating && mirror < EX_N_MIRRORS; mirror++) {
        if (self->buttons[mirror] == button)
            ex_painting_set_mirror(self->panel.editor,
                                   gtk_toggle_button_get_active(button) ? mirror : EX_MIRROR_NONE);
    }
}

GtkWidget *ex_mirror_panel_new(ExEditor *editor)
{
    GtkLabel *heading = NULL;
    MirrorPanel *self =
        ex_panel_new(sizeof *self, (ExPanel){ex_panel_make_section(_("Mirror"), &heading), editor, update});
    GtkBox *row = g_object_new(GTK_TYPE_BOX, NULL);

    gtk_widget_add_css_class(GTK_WIDGET(row), "choices");
    for (ExMirror mirror = EX_MIRROR_LEFT_RIGHT; mirror < EX_N_MIRRORS; mirror++) {
        GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", mirrors[mirror].icon,
                                         "has-frame", FALSE, "focus-on-click", FALSE, NULL);

        self->buttons[mirror] = GTK_TOGGLE_BUTTON(button);
        ex_widget_set_label(button, _(mirrors[mirror].label));
        g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_toggled), self);
        gtk_box_append(row, button);
    }
    self->centre_button = g_object_new(GTK_TYPE_BUTTON, "icon-name", "ex-mirror-centre-symbolic", "has-frame",
                                       FALSE, "focus-on-click", FALSE, NULL);
    ex_widget_set_label(self->centre_button, _("Centre the Axis on the Map"));
    g_signal_connect_swapped(self->centre_button, "clicked", G_CALLBACK(ex_painting_centre_axis), editor);
    gtk_box_append(row, self->centre_button);
    gtk_box_append(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(heading))), GTK_WIDGET(row));
    return ex_panel_start(&self->panel);
}
