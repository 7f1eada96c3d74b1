#include "story/phases.h"

#include "base/text.h"
#include "sim/weather.h"
#include "story/aims.h"
#include "story/objectives.h"
#include "story/status.h"
#include "story/verdict.h"

const ExEventType ex_phase_started_event = {"phase_started", N_("A phase has started. The text is its id."),
                                            N_("the phase {text} starts"), EX_TOPIC_MISSION,
                                            &ex_phase_record};

/* NULL past the last. */
static const ExPhase *get_phase(const ExWorld *world, guint index)
{
    const ExMission *mission = ex_world_get_mission(world);

    return mission && index < mission->phases->len ? g_ptr_array_index(mission->phases, index) : NULL;
}

/* The number of phases, if none has that id. */
static guint find_phase(const ExWorld *world, const char *id)
{
    guint index = 0;

    while (get_phase(world, index) && g_strcmp0(get_phase(world, index)->id, id) != 0)
        index++;
    return index;
}

static const ExPhase *get_next(const ExWorld *world)
{
    return get_phase(world, find_phase(world, world->plot.phase) + 1);
}

static void enter(ExWorld *world, const ExPhase *phase)
{
    ExPlot *plot = &world->plot;
    ExTask task;

    g_free(plot->phase);
    plot->phase = phase ? g_strdup(phase->id) : NULL;
    plot->phase_start = plot->clock;
    plot->may_continue = false;
    for (guint i = 0; ex_objectives_get(world, i, &task); i++) {
        if (task.objective->phase && g_strcmp0(task.objective->phase, plot->phase) == 0)
            ex_task_activate(world, &task);
        else if (task.objective->phase)
            ex_task_deactivate(&task);
    }
}

static void announce(ExWorld *world, const ExPhase *phase)
{
    ex_weather_set(world, phase->time, phase->temperature, phase->sky);
    ex_status_announce(world, EX_NEWS_PLAIN, phase->status);
    ex_world_report(world, (ExEvent){&ex_phase_started_event, .text = phase->id});
}

static void start(ExWorld *world, const ExPhase *phase)
{
    const guint index = find_phase(world, phase->id);
    const bool goes_back = index <= find_phase(world, world->plot.phase);
    ExTask task;

    if (!goes_back)
        ex_objectives_complete_kept(world, world->plot.phase);
    for (guint i = 0; goes_back && ex_objectives_get(world, i, &task); i++) {
        if (task.objective->phase && find_phase(world, task.objective->phase) >= index)
            ex_task_reopen(&task);
    }
    enter(world, phase);
    announce(world, phase);
}

void ex_phases_join(ExWorld *world)
{
    if ((world->plot.phase || get_phase(world, 0)) && !get_phase(world, find_phase(world, world->plot.phase)))
        enter(world, get_phase(world, 0));
}

void ex_phases_start(ExWorld *world)
{
    if (get_phase(world, 0) && find_phase(world, world->plot.phase) == 0)
        announce(world, get_phase(world, 0));
}

bool ex_phases_is_complete(const ExWorld *world)
{
    const bool is_last = !get_next(world);
    bool has_any = false;
    ExTask task;

    for (guint i = 0; !world->plot.may_continue && ex_objectives_get(world, i, &task); i++) {
        if (!task.state->is_active || task.objective->optional || ex_aim_is_kept(ex_aim_of(task.objective)) ||
            (!task.objective->phase && !is_last))
            continue;
        if (task.state->standing != EX_STANDING_DONE)
            return false;
        has_any = true;
    }
    return has_any;
}

void ex_phases_end(ExWorld *world)
{
    const ExPhase *next = get_next(world);
    ExTask task;

    if (!next) {
        ex_verdict_give(world, EX_STANDING_DONE, NULL);
        return;
    }
    if (next->at_once) {
        start(world, next);
        return;
    }
    ex_objectives_complete_kept(world, world->plot.phase);
    /* The player may still see to the optional ones, but the others can no longer fail. */
    for (guint i = 0; ex_objectives_get(world, i, &task); i++) {
        if (task.objective->phase && !task.objective->optional && ex_task_is_pending(&task))
            task.state->is_active = task.state->is_shown = false;
    }
    world->plot.may_continue = true;
}

