/* Each chapter of the example campaign, played with a few orders. */
#include "base/program.h"
#include "game.h"

enum {
    LONGEST_WAIT_SECONDS = 180,
};

/* The chapter is the test's data. The stage has no folder, for the campaign is the real one. */
static void set_up(ExTestStage *stage, gconstpointer chapter)
{
    g_autofree char *folder = ex_program_data_path("campaigns/elim");
    g_autoptr(GError) error = NULL;

    stage->registry = ex_runtime_registry_new();
    stage->campaign = ex_test_open(folder);
    stage->session = ex_session_start(stage->registry, stage->campaign, chapter, NULL, &error);
    g_assert_no_error(error);
}

static void tear_down(ExTestStage *stage, gconstpointer chapter)
{
    ex_session_free(stage->session);
    ex_campaign_free(stage->campaign);
    ex_registry_free(stage->registry);
}

/* Plays a second at a time until a Lua expression is true. */
static void play_until(const ExTestStage *stage, const char *expression)
{
    g_autofree char *script = g_strdup_printf("assert(%s, [==[%s]==])", expression, expression);
    g_autoptr(GError) error = NULL;

    for (guint seconds = 0; seconds < LONGEST_WAIT_SECONDS; seconds++) {
        g_clear_error(&error);
        if (ex_session_run_script(stage->session, "test", script, &error))
            return;
        play_for(stage, EX_TICKS_A_SECOND);
    }
    g_assert_no_error(error);
}

static void test_elim_goes_about_its_day(ExTestStage *stage, gconstpointer chapter)
{
    ex_test_stage_run(stage, "vars.everyone = #characters()");
    play_until(stage, "character(5).x == 52");
    play_until(stage, "character(37).x == 56 and character(37).carrier == 36");
    play_until(stage, "character(39).action == 'swim'");
    play_to_rest(stage);
    assert_lua(stage, "character(24).action == 'sit' and character(27).action == 'pray'");
    assert_lua(stage, "#characters() == vars.everyone");
}

static void test_elim_has_work_to_do(ExTestStage *stage, gconstpointer chapter)
{
    ex_test_stage_run(stage, "fetch(3, 1) act(34, 'build', 30) act(2, 'pick_up', 31) act(4, 'ride', 8)");
    play_until(stage, "count_item('dates') == 4");
    play_until(stage, "character(30).type == 'altar'");
    play_until(stage, "character(4).carrier == 8");
    play_until(stage, "character(2).load == 31");
    ex_test_stage_run(stage, "act(2, 'put_down')");
    play_until(stage, "vars.has_wood");
}

static void test_elim_is_won(ExTestStage *stage, gconstpointer chapter)
{
    ex_test_stage_run(stage, "move(characters(), 66, 26)");
    play_until(stage, "is_objective_done('springs') and is_objective_done('moses')");
}

static void test_the_springs_are_lived_at(ExTestStage *stage, gconstpointer chapter)
{
    ex_test_stage_run(stage, "vars.everyone = #characters()");
    play_until(stage, "character(1).action == 'pray'");
    play_until(stage, "character(6).action == 'eat'");
    play_until(stage, "character(13).x == 42 and character(13).carrier == 12");
    play_until(stage, "character(1).x == 65 and character(1).y == 30");
    assert_lua(stage, "#characters() == vars.everyone");
    g_assert_cmpint(stage->session->world->outcome, ==, EX_OUTCOME_RUNNING);
}

static void test_moses_must_live(ExTestStage *stage, gconstpointer chapter)
{
    ex_test_stage_run(stage, "for _, id in ipairs(characters()) do "
                             "if character(id).name == 'Moses' then kill(id) end end");
    play_for(stage, EX_TICKS_A_SECOND);
    g_assert_cmpint(stage->session->world->plot.standing, ==, EX_STANDING_FAILED);
}

static void test_israel_holds_rephidim(ExTestStage *stage, gconstpointer chapter)
{
    play_until(stage, "team('israel').morale >= 80");
    play_until(stage, "character(2).action == 'sit' and team('israel').morale < 40");
    play_until(stage, "vars.is_over");
    assert_lua(stage, "team('amalek').deaths >= 34 and team('israel').deaths > 0");
    assert_lua(stage, "#group(1) + #group(2) >= 12 and is_alive(12)");
    assert_lua(stage, "character(2).action == 'pray' and character(3).x == 26 and character(4).x == 28");

    ex_test_stage_run(stage, "vars.archer = group(2)[1]");
    assert_lua(stage, "character(vars.archer).thirst > 0");
    ex_test_stage_run(stage, "use_item(vars.archer, 'water_skin')");
    assert_lua(stage, "character(vars.archer).thirst == 0");
    play_to_rest(stage);
    g_assert_cmpint(stage->session->world->outcome, ==, EX_OUTCOME_WON);
}

