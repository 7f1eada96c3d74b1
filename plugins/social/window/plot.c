#include "social/window/plot.h"

#include "modes/aside.h"
#include "panels/easel.h"
#include "panels/panel.h"
#include "panels/scrubber-drawing.h"
#include "player/play-transport.h"
#include "social/runtime/society.h"

#include <math.h>

enum {
    HEIGHT = 170,
    LEGEND_WIDTH = 200,
    MARGIN = 8,
    LINE_HEIGHT = 17,
    SWATCH = 14,
    SECONDS_A_MINUTE = 60
};

#define PLOT_KEY "ex-social-plot"
#define FUTURE_OPACITY 0x50

typedef struct {
    ExPanel panel;
    GArray *lines;
    uint32_t start, present, end;
    double pressed_x;
} Plot;

static void clear_line(gpointer data)
{
    ExSocialLine *line = data;

    g_free(line->label);
    g_array_unref(line->samples);
}

GArray *ex_social_lines_new(void)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(ExSocialLine));

    g_array_set_clear_func(lines, clear_line);
    return lines;
}

static ExScrubberScale get_scale(const Plot *self)
{
    return (ExScrubberScale){.start = self->start,
                             .present = self->present,
                             .end = self->end,
                             .span = ex_scrubber_choose_span(self->end - self->start),
                             .width = MAX(gtk_widget_get_width(self->panel.widget) - LEGEND_WIDTH, 1)};
}

static double get_bottom(const Plot *self)
{
    return gtk_widget_get_height(self->panel.widget) - LINE_HEIGHT - 2;
}

static void use(cairo_t *cr, GdkRGBA ink, double opacity)
{
    cairo_set_source_rgba(cr, ink.red, ink.green, ink.blue, ink.alpha * opacity);
}

static void draw_grid(const Plot *self, cairo_t *cr, PangoLayout *layout, GdkRGBA ink)
{
    const ExScrubberScale scale = get_scale(self);
    const uint64_t interval = (uint64_t)ex_scrubber_choose_interval(&scale) * EX_TICKS_A_SECOND;
    const double bottom = get_bottom(self);
    const double left = ex_scrubber_get_x(&scale, scale.start);

    use(cr, ink, 0.15);
    for (int half = 0; half <= 2; half++)
        cairo_rectangle(cr, left, round(MARGIN + (bottom - MARGIN) * half / 2), scale.width - 2 * left, 1);
    cairo_fill(cr);
    for (uint64_t tick = (scale.start + interval - 1) / interval * interval;
         tick < (uint64_t)scale.start + scale.span; tick += interval) {
        const guint seconds = (guint)(tick / EX_TICKS_A_SECOND);
        g_autofree char *text =
            g_strdup_printf("%u:%02u", seconds / SECONDS_A_MINUTE, seconds % SECONDS_A_MINUTE);
        const double x = round(ex_scrubber_get_x(&scale, (uint32_t)tick));

        use(cr, ink, 0.1);
        cairo_rectangle(cr, x, MARGIN, 1, bottom - MARGIN);
        cairo_fill(cr);
        use(cr, ink, 0.7);
        pango_layout_set_text(layout, text, -1);
        cairo_move_to(cr, x, bottom + 2);
        pango_cairo_show_layout(cr, layout);
        cairo_new_path(cr);
    }
}

/* Lines with different ranges have no scale in common. */
static void draw_range(const Plot *self, cairo_t *cr, PangoLayout *layout, GdkRGBA ink)
{
    const ExSocialLine *lines = (const ExSocialLine *)self->lines->data;

    for (guint i = 1; i < self->lines->len; i++) {
        if (lines[i].least != lines->least || lines[i].most != lines->most)
            return;
    }
    use(cr, ink, 0.7);
    for (int is_most = 0; is_most < 2 && self->lines->len > 0; is_most++) {
        g_autofree char *text =
            g_strdup_printf("%d", (is_most ? lines->most : lines->least) / EX_SOCIAL_POINT);
        int width = 0;

        pango_layout_set_text(layout, text, -1);
        pango_layout_get_pixel_size(layout, &width, NULL);
        cairo_move_to(cr, get_scale(self).width - MARGIN - width,
                      is_most ? MARGIN : get_bottom(self) - LINE_HEIGHT);
        pango_cairo_show_layout(cr, layout);
        cairo_new_path(cr);
    }
}

