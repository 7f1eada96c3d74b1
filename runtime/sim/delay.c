#include "sim/delay.h"

#include "sim/animations.h"
#include "sim/corpses.h"
#include "sim/hazards.h"
#include "sim/projectiles.h"
#include "sim/rule-set.h"
#include "sim/shroud.h"
#include "sim/troupe.h"
#include "sim/vitals.h"
#include "sim/weather.h"

static void delay_characters(ExPlace *place, uint32_t ticks)
{
    for (guint slot = 0; slot < place->characters->len; slot++) {
        ExCharacter *character = ex_place_get_character(place, slot);
        ExConduct *conduct = ex_place_get_conduct(place, character);

        character->step_start += ticks;
        character->step_end += ticks;
        character->wake += ticks;
        conduct->action_start += ticks;
        conduct->until += ticks;
        conduct->wake += conduct->wake == 0 ? 0 : ticks;
    }
    for (guint i = 0; i < place->goal_list->len; i++) {
        ExGoal *goal = &g_array_index(place->goal_list, ExGoal, i);

        /* One that is free stays blank, as restoring a world leaves it. */
        goal->wary_until += goal->members == 0 ? 0 : ticks;
    }
    for (guint i = 0; i < place->corpses->len; i++)
        g_array_index(place->corpses, ExCorpse, i).tick += ticks;
    for (guint i = 0; i < place->projectiles->len; i++)
        g_array_index(place->projectiles, ExProjectile, i).start += ticks;
}

static void delay_effects(ExPlace *place, uint32_t ticks)
{
    place->soundscape.cued += ticks;
    for (guint i = 0; i < place->weather_changes->len; i++) {
        ExWeatherChange *change = g_ptr_array_index(place->weather_changes, i);

        change->start += ticks;
        change->end += ticks;
    }
    for (guint region = 0; region < place->shroud->len; region++) {
        ex_shroud_get_state(place, (int)region)->seen += ticks;
        ex_shroud_get_state(place, (int)region)->settles += ticks;
    }
    for (guint i = 0; i < place->hazards->len; i++) {
        ExDanger *danger = g_ptr_array_index(place->hazards, i);

        danger->switched += danger->switched == 0 ? 0 : ticks;
        for (guint fall = 0; fall < danger->falls->len; fall++)
            g_array_index(danger->falls, ExFall, fall).lands += ticks;
    }
    for (guint i = 0; i < place->animations->len; i++)
        ((ExShowing *)g_ptr_array_index(place->animations, i))->start += ticks;
}

static void delay_troupe(ExTroupe *troupe, uint32_t ticks)
{
    troupe->arrival += ticks;
    troupe->end += ticks;
    troupe->action_start += ticks;
    for (guint i = 0; i < troupe->departures->len; i++) {
        int64_t *departure = &g_array_index(troupe->departures, int64_t, i);

        *departure += *departure == 0 ? 0 : ticks;
    }
}

void ex_delay_place(ExWorld *world, uint32_t ticks)
{
    ExPlace *place = world->place;

    place->lag += ticks;
    delay_characters(place, ticks);
    delay_effects(place, ticks);
    for (guint i = 0; i < world->troupes->len; i++)
        delay_troupe(g_ptr_array_index(world->troupes, i), ticks);
    ex_place_reschedule(place);
    ex_vitals_review_all(world);
    EX_RULE_SETS_CALL(world, delay, world, ticks);
}

void ex_delay_held_place(ExWorld *world)
{
    const uint32_t cued = world->place->soundscape.cued;

    ex_delay_place(world, 1);
    world->place->soundscape.cued = cued;
}
