#include "player/cursors.h"
#include "player/toolkit.h"
#include "player/view-private.h"
#include "render/brightness.h"

G_DEFINE_FINAL_TYPE(ExView, ex_view, ADW_TYPE_BIN)

enum {
    CAMERA_CHANGED,
    N_SIGNALS
};
static guint signals[N_SIGNALS];

static void show_failure(ExView *self, const GError *error)
{
    g_autofree char *cause = g_markup_escape_text(error->message, -1);
    g_autofree char *description = g_strconcat(
        _("Exodus Studio needs OpenGL 3.3 or OpenGL ES 3.0. Check that a graphics driver is installed."),
        "\n\n", cause, NULL);
    GtkWidget *page = g_object_new(ADW_TYPE_STATUS_PAGE, "icon-name", "dialog-warning-symbolic", "title",
                                   _("The Map Cannot Be Drawn"), "description", description, NULL);

    self->failed = true;
    gtk_widget_add_css_class(page, "background");
    gtk_overlay_add_overlay(self->overlay, page);
}

/* Left to itself, the GtkGLArea of GTK 4.8 asks for desktop GL only. */
static GdkGLContext *on_create_context(GtkGLArea *area)
{
    GdkSurface *surface = gtk_native_get_surface(gtk_widget_get_native(GTK_WIDGET(area)));
    g_autoptr(GError) error = NULL;
    g_autoptr(GdkGLContext) context = gdk_surface_create_gl_context(surface, &error);

    if (context && gdk_gl_context_realize(context, &error))
        return g_steal_pointer(&context);
    gtk_gl_area_set_error(area, error);
    return NULL;
}

static void on_realize(ExView *self)
{
    g_autoptr(GError) error = NULL;

    gtk_gl_area_make_current(self->area);
    if (gtk_gl_area_get_error(self->area))
        error = g_error_copy(gtk_gl_area_get_error(self->area));
    else
        self->renderer = ex_renderer_new(&error);
    if (error && !self->failed)
        show_failure(self, error);
}

static void on_unrealize(ExView *self)
{
    gtk_gl_area_make_current(self->area);
    g_clear_pointer(&self->renderer, ex_renderer_free);
}

static void measure(ExView *self)
{
    GtkWidget *area = GTK_WIDGET(self->area);

    self->camera.width = gtk_widget_get_width(area);
    self->camera.height = gtk_widget_get_height(area);
    self->camera.scale = gtk_widget_get_scale_factor(area);
}

static gboolean catch_up(gpointer data)
{
    ExView *self = data;

    self->catch_up = 0;
    ex_view_camera_moved(self);
    return G_SOURCE_REMOVE;
}

/* Nothing may be queued for drawing from within a frame. */
static void catch_up_later(ExView *self)
{
    if (!self->catch_up)
        self->catch_up = g_idle_add(catch_up, self);
}

void ex_view_confine_camera(ExView *self)
{
    if (!self->terrain || !self->driver || self->camera.width == 0)
        return;
    ex_camera_confine(&self->camera, ex_map_get_area(self->terrain->map),
                      self->driver->slack * MAX(self->camera.width, self->camera.height) +
                          (self->has_strayed ? self->overscroll : 0));
}

static gboolean on_render(ExView *self)
{
    const ExCamera before = self->camera;

    if (!self->renderer)
        return TRUE;
    if (!self->terrain || !self->driver) {
        glClearColor(0, 0, 0, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        return TRUE;
    }
    measure(self);
    ex_view_confine_camera(self);

    g_auto(ExFrame) frame = ex_frame_start(self->terrain, self->camera);
    self->driver->fill(self->driver_data, &frame);
    /* Ground that is blurred or late for a moment is better than a stall. */
    frame.hurried = true;
    ex_renderer_forget(self->renderer, self->forget);
    self->forget = EX_FORGET_NOTHING;
    if (!ex_renderer_draw(self->renderer, &frame) || before.width != self->camera.width ||
        before.height != self->camera.height)
        catch_up_later(self);
    ex_renderer_brighten(self->renderer, &frame, self->brightness);
    return TRUE;
}

/* Left to itself, a GtkOverlay gives text that must wrap in a narrow view no more height for that. Each child
 * gets a strip of the view here, as wide as it will be, in which it takes the height that it then needs. */
static gboolean place_overlay(GtkWidget *overlay, GtkWidget *child, GdkRectangle *place)
{
    const GtkAlign align = gtk_widget_get_halign(child);
    const GtkAlign right =
        gtk_widget_get_direction(child) == GTK_TEXT_DIR_RTL ? GTK_ALIGN_START : GTK_ALIGN_END;
    const int room = gtk_widget_get_width(overlay);
    int least = 0;
    int natural = 0;

    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
    const int width = MAX(align == GTK_ALIGN_FILL ? room : MIN(natural, room), least);
    const int left = align == GTK_ALIGN_CENTER ? (room - width) / 2 : align == right ? room - width : 0;
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
    *place = (GdkRectangle){left, 0, width, MAX(gtk_widget_get_height(overlay), least)};
    return TRUE;
}

static void ex_view_dispose(GObject *object)
{
    ExView *self = EX_VIEW(object);

    self->driver = NULL;
    self->terrain = NULL;
    g_clear_handle_id(&self->catch_up, g_source_remove);
    g_clear_pointer(&self->cursor, g_free);
    G_OBJECT_CLASS(ex_view_parent_class)->dispose(object);
}

static gboolean ex_view_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(EX_VIEW(widget)->area));
}

