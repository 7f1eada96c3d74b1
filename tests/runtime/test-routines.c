/* Routines: their points, their waits, and what interrupts them. */
#include "check/check.h"
#include "game.h"
#include "session/save.h"
#include "sim/acting.h"
#include "sim/speech.h"

#define TWO \
    "\"characters\": [{\"id\": 1, \"type\": \"elder\", \"x\": 2, \"y\": 2}," \
    "{\"id\": 2, \"type\": \"elder\", \"x\": 2, \"y\": 10}]"

/* vars.log lists "who:point" and "who." in order, and vars.at has the time of each. */
#define LOGGER \
    "local function note(what) vars.log = (vars.log or '') .. what .. ' ' vars.at = vars.at or {} " \
    "vars.at[what] = now() end\n" \
    "function on_reached(event) note((event.character or 0) .. ':' .. event.amount) end\n" \
    "function on_finished(event) note((event.character or 0) .. '.') end\n" \
    "function on_said(event) note((event.character or 0) .. event.text) end\n" \
    "function greet(who) note('greet' .. tostring(who)) end\n"

static void assert_log(const ExTestStage *stage, const char *expected)
{
    const ExValue *log = ex_value_get(stage->session->world->vars, "log");

    g_assert_cmpstr(log ? log->text : "", ==, expected);
}

static ExTestStage *play(const char *script)
{
    ExTestStage *stage = start_game(TWO, LOGGER);

    ex_test_stage_run(stage, "%s", script);
    play_to_rest(stage);
    return stage;
}

static const char *get_action(const ExTestStage *stage, int64_t id)
{
    const ExWorld *world = stage->session->world;

    return ex_acting_get_skill(world, ex_place_find_character(world->place, id, NULL))->action->id;
}

static void test_placement(void)
{
    g_autoptr(ExTestStage) stage = start_game(
        "\"routines\": [{\"id\": \"round\", \"repeats\": 2, \"points\": [{\"x\": 6, \"y\": 2, \"call\": "
        "\"greet\"},"
        "{\"id\": 7, \"x\": 6, \"y\": 5, \"text\": \"Peace\", \"voice\": \"peace.ogg\"}]}],"
        "\"characters\": [{\"id\": 1, \"type\": \"elder\", \"x\": 2, \"y\": 2, \"routine\": \"round\"}]",
        LOGGER);

    assert_lua(stage,
               "routine_of(1).routine == 'round' and routine_of(1).point == 1 and not routine_of(1).arrived");
    for (int i = 0; i < 1000 && !ex_speech_get_line(stage->session->world); i++)
        play_for(stage, 1);
    g_assert_cmpstr(ex_speech_get_line(stage->session->world)->voice, ==, "peace.ogg");
    play_for(stage, EX_TICKS_A_SECOND);
    assert_lua(stage, "routine_of(1).point == 7 and routine_of(1).arrived and character(1).y == 5");
    play_to_rest(stage);
    assert_log(stage, "1:1 greet1 1:7 1Peace 1:1 greet1 1:7 1Peace 1. ");
    assert_lua(stage, "routine_of(1) == nil");
}

static void test_duration(void)
{
    g_autoptr(ExTestStage) stage =
        play("start_routine(1, {{duration_ms = 3000}, {action = 'sacrifice', duration_ms = 100}, {}})");
    const ExWorld *world = stage->session->world;
    const ExSkill *sacrifice = ex_acting_look_up(world, ex_place_find_character(world->place, 1, NULL),
                                                 ex_acting_find(world, "sacrifice", NULL));

    assert_lua(stage, "vars.at['1:2'] - vars.at['1:1'] == 3000");
    g_assert_cmpuint(sacrifice->ticks, >, 10);
    ex_test_stage_run(stage, "assert(math.abs(vars.at['1:3'] - vars.at['1:2'] - %u) <= 1)",
                      sacrifice->ticks * 1000 / EX_TICKS_A_SECOND);
}

