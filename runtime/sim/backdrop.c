#include "sim/backdrop.h"

#include "content/terrain-exchange.h"
#include "nav/spare-flows.h"
#include "sim/groundwork.h"
#include "sim/patches.h"

/* A place of its own holds it, with nothing but the ground. */
struct ExBackdrop {
    ExPlace place;
};

static void move_ground(ExPlace *to, ExPlace *from)
{
    to->terrain = g_steal_pointer(&from->terrain);
    to->charted = g_steal_pointer(&from->charted);
    to->own_map = g_steal_pointer(&from->own_map);
    to->navigator = g_steal_pointer(&from->navigator);
}

static void exchange(GPtrArray **a, GPtrArray **b)
{
    GPtrArray *former = *a;

    *a = *b;
    *b = former;
}

ExBackdrop *ex_backdrop_strike(ExPlace *place)
{
    ExBackdrop *backdrop = g_new0(ExBackdrop, 1);

    ex_record_init(&ex_place_record, &backdrop->place);
    /* Until walkers are told of a change, some of their fields are out of date. */
    for (guint i = 0; i < place->goals->flows->len && !ex_groundwork_has_changes(place); i++) {
        if (g_ptr_array_index(place->goals->flows, i))
            ex_navigator_keep_flow(place->navigator, g_steal_pointer(&place->goals->flows->pdata[i]));
    }
    g_clear_pointer(&place->goals, ex_goals_free);
    move_ground(&backdrop->place, place);
    exchange(&backdrop->place.patches, &place->patches);
    exchange(&backdrop->place.alterations, &place->alterations);
    return backdrop;
}

void ex_backdrop_free(ExBackdrop *backdrop)
{
    ex_record_clear(&ex_place_record, &backdrop->place);
    g_free(backdrop);
}

/* Lays the ground of @place on @campaign, with the changes and the patches that @held has. */
static bool lay_again(ExPlace *fresh, const ExPlace *held, const ExPlace *place, const ExCampaign *campaign)
{
    const ExMap *map = ex_campaign_find(campaign, &ex_map_record, place->map, NULL);
    const ExTerrain *former = held->terrain;

    *fresh = (ExPlace){.id = place->id, .patches = held->patches, .alterations = held->alterations};
    if (!map || map->width != former->map->width || map->height != former->map->height ||
        !ex_record_equal(&ex_rules_record, &campaign->manifest->rules, &former->campaign->manifest->rules))
        return false;
    fresh->terrain = ex_terrain_new(campaign, map);
    ex_patches_restore(fresh);
    return !fresh->charted == !held->charted && ex_groundwork_restore(fresh, NULL);
}

/* Returns false if the charts are of no use on @campaign. */
static bool renew(ExPlace *held, const ExPlace *place, const ExCampaign *campaign, ExRect *changed)
{
    ExPlace fresh;
    const bool fits = lay_again(&fresh, held, place, campaign);

    *changed = ex_map_get_extent(held->terrain->map);
    if (fits) {
        ExMap *former = held->own_map;

        *changed = ex_terrain_exchange(held->terrain, fresh.terrain);
        if (held->charted)
            *changed = ex_rect_union(*changed, ex_terrain_exchange(held->charted, fresh.charted));
        held->own_map = fresh.own_map;
        fresh.own_map = former;
    }
    g_clear_pointer(&fresh.terrain, ex_terrain_free);
    g_clear_pointer(&fresh.charted, ex_terrain_free);
    g_clear_pointer(&fresh.own_map, ex_map_free);
    return fits;
}

ExRect ex_backdrop_hang(ExBackdrop *backdrop, ExPlace *place, const ExCampaign *campaign)
{
    ExPlace *held = &backdrop->place;
    ExRect changed = {0};

    if (held->terrain->campaign == campaign || renew(held, place, campaign, &changed)) {
        move_ground(place, held);
        ex_groundwork_rewind(place, held->alterations);
        ex_patches_rewind(place, held->patches);
        ex_navigator_refresh(place->navigator);
    }
    ex_backdrop_free(backdrop);
    return changed;
}
