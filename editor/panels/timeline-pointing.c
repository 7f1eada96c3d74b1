/* What the pointer does on the timeline. */
#include "modes/scene-commands.h"
#include "modes/scene-menus.h"
#include "panels/timeline-private.h"

#include <math.h>

enum {
    DRAG_PIXELS = 4,
    SNAP_PIXELS = 7,
    GRID_TICKS = EX_TICKS_A_SECOND / 10,
    WHEEL_PIXELS = 2 * EX_TIMELINE_LANE_HEIGHT
};

#define WHEEL_ZOOM 1.25

static GdkModifierType get_modifiers(gpointer controller)
{
    return gtk_event_controller_get_current_event_state(controller);
}

static void on_drag_begin(ExTimeline *self, double x, double y)
{
    gtk_widget_grab_focus(self->area);
    self->drag = (ExTimelineDrag){ex_timeline_hit(self, x, y)};
    if (self->drag.from.part == EX_HIT_RULER)
        ex_scenes_set_playhead(self->panel.editor, self->drag.from.position);
}

typedef struct {
    int32_t edges[2]; /* where the dragged ones would be */
    int32_t reach;    /* the least distance so far */
    int32_t nudge;
    bool is_caught;
} Snap;

static void attract(Snap *snap, int32_t position)
{
    for (size_t i = 0; i < G_N_ELEMENTS(snap->edges); i++) {
        if (ABS(position - snap->edges[i]) < snap->reach)
            *snap = (Snap){{snap->edges[0], snap->edges[1]},
                           ABS(position - snap->edges[i]),
                           position - snap->edges[i],
                           true};
    }
}

/* Edges are drawn to the playhead, to scenes and to other clips in view, or else to tenths of a second. */
static int32_t snap(const ExTimeline *self, int32_t first, int32_t last, int32_t by)
{
    ExEditor *editor = self->panel.editor;
    const ExSchedule *schedule = ex_scenes_get_schedule(editor);
    Snap found = {{first + by, last + by}, (int32_t)ceil(SNAP_PIXELS / self->scale)};

    attract(&found, ex_scenes_get_playhead(editor));
    for (guint i = 0; i < schedule->scenes->len; i++)
        attract(&found, ex_schedule_get_scene(schedule, i)->start);
    for (guint i = 0; i < schedule->clips->len; i++) {
        const ExClipSlot *slot = ex_schedule_get_clip(schedule, i);
        const double y = ex_timeline_get_y(self, ex_timeline_get_lane(schedule, slot));

        if (y > 0 && y < gtk_widget_get_height(self->area) && !ex_scenes_is_chosen(editor, slot->clip->id)) {
            attract(&found, slot->start);
            attract(&found, slot->end);
        }
    }
    return found.is_caught ? by + found.nudge
                           : (int32_t)lround((double)(first + by) / GRID_TICKS) * GRID_TICKS - first;
}

static int32_t measure_drag(const ExTimeline *self, bool snaps)
{
    const ExSchedule *schedule = ex_scenes_get_schedule(self->panel.editor);
    const ExTimelineHit *from = &self->drag.from;
    const ExClipSlot *clip = ex_schedule_find_clip(schedule, from->id);
    const ExSceneSlot *scene = ex_schedule_find_scene(schedule, from->id);
    int32_t by = self->drag.now.position - from->position;

    if (!clip && !scene)
        return 0;

    const int32_t start = clip ? clip->start : scene->start;
    const int32_t end = clip ? clip->end : scene->end;
    const bool moves_start = from->part == EX_HIT_CLIP || from->part == EX_HIT_CLIP_START;
    if (clip && from->part == EX_HIT_CLIP_END)
        by += ex_clip_slot_get_reach(clip) - end;
    if (snaps)
        by = snap(self, moves_start ? start : end, from->part == EX_HIT_CLIP_START ? start : end, by);
    if (from->part == EX_HIT_CLIP_START)
        by = MIN(by, MAX(end - start - GRID_TICKS, 0));
    return MAX(by, moves_start ? -start : start - end);
}

