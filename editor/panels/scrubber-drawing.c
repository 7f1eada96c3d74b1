#include "panels/scrubber-drawing.h"

#include <math.h>

enum {
    MARGIN = 6, /* so that the playhead and a mark at either end are whole */
    LANE_HEIGHT = EX_MARK_PIXELS + 1,
    N_LANES = EX_MILESTONE_REVISION, /* that kind has a line through them all */
    RULER_TOP = N_LANES * LANE_HEIGHT + 2,
    RULER_HEIGHT = EX_SCRUBBER_HEIGHT - RULER_TOP,
    CORNER = 4,
    KNOB_WIDTH = 7,
    LEAST_LABEL_GAP = 64,
    MARK_GAP = EX_MARK_PIXELS + 2,
    SHORTEST_SPAN = 30 * EX_TICKS_A_SECOND,
    SECONDS_A_MINUTE = 60,
};

#define FUTURE_OPACITY 0.45

typedef struct {
    const ExScrubberScale *scale;
    cairo_t *cr;
    GdkRGBA ink, accent;
} Pen;

uint32_t ex_scrubber_choose_span(uint32_t length)
{
    uint64_t span = SHORTEST_SPAN;

    while (span < length)
        span += span / 4;
    return (uint32_t)MIN(span, UINT32_MAX);
}

static double get_pixels_a_tick(const ExScrubberScale *scale)
{
    return MAX(scale->width - 2 * MARGIN, 1) / scale->span;
}

double ex_scrubber_get_x(const ExScrubberScale *scale, uint32_t tick)
{
    return MARGIN + ((double)tick - scale->start) * get_pixels_a_tick(scale);
}

uint32_t ex_scrubber_get_tick(const ExScrubberScale *scale, double x)
{
    const double tick = round(scale->start + (x - MARGIN) / get_pixels_a_tick(scale));

    return (uint32_t)CLAMP(tick, scale->start, scale->end);
}

static double get_y(ExMilestoneKind kind)
{
    return kind == EX_MILESTONE_REVISION ? EX_MARK_PIXELS / 2.0
                                         : (double)kind * LANE_HEIGHT + 1 + EX_MARK_PIXELS / 2.0;
}

bool ex_scrubber_hits(const ExScrubberScale *scale, const ExMilestone *milestone, double x, double y)
{
    const bool is_in_lane = milestone->kind == EX_MILESTONE_REVISION
                                ? y < RULER_TOP
                                : fabs(y - get_y(milestone->kind)) <= LANE_HEIGHT / 2.0 + 1;

    return scale->is_shown[milestone->kind] && is_in_lane &&
           fabs(x - ex_scrubber_get_x(scale, milestone->tick)) <= MARK_GAP / 2.0;
}

static void use(const Pen *pen, GdkRGBA color, double opacity)
{
    cairo_set_source_rgba(pen->cr, color.red, color.green, color.blue, color.alpha * opacity);
}

