/* Objectives, phases, verdicts and counters. Each story also checks that a saved copy goes on alike. */
#include "blocks.h"
#include "content/mark.h"
#include "render/destinations.h"
#include "story.h"
#include "theatre.h"

#define STAGE \
    "'marks': [{'id': 'well', 'x': 18, 'y': 6, 'width': 8, 'height': 9}, " \
    "{'id': 'shore', 'x': 44, 'y': 0, 'width': 4, 'height': 32}], 'variables': [{'id': 'n'}], " \
    "'characters': [{'id': 1, 'type': 'israelite', 'x': 10, 'y': 10}, " \
    "{'id': 2, 'type': 'israelite', 'x': 10, 'y': 12}, " \
    "{'id': 3, 'type': 'sheep', 'team': 'neutral', 'x': 2, 'y': 20, 'width': 4, 'height': 4, 'count': 5, " \
    "'groups': ['flock']}], "
#define GOALS(objectives) .mission = STAGE "'objectives': [" objectives "]"
#define MISSION(objectives, more) GOALS(objectives) ", " more
#define TRIGGERS(triggers) "'triggers': [" triggers "]"
#define DAYS(second) "'phases': [{'id': 'one', 'status': 'Dawn'}, {'id': 'two'" second "}]"

#define GOAL(id, kind, operands, more) \
    "{'id': '" id "', 'text': 'Text of " id "', 'aim': {'kind': '" kind "', 'with': [" operands "]}" more "}"
#define CUSTOM(id, more) GOAL(id, "custom", "", more)
#define OPTIONAL ", 'optional': true"
#define HIDDEN ", 'hidden': true"
#define IN(phase) ", 'phase': '" phase "'"

#define PACE(repeats) \
    "'routines': [{'id': 'pace', 'repeats': " #repeats \
    ", 'points': [{'x': 19, 'y': 10}, {'x': 16, 'y': 10}]}], "
#define TALLY(event, operands) TRIGGER("tally", REPEATS WHEN(event, operands) DO(ADD("n", 1)))
#define LOSE_AT_THREE \
    TRIGGER("end", REPEATS WHEN("variable_changed", "") IF(IS("n", "equal", 3)) DO(STEP("lose", "")))

#define OURS NAME("who", "the", "players_people")
#define FLOCK NAME("who", "group", "flock")
#define EGYPT NAME("who", "team", "egypt")
#define COUNT(count) AND GIVE("count", "value", count)
#define AT(mark) AND NAME("area", "mark", mark)
#define MS(ms) GIVE("ms", "value", ms)
#define SAY(text) STEP("say", GIVE("speaker", "character", 1) AND NAME("text", "text", text))

#define WIN STEP("win", "")
#define UNTIL(conditions) "{'do': 'wait_until', 'if': [" conditions "]}"
#define COUNTING TRIGGER("count", REPEATS WHEN("interval", MS(1000)) DO(ADD("n", 1)))
#define IS_LATE \
    TEST("compare", ASK("left", "now", "") AND NAME("is", "value", "more") AND GIVE("right", "value", 2000))
#define IS_GONE \
    TEST("compare", ASK("left", "is_alive", GIVE("id", "character", 1)) AND GIVE("right", "value", false))

#define RAIDER "spawn{type = 'sheep', team = 'egypt', x = 40, y = 28}"
#define IS_OPEN(id) "assert(objective('" id "').standing == 'open')"
#define HAS_COME(id, progress, out_of) \
    "local o = objective('" id "') assert(o.progress == " #progress " and o.out_of == " #out_of ")"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): the stories are joined from parts. */
