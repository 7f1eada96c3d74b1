#include "roleplay/hud/adventure-view-private.h"

static void relay(gpointer data, const char *function, const ExValue *arguments)
{
    /* The button that has them may go before the last handler has run. */
    g_autoptr(ExValue) kept = ex_value_copy(arguments);

    g_signal_emit_by_name(data, "ordered", function, kept);
}

/* Takes @argument, which may be NULL. */
static bool order(ExRoleplayAdventureView *self, const char *function, ExValue *argument)
{
    g_autoptr(ExValue) arguments = ex_roleplay_list_of(argument, NULL);

    relay(self, function, arguments);
    return true;
}

static void on_examined(ExRoleplayAdventureView *self, const char *id)
{
    order(self, "examine", ex_value_new_text(id));
}

static void on_dragged(ExRoleplayAdventureView *self, const char *id, int dx, int dy)
{
    const Anchor *anchor = g_hash_table_lookup(self->anchors, id);

    if (anchor)
        g_signal_emit_by_name(self, "object-moved", id, anchor->at.x + dx * anchor->sense.x,
                              anchor->at.y + dy * anchor->sense.y);
}

/* A click anywhere but on a button reads on. This sees the click first, so that the one which opens a dialog
 * does not turn its page too. */
static void on_pressed(ExRoleplayAdventureView *self, int n_presses, double x, double y, GtkGesture *click)
{
    GtkWidget *target = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);
    const bool is_secondary =
        gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(click)) == GDK_BUTTON_SECONDARY;

    if (!self->is_reading || self->kit.is_passive || (self->is_asking && !is_secondary) ||
        (target && (gtk_widget_get_ancestor(target, GTK_TYPE_BUTTON) ||
                    gtk_widget_get_ancestor(target, GTK_TYPE_SCROLLBAR))))
        return;
    gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
    order(self, "turn_page", ex_value_new_int(is_secondary ? -1 : 1));
}

void ex_roleplay_adventure_view_listen(ExRoleplayAdventureView *self)
{
    GtkGesture *click =
        g_object_new(GTK_TYPE_GESTURE_CLICK, "button", 0, "propagation-phase", GTK_PHASE_CAPTURE, NULL);

    self->kit.order = relay;
    self->kit.data = self;
    g_signal_connect_swapped(self->stage, "examined", G_CALLBACK(on_examined), self);
    g_signal_connect_swapped(self->stage, "dragged", G_CALLBACK(on_dragged), self);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
}

static bool take_reading_key(ExRoleplayAdventureView *self, guint keyval)
{
    const bool is_mirrored = gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL;

    if (keyval == GDK_KEY_BackSpace || keyval == GDK_KEY_Page_Up ||
        keyval == (is_mirrored ? GDK_KEY_Right : GDK_KEY_Left))
        return order(self, "turn_page", ex_value_new_int(-1));
    if (keyval == GDK_KEY_Page_Down || keyval == (is_mirrored ? GDK_KEY_Left : GDK_KEY_Right))
        return self->is_asking || order(self, "turn_page", ex_value_new_int(1));
    if (keyval == GDK_KEY_Escape)
        return !self->must_answer && order(self, self->is_asking ? "dismiss_dialog" : "skip_pages", NULL);
    if (self->is_asking)
        return ex_roleplay_steer(self->menu, keyval);
    return (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_space) &&
           order(self, "turn_page", ex_value_new_int(1));
}

bool ex_roleplay_adventure_view_take_key(ExRoleplayAdventureView *self, guint keyval)
{
    const char *lit =
        gtk_widget_is_focus(GTK_WIDGET(self->stage)) ? ex_roleplay_stage_view_get_lit(self->stage) : NULL;

    if (self->is_reading)
        return take_reading_key(self, keyval);
    if (self->layout == LAYOUT_SHOP)
        return keyval == GDK_KEY_Escape ? order(self, "close_shop", NULL)
                                        : ex_roleplay_steer(self->menu, keyval);
    if (lit && (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_space))
        return order(self, "examine", ex_value_new_text(lit));
    if (keyval == GDK_KEY_Left || keyval == GDK_KEY_Right) {
        ex_roleplay_stage_view_light_next(self->stage, keyval == GDK_KEY_Right ? 1 : -1);
        return true;
    }
    if (keyval == GDK_KEY_Up || keyval == GDK_KEY_Down)
        ex_roleplay_stage_view_light_next(self->stage, 0);
    return ex_roleplay_steer(self->menu, keyval);
}
