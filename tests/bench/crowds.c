/* What the real tick costs with everyone walking over a generated landscape. */
#include "bench/child.h"
#include "bench/detour.h"
#include "bench/field.h"
#include "bench/game.h"
#include "bench/measure.h"
#include "bench/parts.h"

#include "base/program.h"

#include <math.h>

enum {
    MAP_SIZE = 1024,
    NATION_MAP_SIZE = 2048,
    SCOUTS = 1000,
    TRIBE = 10000,
    HOST = 100000,
    NATION = 603550,
    TILES_A_WALKER = 3,
    BORDER = 8,
    WALKERS_AN_ENEMY = 1000,
    DEPTH_OF_ENEMIES = 100, /* tiles ahead of the crowd, which it covers well within the run */
    SECONDS = 60,
    DETOUR_SECONDS = 3,
    /* How far an agent looks, in its own radii: as in the library's demo, and just past its neighbours. */
    DETOUR_USUAL_SIGHT = 12,
    DETOUR_SHORT_SIGHT = 4,
    ROUNDS = 3,
    MOST_MB = 400,
    MOST_TICK_MS = 33,
    LEAST_WALKING_PERCENT = 99,
};

/* A crowd that takes fewer steps than this, each second, is stuck and not cheap. */
#define LEAST_PACE 1.0

typedef enum {
    STAND,
    SHARE_A_GOAL,
    FIGHT_THROUGH, /* the same, armed and looking out, with enemies in the way */
    HAVE_A_GOAL_EACH,
} Orders;

typedef struct {
    double ms_a_second; /* of the game */
    double longest_tick_ms;
    double order_ms;
    double steps;
    guint n_walking; /* at the end */
    guint deaths;
} March;

/* A block against the west side, equally dense for any count, and three times as tall as wide if it fits. */
static ExRect find_muster(const ExMap *map, int count)
{
    const int height = MIN((int)sqrt(3.0 * count * TILES_A_WALKER), map->height - 2 * BORDER);

    return (ExRect){BORDER, (map->height - height) / 2, count * TILES_A_WALKER / height, height};
}

static bool send_each(BenchGame *game, GError **error)
{
    const ExTerrain *terrain = game->session->world->place->terrain;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(GArray) one = g_array_new(FALSE, FALSE, sizeof(int64_t));

    g_array_set_size(one, 1);
    for (guint i = 0; i < game->ids->len;) {
        const ExPoint goal = bench_pick_open_tile(terrain, random);

        /* Too far to reach within the run. */
        if (goal.x < terrain->map->width / 3)
            continue;
        g_array_index(one, int64_t, 0) = g_array_index(game->ids, int64_t, i++);
        if (!ex_session_move(game->session, one, goal, error))
            return false;
    }
    return true;
}

static bool give_orders(BenchGame *game, Orders orders, GError **error)
{
    const ExMap *map = game->session->world->place->terrain->map;

    if (orders == HAVE_A_GOAL_EACH)
        return send_each(game, error);
    return orders == STAND ||
           ex_session_command(game->session, orders == FIGHT_THROUGH ? "attack_move" : "move", game->ids,
                              (int64_t[]){map->width - BORDER, map->height / 2}, 2, error);
}

/* The fewest steps that can have brought everyone from @tiles, which it brings up to date. */
static double count_steps(const BenchGame *game, ExPoint *tiles)
{
    double steps = 0;

    for (guint i = 0; i < game->ids->len; i++) {
        const ExPoint now = bench_game_locate(game, i);

        steps += MAX(ABS(now.x - tiles[i].x), ABS(now.y - tiles[i].y));
        tiles[i] = now;
    }
    return steps;
}