static const Story stories[] = {
    {"/objectives/reach/all-must-arrive",
     {HAS_COME("a", 0, 2), "move(1, 21, 10)", "rest", HAS_COME("a", 1, 2), "outcome running",
      "move(2, 21, 12)", "rest", "heard objective_done:a 1", "heard won 1", "outcome won"},
     GOALS(GOAL("a", "reach", OURS AT("well"), ""))},
    {"/objectives/reach/the-survivors-will-do",
     {"move(1, 21, 10)", "rest", "kill(2)", "rest", "outcome won"},
     GOALS(GOAL("a", "reach", OURS AT("well"), ""))},
    {"/objectives/reach/a-side-leaves-its-things-behind",
     {"spawn{type = 'wood', team = 'israel', x = 3, y = 3} move({1, 2}, 21, 10)", "rest", "outcome won"},
     GOALS(GOAL("a", "reach", NAME("who", "team", "israel") AT("well"), ""))},
    {"/objectives/reach/nor-is-the-loss-of-a-thing-that-of-a-traveller",
     {"kill(spawn{type = 'wood', team = 'israel', x = 3, y = 3})", "rest", IS_OPEN("a")},
     GOALS(GOAL("a", "reach", NAME("who", "team", "israel") COUNT(3) AT("well"), ""))},
    {"/objectives/reach/fails-when-all-have-died",
     {"kill({1, 2})", "rest", "heard objective_failed:a 1", "outcome lost", "verdict Text of a"},
     GOALS(GOAL("a", "reach", OURS AT("well"), ""))},
    {"/objectives/reach/fails-when-too-few-remain",
     {"kill(group('flock')[1])", "rest", IS_OPEN("a"), "kill(group('flock')[1])", "rest", "outcome lost"},
     GOALS(GOAL("a", "reach", FLOCK COUNT(4) AT("well"), ""))},
    {"/objectives/reach/those-who-leave-from-the-area-have-arrived",
     {"leave(1, 47, 10)", "rest", "assert(not is_alive(1))", HAS_COME("a", 1, 2), "leave(2, 47, 12)", "rest",
      "outcome won"},
     GOALS(GOAL("a", "reach", OURS COUNT(2) AT("shore"), ""))},
    {"/objectives/reach/those-who-leave-elsewhere-have-not",
     {"leave({1, 2}, 0, 10)", "rest", "outcome lost"},
     GOALS(GOAL("a", "reach", OURS AT("shore"), ""))},
    {"/objectives/reach/waits-for-the-rest-of-a-convoy",
     {"enter({type = 'sheep', team = 'egypt', x = 47, y = 10}, 6, {45, 20})", "wait 30", IS_OPEN("a"),
      "assert(objective('a').out_of == 6)", "rest", "outcome won"},
     GOALS(GOAL("a", "reach", EGYPT AT("shore"), ""))},
    {"/objectives/defeat/goes-by-whether-one-who-left-obeyed",
     {"set_condition(2, 'commandable', false) leave(2, 0, 12)", "rest", "outcome running", "e = " RAIDER,
      "set_condition(e, 'commandable') leave(e, 47, 28)", "rest", "outcome won"},
     GOALS(GOAL("a", "defeat", OURS COUNT(1), ""))},
    {"/objectives/protect/goes-by-whether-the-dead-obeyed",
     {"set_condition(2, 'commandable', false) kill(2)", "rest", "outcome running", "e = " RAIDER,
      "set_condition(e, 'commandable') kill(e)", "rest", "outcome lost"},
     GOALS(GOAL("a", "protect", OURS, ""))},
    {"/objectives/reach/a-region",
     {"rest", "assert(is_objective_done('a'))", IS_OPEN("b")},
     GOALS(GOAL("a", "reach_region", OURS AND GIVE("region", "region", 0), "")
               AND GOAL("b", "reach_region", OURS AND GIVE("region", "region", 1), ""))},
    {"/objectives/gather/counts-the-store",
     {"give_item('gold', 2)", "rest", HAS_COME("a", 2, 3), "give_item('gold', 5)", "rest",
      HAS_COME("a", 3, 3), "outcome won"},
     GOALS(GOAL("a", "gather", NAME("item", "item", "gold") COUNT(3), ""))},
    {"/objectives/defeat/waits-for-a-set-that-is-empty",
     {"wait 60", IS_OPEN("a"), "e = " RAIDER, "rest", HAS_COME("a", 0, 1), "kill(e)", "rest", "outcome won"},
     GOALS(GOAL("a", "defeat", EGYPT, ""))},
    {"/objectives/defeat/counts-the-dead-and-the-driven-off",
     {"kill(" RAIDER ")", "rest", HAS_COME("a", 1, 2), "leave(" RAIDER ", 47, 28)", "rest", "outcome won"},
     GOALS(GOAL("a", "defeat", EGYPT COUNT(2), ""))},
    {"/objectives/defeat/a-crowd",
     {HAS_COME("a", 0, 5), "kill(group('flock'))", "rest", "outcome won"},
     GOALS(GOAL("a", "defeat", GIVE("who", "character", 3), ""))},
    {"/objectives/defeat/each-day-waits-for-its-own-wave",
     {"kill(" RAIDER ")", "rest", "assert(phase() == 'two')", IS_OPEN("b"), "kill(" RAIDER ")", "rest",
      "outcome won"},
     MISSION(GOAL("a", "defeat", EGYPT, IN("one")) AND GOAL("b", "defeat", EGYPT, IN("two")),
             DAYS(", 'at_once': true"))},
    {"/objectives/defeat/those-who-fell-on-an-earlier-day-count",
     {"kill(" RAIDER ")", "rest", IS_OPEN("b"), "start_phase('two')", "rest", "outcome won"},
     MISSION(GOAL("b", "defeat", EGYPT, IN("two")), DAYS(""))},
    {"/objectives/protect/fails-below-its-count",
     {"kill(group('flock')[1])", "rest", HAS_COME("a", 4, 5), "outcome running", "kill(group('flock')[1])",
      "rest", "outcome lost"},
     GOALS(GOAL("a", "protect", FLOCK COUNT(4), ""))},
    {"/objectives/protect/those-who-leave-are-safe",
     {"leave({1, 2}, 0, 10)", "rest", HAS_COME("a", 2, 2), "outcome running"},
     GOALS(GOAL("a", "protect", OURS, ""))},
    {"/objectives/protect/is-done-when-the-rest-are",
     {"wait 30", "outcome running", "complete_objective('c')", "rest", "heard objective_done 3",
      "outcome won"},
     GOALS(GOAL("a", "protect", OURS, "") AND GOAL("b", "time_limit", MS(5000), "") AND CUSTOM("c", ""))},
    {"/objectives/protect/a-death-with-the-last-deed-loses",
     {"kill(1) complete_objective('c')", "rest", "outcome lost"},
     GOALS(GOAL("a", "protect", OURS, "") AND CUSTOM("c", ""))},
    {"/objectives/survive/is-done-on-the-tick",
     {"wait 31", HAS_COME("a", 1033, 1066), "outcome running", "wait 1", "outcome won"},
     GOALS(GOAL("a", "survive", MS(1066), ""))},
    {"/objectives/survive/fails-when-all-have-died",
     {"kill(1)", "wait 10", IS_OPEN("a"), "kill(2)", "rest", "outcome lost"},
     GOALS(GOAL("a", "survive", MS(9000) AND OURS, ""))},
    {"/objectives/time-limit/a-game-does-not-rest-before-it",
     {"rest", "assert(now() == 2033)", "outcome lost"},
     GOALS(GOAL("a", "time_limit", MS(2000), "") AND CUSTOM("c", ""))},
    {"/objectives/time-limit/its-last-tick-still-counts",
     {"wait 30", "give_item('gold')", "rest", "outcome won"},
     GOALS(GOAL("a", "time_limit", MS(1033), "") AND GOAL("b", "gather", NAME("item", "item", "gold"), ""))},
    {"/objectives/custom/is-done-when-its-conditions-hold",
     {"rest", IS_OPEN("a"), "n = 2", "rest", "outcome won"},
     GOALS("{'id': 'a', 'aim': {'kind': 'custom', 'if': [" IS("n", "equal", 2) "]}}")},
    {"/objectives/custom/only-shows-its-area",
     {"move({1, 2}, 21, 10)", "rest", IS_OPEN("a"), "complete_objective('a')", "rest", "outcome won"},
     GOALS(GOAL("a", "custom", NAME("area", "mark", "well"), ""))},
    {"/objectives/optional-ones-neither-win-nor-lose",
     {"complete_objective('a') fail_objective('b')", "rest", "assert(has_objective_failed('b'))",
      "outcome running", "refused did you mean “well” | complete_objective('wel')",
      "complete_objective('well')", "rest", "outcome won"},
     GOALS(CUSTOM("a", OPTIONAL) AND CUSTOM("b", OPTIONAL) AND CUSTOM("c", OPTIONAL) AND CUSTOM("well", ""))},
    {"/objectives/a-hidden-one-shows-when-revealed-or-done",
     {"assert(not objective('a').shown) reveal_objective('a') assert(objective('a').shown)",
      "status Text of a", "complete_objective('b') assert(objective('b').shown)", "status Text of b",
      "wait 200", "status"},
     GOALS(CUSTOM("a", HIDDEN) AND CUSTOM("b", HIDDEN))},

    {"/rest/waits-for-a-trigger-that-watches-the-time",
     {"rest", "outcome won"},
     MISSION("", TRIGGERS(TRIGGER("t", WHEN("tick", "") IF(IS_LATE) DO(WIN))))},
    {"/rest/waits-for-one-whose-conditions-have-come-true",
     {"rest", "outcome running", "n = 2", "rest", "outcome won"},
     MISSION("", TRIGGERS(TRIGGER("t", REPEATS WHEN("tick", "") IF(IS("n", "equal", 2)) DO(WIN))))},
    {"/rest/waits-for-a-step-that-waits-for-a-count",
     {"rest", "assert(n == 3)", "outcome won"},
     MISSION("", TRIGGERS(
                     COUNTING AND TRIGGER("t", WHEN("started", "") DO(UNTIL(IS("n", "equal", 3)) AND WIN))))},
    {"/rest/waits-for-a-trigger-that-hears-a-count",
     {"rest", "outcome won"},
     MISSION("", TRIGGERS(COUNTING AND TRIGGER("t", WHEN("variable_changed", NAME("text", "variable", "n"))
                                                        IF(IS("n", "equal", 3)) DO(WIN))))},
    {"/rest/waits-for-an-objective-that-a-late-trigger-meets",
     {"rest", "outcome won"},
     MISSION("{'id': 'a', 'aim': {'kind': 'custom', 'if': [" IS("n", "equal", 2) "]}}",
             TRIGGERS(TRIGGER("t", REPEATS WHEN("tick", "") IF(IS_LATE)
                                       DO(SET("n", GIVE("value", "value", 2))))))},
    {"/rest/waits-neither-for-what-only-repeats-nor-for-the-player",
     {"rest", "assert(now() < 500)", "outcome running"},
     MISSION("", TRIGGERS(COUNTING AND TRIGGER("t", WHEN("tick", "") IF(IS_GONE) DO(WIN))
                              AND TRIGGER("u", WHEN("started", "") DO(UNTIL(IS_GONE) AND WIN))))},

    {"/verdict/the-first-stands",
     {"lose('Too late') win('Hooray')", "rest", "heard won 0", "heard lost 1", "outcome lost",
      "verdict Too late"}},
    {"/verdict/closing-lines-are-said-first",
     {"complete_objective('a')", "wait 20", "heard won 1", "outcome running", "rest", "heard said 3",
      "outcome won"},
     MISSION(CUSTOM("a", ""),
             TRIGGERS(TRIGGER("t", WHEN("objective_done", "") DO(SAY("Well done")))
                          AND TRIGGER("u", WHEN("won", "") DO(SAY("Rest") AND WAIT(2000) AND SAY("Now")))))},
    {"/verdict/an-unrelated-wait-does-not-delay-it",
     {"win()", "wait 1", "outcome won"},
     MISSION("", TRIGGERS(TRIGGER("t", WHEN("started", "") DO(WAIT(60000) AND SAY("Late")))))},
    {"/verdict/endless-talk-does-not-prevent-it",
     {"win() say(1, 'On')", "wait 3600", "outcome running", "wait 1", "outcome won"},
     MISSION("", TRIGGERS(TRIGGER("t", REPEATS WHEN("said", "") DO(SAY("And on")))))},
    {"/verdict/a-trigger-may-word-the-loss",
     {"fail_objective('a')", "rest", "verdict All is lost"},
     MISSION(CUSTOM("a", ""),
             TRIGGERS(TRIGGER("t", WHEN("objective_failed", NAME("text", "objective", "a"))
                                       DO(STEP("lose", NAME("text", "text", "All is lost"))))))},

    {"/phases/the-player-continues-to-the-next",
     {"status Dawn",
      "assert(n == 1 and is_phase('one') and not objective('b').shown and not continue_mission())",
      "complete_objective('a')", "rest", "assert(phase() == 'one' and continue_mission())",
      "assert(n == 2 and weather().time == 'night' and objective('b').shown)", "wait 29", "outcome running",
      "wait 1", "outcome won"},
     MISSION(CUSTOM("a", IN("one")) AND GOAL("b", "survive", MS(1000), IN("two")),
             DAYS(", 'time': 'night'")
                 AND TRIGGERS(TRIGGER("t", REPEATS WHEN("phase_started", "") DO(ADD("n", 1)))))},
    {"/phases/the-last-waits-for-the-whole-mission",
     {"end_phase() continue_mission() complete_objective('b')", "rest", "outcome running",
      "complete_objective('all')", "rest", "outcome won"},
     MISSION(CUSTOM("all", "") AND CUSTOM("b", IN("two")), DAYS(""))},
    {"/phases/a-time-limit-ends-with-its-phase",
     {"complete_objective('a')", "wait 60", "assert(is_objective_done('b'))", "outcome running"},
     MISSION(CUSTOM("a", IN("one")) AND GOAL("b", "time_limit", MS(1000), IN("one")), DAYS(""))},
    {"/phases/going-back-opens-objectives-again",
     {"complete_objective('a')", "rest", "continue_mission() start_phase('one')", IS_OPEN("a"),
      "refused did you mean “two” | start_phase('twoo')"},
     MISSION(CUSTOM("a", IN("one")), DAYS(""))},

    {"/counters/keep-their-values-while-hidden",
     {"set_counter(2, 5) add_to_counter(2, -7) hide_counter(2)", "wait 2",
      "assert(counter(2) == -2 and counter(1) == 0)", "counters",
      "show_counter(2, {label = 'Days'}) set_counter(1, 3)", "counters 3 -2", "refused 3 | set_counter(3, 1)",
      "refused nonesuch | show_counter(1, {icon = 'nonesuch'})"}},
    {"/counters/follow-a-group-a-variable-or-an-item",
     {"counters 5 0", "kill(group('flock')[1]) n = 7", "rest", "counters 4 7",
      "show_counter(2, {item = 'gold'}) give_item('gold', 2)", "rest", "counters 4 2",
      "add_to_counter(2, 1) give_item('gold', 9)", "wait 3", "counters 4 3"},
     MISSION("", "'counters': [{'id': 2, 'variable': 'n'}, {'id': 1, 'group': 'flock'}]")},
    {"/objectives/whoever-is-removed-has-left-and-has-not-died",
     {"move(1, 30, 10)", "wait 7", "remove_character{1, 1} remove_character(1)", "wait 9", "outcome running",
      "assert(c(1).activity == 'absent' and team('israel').deaths == 0)", "heard left 1",
      "remove_character(group('flock'))", "rest", "heard left 6", "heard died 0", "outcome won",
      "refused 99 | remove_character(99)"},
     GOALS(GOAL("keep", "protect", OURS, "") AND GOAL("rout", "defeat", FLOCK, ""))},
    {"/verdict/is-awaited-from-routines-that-a-timer-starts",
     {"rest", "outcome lost", "heard finished 3"},
     MISSION("", PACE(1) TRIGGERS(LOSE_AT_THREE AND TALLY("finished", "") AND TRIGGER(
                     "send", REPEATS WHEN("interval", GIVE("ms", "value", 9000))
                                 DO(STEP("start_routine", GIVE("who", "character", 1)
                                                              AND NAME("routine", "routine", "pace"))))))},
    {"/verdict/is-awaited-from-an-endless-routine",
     {"start_routine(1, 'pace')", "rest", "outcome lost", "heard entered:well 3"},
     MISSION("", PACE(0) TRIGGERS(LOSE_AT_THREE AND TALLY(
                     "entered", NAME("text", "mark", "well") AND GIVE("character", "character", 1))))},
    {"/verdict/is-not-awaited-from-the-routine-of-someone-else",
     {"start_routine(1, 'pace')", "rest", "outcome running", "heard reached 2"},
     MISSION("", PACE(0) TRIGGERS(LOSE_AT_THREE AND TALLY("reached", GIVE("character", "character", 2))))},
    {"/status/stays-for-its-time",
     {"set_status('100% <b>', 1000)", "wait 29", "status 100% <b>", "wait 1", "status",
      "set_status('Stay', 0)", "wait 400", "status Stay", "set_status()", "status"}},
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */

static void test_lock(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(8, 8);

    g_assert_true(ex_plot_locks_input(&ex_test_stage_run(stage, "lock_input()")->plot));
    g_assert_false(ex_plot_locks_input(&ex_test_stage_run(stage, "lock_input(false)")->plot));
}

/* An objective has a turn only once a second here, and the crossing takes less. */
static void test_crossing_in_a_multitude(void)
{
    static const char *const sets[] = {GIVE("who", "character", 1), NAME("who", "group", "scouts")};

    for (size_t i = 0; i < G_N_ELEMENTS(sets); i++) {
        g_autoptr(ExTestStage) stage = ex_test_stage_new(160, 160);
        g_autofree char *mission = g_strdup_printf(
            "'marks': [{'id': 'gate', 'x': 3, 'y': 0, 'height': 4}], 'characters': ["
            "{'id': 1, 'type': 'israelite', 'x': 2, 'y': 1, 'groups': ['scouts']},"
            "{'id': 2, 'type': 'sheep', 'x': 0, 'y': 10, 'width': 160, 'height': 150, 'count': 20000}],"
            "'objectives': [" GOAL("a", "reach", "%s" AT("gate"), "") "]",
            sets[i]);

        put_mission(stage, "start", mission);

        ExWorld *world = ex_test_stage_run(stage, "move(1, 12, 1)");
        while (world->tick < EX_TICKS_A_SECOND - 1 && world->outcome == EX_OUTCOME_RUNNING)
            watch_tick(stage->session);
        g_assert_cmpint(world->outcome, ==, EX_OUTCOME_WON);
    }
}

static void test_outline_in_darkness(void)
{
    static const char *const weathers[] = {"time = 'afternoon'", "time = 'night'", "dark = true"};

    for (size_t i = 0; i < G_N_ELEMENTS(weathers); i++) {
        g_autoptr(ExTestStage) stage = ex_test_stage_new(48, 32);

        put_mission(stage, "start", STAGE "'objectives': [" GOAL("a", "reach", OURS AT("well"), "") "]");

        const ExWorld *world = ex_test_stage_run(stage, "set_weather{%s}", weathers[i]);
        g_auto(ExFrame) frame = ex_frame_start(world->place->terrain, (ExCamera){{704, 336}, 1, 640, 480, 1});

        ex_destinations_add(&frame, world);
        g_assert_cmpuint(frame.shapes[EX_LAYER_GROUND]->len, >, 0);
        g_assert_cmpint(frame.shapes[EX_LAYER_TOP]->len > 0, ==, i > 0);
    }
}

static void test_outline_over_buildings(void)
{
    static const struct {
        ExPoint tent;
        bool is_raised;
    } cases[] = {{{16, 8}, true}, {{20, 13}, true}, {{19, 8}, false}, {{30, 8}, false}};

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ExTestStage) stage = ex_test_stage_new(48, 32);

        ex_test_stage_add_building(stage, "{\"id\": \"home\", \"type\": \"tent\", \"x\": %d, \"y\": %d}",
                                   cases[i].tent.x, cases[i].tent.y);
        put_mission(stage, "start", STAGE "'objectives': [" GOAL("a", "reach", OURS AT("well"), "") "]");

        const ExWorld *world = ex_test_stage_run(stage, "return");
        g_auto(ExFrame) frame = ex_frame_start(world->place->terrain, (ExCamera){{704, 336}, 1, 640, 480, 1});

        ex_destinations_add(&frame, world);
        g_assert_cmpint(frame.shapes[EX_LAYER_AIR]->len > 0, ==, cases[i].is_raised);
    }
}

