#include "sim/movement.h"

#include "sim/acting.h"
#include "sim/behaviour.h"
#include "sim/carrying.h"
#include "sim/errands.h"
#include "sim/flying.h"
#include "sim/groundwork.h"
#include "sim/guidance.h"
#include "sim/pitching.h"
#include "sim/walking.h"

enum {
    /* A group sets off over so many ticks, and so is never in step. */
    LONGEST_HESITATION = 12,
    /* So many walkers ahead, memory is asked for: first their own, and later their surroundings'. */
    FORESIGHT = 8,
    REMEMBERED_ISLANDS = 64,
};

const ExEventType ex_halted_event = {
    "halted",
    N_("A character has reached its goal, or come as near as it can. A rider halts with its mount."),
    N_("{character} arrives, or can come no nearer"), EX_TOPIC_MOVING};

static void drop_plans(ExPlace *place, ExCharacter *character)
{
    ex_goals_quit(place->goals, &character->leg);
    ex_goals_quit(place->goals, &character->via);
    character->awaits = 0;
    character->nearest = EX_UNREACHABLE;
    character->detour = 0;
    character->bearings = 0;
    character->steer_count = 0;
    character->pitch = EX_PITCH_OUTSIDE;
    character->waits = character->baulks = 0;
    character->setbacks = 0;
}

static void quit_goal(ExPlace *place, ExCharacter *character)
{
    if (character->goal != EX_NO_GOAL && character->activity != EX_WALKING)
        ex_goals_unsettle(place->goals, character->goal);
    ex_goals_quit(place->goals, &character->goal);
    character->camp = EX_NO_CAMP;
}

static void settle(ExWorld *world, ExCharacter *character)
{
    drop_plans(world->place, character);
    ex_goals_settle(world->place->goals, character->goal);
    character->activity = ex_acting_is_busy(world, character) ? EX_ACTING : EX_STANDING;
    ex_place_renew(world->place, character);
    world->place->n_walking--;
    ex_place_rouse_round(world->place, ex_character_get_tile(character), world->tick);
}

void ex_movement_stop(ExWorld *world, ExCharacter *character)
{
    if (character->activity == EX_WALKING)
        settle(world, character);
    quit_goal(world->place, character);
    character->duty = EX_DUTY_NONE;
    ex_world_get_conduct(world, character)->flight = EX_FLIGHT_NONE;
}

void ex_movement_pause(ExWorld *world, ExCharacter *character)
{
    const ExDuty duty = character->duty;

    if (ex_world_get_conduct(world, character)->flight != EX_FLIGHT_NONE)
        return;
    ex_movement_stop(world, character);
    if (duty == EX_DUTY_HOLD || duty == EX_DUTY_FOLLOW)
        character->duty = (uint8_t)duty;
}

void ex_movement_report_halt(ExWorld *world, const ExCharacter *character)
{
    const ExCharacter *rider = ex_carrying_get_rider(world, character);
    const ExPoint at = ex_character_get_tile(character);

    ex_world_report(world, (ExEvent){&ex_halted_event, character->id, .at = at});
    if (rider)
        ex_world_report(world, (ExEvent){&ex_halted_event, rider->id, .at = at});
}

void ex_movement_note_arrival(ExWorld *world, ExCharacter *character)
{
    const ExDuty duty = character->duty;

    if (duty == EX_DUTY_FOLLOW)
        return;
    character->duty = EX_DUTY_NONE;
    if (duty == EX_DUTY_CHASE)
        ex_behaviour_alert(world, character, world->tick);
    else if (duty == EX_DUTY_MARCH)
        ex_errands_note_halt(world, character);
    else
        ex_movement_report_halt(world, character);
    /* A wanderer of a convoy starts from where that ends. */
    if (duty == EX_DUTY_NONE && ex_world_get_conduct(world, character)->errand == EX_ERRAND_WANDER)
        ex_errands_wander(world, character, ex_world_get_conduct(world, character)->roam);
}

void ex_movement_halt(ExWorld *world, ExCharacter *character)
{
    settle(world, character);
    ex_movement_note_arrival(world, character);
}

void ex_movement_give_up(ExWorld *world, ExCharacter *character, ExDecision reason)
{
    if (character->duty != EX_DUTY_CHASE && character->duty != EX_DUTY_FOLLOW)
        ex_decision_note(world, character, reason, (ExEvent){0});
    ex_movement_halt(world, character);
}

/* Those of one type on one island have the same nearest tile to a target, and so the same goal. */
typedef struct {
    uint32_t island;
    uint32_t type;
    ExPoint target;
    uint32_t goal; /* of which this is a member */
} Answer;

