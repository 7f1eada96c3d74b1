/* The keys of the timeline. Those of the mode work there too. */
#include "modes/scene-commands.h"
#include "modes/scene-menus.h"
#include "panels/timeline-private.h"

enum {
    STEP_TICKS = EX_TICKS_A_SECOND / 10
};

/* The row of the scenes is -1, which is also that of nothing. */
static int find_chosen_row(ExEditor *editor, const ExSchedule *schedule)
{
    const ExClipSlot *slot = ex_schedule_find_clip(schedule, ex_scenes_get_chosen(editor));

    return slot ? (int)slot->row : -1;
}

/* Chooses what is nearest to the playhead on the next track that has anything. */
static void choose_across(ExEditor *editor, const ExSchedule *schedule, int way)
{
    const int32_t playhead = ex_scenes_get_playhead(editor);
    const int from = find_chosen_row(editor, schedule);
    const ExSceneSlot *scene = ex_schedule_find_scene_at(schedule, playhead);
    const ExClipSlot *best = NULL;

    for (guint i = 0; i < schedule->clips->len; i++) {
        const ExClipSlot *slot = ex_schedule_get_clip(schedule, i);
        const int distance = ((int)slot->row - from) * way;

        if (distance > 0 &&
            (!best || distance < ((int)best->row - from) * way ||
             (slot->row == best->row && ABS(slot->start - playhead) < ABS(best->start - playhead))))
            best = slot;
    }
    if (best)
        ex_scenes_choose(editor, best->clip->id);
    else if (way < 0 && scene)
        ex_scenes_choose(editor, scene->scene->id);
}

static void choose_along(ExEditor *editor, const ExSchedule *schedule, int way)
{
    const ExClipSlot *slot = ex_schedule_find_clip(schedule, ex_scenes_get_chosen(editor));
    const ExSceneSlot *scene = ex_schedule_find_scene_at(schedule, ex_scenes_get_playhead(editor));

    if (slot) {
        for (ptrdiff_t i = slot - ex_schedule_get_clip(schedule, 0) + way; i >= 0 && i < schedule->clips->len;
             i += way) {
            if (ex_schedule_get_clip(schedule, (guint)i)->row == slot->row) {
                ex_scenes_choose(editor, ex_schedule_get_clip(schedule, (guint)i)->clip->id);
                return;
            }
        }
    } else if (scene) {
        const ptrdiff_t next = scene - ex_schedule_get_scene(schedule, 0) + way;

        ex_scenes_choose(
            editor,
            ex_schedule_get_scene(schedule, (guint)CLAMP(next, 0, schedule->scenes->len - 1))->scene->id);
    }
}

/* A clip that waits for the one before it can only go back by changing places with that. */
static int32_t measure_nudge(const ExSchedule *schedule, const ExClipSlot *slot, int way)
{
    const bool waits = way < 0 && ex_track_is_queue(ex_scene_clip_get_track(slot->clip));

    for (const ExClipSlot *other = ex_schedule_get_clip(schedule, 0); waits && other < slot; other++) {
        if (other->row == slot->row && other->end + 1 >= slot->start)
            return other->start - slot->start;
    }
    return way * STEP_TICKS;
}

static void nudge(ExEditor *editor, const ExSchedule *schedule, int way, bool trims)
{
    const int32_t id = ex_scenes_get_chosen(editor);
    const ExClipSlot *slot = ex_schedule_find_clip(schedule, id);
    const ExSceneSlot *scene = ex_schedule_find_scene(schedule, id);

    if (scene)
        ex_scenes_move_scene(editor, id, (guint)MAX(scene - ex_schedule_get_scene(schedule, 0) + way, 0));
    else if (slot && !trims)
        ex_scenes_shift(editor, measure_nudge(schedule, slot, way), slot->row, slot->row, false);
    else if (slot && ex_clip_kind_has_duration(slot->clip->kind))
        ex_scenes_trim(editor, id, slot->start, slot->end + way * STEP_TICKS);
}

static void go_sideways(ExEditor *editor, const ExSchedule *schedule, int way, GdkModifierType modifiers)
{
    const bool is_shifted = modifiers & GDK_SHIFT_MASK;

    if (modifiers & GDK_ALT_MASK)
        nudge(editor, schedule, way, is_shifted);
    else if (modifiers & GDK_CONTROL_MASK)
        choose_along(editor, schedule, way);
    else
        ex_scenes_set_playhead(editor, ex_scenes_get_playhead(editor) +
                                           way * (is_shifted ? EX_TICKS_A_SECOND : STEP_TICKS));
}

static void open_menu(const ExTimeline *self)
{
    ExEditor *editor = self->panel.editor;
    g_autoptr(GMenuModel) menu = ex_scene_menu_for_chosen(editor);
    const double x = ex_timeline_get_x(self, ex_scenes_get_playhead(editor));

    ex_scene_menu_pop_up(editor, menu, self->panel.widget,
                         (ExVector){CLAMP(x, 0, gtk_widget_get_width(self->area) - 1), EX_TIMELINE_TOP});
}

static gboolean on_key_pressed(ExTimeline *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
    ExEditor *editor = self->panel.editor;
    const ExSchedule *schedule = ex_scenes_get_schedule(editor);

    if (!schedule)
        return FALSE;
    if (keyval == GDK_KEY_Escape && self->drag.from.part != EX_HIT_NOTHING) {
        self->drag = (ExTimelineDrag){0};
        gtk_widget_queue_draw(self->area);
    } else if (keyval == GDK_KEY_Left || keyval == GDK_KEY_Right) {
        go_sideways(editor, schedule, keyval == GDK_KEY_Left ? -1 : 1, modifiers);
    } else if (keyval == GDK_KEY_Up || keyval == GDK_KEY_Down) {
        choose_across(editor, schedule, keyval == GDK_KEY_Up ? -1 : 1);
    } else if (keyval == GDK_KEY_plus || keyval == GDK_KEY_equal || keyval == GDK_KEY_KP_Add) {
        ex_timeline_zoom_in(self);
    } else if (keyval == GDK_KEY_minus || keyval == GDK_KEY_KP_Subtract) {
        ex_timeline_zoom_out(self);
    } else if (gdk_keyval_to_lower(keyval) == GDK_KEY_z && !(modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))) {
        ex_timeline_show_all(self);
    } else if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter) {
        ex_scenes_activate(editor);
    } else if (keyval == GDK_KEY_Menu || (keyval == GDK_KEY_F10 && (modifiers & GDK_SHIFT_MASK))) {
        open_menu(self);
    } else {
        /* The window would take Space for its default button. */
        return keyval == GDK_KEY_space && ex_scenes_take_key(editor, keyval);
    }
    return TRUE;
}

void ex_timeline_add_keys(ExTimeline *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();

    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    gtk_widget_add_controller(self->area, keys);
}
