#include "modes/routine-marks.h"

#include "document/routines.h"
#include "modes/course.h"
#include "modes/marks.h"
#include "modes/routines.h"
#include "modes/selection.h"

#define LINE_COLOR UINT32_C(0xf6d32dff)
#define CAMERA_COLOR UINT32_C(0x99c1f1ff)
#define APPROACH_COLOR UINT32_C(0xffffffd0)
#define OTHER_COLOR UINT32_C(0xdeddda90)
#define OTHER_PLATE_COLOR UINT32_C(0xdedddae8)
#define FAILURE_COLOR UINT32_C(0xf66151ff)
#define CHOSEN_COLOR UINT32_C(0x1c71d8ff)
#define NUMBER_COLOR UINT32_C(0x241f31ff)

enum {
    MOST_COURSES = 8, /* of a selection */
    /* In view pixels. */
    THIN_LINE = 2,
    SHORTEST_WITH_ARROW = 48,
    NUMBER_REACH = 14
};

static bool is_in_view(const ExFrame *frame, ExPoint tile)
{
    return ex_rect_contains(ex_rect_grow(ex_frame_get_area(frame), 1), tile);
}

/* Points in a row that share a place share a label. */
static void label_points(ExFrame *frame, const ExRoutine *routine, const ExPlacement *walker, int chosen,
                         uint32_t color)
{
    const guint count = routine->points->len;

    for (guint first = 0, end = 0; first < count; first = end) {
        ExPoint tile = {0};

        for (end = first + 1; end < count && !ex_routine_point_has_tile(ex_routine_get_point(routine, end));)
            end++;
        if (!ex_routine_locate_point(routine, first, walker, &tile) || !is_in_view(frame, tile))
            continue;

        const bool is_chosen = chosen >= (int)first && chosen < (int)end;
        const bool has_tile = ex_routine_point_has_tile(ex_routine_get_point(routine, first));
        g_autofree char *numbers = end - first == 1
                                       ? g_strdup_printf("%d", ex_routine_get_point_id(routine, first))
                                       : g_strdup_printf("%d–%d", ex_routine_get_point_id(routine, first),
                                                         ex_routine_get_point_id(routine, end - 1));
        if (has_tile)
            ex_mark_handle(frame, ex_tile_get_centre(tile), is_chosen ? CHOSEN_COLOR : color);
        ex_frame_add_label(frame, &(ExLabel){numbers, NULL, ex_tile_get_centre(tile),
                                             is_chosen ? EX_OPAQUE_WHITE : NUMBER_COLOR,
                                             is_chosen ? CHOSEN_COLOR : color, has_tile ? 0 : -NUMBER_REACH,
                                             .is_urgent = true});
    }
}

