/* What the real tick costs while 10,000 fight 10,000 on a generated landscape. */
#include "bench/field.h"
#include "bench/game.h"
#include "bench/measure.h"
#include "bench/parts.h"

#include "base/program.h"

enum {
    MAP_SIZE = 512,
    ARMY = 10000,
    TIMES_REAL_TIME = 5,
    MOST_TICK_MS = 33,
};

typedef struct {
    const char *name;
    ExRect west, east;
    bool charges;
    int seconds;
    guint least_deaths; /* with fewer, it was no battle */
} Battle;

static const Battle battles[] = {
    {"10,000 charging 10,000, a second", {180, 56, 70, 400}, {262, 56, 70, 400}, true, 90, ARMY / 2},
    {"10,000 among 10,000, a second", {136, 136, 240, 240}, {136, 136, 240, 240}, false, 10, ARMY / 2},
};

static bool muster(BenchGame *game, const Battle *battle, GError **error)
{
    return bench_game_run(
        game, error,
        "local west = characters()\n"
        "for i = 1, #west, 4 do change_character(west[i], {type = 'israelite_archer'}) end\n"
        "local east = spawn_crowd{type = 'egyptian_spearman', count = %d, area = {%d, %d, %d, %d},\n"
        "                         mix = {{type = 'egyptian_archer', percent = 25}}}\n"
        "set_independence(characters(), 'destroy')\n"
        "if %s then attack_move(west, 500, 256) attack_move(east, 12, 256) end",
        ARMY, battle->east.x, battle->east.y, battle->east.width, battle->east.height,
        battle->charges ? "true" : "false");
}

static bool fight(const char *scratch, const ExMap *map, const Battle *battle, GError **error)
{
    g_autoptr(BenchGame) game = bench_game_new(scratch, map, "israelite_warrior", battle->west, ARMY, error);
    double all_ms = 0;
    double worst_second_ms = 0;
    double longest_tick_ms = 0;

    if (!game || !muster(game, battle, error))
        return false;
    for (int second = 0; second < battle->seconds; second++) {
        double second_ms = 0;

        for (int tick = 0; tick < EX_TICKS_A_SECOND; tick++) {
            const double start = ex_program_processor_ms();

            ex_world_tick(game->session->world);

            const double ms = ex_program_processor_ms() - start;
            second_ms += ms;
            longest_tick_ms = MAX(longest_tick_ms, ms);
        }
        all_ms += second_ms;
        worst_second_ms = MAX(worst_second_ms, second_ms);
    }

    const guint deaths = bench_game_count_deaths(game);
    bench_print_gain(battle->name, all_ms / battle->seconds, "real time", 1000, "ms", TIMES_REAL_TIME);
    bench_print_gain("  its worst second", worst_second_ms, "real time", 1000, "ms", TIMES_REAL_TIME);
    bench_print_row("  longest tick", longest_tick_ms, "one tick", MOST_TICK_MS, "ms", BENCH_NO_TARGET);
    bench_print_note("%u died in %d seconds", deaths, battle->seconds);
    return deaths >= battle->least_deaths || ex_fail(error, EX_ERROR_INVALID, "the armies hardly fought");
}

bool bench_battle(const BenchSetting *setting, GError **error)
{
    g_autoptr(ExCampaign) campaign = ex_campaign_new(setting->scratch, "Bench", error);
    g_autoptr(ExMap) map = campaign ? bench_make_landscape(campaign, MAP_SIZE, error) : NULL;
    bool fought = map != NULL;

    for (size_t i = 0; fought && i < G_N_ELEMENTS(battles); i++)
        fought = fight(setting->scratch, map, &battles[i], error);
    return fought;
}
