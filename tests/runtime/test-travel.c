/* Visits to other chapters' stages: the place that is left stands still, and hears nothing of them. */
#include "blocks.h"
#include "game.h"
#include "march.h"
#include "random-march.h"
#include "sim/teams.h"
#include "sim/travel.h"
#include "sim/vitals.h"

#define CAMP \
    "'variables': [{'id': 'own', 'start': 7}], 'store': [{'item': 'gold', 'count': 5}], 'characters': [" \
    "{'id': 1, 'type': 'camel', 'x': 2, 'y': 2, 'groups': ['ours'], 'routine': 'walk'}," \
    "{'id': 2, 'type': 'sheep', 'x': 0, 'y': 4, 'width': 6, 'height': 3, 'count': 5, 'wander': 3}]," \
    "'routines': [{'id': 'walk', 'points': [{'x': 6, 'y': 2, 'call': 'of_the_camp'}]}]"

static void visit(const ExTestStage *stage, const char *chapter)
{
    g_autoptr(GError) error = NULL;

    ex_travel_visit(stage->session->world, chapter, &error);
    g_assert_no_error(error);
}

/* Where everyone is, with all times counted from the present. */
static char *describe_times(const ExWorld *world)
{
    GString *text = g_string_new(NULL);

    for (guint slot = 0; slot < world->place->characters->len; slot++) {
        const ExCharacter *someone = character(world, slot);
        const ExConduct *conduct = ex_world_get_conduct(world, someone);

        g_string_append_printf(text, "%d %d %d: %u %u %u %u %u\n", someone->x, someone->y, someone->health,
                               someone->step_start - world->tick, someone->step_end - world->tick,
                               conduct->action_start - world->tick, conduct->until - world->tick,
                               conduct->wake ? conduct->wake - world->tick : 0);
    }
    g_string_append_printf(text, "%u %u %u", world->place->projectiles->len, world->troupes->len,
                           ex_teams_get_standing(world, 1)->members);
    return g_string_free(text, FALSE);
}

static void test_busy_worlds(void)
{
    for (int seed = 0; seed < (g_test_slow() ? 600 : 24); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(ExTestStage) stage = random_life_new(seed);
        ExWorld *world = stage->session->world;

        g_test_message("seed %d", seed);
        add_chapter(stage, "camp", CAMP);
        add_chapter(stage, "tent", "'characters': [{'id': 1, 'type': 'israelite', 'x': 1, 'y': 1}]");
        for (int order = 0; order < 3; order++) {
            random_life_order(stage->session, order);
            run_for(world, g_rand_int_range(random, 0, 50));

            g_autofree char *before = describe_times(world);
            visit(stage, "camp");
            run_for(world, g_rand_int_range(random, 0, 200));
            visit(stage, order == 1 ? "camp" : "tent");
            assert_resumes_the_same(stage, 4, 4);
            ex_travel_return(world);
            run_for(world, g_rand_int_range(random, 0, 50));
            ex_travel_return(world);

            g_autofree char *after = describe_times(world);
            g_assert_cmpstr(after, ==, before);
            g_assert_cmpuint(world->places->len, ==, 1);
            assert_resumes_the_same(stage, 20, 20);
        }
        run_to_rest(world, 200000);
    }
}

static void test_saved_abroad(void)
{
    g_autoptr(ExTestStage) stage = random_life_new(3);
    ExWorld *world = stage->session->world;

    add_chapter(stage, "camp", CAMP);
    random_life_order(stage->session, 1);
    run_for(world, 40);
    visit(stage, "camp");
    run_for(world, 100);

    g_autoptr(ExWorld) copy = ex_record_copy(&ex_world_record, world);
    g_assert_true(ex_world_restore(copy, stage->campaign, NULL));
    ex_travel_return(world);
    ex_travel_return(copy);
    for (int i = 0; i < 300; i++) {
        tick(world);
        ex_world_tick(copy);
    }
    g_assert_cmphex(ex_world_hash(copy), ==, ex_world_hash(world));
}

