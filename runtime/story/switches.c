#include "story/switches.h"

#include "base/text.h"
#include "content/trigger.h"

enum {
    LONGEST_INTERVAL_MS = 24 * 60 * 60 * 1000
};

const ExEventType ex_run_event = {"run"};

ExTriggerState *ex_switches_find(const ExPlot *plot, const char *id)
{
    for (guint i = 0; i < plot->triggers->len; i++) {
        ExTriggerState *state = g_ptr_array_index(plot->triggers, i);

        if (g_str_equal(state->id, id))
            return state;
    }
    return NULL;
}

void ex_switches_set(ExPlot *plot, ExTriggerState *state, bool on)
{
    if (on && !state->on)
        state->since = plot->clock;
    plot->n_switches += on != state->on;
    state->on = on;
}

typedef struct {
    ExNode node;
    char *trigger;
    bool on;
} Arguments;

static const ExField fields[] = {
    EX_ID(Arguments, trigger, N_("Trigger"), .names = &ex_trigger_record, .required = true),
    EX_BOOL(Arguments, on, N_("On"), .fallback = true),
};
static const ExField interval_fields[] = {EX_INT(ExInterval, ms, N_("Time"), .min = 0,
                                                 .max = LONGEST_INTERVAL_MS, .fallback = 5000,
                                                 .unit = EX_UNIT_MILLISECONDS)};

static const ExRecord switch_arguments = EX_RECORD(Arguments, "switch_trigger", fields, NULL);
static const ExRecord trigger_arguments = EX_RECORD_PART(Arguments, "run_trigger", fields, 1);
static const ExRecord interval_arguments = EX_RECORD(ExInterval, "timer", interval_fields, NULL);

static ExTriggerState *find_state(const ExContext *context, const Arguments *arguments, GError **error)
{
    const ExPlot *plot = &context->world->plot;
    ExTriggerState *state = ex_switches_find(plot, arguments->trigger);
    ExGuess guess = {.typed = arguments->trigger};

    if (state)
        return state;
    for (guint i = 0; i < plot->triggers->len; i++)
        ex_guess_offer(&guess, ((const ExTriggerState *)g_ptr_array_index(plot->triggers, i))->id);

    g_autofree char *hint = ex_guess_hint(&guess);
    return ex_fail_null(error, EX_ERROR_NOT_FOUND, _("there is no trigger “%s”%s"), arguments->trigger, hint);
}

static ExValue *call_switch(const ExContext *context, const void *arguments, GError **error)
{
    ExTriggerState *state = find_state(context, arguments, error);

    if (state)
        ex_switches_set(&context->world->plot, state, ((const Arguments *)arguments)->on);
    return state ? ex_value_new_null() : NULL;
}

static ExValue *call_run(const ExContext *context, const void *arguments, GError **error)
{
    const ExTriggerState *state = find_state(context, arguments, error);

    if (state)
        ex_world_report(context->world, (ExEvent){&ex_run_event, .text = state->id});
    return state ? ex_value_new_null() : NULL;
}

static ExValue *call_is_on(const ExContext *context, const void *arguments, GError **error)
{
    const ExTriggerState *state = find_state(context, arguments, error);

    return state ? ex_value_new_bool(state->on) : NULL;
}

static ExValue *call_times_fired(const ExContext *context, const void *arguments, GError **error)
{
    const ExTriggerState *state = find_state(context, arguments, error);

    return state ? ex_value_new_int(state->n_fired) : NULL;
}

static const ExFunction functions[] = {
    {"switch_trigger", EX_ROLE_PLAY,
     N_("Switches a trigger on or off. Its timers count from when it goes on. Steps that wait still go on."),
     &switch_arguments, 2, NULL, call_switch, N_("Switch the trigger {trigger} {on}"), EX_TOPIC_LOGIC},
    {"run_trigger", EX_ROLE_PLAY,
     N_("Sets a trigger off, even one that is switched off, once this script or trigger has ended or waits. "
        "Its "
        "conditions still count."),
     &trigger_arguments, 1, NULL, call_run, N_("Run the trigger {trigger}"), EX_TOPIC_LOGIC},
    {"is_trigger_on", EX_ROLE_PLAY, N_("Asks whether a trigger is switched on."), &trigger_arguments, 1,
     N_("true or false"), call_is_on, N_("the trigger {trigger} is on"), EX_TOPIC_LOGIC, EX_SORT_TRUTH},
    {"times_fired", EX_ROLE_PLAY, N_("Counts how often a trigger has fired."), &trigger_arguments, 1,
     N_("a number"), call_times_fired, N_("the times that {trigger} has fired"), EX_TOPIC_LOGIC,
     EX_SORT_NUMBER},
    {"timer", EX_ROLE_TIMER, N_("Rings once, so long after the trigger was switched on."),
     &interval_arguments, 1, .sentence = N_("a wait of {ms} is over"), EX_TOPIC_TIME},
    {"interval", EX_ROLE_TIMER, N_("Rings again and again, from when the trigger was switched on."),
     &interval_arguments, 1, .sentence = N_("every {ms}"), EX_TOPIC_TIME},
};

void ex_switches_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
}
