#include "story/gestures.h"

#include "sim/acting.h"
#include "sim/movement.h"
#include "sim/orders.h"
#include "story/actors.h"

enum {
    /* For the actions that come before or after a clip's own, which may require each other for ever. */
    PATIENCE = 20 * EX_TICKS_A_SECOND
};

static uint16_t find_action(const ExShow *show, const ExSceneClip *clip)
{
    return clip->action ? ex_acting_find(show->world, clip->action, NULL) : EX_NO_ACTION;
}

/* Returns whether any of them can do it. */
static bool start_pass(ExWorld *world, const GPtrArray *actors, uint16_t action, ExTake *take)
{
    const guint n_events = world->events->len;
    guint n_failed = 0;

    take->start = world->tick;
    take->number++;
    for (guint i = 0; i < actors->len; i++)
        ex_acting_request(world, g_ptr_array_index(actors, i), action);
    for (guint i = n_events; i < world->events->len; i++)
        n_failed += g_array_index(world->events, ExEvent, i).type == &ex_failed_event;
    return n_failed < actors->len;
}

/* An action that loops goes through all its passes as one. */
static bool is_acting(const ExWorld *world, const ExCharacter *actor, const ExSceneClip *clip,
                      const ExTake *take, uint16_t action)
{
    const ExConduct *conduct = ex_world_get_conduct(world, actor);
    const ExSkill *own = ex_acting_look_up(world, actor, action);
    const ExSkill *current = ex_acting_look_up(world, actor, conduct->action);
    const uint64_t ticks = (uint64_t)own->ticks * (own->action->loops ? (uint32_t)clip->repeats : 1);

    if (world->tick >= take->start + ticks + PATIENCE || conduct->stance != EX_STANCE_IDLE)
        return false;
    if (conduct->requested != EX_NO_ACTION || (current && !current->action->loops))
        return true;
    return current == own && world->tick < MAX(take->start, conduct->action_start) + ticks;
}

bool ex_gestures_continue(const ExShow *show, const ExSceneClip *clip, ExTake *take, ExTrouble *trouble)
{
    ExWorld *world = show->world;
    const uint16_t action = find_action(show, clip);
    const ExCharacter *awaited = ex_place_find_character(world->place, take->awaited, NULL);
    const bool is_timed = clip->duration_ms != EX_UNSET;
    const bool is_up = is_timed && world->tick >= take->end;

    if (action == EX_NO_ACTION)
        return !is_timed || is_up;
    if (!is_up && awaited && is_acting(world, awaited, clip, take, action))
        return false;

    g_autoptr(GPtrArray) actors = ex_actors_list(show, clip);
    const bool loops = ((const ExAction *)g_ptr_array_index(world->resolved_actions, action - 1))->loops;
    for (guint i = actors->len; i-- > 0;) {
        ExCharacter *actor = g_ptr_array_index(actors, i);

        if (is_up && ex_world_get_conduct(world, actor)->action == action) {
            ex_acting_interrupt(world, actor);
        } else if (!is_up && is_acting(world, actor, clip, take, action)) {
            take->awaited = actor->id;
            return false;
        }
    }
    if (is_up || loops || actors->len == 0 || take->number >= (uint32_t)clip->repeats)
        return !is_timed || is_up;
    if (start_pass(world, actors, action, take))
        return false;
    *trouble = EX_TROUBLE_UNABLE;
    return true;
}

bool ex_gestures_start(const ExShow *show, const ExSceneClip *clip, ExTake *take, ExTrouble *trouble)
{
    ExWorld *world = show->world;
    g_autoptr(GPtrArray) actors = ex_actors_list(show, clip);
    const uint16_t number = find_action(show, clip);
    const ExAction *action =
        number != EX_NO_ACTION ? g_ptr_array_index(world->resolved_actions, number - 1) : NULL;
    const bool stands = !action || !action->motile;
    const bool wanders = action && action->effect == EX_EFFECT_WANDER;

    if (wanders)
        ex_orders_release(world, actors);
    else if (stands)
        ex_actors_free(show, actors);
    for (guint i = 0; i < actors->len; i++) {
        if (stands)
            ex_movement_pause(world, actors->pdata[i]);
        ex_actors_turn(clip, actors->pdata[i]);
    }
    take->end = take->start + ex_scene_clip_count_ticks(clip, 0);
    if (actors->len == 0)
        *trouble = EX_TROUBLE_ABSENT;
    else if (action && !start_pass(world, actors, number, take))
        *trouble = EX_TROUBLE_UNABLE;
    return *trouble != EX_TROUBLE_NONE || ex_gestures_continue(show, clip, take, trouble);
}
