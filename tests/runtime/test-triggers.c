/* Triggers: when, if, do. Each story also checks that a saved copy of the game goes on alike. */
#include "blocks.h"
#include "story.h"

#define MISSION(triggers) \
    .mission = "'marks': [{'id': 'well', 'x': 20, 'y': 8, 'width': 4, 'height': 5}, {'id': 'gate', 'x': " \
               "30, 'y': 10}]," \
               "'variables': [{'id': 'n'}, {'id': 'm'}, {'id': 'who', 'kind': 'character'}, {'id': 'spot', " \
               "'kind': 'point'}," \
               "{'id': 'half', 'kind': 'number', 'start': 1}], 'characters': [" \
               "{'id': 1, 'type': 'israelite', 'x': 10, 'y': 10, 'cast': 'moses'}, {'id': 2, 'type': " \
               "'camel', 'x': 10, 'y': 12}," \
               "{'id': 3, 'type': 'sheep', 'x': 2, 'y': 20, 'width': 4, 'height': 4, 'count': 5, 'groups': " \
               "['flock']}]," \
               "'triggers': [" triggers "]", \
    .types = "{'cast': [{'id': 'moses', 'name': 'Moses', 'character_type': 'israelite'}]}"

#define WELL NAME("text", "mark", "well")
#define THRONG "throng = spawn_crowd{type = 'sheep', count = 900, area = {0, 0, 48, 32}}[1]"
#define EVERYONE NAME("who", "the", "everyone")
#define FOR_ALL(steps) "{'do': 'for_each', 'with': [" EVERYONE "], 'then': [" steps "]}"
#define STOP_ALL STEP("stop", EVERYONE)
#define OFF "{'do': 'win', 'off': true}"
#define STARTED WHEN("started", "")

