#include "nav/trip.h"

static int region_at(const ExTerrain *terrain, ExPoint at)
{
    return ex_terrain_get_tile(terrain, at).region;
}

const ExOverride *ex_trip_steer(ExNavigator *navigator, ExMobility mobility, ExSteering *steering, ExPoint at,
                                ExPoint to)
{
    const ExTerrain *terrain = ex_navigator_get_terrain(navigator);
    const int region = region_at(terrain, at);
    const ExOverride *override =
        ex_region_find_override(ex_map_find_region(terrain->map, region), region_at(terrain, to));

    if (!override || override->to == region || steering->count >= EX_MOST_STEERS ||
        (steering->count > 0 && steering->region == region))
        return NULL;

    const ExIslands *islands = ex_navigator_get_islands(navigator, mobility);
    if (ex_islands_get(islands, override->via) != ex_islands_get(islands, at))
        return NULL;
    *steering = (ExSteering){steering->count + 1, (uint8_t)region};
    return override;
}

static ExPoint last_tile(const GArray *route)
{
    return g_array_index(route, ExPoint, route->len - 1);
}

/* Adds the tiles of @way from @next until one is in another region, and returns how many it has used. */
static guint follow_to_border(GArray *route, const ExTerrain *terrain, const GArray *way, guint next)
{
    const int region = region_at(terrain, last_tile(route));

    while (next < way->len && region_at(terrain, last_tile(route)) == region)
        g_array_append_vals(route, &g_array_index(way, ExPoint, next++), 1);
    return next;
}

static GArray *find_steered_route(ExNavigator *navigator, ExMobility mobility, ExPoint from, ExPoint to)
{
    const ExTerrain *terrain = ex_navigator_get_terrain(navigator);
    g_autoptr(GArray) route = g_array_new(FALSE, FALSE, sizeof(ExPoint));
    g_autoptr(GArray) way = NULL;
    ExSteering steering = {0};
    guint next = 0;

    g_array_append_val(route, from);
    while (!ex_point_equal(last_tile(route), to)) {
        const ExOverride *override = ex_trip_steer(navigator, mobility, &steering, last_tile(route), to);

        if (override || !way) {
            g_clear_pointer(&way, g_array_unref);
            way =
                ex_navigator_find_route(navigator, mobility, last_tile(route), override ? override->via : to);
            next = 1;
        }
        if (!way)
            break;
        next = follow_to_border(route, terrain, way, next);
        if (override)
            g_clear_pointer(&way, g_array_unref);
    }
    return g_steal_pointer(&route);
}

/* Why someone cannot stand on a tile, or NULL. */
static const char *object_to_tile(const ExTerrain *terrain, ExMobility mobility, ExPoint at, bool is_start)
{
    if (!ex_rect_contains(ex_map_get_area(terrain->map), at))
        return is_start ? _("The start is off the map") : _("The end is off the map");
    if (ex_terrain_is_solid(terrain, at))
        return is_start ? _("Something solid is on the start") : _("Something solid is on the end");
    if (ex_can_stand(terrain, mobility, at))
        return NULL;
    if (mobility.element == EX_SAILS)
        return is_start ? _("The start is on dry land") : _("The end is on dry land");
    return is_start ? _("The start is in deep water") : _("The end is in deep water");
}

static char *name_region(const ExTerrain *terrain, int id)
{
    const ExRegion *region = ex_map_find_region(terrain->map, id);

    return region && region->name ? g_strdup_printf(_("The region “%s” is closed"), region->name)
                                  : g_strdup_printf(_("Region %d is closed"), id);
}

/* Names what stops the next step from @nearest, which is as near to @to as a trip can come. */
static char *name_barrier(const ExTerrain *terrain, ExMobility mobility, ExPoint nearest, ExPoint to)
{
    const bool across = ABS(to.x - nearest.x) > ABS(to.y - nearest.y);
    const ExPoint next = ex_point_step(
        nearest, ex_way_towards(nearest, across ? (ExPoint){to.x, nearest.y} : (ExPoint){nearest.x, to.y}));
    const int here = region_at(terrain, nearest);
    const int there = region_at(terrain, next);

    if (ex_is_fenced(terrain, here, there))
        return name_region(terrain, terrain->access[there] == EX_ACCESS_CLOSED ? there : here);
    if (ex_terrain_is_solid(terrain, next))
        return g_strdup(_("Something solid is in the way, and there is no way round"));
    if (ex_can_stand(terrain, mobility, next))
        return g_strdup(_("A cliff is in the way, and there is no way round"));
    return g_strdup(mobility.element == EX_SAILS ? _("Dry land is in the way, and there is no way round")
                                                 : _("Deep water is in the way, and there is no way round"));
}

ExTrip *ex_trip_plan(ExNavigator *navigator, const ExCharacterType *type, ExPoint from, ExPoint to)
{
    const ExTerrain *terrain = ex_navigator_get_terrain(navigator);
    const ExMobility mobility = ex_mobility_of(type);
    const char *bad_start = object_to_tile(terrain, mobility, from, true);
    const char *bad_end = object_to_tile(terrain, mobility, to, false);
    ExTrip *trip = g_new0(ExTrip, 1);

    if (type->speed == 0 || bad_start) {
        trip->objection = g_strdup(type->speed == 0 ? _("Its speed is 0") : bad_start);
        return trip;
    }

    const ExIslands *islands = ex_navigator_get_islands(navigator, mobility);
    const ExPoint nearest =
        ex_islands_find_nearest(islands, ex_islands_get(islands, from), ex_map_clamp(terrain->map, to));

    trip->route = find_steered_route(navigator, mobility, from, nearest);
    trip->ms = (int64_t)ex_route_get_time(trip->route, ex_navigator_get_passage(navigator, mobility)) *
               EX_TILE_PIXELS * 1000 / ((int64_t)type->speed * EX_STRAIGHT_COST);
    if (!ex_point_equal(nearest, to))
        trip->objection = bad_end ? g_strdup(bad_end) : name_barrier(terrain, mobility, nearest, to);
    return trip;
}

void ex_trip_free(ExTrip *trip)
{
    g_clear_pointer(&trip->route, g_array_unref);
    g_free(trip->objection);
    g_free(trip);
}
