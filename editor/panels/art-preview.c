#include "base/hash.h"
#include "panels/art-parts.h"
#include "player/toolkit.h"

#include <math.h>

#define PREVIEW_KEY "ex-art-preview"

enum {
    WIDTH = 248,
    STAGE_HEIGHT = 280,
    BORDER = 14,
    MOST_ZOOM = 4,
    SIDES_ACROSS = 4,
    ARROW = 14,
    CROSS = 7,
    LOOK_INTERVAL_MS = 16,
    VARIANT_MS = 1200,
    FIELD_TILES = 7,
};

typedef struct {
    GtkWidget *widget;
    ExOptionSink sink;
    const ExDraft *draft;
    ExVector pressed;
    guint timer;
    int frame, variant;
} Preview;

/* Where the source's box is drawn. The figure stays still as its anchor is moved, and the tile moves under
 * it. */
typedef struct {
    double zoom; /* for a pixel of the source */
    ExVector corner;
} Stage;

static const ExArt *get_art(const Preview *preview)
{
    return preview->draft && preview->draft->sheet && preview->draft->art->sprite ? preview->draft->art
                                                                                  : NULL;
}

static Stage set_stage(const Preview *preview)
{
    const ExArt *art = get_art(preview);
    const double width = gtk_widget_get_width(preview->widget);
    const double tile = (double)EX_TILE_PIXELS * art->options->scale / art->options->enlarge;
    const double fitting = fmin((width - 2 * BORDER) / fmax(art->box.x, tile),
                                (STAGE_HEIGHT - 2 * BORDER) / (art->box.y + tile / 2));
    const double zoom = fitting >= 1 ? fmin(floor(fitting), MOST_ZOOM * art->options->enlarge) : fitting;

    return (Stage){
        zoom,
        {round((width - art->box.x * zoom) / 2), round((STAGE_HEIGHT - (art->box.y + tile / 2) * zoom) / 2)}};
}

static ExRect locate_cell(const Preview *preview, int column, int row, int columns, int rows)
{
    const int width = cairo_image_surface_get_width(preview->draft->sheet) / columns;
    const int height = cairo_image_surface_get_height(preview->draft->sheet) / rows;

    return (ExRect){column * width, row * height, width, height};
}

/* @zoom is for a pixel of the sheet. */
static void draw_figure(const Preview *preview, cairo_t *cr, int direction, ExVector anchor, double zoom)
{
    const ExSprite *sprite = get_art(preview)->sprite;
    const ExRect cell =
        locate_cell(preview, preview->frame, preview->variant * sprite->directions + direction,
                    sprite->frames, sprite->variants * sprite->directions);

    ex_draft_paint(cr, preview->draft->sheet, cell,
                   (ExRect){(int)lround(anchor.x - sprite->anchor.x * zoom),
                            (int)lround(anchor.y - sprite->anchor.y * zoom), (int)lround(cell.width * zoom),
                            (int)lround(cell.height * zoom)});
}

/* Its cells are all alike, and @zoom is for a pixel of the map. */
static void draw_shadow(const Preview *preview, cairo_t *cr, ExVector anchor, double zoom)
{
    const ExSprite *sprite = get_art(preview)->sprite;
    cairo_surface_t *shadow = preview->draft->shadow;

    cairo_save(cr);
    cairo_translate(cr, anchor.x - sprite->shadow_anchor.x * zoom, anchor.y - sprite->shadow_anchor.y * zoom);
    cairo_scale(cr, zoom, zoom);
    cairo_rectangle(cr, 0, 0, (double)cairo_image_surface_get_width(shadow) / sprite->frames,
                    (double)cairo_image_surface_get_height(shadow) / sprite->variants / sprite->directions);
    cairo_clip(cr);
    cairo_set_source_surface(cr, shadow, 0, 0);
    cairo_paint_with_alpha(cr, 0.45);
    cairo_restore(cr);
}

