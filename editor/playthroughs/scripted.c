/* A playthrough in Lua: what its script can call. */
#include "playthroughs/tryout.h"

#include "content/script-file.h"
#include "playthroughs/bids.h"
#include "playthroughs/rights.h"
#include "script/help.h"
#include "script/pilot.h"
#include "script/silence.h"
#include "session/order-words.h"
#include "session/player-orders.h"
#include "sim/effort.h"
#include "sim/speech.h"

#include <math.h>

typedef struct {
    ExPilot pilot;          /* first, so that a call leads here */
    const ExProver *prover; /* NULL if only the heading is wanted */
    const ExVariation *variation;
    ExPlaythrough *heading;
    ExTryout *tryout;
    bool is_outlasted; /* the game has ended while it waited, so it goes no further */
} Script;

typedef struct {
    ExContext context; /* likewise */
    Script *script;
} Context;

static Script *get_script(const ExContext *context)
{
    return ((const Context *)context)->script;
}

typedef struct {
    ExNode node;
    ExValue *seconds;
    ExValue *condition;
    ExValue *who;
    char *type;
} Arguments;

static ExValue *call_playthrough(const ExContext *context, const void *arguments, GError **error)
{
    Script *script = get_script(context);

    if (script->heading)
        return ex_fail_null(error, EX_ERROR_INVALID, _("a script calls this only once"));
    script->heading = ex_record_new(&ex_playthrough_record);
    ex_record_copy_into(&ex_playthrough_heading_record, script->heading, arguments);
    if (!script->prover)
        return ex_value_new_null();
    script->tryout = ex_tryout_new(script->prover, script->heading, script->variation, error);
    return script->tryout ? ex_value_new_null() : NULL;
}

static ExValue *call_wait(const ExContext *context, const void *arguments, GError **error)
{
    ExTryout *tryout = get_script(context)->tryout;
    const ExValue *seconds = ((const Arguments *)arguments)->seconds;

    if (seconds && ((seconds->kind != EX_VALUE_INT && seconds->kind != EX_VALUE_NUMBER) ||
                    ex_value_to_double(seconds) < 0))
        return ex_fail_null(error, EX_ERROR_INVALID, _("the time is a number of seconds, from 0 on"));

    const double end = tryout->clock + (seconds ? round(ex_value_to_double(seconds) * EX_TICKS_A_SECOND) : 0);
    do {
        get_script(context)->is_outlasted = !ex_tryout_tick(tryout);
    } while (!get_script(context)->is_outlasted && tryout->clock < end);
    return ex_value_new_null();
}

static ExValue *call_outcome(const ExContext *context, const void *arguments, GError **error)
{
    return ex_value_new_text(ex_outcome_choices[context->world->outcome].name);
}

static ExValue *call_people(const ExContext *context, const void *arguments, GError **error)
{
    g_autoptr(GError) failure = NULL;
    g_autoptr(GArray) ids =
        ex_roll_find(get_script(context)->tryout->roll, ((const Arguments *)arguments)->who, &failure);

    /* A script may well ask in order to learn whether they have come. */
    if (failure && failure->code != EX_ERROR_NOT_FOUND) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return NULL;
    }

    ExValue *list = ex_value_new_list();
    for (guint i = 0; i < ids->len; i++) {
        if (ex_place_find_character(context->world->place, g_array_index(ids, int64_t, i), NULL))
            ex_value_append(list, ex_value_new_int(g_array_index(ids, int64_t, i)));
    }
    return list;
}

static const ExCharacter *find_own(const ExWorld *world)
{
    for (guint slot = 0; slot < world->place->characters->len; slot++) {
        if (ex_world_is_commandable(world, ex_place_get_character(world->place, slot)))
            return ex_place_get_character(world->place, slot);
    }
    return NULL;
}

static ExValue *list_side(ExWorld *world, const char *type_id, bool are_own, GError **error)
{
    const ExCharacterType *type =
        type_id ? ex_campaign_find(world->campaign, &ex_character_type_record, type_id, error) : NULL;
    const ExCharacter *own = find_own(world);

    if (type_id && !type)
        return NULL;

    ExValue *list = ex_value_new_list();
    ex_effort_spend(world->place, world->place->characters->len, EX_EFFORT_LOOKING);
    for (guint slot = 0; own && slot < world->place->characters->len; slot++) {
        const ExCharacter *character = ex_place_get_character(world->place, slot);
        const bool is_on_side = are_own ? ex_world_is_commandable(world, character)
                                        : !ex_world_are_friends(world, own, character);

        if (is_on_side && (!type || ex_world_get_type(world, character) == type))
            ex_value_append(list, ex_value_new_int(character->id));
    }
    return list;
}

static ExValue *call_own_people(const ExContext *context, const void *arguments, GError **error)
{
    return list_side(context->world, ((const Arguments *)arguments)->type, true, error);
}

static ExValue *call_enemies(const ExContext *context, const void *arguments, GError **error)
{
    return list_side(context->world, ((const Arguments *)arguments)->type, false, error);
}

