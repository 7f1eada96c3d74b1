/* A game is its start and its orders: saved, resumed or replayed, it goes the same way. */
#include "session/save.h"
#include "support/support.h"

#define OPENING \
    "vars.host = spawn_crowd{type = 'israelite', count = 60, area = {0, 0, 15, 20}}\n" \
    "vars.flock = spawn_crowd{type = 'sheep', count = 25, area = {25, 0, 15, 20}}\n" \
    "vars.moses = spawn{type = 'elder', x = 20, y = 10, name = 'Moses'}\n" \
    "vars.notes = {0.1, -3, 'é', {deep = true}}\n" \
    "move(vars.host, 35, 10) move(vars.flock, 4, 10)\n" \
    "say(vars.moses, 'Stand firm.') say(vars.moses, 'Go forward.')"

static ExTestStage *stage_a_march(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    ExTestStage *stage = ex_test_stage_new_rugged(random, 40, 20);

    ex_test_stage_run(stage, OPENING);
    return stage;
}

static char *save_game(const ExTestStage *stage)
{
    char *path = g_build_filename(stage->folder, "game.json", NULL);

    g_assert_true(ex_save_write(stage->session->world, path, NULL));
    return path;
}

static ExSession *save_and_resume(const ExTestStage *stage)
{
    g_autofree char *path = save_game(stage);
    g_autoptr(ExProblems) warnings = ex_problems_new();
    g_autoptr(GError) error = NULL;
    ExWorld *world = ex_save_read(stage->campaign, path, warnings, &error);

    g_assert_no_error(error);
    g_assert_cmpuint(warnings->len, ==, 0);
    return ex_session_new(stage->registry, world);
}

static void play_a_tick(ExSession *session)
{
    if (session->world->tick % 97 == 50)
        g_assert_true(ex_session_run_script(session, "order",
                                            "local x, y = math.random(0, 39), math.random(0, 19)\n"
                                            "move(math.random(2) == 1 and vars.host or vars.flock, x, y)\n"
                                            "vars.last = spawn{type = 'camel', x = x, y = y}",
                                            NULL));
    ex_world_tick(session->world);
}

static void test_resuming(void)
{
    g_autoptr(ExTestStage) stage = stage_a_march();

    for (int leg = 0; leg < 20; leg++) {
        g_autoptr(ExSession) resumed = save_and_resume(stage);

        for (int i = 0; i < 5 + 7 * leg; i++) {
            g_assert_cmphex(ex_world_hash(resumed->world), ==, ex_world_hash(stage->session->world));
            g_assert_cmpuint(resumed->world->place->n_walking, ==, stage->session->world->place->n_walking);
            play_a_tick(resumed);
            play_a_tick(stage->session);
        }
    }
}

static void test_replaying(void)
{
    g_autoptr(ExTestStage) stage = stage_a_march();
    ExSession *played = stage->session;
    const uint64_t content = ex_campaign_hash(stage->campaign);
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int64_t));

    while (played->world->tick < 400) {
        g_array_append_val(ids, ex_place_get_character(played->world->place, played->world->tick % 80)->id);
        if (played->world->tick == 30)
            g_assert_true(ex_session_move(played, ids, (ExPoint){20, 1}, NULL));
        if (played->world->tick == 200)
            g_assert_false(ex_session_run_script(played, "half", "move(vars.host, 0, 0) error('no')", NULL));
        play_a_tick(played);
    }

    g_autoptr(ExSession) replayed = ex_session_start(stage->registry, stage->campaign, "start", NULL, NULL);
    for (guint next = 0; replayed->world->tick < played->world->tick; ex_world_tick(replayed->world)) {
        for (; next < played->orders->len; next++) {
            const ExOrder *order = g_ptr_array_index(played->orders, next);

            if (order->tick > replayed->world->tick)
                break;
            ex_session_obey(replayed, order, NULL);
        }
    }
    g_assert_cmphex(ex_world_hash(replayed->world), ==, ex_world_hash(played->world));
    g_assert_cmphex(ex_campaign_hash(stage->campaign), ==, content);
}

static void test_deepest_variables(void)
{
    g_autoptr(ExTestStage) stage = stage_a_march();
    int depth = 0;

    while (ex_session_run_script(stage->session, "deeper", "vars.nest = {vars.nest or 1}", NULL))
        g_assert_cmpint(depth++, <, 64);
    g_autoptr(ExSession) resumed = save_and_resume(stage);
    g_assert_cmphex(ex_world_hash(resumed->world), ==, ex_world_hash(stage->session->world));
}

static uint64_t hash_after(const char *script)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(1, 1);

    return ex_world_hash(ex_test_stage_run(stage, "%s", script));
}

static void test_line_ends(void)
{
    const uint64_t clean = hash_after("do\nvars.luck = math.random(1000000)\nend\n");

    g_assert_cmphex(hash_after("do \r\n\tvars.luck = math.random(1000000)\r\nend"), ==, clean);
    g_assert_cmphex(hash_after("vars.luck = math.random(1000000)"), !=, clean);
}

