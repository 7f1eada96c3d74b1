/* Why something has happened in a play test: decisions, live fields, and what triggers wait for. */
#include "runtime/blocks.h"
#include "session/history.h"
#include "support/support.h"
#include "trace/decisions.h"
#include "trace/diagnosis.h"
#include "trace/facts.h"
#include "trace/trace.h"

#define PEOPLE \
    "'characters': [{'id': 1, 'type': 'israelite', 'name': 'Aaron', 'x': 10, 'y': 10, 'health': 30}," \
    "{'id': 2, 'type': 'israelite_warrior', 'name': 'Joshua', 'x': 10, 'y': 14, 'independence': 'guard'}," \
    "{'id': 3, 'type': 'sheep', 'x': 2, 'y': 20, 'width': 4, 'height': 4, 'count': 5}]," \
    "'marks': [{'id': 'well', 'x': 14, 'y': 8, 'width': 2, 'height': 9}]," \
    "'variables': [{'id': 'water'}, {'id': 'bread', 'start': 2}]"
#define MISSION(triggers) PEOPLE ", 'triggers': [" triggers "]"
#define WELL NAME("text", "mark", "well")
#define AARON(name) GIVE(name, "character", 1)
#define MOVE_AARON(x, y) STEP("move", AARON("who") ", {'name': 'tile', 'x': " #x ", 'y': " #y "}")
#define FOE(more) "spawn{type = 'egyptian_spearman', name = 'Amalek', " more "}"

typedef struct {
    ExTestStage *stage;
    ExHistory *history;
    ExSession *session;
} Game;

static void set_mission(const ExTestStage *stage, const char *members)
{
    g_autofree char *json = g_strdelimit(g_strdup_printf("{%s}", members), "'", '"');
    g_autoptr(ExValue) object = ex_test_parse(json);
    void *mission = ex_campaign_find_file(stage->campaign, &ex_mission_record, "start")->data;

    for (guint i = 0; i < ex_value_length(object); i++) {
        const ExValue *member = ex_value_item(object, i);
        g_autoptr(GError) error = NULL;

        ex_field_set(ex_record_find_field(&ex_mission_record, member->key, NULL), mission, member, &error);
        g_assert_no_error(error);
    }
}

static Game start_with(const char *mission, ExTracer *(*make_tracer)(void))
{
    ExTestStage *stage = ex_test_stage_new(48, 32);
    g_autoptr(ExOrigin) origin = ex_origin_new("start", EX_DIFFICULTY_MEDIUM);
    g_autoptr(GError) error = NULL;

    ex_test_stage_set_elevation(stage, (ExRect){40, 0, 8, 8}, -12);
    set_mission(stage, mission);

    ExCampaign *campaign = ex_campaign_snapshot(stage->campaign, NULL);
    ExSession *session = ex_origin_start(origin, stage->registry, campaign,
                                         &(ExOriginWitness){.make_tracer = make_tracer}, &error);
    g_assert_no_error(error);
    return (Game){stage, ex_history_new(session, campaign), session};
}

static Game start(const char *mission)
{
    return start_with(mission, ex_trace_new);
}

static void game_clear(const Game *game)
{
    ex_history_free(game->history);
    ex_test_stage_free(game->stage);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Game, game_clear)

static void run(const Game *game, const char *script)
{
    g_autoptr(GError) error = NULL;

    ex_session_run_script(game->session, "console", script, &error);
    g_assert_no_error(error);
}

static void play(const Game *game, guint ticks)
{
    for (guint i = 0; i < ticks; i++)
        ex_history_tick(game->history);
    g_assert_no_error(game->session->world->calls.failure);
}

static void seek(const Game *game, uint32_t tick)
{
    g_assert_true(ex_history_seek(game->history, tick, NULL, NULL));
}

