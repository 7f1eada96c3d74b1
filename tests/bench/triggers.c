/* What 500 idle triggers add to the tick of 10,000 walkers. Two copies of one game take turns. */
#include "bench/field.h"
#include "bench/game.h"
#include "bench/measure.h"
#include "bench/parts.h"

#include "base/program.h"
#include "document/console.h"

enum {
    MAP_SIZE = 512,
    WALKERS = 10000,
    TRIGGERS = 500,
    TICKS_A_TURN = 10,
    TURNS = 180,
};

typedef struct {
    const char *name;
    const char *kinds; /* a Lua list of those that the triggers take in turn */
    double target;
} Mix;

static const Mix mixes[] = {
    {"A tick with 500 idle triggers", "{'mark', 'death', 'arrival', 'timer', 'variable', 'sleeper', 'item'}",
     1.05},
    {"  all for marks that nobody enters", "{'mark'}", 1.05},
    {"  all testing a variable in each tick", "{'sleeper'}", 1.05},
    {"  all asking about a character in each tick", "{'poller'}", BENCH_NO_TARGET},
};

static const char script[] =
    "local function blocks(key, name, operand) return {{[key] = name, with = {operand}}} end\n"
    "local function when(name, operand) return {when = blocks('event', name, operand)} end\n"
    "local function polling(name, operand) local t = when('tick') t['if'] = blocks('ask', name, operand) "
    "return t end\n"
    "local make = {\n"
    "  mark = function(id, i)\n"
    "    add('missions/bench', 'marks', {id = id, x = i %% 50 * 10, y = i // 50 * 6, width = 8, height = "
    "4})\n"
    "    return when('entered', {name = 'text', mark = id}) end,\n"
    "  death = function() return when('died', {name = 'character', team = 'israel'}) end,\n"
    "  arrival = function(_, i) return when('halted', {name = 'character', character = 100 + i}) end,\n"
    "  timer = function(_, i) return when('timer', {name = 'ms', value = 3600000 + i}) end,\n"
    "  variable = function() return when('variable_changed', {name = 'text', variable = 'flag'}) end,\n"
    "  item = function() return when('took', {name = 'text', item = 'gold'}) end,\n"
    "  sleeper = function() return polling('is_true', {name = 'value', variable = 'flag'}) end,\n"
    "  poller = function(_, i) return polling('is_alive', {name = 'id', value = 100 + i}) end,\n"
    "}\n"
    "local kinds = %s\n"
    "add('missions/bench', 'variables', {id = 'flag', kind = 'boolean'})\n"
    "for i = 0, %d - 1 do\n"
    "  local trigger = make[kinds[i %% #kinds + 1]]('t' .. i, i)\n"
    "  trigger.id, trigger['do'] = 't' .. i, {{['do'] = 'stop_music'}}\n"
    "  add('missions/bench', 'triggers', trigger)\n"
    "end";

static BenchGame *start(const char *scratch, const ExMap *map, const Mix *mix, GError **error)
{
    g_autoptr(BenchGame) game =
        bench_game_new(scratch, map, "israelite", (ExRect){20, 150, 160, 200}, WALKERS, error);
    g_autofree char *lua = mix ? g_strdup_printf(script, mix->kinds, TRIGGERS) : g_strdup("return");

    if (!game)
        return NULL;
    g_clear_pointer(&game->session, ex_session_free);
    ex_console_register(game->registry);
    if (ex_console_run(game->document, game->registry, "bench", "triggers", lua, NULL, NULL, error))
        game->session =
            ex_session_start(game->registry, ex_document_get_campaign(game->document), "bench", NULL, error);
    return game->session && bench_game_run(game, error, "move(characters(), 480, 256)")
               ? g_steal_pointer(&game)
               : NULL;
}

static double take_turn(const BenchGame *game)
{
    const double start_ms = ex_program_processor_ms();

    for (int tick = 0; tick < TICKS_A_TURN; tick++)
        ex_world_tick(game->session->world);
    return (ex_program_processor_ms() - start_ms) / TICKS_A_TURN;
}

static bool compare(const char *scratch, const ExMap *map, const Mix *mix, GError **error)
{
    g_autoptr(BenchGame) plain = start(scratch, map, NULL, error);
    g_autoptr(BenchGame) laden = plain ? start(scratch, map, mix, error) : NULL;
    double plain_ms[TURNS];
    double ratios[TURNS];

    if (!laden)
        return false;
    for (int turn = 0; turn < TURNS; turn++) {
        const double before = turn % 2 ? take_turn(laden) : 0;

        plain_ms[turn] = take_turn(plain);
        ratios[turn] = (turn % 2 ? before : take_turn(laden)) / plain_ms[turn];
    }

    const ExWorld *world = laden->session->world;
    const double baseline = 1000 * bench_median(plain_ms, TURNS);
    bench_print_row(mix->name, baseline * bench_median(ratios, TURNS), "none", baseline, "µs", mix->target);
    if (world->plot.triggers->len != TRIGGERS || world->plot.n_switches > 0 ||
        world->place->n_walking < WALKERS * 9 / 10)
        return ex_fail(error, EX_ERROR_INVALID, "the triggers were not idle, or only %u walked",
                       world->place->n_walking);
    return ex_world_check_handlers(world, error);
}

bool bench_triggers(const BenchSetting *setting, GError **error)
{
    g_autoptr(ExCampaign) campaign = ex_campaign_new(setting->scratch, "Bench", error);
    g_autoptr(ExMap) map = campaign ? bench_make_landscape(campaign, MAP_SIZE, error) : NULL;
    bool measured = map != NULL;

    for (size_t i = 0; measured && i < G_N_ELEMENTS(mixes); i++)
        measured = compare(setting->scratch, map, &mixes[i], error);
    return measured;
}