static void test_action_lasts(void)
{
    g_autoptr(ExTestStage) stage = start_game(TWO, LOGGER);

    ex_test_stage_run(
        stage,
        "start_routine(1, {{action = 105, duration_ms = 9000}, {duration_ms = 1000}, {action = 'sit'}})\n"
        "start_routine(2, {{action = 'eat', duration_ms = 9000}})");
    play_for(stage, 6 * EX_TICKS_A_SECOND);
    g_assert_cmpstr(get_action(stage, 1), ==, "pray");
    g_assert_cmpstr(get_action(stage, 2), ==, "eat");
    play_for(stage, 3 * EX_TICKS_A_SECOND + 20);
    g_assert_cmpstr(get_action(stage, 1), ==, "move");
    assert_lua(stage, "vars.at['2.'] - vars.at['2:1'] == 9000");
    play_to_rest(stage);
    g_assert_cmpstr(get_action(stage, 1), ==, "sit");
}

static void test_endless(void)
{
    g_autoptr(ExTestStage) stage =
        play("start_routine(1, {repeats = 0, points = {{x = 5, y = 2, text = 'Ho'}, {x = 2, y = 2, action = "
             "'eat'}}})\n"
             "start_routine(2, {repeats = 0, points = {{action = 'sacrifice', text = 'Hi'}}})\n"
             "camera_routine{repeats = 0, points = {{action = 8010, duration_ms = 500}}}");

    assert_lua(stage, "routine_of(1).lap == 2");
    for (int i = 0; i < 900; i++) {
        play_for(stage, 1);
        g_assert_true(ex_world_is_at_rest(stage->session->world));
    }
    assert_lua(stage, "routine_of(1).lap > 3");
}

static void test_instant_laps(void)
{
    g_autoptr(ExTestStage) stage = start_game(TWO, NULL);

    ex_test_stage_run(stage, "start_routine(1, {repeats = 0, points = {{}, {}}}) start_routine(2, {})");
    play_for(stage, 10);
    assert_lua(stage, "routine_of(1).lap == 11 and routine_of(2) == nil");
}

typedef struct {
    const char *name;
    const char *script;
    const char *log;
} Meeting;

#define WAITS_FOR_2 "start_routine(1, {{sync_character = 2, sync_point = 2}, {}}) "

static const Meeting meetings[] = {
    {"waits-for-the-partner",
     WAITS_FOR_2 "start_routine(2, {{x = 9, y = 10}, {x = 9, y = 14, duration_ms = 500}})",
     "1:1 2:1 2:2 1:2 1. 2. "},
    {"partner-only-passes-through", WAITS_FOR_2 "start_routine(2, {{x = 9, y = 10}, {}, {x = 20, y = 10}})",
     "1:1 2:1 2:2 1:2 1. 2:3 2. "},
    {"both-wait-at-once",
     "start_routine(1, {{sync_character = 2, sync_point = 1}, {}})\n"
     "start_routine(2, {{x = 9, y = 10, sync_character = 1, sync_point = 1}, {}})",
     "1:1 2:1 2:2 2. 1:2 1. "},
    {"each-waits-for-the-other-to-go-on",
     WAITS_FOR_2 "start_routine(2, {{sync_character = 1, sync_point = 2}, {}})", "1:1 2:1 2:2 2. 1:2 1. "},
    {"waits-for-itself", "start_routine(2, {{sync_character = 2, sync_point = 2}, {}})", "2:1 2:2 2. "},
    {"partner-has-passed",
     "start_routine(1, {{x = 5, y = 2, sync_character = 2, sync_point = 1}}) start_routine(2, {{}, "
     "{duration_ms = 9000}})",
     "2:1 2:2 1:1 1. 2. "},
    {"partner-has-no-routine", WAITS_FOR_2, "1:1 1:2 1. "},
    {"partner-dies",
     WAITS_FOR_2 "start_routine(2, {{duration_ms = 500}, {id = 5, action = 'die'}, {id = 2, x = 9, y = 9}})",
     "1:1 2:1 2:5 1:2 1. "},
    {"waits-for-the-camera",
     "start_routine(1, {{sync_point = 2}, {}}) camera_routine{{duration_ms = 900}, {duration_ms = 900}}",
     "0:1 1:1 0:2 1:2 1. 0. "},
};

