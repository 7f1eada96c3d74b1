/* Panning and zooming, and passing the rest of the input to the view's driver. */
#include "player/view-private.h"

#include <math.h>

enum {
    ZOOM_STEPS_AN_OCTAVE = 3,
    KEY_TAP_PIXELS = 32,
    TOUCHPAD_PIXELS_A_CLICK = 40
};

/* In this time, the zoom covers about two thirds of the way that is left. */
#define ZOOM_SECONDS 0.05

/* In the order of the straight ways: north, east, south, west. */
static const guint arrows[] = {GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left};

static void pan_by_arrows(ExView *self, guint held, double pixels)
{
    for (int i = 0; i < (int)G_N_ELEMENTS(arrows); i++) {
        const ExPoint way = ex_point_step((ExPoint){0}, 2 * i);

        if (held >> i & 1)
            ex_view_pan(self, way.x * pixels, way.y * pixels);
    }
}

static gboolean glide(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    ExView *self = EX_VIEW(widget);
    const gint64 now = gdk_frame_clock_get_frame_time(clock);
    const double seconds =
        CLAMP((double)(now - self->last_glide_us) / G_USEC_PER_SEC, 0, EX_LONGEST_GLIDE_SECONDS);
    const double left = log(self->wanted_zoom / self->camera.zoom) * exp(-seconds / ZOOM_SECONDS);

    self->last_glide_us = now;
    ex_camera_zoom_at(&self->camera, fabs(left) < 0.004 ? self->wanted_zoom : self->wanted_zoom / exp(left),
                      self->zoom_point);
    pan_by_arrows(self, self->held_arrows, EX_PAN_PIXELS_A_SECOND * self->scroll_rate * seconds);
    ex_view_camera_moved(self);
    if (self->camera.zoom != self->wanted_zoom || self->held_arrows)
        return G_SOURCE_CONTINUE;
    self->glide = 0;
    return G_SOURCE_REMOVE;
}

static void start_gliding(ExView *self)
{
    if (self->glide)
        return;
    self->last_glide_us = g_get_monotonic_time();
    self->glide = gtk_widget_add_tick_callback(GTK_WIDGET(self), glide, NULL, NULL);
}

void ex_view_zoom_to(ExView *self, double zoom)
{
    if (self->is_held)
        return;
    self->zoom_point =
        self->has_pointer ? self->pointer : (ExVector){self->camera.width / 2.0, self->camera.height / 2.0};
    self->wanted_zoom = ex_view_limit_zoom(self, zoom);
    start_gliding(self);
}

/* The steps fall on a ladder that has a rung at every power of two, where art is sharpest. */
void ex_view_zoom_by(ExView *self, int steps)
{
    ex_view_zoom_to(
        self, exp2((round(log2(self->wanted_zoom) * ZOOM_STEPS_AN_OCTAVE) + steps) / ZOOM_STEPS_AN_OCTAVE));
}

static ExPointer describe_pointer(const ExView *self)
{
    const ExVector at = ex_camera_to_map(&self->camera, self->pointer);

    return (ExPointer){at, ex_tile_at(at), self->button, self->modifiers};
}

static bool is_driven(const ExView *self)
{
    return self->driver && self->terrain;
}

void ex_view_report_pointer(ExView *self)
{
    const ExPointer pointer = describe_pointer(self);

    if (is_driven(self))
        self->driver->point(self->driver_data,
                            (self->has_pointer || self->button) && !self->panning ? &pointer : NULL);
}

static void move_pointer(ExView *self, GtkEventController *controller, double x, double y)
{
    const ExVector before = self->pointer;

    self->pointer = (ExVector){x, y};
    self->modifiers = gtk_event_controller_get_current_event_state(controller);
    if (self->panning) {
        ex_view_pan(self, before.x - x, before.y - y);
        ex_view_camera_moved(self);
    } else {
        ex_view_report_pointer(self);
        ex_view_watch_edges(self);
    }
}

static void on_motion(GtkEventController *controller, double x, double y, ExView *self)
{
    /* GTK repeats the last motion after every layout, and drawing for it would never end. */
    if (self->has_pointer && x == self->pointer.x && y == self->pointer.y)
        return;
    self->has_pointer = true;
    if (!self->button)
        move_pointer(self, controller, x, y);
}

static void on_leave(ExView *self)
{
    self->has_pointer = false;
    ex_view_report_pointer(self);
}

static void on_drag_begin(GtkGestureDrag *drag, double x, double y, ExView *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    move_pointer(self, GTK_EVENT_CONTROLLER(drag), x, y);
    self->button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag));
    self->panning = self->button == GDK_BUTTON_MIDDLE || self->space_held;
    ex_view_update_cursor(self);

    const ExPointer pointer = describe_pointer(self);
    if (is_driven(self) && !self->panning)
        self->driver->press(self->driver_data, &pointer);
}

