/* The tiles of a sheet, side by side without its margin and spacing. It draws only those in view. */
#include "modes/pictures.h"
#include "panels/panel.h"
#include "panels/pictures.h"
#include "player/direction.h"
#include "render/tile-art.h"

#include <math.h>

#define PICKER_KEY "ex-sheet-picker"

/* In pixels. */
enum {
    SMALLEST_SIDE = 8,
    FITTED_SIDE = 16, /* the least that fitting a sheet to the width gives */
    LARGEST_FITTED_SIDE = 48,
    LARGEST_SIDE = 128,
    LEAST_HEIGHT = 96,
};

#define ZOOM_STEP 1.3

typedef struct {
    ExPanel panel;
    GtkWidget *area;
    GtkAdjustment *across, *down;
    const ExTileSheet *sheet;
    ExTileArt *art; /* NULL until it is wanted */
    int side;       /* of a tile, or 0 to fit the sheet to the width */
    ExPoint anchor; /* these two are opposite corners of the chosen tiles */
    ExPoint cursor;
} Picker;

static ExRect get_grid(Picker *self)
{
    if (!self->art)
        self->art = ex_tile_art_new(self->panel.editor->campaign, self->sheet);
    return ex_tile_art_get_grid(self->art);
}

static int get_side(Picker *self)
{
    const int fitted = gtk_widget_get_width(self->area) / MAX(get_grid(self).width, 1);

    return self->side > 0 ? self->side : CLAMP(fitted, FITTED_SIDE, LARGEST_FITTED_SIDE);
}

static void fit_adjustment(GtkAdjustment *adjustment, int tiles, int side, int page)
{
    gtk_adjustment_configure(adjustment, gtk_adjustment_get_value(adjustment), 0, MAX(tiles * side, page),
                             side, page, page);
}

static void measure(Picker *self)
{
    fit_adjustment(self->across, get_grid(self).width, get_side(self), gtk_widget_get_width(self->area));
    fit_adjustment(self->down, get_grid(self).height, get_side(self), gtk_widget_get_height(self->area));
    gtk_widget_queue_draw(self->area);
}

/* The nearest one to a point of the widget. The sheet must have tiles. */
static ExPoint tile_at(Picker *self, double x, double y)
{
    return ex_rect_clamp(get_grid(self),
                         (ExPoint){(int)floor((x + gtk_adjustment_get_value(self->across)) / get_side(self)),
                                   (int)floor((y + gtk_adjustment_get_value(self->down)) / get_side(self))});
}

/* Lays a tile over a chequer, which shows where it is clear. */
static void copy_tile(const ExPixel *pixels, int level, cairo_surface_t *surface, ExPoint place)
{
    const int side = 1 << level;
    const size_t stride = (size_t)cairo_image_surface_get_stride(surface) / sizeof(uint32_t);
    uint32_t *first =
        (uint32_t *)cairo_image_surface_get_data(surface) + ((size_t)place.y * stride + place.x) * side;

    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++, pixels++) {
            const guint grey = (2 * x / side + 2 * y / side) % 2 ? 0x88 : 0x9c;
            const guint showing = grey * (UINT8_MAX - pixels->channels[3]) / UINT8_MAX;

            first[y * stride + x] = (pixels->channels[0] + showing) << 16 |
                                    (pixels->channels[1] + showing) << 8 | (pixels->channels[2] + showing);
        }
    }
}

static void draw_tiles(Picker *self, cairo_t *cr, ExRect tiles)
{
    const int side = get_side(self);
    const int level = (int)MIN(g_bit_storage((gulong)side * gtk_widget_get_scale_factor(self->area) - 1),
                               EX_TILE_LEVELS - 1);
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, tiles.width << level, tiles.height << level);

    EX_FOREACH_TILE (tile, tiles)
        copy_tile(ex_tile_art_get(self->art, tile, level), level, surface,
                  (ExPoint){tile.x - tiles.x, tile.y - tiles.y});
    cairo_surface_mark_dirty(surface);
    cairo_save(cr);
    cairo_translate(cr, tiles.x * side, tiles.y * side);
    cairo_scale(cr, (double)side / (1 << level), (double)side / (1 << level));
    cairo_set_source_surface(cr, surface, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_paint(cr);
    cairo_restore(cr);
    cairo_surface_destroy(surface);
}

/* A small "play" sign in the corner of an animated tile. */
static void draw_badge(cairo_t *cr, ExPoint tile, double side)
{
    const double size = MIN(side / 2.5, 11);

    cairo_move_to(cr, (tile.x + 1) * side - size - 2, tile.y * side + 2);
    cairo_rel_line_to(cr, size, size / 2);
    cairo_rel_line_to(cr, -size, size / 2);
    cairo_close_path(cr);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_fill_preserve(cr);
    cairo_set_source_rgb(cr, 0, 0, 0);
    cairo_stroke(cr);
}

