/* What the social plugin adds to a tick, for 1,000 characters with 20 attitudes each. The same mission is
 * played with the plugin on and off, tick by tick in turn. */
#include "bench/field.h"
#include "bench/game.h"
#include "bench/measure.h"
#include "bench/parts.h"

#include "base/program.h"
#include "document/console.h"
#include "social/runtime/society.h"

enum {
    MAP_SIZE = 256,
    PEOPLE = 1000,
    ACQUAINTANCES = 20,
    SECONDS = 60,
    TICKS = SECONDS * EX_TICKS_A_SECOND,
    ROUNDS = 3,
    BUDGET_US = 1000,
};

typedef struct {
    const char *name;
    bool walks;
} Manner;

static const Manner manners[] = {{"Talking where they stand", false}, {"Walking to each other", true}};

/* Each has three emotions, two of which drift and spread among its acquaintances, and four needs that keep it
 * choosing among three actions. */
static const char script[] =
    "local afar, count, plugins = %s, %d, {%s}\n"
    "local function type(list, fields) add('types/social', list, fields) end\n"
    "type('emotions', {id = 'joy', drift = -1, drift_ms = 1000})\n"
    "type('emotions', {id = 'anger', start = 0, drift = 1, drift_ms = 2000, unwelcome = true})\n"
    "type('emotions', {id = 'fear', conflicts_with = 'joy'})\n"
    "type('attitudes', {id = 'liking', deals_from = 10})\n"
    "type('needs', {id = 'cheer', emotion = 'joy', at_least = 70})\n"
    "type('needs', {id = 'calm', emotion = 'anger', at_most = 5})\n"
    "type('needs', {id = 'care', of = 'target', emotion = 'joy', at_least = 50})\n"
    "type('needs', {id = 'friends', attitude = 'liking', at_least = 60, mutual = 5})\n"
    "type('social_actions', {id = 'talk', done_to = 'someone', from_afar = afar, effects = {\n"
    "  {emotion = 'joy', by = 2}, {attitude = 'liking', by = 2}, {of = 'target', attitude = 'liking', by = "
    "2}}})\n"
    "type('social_actions', {id = 'console', done_to = 'someone', from_afar = afar,\n"
    "  effects = {{of = 'target', emotion = 'joy', by = 5}}})\n"
    "type('social_actions', {id = 'rest', action = 'sit', effects = {{emotion = 'anger', by = -10}}})\n"
    "type('personas', {id = 'villager', actions = {'talk', 'console', 'rest'},\n"
    "  emotions = {{emotion = 'joy'}, {emotion = 'anger'}, {emotion = 'fear'}},\n"
    "  needs = {{need = 'cheer'}, {need = 'calm'}, {need = 'care'}, {need = 'friends'}},\n"
    "  links = {{emotion = 'joy', along = 'liking'}, {emotion = 'anger', along = 'liking'}}})\n"
    "add('types/social/personas/villager', 'attitudes', {attitude = 'liking', towards = 'villager', count = "
    "count})\n"
    "type('social_groups', {id = 'village', members = {{persona = 'villager'}}})\n"
    "set('missions/bench/characters/1', {persona = 'villager'})\n"
    "set('campaign', {plugins = plugins})";

static BenchGame *start(const char *scratch, const ExMap *map, const Manner *manner, bool is_on,
                        GError **error)
{
    g_autoptr(BenchGame) game =
        bench_game_new(scratch, map, "israelite", (ExRect){90, 90, 80, 80}, PEOPLE, error);
    g_autofree char *lua =
        g_strdup_printf(script, manner->walks ? "false" : "true", ACQUAINTANCES, is_on ? "'social'" : "");

    if (!game)
        return NULL;
    g_clear_pointer(&game->session, ex_session_free);
    ex_console_register(game->registry);
    if (ex_console_run(game->document, game->registry, "bench", "social", lua, NULL, NULL, error))
        game->session =
            ex_session_start(game->registry, ex_document_get_campaign(game->document), "bench", NULL, error);
    return game->session ? g_steal_pointer(&game) : NULL;
}

/* A game goes the same way in each round, so the least time of a tick is that without the machine's noise. */
static void time_tick(ExWorld *world, double *least_us)
{
    const double start_ms = ex_program_processor_ms();

    ex_world_tick(world);

    const double us = 1000 * (ex_program_processor_ms() - start_ms);
    *least_us = *least_us == 0 ? us : MIN(*least_us, us);
}

typedef struct {
    double on_us[TICKS], off_us[TICKS];
    guint n_done;
} Timings;

static bool play_round(const char *scratch, const ExMap *map, const Manner *manner, Timings *timings,
                       GError **error)
{
    g_autoptr(BenchGame) off = start(scratch, map, manner, false, error);
    g_autoptr(BenchGame) on = off ? start(scratch, map, manner, true, error) : NULL;

    if (!on)
        return false;

    ExWorld *world = on->session->world;
    ex_world_prepare(off->session->world);
    ex_world_prepare(world);
    timings->n_done = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        time_tick(off->session->world, &timings->off_us[tick]);
        time_tick(world, &timings->on_us[tick]);
        for (guint i = 0; i < world->events->len; i++)
            timings->n_done += g_array_index(world->events, ExEvent, i).type == &ex_social_done_event;
    }
    return (ex_social_get_model(world)->minds->len == PEOPLE && timings->n_done >= PEOPLE) ||
           ex_fail(error, EX_ERROR_INVALID, "only %u social actions were done", timings->n_done);
}

static bool measure(const char *scratch, const ExMap *map, const Manner *manner, GError **error)
{
    g_autofree Timings *timings = g_new0(Timings, 1);
    double mean_us = 0, off_us = 0, worst_us = 0;

    for (int round = 0; round < ROUNDS; round++) {
        if (!play_round(scratch, map, manner, timings, error))
            return false;
    }
    for (int tick = 0; tick < TICKS; tick++) {
        mean_us += timings->on_us[tick] / TICKS;
        off_us += timings->off_us[tick] / TICKS;
        worst_us = MAX(worst_us, timings->on_us[tick]);
    }
    bench_print_note("%s, with %u actions done in %d s:", manner->name, timings->n_done, SECONDS);
    bench_print_row("  A tick of 1,000 minds", mean_us, "the budget", BUDGET_US, "µs", 1);
    bench_print_row("  The longest", worst_us, "the budget", BUDGET_US, "µs", 1);
    bench_print_row("  A tick with the plugin off", off_us, "on", mean_us, "µs", BENCH_NO_TARGET);
    return true;
}

bool bench_social(const BenchSetting *setting, GError **error)
{
    g_autoptr(ExCampaign) campaign = ex_campaign_new(setting->scratch, "Bench", error);
    g_autoptr(ExMap) map = campaign ? bench_make_landscape(campaign, MAP_SIZE, error) : NULL;
    bool measured = map != NULL;

    for (size_t i = 0; measured && i < G_N_ELEMENTS(manners); i++)
        measured = measure(setting->scratch, map, &manners[i], error);
    return measured;
}
