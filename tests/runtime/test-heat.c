/* Heat maps, routes and rule timings: what a play test shows of a world without changing it. */
#include "session/heat.h"
#include "session/history-gauges.h"
#include "sim/itinerary.h"
#include "sim/stopwatch.h"
#include "support/support.h"

typedef struct {
    ExTestStage *stage;
    ExHistory *history;
    ExSession *session;
    ExHeat *heat;
} Run;

static Run start_run(const char *script)
{
    Run run = {ex_test_stage_new(128, 96)};
    ExCampaign *campaign = ex_campaign_snapshot(run.stage->campaign, NULL);

    run.session = ex_session_start(run.stage->registry, campaign, "start", NULL, NULL);
    g_assert_true(ex_session_run_script(run.session, "start", script, NULL));
    run.history = ex_history_new(run.session, campaign);
    run.heat = ex_history_get_heat(run.history);
    return run;
}

static void run_clear(Run *run)
{
    ex_history_free(run->history);
    ex_test_stage_free(run->stage);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_clear)

static void play(const Run *run, const char *order, int ticks)
{
    g_assert_true(ex_session_run_script(run->session, "order", order, NULL));
    for (int i = 0; i < ticks; i++)
        ex_history_tick(run->history);
}

static double add_up(const ExHeatMap *map, ExRect cells)
{
    double sum = 0;

    EX_FOREACH_TILE (cell, cells)
        sum += ex_heat_map_get(map, cell);
    return sum;
}

static double measure(const Run *run, ExHeatKind kind, ExRect tiles)
{
    return add_up(ex_heat_get_map(run->heat, kind, run->session->world), tiles);
}

#define WALKER "vars.w = spawn{type = 'israelite', x = 2, y = 10} spawn{type = 'israelite', x = 5, y = 40} "
#define WHOLE ((ExRect){0, 0, 128, 96})

static void test_track(void)
{
    g_auto(Run) run = start_run(WALKER);

    play(&run, "move(vars.w, 30, 10)", 600);
    for (int x = 3; x < 30; x++)
        g_assert_cmpfloat(measure(&run, EX_HEAT_TRAFFIC, (ExRect){x, 9, 1, 3}), >, 0);
    /* 28 tiles take about 12 ticks each. */
    g_assert_cmpfloat_with_epsilon(measure(&run, EX_HEAT_TRAFFIC, WHOLE), 28 * 12, 40);
    g_assert_cmpfloat(measure(&run, EX_HEAT_TRAFFIC, (ExRect){0, 20, 64, 28}), ==, 0);
}

static void test_seeking(void)
{
    g_auto(Run) run = start_run(WALKER);

    play(&run, "move(vars.w, 30, 10)", 100);

    const double early = measure(&run, EX_HEAT_TRAFFIC, WHOLE);
    play(&run, "", 100);
    play(&run, "kill(vars.w)", 100);

    const double late = measure(&run, EX_HEAT_TRAFFIC, WHOLE);
    g_assert_cmpfloat(late, >, early);
    g_assert_true(ex_history_seek(run.history, 100, NULL, NULL));
    g_assert_cmpfloat(measure(&run, EX_HEAT_TRAFFIC, WHOLE), ==, early);
    g_assert_cmpfloat(measure(&run, EX_HEAT_DEATHS, WHOLE), ==, 0);
    play(&run, "", 200);
    g_assert_cmpfloat(measure(&run, EX_HEAT_TRAFFIC, WHOLE), ==, late);
    g_assert_cmpfloat(measure(&run, EX_HEAT_DEATHS, (ExRect){16, 9, 6, 3}), ==, 1);
    g_assert_cmpfloat(measure(&run, EX_HEAT_DEATHS, WHOLE), ==, 1);
}

static void test_branching(void)
{
    g_auto(Run) run = start_run(WALKER);
    g_auto(Run) straight = start_run(WALKER);

    play(&run, "move(vars.w, 30, 10)", 250);
    play(&run, "kill(vars.w)", 50);
    g_assert_cmpfloat(measure(&run, EX_HEAT_DEATHS, WHOLE), ==, 1);
    g_assert_true(ex_history_seek(run.history, 100, NULL, NULL));
    play(&run, "move(vars.w, 10, 30)", 300);
    play(&straight, "move(vars.w, 30, 10)", 100);
    play(&straight, "move(vars.w, 10, 30)", 300);
    g_assert_cmpfloat(measure(&run, EX_HEAT_DEATHS, WHOLE), ==, 0);
    EX_FOREACH_TILE (at, WHOLE)
        g_assert_cmpfloat(measure(&run, EX_HEAT_TRAFFIC, ex_rect_of_point(at)), ==,
                          measure(&straight, EX_HEAT_TRAFFIC, ex_rect_of_point(at)));
}

