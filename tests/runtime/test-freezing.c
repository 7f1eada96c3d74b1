/* While a cutscene freezes battle, nothing but a script does harm, and afterwards all goes on. */
#include "game.h"
#include "march.h"
#include "random-march.h"

static void test_fight_waits(void)
{
    g_autoptr(ExTestStage) stage = start_game(NULL, NULL);
    ExWorld *world = ex_test_stage_run(
        stage,
        "vars.foe = spawn{type = 'amalekite', x = 5, y = 5, independence = 'destroy'} "
        "vars.prey = spawn{type = 'israelite', x = 30, y = 5} hold(vars.prey) attack(vars.foe, vars.prey) "
        "vars.full = character(vars.prey).health");

    play_for(stage, 40);
    world->plot.freezes_battle = true;
    play_for(stage, 20);
    ex_test_stage_run(stage, "vars.x = character(vars.foe).x assert(vars.x > 5)");
    assert_resumes_the_same(stage, 200, 100);
    assert_lua(stage, "character(vars.foe).x == vars.x");
    world->plot.freezes_battle = false;
    play_to_rest(stage);
    assert_lua(stage, "not is_alive(vars.prey)");
}

static void test_actors_go_on(void)
{
    g_autoptr(ExTestStage) stage = start_game(NULL, NULL);

    stage->session->world->plot.freezes_battle = true;
    ex_test_stage_run(stage, "vars.foe = spawn{type = 'amalekite', x = 10, y = 6, independence = 'destroy'} "
                             "vars.actor = spawn{type = 'israelite_warrior', x = 5, y = 5, sick = true} "
                             "vars.full = character(vars.actor).health move(vars.actor, 10, 5)");
    play_for(stage, 150);
    ex_test_stage_run(stage, "act(vars.actor, 'attack')");
    play_for(stage, 2);
    assert_lua(stage, "character(vars.actor).action == 'attack' and character(vars.actor).x == 10");
    play_for(stage, 600);
    assert_lua(stage, "character(vars.foe).stance == 'idle' and character(vars.actor).health == vars.full");
    ex_test_stage_run(stage, "hurt(vars.actor, 3) kill(vars.foe)");
    assert_lua(stage, "character(vars.actor).health == vars.full - 3 and not is_alive(vars.foe)");
    stage->session->world->plot.freezes_battle = false;
    play_for(stage, 600);
    assert_lua(stage, "character(vars.actor).health < vars.full - 3");
}

static int64_t sum_health(const ExWorld *world)
{
    int64_t sum = 0;

    for (guint slot = 0; slot < world->place->characters->len; slot++)
        sum += character(world, slot)->health;
    return sum;
}

static void test_busy_worlds(void)
{
    guint n_resumed = 0;

    for (int seed = 0; seed < (g_test_slow() ? 400 : 16); seed++) {
        g_autoptr(ExTestStage) stage = random_life_new(seed);
        ExWorld *world =
            ex_test_stage_run(stage, "local size = map_size() set_weather{temperature = 'desert'} "
                                     "add_hazard{type = 'insects', area = {0, 0, size.width, size.height}}");

        g_test_message("seed %d", seed);
        run_for(world, 45);
        world->plot.freezes_battle = true;

        const int64_t before = sum_health(world);
        run_for(world, 200);
        g_assert_cmpint(sum_health(world), ==, before);
        assert_resumes_the_same(stage, 10, 10);
        world->plot.freezes_battle = false;
        run_for(world, 100);
        n_resumed += sum_health(world) < before;
    }
    g_assert_cmpuint(n_resumed, >, 8);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sim/freezing/a-chase-stands-and-then-goes-on", test_fight_waits);
    g_test_add_func("/sim/freezing/actors-walk-and-act-and-scripts-still-hurt", test_actors_go_on);
    g_test_add_func("/sim/freezing/nobody-in-a-busy-world-comes-to-harm", test_busy_worlds);
    return g_test_run();
}
