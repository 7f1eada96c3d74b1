#include "panels/art-parts.h"
#include "player/toolkit.h"

#include <math.h>
#include <string.h>

#define SHEET_KEY "ex-art-sheet"
#define ZOOM_STEP 1.5

enum {
    BORDER = 12,
    CHECK = 8,
    MOST_FITTED_ZOOM = 8,
    MOST_ZOOM = 32,
    NARROWEST_OUTLINED_CELL = 4,
    LEAST_SIZE = 240,
};

typedef struct {
    GtkWidget *widget;
    ExOptionSink sink;
    const ExDraft *draft;
    double magnified; /* times the zoom that fits */
    ExVector centre;  /* the point of the picture in the middle, if it is magnified */
    ExVector pointer;
    ExVector pressed;
    ExRect dragged; /* cells; empty between drags */
} Sheet;

/* From the picture to the widget. */
typedef struct {
    double zoom;
    ExVector corner;
} Lens;

static bool has_picture(const Sheet *sheet)
{
    return sheet->draft && sheet->draft->keyed;
}

static ExRect get_extent(const Sheet *sheet)
{
    return ex_pixels_of(sheet->draft->art->keyed).extent;
}

static Lens get_lens(const Sheet *sheet)
{
    const ExRect extent = get_extent(sheet);
    const double width = gtk_widget_get_width(sheet->widget);
    const double height = gtk_widget_get_height(sheet->widget);
    const double fitting = fmin((width - 2 * BORDER) / extent.width, (height - 2 * BORDER) / extent.height);
    const double zoom = (fitting >= 2 ? fmin(floor(fitting), MOST_FITTED_ZOOM) : fitting) * sheet->magnified;
    const ExVector centre =
        sheet->magnified > 1 ? sheet->centre : (ExVector){extent.width / 2.0, extent.height / 2.0};

    return (Lens){zoom, {round(width / 2 - centre.x * zoom), round(height / 2 - centre.y * zoom)}};
}

static ExRect place(Lens lens, ExRect pixels)
{
    const ExPoint first = {(int)lround(pixels.x * lens.zoom), (int)lround(pixels.y * lens.zoom)};

    return (ExRect){(int)lens.corner.x + first.x, (int)lens.corner.y + first.y,
                    (int)lround((pixels.x + pixels.width) * lens.zoom) - first.x,
                    (int)lround((pixels.y + pixels.height) * lens.zoom) - first.y};
}

static ExPoint find_pixel(const Sheet *sheet, ExVector at)
{
    const Lens lens = get_lens(sheet);

    return (ExPoint){(int)floor((at.x - lens.corner.x) / lens.zoom),
                     (int)floor((at.y - lens.corner.y) / lens.zoom)};
}

static void draw_checks(cairo_t *cr, ExRect area)
{
    static const uint32_t greys[] = {0x9a9a9a, 0x868686, 0x868686, 0x9a9a9a};
    cairo_surface_t *checks = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 2, 2);

    memcpy(cairo_image_surface_get_data(checks), greys, sizeof greys);
    cairo_surface_mark_dirty(checks);
    cairo_save(cr);
    cairo_rectangle(cr, area.x, area.y, area.width, area.height);
    cairo_scale(cr, CHECK, CHECK);
    cairo_set_source_surface(cr, checks, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_REPEAT);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_fill(cr);
    cairo_restore(cr);
    cairo_surface_destroy(checks);
}

static ExRect bound_cells(const ExSlices *cells, ExRect part)
{
    const ExRect within = ex_rect_intersect(part, ex_slices_get_extent(cells));
    ExRect bounds = {0};

    EX_FOREACH_TILE (at, within)
        bounds = ex_rect_union(bounds, ex_slices_get(cells, at));
    return bounds;
}

static void draw_cells(const Sheet *sheet, cairo_t *cr, Lens lens, ExRect view)
{
    const ExSlices *cells = sheet->draft->art->cells;
    const ExRect part = ex_rect_is_empty(sheet->dragged) ? sheet->draft->art->options->part : sheet->dragged;
    const ExRect all = ex_slices_get_extent(cells);
    const ExRect whole = place(lens, get_extent(sheet));
    const ExRect used = ex_rect_intersect(whole, place(lens, bound_cells(cells, part)));

    cairo_rectangle(cr, whole.x, whole.y, whole.width, whole.height);
    cairo_rectangle(cr, used.x, used.y, used.width, used.height);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_set_source_rgba(cr, 0, 0, 0, 0.55);
    cairo_fill(cr);

    cairo_set_line_width(cr, 1);
    EX_FOREACH_TILE (at, all) {
        const ExRect cell = place(lens, ex_slices_get(cells, at));

        if (MIN(cell.width, cell.height) < NARROWEST_OUTLINED_CELL ||
            ex_rect_is_empty(ex_rect_intersect(cell, view)))
            continue;
        cairo_rectangle(cr, cell.x + 0.5, cell.y + 0.5, cell.width - 1, cell.height - 1);
        cairo_set_source_rgba(cr, 1, 1, 1, ex_rect_contains(part, at) ? 0.8 : 0.25);
        cairo_stroke(cr);
    }
    cairo_rectangle(cr, used.x - 1, used.y - 1, used.width + 2, used.height + 2);
    cairo_set_source_rgb(cr, 0.21, 0.52, 0.89);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Sheet *sheet = data;

    if (!has_picture(sheet))
        return;

    const Lens lens = get_lens(sheet);
    const ExRect view = {0, 0, width, height};
    const ExRect whole = place(lens, get_extent(sheet));
    draw_checks(cr, ex_rect_intersect(whole, view));
    ex_draft_paint(cr, sheet->draft->keyed, get_extent(sheet), whole);
    if (sheet->draft->art->cells)
        draw_cells(sheet, cr, lens, view);
}