static void test_meeting(gconstpointer data)
{
    const Meeting *meeting = data;
    g_autoptr(ExTestStage) stage = play(meeting->script);

    assert_log(stage, meeting->log);
}

static void test_partner_leaves(void)
{
    g_autoptr(ExTestStage) stage = start_game(TWO, LOGGER);

    ex_test_stage_run(stage, WAITS_FOR_2 "start_routine(2, {{duration_ms = 60000}, {}})");
    play_for(stage, 100);
    assert_log(stage, "1:1 2:1 ");
    ex_test_stage_run(stage, "leave(2, -1, 10)");
    play_to_rest(stage);
    assert_log(stage, "1:1 2:1 1:2 1. ");
}

/* The second stays at its point for less than the first takes over a lap. */
static void test_in_step(void)
{
    g_autoptr(ExTestStage) stage = start_game(TWO, NULL);

    ex_test_stage_run(stage, "start_routine(1, {repeats = 0, points = {{x = 3, y = 2}, {x = 2, y = 2, "
                             "sync_character = 2, sync_point = 2}}})\n"
                             "start_routine(2, {repeats = 0, points = {{x = 9, y = 10},"
                             " {x = 2, y = 10, duration_ms = 500, sync_character = 1, sync_point = 2}}})");
    assert_resumes_the_same(stage, 2400, 240);
    assert_lua(stage, "routine_of(2).lap > 4 and math.abs(routine_of(1).lap - routine_of(2).lap) <= 1");
}

static void test_order(void)
{
    g_autoptr(ExTestStage) stage = start_game(TWO, LOGGER);

    ex_test_stage_run(stage, "start_routine({1, 2, 2}, {{x = 20, y = 5}, {x = 30, y = 5}})");
    play_for(stage, 30);
    ex_test_stage_run(stage, "move(1, 2, 20)");
    assert_resumes_the_same(stage, 20, 10);
    play_to_rest(stage);
    assert_log(stage, "2:1 2:2 2. ");
    assert_lua(stage, "character(1).y == 20 and character(2).x == 30");
}

static void test_fight(void)
{
    g_autoptr(ExTestStage) stage =
        prepare_game("\"characters\": [{\"id\": 1, \"type\": \"guard\", \"x\": 2, \"y\": 2, "
                     "\"independence\": \"destroy\"},"
                     "{\"id\": 2, \"type\": \"egyptian_spearman\", \"x\": 14, \"y\": 4, \"health\": 5}]",
                     LOGGER);

    ex_test_stage_add_types(
        stage, "{\"characters\": [{\"id\": \"guard\", \"stand\": \"elder_stand\", \"weapon\": \"spear\"}]}");
    ex_test_stage_run(stage, "start_routine(1, {{x = 30, y = 2}, {x = 30, y = 9}})");
    play_to_rest(stage);
    assert_log(stage, "1:1 1:2 1. ");
    assert_lua(stage, "#characters() == 1 and character(1).x == 30 and character(1).y == 9");
}

static void test_riding(void)
{
    g_autoptr(ExTestStage) stage =
        play("vars.camel = spawn{type = 'camel', x = 6, y = 2}\n"
             "start_routine(1, {{action = 'ride', target = vars.camel}, {x = 20, y = 2, action = 'dismount'},"
             " {x = 20, y = 9}})");

    assert_log(stage, "1:1 1:2 1:3 1. ");
    assert_lua(stage,
               "character(vars.camel).x == 20 and character(vars.camel).y == 2 and character(1).y == 9");
}

