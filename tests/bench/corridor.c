/* How well a crowd uses a corridor, and how tightly it camps beyond. These are counts, not times. */
#include "bench/field.h"
#include "bench/game.h"
#include "bench/measure.h"
#include "bench/parts.h"

#include "document/edits.h"

#include <math.h>

enum {
    MAP_WIDTH = 460,
    MAP_HEIGHT = 400,
    MIDDLE = MAP_HEIGHT / 2,
    ENTRANCE = 160,
    EXIT = 220,
    WIDTH = 24,
    WALKERS = 10000,
    /* The flow is measured while it is steady, between these two to come through. */
    FIRST = WALKERS / 10,
    LAST = WALKERS - FIRST,
    MOST_SECONDS = 3600,
};

static const ExRect muster = {20, MIDDLE - 125, 120, 250};

typedef struct {
    const char *name;
    int n_goals;
    ExPoint goals[2];
} Layout;

static const Layout layouts[] = {
    {"Corridor, goal straight ahead", 1, {{EXIT + 140, MIDDLE}}},
    {"Corridor, goals to both sides", 2, {{EXIT + 100, MIDDLE - 130}, {EXIT + 100, MIDDLE + 130}}},
    {"Corridor, goal to one side", 1, {{EXIT + 100, MIDDLE - 130}}},
};

static ExMap *make_map(const char *scratch, GError **error)
{
    g_autoptr(ExCampaign) campaign = ex_campaign_new(scratch, "Bench", error);
    ExMap *map = campaign ? ex_edit_make_blank_map(campaign, MAP_WIDTH, MAP_HEIGHT, error) : NULL;

    if (map) {
        bench_set_blocked(map, (ExRect){ENTRANCE, -1, EXIT - ENTRANCE, MAP_HEIGHT + 2}, true);
        bench_set_blocked(map, (ExRect){ENTRANCE, MIDDLE - WIDTH / 2, EXIT - ENTRANCE, WIDTH}, false);
    }
    return map;
}

/* Divides the crowd into bands from north to south, one for each goal. */
static bool send(BenchGame *game, const ExPoint *goals, int n_goals, GError **error)
{
    for (int band = 0; band < n_goals; band++) {
        g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int64_t));

        for (guint i = 0; i < game->ids->len; i++) {
            if ((bench_game_locate(game, i).y - muster.y) * n_goals / muster.height == band)
                g_array_append_val(ids, g_array_index(game->ids, int64_t, i));
        }
        if (!ex_session_move(game->session, ids, goals[band], error))
            return false;
    }
    return true;
}

static bool play_second(BenchGame *game, GError **error)
{
    ExWorld *world = game->session->world;

    for (int tick = 0; tick < EX_TICKS_A_SECOND; tick++)
        ex_world_tick(world);
    return world->tick < MOST_SECONDS * EX_TICKS_A_SECOND ||
           ex_fail(error, EX_ERROR_INVALID, "after an hour, %u are still walking", world->place->n_walking);
}

static int count_through(const BenchGame *game)
{
    int n_through = 0;

    for (guint i = 0; i < game->ids->len; i++)
        n_through += bench_game_locate(game, i).x >= EXIT;
    return n_through;
}

static bool measure_flow(BenchGame *game, const char *what, GError **error)
{
    int at_start = 0;
    int at_end = 0;
    int seconds = 0;

    while ((at_start = count_through(game)) < FIRST) {
        if (!play_second(game, error))
            return false;
    }
    for (; (at_end = count_through(game)) < LAST; seconds++) {
        if (!play_second(game, error))
            return false;
    }
    bench_print_share(what, (double)(at_end - at_start) / seconds, "its capacity",
                      WIDTH * BENCH_TILES_A_SECOND, "/s", 0.6);
    return true;
}

static bool measure_camp(BenchGame *game, ExPoint goal, GError **error)
{
    double radius = 0;

    while (!ex_world_is_at_rest(game->session->world)) {
        if (!play_second(game, error))
            return false;
    }
    for (guint i = 0; i < game->ids->len; i++) {
        const ExPoint at = bench_game_locate(game, i);

        radius = MAX(radius, hypot(at.x - goal.x, at.y - goal.y));
    }
    bench_print_row("Radius of a camp of 10,000", radius, "a full disc", sqrt(WALKERS / G_PI), "",
                    BENCH_NO_TARGET);
    bench_print_note("all were at rest after %u s", game->session->world->tick / EX_TICKS_A_SECOND);
    return true;
}

static bool measure_layout(const BenchSetting *setting, const ExMap *map, const Layout *layout,
                           GError **error)
{
    g_autoptr(BenchGame) game = bench_game_new(setting->scratch, map, "israelite", muster, WALKERS, error);

    return game && send(game, layout->goals, layout->n_goals, error) &&
           measure_flow(game, layout->name, error) &&
           (layout != layouts || measure_camp(game, layout->goals[0], error));
}

bool bench_corridor(const BenchSetting *setting, GError **error)
{
    g_autoptr(ExMap) map = make_map(setting->scratch, error);
    bool measured = map != NULL;

    for (size_t i = 0; measured && i < G_N_ELEMENTS(layouts); i++)
        measured = measure_layout(setting, map, &layouts[i], error);
    return measured;
}