/* How many ticks pass at home before @condition holds, with a visit after the first ten. */
static guint time_until(const char *start, const char *condition, guint ticks_abroad)
{
    g_autoptr(ExTestStage) stage = prepare_game(NULL, "function ring() vars.rung = true end");
    guint ticks = 10;

    add_chapter(stage, "camp", CAMP);
    ex_test_stage_add_patch(
        stage, "{\"id\": \"p\", \"tiles\": [{\"x\": 20, \"y\": 20, \"width\": 9, \"elevation\": 1}]}");
    ExWorld *world = ex_test_stage_run(stage, "%s", start);
    play_for(stage, ticks);
    if (ticks_abroad > 0) {
        visit(stage, "camp");
        play_for(stage, ticks_abroad);
        ex_travel_return(world);
    }
    for (; !ex_value_get(ex_test_stage_run(stage, "vars.over = %s or nil", condition)->vars, "over");
         ticks++) {
        g_assert_cmpuint(ticks, <, 2000);
        play_for(stage, 1);
    }
    return ticks;
}

static void test_no_time_passes(void)
{
    static const char *const cases[][2] = {
        {"vars.a = spawn{type = 'camel', x = 1, y = 9} move(vars.a, 12, 9)", "character(vars.a).x == 12"},
        {"vars.a = spawn{type = 'camel', x = 1, y = 9} "
         "start_routine(vars.a, {points = {{x = 1, y = 9, duration_ms = 3000}, {x = 5, y = 9}}})",
         "character(vars.a).x == 2"},
        {"after(2000, 'ring')", "vars.rung"},
        {"patch_on('p', {ms = 2000})", "not patch('p').sweeping"},
        {"", "now() >= 1000"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const guint usual = time_until(cases[i][0], cases[i][1], 0);

        g_assert_cmpuint(usual, >, 20);
        g_assert_cmpuint(time_until(cases[i][0], cases[i][1], 137), ==, usual);
    }
}

#define HOME \
    "'handlers': '" HANDLERS "', 'variables': [{'id': 'own'}, {'id': 'deaths'}, {'id': 'changes'}]," \
    "'characters': [{'id': 1, 'type': 'israelite', 'x': 10, 'y': 10}, {'id': 2, 'type': 'israelite', 'x': " \
    "10, " \
    "'y': 12, 'groups': ['ours']}], 'marks': [{'id': 'well', 'x': 14, 'y': 10}], 'triggers': [" TRIGGER( \
        "a", REPEATS WHEN("died", "") DO(ADD("deaths", 1))) \
        AND TRIGGER("b", REPEATS WHEN("variable_changed", NAME("text", "variable", "faith")) \
                             DO(ADD("changes", 1))) \
            AND TRIGGER("c", WHEN("entered", NAME("text", "mark", "well")) DO(ADD("own", 1))) "]"

static ExTestStage *start_at_home(void)
{
    ExTestStage *stage = prepare_game(NULL, "function on_died() vars.mourned = true end");

    share_variable(stage, "faith");
    add_chapter(stage, "home", HOME);
    add_chapter(stage, "camp", CAMP);
    start_chapter(stage, "home");
    return stage;
}

static void test_story_waits(void)
{
    g_autoptr(ExTestStage) stage = start_at_home();

    visit(stage, "camp");
    assert_lua(stage, "character(1).type == 'camel' and group('ours')[1] == 1 and vars.own == 7");
    play_for(stage, 120);
    ex_test_stage_run(stage, "assert(character(1).x == 6) kill(1) vars.faith = 1 vars.own = 8");
    ex_test_stage_run(stage, "vars.faith = 2");
    assert_resumes_the_same(stage, 4, 2);
    ex_travel_return(stage->session->world);
    play_for(stage, 1);
    assert_lua(stage, "is_alive(1) and group('ours')[1] == 2 and vars.own == 0 and vars.faith == 2");
    assert_lua(stage, "vars.deaths == 0 and not vars.mourned and vars.changes == 1");
    g_assert_cmpuint(stage->session->world->store->len, ==, 0);

    ex_test_stage_run(stage, "kill(2) move(1, 14, 10)");
    play_to_rest(stage);
    assert_lua(stage, "vars.deaths == 1 and vars.mourned and vars.own == 1");
}

static void test_unheard_events_wait(void)
{
    g_autoptr(ExTestStage) stage = start_at_home();
    ExWorld *world = stage->session->world;

    ex_vitals_kill(world, character(world, 0), EX_NO_ACTION);
    visit(stage, "camp");
    play_for(stage, 3);
    assert_resumes_the_same(stage, 2, 2);
    assert_lua(stage, "not vars.mourned");
    ex_travel_return(world);
    play_for(stage, 1);
    assert_lua(stage, "vars.deaths == 1 and vars.mourned");
}

static void test_stage_is_as_edited(void)
{
    g_autoptr(ExTestStage) stage = start_at_home();
    g_autoptr(ExProblems) problems = ex_problems_new();
    g_autoptr(ExWorld) shown = ex_world_new(stage->campaign, "camp", NULL, problems, NULL);

    play_for(stage, 77);
    visit(stage, "camp");

    g_autofree char *expected = describe_times(shown);
    g_autofree char *found = describe_times(stage->session->world);
    g_assert_cmpstr(found, ==, expected);
}

static void test_place_is_found_as_left(void)
{
    g_autoptr(ExTestStage) stage = start_at_home();
    ExWorld *world = ex_test_stage_run(stage, "hurt(1, 10) vars.health = character(1).health");

    visit(stage, "camp");
    visit(stage, "home");
    assert_lua(stage, "character(1).health == vars.health");
    assert_resumes_the_same(stage, 2, 2);
    ex_travel_return(world);
    assert_lua(stage, "character(1).type == 'camel'");
    ex_travel_return(world);
    ex_travel_return(world);
    g_assert_cmpstr(world->here, ==, "home");
    g_assert_cmpuint(world->places->len + world->absences->len, ==, 1);
}

static void test_refusals(void)
{
    g_autoptr(ExTestStage) stage = start_at_home();
    ExWorld *world = stage->session->world;
    const uint64_t hash = ex_world_hash(world);
    g_autoptr(GError) error = NULL;

    add_chapter(stage, "adrift", "'map': 'nowhere'");
    g_assert_false(ex_travel_visit(world, "campp", &error));
    ex_assert_failed(error, "campp");
    g_assert_false(ex_travel_visit(world, "adrift", &error));
    ex_assert_failed(error, "nowhere");
    g_assert_cmphex(ex_world_hash(world), ==, hash);
    for (int i = 0; i < EX_MOST_NESTED_VISITS; i++)
        visit(stage, "camp");
    g_assert_false(ex_travel_visit(world, "camp", &error));
    ex_assert_failed(error, "limit of 16");

    g_autoptr(ExWorld) copy = ex_record_copy(&ex_world_record, world);
    ex_record_free(&ex_absence_record, g_ptr_array_steal_index(copy->absences, 0));
    g_assert_false(ex_world_restore(copy, stage->campaign, &error));
    ex_assert_failed(error, "the way back to “home” is damaged");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sim/travel/no-time-passes-in-the-place-that-is-left", test_no_time_passes);
    g_test_add_func("/sim/travel/the-story-takes-nothing-abroad-for-its-own", test_story_waits);
    g_test_add_func("/sim/travel/events-that-were-not-yet-heard-wait", test_unheard_events_wait);
    g_test_add_func("/sim/travel/a-stage-starts-as-the-editor-shows-it", test_stage_is_as_edited);
    g_test_add_func("/sim/travel/a-place-that-was-left-is-found-as-it-was", test_place_is_found_as_left);
    g_test_add_func("/sim/travel/what-cannot-be-visited-changes-nothing", test_refusals);
    g_test_add_func("/sim/travel/a-game-saved-abroad-comes-home-alike", test_saved_abroad);
    g_test_add_func("/sim/travel/busy-worlds-go-on-lawfully", test_busy_worlds);
    return g_test_run();
}