static void test_places_to_reach(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(48, 32);

    put_mission(stage, "start",
                STAGE "'objectives': [" GOAL("a", "reach", OURS AT("well"), "") ", " GOAL(
                    "done", "reach", OURS AT("well"), "") ", " GOAL("secret", "reach", OURS AT("well"),
                                                                    ", 'hidden': true") "]");

    const ExWorld *world = ex_test_stage_run(stage, "complete_objective('done')");
    const ExMark *well = ex_mark_find(ex_world_get_mission(world)->marks, "well", NULL);
    g_autoptr(GArray) areas = ex_destinations_list(world);

    g_assert_cmpuint(areas->len, ==, 1);
    g_assert_cmpmem(areas->data, sizeof(ExRect), &well->area, sizeof(ExRect));
}

/* Goes on with the game as a save would, after its mission has become @members. */
static ExWorld *reload(ExTestStage *stage, const char *members)
{
    ExWorld *world = ex_record_copy(&ex_world_record, stage->session->world);

    g_clear_pointer(&stage->session, ex_session_free);
    put_mission(stage, "start", members);
    g_assert_true(ex_world_restore(world, stage->campaign, NULL));
    stage->session = ex_session_new(stage->registry, world);
    return world;
}

static ExTestStage *start(const char *members, const char *script)
{
    ExTestStage *stage = ex_test_stage_new(48, 32);

    put_mission(stage, "start", members);
    ex_test_stage_run(stage, "%s", script);
    return stage;
}