static void test_crowd(void)
{
    g_autoptr(ExTestStage) stage =
        start_game("\"routines\": [{\"id\": \"march\", \"points\": [{\"x\": 30, \"y\": 8, \"text\": "
                   "\"Water\", \"action\": \"eat\"}, {\"x\": 30, \"y\": 22}]},"
                   "{\"id\": \"watch\", \"points\": [{\"sync_character\": 3, \"sync_point\": 2}]}],"
                   "\"characters\": [{\"id\": 3, \"type\": \"israelite\", \"x\": 0, \"y\": 0, \"width\": 12, "
                   "\"height\": 12, \"count\": 100,"
                   " \"routine\": \"march\", \"groups\": [\"host\"]}, {\"id\": 1, \"type\": \"elder\", "
                   "\"x\": 2, \"y\": 25, \"routine\": \"watch\"}]",
                   LOGGER);

    assert_resumes_the_same(stage, 900, 90);
    play_to_rest(stage);
    assert_log(stage, "1:1 30000001:1 30000001Water 30000001:2 30000001. 1. ");
    ex_test_stage_run(stage, "for _, id in ipairs(group('host')) do\n"
                             "    assert((character(id).x - 30) ^ 2 + (character(id).y - 22) ^ 2 < 81) end");
}

static void test_convoy(void)
{
    g_autoptr(ExTestStage) stage =
        start_game("\"routines\": [{\"id\": \"on\", \"points\": [{\"x\": 20, \"y\": 20}]}]", LOGGER);

    ex_test_stage_run(stage, "enter({type = 'camel', x = 5, y = -1, routine = 'on'}, 1, {5, 5})");
    play_to_rest(stage);
    assert_lua(stage, "character(5000001).x == 20");
}

static void test_camera(void)
{
    g_autoptr(ExTestStage) stage =
        start_game("\"camera\": \"opening\", \"routines\": [{\"id\": \"opening\", \"points\": ["
                   "{\"camera\": \"fade_in\", \"duration_ms\": 2000, \"together\": true}, {\"x\": 9, \"y\": "
                   "9, \"duration_ms\": 1000},"
                   "{\"text\": \"Dawn\", \"call\": \"greet\"}]}]",
                   LOGGER);
    const ExDirector *director = &stage->session->world->director;

    g_assert_cmpint(ex_director_read(director, EX_CHANNEL_FADE, 0), ==, EX_CHANNEL_ONE);
    assert_resumes_the_same(stage, 80, 20);
    g_assert_true(director->has_view);
    play_to_rest(stage);
    assert_log(stage, "0:1 0:2 0:3 greetnil 0Dawn 0. ");
    assert_lua(stage, "vars.at['0:2'] == 0 and vars.at['0:3'] == 2033");
    play_for(stage, 1);
    g_assert_false(director->has_view);
}

static void test_negative_y(void)
{
    g_autoptr(ExTestStage) stage = play("camera_routine{{action = 7000, x = -1, y = -1, duration_ms = 1000},"
                                        " {action = 2050, x = -1, y = 0, duration_ms = 1000}, {}}");

    assert_lua(stage, "vars.at['0:2'] == 0 and vars.at['0:3'] == 1033");
}

static void test_changed_mission(void)
{
    g_autoptr(ExTestStage) stage =
        start_game(TWO ", \"routines\": [{\"id\": \"go\", \"points\": [{}, {\"x\": 30, \"y\": 2}]}]", NULL);
    const ExMission *mission = ex_campaign_find(stage->campaign, &ex_mission_record, "start", NULL);
    const ExRoutine *routine = g_ptr_array_index(mission->routines, 0);
    g_autofree char *path = g_build_filename(stage->folder, "game.json", NULL);
    g_autoptr(ExProblems) warnings = ex_problems_new();

    ex_test_stage_run(stage, "start_routine(1, 'go')");
    play_for(stage, 5);
    g_assert_true(ex_session_save(stage->session, path, NULL));
    ex_session_free(stage->session);
    ex_record_free(&ex_routine_point_record, g_ptr_array_steal_index(routine->points, 1));
    stage->session =
        ex_session_resume(stage->registry, ex_save_read(stage->campaign, path, warnings, NULL), NULL);
    play_to_rest(stage);
    assert_lua(stage, "routine_of(1) == nil");
}

