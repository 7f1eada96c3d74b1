#include "render/towering.h"

#include "sim/shroud.h"

static void visit_type(const ExWorld *world, guint type, ExCharacterVisit visit, gpointer data)
{
    for (guint slot = 0; slot < world->place->characters->len; slot++) {
        const ExCharacter *character = ex_place_get_character(world->place, slot);

        if (character->type == type && !ex_shroud_hides(world, ex_character_get_tile(character)) &&
            !ex_conduct_has(ex_world_get_conduct(world, character), EX_CONDITION_INVISIBLE))
            visit(character, data);
    }
}

void ex_towering_foreach(const ExWorld *world, ExCharacterVisit visit, gpointer data)
{
    for (guint type = 0; type < world->profiles->len; type++) {
        const ExSprite *stand = ((const ExProfile *)g_ptr_array_index(world->profiles, type))->stand;

        if (stand && stand->anchor.y > EX_TOWERING_TILES * EX_TILE_PIXELS * stand->scale)
            visit_type(world, type, visit, data);
    }
}