static void ex_view_class_init(ExViewClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = ex_view_dispose;
    GTK_WIDGET_CLASS(klass)->grab_focus = ex_view_grab_focus;
    signals[CAMERA_CHANGED] =
        g_signal_new("camera-changed", EX_TYPE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void ex_view_init(ExView *self)
{
    self->camera = (ExCamera){.zoom = 1, .scale = 1};
    self->wanted_zoom = self->scroll_rate = 1;
    self->area = g_object_new(GTK_TYPE_GL_AREA, "auto-render", FALSE, "focusable", TRUE, "hexpand", TRUE,
                              "vexpand", TRUE, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    self->overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self->area, NULL);
    self->brightness = 1;
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->overlay));
    ex_widget_set_accessible_name(GTK_WIDGET(self->area), _("Map View"));

    g_signal_connect(self->overlay, "get-child-position", G_CALLBACK(place_overlay), NULL);
    g_signal_connect(self->area, "create-context", G_CALLBACK(on_create_context), NULL);
    g_signal_connect_data(self->area, "realize", G_CALLBACK(on_realize), self, NULL,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect_swapped(self->area, "unrealize", G_CALLBACK(on_unrealize), self);
    g_signal_connect_swapped(self->area, "render", G_CALLBACK(on_render), self);
    ex_view_add_controllers(self);
}

GtkWidget *ex_view_new(void)
{
    return g_object_new(EX_TYPE_VIEW, NULL);
}

void ex_view_set_driver(ExView *self, const ExViewDriver *driver, gpointer data)
{
    self->driver = driver;
    self->driver_data = data;
    self->button = 0;
    self->panning = self->is_held = self->scrolls_at_edges = false;
    self->scroll_rate = 1;
    self->overscroll = 0;
    self->camera.turn = 0;
    ex_view_redraw(self);
}

void ex_view_set_terrain(ExView *self, const ExTerrain *terrain, ExForget forget)
{
    self->terrain = terrain;
    self->forget = MAX(self->forget, forget);
    ex_view_redraw(self);
}

void ex_view_redraw(ExView *self)
{
    gtk_gl_area_queue_render(self->area);
}

void ex_view_add_overlay(ExView *self, GtkWidget *widget)
{
    gtk_overlay_add_overlay(self->overlay, widget);
}

void ex_view_remove_overlay(ExView *self, GtkWidget *widget)
{
    gtk_overlay_remove_overlay(self->overlay, widget);
}

void ex_view_update_cursor(ExView *self)
{
    const char *name = self->panning ? "grabbing" : self->space_held ? "grab" : self->cursor;

    gtk_widget_set_cursor(GTK_WIDGET(self->area), name ? ex_cursor_get(name) : NULL);
}

void ex_view_set_cursor(ExView *self, const char *name)
{
    if (g_strcmp0(self->cursor, name) == 0)
        return;
    g_free(self->cursor);
    self->cursor = g_strdup(name);
    ex_view_update_cursor(self);
}

const ExCamera *ex_view_get_camera(ExView *self)
{
    return &self->camera;
}

double ex_view_limit_zoom(const ExView *self, double zoom)
{
    const bool has_map = self->terrain && self->camera.width > 0;
    const double whole =
        has_map ? ex_camera_fit_zoom(&self->camera, ex_map_get_extent(self->terrain->map)) : zoom;
    const double least =
        has_map ? ex_camera_get_least_zoom(&self->camera, ex_map_get_area(self->terrain->map)) : 0;

    return MAX(CLAMP(zoom, MIN(whole, 1), EX_MAX_ZOOM), least);
}

void ex_view_camera_moved(ExView *self)
{
    ex_view_confine_camera(self);
    ex_view_report_pointer(self);
    ex_view_redraw(self);
    g_signal_emit(self, signals[CAMERA_CHANGED], 0);
}

void ex_view_look_at(ExView *self, ExVector centre, double zoom)
{
    self->has_strayed = false;
    self->camera.centre = centre;
    self->camera.zoom = self->wanted_zoom = ex_view_limit_zoom(self, zoom);
    ex_view_camera_moved(self);
}

void ex_view_direct(ExView *self, const ExCamera *camera, bool is_held)
{
    self->is_held = is_held;
    self->camera.turn = camera->turn;
    ex_view_look_at(self, camera->centre, camera->zoom);
}

void ex_view_show_whole_map(ExView *self)
{
    const ExMap *map = self->terrain ? self->terrain->map : NULL;

    if (map)
        ex_view_look_at(self,
                        (ExVector){map->width * EX_TILE_PIXELS / 2.0, map->height * EX_TILE_PIXELS / 2.0},
                        ex_camera_fit_zoom(&self->camera, ex_map_get_extent(map)));
}