static void on_drag_update(GtkGestureDrag *drag, double east, double south, ExView *self)
{
    double x = 0;
    double y = 0;

    gtk_gesture_drag_get_start_point(drag, &x, &y);
    move_pointer(self, GTK_EVENT_CONTROLLER(drag), x + east, y + south);
}

static void on_drag_end(ExView *self)
{
    const ExPointer pointer = describe_pointer(self);
    const bool was_driving = self->button && !self->panning;

    self->button = 0;
    self->panning = false;
    ex_view_update_cursor(self);
    if (is_driven(self) && was_driving)
        self->driver->release(self->driver_data, &pointer);
    ex_view_report_pointer(self);
}

/* A wheel zooms. Two fingers on a touchpad pan, or zoom with Control. */
static gboolean on_scroll(GtkEventControllerScroll *scroll, double east, double south, ExView *self)
{
    GtkEventController *controller = GTK_EVENT_CONTROLLER(scroll);
    GdkDevice *device = gtk_event_controller_get_current_event_device(controller);
    const bool in_pixels = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_SURFACE;
    const bool from_touchpad = in_pixels || (device && gdk_device_get_source(device) == GDK_SOURCE_TOUCHPAD);
    const bool with_control = gtk_event_controller_get_current_event_state(controller) & GDK_CONTROL_MASK;
    const double pixels = in_pixels ? 1 : TOUCHPAD_PIXELS_A_CLICK;

    if ((from_touchpad && !with_control) || south == 0) {
        ex_view_pan(self, east * pixels, south * pixels);
        ex_view_camera_moved(self);
    } else if (!from_touchpad && south == round(south)) {
        ex_view_zoom_by(self, (int)-south);
    } else {
        ex_view_zoom_to(self, self->wanted_zoom *
                                  exp2(-south * pixels / TOUCHPAD_PIXELS_A_CLICK / ZOOM_STEPS_AN_OCTAVE));
    }
    return TRUE;
}

static void on_pinch_begin(ExView *self)
{
    self->pinch_start = self->camera.zoom;
}

static void on_pinch(ExView *self, double scale)
{
    ex_view_zoom_to(self, self->pinch_start * scale);
}

static guint arrow_bit(guint keyval)
{
    for (guint i = 0; i < G_N_ELEMENTS(arrows); i++) {
        if (arrows[i] == keyval)
            return 1U << i;
    }
    return 0;
}

static gboolean on_key_pressed(ExView *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
    /* A key that is held repeats, and a pan is no answer to whatever comes up meanwhile. */
    if (keyval == GDK_KEY_space && self->space_held)
        return TRUE;
    if (is_driven(self) && self->driver->key(self->driver_data, keyval, modifiers))
        return TRUE;

    if (arrow_bit(keyval)) {
        /* A tap may be over before the next frame. */
        pan_by_arrows(self, arrow_bit(keyval) & ~self->held_arrows, KEY_TAP_PIXELS);
        self->held_arrows |= arrow_bit(keyval);
        start_gliding(self);
    } else if (keyval == GDK_KEY_space) {
        self->space_held = true;
        ex_view_update_cursor(self);
    } else if (keyval == GDK_KEY_plus || keyval == GDK_KEY_equal || keyval == GDK_KEY_KP_Add) {
        ex_view_zoom_by(self, 1);
    } else if (keyval == GDK_KEY_minus || keyval == GDK_KEY_KP_Subtract) {
        ex_view_zoom_by(self, -1);
    } else {
        return FALSE;
    }
    return TRUE;
}

static void on_key_released(ExView *self, guint keyval)
{
    self->held_arrows &= ~arrow_bit(keyval);
    self->space_held &= keyval != GDK_KEY_space;
    ex_view_update_cursor(self);
}

static void on_focus_leave(ExView *self)
{
    self->held_arrows = 0;
    self->space_held = false;
    ex_view_update_cursor(self);
}

void ex_view_add_controllers(ExView *self)
{
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *drag = g_object_new(GTK_TYPE_GESTURE_DRAG, "button", 0, NULL);
    GtkEventController *scroll = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    GtkEventController *pinch = GTK_EVENT_CONTROLLER(gtk_gesture_zoom_new());
    GtkEventController *keys = gtk_event_controller_key_new();
    GtkEventController *focus = gtk_event_controller_focus_new();
    GtkEventController *const controllers[] = {motion, drag, scroll, pinch, keys, focus};

    g_signal_connect(motion, "enter", G_CALLBACK(on_motion), self);
    g_signal_connect(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), self);
    g_signal_connect_swapped(pinch, "begin", G_CALLBACK(on_pinch_begin), self);
    g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(on_pinch), self);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_released), self);
    /* A window holds the widget that has its keyboard, which may then outlast the view. */
    g_signal_connect_object(focus, "leave", G_CALLBACK(on_focus_leave), self, G_CONNECT_SWAPPED);
    for (size_t i = 0; i < G_N_ELEMENTS(controllers); i++)
        gtk_widget_add_controller(GTK_WIDGET(self->area), controllers[i]);
}
