#include "session/dispatcher.h"

#include "base/limits.h"
#include "base/text.h"
#include "script/handlers.h"
#include "sim/shroud.h"
#include "sim/tidings.h"
#include "sim/tracer.h"
#include "sim/travel.h"
#include "sim/variables.h"
#include "sim/watch.h"
#include "story/performer.h"
#include "story/playwright.h"
#include "story/switches.h"

#include <string.h>

struct ExDispatcher {
    ExScripts scripts;
    ExWorld *world;
    ExStory *story;
    ExContext context;
    ExScriptHost host;
    char *path; /* NULL if the mission has no handlers */
    char *text;
    ExValue *functions;  /* see ex_handlers_list() */
    GHashTable *handled; /* from an event's type to one of those */
    ExProblems *strays;
    bool is_venue_new; /* during a transfer */
};

static const ExValue *find_function(const ExDispatcher *self, const char *name, GError **error)
{
    const ExValue *function = ex_value_get(self->functions, name);
    ExGuess guess = {.typed = name};

    if (function)
        return function;
    if (!self->path)
        return ex_fail_null(error, EX_ERROR_NOT_FOUND,
                            _("there is no function “%s”, for the mission names no file as its “handlers”"),
                            name);
    for (guint i = 0; i < ex_value_length(self->functions); i++)
        ex_guess_offer(&guess, ex_value_item(self->functions, i)->key);

    g_autofree char *hint = ex_guess_hint(&guess);
    return ex_fail_null(error, EX_ERROR_NOT_FOUND, _("%s has no global function “%s”%s"), self->path, name,
                        hint);
}

static bool check(gpointer data, const char *function, GError **error)
{
    return find_function(data, function, error) != NULL;
}

static ExHandlers *open_handlers(ExDispatcher *self, GError **error)
{
    self->context = ex_world_get_context(self->world);
    self->host.seed =
        ex_random_draw(self->world->seed, "handlers", self->world->calls.n_runs, self->world->tick);
    return ex_handlers_open(&self->host, self->path, self->text, error);
}

/* NULL for a call that is about nobody. */
static ExValue *describe(const ExEvent *event)
{
    if (event->type == &ex_call_event)
        return event->character ? ex_value_new_int(event->character) : NULL;

    ExValue *table = ex_value_new_object();
    ex_value_add(table, "name", ex_value_new_text(event->type->name));
    if (event->character)
        ex_value_add(table, "character", ex_value_new_int(event->character));
    if (event->other)
        ex_value_add(table, "other", ex_value_new_int(event->other));
    if (event->text)
        ex_value_add(table, "text", ex_value_new_text(event->text));
    ex_value_add(table, "x", ex_value_new_int(event->at.x));
    ex_value_add(table, "y", ex_value_new_int(event->at.y));
    ex_value_add(table, "amount", ex_value_new_int(event->amount));
    return table;
}

/* The Lua side of one delivery. Its state is made when it is first wanted, and has one budget for all rounds.
 */
typedef struct {
    ExHandlers *handlers;
    GArray *note; /* of the variables, while Lua has them */
    int round;
} Delivery;

static bool hand_over_vars(ExDispatcher *self, Delivery *delivery, GError **error)
{
    if (delivery->note)
        return true;
    delivery->note = ex_variables_note(self->world);
    self->context = ex_world_get_context(self->world);
    if (delivery->handlers)
        return ex_handlers_take_vars(delivery->handlers, error);
    delivery->handlers = open_handlers(self, error);
    return delivery->handlers != NULL;
}

static bool take_back_vars(ExDispatcher *self, Delivery *delivery, GError **error)
{
    g_autoptr(GArray) note = g_steal_pointer(&delivery->note);

    if (note && !ex_handlers_keep_vars(delivery->handlers, error))
        return false;
    if (note)
        ex_variables_report_changes(self->world, note);
    return true;
}

/* @event does not survive the call, which may report others. */
static bool handle(ExDispatcher *self, Delivery *delivery, const ExEvent *event, GError **error)
{
    const bool is_call = event->type == &ex_call_event;
    const ExValue *function = is_call ? find_function(self, event->text ? event->text : "", error)
                                      : g_hash_table_lookup(self->handled, event->type);

    if (!function)
        return !is_call;
    if (delivery->round >= EX_MAX_EVENT_ROUNDS)
        return ex_fail(error, EX_ERROR_LIMIT,
                       _("%s:%d: %s is still being called after %d rounds of events; do handlers set each "
                         "other off for ever?"),
                       self->path, (int)function->integer, function->key, EX_MAX_EVENT_ROUNDS);

    ex_tracer_credit(self->world, EX_AUTHOR_HANDLER, function->key);

    g_autoptr(ExValue) argument = describe(event);
    const bool succeeded =
        hand_over_vars(self, delivery, error) &&
        ex_handlers_call(delivery->handlers, function->key, argument, delivery->round == 0, error);

    ex_playwright_finish(self->world);
    return succeeded;
}

