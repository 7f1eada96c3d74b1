#include "sim/opening.h"

ExPoint ex_world_find_opening_tile(const ExWorld *world, const ExOpeningView *view)
{
    const ExPlace *place = world->place;

    if (view->x != EX_UNSET && view->y != EX_UNSET)
        return ex_map_clamp_to_area(place->terrain->map, (ExPoint){view->x, view->y});
    for (guint slot = 0; slot < place->characters->len; slot++) {
        if (ex_world_is_commandable(world, ex_place_get_character(place, slot)))
            return ex_character_get_tile(ex_place_get_character(place, slot));
    }
    return (ExPoint){place->terrain->map->width / 2, place->terrain->map->height / 2};
}
