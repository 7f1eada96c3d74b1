#include "sim/looting.h"

#include "sim/decisions.h"
#include "sim/deeds.h"
#include "sim/errands.h"
#include "sim/inventory.h"
#include "sim/sight.h"

enum {
    TICKS_A_LOOK = 15,
    FARTHEST_DETOUR = 4,
};

static const ExField spoil_fields[] = {
    EX_INT(ExSpoil, holder, N_("Holder"), .required = true),
    EX_REF(ExSpoil, item, N_("Item"), .to = &ex_item_record, .required = true),
    EX_INT(ExSpoil, count, N_("Count"), .min = 1, .max = EX_MOST_ITEMS, .fallback = 1),
};

const ExRecord ex_spoil_record = EX_RECORD(ExSpoil, "spoil", spoil_fields, N_("Items that an enemy holds"));

bool ex_looting_is_looter(const ExWorld *world, const ExCharacter *character)
{
    if (ex_conduct_has(ex_world_get_conduct(world, character), EX_CONDITION_COMMANDABLE))
        return false;
    for (guint i = 0; i < world->resolved_teams->len; i++) {
        const ExTeam *team = g_ptr_array_index(world->resolved_teams, i);

        if (team->commandable && ex_world_are_allied(world, (uint16_t)(1 + i), team->affiliation, character))
            return false;
    }
    return true;
}

void ex_looting_keep(ExWorld *world, const ExCharacter *character, const ExItem *item, int count)
{
    g_ptr_array_add(world->place->spoils,
                    ex_record_copy(&ex_spoil_record,
                                   &(ExSpoil){.holder = character->id, .item = item->id, .count = count}));
}

void ex_looting_drop_spoils(ExWorld *world, const ExCharacter *character)
{
    GPtrArray *spoils = world->place->spoils;

    for (guint i = spoils->len; i-- > 0;) {
        const ExSpoil *spoil = g_ptr_array_index(spoils, i);

        if (spoil->holder == character->id) {
            ex_inventory_drop(world, character, spoil->item, spoil->count);
            ex_record_free(&ex_spoil_record, g_ptr_array_steal_index(spoils, i));
        }
    }
}

static const ExSkill *get_skill(const ExWorld *world, const ExCharacter *character)
{
    return ex_profile_get_listed(ex_world_get_profile(world, character), EX_EFFECT_TAKE);
}

/* Anyone takes what lies beside it. Only someone idle, free to pursue, and not lately baulked, goes out of
 * its way. */
static bool covets(const ExWorld *world, const ExCharacter *character, const ExPile *pile)
{
    const ExConduct *conduct = ex_world_get_conduct(world, character);
    const ExSkill *skill = get_skill(world, character);
    const ExPoint at = ex_character_get_tile(character);
    const ExPoint there = {pile->x, pile->y};

    if (!skill || conduct->stance != EX_STANCE_IDLE || conduct->action != EX_NO_ACTION ||
        conduct->errand == EX_ERRAND_DEED || !ex_looting_is_looter(world, character) ||
        !ex_deeds_suit_pile(character, skill, pile))
        return false;
    if (ex_point_is_beside(at, there))
        return true;

    const ExCharacterType *type = ex_world_get_type(world, character);
    const ExIslands *islands = ex_navigator_get_islands(world->place->navigator, ex_mobility_of(type));
    return character->independence >= EX_INDEPENDENCE_HARASS && character->activity == EX_STANDING &&
           type->speed > 0 && character->duty == EX_DUTY_NONE && conduct->tries == 0 &&
           conduct->errand == EX_ERRAND_NONE && ex_point_count_steps(at, there) <= type->sight / 2 &&
           ex_islands_get(islands, at) == ex_islands_get(islands, there) &&
           ex_sight_is_clear(world->place->terrain, at, there);
}

static ExCharacter *find_looter(const ExWorld *world, const ExPile *pile)
{
    const ExPoint there = {pile->x, pile->y};
    const ExRect near = ex_rect_intersect(ex_rect_grow(ex_rect_of_point(there), FARTHEST_DETOUR),
                                          ex_map_get_area(world->place->terrain->map));
    ExCharacter *nearest = NULL;

    EX_FOREACH_TILE (at, near) {
        ExCharacter *character = ex_place_get_occupant(world->place, at);
        const ExConduct *conduct = character ? ex_world_get_conduct(world, character) : NULL;

        if (conduct && conduct->subject == pile->id &&
            (conduct->errand == EX_ERRAND_DEED || conduct->action != EX_NO_ACTION) &&
            ex_looting_is_looter(world, character))
            return NULL;
        if (character && covets(world, character, pile) &&
            (!nearest || ex_point_distance_squared(at, there) <
                             ex_point_distance_squared(ex_character_get_tile(nearest), there)))
            nearest = character;
    }
    return nearest;
}

bool ex_looting_is_at_rest(const ExWorld *world)
{
    for (guint i = 0; i < world->place->piles->len; i++) {
        if (find_looter(world, g_ptr_array_index(world->place->piles, i)))
            return false;
    }
    return true;
}

void ex_looting_step(ExWorld *world)
{
    const GPtrArray *piles = world->place->piles;

    if (world->plot.freezes_battle)
        return;
    for (guint i = piles->len; i-- > 0;) {
        ExPile *pile = g_ptr_array_index(piles, i);
        ExCharacter *looter =
            (guint)pile->id % TICKS_A_LOOK == world->tick % TICKS_A_LOOK ? find_looter(world, pile) : NULL;

        if (!looter)
            continue;
        ex_decision_note(world, looter, EX_DECIDED_TO_LOOT, (ExEvent){.at = {pile->x, pile->y}});
        /* Someone with other business snatches it in passing. */
        if (looter->activity == EX_WALKING || ex_world_get_conduct(world, looter)->errand != EX_ERRAND_NONE)
            ex_inventory_pick_up(world, looter, pile, false);
        else
            ex_errands_do(world, looter, get_skill(world, looter)->number, pile->id);
    }
}
