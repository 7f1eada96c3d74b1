#include "sim/behaviour.h"

#include "sim/acting.h"
#include "sim/battle.h"
#include "sim/errands.h"
#include "sim/flying.h"
#include "sim/following.h"
#include "sim/routines.h"

void ex_behaviour_alert(ExWorld *world, const ExCharacter *character, uint32_t tick)
{
    ExPlace *place = world->place;
    ExConduct *conduct = ex_world_get_conduct(world, character);
    const uint32_t due = MAX(tick, MAX(world->tick, place->first_unwoken));

    if (conduct->wake != 0 && conduct->wake <= 1 + due)
        return;
    conduct->wake = 1 + due;
    ex_wheel_set(&place->alarms, ex_place_get_slot(place, character), due);
}

guint ex_behaviour_count_under_way(const ExWorld *world)
{
    guint count = 0;

    for (guint slot = 0; slot < world->place->characters->len; slot++) {
        const ExCharacter *character = ex_place_get_character(world->place, slot);
        const ExErrand errand = ex_world_get_conduct(world, character)->errand;

        count += ex_behaviour_is_under_way(world, character) || ex_errand_is_march(errand);
    }
    return count;
}

bool ex_behaviour_is_at_rest(const ExWorld *world)
{
    const ExPlace *place = world->place;

    if (place->n_walking > 0 && !place->has_roamers)
        return false;

    const bool followers_roam = ex_following_has_roaming_leader(world);
    for (guint slot = 0; slot < place->characters->len; slot++) {
        const ExCharacter *character = ex_place_get_character(place, slot);
        const ExConduct *conduct = ex_world_get_conduct(world, character);
        const bool roams = ex_conduct_roams(conduct) || (followers_roam && character->duty == EX_DUTY_FOLLOW);

        if ((character->activity == EX_WALKING || conduct->wake != 0) &&
            (conduct->stance != EX_STANCE_IDLE ||
             !(roams || ex_routines_keep_in_background(world, character->id))))
            return false;
    }
    return true;
}

static void decide(ExWorld *world, ExCharacter *character, ExConduct *conduct)
{
    conduct->wake = 0;
    ex_acting_update(world, character);
    if (ex_acting_is_busy(world, character))
        return;
    if (conduct->flight != EX_FLIGHT_NONE)
        ex_flying_decide(world, character);
    if (conduct->stance != EX_STANCE_IDLE)
        ex_battle_decide(world, character);
    if (conduct->stance != EX_STANCE_IDLE || conduct->errand == EX_ERRAND_NONE)
        return;
    ex_errands_decide(world, character);
    if (conduct->stance != EX_STANCE_IDLE)
        ex_battle_decide(world, character);
}

void ex_behaviour_step(ExWorld *world)
{
    ExPlace *place = world->place;
    /* Whoever decides first gets the tile or the item, so neither end of the list is always first. */
    const bool backwards = ex_random_draw(world->seed, "order", 0, world->tick) % 2;

    ex_wheel_take(&place->alarms, world->tick, place->due);
    place->first_unwoken = world->tick + 1;
    for (guint i = 0; i < place->due->len; i++) {
        const guint slot = g_array_index(place->due, guint, backwards ? place->due->len - 1 - i : i);

        if (slot >= place->characters->len)
            continue;

        ExCharacter *character = ex_place_get_character(place, slot);
        ExConduct *conduct = ex_world_get_conduct(world, character);
        if (conduct->wake == 1 + world->tick)
            decide(world, character, conduct);
        else if (conduct->wake != 0)
            ex_wheel_set(&place->alarms, slot, conduct->wake - 1);
    }
}
