/* The whole map, with everyone on it and the part that is in view. Pressing it goes there. */
#include "panels/chart.h"
#include "panels/panel.h"
#include "render/multitude.h"
#include "render/shroud.h"
#include "sim/shroud.h"

enum {
    LEAST_HEIGHT = 96,
    MOST_HEIGHT = 176,
    HEIGHT_FOR_OTHERS = 440, /* of the window's; it has a share of the rest */
    SHARE_OF_REST = 3,
    DOT_PIXELS = 3,
    LEAST_SQUARE_PIXELS = 2,
    MOST_DOTS = 1000,
    TICKS_BETWEEN_REDRAWS = 6
};

typedef struct {
    ExPanel panel;
    ExChart chart;
    uint64_t place;          /* a hash of the id of the one that is charted in a play test */
    cairo_surface_t *people; /* NULL when they may have moved */
    uint32_t tick;           /* as last drawn */
} Minimap;

static void clear_people(Minimap *self)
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

            if (!ex_shroud_hides(world, ex_character_get_tile(character)))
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

/* They are kept as a picture, because the camera moves far more often than they do. */
static void update_people(Minimap *self, int width, int height, const cairo_matrix_t *fit)
{
    const int scale = gtk_widget_get_scale_factor(self->panel.widget);

    if (self->people && cairo_image_surface_get_width(self->people) == width * scale)
        return;
    clear_people(self);
    self->people = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * scale, height * scale);
    cairo_surface_set_device_scale(self->people, scale, scale);

    cairo_t *cr = cairo_create(self->people);
    cairo_transform(cr, fit);
    draw_shroud(ex_editor_get_world(self->panel.editor), cr, 1 / fit->xx);
    draw_characters(ex_editor_get_world(self->panel.editor), cr, 1 / fit->xx);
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

/* A cutscene may take a play test to another map. */
static void follow_place(Minimap *self)
{
    ExPlay *play = self->panel.editor->play;
    const uint64_t place = play ? ex_hash_text(0, ex_play_get_world(play)->here) : 0;

    if (place == self->place)
        return;
    self->place = place;
    ex_chart_clear(&self->chart);
    clear_people(self);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    Minimap *self = data;
    ExEditor *editor = self->panel.editor;

    if (!editor->terrain || !editor->view)
        return;
    follow_place(self);
    ex_chart_update(&self->chart,
                    editor->play ? ex_play_get_world(editor->play)->place->terrain : editor->terrain);

    const cairo_matrix_t fit = ex_chart_fit(&self->chart, width, height);
    cairo_save(cr);
    cairo_transform(cr, &fit);
    ex_chart_draw(&self->chart, cr);
    cairo_restore(cr);
    update_people(self, width, height, &fit);
    cairo_set_source_surface(cr, self->people, 0, 0);
    cairo_paint(cr);
    cairo_transform(cr, &fit);
    draw_camera(ex_view_get_camera(editor->view), cr, 1 / fit.xx);
}

static void on_drag(GtkGesture *drag, double unused_x, double unused_y, Minimap *self)
{
    ExView *view = self->panel.editor->view;
    ExVector at = {0};

    if (!self->chart.surface || !gtk_gesture_get_point(drag, NULL, &at.x, &at.y))
        return;

    cairo_matrix_t fit = ex_chart_fit(&self->chart, gtk_widget_get_width(self->panel.widget),
                                      gtk_widget_get_height(self->panel.widget));
    cairo_matrix_invert(&fit);
    cairo_matrix_transform_point(&fit, &at.x, &at.y);
    ex_view_look_at(view, (ExVector){at.x * EX_TILE_PIXELS, at.y * EX_TILE_PIXELS},
                    ex_view_get_camera(view)->zoom);
    gtk_widget_grab_focus(GTK_WIDGET(view));
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    Minimap *self = (Minimap *)panel;
    const uint32_t tick = panel->editor->play ? ex_play_get_world(panel->editor->play)->tick : 0;

    if (changes & (EX_CHANGED_TERRAIN | EX_CHANGED_PLAYING))
        ex_chart_clear(&self->chart);
    if (changes & (EX_CHANGED_TERRAIN | EX_CHANGED_WORLD) &&
        (tick == 0 || tick - self->tick >= TICKS_BETWEEN_REDRAWS)) {
        self->tick = tick;
        clear_people(self);
        gtk_widget_queue_draw(panel->widget);
    }
}

static void clear(ExPanel *panel)
{
    clear_people((Minimap *)panel);
    ex_chart_clear(&((Minimap *)panel)->chart);
}

/* In a short window, the inspector needs the room more. */
static void fit_window(GtkWidget *area)
{
    GtkNative *window = gtk_widget_get_native(area);
    const int height = window ? gdk_surface_get_height(gtk_native_get_surface(window)) : 0;

    gtk_drawing_area_set_content_height(
        GTK_DRAWING_AREA(area),
        CLAMP((height - HEIGHT_FOR_OTHERS) / SHARE_OF_REST, LEAST_HEIGHT, MOST_HEIGHT));
}

static void on_realized(GtkWidget *area)
{
    g_signal_connect_object(gtk_native_get_surface(gtk_widget_get_native(area)), "notify::height",
                            G_CALLBACK(fit_window), area, G_CONNECT_SWAPPED);
    fit_window(area);
}

GtkWidget *ex_minimap_new(ExEditor *editor)
{
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", LEAST_HEIGHT, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_IMG, NULL);
    Minimap *self = ex_panel_new(sizeof *self, (ExPanel){area, editor, update, clear});
    GtkGesture *drag = gtk_gesture_drag_new();

    gtk_widget_add_css_class(area, "minimap");
    ex_widget_set_accessible_name(area, _("Minimap"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, self, NULL);
    g_signal_connect(area, "realize", G_CALLBACK(on_realized), NULL);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag), self);
    gtk_widget_add_controller(area, GTK_EVENT_CONTROLLER(drag));
    g_signal_connect_object(editor->view, "camera-changed", G_CALLBACK(gtk_widget_queue_draw), area,
                            G_CONNECT_SWAPPED);
    return ex_panel_start(&self->panel);
}