static const Story stories[] = {
    {"/triggers/when/the-mission-starts",
     {"assert(n == 1)", "wait 5", "assert(n == 1)"},
     MISSION(TRIGGER("t", STARTED DO(ADD("n", 1))))},
    {"/triggers/when/a-timer-rings-once-and-an-interval-again",
     {"wait 29", "assert(n == 0 and m == 2)", "wait 1", "assert(n == 1 and m == 3)", "wait 60",
      "assert(n == 1 and m == 9)"},
     MISSION(TRIGGER("a", REPEATS WHEN("timer", GIVE("ms", "value", 1000)) DO(ADD("n", 1)))
                 AND TRIGGER("b", REPEATS WHEN("interval", GIVE("ms", "value", 333)) DO(ADD("m", 1))))},
    {"/triggers/when/a-timer-counts-from-its-switching-on",
     {"wait 100", "switch_trigger('t')", "wait 29", "assert(n == 0)", "rest",
      "assert(n == 1 and not is_trigger_on('t'))", "refused there is no trigger “tt” | switch_trigger('tt')"},
     MISSION(TRIGGER("t", "'off': true, " WHEN("timer", GIVE("ms", "value", 1000)) DO(ADD("n", 1))))},
    {"/triggers/when/a-mark-is-entered-and-left",
     {"move({1, 2}, 21, 10)", "rest", "assert(n == 1 and m == 0 and who == 1)", "move({1, 2}, 40, 10)",
      "rest", "assert(n == 1 and m == 2)", "heard entered:gate 0", "move(1, 21, 10)", "rest",
      "assert(n == 2)"},
     MISSION(TRIGGER("in", REPEATS WHEN("entered", WELL AND NAME("character", "cast", "moses"))
                               DO(ADD("n", 1) AND SET("who", NAME("value", "the", "character"))))
                 AND TRIGGER("out", REPEATS WHEN("exited", WELL) DO(ADD("m", 1))))},
    {"/triggers/when/someone-appears-in-a-mark-or-flies-into-it",
     {"spawn{type = 'sheep', x = 21, y = 9}", "assert(n == 1)",
      "fly(spawn{type = 'quail', x = 5, y = 10}, 22, 11)", "wait 400", "assert(n == 2)"},
     MISSION(TRIGGER("t", REPEATS WHEN("entered", WELL) DO(ADD("n", 1))))},
    {"/triggers/when/the-dead-still-belong-to-their-crowd-group-team-and-type",
     {"kill(2)", "assert(n == 0 and m == 1)", "kill(group('flock')[1])", "assert(n == 111)"},
     MISSION(TRIGGER("a", WHEN("died", GIVE("character", "character", 3)) DO(ADD("n", 1))) AND TRIGGER(
         "b", WHEN("died", NAME("character", "group", "flock")) DO(ADD("n", 10)))
                 AND TRIGGER("c", WHEN("died", NAME("character", "type", "sheep")) DO(ADD("n", 100)))
                     AND TRIGGER("d", WHEN("died", NAME("character", "team", "israel")) DO(ADD("m", 1))))},
    {"/triggers/when/a-variable-changes-by-a-step-or-by-lua",
     {"n = 5", "assert(m == 1 and half == 2)", "n = 5", "assert(m == 1)"},
     MISSION(TRIGGER("a", REPEATS WHEN("variable_changed", NAME("text", "variable", "n")) DO(ADD("m", 1)))
                 AND TRIGGER("b", REPEATS WHEN("variable_changed", NAME("text", "variable", "m"))
                                      DO(ADD("half", 1))))},
    {"/triggers/when/each-tick-sleeps-until-a-variable-changes",
     {"wait 10", "assert(m == 0)", "n = 3", "wait 10", "assert(m == 10)", "n = 0", "wait 10",
      "assert(m == 10)"},
     MISSION(TRIGGER("t", REPEATS WHEN("tick", "") IF(IS("n", "at_least", 3)) DO(ADD("m", 1))))},
    {"/triggers/when/one-that-sleeps-wakes-in-the-tick-of-the-change",
     {"wait 20", "wait 10", "assert(n == 1 and m == 1)"},
     MISSION(TRIGGER("a", WHEN("tick", "") IF(TEST("compare", ASK("left", "now", "") AND GIVE(
                                                                  "right", "value", 1000))) DO(ADD("n", 1)))
                 AND TRIGGER("b", WHEN("tick", "") IF(IS("n", "equal", 1)) DO(ADD("m", 1))))},
    {"/triggers/if/and-or-not",
     {"run_trigger('t')", "assert(m == 0)", "n = 7 run_trigger('t')", "assert(m == 1)",
      "kill(2) run_trigger('t')", "assert(m == 1)"},
     MISSION(TRIGGER(
         "t", IF("{'ask': 'any', 'if': [" IS("n", "less", 0) AND IS(
                  "n", "more",
                  5) "]},"
                     "{'ask': 'all', 'not': true, 'if': [{'ask': 'is_alive', 'not': true, 'with': [" GIVE(
                         "id", "character", 2) "]}]}") DO(ADD("m", 1))))},
    {"/triggers/do/wait-goes-on-later",
     {"assert(n == 1)", "wait 14", "assert(n == 1)", "wait 1", "assert(n == 11)", "rest", "assert(n == 111)"},
     MISSION(TRIGGER(
         "t", STARTED DO(ADD("n", 1) AND WAIT(500) AND ADD("n", 10) AND WAIT(9000) AND ADD("n", 100))))},
    {"/triggers/do/wait-until-and-branch",
     {"wait 20", "assert(m == 0)", "n = 2", "wait 1", "assert(m == 10)"},
     MISSION(TRIGGER(
         "t",
         STARTED DO("{'do': 'wait_until', 'if': [" IS("n", "more", 0) "]}, {'do': 'if', 'if': [" IS(
             "n", "equal",
             1) "], 'then': [" ADD("m", 1) "], 'else': [" ADD("m", 10) ", {'do': 'end'}]}," ADD("m", 100))))},
    {"/triggers/do/for-each-member-with-a-wait-between",
     {"assert(#group('flock') == 4)", "wait 35", "assert(#group('flock') == 3)", "rest",
      "assert(#group('flock') == 0 and n == 1)"},
     MISSION(TRIGGER(
         "t", STARTED DO("{'do': 'for_each', 'with': [" NAME("who", "group", "flock") "], 'then': [" STEP(
                  "kill", NAME("who", "the", "member")) AND WAIT(1000) "]}," ADD("n", 1))))},
    {"/triggers/do/a-mark-a-character-and-a-variable-stand-for-tiles",
     {"rest", "assert(at(1, 22, 10) and spot.x == 10 and spot.y == 12 and c(who).type == 'quail')",
      "assert(distance(who, 10, 12) == 1)"},
     MISSION(TRIGGER("t",
                     STARTED DO(STEP("move", NAME("who", "cast", "moses") AND NAME("tile", "mark", "well"))
                                    AND SET("spot", ASK("value", "character", GIVE("id", "character", 2))) AND
                                "{'do': 'spawn', 'into': 'who', 'with': [" NAME("type", "type", "quail")
                                    AND NAME("tile", "variable", "spot") "]}")))},
    {"/triggers/do/a-step-about-nobody-is-passed-over",
     {"assert(n == 1 and not is_speaking())"},
     MISSION(TRIGGER(
         "t", STARTED DO(STEP("say", NAME("speaker", "group", "none") AND NAME("text", "text", "Hush."))
                             AND STEP("kill", NAME("who", "variable", "who")) AND ADD("n", 1))))},
    {"/triggers/do/sums-keep-fractions-only-in-numbers",
     {"assert(half == 2.5 and n == 2)"},
     MISSION(TRIGGER("t", STARTED DO(SET("half", ASK("value", "calculate",
                                                     ASK("left", "count", NAME("who", "group", "flock"))
                                                         AND NAME("operation", "value", "divided_by")
                                                             AND GIVE("right", "value", 2)))
                                         AND SET("n", NAME("value", "variable", "half")))))},
    {"/triggers/do/the-next-step-waits-for-a-line-and-for-an-answer",
     {"wait 20", "heard said 1", "wait 600", "heard said 2", "assert(m == 0)",
      "refused the last answer is number 2 | answer(3)", "answer(2)", "wait 2", "heard answered 1",
      "assert(n == 2 and m == 1)", "refused no question | answer(1)"},
     MISSION(TRIGGER(
         "t",
         STARTED DO(STEP("say", NAME("speaker", "cast", "narrator") AND NAME("text", "text", "Listen."))
                        AND STEP("ask", NAME("speaker", "cast", "moses") AND NAME("text", "text", "Shall we?")
                                            AND NAME("variable", "variable", "n") AND
                                 "{'name': 'answers', 'answers': [{'text': 'Yes'}, {'text': 'No'}]}")
                            AND ADD("m", 1))))},
    {"/triggers/limits/two-that-fire-each-other-stop-the-game",
     {"refused missions/start.json:1: the trigger “ping” is still firing | run_trigger('ping')"},
     MISSION(TRIGGER("ping", DO(STEP("run_trigger", NAME("trigger", "trigger", "pong"))))
                 AND TRIGGER("pong", DO(STEP("run_trigger", NAME("trigger", "trigger", "ping")))))},
    {"/triggers/limits/one-that-doubles-itself-stops-the-game",
     {"refused missions/start.json:1: this passes the limit of 200000 blocks | n = 1"},
     MISSION(TRIGGER("t", REPEATS WHEN("variable_changed", "") DO(ADD("n", 1) AND ADD("m", 1))))},
    {"/triggers/limits/deaths-that-cause-deaths-stop-the-game",
     {"refused is still firing | kill(2)"},
     MISSION(TRIGGER(
         "t", REPEATS WHEN("died", "")
                  DO("{'do': 'spawn', 'into': 'who', 'with': [" NAME("type", "type", "sheep")
                         AND NAME("tile", "mark", "gate") "]}," STEP(
                             "hurt", NAME("who", "variable", "who") AND GIVE("points", "value", 30000)))))},
    {"/triggers/limits/steps-that-are-switched-off-count",
     {THRONG, "refused this passes the limit of 200000 blocks | run_trigger('t')"},
     MISSION(TRIGGER("t", DO(FOR_ALL(FOR_ALL(OFF AND OFF AND OFF AND OFF)))))},
    {"/triggers/limits/so-does-the-work-of-a-function",
     {THRONG, "refused this passes the limit of 200000 blocks | run_trigger('t')"},
     MISSION(TRIGGER("t", DO(FOR_ALL(STOP_ALL AND STOP_ALL))))},
    {"/triggers/limits/lua-pays-for-crowds",
     {THRONG, "refused limit of 10000000 instructions | local all = {from = throng, to = throng + 799} for i "
              "= 1, 1e4 do heal({all}, 1) end"}},
    {"/triggers/limits/and-for-the-ground",
     {"refused limit of 10000000 instructions | for i = 1, 3e4 do change_ground({0, 0, 48, 32}, {elevation = "
      "3}) end"}},
    {"/triggers/operands/someone-in-the-margin-is-at-the-edge",
     {"who = spawn{type = 'sheep', x = -1, y = 5}", "run_trigger('t')", "assert(piles()[1].x == 0)"},
     MISSION(TRIGGER(
         "t", DO(STEP("place_item", NAME("item", "item", "gold") AND NAME("tile", "variable", "who")))))},
    {"/triggers/errors/a-failing-step-names-its-place-and-cause",
     {"refused missions/start.json:1: move: (99, 1) is off the map | run_trigger('t')"},
     MISSION(
         TRIGGER("t", DO(STEP("move", GIVE("who", "character", 1) ", {'name': 'tile', 'x': 99, 'y': 1}"))))},
};