typedef struct {
    Answer answers[REMEMBERED_ISLANDS];
} Memory;

static void forget(ExPlace *place, Memory *memory)
{
    for (int i = 0; i < REMEMBERED_ISLANDS; i++)
        ex_goals_quit(place->goals, &memory->answers[i].goal);
}

/* Returns EX_NO_GOAL for someone who cannot move at all. From the margin, one starts at the map's edge. */
static uint32_t find_goal(ExWorld *world, const ExCharacter *character, ExPoint target, Memory *memory)
{
    ExPlace *place = world->place;
    const ExCharacterType *type = ex_world_get_type(world, character);

    if (type->speed == 0)
        return EX_NO_GOAL;

    const ExIslands *islands = ex_navigator_get_islands(place->navigator, ex_mobility_of(type));
    const uint32_t island =
        ex_islands_get(islands, ex_map_clamp_to_area(place->terrain->map, ex_character_get_tile(character)));
    Answer *answer =
        &memory
             ->answers[ex_hash_tile(island * 31 + character->type, target.x, target.y) % REMEMBERED_ISLANDS];

    if (island == EX_NO_ISLAND)
        return EX_NO_GOAL;
    if (answer->island != island || answer->type != character->type ||
        !ex_point_equal(answer->target, target)) {
        ex_goals_quit(place->goals, &answer->goal);
        *answer = (Answer){island, character->type, target,
                           ex_goals_join(place->goals, ex_mobility_of(type),
                                         ex_islands_find_nearest(islands, island, target), target)};
    }
    return answer->goal;
}

static guint hesitate(const ExWorld *world, const ExCharacter *character, guint company)
{
    return ex_hash_tile(world->seed, (int)character->id, 0) % MIN(company, LONGEST_HESITATION);
}

static void set_out(ExWorld *world, ExCharacter *character, uint32_t goal, guint company)
{
    ExPlace *place = world->place;
    const bool is_under_way = character->activity == EX_WALKING && character->awaits == 0;
    const guint hesitation = is_under_way ? 0 : hesitate(world, character, company);
    const uint32_t free = ex_acting_interrupt(world, character);

    ex_goals_get(place->goals, goal)->members++;
    drop_plans(place, character);
    quit_goal(place, character);
    place->n_walking += character->activity != EX_WALKING;
    character->goal = goal;
    character->steps = 0;
    character->camp =
        1 + (uint32_t)ex_map_index(place->terrain->map, ex_goal_get_tile(ex_goals_get(place->goals, goal)));
    character->activity = EX_WALKING;
    ex_place_renew(place, character);
    ex_place_schedule(place, character,
                      MAX(MAX(free + hesitation, character->step_end), place->first_unwalked));
}

/* Those who chase or follow are sent again and again, and their own rules say why they give up. */
static void explain_goal(const ExWorld *world, const ExCharacter *character, ExPoint target, uint32_t goal,
                         ExDuty duty)
{
    if (G_LIKELY(!world->tracer) || duty == EX_DUTY_CHASE || duty == EX_DUTY_FOLLOW)
        return;

    const ExPoint end =
        goal == EX_NO_GOAL ? target : ex_goal_get_tile(ex_goals_get(world->place->goals, goal));
    if (goal == EX_NO_GOAL || !ex_point_equal(end, target))
        ex_decision_note(world, character,
                         goal == EX_NO_GOAL ? EX_DECIDED_IT_CANNOT_MOVE : EX_DECIDED_ON_NEAREST_TILE,
                         (ExEvent){.at = end});
}

void ex_movement_send(ExWorld *world, const GPtrArray *characters, ExPoint target, ExDuty duty)
{
    Memory memory = {0};

    for (guint i = 0; i < characters->len; i++) {
        ExCharacter *character = g_ptr_array_index(characters, i);

        if (G_UNLIKELY(character->activity == EX_CARRIED))
            continue;
        if (G_UNLIKELY(ex_flying_is_chosen(world, character, target))) {
            ex_flying_send(world, character, target, EX_FLIGHT_DOWN);
            character->duty = (uint8_t)duty;
            continue;
        }

        const uint32_t goal = find_goal(world, character, target, &memory);
        explain_goal(world, character, target, goal, duty);
        ex_world_get_conduct(world, character)->flight = EX_FLIGHT_NONE;
        if (goal != EX_NO_GOAL)
            set_out(world, character, goal, characters->len);
        else
            ex_movement_stop(world, character);
        if (goal != EX_NO_GOAL || duty == EX_DUTY_FOLLOW)
            character->duty = (uint8_t)duty;
    }
    forget(world->place, &memory);
}