static void draw_cross(cairo_t *cr, ExVector at)
{
    cairo_move_to(cr, at.x - CROSS, at.y);
    cairo_rel_line_to(cr, 2 * CROSS, 0);
    cairo_move_to(cr, at.x, at.y - CROSS);
    cairo_rel_line_to(cr, 0, 2 * CROSS);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_set_line_width(cr, 4);
    cairo_stroke_preserve(cr);
    cairo_set_source_rgb(cr, 0.88, 0.11, 0.14);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
}

static void draw_stage(const Preview *preview, cairo_t *cr)
{
    const ExArt *art = get_art(preview);
    const Stage stage = set_stage(preview);
    const double zoom = stage.zoom / art->options->enlarge;
    const double tile = EX_TILE_PIXELS * art->options->scale * zoom;
    const ExVector anchor = {stage.corner.x + art->options->anchor_x * stage.zoom,
                             stage.corner.y + art->options->anchor_y * stage.zoom};

    cairo_rectangle(cr, round(anchor.x - tile / 2) + 0.5, round(anchor.y - tile / 2) + 0.5, round(tile) - 1,
                    round(tile) - 1);
    cairo_set_source_rgba(cr, 1, 1, 1, 0.35);
    cairo_fill_preserve(cr);
    cairo_set_source_rgba(cr, 0.35, 0.22, 0.08, 0.7);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
    if (preview->draft->shadow)
        draw_shadow(preview, cr, anchor, zoom * art->options->scale);
    draw_figure(preview, cr, art->front, anchor, zoom);
    draw_cross(cr, anchor);
}

static void draw_arrow(cairo_t *cr, ExVector at, double turns)
{
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    cairo_rotate(cr, 2 * G_PI * turns);
    cairo_scale(cr, ARROW / 2.5, ARROW / 2.5);
    cairo_move_to(cr, 0, -1);
    cairo_line_to(cr, 0.7, 0.9);
    cairo_line_to(cr, 0, 0.45);
    cairo_line_to(cr, -0.7, 0.9);
    cairo_set_source_rgb(cr, 0.35, 0.22, 0.08);
    cairo_fill(cr);
    cairo_restore(cr);
}

/* Each direction over an arrow, by which a wrong order is seen at once. */
static void draw_sides(const Preview *preview, cairo_t *cr, ExRect area)
{
    const ExSprite *sprite = get_art(preview)->sprite;
    const int rows = sprite->directions / SIDES_ACROSS;
    const ExRect cell = locate_cell(preview, 0, 0, sprite->frames, sprite->variants * sprite->directions);
    const double width = (double)area.width / SIDES_ACROSS;
    const double fitting = fmin(width / cell.width, ((double)area.height / rows - ARROW - 4) / cell.height);
    const double zoom = fitting >= 1 ? floor(fitting) : fitting;

    for (int side = 0; zoom > 0 && side < sprite->directions; side++) {
        const int row = side / SIDES_ACROSS;
        const double middle = area.x + (side % SIDES_ACROSS + 0.5) * width;
        const double top = area.y + row * (cell.height * zoom + ARROW + 4);

        draw_figure(
            preview, cr, side,
            (ExVector){middle + (sprite->anchor.x - cell.width / 2.0) * zoom, top + sprite->anchor.y * zoom},
            zoom);
        draw_arrow(cr, (ExVector){middle, top + cell.height * zoom + ARROW / 2.0 + 2},
                   (double)side / sprite->directions);
    }
}

/* A patch of it on sand, drawn as the map draws it. */
static void draw_ground(const Preview *preview, cairo_t *cr, int width, int height)
{
    static const char *const patch[FIELD_TILES] = {"  ###  ", " ##### ", "#######", "#######",
                                                   " ####  ", "  ##   ", "     # "};
    const ExSprite *numbers = get_art(preview)->sprite;
    const ExRect field = {0, 0, FIELD_TILES, FIELD_TILES};
    const ExPoint corner = {(width - (FIELD_TILES + 1) * EX_TILE_PIXELS) / 2,
                            (height - (FIELD_TILES + 1) * EX_TILE_PIXELS) / 2};

    EX_FOREACH_TILE (at, field) {
        const int variant = (int)(ex_hash_tile(0, at.x, at.y) % (uint32_t)numbers->variants);

        if (patch[at.y][at.x] == '#')
            ex_draft_paint(cr, preview->draft->sheet,
                           locate_cell(preview, variant, preview->frame, numbers->variants, numbers->frames),
                           (ExRect){corner.x + at.x * EX_TILE_PIXELS, corner.y + at.y * EX_TILE_PIXELS,
                                    2 * EX_TILE_PIXELS, 2 * EX_TILE_PIXELS});
    }
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Preview *preview = data;
    const ExArt *art = get_art(preview);

    cairo_set_source_rgb(cr, 0.875, 0.745, 0.514);
    cairo_paint(cr);
    if (!art)
        return;
    if (art->options->kind == EX_ART_GROUND) {
        draw_ground(preview, cr, width, height);
        return;
    }
    draw_stage(preview, cr);
    if (art->sprite->directions > 1)
        draw_sides(preview, cr, (ExRect){0, STAGE_HEIGHT, width, height - STAGE_HEIGHT});
}