/* A value holds until the next. Of the samples within one pixel, only the extremes and the last are traced.
 */
static void trace_line(const Plot *self, cairo_t *cr, const ExSocialLine *line)
{
    const ExScrubberScale scale = get_scale(self);
    const double bottom = get_bottom(self);
    const GArray *samples = line->samples;
    double low = G_MAXDOUBLE;
    double high = 0;

    for (guint i = 0; i < samples->len; i++) {
        const ExSocialSample *sample = &g_array_index(samples, ExSocialSample, i);
        const uint32_t until = i + 1 < samples->len ? sample[1].tick : self->end;
        const double x = round(ex_scrubber_get_x(&scale, MAX(sample->tick, scale.start)));
        const double next_x = round(ex_scrubber_get_x(&scale, MAX(until, scale.start)));

        if (sample->value == EX_UNSET) {
            cairo_new_sub_path(cr);
            continue;
        }

        const double fraction = ((double)sample->value - line->least) / MAX(line->most - line->least, 1);
        const double y = bottom - (bottom - MARGIN) * CLAMP(fraction, 0, 1);
        low = fmin(low, y);
        high = fmax(high, y);
        if (next_x == x && i + 1 < samples->len)
            continue;
        cairo_line_to(cr, x, low);
        cairo_line_to(cr, x, high);
        cairo_line_to(cr, x, y);
        cairo_line_to(cr, next_x, y);
        low = G_MAXDOUBLE;
        high = 0;
    }
}

static void draw_line(const Plot *self, cairo_t *cr, const ExSocialLine *line, double present)
{
    for (int is_past = 0; is_past < 2; is_past++) {
        cairo_save(cr);
        cairo_rectangle(cr, is_past ? 0 : present, 0,
                        is_past ? present : gtk_widget_get_width(self->panel.widget),
                        gtk_widget_get_height(self->panel.widget));
        cairo_clip(cr);
        trace_line(self, cr, line);
        ex_cairo_set_color(cr, line->color << 8 | (is_past ? UINT8_MAX : FUTURE_OPACITY));
        cairo_stroke(cr);
        cairo_restore(cr);
    }
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Plot *self = data;
    const ExScrubberScale scale = get_scale(self);
    const double present = round(ex_scrubber_get_x(&scale, self->present));
    GtkStyleContext *style = gtk_widget_get_style_context(GTK_WIDGET(area));
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(area), NULL);
    GdkRGBA ink;
    GdkRGBA accent;

    gtk_style_context_get_color(style, &ink);
    gtk_style_context_lookup_color(style, "accent_color", &accent);
    draw_grid(self, cr, layout, ink);
    draw_range(self, cr, layout, ink);
    use(cr, accent, 1);
    cairo_rectangle(cr, present - 1, 0, 2, get_bottom(self));
    cairo_fill(cr);
    cairo_set_line_width(cr, 2);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    pango_layout_set_width(layout, (LEGEND_WIDTH - SWATCH - 3 * MARGIN) * PANGO_SCALE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_MIDDLE);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    for (guint i = 0; i < self->lines->len; i++) {
        const ExSocialLine *line = &g_array_index(self->lines, ExSocialLine, i);
        const double y = (double)i * LINE_HEIGHT + 2;

        draw_line(self, cr, line, present);
        ex_cairo_set_color(cr, line->color << 8 | UINT8_MAX);
        cairo_rectangle(cr, scale.width + MARGIN, y + LINE_HEIGHT / 2.0 - 3, SWATCH, 4);
        cairo_fill(cr);
        use(cr, ink, 1);
        pango_layout_set_text(layout, line->label, -1);
        cairo_move_to(cr, scale.width + SWATCH + 2 * MARGIN, y);
        pango_cairo_show_layout(cr, layout);
        cairo_new_path(cr);
    }
}

