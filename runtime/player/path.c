#include "player/path.h"

#include "sim/troupe.h"

#include <math.h>

static const ExTroupe *find_troupe(const ExWorld *world, int64_t id)
{
    const ExTroupe *troupe = ex_troupe_find(world, id);

    return troupe && troupe->resolved ? troupe : NULL;
}

static void inherit(ExPath *path, const ExWorld *world, const ExTroupe *troupe)
{
    const ExRoutine *routine = troupe->resolved;

    path->loops = routine->repeats == EX_FOR_EVER;
    for (guint i = path->loops ? 0 : troupe->index; i < routine->points->len; i++) {
        const ExRoutinePoint *point = ex_routine_get_point(routine, i);
        const ExWaypoint waypoint = {
            {point->x, point->y},
            ex_campaign_find(world->campaign, &ex_action_record, point->action, NULL),
            point->target,
            point->duration_ms,
            (int)i};

        if (!ex_routine_point_has_tile(point))
            continue;
        path->current = path->points->len;
        g_array_append_val(path->points, waypoint);
    }
}

ExPath *ex_path_new(const ExWorld *world, const ExCharacter *walker)
{
    const ExTroupe *troupe = find_troupe(world, walker->id);
    ExPath *path = g_new(ExPath, 1);

    *path = (ExPath){g_array_new(FALSE, FALSE, sizeof(ExWaypoint)), .walker = walker->id};
    if (troupe)
        inherit(path, world, troupe);
    return path;
}

void ex_path_free(ExPath *path)
{
    g_array_unref(path->points);
    g_free(path);
}

void ex_path_add(ExPath *path, ExPoint tile)
{
    const ExWaypoint point = {tile, .origin = -1};

    if (path->points->len >= EX_MAX_ROUTINE_POINTS)
        return;
    path->current += path->points->len > 0;
    g_array_insert_val(path->points, path->current, point);
    path->is_changed = true;
}

void ex_path_step(ExPath *path, int step)
{
    const int count = (int)path->points->len;

    if (count > 0)
        path->current = (guint)(((int)path->current + step + count) % count);
}

void ex_path_remove(ExPath *path)
{
    if (path->points->len == 0)
        return;
    g_array_remove_index(path->points, path->current);
    path->current -= path->current > 0;
    path->is_changed = true;
}

void ex_path_set_action(ExPath *path, const ExAction *action, int64_t target)
{
    if (path->points->len == 0)
        return;

    ExWaypoint *point = ex_path_get_point(path, path->current);
    *point = (ExWaypoint){point->tile, action, target, .origin = point->origin};
    path->is_changed = true;
}

void ex_path_toggle_loop(ExPath *path)
{
    path->loops = !path->loops;
    path->is_changed = true;
}

int ex_path_pick(const ExPath *path, ExVector at, double reach)
{
    int found = -1;

    for (guint i = 0; i < path->points->len && (found < 0 || (guint)found != path->current); i++) {
        const ExVector centre = ex_tile_get_centre(ex_path_get_point(path, i)->tile);

        if (hypot(centre.x - at.x, centre.y - at.y) <= reach)
            found = (int)i;
    }
    return found;
}

/* The index of the point after the last that its walker has passed. */
static guint find_resumption(const ExPath *path, const ExWorld *world)
{
    const ExTroupe *troupe = find_troupe(world, path->walker);
    guint resumption = 0;

    for (guint i = 0; i < path->points->len; i++) {
        const int origin = ex_path_get_point(path, i)->origin;

        if (origin >= 0 && (!troupe || (guint)origin < troupe->index))
            resumption = i + 1;
    }
    return resumption;
}

static ExValue *write_point(const ExWaypoint *point)
{
    ExValue *value = ex_value_new_object();

    ex_value_add(value, "x", ex_value_new_int(point->tile.x));
    ex_value_add(value, "y", ex_value_new_int(point->tile.y));
    if (point->action)
        ex_value_add(value, "action", ex_value_new_text(point->action->id));
    if (point->target != EX_NOBODY)
        ex_value_add(value, "target", ex_value_new_int(point->target));
    if (point->duration_ms > 0)
        ex_value_add(value, "duration_ms", ex_value_new_int(point->duration_ms));
    return value;
}

ExValue *ex_path_write(const ExPath *path, const ExWorld *world)
{
    const guint count = path->points->len;
    const guint first = find_resumption(path, world);
    g_autoptr(ExValue) points = ex_value_new_list();

    for (guint i = 0; i < count; i++) {
        const guint index = path->loops ? (first + i) % count : i;
        const ExWaypoint *point = ex_path_get_point(path, index);

        if (path->loops || index >= first || point->origin < 0)
            ex_value_append(points, write_point(point));
    }
    if (ex_value_length(points) == 0)
        return NULL;

    ExValue *routine = ex_value_new_object();
    ex_value_add(routine, "repeats", ex_value_new_int(path->loops ? EX_FOR_EVER : 1));
    ex_value_add(routine, "points", g_steal_pointer(&points));
    return routine;
}