typedef struct {
    ExNode node;
    char *phase;
} Arguments;

static const ExField fields[] = {
    EX_ID(Arguments, phase, N_("Phase"), .names = &ex_phase_record, .required = true)};
static const ExRecord phase_arguments = EX_RECORD(Arguments, "start_phase", fields, NULL);

static const ExPhase *find_named(const ExWorld *world, const Arguments *arguments, GError **error)
{
    const ExPhase *phase = get_phase(world, find_phase(world, arguments->phase));
    ExGuess guess = {.typed = arguments->phase};

    if (phase)
        return phase;
    for (guint i = 0; get_phase(world, i); i++)
        ex_guess_offer(&guess, get_phase(world, i)->id);

    g_autofree char *hint = ex_guess_hint(&guess);
    return ex_fail_null(error, EX_ERROR_NOT_FOUND, _("there is no phase “%s”%s"), arguments->phase, hint);
}

static ExValue *call_start(const ExContext *context, const void *arguments, GError **error)
{
    const ExPhase *phase = find_named(context->world, arguments, error);

    if (phase && !ex_verdict_is_given(context->world))
        start(context->world, phase);
    return phase ? ex_value_new_null() : NULL;
}

static ExValue *call_end(const ExContext *context, const void *arguments, GError **error)
{
    if (!ex_verdict_is_given(context->world))
        ex_phases_end(context->world);
    return ex_value_new_null();
}

static ExValue *call_continue(const ExContext *context, const void *arguments, GError **error)
{
    ExWorld *world = context->world;
    const bool is_over = world->plot.may_continue;

    /* The mission may have lost its next phase since the game was saved. */
    if (is_over && get_next(world))
        start(world, get_next(world));
    else if (is_over)
        ex_verdict_give(world, EX_STANDING_DONE, NULL);
    return ex_value_new_bool(is_over);
}

static ExValue *call_phase(const ExContext *context, const void *arguments, GError **error)
{
    return context->world->plot.phase ? ex_value_new_text(context->world->plot.phase) : ex_value_new_null();
}

static ExValue *call_is_phase(const ExContext *context, const void *arguments, GError **error)
{
    const ExPhase *phase = find_named(context->world, arguments, error);

    return phase ? ex_value_new_bool(g_strcmp0(phase->id, context->world->plot.phase) == 0) : NULL;
}

static const ExFunction functions[] = {
    {"start_phase", EX_ROLE_PLAY,
     N_("Starts a phase at once. Going back to one opens its objectives again, and those of the phases after "
        "it."),
     &phase_arguments, 1, NULL, call_start, N_("Start the phase {phase}"), EX_TOPIC_MISSION},
    {"end_phase", EX_ROLE_PLAY,
     N_("Ends the phase as if its objectives were done: the player may continue, or after the last has won."),
     &ex_no_arguments, 0, NULL, call_end, N_("End the phase"), EX_TOPIC_MISSION},
    {"continue_mission", EX_ROLE_PLAY,
     N_("Starts the next phase if this one is over, as the Continue button does."), &ex_no_arguments, 0,
     N_("whether it was"), call_continue, N_("Continue to the next phase, if this one is over"),
     EX_TOPIC_MISSION},
    {"phase", EX_ROLE_PLAY, N_("Tells which phase the mission is in."), &ex_no_arguments, 0,
     N_("its id, or nil without phases"), call_phase, N_("the phase"), EX_TOPIC_MISSION, EX_SORT_TEXT},
    {"is_phase", EX_ROLE_PLAY, N_("Asks whether the mission is in a phase."), &phase_arguments, 1,
     N_("true or false"), call_is_phase, N_("the phase is {phase}"), EX_TOPIC_MISSION, EX_SORT_TRUTH},
};

void ex_phases_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    ex_registry_add_event(registry, &ex_phase_started_event);
}