static void test_regions(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(32, 8);
    g_autofree char *handlers = g_build_filename(stage->folder, "handlers.lua", NULL);
    ExMission *mission = ex_campaign_find_file(stage->campaign, &ex_mission_record, "start")->data;

    EX_FOREACH_TILE (at, ((ExRect){10, 0, 5, 8}))
        ex_test_stage_tile(stage, at.x, at.y)->region = 7;
    g_assert_true(g_file_set_contents(
        handlers,
        "function on_entered_region(event) vars.way = vars.way .. '+' .. event.amount end\n"
        "function on_exited_region(event) vars.way = vars.way .. '-' .. event.amount end\n"
        "function on_tick() vars.ticks = vars.ticks + 1 end\n",
        -1, NULL));
    mission->handlers = g_strdup("handlers.lua");

    ExWorld *world = ex_test_stage_run(
        stage, "vars.way = '' vars.ticks = 0 move(spawn{type = 'camel', x = 2, y = 4}, 20, 4)");
    for (int i = 0; i < 400; i++)
        ex_world_tick(world);
    g_assert_cmpstr(ex_value_get(world->vars, "way")->text, ==, "+0-0+7-7+0");
    g_assert_cmpint(ex_value_get(world->vars, "ticks")->integer, ==, 400);
}