static bool run_march(const char *scratch, const ExMap *map, int count, Orders orders, March *march,
                      GError **error)
{
    const ExRect muster = find_muster(map, count);
    g_autoptr(BenchGame) game = bench_game_new(
        scratch, map, orders == FIGHT_THROUGH ? "israelite_warrior" : "israelite", muster, count, error);
    g_autofree ExPoint *tiles = g_new0(ExPoint, count);

    if (!game)
        return false;
    if (orders == FIGHT_THROUGH &&
        !bench_game_run(
            game, error, "spawn_crowd{type = 'egyptian_spearman', count = %d, area = {%d, %d, %d, %d}}",
            count / WALKERS_AN_ENEMY, muster.x + muster.width, muster.y, DEPTH_OF_ENEMIES, muster.height))
        return false;
    count_steps(game, tiles);

    /* The first tick's time starts before the orders. */
    double start = ex_program_processor_ms();
    if (!give_orders(game, orders, error))
        return false;
    *march = (March){.order_ms = ex_program_processor_ms() - start};

    for (int tick = 1; tick <= SECONDS * EX_TICKS_A_SECOND; tick++) {
        ex_world_tick(game->session->world);

        const double tick_ms = ex_program_processor_ms() - start;
        march->ms_a_second += tick_ms / SECONDS;
        march->longest_tick_ms = MAX(march->longest_tick_ms, tick_ms);
        if (tick % EX_TICKS_A_SECOND == 0)
            march->steps += count_steps(game, tiles);
        start = ex_program_processor_ms();
    }
    march->n_walking = game->session->world->place->n_walking;
    march->deaths = bench_game_count_deaths(game);
    return true;
}

/* Says how much walking was done, and fails if that is too little for the time to mean anything. */
static bool vouch_for(const March *march, int count, GError **error)
{
    const double pace = march->steps / count / SECONDS;

    bench_print_note(
        "%d walkers took %.0f steps, %.2f a second each, and %u were still on their way; %u died", count,
        march->steps, pace, march->n_walking, march->deaths);
    return (pace >= LEAST_PACE && march->n_walking >= (guint)count / 100 * LEAST_WALKING_PERCENT) ||
           ex_fail(error, EX_ERROR_INVALID, "the crowd of %d did not keep walking", count);
}

static ExMap *make_landscape(const char *scratch, int size, GError **error)
{
    g_autoptr(ExCampaign) campaign = ex_campaign_new(scratch, "Bench", error);

    return campaign ? bench_make_landscape(campaign, size, error) : NULL;
}

static bool march_nation(gconstpointer scratch, gpointer march, GError **error)
{
    g_autoptr(ExMap) map = make_landscape(scratch, NATION_MAP_SIZE, error);

    return map && run_march(scratch, map, NATION, FIGHT_THROUGH, march, error);
}

bool bench_nation(const BenchSetting *setting, GError **error)
{
    March march;
    BenchCost cost;

    if (!bench_child_call(march_nation, setting->scratch, &march, sizeof march, &cost, error))
        return false;
    bench_print_gain("603,550 walking on 2048, a second", march.ms_a_second, "real time", 1000, "ms", 3);
    bench_print_row("  peak memory", cost.peak_mb, "the limit", MOST_MB, "MB", 1);
    bench_print_row("  longest tick", march.longest_tick_ms, "one tick", MOST_TICK_MS, "ms", BENCH_NO_TARGET);
    return vouch_for(&march, NATION, error);
}

static bool time_detour(int sight, double *ms_a_second, GError **error)
{
    BenchDetour *detour =
        bench_detour_new(MAP_SIZE, TRIBE, sqrtf(TILES_A_WALKER), BENCH_TILES_A_SECOND, sight);

    if (!detour)
        return ex_fail(error, EX_ERROR_INVALID, "DetourCrowd refuses the crowd");

    const double start = ex_program_processor_ms();
    for (int tick = 0; tick < DETOUR_SECONDS * EX_TICKS_A_SECOND; tick++)
        bench_detour_tick(detour, 1.0F / EX_TICKS_A_SECOND);
    *ms_a_second = (ex_program_processor_ms() - start) / DETOUR_SECONDS;

    const double speed = bench_detour_get_speed(detour);
    bench_detour_free(detour);
    return speed >= LEAST_PACE || ex_fail(error, EX_ERROR_INVALID, "DetourCrowd's agents did not walk");
}

