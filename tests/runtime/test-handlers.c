/* A mission's handlers: when they are called, what they may keep, and how they fail. */
#include "check/check.h"
#include "game.h"
#include "session/save.h"

#define MOSES "\"characters\": [{\"id\": 1, \"type\": \"elder\", \"x\": 1, \"y\": 1}]"

static void test_event(void)
{
    g_autoptr(ExTestStage) stage = start_game(
        MOSES ", \"seed\": 3", "function on_started() move(1, 5, 2) end\n"
                               "function on_halted(event) vars.halted = event say(1, 'Here.') end\n"
                               "function on_said(event) vars.said = event.text end");

    play_to_rest(stage);
    assert_lua(stage, "vars.halted.character == 1 and vars.halted.x == 5 and vars.halted.y == 2");
    assert_lua(stage, "vars.halted.name == 'halted' and vars.halted.other == nil and vars.said == 'Here.'");
}

static void test_after_order(void)
{
    g_autoptr(ExTestStage) stage =
        start_game(MOSES, "function first(who) vars.log = vars.log .. ' first' .. who call('third') end\n"
                          "function second(who) vars.log = vars.log .. ' second' .. tostring(who) end\n"
                          "function third() vars.log = vars.log .. ' third' end");

    ex_test_stage_run(stage, "call('first', 1) call('second') vars.log = 'order'");
    assert_lua(stage, "vars.log == 'order first1 secondnil third'");
}

static void test_idle(void)
{
    g_autoptr(ExTestStage) stage = start_game(MOSES, "function on_said() end");

    ex_test_stage_run(stage, "move(1, 5, 5)");
    play_to_rest(stage);
    g_assert_cmpuint(stage->session->world->calls.n_runs, ==, 0);
}

static void test_crowd(void)
{
    g_autoptr(ExTestStage) stage = start_game(
        NULL, "function count() for i = 1, 400 do local twice = i * 2 end vars.n = (vars.n or 0) + 1 end");
    ExWorld *world = stage->session->world;

    for (int i = 0; i < 12000; i++)
        ex_world_call(world, "count", i);
    play_for(stage, 1);
    g_assert_cmpuint(world->calls.n_runs, ==, 1);
    assert_lua(stage, "vars.n == 12000");
}

static void test_timers(void)
{
    g_autoptr(ExTestStage) stage =
        start_game(MOSES, "function once(who) vars.once = {now(), who} end\n"
                          "function often() vars.n = (vars.n or 0) + 1 vars.luck = math.random(1 << 40) end\n"
                          "function never() error('cancelled') end");

    ex_test_stage_run(stage,
                      "after(2000, 'once', 1) every(500, 'often') after(100, 'never', 1) cancel('never')");
    assert_resumes_the_same(stage, 49, 7);
    assert_lua(stage, "vars.once == nil and vars.n == 3");
    play_to_rest(stage);
    assert_lua(stage, "vars.once[1] == 2000 and vars.once[2] == 1 and vars.n == 4");
    assert_refused(stage, "\nafter(5, 'onse')",
                   "test:2: after: " HANDLERS " has no global function “onse”; did you mean “once”?");
}

static void test_save_and_load(void)
{
    g_autoptr(ExTestStage) stage =
        start_game(MOSES, "function on_started() vars.log = 'started' end\n"
                          "function on_saving() vars.log = vars.log .. ' saving' end\n"
                          "function on_loaded() vars.log = vars.log .. ' loaded' end");
    g_autofree char *path = g_build_filename(stage->folder, "game.json", NULL);
    g_autoptr(ExProblems) warnings = ex_problems_new();

    g_assert_true(ex_session_save(stage->session, path, NULL));
    ex_session_free(stage->session);
    stage->session =
        ex_session_resume(stage->registry, ex_save_read(stage->campaign, path, warnings, NULL), NULL);
    g_assert_cmpuint(stage->session->orders->len, ==, 1);
    assert_lua(stage, "vars.log == 'started saving loaded'");
}

