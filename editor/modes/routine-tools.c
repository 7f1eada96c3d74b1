#include "modes/routine-tools.h"

#include "modes/course.h"
#include "modes/marks.h"
#include "modes/moving.h"
#include "modes/people.h"
#include "modes/routine-edits.h"
#include "modes/routine-marks.h"
#include "modes/routines.h"
#include "modes/selection.h"

#define NEXT_LEG_COLOR UINT32_C(0xffffff90)

/* In view pixels. */
enum {
    LEG_REACH = 6,
    RING_RADIUS = 15,
    THIN_LINE = 2
};

typedef enum {
    GROUND,
    POINT,
    CHARACTER,
    LEG,
} Kind;

/* What is under the pointer. */
typedef struct {
    Kind kind;
    const ExRoutine *routine; /* of a point */
    guint index;              /* of a point, or of one that would be added */
    int32_t placement;
} Touch;

static ExPoint get_tile(const ExRoutine *routine, guint index)
{
    return (ExPoint){ex_routine_get_point(routine, index)->x, ex_routine_get_point(routine, index)->y};
}

/* The search starts at @first, so that the chosen one of several in one place wins. */
static bool touch_point(ExEditor *editor, const ExRoutine *routine, guint first, const ExPointer *pointer,
                        Touch *touch)
{
    for (guint i = 0; routine && i < routine->points->len; i++) {
        const guint index = (first + i) % routine->points->len;

        if (ex_routine_point_has_tile(ex_routine_get_point(routine, index)) &&
            ex_mark_is_touched(ex_view_get_camera(editor->view), get_tile(routine, index), pointer)) {
            *touch = (Touch){POINT, routine, index};
            return true;
        }
    }
    return false;
}

static bool touch_own_point(ExEditor *editor, const ExPointer *pointer, Touch *touch)
{
    return touch_point(editor, ex_routines_get_current(editor),
                       (guint)MAX(ex_routines_get_chosen_index(editor), 0), pointer, touch);
}

static bool touch_other_point(ExEditor *editor, const ExPointer *pointer, Touch *touch)
{
    const GPtrArray *routines = ex_editor_get_mission(editor)->routines;
    const ExRoutine *current = ex_routines_get_current(editor);

    for (guint i = 0; ex_routines_shows_others(editor) && i < routines->len; i++) {
        if (g_ptr_array_index(routines, i) != current &&
            touch_point(editor, g_ptr_array_index(routines, i), 0, pointer, touch))
            return true;
    }
    return false;
}

static bool touch_character(ExEditor *editor, const ExPointer *pointer, Touch *touch)
{
    const ExCharacter *character = ex_editor_pick_character(editor, pointer->at);

    if (character)
        *touch = (Touch){CHARACTER, .placement = ex_character_get_placement(character)};
    return character != NULL;
}

static ExVector find_nearest(ExVector from, ExVector to, ExVector at)
{
    const ExVector along = {to.x - from.x, to.y - from.y};
    const double share = ((at.x - from.x) * along.x + (at.y - from.y) * along.y) /
                         MAX(along.x * along.x + along.y * along.y, 1);

    return (ExVector){from.x + along.x * CLAMP(share, 0, 1), from.y + along.y * CLAMP(share, 0, 1)};
}

static bool touch_leg(ExEditor *editor, const ExRoutine *routine, const ExPointer *pointer, Touch *touch)
{
    const ExCamera *camera = ex_view_get_camera(editor->view);
    g_auto(ExCourse) course = ex_course_make(editor, routine, ex_routines_find_walker(editor, routine));

    for (guint i = 0; i < course.legs->len; i++) {
        const ExLeg *leg = &g_array_index(course.legs, ExLeg, i);
        g_autoptr(GArray) trace = ex_leg_trace(leg, camera->zoom);
        const ExVector *corners = &g_array_index(trace, ExVector, 0);

        for (guint c = 1; !leg->is_approach && c < trace->len; c++) {
            if (ex_mark_measure(camera, find_nearest(corners[c - 1], corners[c], pointer->at), pointer->at) <=
                LEG_REACH) {
                *touch = (Touch){LEG, .index = leg->index};
                return true;
            }
        }
    }
    return false;
}

/* With Ctrl, whatever is there is passed over. So are other routines while one is being drawn. */
static Touch touch_for_drawing(ExEditor *editor, const ExPointer *pointer)
{
    const ExRoutine *routine = ex_routines_get_current(editor);
    Touch touch = {GROUND, .index = routine ? routine->points->len : 0};
    const bool is_drawing = ex_routines_is_drawing(editor) || editor->selection->len > 0;
    const bool is_found = pointer->modifiers & GDK_CONTROL_MASK || touch_own_point(editor, pointer, &touch) ||
                          touch_character(editor, pointer, &touch) ||
                          (!is_drawing && touch_other_point(editor, pointer, &touch));

    if (!is_found && routine)
        touch_leg(editor, routine, pointer, &touch);
    return touch;
}