static void test_thinning(void)
{
    g_auto(Run) run =
        start_run("move(spawn_crowd{type = 'israelite', count = 1200, area = {0, 0, 30, 48}}, 60, 24)");
    g_autoptr(ExHeat) small = ex_heat_new(4096);
    const ExWorld *world = run.session->world;
    const ExRect west = {0, 0, 32, 48};
    double walked = 0;

    for (int i = 0; i < 600; i++) {
        ex_history_tick(run.history);
        ex_heat_observe(small, world);
        walked += world->place->n_walking;
    }

    const ExHeatMap *thinned = ex_heat_get_map(small, EX_HEAT_TRAFFIC, world);
    g_assert_cmpfloat_with_epsilon(measure(&run, EX_HEAT_TRAFFIC, WHOLE) / walked, 1, 0.03);
    g_assert_cmpfloat(thinned->total, !=, measure(&run, EX_HEAT_TRAFFIC, WHOLE));
    g_assert_cmpfloat_with_epsilon(thinned->total / walked, 1, 0.1);
    g_assert_cmpfloat_with_epsilon(add_up(thinned, west) / measure(&run, EX_HEAT_TRAFFIC, west), 1, 0.1);
}

static ExPoint get_last(const GArray *points)
{
    return g_array_index(points, ExPoint, points->len - 1);
}

static void count_start(ExStopwatch *stopwatch)
{
}

typedef struct {
    ExStopwatch base;
    guint laps[EX_N_RULE_GROUPS];
} Counter;

static void count_lap(ExStopwatch *stopwatch, ExRuleGroup group)
{
    ((Counter *)stopwatch)->laps[group]++;
}

static void assert_leads_to(const ExWorld *world, const ExCharacter *walker, ExPoint goal)
{
    g_auto(ExItinerary) itinerary = ex_itinerary_trace(world, walker, 1000);
    const ExPoint *steps = &g_array_index(itinerary.steps, ExPoint, 0);

    g_assert_true(ex_point_equal(steps[0], ex_character_get_tile(walker)));
    for (guint i = 1; i < itinerary.steps->len; i++)
        g_assert_cmpint(ex_point_count_steps(steps[i - 1], steps[i]), ==, 1);
    g_assert_true(
        ex_point_equal(get_last(itinerary.waypoints->len > 0 ? itinerary.waypoints : itinerary.steps), goal));
}

/* The loner follows legs of its own, and the crowd a field that spreads as it is needed. */
static void test_looking(void)
{
    const char *script = WALKER "move(vars.w, 120, 90) move(spawn_crowd{type = 'israelite', count = 40, area "
                                "= {0, 20, 10, 10}}, 60, 2)";
    g_auto(Run) run = start_run(script);
    g_auto(Run) unseen = start_run(script);
    const ExWorld *world = run.session->world;
    Counter counter = {{count_start, count_lap}};
    guint n_with_legs = 0;

    ex_history_set_stopwatch(run.history, &counter.base);
    for (int tick = 0; tick < 200; tick++) {
        for (guint slot = 2; slot < world->place->characters->len; slot++)
            assert_leads_to(world, ex_place_get_character(world->place, slot), (ExPoint){60, 2});
        assert_leads_to(world, ex_place_get_character(world->place, 0), (ExPoint){120, 90});
        n_with_legs += ex_place_get_character(world->place, 0)->leg != EX_NO_GOAL;
        ex_history_tick(run.history);
        ex_world_tick(unseen.session->world);
    }

    g_auto(ExItinerary) none = ex_itinerary_trace(world, ex_place_get_character(world->place, 1), 1000);
    g_assert_cmpuint(none.steps->len + none.waypoints->len, ==, 0);
    g_assert_cmpuint(n_with_legs, >, 0);
    g_assert_cmpuint(ex_world_hash(world), ==, ex_world_hash(unseen.session->world));
    for (ExRuleGroup group = 0; group < EX_N_RULE_GROUPS; group++)
        g_assert_cmpuint(counter.laps[group], >=, 200);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/heat/a-walker-leaves-an-unbroken-track", test_track);
    g_test_add_func("/heat/it-is-as-of-the-present-and-counts-nothing-twice", test_seeking);
    g_test_add_func("/heat/a-branch-forgets-what-was-undone", test_branching);
    g_test_add_func("/heat/fewer-samples-give-about-the-same-map", test_thinning);
    g_test_add_func("/heat/tracing-routes-and-timing-rules-change-nothing", test_looking);
    return g_test_run();
}