static const ExField wait_fields[] = {
    EX_VALUE(Arguments, condition, N_("Condition"), .required = true),
    EX_VALUE(Arguments, seconds, N_("Seconds")),
};
static const ExField who_fields[] = {EX_VALUE(Arguments, who, N_("Who"), .required = true)};
static const ExField type_fields[] = {EX_REF(Arguments, type, N_("Type"), .to = &ex_character_type_record)};

static const ExRecord wait_arguments = EX_RECORD_PART(Arguments, "wait", &wait_fields[1], 1);
static const ExRecord until_arguments = EX_RECORD(Arguments, "wait_until", wait_fields, NULL);
static const ExRecord who_arguments = EX_RECORD(Arguments, "people", who_fields, NULL);
static const ExRecord type_arguments = EX_RECORD(Arguments, "side", type_fields, NULL);

static const ExFunction functions[] = {
    {"wait", EX_ROLE_PLAY, N_("Lets some seconds of play pass, or without any, one tick."), &wait_arguments,
     1, NULL, call_wait},
    {"wait_until", EX_ROLE_PLAY,
     N_("Lets the game run until a function returns true. It is a failure if that takes more than the "
        "seconds."),
     &until_arguments, 2},
    {"playthrough", EX_ROLE_PLAY, N_("Starts the game, and says what the run must show. It comes first."),
     &ex_playthrough_heading_record, 0, NULL, call_playthrough},
    {"outcome", EX_ROLE_PLAY, N_("Tells how the game stands."), &ex_no_arguments, 0,
     "running, won, lost, ended", call_outcome, .asks = EX_SORT_TEXT},
    {"people", EX_ROLE_PLAY, N_("Lists those on the map whom a text names, as in “1-4, 12[1-5], moses”."),
     &who_arguments, 1, N_("a list of ids"), call_people, .asks = EX_SORT_WHO},
    {"own_people", EX_ROLE_PLAY, N_("Lists those who obey the player: all, or those of one type."),
     &type_arguments, 1, N_("a list of ids"), call_own_people, .asks = EX_SORT_WHO},
    {"enemies", EX_ROLE_PLAY, N_("Lists the enemies of the player’s people: all, or those of one type."),
     &type_arguments, 1, N_("a list of ids"), call_enemies, .asks = EX_SORT_WHO},
};

ExRegistry *ex_playthrough_registry_new(const ExRegistry *game)
{
    ExRegistry *registry = ex_registry_new();

    g_ptr_array_extend(registry->functions, game->functions, NULL, NULL);
    g_ptr_array_extend(registry->events, game->events, NULL, NULL);
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    return registry;
}

static bool is_ready_for(const ExWorld *world, const ExFunction *function)
{
    const ExBidKind kind = ex_bid_kind_of(function->name);

    if (kind == EX_BID_PLUGIN)
        return ex_player_order_is_ready(world, function->name);
    if (kind == EX_BID_ANSWER)
        return ex_speech_get_question(world) != NULL;
    if (kind == EX_BID_CONTINUE)
        return world->plot.may_continue;
    return !ex_bid_is_for_characters(kind) || !ex_plot_locks_input(&world->plot);
}

static bool check_obedience(const ExWorld *world, const GArray *ids, GError **error)
{
    for (guint i = 0; i < ids->len; i++) {
        const ExCharacter *character =
            ex_place_find_character(world->place, g_array_index(ids, int64_t, i), NULL);

        if (character && !ex_world_is_commandable(world, character)) {
            g_autofree char *name = ex_character_describe(world, character->id);

            return ex_fail(error, EX_ERROR_INVALID, _("%s does not obey the player"), name);
        }
    }
    return true;
}

/* Puts ids in the place of the names of those who are to obey, and of their target. */
static bool address(const ExTryout *tryout, const ExFunction *function, ExOrder *order, GError **error)
{
    GPtrArray *arguments = order->arguments->items;
    g_autoptr(GError) failure = NULL;

    if (arguments->len == 0 || ((const ExValue *)arguments->pdata[0])->kind == EX_VALUE_NULL)
        return ex_fail(error, EX_ERROR_INVALID, _("“%s” is missing"), "who");
    for (guint i = 1; i < MIN(arguments->len, function->n_positional); i++) {
        ExValue *named = g_ptr_array_index(arguments, i);

        if (function->arguments->fields[i].names != &ex_placement_record || named->kind != EX_VALUE_TEXT)
            continue;

        const int64_t id = ex_roll_find_one(tryout->roll, tryout->world, named, error);
        if (id == 0)
            return false;
        ex_value_free(named);
        arguments->pdata[i] = ex_value_new_int(id);
    }

    g_autoptr(GArray) ids = ex_roll_find(tryout->roll, arguments->pdata[0], &failure);
    if (failure || !check_obedience(tryout->world, ids, &failure)) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return false;
    }
    g_ptr_array_remove_index(arguments, 0);
    ex_rights_select(tryout->session, order, ids);
    return true;
}

