#include "sim/calls.h"

#include "sim/corpses.h"
#include "sim/watch.h"

enum {
    MOST_TIMERS = 100000,
    LONGEST_DELAY_MS = 24 * 60 * 60 * 1000
};

const ExEventType ex_call_event = {"call"};
const ExEventType ex_started_event = {"started", N_("The mission has started, and its script has run."),
                                      N_("the mission starts"), EX_TOPIC_MISSION};
const ExEventType ex_tick_event = {"tick", N_("A tick has passed. There are 30 in a second."),
                                   N_("each tick passes"), EX_TOPIC_TIME};
const ExEventType ex_saving_event = {"saving", N_("The game is about to be saved."),
                                     N_("the game is about to be saved"), EX_TOPIC_MISSION};
const ExEventType ex_loaded_event = {"loaded", N_("A saved game has been loaded."),
                                     N_("a saved game is loaded"), EX_TOPIC_MISSION};

typedef struct {
    ExNode node;
    char *function;
    int64_t character;
    int32_t delay_ms;
    uint32_t due;
    bool repeats;
} Timer;

static const ExField timer_fields[] = {
    EX_INT(Timer, delay_ms, N_("Delay"), .min = 0, .max = LONGEST_DELAY_MS, .unit = EX_UNIT_MILLISECONDS,
           .required = true),
    EX_TEXT(Timer, function, N_("Function"), .required = true,
            .help = N_("The name of one in the mission’s handlers.")),
    EX_INT(Timer, character, N_("Character"), .names = &ex_placement_record,
           .help = N_("The function’s argument.")),
    EX_INT(Timer, due, N_("Tick")),
    EX_BOOL(Timer, repeats, N_("Repeats")),
};

static const ExRecord timer_record = EX_RECORD(Timer, "timer", timer_fields, N_("Timer"));
static const ExRecord timer_arguments = {
    .name = "after", .size = sizeof(Timer), .fields = timer_fields, .n_fields = 3};
static const ExRecord call_arguments = {
    .name = "call", .size = sizeof(Timer), .fields = timer_fields + 1, .n_fields = 2};

static const ExField calls_fields[] = {
    EX_LIST(ExCalls, timers, N_("Timers"), .to = &timer_record),
    EX_INT(ExCalls, n_runs, N_("Runs")),
};

static void clear_derived(void *data)
{
    g_clear_error(&((ExCalls *)data)->failure);
}

const ExRecord ex_calls_record =
    EX_RECORD(ExCalls, "calls", calls_fields, N_("Calls of handlers"), .derived = offsetof(ExCalls, scripts),
              .clear_derived = clear_derived);

void ex_world_call(ExWorld *world, const char *function, int64_t character)
{
    if (function)
        ex_world_report(world, (ExEvent){&ex_call_event, character, function});
}

bool ex_world_check_handlers(const ExWorld *world, GError **error)
{
    if (world->calls.failure)
        g_propagate_error(error, g_error_copy(world->calls.failure));
    return !world->calls.failure;
}

bool ex_calls_check_function(const ExWorld *world, const char *function, GError **error)
{
    const ExScripts *scripts = world->calls.scripts;

    return !scripts || ex_world_is_abroad(world) ||
           scripts->check(scripts->data, function ? function : "", error);
}

void ex_calls_gather(ExWorld *world)
{
    ex_watch_report(world);
    ex_corpses_gather(world);
}

void ex_calls_deliver(ExWorld *world)
{
    ExCalls *calls = &world->calls;

    /* An order, or a handler's, may have set off an action that kills. */
    for (ex_calls_gather(world); calls->n_delivered < world->events->len; ex_calls_gather(world)) {
        if (calls->scripts && !calls->failure)
            calls->scripts->deliver(calls->scripts->data, calls->n_delivered, &calls->failure);
        calls->n_delivered = world->events->len;
    }
}

static Timer *get_timer(const GPtrArray *timers, guint index)
{
    return g_ptr_array_index(timers, index);
}

/* Takes @timer. Those that are due together ring in the order in which they were set. */
static void wind(ExWorld *world, Timer *timer)
{
    GPtrArray *timers = world->calls.timers;
    guint low = 0;

    timer->due = world->tick + MAX(ex_ticks_from_ms(timer->delay_ms), 1);
    for (guint high = timers->len; low < high;) {
        const guint middle = (low + high) / 2;

        if (get_timer(timers, middle)->due <= timer->due)
            low = middle + 1;
        else
            high = middle;
    }
    g_ptr_array_insert(timers, (gint)low, timer);
}

void ex_calls_delay(ExWorld *world, uint32_t ticks)
{
    for (guint i = 0; i < world->calls.timers->len; i++)
        get_timer(world->calls.timers, i)->due += ticks;
}

