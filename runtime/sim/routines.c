#include "sim/routines.h"

#include "sim/carrying.h"
#include "sim/cues.h"
#include "sim/decisions.h"
#include "sim/errands.h"
#include "sim/speech.h"

const ExEventType ex_reached_event = {
    "reached",
    N_("A character, the first of a crowd, or the camera has come to a point of its routine. The text is "
       "the routine’s id, and the amount is the point’s."),
    N_("{character} reaches point {amount} of the routine {text}"), EX_TOPIC_MOVING, &ex_routine_record};
const ExEventType ex_finished_event = {
    "finished",
    N_("A character, the first of a crowd, or the camera has finished its routine. The text is its id."),
    N_("{character} finishes the routine {text}"), EX_TOPIC_MOVING, &ex_routine_record};

static int64_t get_leader_id(const ExWorld *world, ExTroupe *troupe)
{
    const ExCharacter *leader = ex_troupe_get_leader(world, troupe);

    return leader ? leader->id : EX_CAMERA_ID;
}

static void report(ExWorld *world, ExTroupe *troupe, const ExEventType *type)
{
    const ExCharacter *leader = ex_troupe_get_leader(world, troupe);

    ex_world_report(world, (ExEvent){type, get_leader_id(world, troupe), troupe->routine,
                                     .at = leader ? ex_character_get_tile(leader) : (ExPoint){0},
                                     .amount = ex_routine_get_point_id(troupe->resolved, troupe->index)});
}

static bool is_in_background(const ExTroupe *troupe)
{
    return troupe->resolved && troupe->resolved->repeats == EX_FOR_EVER && troupe->lap > 0;
}

static void end(ExWorld *world, ExTroupe *troupe)
{
    if (ex_troupe_is_camera(troupe))
        ex_director_set_on_routine(world, false);
    ex_troupe_disband(world, troupe);
}

static void set_out(ExWorld *world, ExTroupe *troupe)
{
    const ExRoutinePoint *point = ex_troupe_get_point(troupe);

    troupe->stage = EX_STAGE_WALKING;
    troupe->awaited = troupe->first;
    if (ex_troupe_is_camera(troupe) || !ex_routine_point_has_tile(point))
        return;

    g_autoptr(GPtrArray) members = ex_troupe_muster(world, troupe);
    const ExPoint target = ex_map_clamp_to_area(world->place->terrain->map, (ExPoint){point->x, point->y});
    ex_decision_note_for_all(world, members, EX_DECIDED_TO_FOLLOW_ROUTINE,
                             (ExEvent){.text = troupe->routine,
                                       .at = target,
                                       .amount = ex_routine_get_point_id(troupe->resolved, troupe->index)});
    ex_errands_march(world, members, target, is_in_background(troupe) ? EX_ERRAND_PATROL : EX_ERRAND_MARCH);
}

static void arrive(ExWorld *world, ExTroupe *troupe)
{
    const ExRoutinePoint *point = ex_troupe_get_point(troupe);

    troupe->stage = EX_STAGE_ACTING;
    troupe->arrival = world->tick;
    troupe->end = MAX(troupe->end, world->tick + ex_ticks_from_ms(point->duration_ms));
    report(world, troupe, &ex_reached_event);
    ex_world_call(world, point->call, get_leader_id(world, troupe));
    if (point->text || point->voice)
        troupe->line = ex_speech_say(world, get_leader_id(world, troupe), point->text, point->voice);
    if (ex_troupe_is_camera(troupe))
        ex_director_perform(world, point);
    ex_cues_start(world, troupe);
}

static bool is_last_point(const ExTroupe *troupe)
{
    return troupe->index + 1 == troupe->resolved->points->len;
}

static bool is_last_lap(const ExTroupe *troupe)
{
    return troupe->resolved->repeats != EX_FOR_EVER && troupe->lap + 1 >= (uint32_t)troupe->resolved->repeats;
}

/* A point that is together with the next leaves its duration and its speech for that one to wait out. */
static bool has_acted(ExWorld *world, ExTroupe *troupe)
{
    if (ex_troupe_get_point(troupe)->together && !is_last_point(troupe))
        return true;
    return ex_cues_continue(world, troupe) && world->tick >= troupe->end &&
           (troupe->line == 0 || ex_speech_is_over(world, troupe->line));
}

/* The troupe that @troupe's point still has to wait for, or NULL. There is no waiting for one that is at the
 * named point, has been there since @troupe arrived at its own, or will never be there. */
static const ExTroupe *find_awaited(const ExWorld *world, const ExTroupe *troupe)
{
    const ExRoutinePoint *point = ex_troupe_get_point(troupe);
    const ExTroupe *partner =
        point->sync_point != EX_UNSET ? ex_troupe_find(world, point->sync_character) : NULL;
    const int found =
        partner && partner->resolved ? ex_routine_find_point(partner->resolved, point->sync_point) : -1;
    const guint index = (guint)found;

    if (found < 0 || (partner->index == index && partner->stage >= EX_STAGE_ACTING) ||
        (partner->index > index && is_last_lap(partner)))
        return NULL;
    if (index < partner->departures->len &&
        g_array_index(partner->departures, int64_t, index) > troupe->arrival)
        return NULL;
    return partner;
}