void ex_movement_send_one(ExWorld *world, ExCharacter *character, ExPoint target, ExDuty duty)
{
    ex_movement_send(world, &(GPtrArray){(gpointer[]){character}, 1}, target, duty);
}

static void rouse(ExWorld *world, ExCharacter *character)
{
    if (character->awaits == 0)
        return;
    ex_place_set_awaits(world->place, character, 0);
    ex_place_schedule(world->place, character, world->tick + hesitate(world, character, LONGEST_HESITATION));
}

/* A target may have come within reach or gone out of it, and any way to it may have changed. */
static void follow_the_ground(ExWorld *world, ExRect changed)
{
    ExPlace *place = world->place;
    Memory memory = {0};

    ex_goals_forget(place->goals, changed);
    for (guint slot = 0; place->n_walking > 0 && slot < place->characters->len; slot++) {
        ExCharacter *character = ex_place_get_character(place, slot);

        if (character->activity != EX_WALKING || character->duty == EX_DUTY_GONE)
            continue;

        const ExPoint target = ex_goal_get_target(ex_goals_get(place->goals, character->goal));
        const uint32_t goal = find_goal(world, character, target, &memory);
        if (goal == EX_NO_GOAL) {
            ex_movement_give_up(world, character, EX_DECIDED_THERE_IS_NO_ROUTE);
        } else if (goal != character->goal) {
            explain_goal(world, character, target, goal, character->duty);
            set_out(world, character, goal, LONGEST_HESITATION);
        } else {
            ex_guidance_doubt(world, character, changed);
            rouse(world, character);
        }
    }
    forget(place, &memory);
}

static EX_ALWAYS_INLINE void prefetch_surroundings(const ExPlace *place, const ExCharacter *character)
{
    const uint32_t guide = ex_character_get_guide(character);
    const ExFlow *flow = guide != EX_NO_GOAL ? ex_goals_get_flow(place->goals, guide) : NULL;
    const ExPoint at = ex_character_get_tile(character);

    if (!flow || !ex_rect_contains(ex_rect_grow(flow->window, -1), at))
        return;
#pragma GCC unroll 6
    for (int corner = 0; corner < 6; corner++) {
        const ExPoint beside = {at.x + corner % 2 * 2 - 1, at.y + corner / 2 - 1};

        EX_PREFETCH(ex_occupancy_at(&place->occupancy, beside));
        EX_PREFETCH(ex_passage_at(flow->underfoot, beside));
        ex_flow_prefetch(flow, beside);
    }
}

/* The walker, and then any whom it makes room for, and so on down the file. */
static inline void decide_in_turn(ExWorld *world, ExCharacter *walker)
{
    GArray *roused = world->place->roused;

    ex_walking_decide(world, walker);
    while (roused->len > 0) {
        walker = ex_place_get_character(world->place, g_array_index(roused, guint, roused->len - 1));
        g_array_set_size(roused, roused->len - 1);
        if (walker->activity == EX_WALKING && walker->wake == world->tick)
            ex_walking_decide(world, walker);
    }
}

void ex_movement_step(ExWorld *world)
{
    ExPlace *place = world->place;
    const ExRect changed = ex_groundwork_take_changes(place);

    place->effort = 0;
    if (!ex_rect_is_empty(changed))
        follow_the_ground(world, changed);
    ex_wheel_take(&place->wheel, world->tick, place->due);
    place->first_unwalked = world->tick + 1;

    const guint *due = (const guint *)(gpointer)place->due->data;
    guint count = place->due->len;
    /* The last slots may belong to some who have since left the world. */
    while (count > 0 && due[count - 1] >= place->characters->len)
        count--;

    place->is_deciding = true;
    for (guint i = 0; i < count; i++) {
        ExCharacter *walker = ex_place_get_character(place, due[i]);

        if (i + 2 * FORESIGHT < count) {
            EX_PREFETCH(ex_place_get_character(place, due[i + 2 * FORESIGHT]));
            EX_PREFETCH(&ex_place_get_character(place, due[i + 2 * FORESIGHT])->id +
                        sizeof(ExCharacter) / sizeof(int64_t) - 1);
            prefetch_surroundings(place, ex_place_get_character(place, due[i + FORESIGHT]));
        }
        if (walker->activity != EX_WALKING || walker->wake % EX_WHEEL_TICKS != world->tick % EX_WHEEL_TICKS)
            continue;
        if (walker->wake > world->tick)
            ex_place_schedule(place, walker, walker->wake);
        else
            decide_in_turn(world, walker);
    }
    place->is_deciding = false;
}