/* Variants take turns, each for a whole animation or more. */
static gboolean advance(gpointer data)
{
    Preview *preview = data;
    const ExArt *art = get_art(preview);

    if (!art)
        return G_SOURCE_CONTINUE;

    const int64_t ms = g_get_monotonic_time() / 1000;
    const int frame = ex_sprite_get_frame(art->sprite, ms, 0);
    const int duration = ex_sprite_get_duration_ms(art->sprite);
    const int variant = (int)(ms / duration / (1 + VARIANT_MS / duration) % art->sprite->variants);
    if (frame != preview->frame || variant != preview->variant)
        gtk_widget_queue_draw(preview->widget);
    preview->frame = frame;
    preview->variant = variant;
    return G_SOURCE_CONTINUE;
}

static void on_drag_update(Preview *preview, double x, double y)
{
    const ExArt *art = get_art(preview);

    if (!art || !ex_art_kind_is_figure(art->options->kind) || preview->pressed.y >= STAGE_HEIGHT)
        return;

    const Stage stage = set_stage(preview);
    const long across = lround((preview->pressed.x + x - stage.corner.x) / stage.zoom);
    const long down = lround((fmin(preview->pressed.y + y, STAGE_HEIGHT) - stage.corner.y) / stage.zoom);
    preview->sink.give("anchor_x", &(ExValue){EX_VALUE_INT, .integer = CLAMP(across, 0, art->box.x)},
                       preview->sink.data);
    preview->sink.give("anchor_y", &(ExValue){EX_VALUE_INT, .integer = MAX(down, 0)}, preview->sink.data);
}

static void on_drag_begin(Preview *preview, double x, double y)
{
    preview->pressed = (ExVector){x, y};
    on_drag_update(preview, 0, 0);
}

static void on_map(Preview *preview)
{
    preview->timer = g_timeout_add(LOOK_INTERVAL_MS, advance, preview);
}

static void on_unmap(Preview *preview)
{
    g_clear_handle_id(&preview->timer, g_source_remove);
}

GtkWidget *ex_art_preview_new(ExOptionSink sink)
{
    Preview *preview = g_new(Preview, 1);
    GtkGesture *drag = gtk_gesture_drag_new();
    GtkWidget *widget = g_object_new(GTK_TYPE_DRAWING_AREA, "vexpand", TRUE, "content-width", WIDTH,
                                     "content-height", STAGE_HEIGHT, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_IMG, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

    *preview = (Preview){widget, sink};
    g_object_set_data_full(G_OBJECT(widget), PREVIEW_KEY, preview, g_free);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(widget), draw, preview, NULL);
    gtk_widget_add_css_class(widget, "card");
    ex_widget_set_accessible_name(widget, _("Preview"));
    g_signal_connect_swapped(widget, "map", G_CALLBACK(on_map), preview);
    g_signal_connect_swapped(widget, "unmap", G_CALLBACK(on_unmap), preview);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), preview);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), preview);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
    return widget;
}

void ex_art_preview_show(GtkWidget *widget, const ExDraft *draft)
{
    Preview *preview = g_object_get_data(G_OBJECT(widget), PREVIEW_KEY);

    preview->draft = draft;
    advance(preview);
    gtk_widget_queue_draw(widget);
}