/* Takes @remarks. A line is “+ text | detail @tick”, with a sign for a condition, indented by its depth. */
static char *write_out(GArray *remarks)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < remarks->len; i++) {
        const ExRemark *remark = &g_array_index(remarks, ExRemark, i);

        g_string_append_printf(text, "%*s", 2 * remark->depth, "");
        if (remark->kind >= EX_REMARK_HELD)
            g_string_append_printf(text, "%c ", "+-?"[remark->kind - EX_REMARK_HELD]);
        g_string_append(text, remark->text);
        if (remark->detail)
            g_string_append_printf(text, " | %s", remark->detail);
        if (remark->has_tick)
            g_string_append_printf(text, " @%u", remark->tick);
        g_string_append_c(text, '\n');
    }
    g_array_unref(remarks);
    return g_string_free(text, FALSE);
}

static char *decisions(const Game *game, int64_t id)
{
    return write_out(ex_decisions_list(game->session, id, 100));
}

static char *facts(const Game *game, int64_t id)
{
    return write_out(ex_facts_list(game->session, id));
}

static char *why(const Game *game, const char *trigger)
{
    return write_out(ex_diagnosis_make(game->session, trigger));
}

/* Both take @text. */
#define assert_says(text, part) \
    G_STMT_START \
    { \
        g_autofree char *said = (text); \
        ex_assert_contains(said, part); \
    } \
    G_STMT_END
#define assert_is(text, whole) \
    G_STMT_START \
    { \
        g_autofree char *said = (text); \
        g_assert_cmpstr(said, ==, whole); \
    } \
    G_STMT_END

static void test_battle(void)
{
    g_auto(Game) game = start(PEOPLE);

    run(&game, "hold(1) " FOE("x = 13, y = 9, facing = 12, independence = 'destroy'"));
    play(&game, 600);
    assert_says(decisions(&game, EX_FIRST_SPAWNED_ID),
                "Attacks Aaron at 10, 10 | It has noticed an enemy, and its independence is Destroy @");
    assert_says(decisions(&game, EX_FIRST_SPAWNED_ID), "Stops fighting Aaron | They are dead");
    assert_says(decisions(&game, 1), "Is killed by Amalek @");
    assert_says(decisions(&game, 1), "| It loses 30 points of health @");
    assert_says(facts(&game, 1), "State | Dead\nTile | 10, 10\n");
}

static void test_flight(void)
{
    g_auto(Game) game = start(PEOPLE);

    run(&game, "set_independence(1, 'avoid') " FOE("x = 10, y = 8, independence = 'guard'"));
    play(&game, 20);
    assert_says(facts(&game, 1), "Stance | Retreating\nFlees from | Amalek\n");
    play(&game, 400);
    assert_says(decisions(&game, 1),
                "Flees from Amalek at 10, 8 | It has noticed an enemy, and its independence is Avoid");
    assert_says(decisions(&game, 1), "Stops fleeing | The enemy is gone, or far enough away");
}

static void test_calm(void)
{
    g_auto(Game) game = start(PEOPLE);

    run(&game, FOE("x = 10, y = 17, independence = 'guard'"));
    play(&game, 60);
    assert_says(facts(&game, 2), "Sees | Amalek\nDoes nothing | They are out of reach");
}

static void test_orders(void)
{
    g_auto(Game) game =
        start(MISSION(TRIGGER("t", "'name': 'Ambush', " WHEN("started", "") DO(MOVE_AARON(12, 10)))));
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int64_t));

    assert_is(decisions(&game, 1), "Move Aaron to 12, 10 | By the trigger “Ambush” @0\n");
    play(&game, 100);
    assert_says(decisions(&game, 1), "Halts at 12, 10 @");
    g_array_append_vals(ids, (int64_t[]){1, 30000002, 30000003}, 3);
    g_assert_true(ex_session_move(game.session, ids, (ExPoint){46, 6}, NULL));
    assert_is(decisions(&game, 30000003),
              "Heads for 46, 8 instead | No route leads to its goal, and that is the nearest tile @101\n"
              "Move 3 characters to 46, 6 | By the player @101\n");
    assert_is(decisions(&game, 30000004), "");
    assert_says(facts(&game, 1),
                "Tile | 12, 10\nBound for | 46, 8, the nearest to 46, 6\nHealth | 30 of 100");
    run(&game, "stop(2)");
    assert_is(decisions(&game, 2), "Stop Joshua | By the script console @101\n");
}

