#include "app/overlay-actions.h"

#include "app/window-private.h"
#include "modes/play-overlays.h"
#include "panels/captioned.h"
#include "panels/panel.h"

#define OVERLAY(name, label, ...) \
    { \
        name, label, EX_MENU_PLAY, ex_window_apply_overlays, .needs = EX_NEEDS_MAP, .is_switch = true, \
                                                             .keys = __VA_ARGS__ \
    }

const ExWindowAction ex_overlay_actions[] = {
    [EX_PLAY_OVERLAY_ROUTES] =
        OVERLAY("show-routes", N_("Show Routes"), {"<Alt>1"}, .submenu = N_("Overla_ys")),
    [EX_PLAY_OVERLAY_FLOW] = OVERLAY("show-flow", N_("Show the Flow Field"), {"<Alt>2"}),
    [EX_PLAY_OVERLAY_SIGHT] = OVERLAY("show-sight", N_("Show Sight"), {"<Alt>3"}),
    [EX_PLAY_OVERLAY_SHROUD] = OVERLAY("show-shrouded", N_("See Through the Shroud"), {"<Alt>4"}),
    [EX_PLAY_OVERLAY_TRAFFIC] = OVERLAY("show-traffic", N_("Show Traffic"), {"<Alt>5"}),
    [EX_PLAY_OVERLAY_DEATHS] = OVERLAY("show-deaths", N_("Show Deaths"), {"<Alt>6"}),
    [EX_PLAY_OVERLAY_COSTS] = OVERLAY("show-costs", N_("Show Tick and Frame Cost"), {"<Alt>7"}),
    [EX_N_PLAY_OVERLAYS] = {0},
};

void ex_window_apply_overlays(ExWindow *self)
{
    for (ExPlayOverlay overlay = 0; overlay < EX_N_PLAY_OVERLAYS; overlay++)
        ex_play_overlays_show(self->editor, overlay, ex_window_is_on(self, ex_overlay_actions[overlay].name));
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    gtk_widget_set_visible(panel->widget, panel->editor->play != NULL);
}

/* Otherwise the button would have the game's keys. */
static void on_closed(ExEditor *editor)
{
    if (editor->view)
        gtk_widget_grab_focus(GTK_WIDGET(editor->view));
}

GtkWidget *ex_overlays_button_new(ExEditor *editor)
{
    g_autoptr(GMenu) menu = g_menu_new();

    ex_action_table_add_to_menu(ex_overlay_actions, EX_MENU_PLAY, menu);

    g_autoptr(GMenuModel) items = g_menu_model_get_item_link(G_MENU_MODEL(menu), 0, G_MENU_LINK_SUBMENU);
    GtkMenuButton *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "child", ex_captioned_new("ex-overlays-symbolic", _("Overlays")),
                     "menu-model", items, "has-frame", FALSE, "focus-on-click", FALSE, NULL);
    ex_widget_set_label(GTK_WIDGET(button), _("Overlays"));
    g_signal_connect_object(gtk_menu_button_get_popover(button), "closed", G_CALLBACK(on_closed), editor,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    return ex_panel_start(ex_panel_new(sizeof(ExPanel), (ExPanel){GTK_WIDGET(button), editor, update}));
}
