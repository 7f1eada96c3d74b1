/* Crowds on the move: through passes, across each other, and into camp. */
#include "march.h"

#include <math.h>

static void test_cliff(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(30, 20);

    ex_test_stage_set_elevation(stage, (ExRect){12, 0, 5, 16}, 20);
    ExWorld *world = ex_test_stage_run(
        stage, "move(spawn_crowd{type = 'israelite', count = 12, area = {0, 0, 6, 6}}, 24, 4)");
    run_to_rest(world, 900);
    assert_camped(world, 0, 12, (ExPoint){24, 4}, 3);
}

static void test_camp(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(90, 50);
    ExWorld *world = ex_test_stage_run(
        stage, "move(spawn_crowd{type = 'israelite', count = 300, area = {0, 10, 25, 30}}, 65, 25)");

    run_to_rest(world, 2400);
    assert_camped(world, 0, 300, (ExPoint){65, 25}, 1.35 * sqrt(300 / G_PI));
}

static ExTestStage *stage_with_a_gap(int gap)
{
    ExTestStage *stage = ex_test_stage_new(61, 25);

    ex_test_stage_set_elevation(stage, (ExRect){28, 0, 5, 25}, 20);
    ex_test_stage_set_elevation(stage, (ExRect){28, 12, 5, gap}, 0);
    return stage;
}

static void test_gap(void)
{
    g_autoptr(ExTestStage) stage = stage_with_a_gap(1);
    ExWorld *world = ex_test_stage_run(
        stage, "local flock = spawn_crowd{type = 'sheep', count = 20, area = {0, 0, 20, 25}}\n"
               "local host = spawn_crowd{type = 'israelite', count = 100, area = {0, 0, 20, 25}}\n"
               "move(flock, 50, 12) move(host, 50, 12)");

    run_to_rest(world, 4000);
    assert_camped(world, 0, 120, (ExPoint){50, 12}, 9);
}

static void test_crossing(gconstpointer gap)
{
    g_autoptr(ExTestStage) stage = stage_with_a_gap(GPOINTER_TO_INT(gap));
    ExWorld *world = ex_test_stage_run(
        stage, "move(spawn_crowd{type = 'israelite', count = 60, area = {14, 5, 12, 15}}, 52, 12)\n"
               "move(spawn_crowd{type = 'elder', count = 60, area = {35, 5, 12, 15}}, 8, 12)");

    run_to_rest(world, 5000);
    assert_camped(world, 0, 60, (ExPoint){52, 12}, 7);
    assert_camped(world, 60, 60, (ExPoint){8, 12}, 7);
}

static void test_two_groups_in_a_gap(void)
{
    g_autoptr(ExTestStage) stage = stage_with_a_gap(1);
    ExWorld *world = ex_test_stage_run(
        stage, "move(spawn_crowd{type = 'israelite', count = 100, area = {5, 0, 22, 25}}, 50, 6)\n"
               "move(spawn_crowd{type = 'elder', count = 100, area = {5, 0, 22, 25}}, 50, 19)");

    run_to_rest(world, 8000);
    assert_camped(world, 0, 100, (ExPoint){50, 6}, 10);
    assert_camped(world, 100, 100, (ExPoint){50, 19}, 10);
}

static void test_many_groups_in_a_gap(void)
{
    g_autoptr(ExTestStage) stage = stage_with_a_gap(1);
    ExWorld *world = ex_test_stage_run(
        stage, "for i = 0, 11 do\n"
               "  local group = spawn_crowd{type = 'israelite', count = 20, area = {5, 0, 22, 25}}\n"
               "  move(group, 40 + i %% 3 * 8, 3 + i // 3 * 6)\n"
               "end");

    run_to_rest(world, 8000);
    for (int i = 0; i < 12; i++)
        assert_camped(world, 20 * i, 20, (ExPoint){40 + i % 3 * 8, 3 + i / 3 * 6}, 7);
}

static void test_large_camp(gconstpointer area)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(240, 160);
    ExWorld *world = ex_test_stage_run(
        stage, "move(spawn_crowd{type = 'israelite', count = 3000, area = %s}, 160, 80)", (const char *)area);

    run_to_rest(world, 6000);
    assert_camped(world, 0, 3000, (ExPoint){160, 80}, 1.15 * sqrt(3000 / G_PI));
}

static void test_latecomers(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(120, 60);
    ExWorld *world = NULL;

    for (int wave = 0; wave < 3; wave++) {
        world = ex_test_stage_run(
            stage, "move(spawn_crowd{type = 'israelite', count = 200, area = {0, 15, 25, 30}}, 85, 30)");
        run_to_rest(world, 5000);
    }
    assert_camped(world, 0, 600, (ExPoint){85, 30}, 1.2 * sqrt(600 / G_PI));
}