static void test_own_things(void)
{
    g_autoptr(ExTestStage) stage =
        start_game(NULL, "local WIDTH = map_size().width\n"
                         "NAMES = {'b', 'a'}\n"
                         "local function twice(n) return 2 * n end\n"
                         "function on_started()\n"
                         "    local sum, copy = 0, table.move(NAMES, 1, 2, 1, {})\n"
                         "    local function add(n) sum = sum + n copy.x = nil end\n"
                         "    add(twice(WIDTH)) table.sort(copy)\n"
                         "    vars = {sum = sum, first = copy[1], names = NAMES}\n"
                         "end");

    assert_lua(stage, "vars.sum == 80 and vars.first == 'a' and vars.names[1] == 'b'");
}

typedef struct {
    const char *name;
    const char *handlers;
    const char *error;
} Mistake;

#define STARTED(top, body) top "\nfunction on_started()\n" body "\nend"
#define NOT_KEPT ":3: only vars outlives a call, so "

static const Mistake mistakes[] = {
    {"new-global", STARTED("", "count = 1"), NOT_KEPT "“count”"},
    {"old-global", STARTED("count = 0", "count = 1"), NOT_KEPT "“count”"},
    {"upvalue", STARTED("local count = 0", "count = 1"), NOT_KEPT "“count”"},
    {"upvalue-table", STARTED("local seen = {}", "seen.x = 1"), NOT_KEPT "“seen”"},
    {"inner-table", STARTED("seen = {{}}", "seen[1][1] = 1"), NOT_KEPT "a table"},
    {"globals-table", STARTED("", "_G.x = 1"), NOT_KEPT "a table"},
    {"library", STARTED("", "math.x = 1"), NOT_KEPT "a table"},
    {"insert", STARTED("seen = {}", "table.insert(seen, 1)"), NOT_KEPT "a table"},
    {"remove", STARTED("seen = {1}", "table.remove(seen)"), NOT_KEPT "a table"},
    {"sort", STARTED("seen = {2, 1}", "table.sort(seen)"), NOT_KEPT "a table"},
    {"move", STARTED("seen = {}", "table.move({1}, 1, 1, 1, seen)"), NOT_KEPT "a table"},
    {"rawset", STARTED("seen = {}", "rawset(seen, 1, 1)"), NOT_KEPT "a table"},
    {"metatable", STARTED("seen = {}", "setmetatable(seen, {})"), NOT_KEPT "a table"},
    {"fallback", STARTED("seen = {}", "setmetatable({}, {__newindex = seen}).x = 1"), NOT_KEPT "a table"},
    {"top-level-order", "\nmove(1, 2, 2)", ":2: move: the top level of the handlers only defines things"},
    {"top-level-vars", "\nvars.count = 0", ":2: vars: the top level of the handlers only defines things"},
    {"syntax", "\nfunction (", ":2: <name> expected"},
    {"error", STARTED("", "mvoe(1, 2, 2)"),
     ":3: attempt to call a nil value (global 'mvoe'); did you mean “move”?"},
    {"endless-loop", STARTED("", "while true do end"), ":3: the script ran past the limit"},
    {"endless-chain", STARTED("", "call('on_started')"),
     ":2: on_started is still being called after 100 rounds"},
    {"doubling-chain", STARTED("", "call('on_started') call('on_started')"),
     ":3: the script ran past the limit"},
    {"no-such-event", "\nfunction on_haltd() end",
     ":2: on_haltd would never be called, for there is no event “haltd”; did you mean “on_halted”?"},
};

static void test_mistake(gconstpointer data)
{
    const Mistake *mistake = data;
    g_autoptr(ExTestStage) stage = prepare_game(MOSES, mistake->handlers);
    g_autofree char *expected = g_strconcat(HANDLERS, mistake->error, NULL);
    g_autoptr(GError) error = NULL;

    g_assert_null(ex_session_start(stage->registry, stage->campaign, "start", NULL, &error));
    ex_assert_failed(error, expected);
}