static void test_the_silver_is_won_back(ExTestStage *stage, gconstpointer chapter)
{
    play_until(stage, "piles()[1].item ~= 'silver'");
    play_until(stage, "vars.is_over");
    assert_lua(stage, "is_alive(11) and character(11).x > 50");
    ex_test_stage_run(stage, "attack(group(1), 11) attack(group(2), 11)");
    play_until(stage, "not is_alive(11)");
    ex_test_stage_run(stage, "for _, pile in ipairs(piles()) do "
                             "if pile.item == 'silver' then fetch(group(2), pile.id) end end");
    play_until(stage, "count_item('silver') == 5");
}

static void test_the_host_crosses_and_the_chariots_drown(ExTestStage *stage, gconstpointer chapter)
{
    assert_lua(stage, "#group('host') == 2003 and #group('chariots') == 24 and weather().time == 'night'");
    play_until(stage, "patch('way').sweeping");
    play_until(stage, "not routine_of(0)");
    play_until(stage, "count_in_region('Sea', 'egypt') == 24");
    play_to_rest(stage);
    assert_lua(stage, "count_in_region('Far shore', 'israel') == 2003");
    assert_lua(stage, "team('egypt').deaths == 24 and team('israel').kills == 0");
    assert_lua(stage, "not patch('way').on and weather().time == 'morning'");
    g_assert_cmpint(stage->session->world->outcome, ==, EX_OUTCOME_WON);
}

static void test_the_sea_waits_for_a_straggler(ExTestStage *stage, gconstpointer chapter)
{
    play_until(stage, "count_in_region('Sea', 'egypt') > 0");
    ex_test_stage_run(stage, "vars.last = spawn{type = 'israelite', x = 93, y = 25} hold(vars.last)");
    play_for(stage, 30 * EX_TICKS_A_SECOND);
    assert_lua(stage, "patch('way').on");
    ex_test_stage_run(stage, "move(vars.last, 97, 25)");
    play_until(stage, "not patch('way').on");
}

static void test_the_tabernacle_can_be_entered(ExTestStage *stage, gconstpointer chapter)
{
    ex_test_stage_run(stage, "move(1, 20, 43)");
    play_until(stage, "visitors('tabernacle') == 1 and character(1).x == 20");
    play_to_rest(stage);
}

static void test_the_climb_ends_in_darkness(ExTestStage *stage, gconstpointer chapter)
{
    assert_lua(stage, "is_shrouded('Gorge') and is_shrouded('Heights') and not is_shrouded('Camp')");
    ex_test_stage_run(stage, "move(1, 41, 19)");
    play_until(stage, "weather().sky == 'storm' and not weather().dark");
    play_until(stage, "weather().dark and not is_shrouded('Heights')");
    ex_test_stage_run(stage, "fetch(1, 4, {use = true})");
    play_until(stage, "character(1).torch");
    ex_test_stage_run(stage, "fetch(1, 6)");
    play_until(stage, "count_item('scroll') == 1");
    ex_test_stage_run(stage, "move(1, 27, 8)");
    play_until(stage, "is_objective_done('summit')");
}

static void test_sinai_is_dangerous(ExTestStage *stage, gconstpointer chapter)
{
    ex_test_stage_run(stage, "move(1, 70, 28) move(2, 67, 45) "
                             "vars.climber = spawn{type = 'israelite', x = 53, y = 22}");
    play_until(stage, "character(1).sick");
    play_until(stage, "character(2).sick");
    assert_lua(stage, "use_item(2, 'balm') == 1 and not character(2).sick");
    play_until(stage, "character(vars.climber).health < 100");
}

int main(int argc, char **argv)
{
    static const struct {
        const char *chapter;
        const char *name;
        void (*run)(ExTestStage *stage, gconstpointer chapter);
    } tests[] = {
        {"elim", "the-camp-goes-about-its-day", test_elim_goes_about_its_day},
        {"elim", "there-is-work-to-do", test_elim_has_work_to_do},
        {"elim", "it-is-won-at-the-springs", test_elim_is_won},
        {"elim", "it-is-lost-without-moses", test_moses_must_live},
        {"springs", "the-camp-goes-about-its-day", test_the_springs_are_lived_at},
        {"rephidim", "it-is-lost-without-moses", test_moses_must_live},
        {"sea", "it-is-lost-without-moses", test_moses_must_live},
        {"sinai", "it-is-lost-without-moses", test_moses_must_live},
        {"rephidim", "israel-holds-its-ground", test_israel_holds_rephidim},
        {"rephidim", "the-silver-is-won-back", test_the_silver_is_won_back},
        {"sea", "the-host-crosses-and-the-chariots-drown", test_the_host_crosses_and_the_chariots_drown},
        {"sea", "it-waits-for-a-straggler", test_the_sea_waits_for_a_straggler},
        {"sinai", "the-tabernacle-can-be-entered", test_the_tabernacle_can_be_entered},
        {"sinai", "the-climb-ends-in-darkness", test_the_climb_ends_in_darkness},
        {"sinai", "serpents-insects-and-rocks-do-harm", test_sinai_is_dangerous},
    };

    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(tests); i++) {
        g_autofree char *path = g_strdup_printf("/example/%s/%s", tests[i].chapter, tests[i].name);

        g_test_add(path, ExTestStage, tests[i].chapter, set_up, tests[i].run, tear_down);
    }
    return g_test_run();
}
