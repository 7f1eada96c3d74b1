#include "player/view-steering.h"

#include "player/view-private.h"

enum {
    EDGE_PIXELS = 12,
    /* A pointer that is only on its way out of the view, or to a control, is gone by then. */
    EDGE_DELAY_US = 150000,
};

void ex_view_pan(ExView *self, double right, double down)
{
    ExCamera *camera = &self->camera;

    if (self->is_held)
        return;
    camera->centre =
        ex_camera_to_map(camera, (ExVector){camera->width / 2.0 + right, camera->height / 2.0 + down});
    self->n_pans++;
    self->has_strayed = true;
}

/* Returns whether the view was not already as near to it as the map allows. */
static bool move_centre(ExView *self, ExVector centre)
{
    const ExVector before = self->camera.centre;

    self->has_strayed = true;
    self->camera.centre = centre;
    ex_view_confine_camera(self);
    if (self->camera.centre.x == before.x && self->camera.centre.y == before.y)
        return false;
    ex_view_camera_moved(self);
    return true;
}

void ex_view_pan_to(ExView *self, ExVector centre)
{
    if (self->is_held)
        return;
    self->n_pans++;
    move_centre(self, centre);
}

void ex_view_track(ExView *self, ExVector centre)
{
    move_centre(self, centre);
}

static int find_side(double at, int length)
{
    return (at >= length - EDGE_PIXELS) - (at < EDGE_PIXELS);
}

/* As a menu closes, GTK can report the pointer in a corner of the view where it is not, so the display is
 * asked. */
static bool locate_pointer(const ExView *self, graphene_point_t *at)
{
    GtkWidget *area = GTK_WIDGET(self->area);
    GtkNative *native = gtk_widget_get_native(area);
    GdkDevice *pointer = gdk_seat_get_pointer(gdk_display_get_default_seat(gtk_widget_get_display(area)));
    ExVector on_surface = {0};
    ExVector shadow = {0};

    if (!pointer || !gdk_surface_get_device_position(gtk_native_get_surface(native), pointer, &on_surface.x,
                                                     &on_surface.y, NULL))
        return false;
    gtk_native_get_surface_transform(native, &shadow.x, &shadow.y);
    return gtk_widget_compute_point(
        GTK_WIDGET(native), area,
        &GRAPHENE_POINT_INIT((float)(on_surface.x - shadow.x), (float)(on_surface.y - shadow.y)), at);
}

static ExPoint find_edge(const ExView *self, double x, double y)
{
    return (ExPoint){find_side(x, self->camera.width), find_side(y, self->camera.height)};
}

/* A control over the map takes the pointer from it, as leaving the window does. A box that is being dragged
 * keeps it. */
static ExPoint find_way(const ExView *self)
{
    const ExPoint reported = find_edge(self, self->pointer.x, self->pointer.y);
    graphene_point_t at;

    if (!self->scrolls_at_edges || self->is_held || self->panning || !(self->has_pointer || self->button) ||
        (reported.x == 0 && reported.y == 0))
        return (ExPoint){0};
    if (self->button)
        return reported;
    return locate_pointer(self, &at) ? find_edge(self, at.x, at.y) : (ExPoint){0};
}

static gboolean scroll(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    ExView *self = EX_VIEW(widget);
    const ExCamera *camera = &self->camera;
    const ExPoint way = find_way(self);
    const gint64 now = gdk_frame_clock_get_frame_time(clock);
    const double seconds = MIN((double)(now - self->last_edge_us) / G_USEC_PER_SEC, EX_LONGEST_GLIDE_SECONDS);
    const double pixels = EX_PAN_PIXELS_A_SECOND * self->scroll_rate * seconds;

    if (way.x != 0 || way.y != 0) {
        if (seconds <= 0)
            return G_SOURCE_CONTINUE;
        self->last_edge_us = now;
        self->n_pans++;
        if (move_centre(self, ex_camera_to_map(camera, (ExVector){camera->width / 2.0 + way.x * pixels,
                                                                  camera->height / 2.0 + way.y * pixels})))
            return G_SOURCE_CONTINUE;
    }
    self->edge_scroll = 0;
    return G_SOURCE_REMOVE;
}

void ex_view_watch_edges(ExView *self)
{
    const ExPoint way = find_way(self);

    if (self->edge_scroll || (way.x == 0 && way.y == 0))
        return;
    self->last_edge_us = g_get_monotonic_time() + EDGE_DELAY_US;
    self->edge_scroll = gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll, NULL, NULL);
}

void ex_view_set_scrolling(ExView *self, double rate, int overscroll)
{
    self->scroll_rate = rate;
    self->overscroll = overscroll;
    self->scrolls_at_edges = true;
}

guint ex_view_count_pans(ExView *self)
{
    return self->n_pans;
}

double ex_view_get_wanted_zoom(ExView *self)
{
    return self->wanted_zoom;
}

double ex_view_get_least_zoom(ExView *self)
{
    return ex_view_limit_zoom(self, 0);
}