static void test_lost_next_phase(void)
{
    g_autoptr(ExTestStage) stage = start(DAYS(""), "end_phase()");
    const ExWorld *world = reload(stage, "'phases': [{'id': 'one'}]");

    ex_test_stage_run(stage, "assert(continue_mission())");
    watch_tick(stage->session);
    g_assert_cmpint(world->outcome, ==, EX_OUTCOME_WON);
}

static void test_lost_phase(void)
{
    g_autoptr(ExTestStage) stage =
        start(DAYS("") ", 'objectives': [" CUSTOM("a", IN("one")) AND CUSTOM("b", IN("two")) "]",
              "start_phase('two')");

    reload(stage, "'phases': [{'id': 'one'}], 'objectives': [" CUSTOM("a", IN("one")) "]");
    ex_test_stage_run(stage, "assert(phase() == 'one' and objective('a').active)");
}

static void test_moved_objectives(void)
{
    g_autoptr(ExTestStage) stage = start(DAYS("") ", 'objectives': [" CUSTOM("gone", "")
                                             AND CUSTOM("a", IN("one")) AND CUSTOM("b", IN("two")) "]",
                                         "return");
    const ExWorld *world =
        reload(stage, DAYS("") ", 'objectives': [" CUSTOM("a", IN("two")) AND CUSTOM("b", IN("one")) "]");

    ex_test_stage_run(
        stage, "assert(not objective('a').active and not objective('a').shown and objective('b').shown) "
               "complete_objective('b')");
    watch_tick(stage->session);
    g_assert_true(world->plot.may_continue);
}