static void draw_choice(cairo_t *cr, ExRect tiles, double side)
{
    cairo_rectangle(cr, tiles.x * side + 1.5, tiles.y * side + 1.5, tiles.width * side - 3,
                    tiles.height * side - 3);
    cairo_set_source_rgba(cr, 0.21, 0.52, 0.89, 0.2);
    cairo_fill_preserve(cr);
    cairo_set_source_rgb(cr, 0.11, 0.44, 0.85);
    cairo_set_line_width(cr, 3);
    cairo_stroke_preserve(cr);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    Picker *self = data;

    if (ex_rect_is_empty(get_grid(self)))
        return;

    const ExRect tiles = ex_rect_between(tile_at(self, 0, 0), tile_at(self, width, height));
    const ExRect chosen = ex_pictures_get_tiles(self->panel.editor);
    const double side = get_side(self);
    cairo_translate(cr, -round(gtk_adjustment_get_value(self->across)),
                    -round(gtk_adjustment_get_value(self->down)));
    draw_tiles(self, cr, tiles);
    for (int x = tiles.x + 1; x < tiles.x + tiles.width; x++)
        cairo_rectangle(cr, x * side, tiles.y * side, 1, tiles.height * side);
    for (int y = tiles.y + 1; y < tiles.y + tiles.height; y++)
        cairo_rectangle(cr, tiles.x * side, y * side, tiles.width * side, 1);
    cairo_set_source_rgba(cr, 0, 0, 0, 0.25);
    cairo_fill(cr);
    cairo_set_line_width(cr, 1);
    EX_FOREACH_TILE (tile, tiles) {
        if (ex_tile_art_find_animation(self->art, tile))
            draw_badge(cr, tile, side);
    }
    if (!ex_rect_is_empty(chosen))
        draw_choice(cr, chosen, side);
}

static void show_cursor(Picker *self)
{
    const double side = get_side(self);

    gtk_adjustment_clamp_page(self->across, self->cursor.x * side, (self->cursor.x + 1) * side);
    gtk_adjustment_clamp_page(self->down, self->cursor.y * side, (self->cursor.y + 1) * side);
}

static void move_cursor(Picker *self, ExPoint to, bool extends)
{
    self->cursor = ex_rect_clamp(get_grid(self), to);
    self->anchor = extends ? ex_rect_clamp(get_grid(self), self->anchor) : self->cursor;
    show_cursor(self);
    ex_pictures_choose_tiles(self->panel.editor, self->sheet->id,
                             ex_rect_between(self->anchor, self->cursor));
}

static void on_drag_begun(GtkEventController *drag, double x, double y, Picker *self)
{
    if (!ex_rect_is_empty(get_grid(self)))
        move_cursor(self, tile_at(self, x, y),
                    gtk_event_controller_get_current_event_state(drag) & GDK_SHIFT_MASK);
}

static void on_dragged(GtkGestureDrag *drag, double east, double south, Picker *self)
{
    double x = 0;
    double y = 0;

    gtk_gesture_drag_get_start_point(drag, &x, &y);
    if (!ex_rect_is_empty(get_grid(self)) &&
        !ex_point_equal(tile_at(self, x + east, y + south), self->cursor))
        move_cursor(self, tile_at(self, x + east, y + south), true);
}

static void focus_view(Picker *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->panel.editor->view));
}

static void zoom(Picker *self, int steps)
{
    const int side = (int)lround(get_side(self) * pow(ZOOM_STEP, steps));

    self->side = CLAMP(side, SMALLEST_SIDE, LARGEST_SIDE);
    measure(self);
    show_cursor(self);
}

void ex_sheet_picker_zoom(GtkWidget *picker, int steps)
{
    zoom(g_object_get_data(G_OBJECT(picker), PICKER_KEY), steps);
}

static gboolean on_key_pressed(Picker *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
    const ExPoint step = {(keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left),
                          (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up)};
    const gunichar letter = gdk_keyval_to_unicode(keyval);

    if (ex_rect_is_empty(get_grid(self)))
        return FALSE;
    if (step.x != 0 || step.y != 0)
        move_cursor(self, (ExPoint){self->cursor.x + step.x, self->cursor.y + step.y},
                    modifiers & GDK_SHIFT_MASK);
    else if (letter == '+' || letter == '=' || letter == '-')
        zoom(self, letter == '-' ? -1 : 1);
    else if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
        focus_view(self);
    else
        return FALSE;
    return TRUE;
}