static void test_routine(void)
{
    g_auto(Game) game = start(
        "'routines': [{'id': 'round', 'points': [{'id': 7, 'x': 12, 'y': 10}, {'id': 8, 'x': 40, 'y': 20}]}],"
        "'characters': [{'id': 1, 'type': 'israelite', 'x': 10, 'y': 10, 'routine': 'round'}]");

    play(&game, 90);
    assert_says(decisions(&game, 1), "Sets out for 40, 20 | That is point 8 of the routine round @");
    assert_says(facts(&game, 1), "Errand | March to 40, 20\n");
    assert_says(facts(&game, 1), "Routine | round: on the way to point 8\n");
}

#define ENTERS(more) WHEN("entered", WELL more)
#define ANY(conditions) "{'ask': 'any', 'if': [" conditions "]}"
#define NOT_ALL(conditions) "{'ask': 'all', 'not': true, 'if': [" conditions "]}"
#define NESTED \
    IF(IS("bread", "equal", 2) AND ANY(IS("water", "at_least", 5) AND NOT_ALL(IS("bread", "more", 1))) \
           AND IS("water", "less", 9))

static void test_refusal(void)
{
    g_auto(Game) game = start(MISSION(TRIGGER("t", ENTERS("") NESTED DO(ADD("water", 1)))));

    assert_is(why(&game, "t"), "Waits for its event | Anyone enters the mark well\n");
    run(&game, "vars.water = 3 move(1, 20, 10)");
    play(&game, 200);
    run(&game, "vars.water = 7");

    g_autofree char *text = why(&game, "t");
    ex_assert_contains(text, "A condition was false | Aaron enters the mark well @");
    ex_assert_contains(text, "  + bread is 2 | bread was 2\n"
                             "  - any of these holds\n"
                             "    - water is at least 5 | water was 3\n"
                             "    - it is not true that all of these hold\n"
                             "      + bread is more than 1 | bread was 2\n"
                             "  ? water is less than 9\n");

    g_autoptr(GArray) remarks = ex_diagnosis_make(game.session, "t");
    g_assert_cmpstr(g_array_index(remarks, ExRemark, 5).address, ==,
                    "missions/start/triggers/t/if/1/if/1/if/0");
    run(&game, "move(1, 10, 10)");
    play(&game, 200);
    assert_says(why(&game, "t"), "Has fired once | Aaron enters the mark well @");
    assert_says(why(&game, "t"), "\nIs spent");
    g_assert_cmpstr(ex_trace_recall(game.session->world, EX_NOTE_CHANGED, "water")->author.name, ==, "t");
    seek(&game, 199);
    assert_is(why(&game, "t"), text);
    seek(&game, 5);
    assert_is(why(&game, "t"), "Waits for its event | Anyone enters the mark well\n");
}

static void test_near_misses(void)
{
    g_auto(Game) game = start(MISSION(
        TRIGGER("his", ENTERS(AND AARON("character")) DO(""))
            AND TRIGGER("late", "'off': true, " ENTERS("") DO(""))
                AND TRIGGER("dawn", WHEN("timer", GIVE("ms", "value", 10000))
                                        DO(STEP("switch_trigger", NAME("trigger", "trigger", "late"))))));

    run(&game, "move(2, 20, 14)");
    play(&game, 240);
    assert_says(why(&game, "his"), "  - One came that did not match | Joshua enters the mark well @");
    assert_says(why(&game, "late"), "Its event came while it was off | Joshua enters the mark well @");
    assert_says(why(&game, "late"), "Is off | It starts so");
    assert_is(why(&game, "dawn"), "Waits for its timer | A wait of 10 seconds is over\n2 seconds to go\n");
    play(&game, 60);
    assert_says(why(&game, "late"), "Was switched on | By the trigger “dawn” @300");
    assert_says(why(&game, "dawn"), "Has fired once | A wait of 10 seconds is over @300");
}

#define WAIT_UNTIL(conditions) "{'do': 'wait_until', 'if': [" conditions "]}"

