#include "story/objectives.h"

#include "base/text.h"
#include "story/aims.h"
#include "story/status.h"
#include "story/verdict.h"

const ExEventType ex_objective_done_event = {
    "objective_done", N_("An objective is done. The text is its id."), N_("the objective {text} is done"),
    EX_TOPIC_MISSION, &ex_objective_record};
const ExEventType ex_objective_failed_event = {
    "objective_failed", N_("An objective has failed. The text is its id."), N_("the objective {text} fails"),
    EX_TOPIC_MISSION, &ex_objective_record};

static ExObjectiveState *steal_state(GPtrArray *states, guint first, const char *id)
{
    for (guint i = first; i < states->len; i++) {
        if (g_str_equal(((const ExObjectiveState *)g_ptr_array_index(states, i))->id, id))
            return g_ptr_array_steal_index(states, i);
    }
    return NULL;
}

void ex_objectives_join(ExWorld *world)
{
    const ExMission *mission = ex_world_get_mission(world);
    GPtrArray *states = world->plot.objectives;

    for (guint i = 0; i < mission->objectives->len; i++) {
        const ExObjective *objective = g_ptr_array_index(mission->objectives, i);
        ExObjectiveState *state = steal_state(states, i, objective->id);

        if (!state)
            state = ex_record_copy(&ex_objective_state_record, &(ExObjectiveState){.id = objective->id});
        /* It may be new since the game was saved, or have moved to another phase. */
        if (objective->phase && g_strcmp0(objective->phase, world->plot.phase) != 0)
            ex_task_deactivate(&(ExTask){objective, state});
        else if (!state->is_active && !ex_verdict_is_given(world) &&
                 !(objective->phase && world->plot.may_continue))
            ex_task_activate(world, &(ExTask){objective, state});
        state->is_timed = ex_aim_is_timed(ex_aim_of(objective));
        g_ptr_array_insert(states, (gint)i, state);
    }
    while (states->len > mission->objectives->len)
        ex_record_free(&ex_objective_state_record, g_ptr_array_steal_index(states, states->len - 1));
}

bool ex_objectives_get(const ExWorld *world, guint index, ExTask *task)
{
    const ExMission *mission = index < world->plot.objectives->len ? ex_world_get_mission(world) : NULL;

    if (!mission || index >= mission->objectives->len)
        return false;
    *task = (ExTask){g_ptr_array_index(mission->objectives, index),
                     g_ptr_array_index(world->plot.objectives, index)};
    return true;
}

static void forget_tallies(ExObjectiveState *state)
{
    state->n_dead = state->n_left = state->n_through = 0;
}

void ex_task_reopen(const ExTask *task)
{
    forget_tallies(task->state);
    task->state->standing = EX_STANDING_OPEN;
    task->state->progress = task->state->out_of = 0;
    task->state->is_active = task->state->is_shown = false;
}

void ex_task_activate(const ExWorld *world, const ExTask *task)
{
    const ExOperand *who = ex_aim_find_operand(task->objective, "who");

    /* To lose none of many is to lose none from now on. */
    if (ex_aim_of(task->objective) == EX_AIM_PROTECT && !ex_aim_find_operand(task->objective, "count") &&
        who && !who->cast && !who->character)
        forget_tallies(task->state);
    task->state->since = world->plot.clock;
    task->state->is_active = true;
    task->state->is_shown |= !task->objective->hidden;
}

void ex_task_deactivate(const ExTask *task)
{
    if (task->state->is_active)
        task->state->is_shown &= task->state->standing != EX_STANDING_OPEN;
    task->state->is_active = false;
}

/* Those who fell for one objective do not count again for that of a later phase, which waits for more. */
static void use_up_the_fallen(const ExWorld *world, const ExObjective *done)
{
    const ExOperand *fallen = ex_aim_find_operand(done, "who");
    ExTask task;

    for (guint i = 0; fallen && ex_objectives_get(world, i, &task); i++) {
        const ExOperand *who = ex_aim_find_operand(task.objective, "who");

        if (!task.state->is_active && task.state->standing == EX_STANDING_OPEN && who &&
            ex_record_equal(&ex_operand_record, who, fallen))
            forget_tallies(task.state);
    }
}

static void settle_quietly(ExWorld *world, const ExTask *task, ExObjectiveStanding standing)
{
    const bool is_done = standing == EX_STANDING_DONE;

    task->state->standing = standing;
    task->state->is_shown |= is_done || !task->objective->optional;
    ex_world_report(world, (ExEvent){is_done ? &ex_objective_done_event : &ex_objective_failed_event,
                                     .text = task->state->id});
}

void ex_task_settle(ExWorld *world, const ExTask *task, ExObjectiveStanding standing)
{
    if (task->state->standing != EX_STANDING_OPEN || standing == EX_STANDING_OPEN)
        return;
    settle_quietly(world, task, standing);
    if (standing == EX_STANDING_DONE && ex_aim_of(task->objective) == EX_AIM_DEFEAT)
        use_up_the_fallen(world, task->objective);
    if (task->state->is_shown)
        ex_status_announce(world, standing == EX_STANDING_DONE ? EX_NEWS_DONE : EX_NEWS_FAILED,
                           task->objective->text);
}

void ex_objectives_complete_kept(ExWorld *world, const char *phase)
{
    ExTask task;

    for (guint i = 0; ex_objectives_get(world, i, &task); i++) {
        if (ex_task_is_pending(&task) && ex_aim_is_kept(ex_aim_of(task.objective)) &&
            (!phase || g_strcmp0(phase, task.objective->phase) == 0))
            settle_quietly(world, &task, EX_STANDING_DONE);
    }
}

