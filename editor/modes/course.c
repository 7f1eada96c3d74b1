#include "modes/course.h"

#include "document/routines.h"
#include "modes/probe.h"
#include "modes/routines.h"
#include "modes/selection.h"

#include <math.h>

enum {
    FLYING_SPEEDUP = 2
};

static ExPoint get_middle(ExRect area)
{
    return (ExPoint){area.x + area.width / 2, area.y + area.height / 2};
}

bool ex_routine_locate_point(const ExRoutine *routine, guint index, const ExPlacement *walker, ExPoint *tile)
{
    guint found = index + 1;

    while (found > 0 && !ex_routine_point_has_tile(ex_routine_get_point(routine, found - 1)))
        found--;
    if (found == 0 && walker) {
        *tile = get_middle(walker->area);
        return true;
    }
    for (guint i = MAX(found, 1) - 1; i < routine->points->len; i++) {
        const ExRoutinePoint *point = ex_routine_get_point(routine, i);

        *tile = (ExPoint){point->x, point->y};
        if (ex_routine_point_has_tile(point))
            return true;
    }
    return false;
}

/* A rider goes as its mount does. Without a walker, it is whoever is chosen in the Characters palette. */
static const ExCharacterType *find_type(ExEditor *editor, const ExPlacement *walker)
{
    const ExPlacement *mount =
        walker && walker->carried_by != EX_UNSET
            ? ex_mission_find_placement(ex_editor_get_mission(editor), walker->carried_by)
            : NULL;
    const ExPlacement *mover = mount ? mount : walker;

    return ex_campaign_find(editor->campaign, &ex_character_type_record,
                            mover ? mover->type : ex_editor_get_state(editor, &ex_characters_mode)->choice,
                            NULL);
}

static void add_leg(ExEditor *editor, ExCourse *course, ExLeg leg)
{
    const ExCharacterType *type = course->type;

    if (ex_point_equal(leg.from, leg.to))
        return;
    leg.trip = type ? ex_legs_get_trip(ex_routines_get_legs(editor), type, leg.from, leg.to) : NULL;
    leg.is_straight = !type || (leg.trip && leg.trip->objection && type->speed > 0 &&
                                type->mobility > EX_MOST_WALKING_MOBILITY);
    g_array_append_val(course->legs, leg);
}

ExCourse ex_course_make(ExEditor *editor, const ExRoutine *routine, const ExPlacement *walker)
{
    const bool is_for_camera = !walker && ex_routine_is_for_camera(ex_editor_get_mission(editor), routine);
    ExCourse course = {routine, walker, is_for_camera ? NULL : find_type(editor, walker),
                       g_array_new(FALSE, FALSE, sizeof(ExLeg))};
    ExPoint first = {0};
    ExPoint last = {0};
    guint n_tiles = 0;

    if (walker)
        last = ex_map_clamp_to_area(editor->terrain->map,
                                    get_middle(ex_selection_get_shown_area(editor, walker)));
    for (guint i = 0; i < routine->points->len; i++) {
        const ExRoutinePoint *point = ex_routine_get_point(routine, i);
        const ExPoint tile = {point->x, point->y};

        if (!ex_routine_point_has_tile(point))
            continue;
        if (n_tiles > 0 || walker)
            add_leg(editor, &course, (ExLeg){last, tile, i, .is_approach = n_tiles == 0});
        if (n_tiles++ == 0)
            first = tile;
        last = tile;
    }
    if (n_tiles > 1 && routine->repeats != 1)
        add_leg(editor, &course, (ExLeg){last, first, routine->points->len});
    return course;
}

void ex_course_clear(ExCourse *course)
{
    g_clear_pointer(&course->legs, g_array_unref);
}

const char *ex_leg_get_objection(const ExLeg *leg)
{
    return leg->trip && !leg->is_straight ? leg->trip->objection : NULL;
}

GArray *ex_leg_trace(const ExLeg *leg, double zoom)
{
    if (leg->trip && leg->trip->route && !leg->is_straight)
        return ex_route_list_corners(leg->trip->route, zoom);

    const ExVector ends[] = {ex_tile_get_centre(leg->from), ex_tile_get_centre(leg->to)};
    return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(ExVector)), ends, G_N_ELEMENTS(ends));
}

/* Points that are together with the next overlap. */
static int64_t sum_durations(const ExRoutine *routine)
{
    int64_t sum = 0;
    int32_t longest = 0;

    for (guint i = 0; i < routine->points->len; i++) {
        longest = MAX(longest, ex_routine_get_point(routine, i)->duration_ms);
        if (!ex_routine_get_point(routine, i)->together) {
            sum += longest;
            longest = 0;
        }
    }
    return sum + longest;
}

static int64_t time_leg(const ExLeg *leg, const ExCharacterType *type)
{
    const double pixels = hypot(leg->to.x - leg->from.x, leg->to.y - leg->from.y) * EX_TILE_PIXELS;

    return leg->is_straight ? (int64_t)(pixels * 1000 / type->speed / FLYING_SPEEDUP) : leg->trip->ms;
}

char *ex_course_describe(const ExCourse *course)
{
    const ExRoutine *routine = course->routine;
    int64_t ms = sum_durations(routine);

    if (routine->points->len == 0)
        return g_strdup(_("It has no points yet."));
    for (guint i = 0; course->type && i < course->legs->len; i++) {
        const ExLeg *leg = &g_array_index(course->legs, ExLeg, i);

        if (!leg->trip)
            return g_strdup(_("Finding the way…"));
        if (ex_leg_get_objection(leg))
            return g_strdup_printf(_("No way to point %d: %s"),
                                   ex_routine_get_point_id(routine, leg->index % routine->points->len),
                                   ex_leg_get_objection(leg));
        if (!leg->is_approach || routine->repeats == 1)
            ms += time_leg(leg, course->type);
    }

    g_autofree char *time = ex_describe_time(ms);
    if (!course->type)
        return g_strdup_printf(_("It takes %s, apart from speech and waiting."), time);
    if (!course->walker)
        /* Translators: a type of character and a time. */
        return g_strdup_printf(routine->repeats == 1 ? _("Nobody follows it. %s would take %s.")
                                                     : _("Nobody follows it. %s would take %s a lap."),
                               ex_type_get_label(&course->type->type), time);
    /* Translators: a type of character and a time. */
    return g_strdup_printf(routine->repeats == 1 ? _("%s takes %s, apart from speech and waiting.")
                                                 : _("%s takes %s a lap, apart from speech and waiting."),
                           ex_type_get_label(&course->type->type), time);
}