static void test_waiting(void)
{
    g_auto(Game) game =
        start(MISSION(TRIGGER("t", WHEN("started", "") DO("{'do': 'if', 'then': [" WAIT(2000)
                                                              AND WAIT_UNTIL(IS("water", "more", 4)) "]}"))
                          AND TRIGGER("poll", WHEN("tick", "") IF(IS("bread", "equal", 0)) DO(""))));

    play(&game, 30);
    assert_says(why(&game, "t"), "Waits in a step | Wait 2 seconds\n1 second to go\nHas fired once");
    play(&game, 60);
    assert_says(why(&game, "t"), "Waits in a step | Wait until\n  - water is more than 4 | water is 0\n");
    assert_is(why(&game, "poll"),
              "Waits for its conditions | They are tested in each tick\n  - bread is 0 | bread is 2\n");

    g_autoptr(GArray) remarks = ex_diagnosis_make(game.session, "t");
    g_assert_cmpstr(g_array_index(remarks, ExRemark, 1).address, ==,
                    "missions/start/triggers/t/do/0/then/1/if/0");
}

#define DIE(comparison) \
    TEST("compare", \
         ASK("left", "random", "") AND NAME("is", "value", comparison) AND GIVE("right", "value", 3))
#define LUCKY \
    MISSION(TRIGGER("dice", REPEATS WHEN("interval", GIVE("ms", "value", 100)) \
                                IF(DIE("more") AND DIE("less")) DO(ADD("water", 1))) \
                AND TRIGGER("poll", REPEATS WHEN("tick", "") IF(TEST("chance", "")) DO(ADD("bread", 1))) \
                    AND TRIGGER("off", "'off': true, " WHEN("hurt", ASK("amount", "random", "")) DO("")))

/* What is shown as found must be what the game drew. */
static void test_luck(void)
{
    g_auto(Game) game = start(LUCKY);
    guint n_refusals = 0;

    for (int i = 0; i < 40; i++) {
        play(&game, 3);

        g_autofree char *text = why(&game, "dice");
        if (!g_str_has_prefix(text, "A condition was false"))
            continue;
        n_refusals++;
        g_assert_true(g_regex_match_simple("- .* is more than 3 .* was [123]\n  \\? |\\+ .* was [456]\n  - "
                                           ".* is less than 3 .* was [3456]\n",
                                           text, 0, 0));
    }
    g_assert_cmpuint(n_refusals, >, 20);
}

#define ARMIES \
    "local a = spawn_crowd{type = 'israelite_warrior', count = 40, area = {16, 4, 8, 20}, independence = " \
    "'harass'} " \
    "local b = spawn_crowd{type = 'egyptian_spearman', count = 40, area = {28, 10, 8, 20}} attack_move(b, " \
    "4, 12)"

static void test_same_hash(void)
{
    g_auto(Game) traced = start(LUCKY);
    g_auto(Game) plain = start_with(LUCKY, NULL);

    run(&traced, ARMIES);
    run(&plain, ARMIES);
    for (int i = 0; i < 300; i++) {
        play(&traced, 3);
        play(&plain, 3);
        g_free(why(&traced, "dice"));
        g_free(why(&traced, "poll"));
        g_free(facts(&traced, EX_FIRST_SPAWNED_ID + i % 80));
        g_assert_cmphex(ex_world_hash(traced.session->world), ==, ex_world_hash(plain.session->world));
    }
    g_assert_cmpuint(traced.session->world->place->corpses->len, >, 10);
    assert_says(why(&traced, "off"), "Is off");
}

static char *tell_all(const Game *game)
{
    GString *text = g_string_new(NULL);

    for (int i = 0; i <= 80; i++) {
        g_autofree char *part = i < 80 ? decisions(game, EX_FIRST_SPAWNED_ID + i) : why(game, "dice");

        g_string_append(text, part);
    }
    return g_string_free(text, FALSE);
}

static void test_seeking(void)
{
    g_auto(Game) game = start(LUCKY);
    g_autoptr(GPtrArray) straight = g_ptr_array_new_with_free_func(g_free);

    run(&game, ARMIES);
    for (int i = 0; i < 8; i++) {
        play(&game, 100);
        g_ptr_array_add(straight, tell_all(&game));
        run(&game, i % 2 ? "stop(5000041)" : "move(5000001, 3, 3)");
    }
    ex_assert_contains(straight->pdata[7], "Is killed by");
    for (guint i = 0; i < 8; i++) {
        const guint index = (i * 3 + 7) % 8;

        seek(&game, 100 * (index + 1));
        assert_is(tell_all(&game), straight->pdata[index]);
    }
}