static void on_drag_update(ExTimeline *self, double east, double south, GtkGestureDrag *gesture)
{
    ExEditor *editor = self->panel.editor;
    ExTimelineDrag *drag = &self->drag;
    double x = 0;
    double y = 0;

    if (drag->from.part == EX_HIT_NOTHING || (!drag->has_moved && hypot(east, south) < DRAG_PIXELS))
        return;
    gtk_gesture_drag_get_start_point(gesture, &x, &y);
    drag->now = ex_timeline_hit(self, x + east, y + south);
    if (!drag->has_moved && drag->from.id != 0 && !ex_scenes_is_chosen(editor, drag->from.id))
        ex_scenes_choose_several(editor, &drag->from.id, 1);
    drag->has_moved = true;
    /* What is dropped stays under the pointer, even if it changes the cutscene's length. */
    if (drag->from.id != 0)
        self->fitted_scale = 0;
    drag->copies = get_modifiers(gesture) & GDK_CONTROL_MASK;
    drag->by = measure_drag(self, !(get_modifiers(gesture) & GDK_SHIFT_MASK));
    if (drag->from.part == EX_HIT_RULER)
        ex_scenes_set_playhead(editor, drag->now.position);
    else
        gtk_adjustment_clamp_page(self->across, drag->now.position, drag->now.position);
    if (drag->from.part == EX_HIT_CLIP || drag->from.part == EX_HIT_TRACK)
        gtk_adjustment_clamp_page(self->down, drag->now.depth * EX_TIMELINE_LANE_HEIGHT,
                                  drag->now.depth * EX_TIMELINE_LANE_HEIGHT);
    gtk_widget_queue_draw(self->area);
}

/* Those that touch some positions in some lanes. */
static void choose_within(ExEditor *editor, int32_t start, int32_t end, double top, double bottom)
{
    const ExSchedule *schedule = ex_scenes_get_schedule(editor);
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int32_t));

    for (guint i = 0; i < schedule->clips->len; i++) {
        const ExClipSlot *slot = ex_schedule_get_clip(schedule, i);
        const guint lane = ex_timeline_get_lane(schedule, slot);

        if (slot->start <= end && ex_clip_slot_get_reach(slot) > start && lane < bottom && lane + 1 > top)
            g_array_append_val(ids, slot->clip->id);
    }
    ex_scenes_choose_several(editor, (const int32_t *)(gconstpointer)ids->data, ids->len);
}

static void lengthen_scene(ExEditor *editor, const ExSceneSlot *slot, int32_t by)
{
    g_autoptr(ExRecut) recut = ex_recut_new(ex_scenes_get_cutscene(editor));

    ex_recut_find_scene(recut, slot->scene->id)->duration_ms =
        ex_schedule_to_ms(slot->end + by - slot->start);
    ex_scenes_apply(editor, recut, _("Change Scene’s Length"));
}

static void drop(ExEditor *editor, const ExTimelineDrag *drag, guint scene_index)
{
    const ExSchedule *schedule = ex_scenes_get_schedule(editor);
    const ExTimelineHit *from = &drag->from;
    const ExClipSlot *clip = ex_schedule_find_clip(schedule, from->id);
    const ExSceneSlot *scene = ex_schedule_find_scene(schedule, from->id);

    if (from->part == EX_HIT_TRACK)
        choose_within(editor, MIN(from->position, drag->now.position),
                      MAX(from->position, drag->now.position), MIN(from->depth, drag->now.depth),
                      MAX(from->depth, drag->now.depth));
    else if (scene && from->part == EX_HIT_SCENE)
        ex_scenes_move_scene(editor, from->id, scene_index);
    else if (scene)
        lengthen_scene(editor, scene, drag->by);
    else if (clip && from->part == EX_HIT_CLIP && (drag->by != 0 || drag->now.row != from->row))
        ex_scenes_shift(editor, drag->by, from->row, drag->now.row, drag->copies);
    else if (clip && drag->by != 0)
        ex_scenes_trim(editor, from->id, clip->start + (from->part == EX_HIT_CLIP_START ? drag->by : 0),
                       clip->end + (from->part == EX_HIT_CLIP_END ? drag->by : 0));
}

static void add_to_row(ExEditor *editor, const ExScheduleRow *row)
{
    static const char *const presets[] = {
        [EX_TRACK_DIALOGUE] = "line",    [EX_TRACK_CAMERA] = "shot", [EX_TRACK_ACTOR] = "walk",
        [EX_TRACK_SOUND] = "play_sound", [EX_TRACK_STAGE] = "fade",
    };
    g_autofree char *billing = g_strdup(row->billing);
    const bool opens = row->track == EX_TRACK_STAGE && ex_scenes_get_playhead(editor) < EX_TICKS_A_SECOND;

    ex_scenes_add(editor, opens ? "fade-in" : presets[row->track], billing);
}

