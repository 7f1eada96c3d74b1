#include "sim/backdrop.h"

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

void ex_backdrop_hang(ExBackdrop *backdrop, ExPlace *place)
{
    move_ground(place, &backdrop->place);
    ex_groundwork_rewind(place, backdrop->place.alterations);
    ex_patches_rewind(place, backdrop->place.patches);
    ex_navigator_refresh(place->navigator);
    ex_backdrop_free(backdrop);
}