static ExPoint clamp(const ExEditor *editor, ExPoint tile)
{
    return ex_map_clamp_to_area(editor->terrain->map, tile);
}

/* A gesture that has one is dragging the chosen point. */
typedef struct {
    ExPoint origin;
    bool closes_loop; /* if it is only a click */
} Grip;

static void grip_free(gpointer grip)
{
    g_free(grip);
}

static bool has_grip(const ExGesture *gesture)
{
    return gesture && gesture->free_state == grip_free;
}

static void take_hold(ExGesture *gesture, Grip grip)
{
    gesture->state = g_memdup2(&grip, sizeof grip);
    gesture->free_state = grip_free;
}

static void select_walker(ExEditor *editor, const ExPointer *pointer, int32_t id)
{
    if (pointer->modifiers & GDK_SHIFT_MASK) {
        ex_selection_toggle(editor, id);
        return;
    }
    ex_routines_attend(editor, ex_mission_find_placement(ex_editor_get_mission(editor), id));
    ex_selection_take_one(editor, id);
}

void ex_routine_draw_press(ExEditor *editor, ExGesture *gesture)
{
    const Touch touch = touch_for_drawing(editor, &gesture->start);
    const ExPoint tile = clamp(editor, gesture->start.tile);

    if (touch.kind == CHARACTER) {
        select_walker(editor, &gesture->start, touch.placement);
    } else if (touch.kind == POINT) {
        take_hold(gesture, (Grip){get_tile(touch.routine, touch.index),
                                  ex_routines_is_drawing(editor) && touch.index == 0 &&
                                      touch.routine->repeats == 1 && touch.routine->points->len > 1});
        ex_routines_choose(editor, touch.routine->id, (int)touch.index);
    } else {
        if (!ex_routines_get_current(editor))
            ex_routines_add(editor);
        if (!ex_routines_add_point(editor, touch.index, &tile))
            return;
        take_hold(gesture, (Grip){tile});
        if (touch.index + 1 == ex_routines_get_current(editor)->points->len)
            ex_routines_note_drawing(editor);
    }
}

void ex_routine_draw_drag(ExEditor *editor, ExGesture *gesture)
{
    Grip *grip = gesture->state;

    if (!grip || ex_point_equal(gesture->now.tile, gesture->previous.tile))
        return;

    const ExPoint tile =
        clamp(editor, (ExPoint){grip->origin.x + gesture->now.tile.x - gesture->start.tile.x,
                                grip->origin.y + gesture->now.tile.y - gesture->start.tile.y});
    grip->closes_loop = false;
    ex_routines_put_point(editor, &tile);
}

void ex_routine_draw_release(ExEditor *editor, ExGesture *gesture)
{
    if (gesture->state && ((const Grip *)gesture->state)->closes_loop)
        ex_routines_set_repeats(editor, EX_FOR_EVER);
}

static void ring_point(ExFrame *frame, const Touch *touch, uint32_t color)
{
    const double radius = RING_RADIUS / frame->camera.zoom;

    ex_frame_add_ellipse(frame, EX_LAYER_TOP, ex_tile_get_centre(get_tile(touch->routine, touch->index)),
                         (ExVector){radius, radius}, THIN_LINE, color);
}

/* Where the leg to a new last point would start. */
static bool locate_end(ExEditor *editor, ExPoint *tile)
{
    const ExRoutine *routine = ex_routines_get_current(editor);
    const ExPlacement *only = ex_selection_get_only(editor);

    if (routine && routine->points->len > 0)
        return ex_routine_locate_point(routine, routine->points->len - 1, only, tile);
    if (only)
        *tile = (ExPoint){only->x + only->width / 2, only->y + only->height / 2};
    return only != NULL;
}

void ex_routine_draw_preview(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                             const ExGesture *gesture, ExFrame *frame)
{
    const Touch touch = touch_for_drawing(editor, pointer);
    const ExPoint tile = clamp(editor, pointer->tile);
    ExPoint end = {0};

    if (gesture)
        return;
    if (touch.kind == CHARACTER)
        ex_moving_preview_hover(editor, tool, pointer, gesture, frame);
    else if (touch.kind == POINT)
        ring_point(frame, &touch, EX_OPAQUE_WHITE);
    else if (touch.kind == LEG)
        ex_mark_handle(frame, ex_tile_get_centre(tile), EX_OPAQUE_WHITE);
    else
        ex_preview_tiles(frame, ex_rect_of_point(tile));
    if (touch.kind == GROUND && locate_end(editor, &end))
        ex_frame_add_line(frame, EX_LAYER_GROUND, ex_tile_get_centre(end), ex_tile_get_centre(tile),
                          THIN_LINE, NEXT_LEG_COLOR);
}

