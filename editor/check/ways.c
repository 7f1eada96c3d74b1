#include "check/ways.h"

#include "nav/navigator.h"

enum {
    AS_IT_STARTS,
    ALL_ON,
    ALL_OFF,
    N_STATES
};

typedef struct {
    GPtrArray *patches; /* shallow twins of the mission's */
    ExTerrain *terrain;
    ExNavigator *navigator;
} State;

struct ExWays {
    State states[N_STATES];
    int n_states;
};

static State make_state(const ExWorld *world, const ExMission *mission, int kind)
{
    ExMission twin = *mission;
    State state = {g_ptr_array_new_with_free_func(g_free)};

    for (guint i = 0; i < mission->patches->len; i++) {
        ExPatch *patch = g_memdup2(g_ptr_array_index(mission->patches, i), sizeof *patch);

        patch->on = kind == AS_IT_STARTS ? patch->on : kind == ALL_ON;
        g_ptr_array_add(state.patches, patch);
    }
    twin.patches = state.patches;
    state.terrain = ex_terrain_new_for_mission(world->campaign, world->place->terrain->map, &twin);
    for (int region = 0; (mission->script || mission->handlers) && region < EX_REGIONS; region++)
        state.terrain->access[region] = EX_ACCESS_OPEN;
    state.navigator = ex_navigator_new(state.terrain);
    return state;
}

ExWays *ex_ways_new(const ExWorld *world, const ExMission *mission)
{
    ExWays *ways = g_new0(ExWays, 1);

    ways->n_states = mission->patches->len > 0 ? N_STATES : 1;
    for (int kind = 0; kind < ways->n_states; kind++)
        ways->states[kind] = make_state(world, mission, kind);
    return ways;
}

void ex_ways_free(ExWays *ways)
{
    for (int i = 0; i < ways->n_states; i++) {
        ex_navigator_free(ways->states[i].navigator);
        ex_terrain_free(ways->states[i].terrain);
        g_ptr_array_unref(ways->states[i].patches);
    }
    g_free(ways);
}

static uint32_t get_island(const State *state, ExMobility mobility, ExPoint at)
{
    return ex_rect_contains(ex_map_get_area(state->terrain->map), at)
               ? ex_islands_get(ex_navigator_get_islands(state->navigator, mobility), at)
               : EX_NO_ISLAND;
}

bool ex_ways_connect(ExWays *ways, ExMobility mobility, ExPoint from, ExPoint to)
{
    for (int i = 0; i < ways->n_states; i++) {
        const uint32_t island = get_island(&ways->states[i], mobility, from);

        if (island != EX_NO_ISLAND && island == get_island(&ways->states[i], mobility, to))
            return true;
    }
    return false;
}

uint64_t ex_ways_get_island(ExWays *ways, ExMobility mobility, ExPoint at)
{
    uint64_t hash = ex_hash_mix(mobility.step, mobility.element);

    for (int i = 0; i < ways->n_states; i++)
        hash = ex_hash_mix(hash, get_island(&ways->states[i], mobility, at));
    return hash;
}

static bool is_listed(const GArray *tiles, ExPoint at)
{
    for (guint i = tiles->len; i > 0; i--) {
        if (ex_point_equal(g_array_index(tiles, ExPoint, i - 1), at))
            return true;
    }
    return false;
}

int ex_ways_measure(ExWays *ways, ExMobility mobility, ExPoint at, int enough)
{
    g_autoptr(GArray) tiles = g_array_new(FALSE, FALSE, sizeof(ExPoint));

    g_array_append_val(tiles, at);
    for (guint i = 0; i < tiles->len && (int)tiles->len < enough; i++) {
        for (int way = 0; way < EX_WAYS; way++) {
            const ExPoint next = ex_point_step(g_array_index(tiles, ExPoint, i), way);

            if (!is_listed(tiles, next) && ex_ways_connect(ways, mobility, at, next))
                g_array_append_val(tiles, next);
        }
    }
    return MIN((int)tiles->len, enough);
}