static bool deliver_round(ExDispatcher *self, Delivery *delivery, guint first, guint end, GError **error)
{
    for (guint i = first; i < end; i++) {
        const ExEvent *event = &g_array_index(self->world->events, ExEvent, i);

        ex_tidings_spread(self->world, event);
        if (!ex_tidings_admit(self->world, event))
            ex_tidings_keep(self->world, event);
        else if (!handle(self, delivery, event, error))
            return false;
    }
    if (!take_back_vars(self, delivery, error))
        return false;
    ex_story_hear(self->story, first, end, delivery->round);
    ex_calls_gather(self->world);
    return !ex_story_has_failed(self->story);
}

static bool deliver(gpointer data, guint first, GError **error)
{
    ExDispatcher *self = data;
    ExWorld *world = self->world;
    Delivery delivery = {0};
    bool succeeded = true;

    ex_story_renew_work(self->story);
    for (guint end = world->events->len; succeeded && first < end; first = end, end = world->events->len) {
        succeeded = deliver_round(self, &delivery, first, end, error);
        delivery.round++;
    }
    world->calls.n_runs += delivery.handlers != NULL;
    g_clear_pointer(&delivery.handlers, ex_handlers_free);
    g_clear_pointer(&delivery.note, g_array_unref);
    return succeeded;
}

static bool has_handler(const ExDispatcher *self, const ExEventType *type)
{
    return g_hash_table_contains(self->handled, type);
}

static const ExEventType *find_event_type(const char *name, gconstpointer registry)
{
    const GPtrArray *types = ((const ExRegistry *)registry)->events;

    for (guint i = 0; i < types->len; i++) {
        if (g_str_equal(((const ExEventType *)g_ptr_array_index(types, i))->name, name))
            return g_ptr_array_index(types, i);
    }
    if (g_str_equal(name, ex_run_event.name))
        return &ex_run_event;
    return g_str_equal(name, ex_call_event.name) ? &ex_call_event : NULL;
}

static bool is_at_rest(gpointer data)
{
    return ex_story_is_at_rest(((const ExDispatcher *)data)->story);
}

static void match_event(ExDispatcher *self, const ExValue *function)
{
    const GPtrArray *events = self->host.registry->events;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    ExGuess guess = {.typed = function->key};

    for (guint i = 0; i < events->len; i++) {
        const ExEventType *type = g_ptr_array_index(events, i);
        char *name = g_strconcat(EX_HANDLER_PREFIX, type->name, NULL);

        g_ptr_array_add(names, name);
        if (g_str_equal(name, function->key)) {
            g_hash_table_insert(self->handled, (gpointer)type, (gpointer)function);
            return;
        }
        ex_guess_offer(&guess, name);
    }

    g_autofree char *hint = ex_guess_hint(&guess);
    ex_problems_add(self->strays, EX_SEVERITY_ERROR, self->path, (guint)function->integer,
                    _("%s would never be called, for there is no event “%s”%s"), function->key,
                    function->key + strlen(EX_HANDLER_PREFIX), hint);
}

static bool read_handlers(ExDispatcher *self, GError **error)
{
    self->text = ex_campaign_read_text(self->world->campaign, self->path, error);

    g_autoptr(ExHandlers) handlers = self->text ? open_handlers(self, error) : NULL;
    self->functions = handlers ? ex_handlers_list(handlers, error) : NULL;
    for (guint i = 0; i < ex_value_length(self->functions); i++) {
        const ExValue *function = ex_value_item(self->functions, i);

        if (g_str_has_prefix(function->key, EX_HANDLER_PREFIX))
            match_event(self, function);
    }
    return self->functions &&
           (self->strays->len == 0 || ex_problem_to_error(g_ptr_array_index(self->strays, 0), error));
}

static void watch_for_handlers(const ExDispatcher *self)
{
    ex_story_watch_all(
        self->story, has_handler(self, &ex_entered_event) || has_handler(self, &ex_exited_event),
        has_handler(self, &ex_entered_region_event) || has_handler(self, &ex_exited_region_event));
}

/* Different scripts draw differently, but line ends and indentation make no difference. */
static uint64_t seed_script(const ExWorld *world, const char *script)
{
    uint64_t seed = ex_random_draw(world->seed, "script", 0, world->tick);

    for (const char *at = script; *at; at++) {
        if (!g_ascii_isspace(*at))
            seed = ex_hash_mix(seed, (uint8_t)*at);
    }
    return seed;
}