char *ex_routine_draw_report(ExEditor *editor)
{
    const ExRoutine *routine = ex_routines_get_current(editor);

    if (!routine)
        return g_strdup(editor->selection->len > 0
                            ? _("Now click where the patrol goes.")
                            : _("Click a character, or the ground to start a routine."));
    if (ex_routines_is_drawing(editor) && routine->repeats == 1 && routine->points->len > 1)
        return g_strdup(_("Click the first point to loop, or right-click to finish."));
    return g_strdup(_("Click to add a point, or right-click to finish."));
}

void ex_routine_assign_press(ExEditor *editor, ExGesture *gesture)
{
    const ExRoutine *routine = ex_routines_get_current(editor);
    const ExPlacement *placement =
        ex_mission_find_placement(ex_editor_get_mission(editor), ex_selection_pick(editor, &gesture->start));
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int32_t));

    if (!routine)
        ex_editor_tell(editor, _("Choose a routine in the list first"));
    if (!routine || !placement)
        return;
    g_array_append_val(ids, placement->id);
    ex_routines_assign(editor, ids, g_strcmp0(placement->routine, routine->id) != 0);
}

static Touch touch_any_point(ExEditor *editor, const ExPointer *pointer)
{
    Touch touch = {GROUND};

    if (!touch_own_point(editor, pointer, &touch))
        touch_other_point(editor, pointer, &touch);
    return touch;
}

void ex_routine_link_press(ExEditor *editor, ExGesture *gesture)
{
    const Touch touch = touch_any_point(editor, &gesture->start);

    if (touch.kind == POINT &&
        (touch.routine == ex_routines_get_current(editor) || !ex_routines_get_chosen_point(editor)))
        ex_routines_choose(editor, touch.routine->id, (int)touch.index);
}

/* So a drag does for both clicks. */
void ex_routine_link_release(ExEditor *editor, ExGesture *gesture)
{
    const Touch touch = touch_any_point(editor, &gesture->now);
    const ExCharacter *character = ex_editor_pick_character(editor, gesture->now.at);

    if (touch.kind == POINT && touch.routine != ex_routines_get_current(editor))
        ex_routines_link_point(editor, touch.routine, touch.index);
    else if (touch.kind != POINT && character)
        ex_routines_set_target(editor, character->id);
}

void ex_routine_link_preview(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                             const ExGesture *gesture, ExFrame *frame)
{
    const Touch touch = touch_any_point(editor, pointer);
    const int index = ex_routines_get_chosen_index(editor);
    ExPoint from = {0};

    if (touch.kind == POINT)
        ring_point(frame, &touch, EX_LINK_COLOR);
    else
        ex_moving_preview_hover(editor, tool, pointer, gesture, frame);
    if (index != EX_NO_POINT &&
        ex_routine_locate_point(ex_routines_get_current(editor), (guint)index, NULL, &from))
        ex_frame_add_line(frame, EX_LAYER_TOP, ex_tile_get_centre(from), pointer->at, THIN_LINE,
                          EX_LINK_COLOR);
}

/* A character comes before the point of another routine, as it does in drawing. */
static bool touch_for_selecting(ExEditor *editor, const ExPointer *pointer, Touch *touch)
{
    return touch_own_point(editor, pointer, touch) ||
           (!touch_character(editor, pointer, touch) && touch_other_point(editor, pointer, touch));
}

void ex_routine_select_press(ExEditor *editor, ExGesture *gesture)
{
    Touch touch = {GROUND};

    if (!touch_for_selecting(editor, &gesture->start, &touch)) {
        ex_moving_press(editor, gesture);
        return;
    }
    take_hold(gesture, (Grip){get_tile(touch.routine, touch.index)});
    ex_routines_choose(editor, touch.routine->id, (int)touch.index);
}

void ex_routine_select_drag(ExEditor *editor, ExGesture *gesture)
{
    if (has_grip(gesture))
        ex_routine_draw_drag(editor, gesture);
    else
        ex_moving_drag(editor, gesture);
}

void ex_routine_select_release(ExEditor *editor, ExGesture *gesture)
{
    if (!has_grip(gesture))
        ex_moving_release(editor, gesture);
}

void ex_routine_select_preview(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                               const ExGesture *gesture, ExFrame *frame)
{
    Touch touch = {GROUND};

    if (!gesture && touch_for_selecting(editor, pointer, &touch))
        ring_point(frame, &touch, EX_OPAQUE_WHITE);
    else if (!has_grip(gesture))
        ex_moving_preview(editor, tool, pointer, gesture, frame);
}

void ex_routine_erase_press(ExEditor *editor, ExGesture *gesture)
{
    const Touch touch = touch_any_point(editor, &gesture->start);

    if (touch.kind != POINT)
        return;
    ex_routines_choose(editor, touch.routine->id, (int)touch.index);
    ex_routines_delete_point(editor);
}

void ex_routine_erase_preview(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                              const ExGesture *gesture, ExFrame *frame)
{
    const Touch touch = touch_any_point(editor, pointer);

    if (touch.kind == POINT)
        ring_point(frame, &touch, EX_REFUSED_COLOR | UINT8_MAX);
}