static void test_lost_trigger(void)
{
    g_autoptr(ExTestStage) stage =
        start(STAGE TRIGGERS(TRIGGER("t", WHEN("started", "") DO(UNTIL(IS_GONE) AND WIN))), "return");
    const ExWorld *world = reload(stage, STAGE TRIGGERS(TRIGGER("new", DO(ADD("n", 1)))));

    ex_test_stage_run(stage, "kill(1) run_trigger('new')");
    ex_test_stage_run(stage, "assert(vars.n == 1)");
    watch_tick(stage->session);
    g_assert_cmpuint(world->plot.runs->len, ==, 0);
    g_assert_cmpint(world->outcome, ==, EX_OUTCOME_RUNNING);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_stories(stories, G_N_ELEMENTS(stories));
    g_test_add_func("/status/input-is-locked-and-unlocked", test_lock);
    g_test_add_func("/objectives/reach/a-crossing-is-seen-in-a-multitude", test_crossing_in_a_multitude);
    g_test_add_func("/saves/continuing-to-a-lost-phase-wins", test_lost_next_phase);
    g_test_add_func("/saves/one-in-a-lost-phase-goes-to-the-first", test_lost_phase);
    g_test_add_func("/saves/objectives-follow-their-new-phases", test_moved_objectives);
    g_test_add_func("/saves/a-lost-trigger-waits-no-longer", test_lost_trigger);
    g_test_add_func("/objectives/reach/its-outline-is-drawn-over-darkness", test_outline_in_darkness);
    g_test_add_func("/objectives/reach/its-outline-is-drawn-over-a-building", test_outline_over_buildings);
    g_test_add_func("/objectives/reach/only-open-and-shown-places-are-listed", test_places_to_reach);
    return g_test_run();
}