/* The same march takes the same steps every time, so only its times differ. */
static March take_medians(const March *rounds)
{
    double seconds[ROUNDS];
    double ticks[ROUNDS];
    double orders[ROUNDS];

    for (int round = 0; round < ROUNDS; round++) {
        seconds[round] = rounds[round].ms_a_second;
        ticks[round] = rounds[round].longest_tick_ms;
        orders[round] = rounds[round].order_ms;
    }
    return (March){bench_median(seconds, ROUNDS),
                   bench_median(ticks, ROUNDS),
                   bench_median(orders, ROUNDS),
                   rounds->steps,
                   rounds->n_walking,
                   rounds->deaths};
}

static bool compare_sizes(const char *scratch, const ExMap *map, GError **error)
{
    March tribes[ROUNDS];
    March hosts[ROUNDS];
    March in_peace[ROUNDS];
    March standing;
    double detours[ROUNDS];
    double short_sighted[ROUNDS];

    for (int round = 0; round < ROUNDS; round++) {
        if (!run_march(scratch, map, TRIBE, FIGHT_THROUGH, &tribes[round], error) ||
            !run_march(scratch, map, HOST, FIGHT_THROUGH, &hosts[round], error) ||
            !run_march(scratch, map, HOST, SHARE_A_GOAL, &in_peace[round], error) ||
            !time_detour(DETOUR_USUAL_SIGHT, &detours[round], error) ||
            !time_detour(DETOUR_SHORT_SIGHT, &short_sighted[round], error))
            return false;
    }
    if (!run_march(scratch, map, HOST, STAND, &standing, error))
        return false;

    const March tribe = take_medians(tribes);
    const March host = take_medians(hosts);
    bench_print_gain("10,000 walking, a second", tribe.ms_a_second, "real time", 1000, "ms", BENCH_NO_TARGET);
    bench_print_gain("100,000 walking, a second", host.ms_a_second, "real time", 1000, "ms", 20);
    bench_print_gain("  for each walker", host.ms_a_second * 1000 / HOST, "DetourCrowd, 10,000",
                     bench_median(detours, ROUNDS) * 1000 / TRIBE, "us", 100);
    bench_print_gain("  for each walker", host.ms_a_second * 1000 / HOST, "  with short sight",
                     bench_median(short_sighted, ROUNDS) * 1000 / TRIBE, "us", BENCH_NO_TARGET);
    bench_print_row("  in all", host.ms_a_second, "the same for 10,000", tribe.ms_a_second, "ms", 12);
    bench_print_row("  in all", host.ms_a_second, "unarmed, with no enemy",
                    take_medians(in_peace).ms_a_second, "ms", BENCH_NO_TARGET);
    bench_print_row("  longest tick", host.longest_tick_ms, "one tick", MOST_TICK_MS, "ms", 1);
    bench_print_row("  the order alone", host.order_ms, "one tick", MOST_TICK_MS, "ms", BENCH_NO_TARGET);
    bench_print_row("100,000 standing, a second", standing.ms_a_second, "the same walking", host.ms_a_second,
                    "ms", 0.01);
    return vouch_for(&tribe, TRIBE, error) && vouch_for(&host, HOST, error);
}

bool bench_crowds(const BenchSetting *setting, GError **error)
{
    g_autoptr(ExMap) map = make_landscape(setting->scratch, MAP_SIZE, error);

    return map && compare_sizes(setting->scratch, map, error);
}

bool bench_scouts(const BenchSetting *setting, GError **error)
{
    g_autoptr(ExMap) map = make_landscape(setting->scratch, MAP_SIZE, error);
    March march;

    if (!map || !run_march(setting->scratch, map, SCOUTS, HAVE_A_GOAL_EACH, &march, error))
        return false;
    bench_print_gain("1,000 with a goal each, a second", march.ms_a_second, "real time", 1000, "ms",
                     BENCH_NO_TARGET);
    bench_print_row("  longest tick", march.longest_tick_ms, "one tick", MOST_TICK_MS, "ms", BENCH_NO_TARGET);
    return vouch_for(&march, SCOUTS, error);
}