static ExValue *give(Script *script, const ExFunction *function, const ExValue *arguments, guint line,
                     GError **error)
{
    ExTryout *tryout = script->tryout;
    const ExBidKind kind = ex_bid_kind_of(function->name);
    g_autoptr(ExValue) own_arguments = ex_value_copy(arguments);
    ExOrder order = {.name = (char *)function->name, .arguments = own_arguments};
    g_autoptr(GError) failure = NULL;

    while (!is_ready_for(tryout->world, function) && ex_tryout_tick(tryout))
        continue;
    script->is_outlasted = !ex_tryout_is_going(tryout);
    /* It has waited in vain until the time was up. Its refusal tells the line and the cause. */
    if (!tryout->error && tryout->world->outcome == EX_OUTCOME_RUNNING &&
        !is_ready_for(tryout->world, function))
        ex_tryout_give(tryout, &order, line, NULL);
    if (script->is_outlasted)
        return ex_value_new_null();

    const bool is_obeyed = (!ex_bid_is_for_characters(kind) || address(tryout, function, &order, &failure)) &&
                           ex_tryout_give(tryout, &order, line, &failure);
    if (!failure)
        return ex_value_new_bool(is_obeyed);
    g_propagate_prefixed_error(error, g_steal_pointer(&failure), "%s: ", function->name);
    return NULL;
}

/* What the script spends in asking is no work of the game's. */
static ExValue *ask(Script *script, const ExFunction *function, const ExValue *arguments, GError **error)
{
    ExWorld *world = script->tryout ? script->tryout->world : NULL;
    const Context context = {world ? ex_world_get_context(world) : (ExContext){0}, script};
    const bool counts_effort = world && function->asks != EX_SORT_NONE;
    const guint effort = counts_effort ? world->place->effort : 0;
    ExValue *result = ex_registry_call(script->pilot.registry, EX_ROLE_PLAY, &context.context, function->name,
                                       arguments, error);

    if (counts_effort) {
        script->pilot.effort = world->place->effort - effort;
        world->place->effort = effort;
    }
    return result;
}

static ExValue *dispatch(Script *script, const ExFunction *function, const ExValue *arguments, guint line,
                         GError **error)
{
    if (function->call == call_playthrough)
        return ask(script, function, arguments, error);
    if (!script->tryout)
        return ex_fail_null(error, EX_ERROR_INVALID,
                            _("%s: a playthrough starts with playthrough{chapter = …}"), function->name);
    if (ex_bid_kind_of(function->name) != EX_N_BID_KINDS)
        return give(script, function, arguments, line, error);
    if (function->asks != EX_SORT_NONE || function->call == call_wait)
        return ask(script, function, arguments, error);
    return ex_fail_null(error, EX_ERROR_INVALID,
                        _("%s: no player can do this; a playthrough only asks, and gives a player’s orders"),
                        function->name);
}

static ExValue *call(ExPilot *pilot, const ExFunction *function, const ExValue *arguments, guint line,
                     GError **error)
{
    Script *script = (Script *)pilot;

    pilot->effort = 0;

    g_autoptr(ExValue) result = dispatch(script, function, arguments, line, error);
    if (!script->tryout)
        return NULL;
    pilot->vars = script->tryout->world->vars;
    pilot->tick = script->tryout->world->tick;
    pilot->clock = script->tryout->clock;
    return script->is_outlasted || script->tryout->error ? NULL : g_steal_pointer(&result);
}

static bool run(Script *script, const ExRegistry *game, const ExFile *file, GError **error)
{
    g_autoptr(ExRegistry) registry = ex_playthrough_registry_new(game);
    const char *text = ((const ExTextFile *)file->data)->text;
    const ExProver *prover = script->prover;

    script->pilot = (ExPilot){registry, call, ex_help_find_function(registry, EX_ROLE_PLAY, "wait"),
                              prover && prover->print ? prover->print : ex_print_nothing,
                              prover ? prover->print_data : NULL};
    return ex_pilot_run(&script->pilot, file->path, text ? text : "", error) &&
           (script->heading ||
            ex_fail(error, EX_ERROR_INVALID, _("%s: a playthrough starts with playthrough{chapter = …}"),
                    file->path));
}

ExTryout *ex_tryout_run_script(const ExProver *prover, const ExFile *file, const ExVariation *variation,
                               ExPlaythrough **heading, GError **error)
{
    Script script = {.prover = prover, .variation = variation};
    g_autoptr(GError) failure = NULL;

    if (run(&script, prover->registry, file, &failure) && !script.tryout)
        g_set_error(&failure, EX_ERROR, EX_ERROR_INVALID, _("%s: the game could not start"), file->path);
    *heading = script.heading;
    if (failure && !(script.tryout && script.tryout->error))
        g_propagate_error(script.tryout ? &script.tryout->error : error, g_steal_pointer(&failure));
    while (script.tryout && ex_tryout_tick(script.tryout))
        continue;
    return script.tryout;
}

ExPlaythrough *ex_playthrough_read(const ExRegistry *registry, const ExCampaign *campaign, const ExFile *file,
                                   GError **error)
{
    Script script = {0};

    if (!file->data) {
        ex_problem_to_error(ex_problems_find_error(campaign->problems, file->path), error);
        return NULL;
    }
    if (!ex_file_is_script(file))
        return ex_record_copy(&ex_playthrough_record, file->data);
    run(&script, registry, file, error);
    return script.heading;
}