void ex_calls_step(ExWorld *world)
{
    GPtrArray *timers = world->calls.timers;

    if (world->plot.was_frozen)
        ex_calls_delay(world, 1);
    while (timers->len > 0 && get_timer(timers, 0)->due <= world->tick) {
        Timer *timer = g_ptr_array_steal_index(timers, 0);

        ex_world_call(world, timer->function, timer->character);
        if (timer->repeats)
            wind(world, timer);
        else
            ex_record_free(&timer_record, timer);
    }
    ex_calls_deliver(world);
    if (world->calls.scripts && !world->calls.failure)
        world->calls.scripts->step(world->calls.scripts->data);
}

bool ex_calls_is_at_rest(const ExWorld *world)
{
    for (guint i = 0; i < world->calls.timers->len; i++) {
        if (!get_timer(world->calls.timers, i)->repeats)
            return false;
    }
    return !world->calls.scripts || world->calls.scripts->is_at_rest(world->calls.scripts->data);
}

static ExValue *call_call(const ExContext *context, const void *data, GError **error)
{
    const Timer *arguments = data;

    if (!ex_calls_check_function(context->world, arguments->function, error))
        return NULL;
    ex_world_call(context->world, arguments->function, arguments->character);
    return ex_value_new_null();
}

static ExValue *set_timer(ExWorld *world, const Timer *arguments, bool repeats, GError **error)
{
    if (!ex_calls_check_function(world, arguments->function, error))
        return NULL;
    if (ex_world_is_abroad(world))
        return ex_value_new_null();
    if (world->calls.timers->len >= MOST_TIMERS)
        return ex_fail_null(error, EX_ERROR_LIMIT, _("this would pass the limit of %d timers"), MOST_TIMERS);

    Timer *timer = ex_record_new(&timer_record);
    ex_record_copy_into(&timer_arguments, timer, arguments);
    timer->repeats = repeats;
    wind(world, timer);
    return ex_value_new_null();
}

static ExValue *call_after(const ExContext *context, const void *arguments, GError **error)
{
    return set_timer(context->world, arguments, false, error);
}

static ExValue *call_every(const ExContext *context, const void *arguments, GError **error)
{
    return set_timer(context->world, arguments, true, error);
}

static ExValue *call_cancel(const ExContext *context, const void *data, GError **error)
{
    const Timer *arguments = data;
    GPtrArray *timers = context->world->calls.timers;

    if (!ex_calls_check_function(context->world, arguments->function, error))
        return NULL;
    for (guint i = ex_world_is_abroad(context->world) ? 0 : timers->len; i-- > 0;) {
        const Timer *timer = get_timer(timers, i);

        if (g_strcmp0(timer->function, arguments->function) == 0 &&
            (arguments->character == 0 || arguments->character == timer->character))
            ex_record_free(&timer_record, g_ptr_array_steal_index(timers, i));
    }
    return ex_value_new_null();
}

static ExValue *call_now(const ExContext *context, const void *arguments, GError **error)
{
    return ex_value_new_int((int64_t)context->world->plot.clock * 1000 / EX_TICKS_A_SECOND);
}

static const ExFunction functions[] = {
    {"call", EX_ROLE_PLAY,
     N_("Calls a function of the mission’s handlers, once this script or call has ended."), &call_arguments,
     2, NULL, call_call, N_("Call the Lua function {function}"), EX_TOPIC_LOGIC},
    {"after", EX_ROLE_PLAY, N_("Calls a function of the mission’s handlers after a delay."), &timer_arguments,
     3, NULL, call_after, N_("After {delay_ms}, call the Lua function {function}"), EX_TOPIC_LOGIC},
    {"every", EX_ROLE_PLAY,
     N_("Calls a function of the mission’s handlers again and again. A delay of 0 means each tick."),
     &timer_arguments, 3, NULL, call_every, N_("Every {delay_ms}, call the Lua function {function}"),
     EX_TOPIC_LOGIC},
    {"cancel", EX_ROLE_PLAY, N_("Stops the timers of a function: all of them, or those for one character."),
     &call_arguments, 2, NULL, call_cancel, N_("Stop the timers of the Lua function {function}"),
     EX_TOPIC_LOGIC},
    {"now", EX_ROLE_PLAY, N_("Tells the mission’s time, which stands while a cutscene freezes timers."),
     &ex_no_arguments, 0, N_("milliseconds since the mission started"), call_now,
     N_("the mission’s time in milliseconds"), EX_TOPIC_TIME, EX_SORT_NUMBER},
};

void ex_calls_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    ex_registry_add_event(registry, &ex_started_event);
    ex_registry_add_event(registry, &ex_tick_event);
    ex_registry_add_event(registry, &ex_saving_event);
    ex_registry_add_event(registry, &ex_loaded_event);
}