static void test_failure_in_a_tick(void)
{
    g_autoptr(ExTestStage) stage = start_game(MOSES, "function on_said(event)\nerror(event.text) end");
    ExWorld *world = ex_test_stage_run(stage, "say(1, 'first') say(1, 'second')");
    g_autoptr(GError) error = NULL;

    while (!ex_world_is_at_rest(world))
        ex_world_tick(world);
    g_assert_false(ex_world_check_handlers(world, &error));
    g_assert_cmpstr(error->message, ==, HANDLERS ":2: first");
}

static void test_misplaced(void)
{
    g_autoptr(ExTestStage) stage = start_game(MOSES, NULL);

    assert_refused(stage, "\nfunction on_halted() end", "test:2: nothing would call on_halted");
    assert_refused(stage, "function wake() end after(5, 'wake')", "names no file as its “handlers”");
}

static void assert_problems(const ExTestStage *stage, const char *part)
{
    g_autoptr(ExProblems) problems = ex_check_campaign(stage->campaign);
    g_autofree char *list = ex_test_format_problems(problems);

    ex_assert_contains(list, part);
}

static void test_check(void)
{
    g_autoptr(ExTestStage) stage = prepare_game(
        "\"script\": \"go.lua\", \"characters\": [{\"id\": 1, \"type\": \"priest\", \"x\": 1, \"y\": 1}]",
        "function on_sed() end\nfunction on_lefd() end function bless() end");

    ex_test_write(stage->folder, "go.lua", "\n\nif then");
    ex_test_stage_add_types(
        stage,
        "{\"actions\": [{\"id\": \"blessing\", \"call\": \"bles\"}], \"characters\": "
        "[{\"id\": \"priest\", \"stand\": \"elder_stand\", \"actions\": [{\"action\": \"blessing\"}]}]}");
    assert_problems(stage, "go.lua:3: error: unexpected symbol near 'then'\n");
    assert_problems(stage, HANDLERS ":1: error: on_sed would never be called");
    assert_problems(stage, HANDLERS ":2: error: on_lefd would never be called");
    assert_problems(stage, "the action “blessing”: " HANDLERS
                           " has no global function “bles”; did you mean “bless”?");
    ex_test_write(stage->folder, "go.lua", "\nfunction on_said() end");
    assert_problems(stage, "go.lua:2: warning: this script runs only once");
    ex_test_write(stage->folder, HANDLERS, "\nx = = 1");
    assert_problems(stage, HANDLERS ":2: error: unexpected symbol near '='\n");
}

static void test_hidden_variable(void)
{
    g_autoptr(ExTestStage) stage =
        prepare_game("\"variables\": [{\"id\": \"water\"}]",
                     "function on_variable_changed() vars.heard = (vars.heard or 0) + 1 end");

    share_variable(stage, "water");
    start_chapter(stage, "start");
    ex_test_stage_run(stage, "vars.water = 3");
    assert_lua(stage, "vars.heard == 1");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/handlers/event-comes-with-its-members", test_event);
    g_test_add_func("/handlers/calls-run-in-rounds-straight-after-an-order", test_after_order);
    g_test_add_func("/handlers/unhandled-event-makes-no-lua-state", test_idle);
    g_test_add_func("/handlers/crowd-of-calls-fits-in-one-run", test_crowd);
    g_test_add_func("/handlers/timers-ring-on-time-across-a-save", test_timers);
    g_test_add_func("/handlers/are-told-of-saving-and-loading", test_save_and_load);
    g_test_add_func("/handlers/may-read-constants-and-change-their-own-locals", test_own_things);
    g_test_add_func("/handlers/first-failure-is-kept-and-ends-all-calls", test_failure_in_a_tick);
    g_test_add_func("/handlers/one-in-another-script-is-refused", test_misplaced);
    g_test_add_func("/handlers/check-finds-syntax-events-and-names", test_check);
    for (size_t i = 0; i < G_N_ELEMENTS(mistakes); i++) {
        g_autofree char *path = g_strconcat("/handlers/mistake-names-its-line/", mistakes[i].name, NULL);

        g_test_add_data_func(path, &mistakes[i], test_mistake);
    }
    g_test_add_func("/handlers/a-variable-that-hides-another-changes-once", test_hidden_variable);
    return g_test_run();
}