static void test_mission_script(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_campaign();
    g_autoptr(ExRegistry) registry = ex_runtime_registry_new();
    g_autoptr(GError) error = NULL;

    ex_test_replace(folder, "missions/start.json", "\"seed\"",
                    "\"script\": \"scripts\\\\start.lua\", \"seed\"");
    g_autoptr(ExCampaign) campaign = ex_test_open(folder);
    g_assert_null(ex_session_start(registry, campaign, "start", NULL, &error));
    ex_assert_failed(error, "scripts/start.lua: there is no such file");

    ex_test_write(folder, "scripts/start.lua", "\ufeff-- Go.\r\nmove(1, 0, 0)\r\nmove(99, 0, 0)\r\n");
    g_assert_null(ex_session_start(registry, campaign, "start", NULL, &error));
    ex_assert_failed(error, "scripts/start.lua:3: move: there is no character with the id 99");

    ex_test_replace(folder, "scripts/start.lua", "99", "2");
    g_autoptr(ExSession) session = ex_session_start(registry, campaign, "START", NULL, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(session->world->place->n_walking, ==, 2);
    g_assert_cmpuint(session->orders->len, ==, 0);
}

static void test_changed_campaign(void)
{
    g_autoptr(ExTestStage) stage = stage_a_march();
    g_autofree char *path = save_game(stage);
    g_autoptr(ExProblems) warnings = ex_problems_new();

    ex_test_stage_set_elevation(stage, (ExRect){0, 0, 10, 20}, -20);
    ex_test_replace(stage->folder, "game.json", "\"rules\": ", "\"rules\": 9");
    g_autoptr(ExWorld) world = ex_save_read(stage->campaign, path, warnings, NULL);
    g_autofree char *messages = ex_test_format_problems(warnings);

    ex_assert_contains(messages, "the campaign has changed since this game was saved");
    ex_assert_contains(messages, "of the rules");
    while (!ex_world_is_at_rest(world)) {
        g_assert_cmpuint(world->tick, <, 5000);
        ex_world_tick(world);
    }
}

static void test_contradictions(void)
{
    static const char *const cases[][3] = {
        {"\"stage\"", "\"other\"", "belongs to the campaign “other”"},
        {"\"format\": 1", "\"format\": 2", "from a newer Exodus Studio"},
        {"\"sheep\"", "\"sheap\"", "did you mean “sheep”?"},
        {", \"elder\"]", "]", "is damaged"},
        {"\"here\": \"start\"", "\"here\": \"elim\"", "there is no place “elim”"},
        {"\"map\": \"start\"", "\"map\": \"elim\"", "there is no map “elim”"},
        {"\"map\": \"start\"", "\"map\": null", "is damaged"},
        {"\"count\": 86", "\"count\": 87", "does not hold 87 values"},
        {"\"vars\": {", "\"vars\": 3, \"was\": {", "the variables"},
    };
    g_autoptr(ExTestStage) stage = stage_a_march();

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = save_game(stage);
        g_autoptr(ExProblems) warnings = ex_problems_new();
        g_autoptr(GError) error = NULL;

        ex_test_replace(stage->folder, "game.json", cases[i][0], cases[i][1]);
        g_assert_null(ex_save_read(stage->campaign, path, warnings, &error));
        ex_assert_contains(error->message, "game.json");
        ex_assert_failed(error, cases[i][2]);
    }
}

static void test_damage(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new_sketched("........\n..##~~..\n........");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    ExWorld *world =
        ex_test_stage_run(stage, "vars.all = spawn_crowd{type = 'elder', count = 5, area = {0, 0, 2, 3}}\n"
                                 "move(vars.all, 7, 1) say(vars.all[1], 'Go.')");
    int resumed = 0;

    while (world->tick < 30)
        ex_world_tick(world);
    g_autofree char *path = save_game(stage);
    g_autofree char *clean = ex_test_read(stage->folder, "game.json");

    for (int round = 0; round < 3000; round++) {
        g_autoptr(GString) text = ex_test_mutate(random, clean);
        g_autoptr(ExProblems) warnings = ex_problems_new();
        g_autoptr(GError) error = NULL;

        ex_test_write_bytes(stage->folder, "game.json", text->str, text->len);
        world = ex_save_read(stage->campaign, path, warnings, &error);
        g_assert_true((world == NULL) == (error != NULL));
        if (!world)
            continue;

        g_autoptr(ExSession) session = ex_session_new(stage->registry, world);
        resumed++;
        ex_session_run_script(session, "more", "move(spawn{type = 'sheep', x = 3, y = 0}, 0, 0)", NULL);
        for (int ticks = 0; !ex_world_is_at_rest(world); ticks++) {
            g_assert_cmpint(ticks, <, 250000);
            ex_world_tick(world);
        }
        g_autoptr(ExWorld) copy = ex_record_copy(&ex_world_record, world);
        ex_world_restore(copy, stage->campaign, &error);
        g_assert_no_error(error);
    }
    g_assert_cmpint(resumed, >, 100);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/session/game-saved-mid-march-goes-on-the-same", test_resuming);
    g_test_add_func("/session/recorded-orders-give-the-same-world", test_replaying);
    g_test_add_func("/session/deepest-variables-can-be-saved", test_deepest_variables);
    g_test_add_func("/session/line-ends-do-not-change-luck", test_line_ends);
    g_test_add_func("/session/mission-script-runs-at-the-start", test_mission_script);
    g_test_add_func("/session/save-outlives-a-change-to-the-campaign", test_changed_campaign);
    g_test_add_func("/session/contradictory-save-is-refused-by-name", test_contradictions);
    g_test_add_func("/session/damaged-save-is-refused-or-plays-to-an-end", test_damage);
    return g_test_run();
}