static void seek(const Plot *self, int64_t tick)
{
    ExEditor *editor = self->panel.editor;

    if (editor->history && !editor->job && (editor->play || ex_editor_take_test_up(editor)))
        ex_play_seek(editor->play, (uint32_t)CLAMP(tick, self->start, self->end));
}

static void on_drag_update(const Plot *self, double across)
{
    const ExScrubberScale scale = get_scale(self);

    if (self->pressed_x < scale.width)
        seek(self, ex_scrubber_get_tick(&scale, self->pressed_x + across));
}

static void on_drag_begin(Plot *self, double x)
{
    self->pressed_x = x;
    gtk_widget_grab_focus(self->panel.widget);
    on_drag_update(self, 0);
}

static gboolean on_key(const Plot *self, guint key)
{
    const ExPlay *play = self->panel.editor->play;
    const int64_t present = play ? ex_play_get_destination(play) : self->present;

    if (key == GDK_KEY_Left || key == GDK_KEY_Right)
        seek(self, present + (key == GDK_KEY_Left ? -EX_TICKS_A_SECOND : EX_TICKS_A_SECOND));
    else if (key == GDK_KEY_Home || key == GDK_KEY_End)
        seek(self, key == GDK_KEY_Home ? self->start : self->end);
    else
        return FALSE;
    return TRUE;
}

void ex_social_plot_show(GtkWidget *plot, GArray *lines)
{
    Plot *self = g_object_get_data(G_OBJECT(plot), PLOT_KEY);
    ExHistory *history = self->panel.editor->history;
    g_autoptr(GString) description = g_string_new(NULL);

    g_array_unref(self->lines);
    self->lines = lines;
    self->start = ex_history_get_start(history);
    self->end = ex_history_get_end(history);
    self->present = ex_history_get_session(history)->world->tick;
    for (guint i = 0; i < lines->len; i++)
        g_string_append_printf(description, "%s\n", g_array_index(lines, ExSocialLine, i).label);
    gtk_accessible_update_property(GTK_ACCESSIBLE(plot), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   description->str, -1);
    gtk_drawing_area_set_content_height(GTK_DRAWING_AREA(plot),
                                        CLAMP((int)lines->len * LINE_HEIGHT + MARGIN, HEIGHT, 2 * HEIGHT));
    gtk_widget_queue_draw(plot);
}

double ex_social_plot_locate(GtkWidget *plot, uint32_t tick)
{
    const ExScrubberScale scale = get_scale(g_object_get_data(G_OBJECT(plot), PLOT_KEY));

    return ex_scrubber_get_x(&scale, tick);
}

static void clear(ExPanel *panel)
{
    g_array_unref(((Plot *)panel)->lines);
}

GtkWidget *ex_social_plot_new(ExEditor *editor)
{
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, "focusable", TRUE,
                     "content-height", HEIGHT, "content-width", 2 * LEGEND_WIDTH, NULL);
    Plot *self = ex_panel_new(sizeof *self, (ExPanel){area, editor, .clear = clear});
    GtkEventController *drag = g_object_new(GTK_TYPE_GESTURE_DRAG, NULL);
    GtkEventController *keys = gtk_event_controller_key_new();

    self->lines = ex_social_lines_new();
    g_object_set_data(G_OBJECT(area), PLOT_KEY, self);
    gtk_widget_add_css_class(area, "timeline");
    ex_widget_set_accessible_name(area, _("Emotions over Time"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, self, NULL);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(area, drag);
    gtk_widget_add_controller(area, keys);
    return area;
}