/* Whether those whom @troupe would wait for are, in the end, waiting for it. */
static bool closes_a_ring(const ExWorld *world, const ExTroupe *troupe)
{
    const ExTroupe *next = find_awaited(world, troupe);

    for (guint i = 0; i < world->troupes->len && next && next != troupe; i++)
        next = next->stage == EX_STAGE_SYNCING ? find_awaited(world, next) : NULL;
    return next == troupe;
}

static void depart(ExWorld *world, ExTroupe *troupe)
{
    if (troupe->departures->len <= troupe->index)
        g_array_set_size(troupe->departures, troupe->index + 1);
    g_array_index(troupe->departures, int64_t, troupe->index) = (int64_t)world->tick + 1;
    ex_cues_stop(world, troupe);
    if (is_last_point(troupe) && is_last_lap(troupe)) {
        report(world, troupe, &ex_finished_event);
        end(world, troupe);
        return;
    }
    troupe->lap += is_last_point(troupe);
    troupe->index = is_last_point(troupe) ? 0 : troupe->index + 1;
    set_out(world, troupe);
}

static bool stands_still(const ExWorld *world, const ExCharacter *member)
{
    return member->activity != EX_WALKING && !ex_character_is_mid_step(member, world->tick);
}

/* Returns whether the troupe has gone on to its next stage. */
static bool try_next_stage(ExWorld *world, ExTroupe *troupe)
{
    switch (troupe->stage) {
    case EX_STAGE_GATHERING:
        if (!ex_troupe_await(world, troupe, stands_still))
            return false;
        set_out(world, troupe);
        return true;
    case EX_STAGE_WALKING:
        if (!ex_troupe_await(world, troupe, ex_cues_is_free))
            return false;
        arrive(world, troupe);
        return true;
    case EX_STAGE_ACTING:
        if (!has_acted(world, troupe))
            return false;
        troupe->stage = EX_STAGE_SYNCING;
        /* Only one who starts to wait can close a ring, and so that one breaks it. */
        if (closes_a_ring(world, troupe))
            depart(world, troupe);
        return true;
    case EX_STAGE_SYNCING:
        if (find_awaited(world, troupe))
            return false;
        depart(world, troupe);
        return true;
    default:
        return false;
    }
}

/* A lap takes at least a tick, even if none of its points takes any time. */
static void advance(ExWorld *world, ExTroupe *troupe)
{
    const uint32_t lap = troupe->lap;

    if (troupe->stage == EX_STAGE_OVER || (troupe->is_held && ex_plot_is_performing(&world->plot)))
        return;
    if (!troupe->resolved || (!ex_troupe_is_camera(troupe) && !ex_troupe_get_leader(world, troupe))) {
        end(world, troupe);
        return;
    }
    while (troupe->lap == lap && try_next_stage(world, troupe))
        continue;
}

void ex_routines_begin(ExWorld *world, ExTroupe *troupe)
{
    if (troupe->resolved)
        set_out(world, troupe);
    if (ex_troupe_is_camera(troupe)) {
        ex_director_set_on_routine(world, true);
        advance(world, troupe);
    }
}

void ex_routines_release(ExWorld *world, const GPtrArray *characters)
{
    for (guint i = 0; world->troupes->len > 0 && i < characters->len; i++) {
        const ExCharacter *character = g_ptr_array_index(characters, i);
        const ExCharacter *rider = ex_carrying_get_partner(world, character);

        ex_troupe_dismiss(world, character->id);
        /* An order to a rider comes to its mount. */
        if (rider && ex_conduct_has(ex_world_get_conduct(world, rider), EX_CONDITION_RIDING))
            ex_troupe_dismiss(world, rider->id);
    }
}

bool ex_routines_keep_in_background(const ExWorld *world, int64_t id)
{
    const ExTroupe *troupe = ex_troupe_find(world, id);

    return troupe && is_in_background(troupe);
}

bool ex_routines_leave_at_rest(const ExWorld *world)
{
    guint n_lines = 0;

    for (guint i = 0; i < world->troupes->len; i++) {
        const ExTroupe *troupe = g_ptr_array_index(world->troupes, i);

        if (troupe->stage == EX_STAGE_OVER)
            continue;
        if (!is_in_background(troupe))
            return false;
        n_lines += troupe->line != 0 && !ex_speech_is_over(world, troupe->line);
    }
    return world->speech->len == n_lines &&
           (ex_troupe_find(world, EX_CAMERA_ID) || !ex_director_is_busy(world));
}

void ex_routines_step(ExWorld *world)
{
    for (guint i = 0; i < world->troupes->len; i++)
        advance(world, g_ptr_array_index(world->troupes, i));
    ex_troupes_sweep(world);
}