bool ex_dispatcher_run_script(ExDispatcher *dispatcher, const char *name, const char *script, GError **error)
{
    ExWorld *world = dispatcher->world;
    const ExContext context = ex_world_get_context(world);
    const guint n_types = world->types->len;
    g_autoptr(GArray) note = ex_variables_note(world);
    ExScriptHost host = dispatcher->host;

    host.context = &context;
    host.seed = seed_script(world, script);

    const bool succeeded = ex_script_run(&host, name, script, error);
    ex_playwright_finish(world);
    ex_variables_report_changes(world, note);
    if (world->types->len > n_types)
        ex_world_prepare(world);
    return succeeded;
}

static void take_handlers(ExDispatcher *self)
{
    const ExMission *mission = ex_world_get_venue_mission(self->world);

    self->path = mission ? g_strdup(mission->handlers) : NULL;
    if (self->path)
        read_handlers(self, &self->world->calls.failure);
}

static void drop_handlers(ExDispatcher *self)
{
    g_hash_table_remove_all(self->handled);
    g_clear_pointer(&self->functions, ex_value_free);
    g_clear_pointer(&self->text, g_free);
    g_clear_pointer(&self->path, g_free);
}

static void follow_venue(gpointer data)
{
    ExDispatcher *self = data;

    drop_handlers(self);
    take_handlers(self);
    ex_story_follow_venue(self->story);
    watch_for_handlers(self);
    if (self->is_venue_new)
        ex_world_report(self->world, (ExEvent){&ex_started_event});
}

static void start_venue(ExDispatcher *self)
{
    ExWorld *world = self->world;
    const char *path = ex_world_get_venue_mission(world)->script;
    g_autofree char *script =
        path ? ex_campaign_read_text(world->campaign, path, &world->calls.failure) : NULL;

    ex_shroud_start(world);
    if (!script)
        return;
    ex_tracer_credit(world, EX_AUTHOR_SCRIPT, path);
    ex_dispatcher_run_script(self, path, script, &world->calls.failure);
}

static void transfer(ExDispatcher *self)
{
    ExWorld *world = self->world;
    g_autoptr(GError) error = NULL;

    self->is_venue_new = !ex_travel_has_place(world, world->transfer.to);
    if (!ex_transfer_make(world, follow_venue, self, &error) && !world->calls.failure)
        world->calls.failure = g_steal_pointer(&error);
    if (self->is_venue_new && !world->calls.failure)
        start_venue(self);
    ex_world_prepare(world);
    ex_tidings_release(world, find_event_type, self->host.registry);
    ex_calls_deliver(world);
    if (!world->calls.failure)
        ex_performer_call_next(self->story, (ExStrain){0});
    ex_shroud_survey(world);
}

static void step(gpointer data)
{
    ExDispatcher *self = data;

    if (ex_tidings_release(self->world, find_event_type, self->host.registry))
        ex_calls_deliver(self->world);
    if (has_handler(self, &ex_tick_event) && !self->world->plot.was_frozen) {
        ex_world_report(self->world, (ExEvent){&ex_tick_event});
        ex_calls_deliver(self->world);
    }
    if (!ex_story_has_failed(self->story))
        ex_story_step(self->story);
    if (!ex_story_has_failed(self->story) && ex_transfer_is_due(self->world))
        transfer(self);
}

ExDispatcher *ex_dispatcher_new(const ExRegistry *registry, ExWorld *world, ExScriptPrint print,
                                gpointer print_data)
{
    ExDispatcher *self = g_new(ExDispatcher, 1);

    *self = (ExDispatcher){
        .scripts = {check, deliver, step, is_at_rest, self},
        .world = world,
        .host = {registry, EX_ROLE_PLAY, &self->context, .vars = &world->vars, .print = print,
                 .print_data = print_data},
        .handled = g_hash_table_new(NULL, NULL),
        .strays = ex_problems_new(),
    };
    world->calls.scripts = &self->scripts;
    g_clear_error(&world->calls.failure);
    world->calls.culprit = NULL;
    take_handlers(self);
    self->story = ex_story_new(registry, world);
    watch_for_handlers(self);
    return self;
}

void ex_dispatcher_free(ExDispatcher *dispatcher)
{
    dispatcher->world->calls.scripts = NULL;
    ex_story_free(dispatcher->story);
    g_ptr_array_unref(dispatcher->strays);
    drop_handlers(dispatcher);
    g_hash_table_unref(dispatcher->handled);
    g_free(dispatcher);
}

bool ex_dispatcher_handles(const ExDispatcher *dispatcher, const ExEventType *type)
{
    return has_handler(dispatcher, type) || ex_story_listens(dispatcher->story, type);
}

ExStory *ex_dispatcher_get_story(const ExDispatcher *dispatcher)
{
    return dispatcher->story;
}

const ExProblems *ex_dispatcher_get_strays(const ExDispatcher *dispatcher)
{
    return dispatcher->strays;
}