static gboolean on_scrolled(GtkEventController *wheel, double east, double south, Picker *self)
{
    const GdkModifierType modifiers = gtk_event_controller_get_current_event_state(wheel);
    const bool is_sideways = modifiers & GDK_SHIFT_MASK;

    if (modifiers & GDK_CONTROL_MASK) {
        zoom(self, (south < 0) - (south > 0));
        return TRUE;
    }
    gtk_adjustment_set_value(self->across, gtk_adjustment_get_value(self->across) +
                                               (is_sideways ? south : east) * get_side(self));
    gtk_adjustment_set_value(self->down, gtk_adjustment_get_value(self->down) +
                                             (is_sideways ? east : south) * get_side(self));
    return TRUE;
}

static void clear(ExPanel *panel)
{
    g_clear_pointer(&((Picker *)panel)->art, ex_tile_art_free);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    Picker *self = (Picker *)panel;

    if (!(changes & (EX_CHANGED_OPTIONS | EX_CHANGED_TYPES)))
        return;
    if ((changes & EX_CHANGED_TYPES) || self->sheet != ex_pictures_get_sheet(panel->editor))
        clear(panel);
    self->sheet = ex_pictures_get_sheet(panel->editor);
    /* A change of types should not load a picture that nobody is looking at. */
    if (panel->editor->current->mode != &ex_pictures_mode)
        return;

    const ExRect tiles = ex_pictures_get_tiles(panel->editor);
    const ExRect known = ex_rect_between(self->anchor, self->cursor);
    g_autofree char *description = g_strdup_printf(_("%d × %d tiles from column %d, row %d"), tiles.width,
                                                   tiles.height, tiles.x, tiles.y);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   description, -1);
    measure(self);
    if (!ex_rect_is_empty(tiles) && !(ex_rect_covers(tiles, known) && ex_rect_covers(known, tiles))) {
        self->anchor = self->cursor = (ExPoint){tiles.x, tiles.y};
        show_cursor(self);
    }
}

static void add_controllers(Picker *self)
{
    GtkGesture *drag = gtk_gesture_drag_new();
    GtkEventController *keys = gtk_event_controller_key_new();
    GtkEventController *wheel = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES |
                                                                GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);

    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begun), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_dragged), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(focus_view), self);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    g_signal_connect(wheel, "scroll", G_CALLBACK(on_scrolled), self);
    gtk_widget_add_controller(self->area, GTK_EVENT_CONTROLLER(drag));
    gtk_widget_add_controller(self->area, keys);
    gtk_widget_add_controller(self->area, wheel);
}

/* An idle one keeps its room, or the sheet would be fitted to another width and need it again. */
static void fade_scrollbar(GtkAdjustment *adjustment, GtkWidget *bar)
{
    gtk_widget_set_opacity(bar,
                           gtk_adjustment_get_upper(adjustment) > gtk_adjustment_get_page_size(adjustment));
}

static GtkAdjustment *add_scrollbar(Picker *self, GtkOrientation orientation, const char *name)
{
    const bool is_across = orientation == GTK_ORIENTATION_HORIZONTAL;
    GtkAdjustment *adjustment = gtk_adjustment_new(0, 0, 0, 0, 0, 0);
    GtkWidget *bar = gtk_scrollbar_new(orientation, adjustment);

    ex_widget_set_accessible_name(bar, name);
    g_signal_connect_object(adjustment, "changed", G_CALLBACK(fade_scrollbar), bar, 0);
    g_signal_connect_object(adjustment, "value-changed", G_CALLBACK(gtk_widget_queue_draw), self->area,
                            G_CONNECT_SWAPPED);
    gtk_grid_attach(GTK_GRID(self->panel.widget), bar, !is_across, is_across, 1, 1);
    return adjustment;
}

GtkWidget *ex_sheet_picker_new(ExEditor *editor)
{
    Picker *self = ex_panel_new(sizeof *self, (ExPanel){gtk_grid_new(), editor, update, clear});

    self->area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, "vexpand", TRUE, "content-height", LEAST_HEIGHT,
                     "focusable", TRUE, "accessible-role", GTK_ACCESSIBLE_ROLE_GRID, NULL);
    g_object_set_data(G_OBJECT(self->panel.widget), PICKER_KEY, self);
    gtk_widget_add_css_class(self->area, "sheet-picker");
    ex_widget_set_accessible_name(self->area, _("Tiles of the Sheet"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
    g_signal_connect_swapped(self->area, "resize", G_CALLBACK(measure), self);
    gtk_grid_attach(GTK_GRID(self->panel.widget), self->area, 0, 0, 1, 1);
    self->across = add_scrollbar(self, GTK_ORIENTATION_HORIZONTAL, _("Scroll the Sheet Across"));
    self->down = add_scrollbar(self, GTK_ORIENTATION_VERTICAL, _("Scroll the Sheet Down"));
    ex_widget_keep_left_to_right(self->panel.widget);
    add_controllers(self);
    return ex_panel_start(&self->panel);
}