enum {
    CORRIDOR_WIDTH = 12,
    CORRIDOR_END = 110
};

static ExTestStage *stage_with_a_corridor(void)
{
    ExTestStage *stage = ex_test_stage_new(220, 200);

    ex_test_stage_set_elevation(stage, (ExRect){80, 0, CORRIDOR_END - 80, 200}, -20);
    ex_test_stage_set_elevation(stage, (ExRect){80, 94, CORRIDOR_END - 80, CORRIDOR_WIDTH}, 0);
    return stage;
}

static void run_until_through(ExWorld *world, guint count)
{
    for (guint through = 0; through < count;) {
        g_assert_cmpuint(world->tick, <, 9000);
        run_for(world, 10);
        through = 0;
        for (guint slot = 0; slot < world->place->characters->len; slot++)
            through += character(world, slot)->x >= CORRIDOR_END;
    }
}

static void test_corridor(gconstpointer goal_y)
{
    g_autoptr(ExTestStage) stage = stage_with_a_corridor();
    ExWorld *world = ex_test_stage_run(
        stage, "move(spawn_crowd{type = 'israelite', count = 2000, area = {10, 50, 60, 100}}, 185, %d)",
        GPOINTER_TO_INT(goal_y));

    run_until_through(world, 200);
    const uint32_t start = world->tick;
    run_until_through(world, 1800);
    g_assert_cmpfloat(1600.0 * EX_TICKS_A_SECOND / (world->tick - start), >=, 0.6 * CORRIDOR_WIDTH * 2.5);
}

static void test_hosts_crossing(void)
{
    g_autoptr(ExTestStage) stage = stage_with_a_corridor();
    ExWorld *world = ex_test_stage_run(
        stage, "move(spawn_crowd{type = 'israelite', count = 1000, area = {35, 65, 40, 70}}, 185, 100)\n"
               "move(spawn_crowd{type = 'elder', count = 1000, area = {115, 65, 40, 70}}, 25, 100)");

    run_to_rest(world, 9000);
    assert_camped(world, 0, 1000, (ExPoint){185, 100}, 1.2 * sqrt(1000 / G_PI));
    assert_camped(world, 1000, 1000, (ExPoint){25, 100}, 1.2 * sqrt(1000 / G_PI));
}

static void test_idle_plug(void)
{
    g_autoptr(ExTestStage) stage = stage_with_a_corridor();
    ExWorld *world = ex_test_stage_run(
        stage, "move(spawn_crowd{type = 'israelite', count = 500, area = {35, 75, 40, 50}}, 185, 100)\n"
               "spawn_crowd{type = 'sheep', count = 120, area = {90, 94, 10, 12}}");

    run_to_rest(world, 6000);
    assert_camped(world, 0, 500, (ExPoint){185, 100}, 1.2 * sqrt(500 / G_PI));
}

static void test_enemy_plug(void)
{
    g_autoptr(ExTestStage) stage = stage_with_a_corridor();
    ExWorld *world = ex_test_stage_run(
        stage, "move(spawn_crowd{type = 'israelite', count = 500, area = {35, 75, 40, 50}}, 185, 100)\n"
               "spawn_crowd{type = 'israelite', affiliation = 2, count = 12, area = {90, 94, 1, 12}}");

    run_to_rest(world, 6000);
    for (guint slot = 0; slot < 500; slot++)
        g_assert_cmpint(character(world, slot)->x, <, 90);
    assert_camped(world, 0, 500, (ExPoint){85, 100}, 40);
}

static void test_enemy_line(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(120, 80);
    ExWorld *world = ex_test_stage_run(
        stage, "move(spawn_crowd{type = 'israelite', count = 300, area = {5, 25, 25, 30}}, 100, 40)\n"
               "spawn_crowd{type = 'israelite', affiliation = 2, count = 30, area = {55, 25, 1, 30}}");

    run_to_rest(world, 6000);
    assert_camped(world, 0, 300, (ExPoint){100, 40}, 1.35 * sqrt(300 / G_PI));
}

static void test_out_of_step(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(200, 60);
    ExWorld *world = ex_test_stage_run(
        stage, "move(spawn_crowd{type = 'israelite', count = 600, area = {0, 0, 40, 60}}, 190, 30)");

    while (world->tick < 120) {
        guint stepping = 0;

        tick(world);
        for (guint slot = 0; slot < 600; slot++)
            stepping +=
                character(world, slot)->step_start + 1 == world->tick && character(world, slot)->step_end > 0;
        g_assert_cmpuint(stepping, <, 600 / 5);
    }
}

