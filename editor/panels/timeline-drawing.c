#include "panels/timeline-private.h"

#include <math.h>

enum {
    PADDING = 5,
    CORNER = 4,
    LEAST_CLIP_WIDTH = 4,
    LEAST_TEXT_WIDTH = 12,
    LEAST_LABELLED_WIDTH = 56,
    LEAST_MARK_GAP = 56,
    FLAG_WIDTH = 14,
    PLAYHEAD_WIDTH = 6
};

/* 0xRRGGBB. White can be read on each, in either style. */
enum {
    PLAYHEAD_COLOR = 0xe01b24,
    TROUBLE_COLOR = 0xf6d32d,
    ACCENT_COLOR = 0x3584e4,
    CHOICE_COLOR = 0x0b7285,
    WHITE = 0xffffff,
    BLACK = 0x000000
};

static const uint32_t track_colors[] = {
    [EX_TRACK_DIALOGUE] = 0x1c68c5, [EX_TRACK_CAMERA] = 0x8a3fa6, [EX_TRACK_ACTOR] = 0x1b7d4e,
    [EX_TRACK_SOUND] = 0xb85400,    [EX_TRACK_STAGE] = 0x6f6b77,
};

#define FAINT 0.05
#define RULE 0.16
#define DIM 0.6

typedef struct {
    const ExTimeline *self;
    ExEditor *editor;
    const ExSchedule *schedule;
    cairo_t *cairo;
    PangoLayout *layout;
    double width, height;
    uint32_t ink;
} Pen;

typedef struct {
    double left, top, right, bottom;
} Box;

static void use(const Pen *pen, uint32_t color, double opacity)
{
    cairo_set_source_rgba(pen->cairo, (color >> 16 & 0xff) / 255.0, (color >> 8 & 0xff) / 255.0,
                          (color & 0xff) / 255.0, opacity);
}

static void trace(const Pen *pen, Box box)
{
    cairo_rectangle(pen->cairo, round(box.left), round(box.top), round(box.right) - round(box.left),
                    round(box.bottom) - round(box.top));
}

static void fill(const Pen *pen, Box box, uint32_t color, double opacity)
{
    use(pen, color, opacity);
    trace(pen, box);
    cairo_fill(pen->cairo);
}

static void confine(const Pen *pen, Box box)
{
    cairo_save(pen->cairo);
    trace(pen, box);
    cairo_clip(pen->cairo);
}