typedef struct {
    ExNode node;
    char *objective;
} Arguments;

static const ExField fields[] = {
    EX_ID(Arguments, objective, N_("Objective"), .names = &ex_objective_record, .required = true)};
static const ExRecord arguments_record = EX_RECORD(Arguments, "objective", fields, NULL);

static bool find_task(const ExContext *context, const Arguments *arguments, ExTask *task, GError **error)
{
    ExGuess guess = {.typed = arguments->objective};

    for (guint i = 0; ex_objectives_get(context->world, i, task); i++) {
        if (g_str_equal(task->objective->id, arguments->objective))
            return true;
    }
    for (guint i = 0; ex_objectives_get(context->world, i, task); i++)
        ex_guess_offer(&guess, task->objective->id);

    g_autofree char *hint = ex_guess_hint(&guess);
    return ex_fail(error, EX_ERROR_NOT_FOUND, _("there is no objective “%s”%s"), arguments->objective, hint);
}

static ExValue *settle_named(const ExContext *context, const Arguments *arguments,
                             ExObjectiveStanding standing, GError **error)
{
    ExTask task;

    if (!find_task(context, arguments, &task, error))
        return NULL;
    ex_task_settle(context->world, &task, standing);
    return ex_value_new_null();
}

static ExValue *call_complete(const ExContext *context, const void *arguments, GError **error)
{
    return settle_named(context, arguments, EX_STANDING_DONE, error);
}

static ExValue *call_fail(const ExContext *context, const void *arguments, GError **error)
{
    return settle_named(context, arguments, EX_STANDING_FAILED, error);
}

static ExValue *call_reveal(const ExContext *context, const void *arguments, GError **error)
{
    ExTask task;

    if (!find_task(context, arguments, &task, error))
        return NULL;
    if (!task.state->is_shown && task.state->standing == EX_STANDING_OPEN)
        ex_status_announce(context->world, EX_NEWS_REVEALED, task.objective->text);
    task.state->is_shown = true;
    return ex_value_new_null();
}

static ExValue *call_is_done(const ExContext *context, const void *arguments, GError **error)
{
    ExTask task;

    return find_task(context, arguments, &task, error)
               ? ex_value_new_bool(task.state->standing == EX_STANDING_DONE)
               : NULL;
}

static ExValue *call_has_failed(const ExContext *context, const void *arguments, GError **error)
{
    ExTask task;

    return find_task(context, arguments, &task, error)
               ? ex_value_new_bool(task.state->standing == EX_STANDING_FAILED)
               : NULL;
}

static ExValue *call_objective(const ExContext *context, const void *arguments, GError **error)
{
    ExTask task;

    if (!find_task(context, arguments, &task, error))
        return NULL;

    const ExObjectiveState *state = task.state;
    const int64_t a_second = state->is_timed ? EX_TICKS_A_SECOND : 1000;
    ExValue *table = ex_value_new_object();

    ex_value_add(table, "standing", ex_value_new_text(ex_objective_standing_choices[state->standing].name));
    ex_value_add(table, "progress", ex_value_new_int((int64_t)state->progress * 1000 / a_second));
    ex_value_add(table, "out_of", ex_value_new_int((int64_t)state->out_of * 1000 / a_second));
    ex_value_add(table, "active", ex_value_new_bool(state->is_active));
    ex_value_add(table, "shown", ex_value_new_bool(state->is_shown));
    return table;
}

static const ExFunction functions[] = {
    {"complete_objective", EX_ROLE_PLAY, N_("Makes an open objective done, whatever its aim."),
     &arguments_record, 1, NULL, call_complete, N_("Complete the objective {objective}"), EX_TOPIC_MISSION},
    {"fail_objective", EX_ROLE_PLAY,
     N_("Makes an open objective fail. Unless it is optional, the mission is lost."), &arguments_record, 1,
     NULL, call_fail, N_("Fail the objective {objective}"), EX_TOPIC_MISSION},
    {"reveal_objective", EX_ROLE_PLAY, N_("Shows a hidden objective to the player."), &arguments_record, 1,
     NULL, call_reveal, N_("Reveal the objective {objective}"), EX_TOPIC_MISSION},
    {"is_objective_done", EX_ROLE_PLAY, N_("Asks whether an objective is done."), &arguments_record, 1,
     N_("true or false"), call_is_done, N_("the objective {objective} is done"), EX_TOPIC_MISSION,
     EX_SORT_TRUTH},
    {"has_objective_failed", EX_ROLE_PLAY, N_("Asks whether an objective has failed."), &arguments_record, 1,
     N_("true or false"), call_has_failed, N_("the objective {objective} has failed"), EX_TOPIC_MISSION,
     EX_SORT_TRUTH},
    {"objective", EX_ROLE_PLAY,
     N_("Looks at an objective, as it was last judged. Its standing is open, done or failed, and a time is "
        "in "
        "milliseconds."),
     &arguments_record, 1, "{standing, progress, out_of, active, shown}", call_objective,
     N_("the objective {objective}"), EX_TOPIC_MISSION, EX_SORT_ANY},
};

void ex_objectives_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    ex_registry_add_event(registry, &ex_objective_done_event);
    ex_registry_add_event(registry, &ex_objective_failed_event);
}