/* Changes one number of the save at a time, in the parts that routines, timers, groups and the camera own. */
static void test_damage(void)
{
    static const char *const numbers[] = {"0", "1", "-1", "7", "9999", "2147483647", "4294967295"};
    g_autoptr(ExTestStage) stage = start_game(TWO, LOGGER);
    g_autofree char *path = g_build_filename(stage->folder, "game.json", NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int n_resumed = 0;

    ex_test_stage_run(
        stage, "set_group({1, 2}, 1) after(900, 'greet', 1)\n"
               "start_routine(1, {{}, {action = 'eat', text = 'Ho', sync_character = 2, sync_point = 2}, {x "
               "= 5, y = 5}})\n"
               "start_routine(2, {{}, {x = 9, y = 9, action = 'ride', target = 1, sync_point = 3}})\n"
               "camera_routine{{action = 16, target = 2}, {duration_ms = 500}, {action = 50, x = 3, y = 3},"
               " {action = 8020, duration_ms = 100}, {action = 12}}");
    play_for(stage, 5);
    g_assert_true(ex_session_save(stage->session, path, NULL));

    g_autofree char *text = ex_test_read(stage->folder, "game.json");
    for (const char *at = text; at < strstr(text, "\"places\""); at++) {
        if (!g_ascii_isdigit(*at) || at[-1] != ' ')
            continue;

        g_autofree char *damaged = g_strdup_printf(
            "%.*s%s%s", (int)(at - text), text, numbers[g_rand_int_range(random, 0, G_N_ELEMENTS(numbers))],
            at + strspn(at, "0123456789"));
        g_autoptr(ExProblems) warnings = ex_problems_new();

        ex_test_write(stage->folder, "game.json", damaged);
        ExWorld *world = ex_save_read(stage->campaign, path, warnings, NULL);
        g_autoptr(ExSession) session = world ? ex_session_new(stage->registry, world) : NULL;
        for (int i = 0; world && i < 200; i++)
            ex_world_tick(world);
        n_resumed += world != NULL;
    }
    g_assert_cmpint(n_resumed, >, 10);
}

static void test_mistakes(void)
{
    g_autoptr(ExTestStage) stage = start_game(TWO ", \"routines\": [{\"id\": \"round\"}]", LOGGER);

    assert_refused(stage, "start_routine(1, 'rond')", "there is no routine “rond”; did you mean “round”?");
    assert_refused(stage, "spawn{type = 'elder', x = 5, y = 5, routine = 'x'}", "there is no routine “x”");
    assert_refused(stage, "enter({type = 'elder', x = 5, y = -1, routine = 'x'}, 1, {5, 5})",
                   "there is no routine “x”");
    assert_refused(stage, "start_routine(1, {{}, {x = 99, y = 1}})", "point 2: (99, 1)");
    assert_refused(stage, "start_routine(1, {{x = 9}})", "point 1: “y” is missing");
    assert_refused(stage, "start_routine(1, {{action = 'prey'}})", "did you mean “pray”?");
    assert_refused(stage, "start_routine(1, {{call = 'gret'}})", "did you mean “greet”?");
    assert_refused(stage, "start_routine(1, {{camera = 'zoom'}})", "“camera” is for the camera");
    assert_refused(stage, "start_routine(1, {{sync_character = 2}})", "“sync_point” is missing");
    assert_refused(stage, "camera_routine{{}, {action = 77}}",
                   "point 2: no action of the camera has the number 77");
}

static void test_check(void)
{
    g_autoptr(ExTestStage) stage =
        prepare_game("\"routines\": [{\"id\": \"a\", \"points\": [\n"
                     "{\"sync_character\": 9, \"sync_point\": 1},\n"
                     "{\"sync_character\": 2, \"sync_point\": 4},\n"
                     "{\"sync_character\": 1, \"sync_point\": 4},\n"
                     "{\"id\": 1, \"call\": \"greet\", \"voice\": \"a.ogg\"},\n"
                     "{\"x\": 70, \"y\": 0}]}, {\"id\": \"b\", \"points\": [{}]}], \"camera\": \"c\",\n"
                     "\"characters\": [{\"id\": 1, \"type\": \"elder\", \"x\": 2, \"y\": 2}, {\"id\": 2, "
                     "\"type\": \"elder\", \"x\": 3, \"y\": 2, \"routine\": \"b\"}]",
                     NULL);
    g_autoptr(ExProblems) problems = ex_check_campaign(stage->campaign);
    g_autofree char *list = ex_test_format_problems(problems);

    ex_assert_contains(list, ":1: error: camera: there is no routine “c”");
    ex_assert_contains(list, ":2: error: routine “a”, point 1: sync_character: there is no character");
    ex_assert_contains(
        list, ":3: error: routine “a”, point 2: sync_point: the partner’s routine “b” has no point 4");
    ex_assert_contains(list, ":4: error: routine “a”, point 3: sync_point: the partner has no routine");
    ex_assert_contains(list, ":5: error: routine “a”, point 1: an earlier point has the same id");
    ex_assert_contains(list, ":5: error: routine “a”, point 1: there is no function “greet”");
    ex_assert_contains(list, ":5: error: routine “a”, point 1: a.ogg: there is no such file");
    ex_assert_contains(list, ":6: error: routine “a”, point 5: (70, 0)");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/routines/placement-walks-calls-speaks-and-repeats", test_placement);
    g_test_add_func("/routines/duration-is-never-shorter-than-the-animation", test_duration);
    g_test_add_func("/routines/action-lasts-for-the-duration", test_action_lasts);
    g_test_add_func("/routines/endless-ones-let-the-world-rest-after-a-lap", test_endless);
    g_test_add_func("/routines/lap-takes-at-least-a-tick", test_instant_laps);
    for (size_t i = 0; i < G_N_ELEMENTS(meetings); i++) {
        g_autofree char *path = g_strconcat("/routines/sync/", meetings[i].name, NULL);

        g_test_add_data_func(path, &meetings[i], test_meeting);
    }
    g_test_add_func("/routines/sync/partner-leaves", test_partner_leaves);
    g_test_add_func("/routines/sync/two-endless-ones-keep-in-step-across-saves", test_in_step);
    g_test_add_func("/routines/order-ends-it-for-whoever-gets-it", test_order);
    g_test_add_func("/routines/fight-only-interrupts-it", test_fight);
    g_test_add_func("/routines/rider-mounts-rides-and-walks-on", test_riding);
    g_test_add_func("/routines/crowd-goes-and-speaks-as-one", test_crowd);
    g_test_add_func("/routines/convoy-starts-once-it-has-entered", test_convoy);
    g_test_add_func("/routines/camera-acts-and-narrates-from-tick-0", test_camera);
    g_test_add_func("/routines/negative-y-makes-camera-actions-simultaneous", test_negative_y);
    g_test_add_func("/routines/saved-game-outlives-its-routine", test_changed_mission);
    g_test_add_func("/routines/damaged-save-is-refused-or-plays-on", test_damage);
    g_test_add_func("/routines/mistakes-are-refused", test_mistakes);
    g_test_add_func("/routines/check-finds-partners-points-and-names", test_check);
    return g_test_run();
}
