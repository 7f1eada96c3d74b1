#include "sim/cues.h"

#include "sim/acting.h"
#include "sim/errands.h"

static uint16_t find_action(const ExWorld *world, const ExTroupe *troupe)
{
    const char *id = ex_troupe_get_point(troupe)->action;

    return id ? ex_acting_find(world, id, NULL) : EX_NO_ACTION;
}

bool ex_cues_is_free(const ExWorld *world, const ExCharacter *member)
{
    const ExConduct *conduct = ex_world_get_conduct(world, member);

    return conduct->stance == EX_STANCE_IDLE &&
           (conduct->errand == EX_ERRAND_NONE || conduct->errand == EX_ERRAND_WANDER);
}

static bool has_acted(const ExWorld *world, const ExCharacter *member)
{
    const ExConduct *conduct = ex_world_get_conduct(world, member);
    const ExSkill *skill = ex_acting_look_up(world, member, conduct->action);

    if (!ex_cues_is_free(world, member) || conduct->requested != EX_NO_ACTION)
        return false;
    return !skill || (skill->action->loops && world->tick >= conduct->action_start + skill->ticks);
}

static void cue(ExWorld *world, ExCharacter *member, uint16_t action, int64_t target)
{
    const ExCharacter *victim = ex_place_find_character(world->place, target, NULL);

    if (target == EX_NOBODY)
        ex_acting_request(world, member, action);
    else if (ex_acting_look_up(world, member, action)->action->effect != EX_EFFECT_STRIKE)
        ex_errands_do(world, member, action, target);
    else if (victim && victim != member && ex_world_get_profile(world, member)->weapon)
        ex_errands_attack(world, member, victim);
}

void ex_cues_start(ExWorld *world, ExTroupe *troupe)
{
    const uint16_t action = find_action(world, troupe);
    g_autoptr(GPtrArray) members = action != EX_NO_ACTION ? ex_troupe_muster(world, troupe) : NULL;

    troupe->action_start = world->tick;
    troupe->awaited = members ? troupe->first : troupe->members->len;
    for (guint i = 0; members && i < members->len; i++) {
        ExCharacter *member = g_ptr_array_index(members, i);

        if (ex_world_get_conduct(world, member)->stance == EX_STANCE_IDLE)
            cue(world, member, action, ex_troupe_get_point(troupe)->target);
    }
}

/* Picking something up, say, is done only once. */
static bool bears_repeating(const ExAction *action)
{
    return !(action->motile && action->loops) &&
           (action->effect == EX_EFFECT_NONE || action->effect == EX_EFFECT_IDLE ||
            action->effect == EX_EFFECT_HIDE || action->effect == EX_EFFECT_STRIKE ||
            action->effect == EX_EFFECT_BUILD);
}

static bool should_repeat(const ExWorld *world, ExTroupe *troupe)
{
    const ExCharacter *leader = ex_troupe_get_leader(world, troupe);

    if (!leader || world->tick >= troupe->end || ex_troupe_get_point(troupe)->target != EX_NOBODY ||
        ex_world_get_conduct(world, leader)->action != EX_NO_ACTION || !ex_cues_is_free(world, leader))
        return false;

    const ExSkill *skill = ex_acting_look_up(world, leader, find_action(world, troupe));
    return skill && bears_repeating(skill->action) && world->tick >= troupe->action_start + skill->ticks &&
           world->tick + skill->ticks <= troupe->end;
}

bool ex_cues_continue(ExWorld *world, ExTroupe *troupe)
{
    if (!ex_troupe_await(world, troupe, has_acted))
        return false;
    if (!should_repeat(world, troupe))
        return true;
    ex_cues_start(world, troupe);
    return false;
}

void ex_cues_stop(ExWorld *world, const ExTroupe *troupe)
{
    const uint16_t action =
        ex_troupe_get_point(troupe)->duration_ms > 0 ? find_action(world, troupe) : EX_NO_ACTION;
    g_autoptr(GPtrArray) members = action != EX_NO_ACTION ? ex_troupe_muster(world, troupe) : NULL;

    for (guint i = 0; members && i < members->len; i++) {
        if (ex_world_get_conduct(world, g_ptr_array_index(members, i))->action == action)
            ex_acting_interrupt(world, g_ptr_array_index(members, i));
    }
}