static void trace_rounded(cairo_t *cr, double left, double top, double right, double bottom)
{
    const double radius = MIN(CORNER, (right - left) / 2);

    cairo_new_sub_path(cr);
    cairo_arc(cr, right - radius, top + radius, radius, -G_PI_2, 0);
    cairo_arc(cr, right - radius, bottom - radius, radius, 0, G_PI_2);
    cairo_arc(cr, left + radius, bottom - radius, radius, G_PI_2, G_PI);
    cairo_arc(cr, left + radius, top + radius, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

static void fill_ruler(const Pen *pen, double left, double right)
{
    cairo_rectangle(pen->cr, left, RULER_TOP, right - left, RULER_HEIGHT);
    cairo_fill(pen->cr);
}

/* Stripes say that the future can still be dropped, whatever colours one can tell apart. */
static void draw_future(const Pen *pen, double left, double right)
{
    cairo_t *cr = pen->cr;

    cairo_save(cr);
    cairo_rectangle(cr, left, RULER_TOP, right - left, RULER_HEIGHT);
    cairo_clip(cr);
    use(pen, pen->accent, 0.2);
    for (int x = (int)left / MARK_GAP * MARK_GAP - 2 * MARK_GAP; x < right; x += MARK_GAP) {
        cairo_move_to(cr, x, EX_SCRUBBER_HEIGHT + 2);
        cairo_rel_line_to(cr, RULER_HEIGHT + 4, -RULER_HEIGHT - 4);
    }
    cairo_set_line_width(cr, MARK_GAP / 3.0);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void draw_run(const Pen *pen)
{
    const ExScrubberScale *scale = pen->scale;
    const double present = round(ex_scrubber_get_x(scale, scale->present));

    cairo_save(pen->cr);
    trace_rounded(pen->cr, MARGIN, RULER_TOP, scale->width - MARGIN, EX_SCRUBBER_HEIGHT);
    cairo_clip(pen->cr);
    use(pen, pen->ink, 0.08);
    fill_ruler(pen, 0, scale->width);
    use(pen, pen->accent, 0.38);
    fill_ruler(pen, 0, present);
    draw_future(pen, present, round(ex_scrubber_get_x(scale, scale->end)));
    cairo_restore(pen->cr);
}

uint32_t ex_scrubber_choose_interval(const ExScrubberScale *scale)
{
    static const uint32_t choices[] = {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800};
    const double least = LEAST_LABEL_GAP / (get_pixels_a_tick(scale) * EX_TICKS_A_SECOND);
    const uint32_t hour = SECONDS_A_MINUTE * SECONDS_A_MINUTE;

    for (size_t i = 0; i < G_N_ELEMENTS(choices); i++) {
        if (choices[i] >= least)
            return choices[i];
    }
    return (uint32_t)ceil(MIN(least / hour, hour)) * hour;
}

static void draw_times(const Pen *pen, PangoLayout *layout)
{
    const ExScrubberScale *scale = pen->scale;
    const uint64_t interval = (uint64_t)ex_scrubber_choose_interval(scale) * EX_TICKS_A_SECOND;
    const uint64_t last = MIN((uint64_t)scale->start + scale->span, UINT32_MAX);

    for (uint64_t tick = (scale->start / interval + 1) * interval; tick < last; tick += interval) {
        const guint seconds = (guint)(tick / EX_TICKS_A_SECOND);
        g_autofree char *text =
            g_strdup_printf("%u:%02u", seconds / SECONDS_A_MINUTE, seconds % SECONDS_A_MINUTE);
        const double x = round(ex_scrubber_get_x(scale, (uint32_t)tick));
        int width = 0;
        int height = 0;

        use(pen, pen->ink, 0.09);
        cairo_rectangle(pen->cr, x, 0, 1, EX_SCRUBBER_HEIGHT);
        cairo_fill(pen->cr);
        pango_layout_set_text(layout, text, -1);
        pango_layout_get_pixel_size(layout, &width, &height);
        if (x + CORNER + width > scale->width - MARGIN)
            continue;
        use(pen, pen->ink, 0.85);
        cairo_move_to(pen->cr, x + CORNER, round(RULER_TOP + (RULER_HEIGHT - height) / 2.0));
        pango_cairo_show_layout(pen->cr, layout);
        cairo_new_path(pen->cr);
    }
}

/* Those that have no room for shapes of their own are a band behind the first. */
static void draw_cluster(const Pen *pen, const ExMilestone *first, const ExMilestone *last)
{
    const double x = round(ex_scrubber_get_x(pen->scale, first->tick));
    const double y = get_y(first->kind);
    const double opacity = first->tick > pen->scale->present ? FUTURE_OPACITY : 1;

    if (first->kind == EX_MILESTONE_REVISION) {
        ex_milestone_kind_use_color(first->kind, pen->cr, opacity);
        cairo_rectangle(pen->cr, x - 1, y + EX_MARK_PIXELS / 2.0, 2, RULER_TOP - EX_MARK_PIXELS);
    } else if (last != first || first->count > 1) {
        ex_milestone_kind_use_color(first->kind, pen->cr, opacity / 4);
        trace_rounded(pen->cr, x - MARK_GAP / 2.0 - 1, y - LANE_HEIGHT / 2.0,
                      MAX(ex_scrubber_get_x(pen->scale, last->tick), x + MARK_GAP / 2.0) + 1,
                      y + LANE_HEIGHT / 2.0);
        cairo_fill(pen->cr);
        ex_milestone_kind_use_color(first->kind, pen->cr, opacity);
    } else {
        ex_milestone_kind_use_color(first->kind, pen->cr, opacity);
    }
    ex_milestone_kind_trace(first->kind, pen->cr, x, y);
    cairo_fill(pen->cr);
}

static void draw_marks(const Pen *pen, ExMilestoneKind kind)
{
    const GArray *milestones = pen->scale->milestones;
    const double gap = MARK_GAP / get_pixels_a_tick(pen->scale);
    const ExMilestone *first = NULL;
    const ExMilestone *last = NULL;

    for (guint i = 0; i < milestones->len; i++) {
        const ExMilestone *milestone = &g_array_index(milestones, ExMilestone, i);

        if (milestone->kind != kind)
            continue;
        if (first && milestone->tick - first->tick >= gap)
            draw_cluster(pen, g_steal_pointer(&first), last);
        first = first ? first : milestone;
        last = milestone;
    }
    if (first)
        draw_cluster(pen, first, last);
}

static void draw_playhead(const Pen *pen)
{
    const double x = round(ex_scrubber_get_x(pen->scale, pen->scale->present));

    use(pen, pen->accent, 1);
    cairo_rectangle(pen->cr, x - 1, 0, 2, RULER_TOP);
    trace_rounded(pen->cr, x - KNOB_WIDTH / 2.0, RULER_TOP - 2, x + KNOB_WIDTH / 2.0, EX_SCRUBBER_HEIGHT);
    cairo_fill(pen->cr);
}

void ex_scrubber_draw(const ExScrubberScale *scale, GtkWidget *widget, cairo_t *cr)
{
    GtkStyleContext *style = gtk_widget_get_style_context(widget);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, NULL);
    Pen pen = {scale, cr};

    gtk_style_context_get_color(style, &pen.ink);
    gtk_style_context_lookup_color(style, "accent_color", &pen.accent);
    draw_run(&pen);
    draw_times(&pen, layout);
    draw_playhead(&pen);
    for (int kind = EX_N_MILESTONE_KINDS; kind-- > 0;) {
        if (scale->is_shown[kind])
            draw_marks(&pen, (ExMilestoneKind)kind);
    }
}