static ExVector interpolate(ExVector from, ExVector to, double share)
{
    return (ExVector){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

/* On its longest stretch, and off the middle, so that the two ways of a leg that is walked back do not meet.
 */
static void show_direction(ExFrame *frame, const ExVector *corners, guint count, uint32_t color)
{
    const double along = 0.65;
    double longest = SHORTEST_WITH_ARROW;
    guint found = 0;

    for (guint i = 1; i < count; i++) {
        const double length = ex_mark_measure(&frame->camera, corners[i - 1], corners[i]);

        found = length > longest ? i : found;
        longest = MAX(longest, length);
    }
    if (found > 0)
        ex_mark_arrow(frame, interpolate(corners[found - 1], corners[found], along - 1 / longest),
                      interpolate(corners[found - 1], corners[found], along), color);
}

static void draw_leg(ExFrame *frame, const ExLeg *leg, uint32_t color)
{
    g_autoptr(GArray) trace = ex_leg_trace(leg, frame->camera.zoom);
    const ExVector *corners = &g_array_index(trace, ExVector, 0);
    const bool is_pending = !leg->trip && !leg->is_straight;

    if (leg->trip && ex_leg_get_objection(leg)) {
        const ExVector gap[] = {leg->trip->route ? corners[trace->len - 1] : corners[0],
                                ex_tile_get_centre(leg->to)};

        ex_mark_path(frame, corners, trace->len, FAILURE_COLOR);
        ex_frame_add_line(frame, EX_LAYER_TOP, gap[0], gap[1], THIN_LINE, FAILURE_COLOR);
        ex_mark_cross(frame, interpolate(gap[0], gap[1], 0.5), FAILURE_COLOR);
    } else if (is_pending || leg->is_approach) {
        for (guint i = 1; i < trace->len; i++)
            ex_frame_add_line(frame, EX_LAYER_GROUND, corners[i - 1], corners[i], THIN_LINE,
                              is_pending ? color : APPROACH_COLOR);
    } else {
        ex_mark_path(frame, corners, trace->len, color);
        show_direction(frame, corners, trace->len, color);
    }
}

static void draw_course(ExEditor *editor, ExFrame *frame, const ExRoutine *routine, const ExPlacement *walker,
                        int chosen)
{
    g_auto(ExCourse) course = ex_course_make(editor, routine, walker);
    const uint32_t color = course.type ? LINE_COLOR : CAMERA_COLOR;

    for (guint i = 0; i < course.legs->len; i++)
        draw_leg(frame, &g_array_index(course.legs, ExLeg, i), color);
    label_points(frame, routine, walker, chosen, color);
}

/* Straight from point to point. */
static void draw_faintly(ExFrame *frame, const ExRoutine *routine)
{
    const guint count = routine->points->len;
    ExPoint from = {0};

    if (count == 0 || !ex_routine_locate_point(routine, routine->repeats == 1 ? 0 : count - 1, NULL, &from))
        return;
    for (guint i = 0; i < count; i++) {
        const ExRoutinePoint *point = ex_routine_get_point(routine, i);
        const ExPoint to = {point->x, point->y};

        if (!ex_routine_point_has_tile(point) || ex_point_equal(from, to))
            continue;
        if (!ex_rect_is_empty(ex_rect_intersect(ex_rect_between(from, to), ex_frame_get_area(frame))))
            ex_frame_add_line(frame, EX_LAYER_GROUND, ex_tile_get_centre(from), ex_tile_get_centre(to),
                              THIN_LINE, OTHER_COLOR);
        from = to;
    }
    if (!ex_camera_is_far(&frame->camera))
        label_points(frame, routine, NULL, EX_NO_POINT, OTHER_PLATE_COLOR);
}

/* The arrow stops short of the number that it points at. */
static void draw_link(ExFrame *frame, ExPoint from, ExPoint to, uint32_t color)
{
    const ExVector ends[] = {ex_tile_get_centre(from), ex_tile_get_centre(to)};
    const double length = ex_mark_measure(&frame->camera, ends[0], ends[1]);

    if (length > NUMBER_REACH)
        ex_mark_arrow(frame, ends[0], interpolate(ends[0], ends[1], 1 - NUMBER_REACH / length), color);
}

/* Those that start or end in @current. */
static void draw_waits(ExEditor *editor, ExFrame *frame, const ExRoutine *routine, const ExRoutine *current)
{
    const ExMission *mission = ex_editor_get_mission(editor);

    for (guint i = 0; i < routine->points->len; i++) {
        const ExRoutinePoint *point = ex_routine_get_point(routine, i);
        const ExRoutine *other =
            point->sync_point != EX_UNSET ? ex_mission_find_routine_of(mission, point->sync_character) : NULL;
        const int index = other && (routine == current || other == current)
                              ? ex_routine_find_point(other, point->sync_point)
                              : -1;
        ExPoint from = {0};
        ExPoint to = {0};

        if (index >= 0 &&
            ex_routine_locate_point(routine, i, ex_routines_find_walker(editor, routine), &from) &&
            ex_routine_locate_point(other, (guint)index,
                                    ex_mission_find_character(mission, point->sync_character), &to))
            draw_link(frame, from, to, EX_LINK_COLOR);
    }
}

static void draw_target(ExEditor *editor, ExFrame *frame, const ExRoutine *routine, const ExPlacement *walker)
{
    const ExRoutinePoint *point = ex_routines_get_chosen_point(editor);
    const ExCharacter *target =
        point && point->target != 0 && !ex_routine_point_takes_pile(editor->campaign, point)
            ? ex_place_find_character(ex_editor_get_world(editor)->place, point->target, NULL)
            : NULL;
    ExPoint from = {0};

    if (target &&
        ex_routine_locate_point(routine, (guint)ex_routines_get_chosen_index(editor), walker, &from))
        draw_link(frame, from, ex_character_get_tile(target), EX_OPAQUE_WHITE);
}

static void draw_all(ExEditor *editor, ExFrame *frame, const ExMission *mission)
{
    const ExRoutine *current = ex_routines_get_current(editor);
    const ExPlacement *walker = current ? ex_routines_find_walker(editor, current) : NULL;

    for (guint i = 0; i < mission->routines->len; i++) {
        const ExRoutine *routine = g_ptr_array_index(mission->routines, i);

        if (routine != current && ex_routines_shows_others(editor))
            draw_faintly(frame, routine);
        if (current)
            draw_waits(editor, frame, routine, current);
    }
    if (current) {
        draw_target(editor, frame, current, walker);
        draw_course(editor, frame, current, walker, ex_routines_get_chosen_index(editor));
    }
}

static void draw_selected(ExEditor *editor, ExFrame *frame, const ExMission *mission)
{
    g_autoptr(GPtrArray) placements = ex_selection_list(editor);
    g_autoptr(GHashTable) drawn = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < placements->len && g_hash_table_size(drawn) < MOST_COURSES; i++) {
        const ExPlacement *placement = g_ptr_array_index(placements, i);
        const ExRoutine *routine = placement->routine && g_hash_table_add(drawn, placement->routine)
                                       ? ex_routine_find(mission->routines, placement->routine, NULL)
                                       : NULL;

        if (routine)
            draw_course(editor, frame, routine, placement, EX_NO_POINT);
    }
}

void ex_routine_marks_draw(ExEditor *editor, ExFrame *frame)
{
    const ExMission *mission = ex_editor_get_mission(editor);

    if (mission && mission->routines->len > 0)
        (editor->current->mode == &ex_routines_mode ? draw_all : draw_selected)(editor, frame, mission);
}