static void trace_rounded(const Pen *pen, Box box)
{
    const double radius = MIN(CORNER, (box.right - box.left) / 2);

    cairo_new_sub_path(pen->cairo);
    cairo_arc(pen->cairo, box.right - radius, box.top + radius, radius, -G_PI_2, 0);
    cairo_arc(pen->cairo, box.right - radius, box.bottom - radius, radius, 0, G_PI_2);
    cairo_arc(pen->cairo, box.left + radius, box.bottom - radius, radius, G_PI_2, G_PI);
    cairo_arc(pen->cairo, box.left + radius, box.top + radius, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(pen->cairo);
}

/* Returns where the text ends. */
static double add_text(const Pen *pen, Box box, const char *text, uint32_t color, double opacity)
{
    int width = 0;
    int height = 0;

    if (box.right - box.left - 2 * PADDING < LEAST_TEXT_WIDTH)
        return box.right;
    pango_layout_set_text(pen->layout, text, -1);
    pango_layout_set_width(pen->layout, (int)((box.right - box.left - 2 * PADDING) * PANGO_SCALE));
    pango_layout_get_pixel_size(pen->layout, &width, &height);
    use(pen, color, opacity);
    cairo_move_to(pen->cairo, round(box.left + PADDING), round((box.top + box.bottom - height) / 2));
    pango_cairo_show_layout(pen->cairo, pen->layout);
    cairo_new_path(pen->cairo);
    return box.left + PADDING + width;
}

/* It goes little further than the widget, for cairo's coordinates are small. */
static Box span(const Pen *pen, int32_t start, int32_t end, double top, double bottom)
{
    const double left = round(ex_timeline_get_x(pen->self, start));
    const double right = MAX(round(ex_timeline_get_x(pen->self, end)) - 1, left + LEAST_CLIP_WIDTH);

    return (Box){CLAMP(left, 0, pen->width + CORNER), top, CLAMP(right, 0, pen->width + CORNER), bottom};
}

static bool shows(const Pen *pen, Box box)
{
    return box.right > EX_TIMELINE_NAMES_WIDTH && box.left < pen->width && box.bottom > 0 &&
           box.top < pen->height;
}

/* Returns the rest of the box, for a text, which stays in view. */
static Box add_flag(const Pen *pen, Box box, const char *trouble)
{
    const double middle = (box.top + box.bottom) / 2;

    box.left = MAX(box.left, EX_TIMELINE_NAMES_WIDTH);
    if (!trouble)
        return box;

    const double centre = box.left + 2 + FLAG_WIDTH / 2.0;
    use(pen, TROUBLE_COLOR, 1);
    cairo_move_to(pen->cairo, centre, middle - FLAG_WIDTH / 2.0);
    cairo_rel_line_to(pen->cairo, FLAG_WIDTH / 2.0, FLAG_WIDTH - 1);
    cairo_rel_line_to(pen->cairo, -FLAG_WIDTH, 0);
    cairo_fill(pen->cairo);
    fill(pen, (Box){centre - 1, middle - 3, centre + 1, middle + 2}, BLACK, 1);
    fill(pen, (Box){centre - 1, middle + 3, centre + 1, middle + PADDING}, BLACK, 1);
    box.left += FLAG_WIDTH;
    return box;
}

static void outline(const Pen *pen, Box box, uint32_t color)
{
    use(pen, color, 1);
    cairo_set_line_width(pen->cairo, 2);
    trace_rounded(pen, box);
    cairo_stroke(pen->cairo);
}

static Box get_clip_box(const Pen *pen, int32_t start, int32_t end, guint lane)
{
    return span(pen, start, end, round(ex_timeline_get_y(pen->self, lane)) + 2,
                round(ex_timeline_get_y(pen->self, lane + 1)) - 2);
}

/* The label of a narrow clip goes beside it, if there is more room there before @next in its lane. */
static void draw_clip(const Pen *pen, const ExClipSlot *slot, const ExClipSlot *next)
{
    const Box box = get_clip_box(pen, slot->start, ex_clip_slot_get_reach(slot),
                                 ex_timeline_get_lane(pen->schedule, slot));

    if (!shows(pen, box))
        return;

    const uint32_t color =
        slot->clip->kind == EX_CLIP_CHOICE ? CHOICE_COLOR : track_colors[ex_scene_clip_get_track(slot->clip)];
    const bool is_pale = !slot->is_reached || ex_clip_slot_is_instant(slot);
    use(pen, color, is_pale ? 2 * RULE : 1);
    trace_rounded(pen, box);
    cairo_fill(pen->cairo);
    if (ex_clip_slot_is_instant(slot))
        fill(pen, (Box){box.left, box.top, box.left + 3, box.bottom}, color, 1);
    if (ex_scenes_is_chosen(pen->editor, slot->clip->id))
        outline(pen, box, pen->ink);

    /* Measuring the text of every sliver of a long cutscene would slow each frame. */
    const Box inside =
        add_flag(pen, box, box.right - box.left > FLAG_WIDTH ? ex_scenes_find_trouble(slot) : slot->trouble);
    const Box beside = {MAX(box.right, inside.left), box.top,
                        MIN(next ? ex_timeline_get_x(pen->self, next->start) : pen->width, pen->width),
                        box.bottom};
    const bool goes_beside = inside.right - inside.left < LEAST_LABELLED_WIDTH &&
                             beside.right - beside.left > inside.right - inside.left;
    const Box rest = goes_beside ? beside : inside;
    g_autofree char *text =
        rest.right - rest.left > LEAST_TEXT_WIDTH ? ex_scenes_describe_clip(pen->editor, slot->clip) : NULL;
    if (text)
        add_text(pen, rest, text, is_pale || goes_beside ? pen->ink : WHITE, goes_beside ? DIM : 1);
}

static void draw_clips(const Pen *pen)
{
    g_autofree const ExClipSlot **next = g_new0(const ExClipSlot *, pen->schedule->n_lanes);

    for (guint i = pen->schedule->clips->len; i-- > 0;) {
        const ExClipSlot *slot = ex_schedule_get_clip(pen->schedule, i);
        const guint lane = ex_timeline_get_lane(pen->schedule, slot);

        draw_clip(pen, slot, next[lane]);
        next[lane] = slot;
    }
}

static void draw_rows(const Pen *pen)
{
    for (guint i = 0; i < pen->schedule->rows->len; i++) {
        const ExScheduleRow *row = ex_schedule_get_row(pen->schedule, i);
        const Box box = {0, ex_timeline_get_y(pen->self, row->first_lane), pen->width,
                         ex_timeline_get_y(pen->self, row->first_lane + row->n_lanes)};

        if (!shows(pen, box))
            continue;

        g_autofree char *name = ex_timeline_name_row(pen->editor, row);
        fill(pen, (Box){0, box.bottom - 1, pen->width, box.bottom}, pen->ink, 2 * FAINT);
        fill(pen, (Box){0, box.top + 2, 3, box.bottom - 2}, track_colors[row->track], 1);
        add_text(pen, (Box){3, box.top, EX_TIMELINE_NAMES_WIDTH, box.top + EX_TIMELINE_LANE_HEIGHT}, name,
                 pen->ink, 1);
    }
}

/* The ruler tells the rehearsal's time, and so leaves out what is not played. */
static void draw_marks(const Pen *pen, const ExSceneSlot *slot)
{
    static const int32_t steps[] = {3, 15, 30, 60, 150, 300, 900, 1800, 3600, 9000, 18000};
    size_t choice = 0;

    while (choice + 1 < G_N_ELEMENTS(steps) && steps[choice] * pen->self->scale < LEAST_MARK_GAP)
        choice++;

    const int64_t step = steps[choice];
    const int64_t hidden = MAX((int64_t)gtk_adjustment_get_value(pen->self->across) - slot->start - step, 0);
    const bool is_last = slot == ex_schedule_get_scene(pen->schedule, pen->schedule->scenes->len - 1);
    for (int64_t tick = (slot->tick + hidden + step - 1) / step * step;
         is_last || tick < (int64_t)slot->tick + slot->length; tick += step) {
        const double x = ex_timeline_get_x(pen->self, (double)(slot->start + tick - slot->tick));

        if (x > pen->width)
            break;

        g_autofree char *time = ex_scenes_format_time((uint32_t)tick);
        if (step >= EX_TICKS_A_SECOND)
            *g_strrstr(time, ".") = '\0';
        fill(pen, (Box){x, PADDING, x + 1, EX_TIMELINE_RULER_HEIGHT}, pen->ink, 2 * RULE);
        add_text(pen, (Box){x - 1, 0, x + LEAST_MARK_GAP + PADDING, EX_TIMELINE_RULER_HEIGHT}, time, pen->ink,
                 DIM);
    }
}

static char *describe_course(const ExScene *scene)
{
    GString *text = g_string_new(NULL);

    if (scene->conditions->len > 0)
        g_string_append_printf(text, "%s · ", _("if…"));
    if (scene->branches->len > 0)
        g_string_append_printf(text, ngettext("%u branch · ", "%u branches · ", scene->branches->len),
                               scene->branches->len);
    g_string_append_printf(text, _("ends with: %s"), _(ex_indicator_choices[scene->ends].label));
    return g_string_free(text, FALSE);
}

static void draw_scene(const Pen *pen, guint index)
{
    const ExSceneSlot *slot = ex_schedule_get_scene(pen->schedule, index);
    const Box box = span(pen, slot->start, slot->end, EX_TIMELINE_RULER_HEIGHT + 1, EX_TIMELINE_TOP - 2);
    const bool is_chosen = ex_scenes_get_chosen(pen->editor) == slot->scene->id;
    const double idle_from =
        ex_timeline_get_x(pen->self, slot->start + (slot->is_reached ? slot->length : 0));

    if (slot->is_reached)
        draw_marks(pen, slot);
    if (!shows(pen, box))
        return;
    if (idle_from < box.right)
        fill(pen, (Box){MAX(idle_from, 0), EX_TIMELINE_TOP, box.right, pen->height}, pen->ink, FAINT);
    fill(pen, (Box){box.right, EX_TIMELINE_TOP, box.right + 1, pen->height}, pen->ink, 2 * RULE);
    use(pen, is_chosen ? ACCENT_COLOR : pen->ink, is_chosen ? 2 * RULE : slot->is_reached ? RULE : FAINT);
    trace_rounded(pen, box);
    cairo_fill(pen->cairo);
    if (is_chosen)
        outline(pen, box, ACCENT_COLOR);

    g_autofree char *name = ex_scenes_name_scene(slot->scene, index);
    g_autofree char *course = describe_course(slot->scene);
    Box rest = add_flag(pen, box, slot->trouble);
    rest.left = add_text(pen, rest, name, pen->ink, slot->is_reached ? 1 : DIM) + PADDING;
    add_text(pen, rest, course, pen->ink, DIM);
}

static void draw_moved_clips(const Pen *pen, const ExTimelineDrag *drag)
{
    const GArray *chosen = ex_scenes_list_chosen(pen->editor);
    const ExScheduleRow *target = ex_schedule_get_row(pen->schedule, drag->now.row);
    const bool is_recast = target->billing && drag->now.row != drag->from.row &&
                           ex_schedule_get_row(pen->schedule, drag->from.row)->billing;

    for (guint i = 0; i < chosen->len; i++) {
        const ExClipSlot *slot = ex_schedule_find_clip(pen->schedule, g_array_index(chosen, int32_t, i));

        if (!slot || (drag->from.part != EX_HIT_CLIP && slot->clip->id != drag->from.id))
            continue;

        const bool is_moved = drag->from.part == EX_HIT_CLIP;
        const int32_t end = is_moved ? ex_clip_slot_get_reach(slot) : slot->end;
        const Box box = get_clip_box(pen, slot->start + (drag->from.part == EX_HIT_CLIP_END ? 0 : drag->by),
                                     end + (drag->from.part == EX_HIT_CLIP_START ? 0 : drag->by),
                                     is_moved && is_recast && slot->row == drag->from.row
                                         ? target->first_lane
                                         : ex_timeline_get_lane(pen->schedule, slot));
        fill(pen, box, pen->ink, RULE);
        outline(pen, box, ACCENT_COLOR);
    }
}

static void draw_drag(const Pen *pen, const ExTimelineDrag *drag)
{
    const ExSceneSlot *scene = ex_schedule_find_scene(pen->schedule, drag->from.id);

    if (drag->from.part >= EX_HIT_CLIP) {
        draw_moved_clips(pen, drag);
    } else if (drag->from.part == EX_HIT_TRACK) {
        fill(pen,
             span(pen, MIN(drag->from.position, drag->now.position),
                  MAX(drag->from.position, drag->now.position),
                  ex_timeline_get_y(pen->self, drag->from.depth),
                  ex_timeline_get_y(pen->self, drag->now.depth)),
             ACCENT_COLOR, 2 * RULE);
    } else if (scene) {
        const ExSceneSlot *target = ex_schedule_get_scene(pen->schedule, ex_timeline_find_drop(pen->self));
        const int32_t drop = target > scene ? target->end : target->start;
        const double x =
            ex_timeline_get_x(pen->self, drag->from.part == EX_HIT_SCENE ? drop : scene->end + drag->by);

        fill(pen, (Box){x - 2, EX_TIMELINE_RULER_HEIGHT, x + 1, pen->height}, ACCENT_COLOR, 1);
    }
}

static void draw_playhead(const Pen *pen)
{
    const double x = round(ex_timeline_get_x(pen->self, ex_scenes_get_playhead(pen->editor)));

    if (x < 0 || x > pen->width)
        return;
    fill(pen, (Box){x - 1, 0, x + 1, pen->height}, PLAYHEAD_COLOR, 1);
    cairo_move_to(pen->cairo, x - PLAYHEAD_WIDTH, 0);
    cairo_line_to(pen->cairo, x + PLAYHEAD_WIDTH, 0);
    cairo_line_to(pen->cairo, x, PLAYHEAD_WIDTH + 2);
    cairo_fill(pen->cairo);
}

static void draw_all(const Pen *pen)
{
    const Box timed = {EX_TIMELINE_NAMES_WIDTH, 0, pen->width, pen->height};

    fill(pen, (Box){0, 0, pen->width, EX_TIMELINE_TOP}, pen->ink, FAINT);
    fill(pen, (Box){EX_TIMELINE_NAMES_WIDTH - 1, 0, EX_TIMELINE_NAMES_WIDTH, pen->height}, pen->ink, RULE);
    add_text(pen, (Box){3, EX_TIMELINE_RULER_HEIGHT, EX_TIMELINE_NAMES_WIDTH, EX_TIMELINE_TOP}, _("Scenes"),
             pen->ink, 1);
    confine(pen, timed);
    for (guint i = 0; i < pen->schedule->scenes->len; i++)
        draw_scene(pen, i);
    cairo_restore(pen->cairo);

    confine(pen, (Box){0, EX_TIMELINE_TOP, pen->width, pen->height});
    draw_rows(pen);
    confine(pen, timed);
    draw_clips(pen);
    if (pen->schedule->clips->len == 0)
        add_text(pen,
                 (Box){EX_TIMELINE_NAMES_WIDTH + 2 * EX_TIMELINE_INSET, EX_TIMELINE_TOP, pen->width,
                       EX_TIMELINE_TOP + EX_TIMELINE_LANE_HEIGHT},
                 ex_editor_get_mission(pen->editor)->characters->len > 0
                     ? _("Double-click a track to add a clip, or drag an actor on the map.")
                     : _("Place actors in the Characters mode, or double-click a track."),
                 pen->ink, DIM);
    cairo_restore(pen->cairo);
    cairo_restore(pen->cairo);

    confine(pen, timed);
    if (pen->self->drag.has_moved)
        draw_drag(pen, &pen->self->drag);
    draw_playhead(pen);
    cairo_restore(pen->cairo);
}

void ex_timeline_draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer self)
{
    ExEditor *editor = ((const ExTimeline *)self)->panel.editor;
    const ExSchedule *schedule = editor->view ? ex_scenes_get_schedule(editor) : NULL;
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(area), NULL);
    const uint32_t ink = adw_style_manager_get_dark(adw_style_manager_get_default()) ? WHITE : BLACK;

    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    if (schedule)
        draw_all(&(Pen){self, editor, schedule, cairo, layout, width, height, ink});
}