/* Routes are worked out a slice at a time, in tiles and not in milliseconds. */
static void test_slices(gconstpointer orders)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(1024, 1024);
    ExWorld *world = ex_test_stage_run(
        stage, "local all = spawn_crowd{type = 'israelite', count = 2000, area = {0, 0, 80, 80}} %s",
        (const char *)orders);

    while (world->tick < 300) {
        tick(world);
        g_assert_cmpuint(world->place->effort, <, 1024 * 1024 / 3);
    }
    for (guint slot = 0; slot < 2000; slot++)
        g_assert_cmpuint(character(world, slot)->step_end, >, 0);
}

static void test_standing(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(60, 40);
    ExWorld *world = ex_test_stage_run(
        stage, "move(spawn_crowd{type = 'israelite', count = 100, area = {0, 0, 20, 20}}, 45, 20)");

    run_to_rest(world, 2000);
    run_for(world, EX_WHEEL_TICKS);
    for (int i = 0; i < EX_WHEEL_TICKS; i++) {
        tick(world);
        g_assert_cmpuint(world->place->due->len, ==, 0);
    }
    g_assert_cmpuint(world->place->goals->flow_tiles, ==, 0);
}

static void test_order_is_small(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(60, 40);
    ExWorld *world =
        ex_test_stage_run(stage, "spawn_crowd{type = 'israelite', count = 900, area = {0, 0, 40, 40}}");
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int64_t));

    for (guint slot = 0; slot < 900; slot++) {
        if (slot != 2 && slot != 500)
            g_array_append_val(ids, character(world, slot)->id);
    }
    g_assert_true(ex_session_move(stage->session, ids, (ExPoint){55, 20}, NULL));

    const ExOrder *order = g_ptr_array_index(stage->session->orders, stage->session->orders->len - 1);
    g_assert_cmpuint(ex_value_length(ex_value_item(order->arguments, 0)), ==, 4);
    for (guint slot = 0; slot < 900; slot++)
        g_assert_true((character(world, slot)->activity == EX_WALKING) == (slot != 2 && slot != 500));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sim/crowds/group-goes-round-a-cliff", test_cliff);
    g_test_add_func("/sim/crowds/crowd-makes-a-round-camp", test_camp);
    g_test_add_func("/sim/crowds/mixed-crowd-files-through-a-gap", test_gap);
    g_test_add_func("/sim/crowds/two-crowds-share-a-gap", test_two_groups_in_a_gap);
    g_test_add_func("/sim/crowds/nobody-of-many-groups-gives-up-at-a-gap", test_many_groups_in_a_gap);
    g_test_add_data_func("/sim/crowds/friends-cross-in-a-narrow-pass", GINT_TO_POINTER(1), test_crossing);
    g_test_add_data_func("/sim/crowds/friends-cross-in-a-wide-pass", GINT_TO_POINTER(6), test_crossing);
    g_test_add_data_func("/sim/crowds/host-from-one-side-camps-tightly", "{0, 20, 70, 120}", test_large_camp);
    g_test_add_data_func("/sim/crowds/host-from-a-corner-camps-tightly", "{0, 0, 110, 45}", test_large_camp);
    g_test_add_data_func("/sim/crowds/host-from-all-round-camps-tightly", "{80, 0, 160, 160}",
                         test_large_camp);
    g_test_add_func("/sim/crowds/latecomers-join-the-camp", test_latecomers);
    g_test_add_data_func("/sim/crowds/corridor-carries-three-fifths-straight-on", GINT_TO_POINTER(100),
                         test_corridor);
    g_test_add_data_func("/sim/crowds/corridor-carries-three-fifths-round-a-corner", GINT_TO_POINTER(30),
                         test_corridor);
    g_test_add_func("/sim/crowds/two-hosts-cross-in-a-corridor", test_hosts_crossing);
    g_test_add_func("/sim/crowds/idle-friends-do-not-plug-a-corridor", test_idle_plug);
    g_test_add_func("/sim/crowds/host-halts-at-a-plug-of-enemies", test_enemy_plug);
    g_test_add_func("/sim/crowds/host-flows-round-a-line-of-enemies", test_enemy_line);
    g_test_add_func("/sim/crowds/host-does-not-march-in-step", test_out_of_step);
    g_test_add_data_func("/sim/crowds/one-far-goal-is-charted-in-slices", "move(all, 1020, 1020)",
                         test_slices);
    g_test_add_data_func("/sim/crowds/many-far-goals-are-charted-in-slices",
                         "for i, id in ipairs(all) do move(id, 1020 - i % 500, 1020 - i // 500) end",
                         test_slices);
    g_test_add_func("/sim/crowds/standing-crowd-wakes-nobody-and-keeps-no-field", test_standing);
    g_test_add_func("/sim/crowds/order-to-a-crowd-is-recorded-as-ranges", test_order_is_small);
    return g_test_run();
}