static void on_drag_update(Sheet *sheet, double x, double y)
{
    const ExSlices *cells = has_picture(sheet) ? sheet->draft->art->cells : NULL;
    const ExVector now = {sheet->pressed.x + x, sheet->pressed.y + y};
    ExPoint from;
    ExPoint to;

    if (cells && ex_slices_find(cells, find_pixel(sheet, sheet->pressed), &from) &&
        ex_slices_find(cells,
                       ex_rect_clamp(bound_cells(cells, ex_slices_get_extent(cells)), find_pixel(sheet, now)),
                       &to))
        sheet->dragged = ex_rect_between(from, to);
    gtk_widget_queue_draw(sheet->widget);
}

static void on_drag_begin(Sheet *sheet, double x, double y)
{
    sheet->pressed = (ExVector){x, y};
    on_drag_update(sheet, 0, 0);
}

/* A click beside the cells chooses none, which means all. */
static void on_drag_end(Sheet *sheet)
{
    const int32_t numbers[] = {sheet->dragged.x, sheet->dragged.y, sheet->dragged.width,
                               sheet->dragged.height};
    g_autoptr(ExValue) part = ex_value_new_list();

    for (size_t i = 0; !ex_rect_is_empty(sheet->dragged) && i < G_N_ELEMENTS(numbers); i++)
        ex_value_append(part, ex_value_new_int(numbers[i]));
    sheet->dragged = (ExRect){0};
    if (has_picture(sheet))
        sheet->sink.give("part", part, sheet->sink.data);
}

static void on_picked(Sheet *sheet, int n_presses, double x, double y)
{
    if (!has_picture(sheet))
        return;

    const ExPixels pixels = ex_pixels_of(sheet->draft->art->source->picture);
    const ExPoint at = find_pixel(sheet, (ExVector){x, y});
    if (!ex_rect_contains(pixels.extent, at) || !ex_pixel_is_ink(ex_pixel_at(&pixels, at)))
        return;

    g_autoptr(ExValue) color = ex_value_new_take(
        EX_VALUE_TEXT, g_strdup_printf("#%06x", ex_pixel_get_color(ex_pixel_at(&pixels, at))));
    sheet->sink.give("key", color, sheet->sink.data);
    sheet->sink.give("keyed", &(ExValue){EX_VALUE_BOOL, .integer = true}, sheet->sink.data);
}

static void on_motion(Sheet *sheet, double x, double y)
{
    sheet->pointer = (ExVector){x, y};
}

/* What is under the pointer stays there. */
static gboolean on_scroll(Sheet *sheet, double x, double y)
{
    if (!has_picture(sheet))
        return FALSE;

    const Lens before = get_lens(sheet);
    const double magnified =
        CLAMP(sheet->magnified * pow(ZOOM_STEP, -y), 1, sheet->magnified * MOST_ZOOM / before.zoom);
    const double zoom = before.zoom * magnified / sheet->magnified;
    const ExRect extent = get_extent(sheet);
    const ExVector centre = {(sheet->pointer.x - before.corner.x) / before.zoom +
                                 (gtk_widget_get_width(sheet->widget) / 2.0 - sheet->pointer.x) / zoom,
                             (sheet->pointer.y - before.corner.y) / before.zoom +
                                 (gtk_widget_get_height(sheet->widget) / 2.0 - sheet->pointer.y) / zoom};
    sheet->centre = (ExVector){CLAMP(centre.x, 0, extent.width), CLAMP(centre.y, 0, extent.height)};
    sheet->magnified = magnified;
    gtk_widget_queue_draw(sheet->widget);
    return TRUE;
}

GtkWidget *ex_art_sheet_new(ExOptionSink sink)
{
    Sheet *sheet = g_new(Sheet, 1);
    GtkGesture *drag = gtk_gesture_drag_new();
    GtkGesture *pick = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *wheel = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
    GtkWidget *widget =
        g_object_new(GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, "vexpand", TRUE, "content-width", LEAST_SIZE,
                     "content-height", LEAST_SIZE, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);

    *sheet = (Sheet){widget, sink, .magnified = 1};
    g_object_set_data_full(G_OBJECT(widget), SHEET_KEY, sheet, g_free);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(widget), draw, sheet, NULL);
    ex_widget_set_accessible_name(widget, _("Sheet"));
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), sheet);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), sheet);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), sheet);
    g_signal_connect_swapped(pick, "pressed", G_CALLBACK(on_picked), sheet);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), sheet);
    g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(on_scroll), sheet);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(pick));
    gtk_widget_add_controller(widget, motion);
    gtk_widget_add_controller(widget, wheel);
    return widget;
}

void ex_art_sheet_show(GtkWidget *widget, const ExDraft *draft)
{
    Sheet *sheet = g_object_get_data(G_OBJECT(widget), SHEET_KEY);

    sheet->draft = draft;
    if (!draft)
        sheet->magnified = 1;
    gtk_widget_queue_draw(widget);
}
