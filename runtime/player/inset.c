#include "player/inset.h"

#include "base/hash.h"
#include "player/chart.h"
#include "player/view-steering.h"
#include "render/destinations.h"
#include "render/multitude.h"
#include "render/shroud.h"
#include "sim/shroud.h"

enum {
    DOT_PIXELS = 3,
    LEAST_DESTINATION_PIXELS = 6,
    LEAST_SQUARE_PIXELS = 2,
    MOST_DOTS = 1000,
    TICKS_BETWEEN_REDRAWS = 6,
    /* So many more people put a tick more between redraws, which bounds their share of a tick's time. */
    PEOPLE_A_TICK = 25000,
};

struct _ExInset { /* NOLINT(bugprone-reserved-identifier) */
    GtkDrawingArea parent_instance;
    ExView *view;
    ExInsetSource source;
    gpointer data;
    ExChart chart;
    uint64_t place;          /* a hash of the id of the one that is charted */
    cairo_surface_t *people; /* NULL when they may have moved */
    uint32_t tick;           /* as last drawn */
};

G_DEFINE_FINAL_TYPE(ExInset, ex_inset, GTK_TYPE_DRAWING_AREA)

static void clear_people(ExInset *self)
{
    g_clear_pointer(&self->people, cairo_surface_destroy);
}

static void draw_veil(const ExVeil *veil, cairo_t *cr)
{
    const ExRect squares = veil->squares;
    g_autofree uint32_t *pixels = g_malloc_n((size_t)squares.width * (size_t)squares.height, sizeof *pixels);

    for (int i = 0; i < squares.width * squares.height; i++) {
        const uint8_t *rgba = &veil->pixels[4 * i];

        pixels[i] = (uint32_t)rgba[3] << 24 | (uint32_t)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
    }

    cairo_surface_t *picture = cairo_image_surface_create_for_data(
        (guchar *)pixels, CAIRO_FORMAT_ARGB32, squares.width, squares.height, 4 * squares.width);
    cairo_save(cr);
    cairo_scale(cr, (double)veil->side / EX_TILE_PIXELS, (double)veil->side / EX_TILE_PIXELS);
    cairo_set_source_surface(cr, picture, squares.x, squares.y);
    cairo_paint(cr);
    cairo_restore(cr);
    cairo_surface_destroy(picture);
}

static void draw_dot(cairo_t *cr, ExVector at, double size, uint32_t color)
{
    cairo_set_source_rgb(cr, (color >> 16) / 255.0, (color >> 8 & 0xff) / 255.0, (color & 0xff) / 255.0);
    cairo_rectangle(cr, at.x / EX_TILE_PIXELS - size / 2, at.y / EX_TILE_PIXELS - size / 2, size, size);
    cairo_fill(cr);
}

/* @pixel is in tiles. */
static void draw_characters(const ExWorld *world, cairo_t *cr, double pixel)
{
    const ExPlace *place = world->place;
    const double dot = MAX(DOT_PIXELS * pixel, 1);

    if (place->characters->len <= MOST_DOTS) {
        for (guint slot = 0; slot < place->characters->len; slot++) {
            const ExCharacter *character = ex_place_get_character(place, slot);

            if (!ex_shroud_hides(world, ex_character_get_tile(character)) &&
                !ex_conduct_has(ex_world_get_conduct(world, character), EX_CONDITION_INVISIBLE))
                draw_dot(cr, ex_tile_get_centre(ex_character_get_tile(character)), dot,
                         ex_team_get_color(ex_world_get_team(world, character), false));
        }
        return;
    }

    g_auto(ExVeil) veil = ex_multitude_survey(world, world->tick, NULL, ex_map_get_area(place->terrain->map),
                                              LEAST_SQUARE_PIXELS * pixel * EX_TILE_PIXELS);
    draw_veil(&veil, cr);
}

static void draw_shroud(const ExWorld *world, cairo_t *cr, double pixel)
{
    const ExMap *map = world->place->terrain->map;
    const int tiles = ex_veil_choose_side(pixel);
    g_auto(ExVeil) shroud =
        ex_shroud_paint(world, world->tick, (ExRect){-1, -1, map->width / tiles + 3, map->height / tiles + 3},
                        tiles * EX_TILE_PIXELS);

    if (!shroud.pixels)
        return;
    cairo_save(cr);
    cairo_rectangle(cr, 0, 0, map->width, map->height);
    cairo_clip(cr);
    draw_veil(&shroud, cr);
    cairo_restore(cr);
}

/* Most marks are smaller than a dot here, so they are enlarged. */
static void draw_destinations(const ExWorld *world, cairo_t *cr, double pixel)
{
    g_autoptr(GArray) areas = ex_destinations_list(world);

    for (guint i = 0; i < areas->len; i++) {
        const ExRect area = g_array_index(areas, ExRect, i);
        const double width = MAX(area.width, LEAST_DESTINATION_PIXELS * pixel);
        const double height = MAX(area.height, LEAST_DESTINATION_PIXELS * pixel);

        cairo_rectangle(cr, area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width,
                        height);
    }
    cairo_set_source_rgba(cr, 0, 0, 0, 0.8);
    cairo_set_line_width(cr, 3.5 * pixel);
    cairo_stroke_preserve(cr);
    cairo_set_source_rgb(cr, 1, 0.82, 0.2);
    cairo_set_line_width(cr, 1.75 * pixel);
    cairo_stroke(cr);
}