/* A sentence is how a designer finds a function, so it must offer all that the function needs. */
static void test_sentences(void)
{
    g_autoptr(ExRegistry) registry = ex_runtime_registry_new();
    g_autoptr(ExPhrasebook) book = ex_phrasebook_new(registry);

    for (ExFamily family = EX_FAMILY_WHEN; family <= EX_FAMILY_AIM; family++) {
        const GPtrArray *phrases = ex_phrasebook_list(book, family);

        for (guint i = 0; i < phrases->len; i++) {
            const ExPhrase *phrase = g_ptr_array_index(phrases, i);
            g_autoptr(GArray) pieces = ex_phrase_split(phrase);

            if (!phrase->sentence || phrase->topic == EX_TOPIC_OTHER)
                g_test_fail_printf("%s has no sentence, or no topic", phrase->name);
            for (guint n = 0; n < pieces->len; n++) {
                const char *words = g_array_index(pieces, ExPiece, n).words;

                if (words && strchr(words, '{'))
                    g_test_fail_printf("%s has a blank for no parameter: %s", phrase->name, words);
            }
            for (guint n = 0; n < phrase->parameters->len; n++) {
                const ExParameter *parameter = ex_phrase_get_parameter(phrase, n);

                if (parameter->required && !parameter->is_in_sentence)
                    g_test_fail_printf("%s has no blank for %s", phrase->name, parameter->key);
                if (parameter->sort == EX_SORT_NAME && !ex_operand_find_source_for(parameter->named))
                    g_test_fail_printf("no operand can name the %s of %s", parameter->key, phrase->name);
            }
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_stories(stories, G_N_ELEMENTS(stories));
    g_test_add_func("/triggers/lua/handlers-hear-of-regions-and-ticks", test_regions);
    g_test_add_func("/triggers/sentences/each-has-the-blanks-that-it-needs", test_sentences);
    return g_test_run();
}
