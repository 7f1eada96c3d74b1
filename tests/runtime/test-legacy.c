/* What carries over from one chapter to the next. */
#include "game.h"
#include "session/passage.h"
#include "session/save.h"
#include "sim/travel.h"

#define PEOPLE(moses, aaron, miriam) \
    "'characters': [{'id': " #moses ", 'type': 'israelite', 'x': 1, 'y': 1, 'cast': 'moses'}," \
    "{'id': " #aaron ", 'type': 'israelite', 'x': 3, 'y': 1, 'name': 'Aaron', 'carries_over': true}," \
    "{'id': " #miriam ", 'type': 'israelite', 'x': 5, 'y': 1, 'cast': 'miriam'}]"

static ExTestStage *start_campaign(void)
{
    ExTestStage *stage = prepare_game(NULL, NULL);
    g_autoptr(GError) error = NULL;

    ex_test_stage_add_types(
        stage, "{\"cast\": [{\"id\": \"moses\"}, {\"id\": \"miriam\", \"carries_over\": false}]}");
    share_variable(stage, "faith");
    add_chapter(stage, "one",
                PEOPLE(1, 2, 3) ", 'variables': [{'id': 'own'}], 'store': [{'item': 'gold', 'count': 2}]");
    add_chapter(stage, "two", "'variables': [{'id': 'faith', 'start': 100}]");
    add_chapter(stage, "three",
                PEOPLE(13, 12, 11) ", 'variables': [{'id': 'own'}], 'store': [{'item': 'gold', 'count': 3}]");
    stage->session =
        ex_session_start_on(stage->registry, stage->campaign, "one", NULL, EX_DIFFICULTY_HARD, &error);
    g_assert_no_error(error);
    ex_test_stage_run(stage, "vars.faith, vars.own, vars.stray = 5, 6, 7 hurt({1, 2, 3}, 30)");
    for (guint slot = 0; slot < 3; slot++)
        ex_place_get_character(stage->session->world->place, slot)->experience = 40;
    return stage;
}

/* By way of a saved game. */
static void go_on(ExTestStage *stage)
{
    g_autofree char *path = g_build_filename(stage->folder, "game.json", NULL);
    g_autoptr(ExProblems) warnings = ex_problems_new();
    g_autoptr(GError) error = NULL;

    g_assert_true(ex_save_write(stage->session->world, path, NULL));
    ex_session_free(stage->session);

    g_autoptr(ExWorld) previous = ex_save_read(stage->campaign, path, warnings, &error);
    g_assert_no_error(error);
    stage->session =
        ex_session_start_after(stage->registry, previous, ex_session_find_next_chapter(previous), &error);
    g_assert_no_error(error);
}

static void test_through_a_chapter(void)
{
    g_autoptr(ExTestStage) stage = start_campaign();

    go_on(stage);
    ex_test_stage_run(stage, "assert(vars.faith == 100) vars.faith = 101");
    go_on(stage);

    const ExWorld *world = stage->session->world;
    assert_lua(stage, "vars.faith == 5 and vars.own == 0 and vars.stray == nil");
    assert_lua(stage, "character(13).health == character(11).health - 30 and character(13).experience == 40");
    assert_lua(stage, "character(12).health == character(13).health and character(12).experience == 40");
    assert_lua(stage, "character(11).experience == 0");
    g_assert_cmpint(((const ExStock *)g_ptr_array_index(world->store, 0))->count, ==, 5);
    g_assert_cmpint(world->difficulty, ==, EX_DIFFICULTY_HARD);
    g_assert_null(ex_session_find_next_chapter(world));
}

static void test_bonus(void)
{
    g_autoptr(ExTestStage) stage = start_campaign();

    add_chapter(stage, "four", "'station': {'bonus': true}");
    go_on(stage);
    g_assert_cmpstr(ex_session_find_next_chapter(stage->session->world), ==, "three");
    go_on(stage);
    g_assert_null(ex_session_find_next_chapter(stage->session->world));
}

static void test_leaving_and_dying(void)
{
    g_autoptr(ExTestStage) stage = start_campaign();

    ex_test_stage_run(stage, "leave(1, 1, -1) kill(2)");
    play_to_rest(stage);
    assert_lua(stage, "character(1).activity == 'absent'");
    go_on(stage);
    go_on(stage);
    assert_lua(stage, "character(13).experience == 40 and character(12).experience == 0");
}

static void test_spawned_later(void)
{
    g_autoptr(ExTestStage) stage = start_campaign();

    go_on(stage);
    ex_test_stage_run(
        stage, "vars.a = spawn{type = 'israelite', x = 1, y = 1, name = 'Aaron', carries_over = true}");
    assert_lua(stage, "character(vars.a).experience == 40");
}

static void test_ended_abroad(void)
{
    g_autoptr(ExTestStage) stage = start_campaign();

    g_assert_true(ex_travel_visit(stage->session->world, "three", NULL));
    ex_test_stage_run(stage, "vars.faith = 9 kill(13)");
    go_on(stage);
    go_on(stage);
    assert_lua(stage, "vars.faith == 9 and character(13).experience == 40");
}

static void start_third(ExTestStage *stage, ExDifficulty difficulty, bool carries_over)
{
    g_autoptr(ExSession) previous = stage->session;
    g_autoptr(ExLegacy) legacy = ex_legacy_new(previous->world);
    g_autoptr(GError) error = NULL;

    stage->session = ex_session_start_with(stage->registry, stage->campaign, "three", difficulty, legacy,
                                           carries_over, &error);
    g_assert_no_error(error);
}

static void test_another_skill(void)
{
    g_autoptr(ExTestStage) stage = start_campaign();

    start_third(stage, EX_DIFFICULTY_EASY, true);
    g_assert_cmpint(stage->session->world->difficulty, ==, EX_DIFFICULTY_EASY);
    assert_lua(stage, "character(13).health < character(11).health and character(13).experience == 40");
    assert_lua(stage, "count_item('gold') == 5");
}

static void test_switched_off(void)
{
    g_autoptr(ExTestStage) stage = start_campaign();

    start_third(stage, EX_DIFFICULTY_HARD, false);
    assert_lua(stage, "character(13).health == character(11).health and character(13).experience == 0");
    assert_lua(stage, "count_item('gold') == 3 and vars.faith == 5");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/session/legacy/lasts-through-a-chapter-that-has-no-use-for-it", test_through_a_chapter);
    g_test_add_func("/session/legacy/who-left-is-remembered-and-who-died-is-not", test_leaving_and_dying);
    g_test_add_func("/session/legacy/the-journey-ends-before-a-bonus-chapter", test_bonus);
    g_test_add_func("/session/legacy/someone-spawned-later-has-it-too", test_spawned_later);
    g_test_add_func("/session/legacy/a-chapter-that-ends-on-a-visit-passes-on-its-own-people",
                    test_ended_abroad);
    g_test_add_func("/session/legacy/the-next-chapter-can-have-another-skill", test_another_skill);
    g_test_add_func("/session/legacy/switched-off-it-is-only-the-variables", test_switched_off);
    return g_test_run();
}