/* They are kept as a picture, because the camera moves far more often than they do. */
static void update_people(ExInset *self, const ExInsetSubject *subject, int width, int height,
                          const cairo_matrix_t *fit)
{
    const ExWorld *world = subject->world;
    const int scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));

    if (self->people && cairo_image_surface_get_width(self->people) == width * scale &&
        cairo_image_surface_get_height(self->people) == height * scale)
        return;
    clear_people(self);
    self->people = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * scale, height * scale);
    cairo_surface_set_device_scale(self->people, scale, scale);

    cairo_t *cr = cairo_create(self->people);
    cairo_transform(cr, fit);
    draw_shroud(world, cr, 1 / fit->xx);
    if (subject->add_marks)
        subject->add_marks(self->data, cr, 1 / fit->xx);
    draw_characters(world, cr, 1 / fit->xx);
    draw_destinations(world, cr, 1 / fit->xx);
    cairo_destroy(cr);
}

static void draw_camera(const ExCamera *camera, cairo_t *cr, double pixel)
{
    const ExVector corners[] = {
        {0, 0}, {camera->width, 0}, {camera->width, camera->height}, {0, camera->height}};

    cairo_new_path(cr);
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
        const ExVector corner = ex_camera_to_map(camera, corners[i]);

        cairo_line_to(cr, corner.x / EX_TILE_PIXELS, corner.y / EX_TILE_PIXELS);
    }
    cairo_close_path(cr);
    cairo_set_source_rgba(cr, 0, 0, 0, 0.45);
    cairo_set_line_width(cr, 3.5 * pixel);
    cairo_stroke_preserve(cr);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_set_line_width(cr, 1.5 * pixel);
    cairo_stroke(cr);
}

/* A cutscene may take a game to another map, and a play test may go to another revision of it. */
static void follow_place(ExInset *self, const ExWorld *world)
{
    const uint64_t place = ex_hash_text((uintptr_t)world->campaign, world->here);

    if (place != self->place)
        ex_inset_forget_terrain(self);
    self->place = place;
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    ExInset *self = EX_INSET(area);
    const ExInsetSubject subject = self->source(self->data);

    if (!subject.terrain)
        return;
    follow_place(self, subject.world);
    ex_chart_update(&self->chart, subject.terrain);

    const cairo_matrix_t fit = ex_chart_fit(&self->chart, width, height);
    cairo_save(cr);
    cairo_transform(cr, &fit);
    ex_chart_draw(&self->chart, cr);
    cairo_restore(cr);
    update_people(self, &subject, width, height, &fit);
    cairo_set_source_surface(cr, self->people, 0, 0);
    cairo_paint(cr);
    cairo_transform(cr, &fit);
    draw_camera(ex_view_get_camera(self->view), cr, 1 / fit.xx);
}

bool ex_inset_locate(ExInset *self, GtkGesture *gesture, ExVector *at)
{
    if (!self->chart.surface || !gtk_gesture_get_point(gesture, NULL, &at->x, &at->y))
        return false;

    cairo_matrix_t fit = ex_chart_fit(&self->chart, gtk_widget_get_width(GTK_WIDGET(self)),
                                      gtk_widget_get_height(GTK_WIDGET(self)));
    cairo_matrix_invert(&fit);
    cairo_matrix_transform_point(&fit, &at->x, &at->y);
    *at = (ExVector){at->x * EX_TILE_PIXELS, at->y * EX_TILE_PIXELS};
    return true;
}

static void on_drag(GtkGesture *drag, double unused_x, double unused_y, ExInset *self)
{
    ExVector at = {0};

    if (ex_inset_locate(self, drag, &at))
        ex_view_pan_to(self->view, at);
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
}

static void ex_inset_finalize(GObject *object)
{
    ex_inset_forget_terrain(EX_INSET(object));
    G_OBJECT_CLASS(ex_inset_parent_class)->finalize(object);
}

static void ex_inset_class_init(ExInsetClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = ex_inset_finalize;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void ex_inset_init(ExInset *self)
{
    GtkGesture *drag = gtk_gesture_drag_new();

    gtk_widget_add_css_class(GTK_WIDGET(self), "minimap");
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));
}

ExInset *ex_inset_new(ExView *view, ExInsetSource source, gpointer data)
{
    ExInset *self = g_object_new(EX_TYPE_INSET, NULL);

    self->view = view;
    self->source = source;
    self->data = data;
    g_signal_connect_object(view, "camera-changed", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
    return self;
}

void ex_inset_forget_terrain(ExInset *self)
{
    ex_chart_clear(&self->chart);
    clear_people(self);
}

void ex_inset_refresh(ExInset *self, const ExWorld *running)
{
    if (running &&
        running->tick - self->tick < TICKS_BETWEEN_REDRAWS + running->place->characters->len / PEOPLE_A_TICK)
        return;
    self->tick = running ? running->tick : 0;
    clear_people(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