static void click(const ExTimeline *self, const ExTimelineHit *hit, GdkModifierType modifiers)
{
    ExEditor *editor = self->panel.editor;
    const ExScheduleRow *row = ex_schedule_get_row(ex_scenes_get_schedule(editor), hit->row);

    if (hit->part == EX_HIT_NAME) {
        choose_within(editor, 0, INT32_MAX, row->first_lane, row->first_lane + row->n_lanes);
    } else if (hit->part >= EX_HIT_CLIP && (modifiers & (GDK_SHIFT_MASK | GDK_CONTROL_MASK))) {
        ex_scenes_toggle_clip(editor, hit->id);
    } else if (hit->id != 0) {
        ex_scenes_choose(editor, hit->id);
        if (self->is_double_click)
            ex_scenes_activate(editor);
    } else if (hit->part != EX_HIT_RULER) {
        ex_scenes_choose(editor, 0);
        ex_scenes_set_playhead(editor, hit->position);
        if (self->is_double_click && hit->part == EX_HIT_SCENE)
            ex_scenes_add_scene(editor);
        else if (self->is_double_click)
            add_to_row(editor, row);
    }
}

static void on_drag_end(ExTimeline *self, double east, double south, GtkGestureDrag *gesture)
{
    const ExTimelineDrag drag = self->drag;

    if (drag.from.part == EX_HIT_NOTHING || !ex_scenes_get_schedule(self->panel.editor))
        return;

    const guint scene_index = ex_timeline_find_drop(self);
    self->drag = (ExTimelineDrag){0};
    gtk_widget_queue_draw(self->area);
    if (drag.has_moved)
        drop(self->panel.editor, &drag, scene_index);
    else
        click(self, &drag.from, get_modifiers(gesture));
}

static void on_pressed(ExTimeline *self, int count)
{
    self->is_double_click = count == 2;
}

static void on_released(ExTimeline *self, int count, double x, double y, GtkGestureSingle *gesture)
{
    ExEditor *editor = self->panel.editor;
    const ExTimelineHit hit = ex_timeline_hit(self, x, y);

    if (gtk_gesture_single_get_current_button(gesture) != GDK_BUTTON_SECONDARY || hit.part == EX_HIT_NOTHING)
        return;
    gtk_widget_grab_focus(self->area);
    if (hit.id == 0 && hit.part != EX_HIT_NAME)
        ex_scenes_set_playhead(editor, hit.position);
    if (hit.id != 0 && !ex_scenes_is_chosen(editor, hit.id))
        ex_scenes_choose_several(editor, &hit.id, 1);

    g_autoptr(GMenuModel) menu = ex_scene_menu_for_chosen(editor);
    ex_scene_menu_pop_up(editor, menu, self->panel.widget, (ExVector){x, y});
}

static void on_motion(ExTimeline *self, double x, double y)
{
    const ExTimelinePart part =
        self->drag.from.part != EX_HIT_NOTHING ? self->drag.from.part : ex_timeline_hit(self, x, y).part;
    const bool is_edge = part == EX_HIT_CLIP_START || part == EX_HIT_CLIP_END || part == EX_HIT_SCENE_END;

    self->pointer_x = x;
    gtk_widget_set_cursor_from_name(self->area, is_edge ? "ew-resize" : NULL);
}

static gboolean on_scroll(ExTimeline *self, double east, double south, GtkEventControllerScroll *scroll)
{
    const double pixels =
        gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_SURFACE ? 1 : WHEEL_PIXELS;
    const bool has_hidden_tracks =
        gtk_adjustment_get_upper(self->down) > gtk_adjustment_get_page_size(self->down);
    const bool goes_across = (get_modifiers(scroll) & GDK_SHIFT_MASK) || !has_hidden_tracks;

    if (get_modifiers(scroll) & GDK_CONTROL_MASK) {
        ex_timeline_zoom_at(self, pow(WHEEL_ZOOM, -south * pixels / WHEEL_PIXELS), self->pointer_x);
        return TRUE;
    }
    gtk_adjustment_set_value(self->across, gtk_adjustment_get_value(self->across) +
                                               (goes_across ? east + south : east) * pixels / self->scale);
    if (!goes_across)
        gtk_adjustment_set_value(self->down, gtk_adjustment_get_value(self->down) + south * pixels);
    return TRUE;
}

void ex_timeline_add_pointing(ExTimeline *self)
{
    GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());
    GtkEventController *clicks = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", 0, NULL);
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *scroll = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);

    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    g_signal_connect_swapped(clicks, "pressed", G_CALLBACK(on_pressed), self);
    g_signal_connect_swapped(clicks, "released", G_CALLBACK(on_released), self);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
    gtk_widget_add_controller(self->area, drag);
    gtk_widget_add_controller(self->area, clicks);
    gtk_widget_add_controller(self->area, motion);
    gtk_widget_add_controller(self->area, scroll);
}
