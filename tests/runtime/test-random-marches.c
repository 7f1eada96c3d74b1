/* Whatever the map and the orders: every step is lawful, every march ends, and a save changes nothing. */
#include "march.h"
#include "random-march.h"
#include "session/save.h"

typedef struct {
    ExTestStage *(*make)(int seed);
    void (*order)(ExSession *session, int number);
} Kind;

static void assert_counted(const ExWorld *world)
{
    g_autofree guint *counts = g_new0(guint, (world->teams->len + 1) * EX_REGIONS);

    for (guint slot = 0; slot < world->place->characters->len; slot++) {
        const ExCharacter *someone = character(world, slot);

        counts[someone->team * EX_REGIONS +
               ex_terrain_get_tile(world->place->terrain, ex_character_get_tile(someone)).region]++;
    }
    for (guint i = 0; i < (world->teams->len + 1) * EX_REGIONS; i++)
        g_assert_cmpuint(ex_place_count_in_region(world->place, i % EX_REGIONS, i / EX_REGIONS), ==,
                         counts[i]);
}

static void test_lawful(gconstpointer data)
{
    const Kind *kind = data;

    for (int seed = 0; seed < (g_test_slow() ? 4000 : 240); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(ExTestStage) stage = kind->make(seed);
        ExWorld *world = stage->session->world;

        g_test_message("seed %d", seed);
        for (int order = 0; order < 8; order++) {
            kind->order(stage->session, order);
            run_for(world, g_rand_int_range(random, 0, 60));
            assert_counted(world);
        }
        run_to_rest(world, 200000);
        assert_counted(world);
        if (!world->place->has_roamers)
            g_assert_cmpuint(world->place->goals->flow_tiles, ==, 0);
    }
}

static ExSession *save_and_resume(const ExTestStage *stage)
{
    g_autofree char *path = g_build_filename(stage->folder, "game.json", NULL);
    g_autoptr(ExProblems) warnings = ex_problems_new();
    g_autoptr(GError) error = NULL;

    g_assert_true(ex_save_write(stage->session->world, path, NULL));
    ExWorld *world = ex_save_read(stage->campaign, path, warnings, &error);
    g_assert_no_error(error);
    return ex_session_new(stage->registry, world);
}

static void test_saving(gconstpointer data)
{
    const Kind *kind = data;

    for (int seed = 0; seed < (g_test_slow() ? 1500 : 64); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(ExTestStage) stage = kind->make(seed);

        g_test_message("seed %d", seed);
        for (int order = 0; order < 8; order++) {
            /* Every other save comes straight after an order. */
            kind->order(stage->session, order);
            run_for(stage->session->world, order % 2 * g_rand_int_range(random, 0, 40));

            g_autoptr(ExSession) resumed = save_and_resume(stage);
            kind->order(stage->session, -order);
            kind->order(resumed, -order);
            for (int ticks = g_rand_int_range(random, 1, 200); ticks > 0; ticks--) {
                ex_world_tick(stage->session->world);
                ex_world_tick(resumed->world);
            }
            g_assert_cmphex(ex_world_hash(resumed->world), ==, ex_world_hash(stage->session->world));
        }
    }
}

/* With nobody hostile or fixed about, all get to their camp: none stands with a free tile well nearer. */
static void test_arriving(void)
{
    for (int seed = 0; seed < (g_test_slow() ? 600 : 40); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(ExTestStage) stage = ex_test_stage_new_rugged(random, 90, 50);
        ExWorld *world = ex_test_stage_run(
            stage,
            "for i = 1, %d do spawn{type = 'elder', x = math.random(0, 25), y = math.random(0, 49)} end\n"
            "move(characters(), 80, 25)",
            1 + seed * 7 % 60);

        g_test_message("seed %d", seed);
        run_to_rest(world, 20000);
        for (guint slot = 0; slot < world->place->characters->len; slot++) {
            const ExGoal *goal = ex_goals_get(world->place->goals, character(world, slot)->goal);
            g_autoptr(ExFlow) flow =
                ex_flow_new(ex_navigator_get_passage(world->place->navigator, ex_goal_get_mobility(goal)),
                            ex_goal_get_tile(goal));

            /* At worst the camp is a single file. */
            g_assert_cmpuint(ex_flow_find_cost(flow, ex_character_get_tile(character(world, slot))), <=,
                             (goal->members - 1) * 5 * EX_STRAIGHT_COST);
            g_assert_cmpuint(
                ex_flow_get_rank(flow, ex_flow_get_cost(flow, ex_character_get_tile(character(world, slot)))),
                <=, 12 * goal->members);
        }
    }
}

int main(int argc, char **argv)
{
    static const Kind march = {random_march_new, random_march_order};
    static const Kind life = {random_life_new, random_life_order};

    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/sim/any-orders-are-obeyed-lawfully-and-end", &march, test_lawful);
    g_test_add_data_func("/sim/any-march-goes-on-the-same-after-a-save", &march, test_saving);
    g_test_add_data_func("/sim/any-battle-is-fought-lawfully-and-ends", &life, test_lawful);
    g_test_add_data_func("/sim/any-battle-goes-on-the-same-after-a-save", &life, test_saving);
    g_test_add_func("/sim/any-group-of-friends-reaches-its-camp", test_arriving);
    return g_test_run();
}
