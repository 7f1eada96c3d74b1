#include "session/dispatcher.h"

#include "base/limits.h"
#include "base/text.h"
#include "script/handlers.h"

#include <string.h>

struct ExDispatcher {
    ExScripts scripts;
    ExWorld *world;
    ExContext context;
    ExScriptHost host;
    char *path; /* NULL if the mission has no handlers */
    char *text;
    ExValue *functions;  /* see ex_handlers_list() */
    GHashTable *handled; /* from an event's type to one of those */
    ExProblems *strays;
};

ExContext ex_dispatcher_get_context(ExWorld *world)
{
    return (ExContext){.campaign = world->campaign,
                       .chapter = world->here,
                       .world = world,
                       .terrain = world->place->terrain};
}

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
    self->context = ex_dispatcher_get_context(self->world);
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

/* Opens *@handlers if need be. @event does not survive the call, which may report others. */
static bool handle(ExDispatcher *self, ExHandlers **handlers, const ExEvent *event, int round, GError **error)
{
    const bool is_call = event->type == &ex_call_event;
    const ExValue *function =
        is_call ? find_function(self, event->text, error) : g_hash_table_lookup(self->handled, event->type);

    if (!function)
        return !is_call;
    if (round >= EX_MAX_EVENT_ROUNDS)
        return ex_fail(error, EX_ERROR_LIMIT,
                       _("%s:%d: %s is still being called after %d rounds of events; do handlers set each "
                         "other off for ever?"),
                       self->path, (int)function->integer, function->key, EX_MAX_EVENT_ROUNDS);
    if (!*handlers)
        *handlers = open_handlers(self, error);

    g_autoptr(ExValue) argument = describe(event);
    return *handlers && ex_handlers_call(*handlers, function->key, argument, round == 0, error);
}

static bool deliver(gpointer data, guint first, GError **error)
{
    ExDispatcher *self = data;
    ExWorld *world = self->world;
    g_autoptr(ExHandlers) handlers = NULL;
    int round = 0;

    for (guint i = first, round_end = world->events->len; i < world->events->len; i++) {
        if (i == round_end) {
            round++;
            round_end = world->events->len;
        }
        if (!handle(self, &handlers, &g_array_index(world->events, ExEvent, i), round, error))
            return false;
    }
    if (!handlers)
        return true;
    world->calls.n_runs++;
    return ex_handlers_keep_vars(handlers, error);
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

ExDispatcher *ex_dispatcher_new(const ExRegistry *registry, ExWorld *world, ExScriptPrint print,
                                gpointer print_data)
{
    const ExMission *mission = ex_campaign_find(world->campaign, &ex_mission_record, world->here, NULL);
    ExDispatcher *self = g_new(ExDispatcher, 1);

    *self = (ExDispatcher){
        .scripts = {check, deliver, self},
        .world = world,
        .host = {registry, EX_ROLE_PLAY, &self->context, .vars = &world->vars, .print = print,
                 .print_data = print_data},
        .path = mission ? g_strdup(mission->handlers) : NULL,
        .handled = g_hash_table_new(NULL, NULL),
        .strays = ex_problems_new(),
    };
    world->calls.scripts = &self->scripts;
    g_clear_error(&world->calls.failure);
    if (self->path)
        read_handlers(self, &world->calls.failure);
    return self;
}

void ex_dispatcher_free(ExDispatcher *dispatcher)
{
    dispatcher->world->calls.scripts = NULL;
    g_ptr_array_unref(dispatcher->strays);
    g_hash_table_unref(dispatcher->handled);
    ex_value_free(dispatcher->functions);
    g_free(dispatcher->text);
    g_free(dispatcher->path);
    g_free(dispatcher);
}

bool ex_dispatcher_handles(const ExDispatcher *dispatcher, const ExEventType *type)
{
    return g_hash_table_contains(dispatcher->handled, type);
}

const ExProblems *ex_dispatcher_get_strays(const ExDispatcher *dispatcher)
{
    return dispatcher->strays;
}