static void test_branching(void)
{
    g_auto(Game) game = start(PEOPLE);

    play(&game, 10);
    run(&game, "move(1, 12, 10)");
    play(&game, 100);
    seek(&game, 10);
    assert_is(decisions(&game, 1), "");
    run(&game, "hold(1)");
    play(&game, 120);
    assert_is(decisions(&game, 1), "Have Aaron hold their ground | By the script console @11\n");
}

static void test_revising(void)
{
    g_auto(Game) game = start(MISSION(TRIGGER("t", WHEN("started", "") NESTED DO(""))));

    play(&game, 10);
    run(&game, "hold(1)");
    set_mission(game.stage, MISSION(TRIGGER("t", WHEN("started", "") IF(IS("water", "more", 1)) DO(""))));
    g_assert_true(
        ex_history_revise(game.history, ex_campaign_snapshot(game.stage->campaign, NULL), NULL, NULL));
    play(&game, 10);
    assert_says(why(&game, "t"), "The conditions have been edited since");
    assert_says(decisions(&game, 1), "hold their ground");
    seek(&game, 5);
    assert_says(why(&game, "t"), "water was 0");
}

enum {
    SMALL_BUDGET = 100000
};

static ExTracer *make_small_trace(void)
{
    return ex_trace_new_within(SMALL_BUDGET);
}

static void test_budget(void)
{
    g_auto(Game) game = start_with(
        "'characters': [{'id': 1, 'type': 'israelite', 'name': 'Aaron', 'x': 1, 'y': 1},"
        "{'id': 2, 'type': 'sheep', 'x': 2, 'y': 9, 'width': 40, 'height': 20, 'count': 200}],"
        "'triggers': [" TRIGGER("t", WHEN("started", "") DO(STEP("wander", GIVE("who", "character", 2))
                                                                AND MOVE_AARON(2, 1))) "]",
        make_small_trace);

    for (int i = 0; i < 3000; i++) {
        play(&game, 1);
        g_assert_cmpuint(ex_trace_get_size(game.session->world), <=, SMALL_BUDGET);
    }
    assert_says(decisions(&game, 20000001), "Wanders to");
    assert_says(decisions(&game, 20000001), "Earlier ones are no longer kept");
    assert_says(why(&game, "t"), "Has fired once | The mission starts @0");
    seek(&game, 20);
    play(&game, 380);
    assert_says(decisions(&game, 20000001), "Wanders to");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/trace/a-fight-is-told-from-both-sides", test_battle);
    g_test_add_func("/trace/a-flight-has-its-reason-and-its-end", test_flight);
    g_test_add_func("/trace/doing-nothing-about-an-enemy-is-explained", test_calm);
    g_test_add_func("/trace/an-order-says-who-gave-it-and-what-came-of-it", test_orders);
    g_test_add_func("/trace/a-routine-says-which-point-is-next", test_routine);
    g_test_add_func("/trace/a-refusal-shows-the-false-condition-as-it-was-then", test_refusal);
    g_test_add_func("/trace/an-event-may-be-for-someone-else-or-come-too-soon", test_near_misses);
    g_test_add_func("/trace/a-trigger-that-waits-says-where-and-for-what", test_waiting);
    g_test_add_func("/trace/a-random-number-is-shown-as-it-was-drawn", test_luck);
    g_test_add_func("/trace/tracing-and-asking-change-no-hash", test_same_hash);
    g_test_add_func("/trace/a-seek-tells-what-straight-play-told", test_seeking);
    g_test_add_func("/trace/a-branch-forgets-the-former-future", test_branching);
    g_test_add_func("/trace/a-revision-keeps-the-trace", test_revising);
    g_test_add_func("/trace/it-keeps-to-its-budget-and-says-what-it-forgot", test_budget);
    return g_test_run();
}
