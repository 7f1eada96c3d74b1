/* Playthroughs in Lua. */
#include "proving-ground.h"
#include "session/history.h"

#define SCRIPT "playthroughs/ride.lua"
#define HEADING "playthrough{chapter = 'start', answer = 1, outcome = 'running', within = 20}\n"

static const char winning[] =
    "playthrough{chapter = 'start', within = 60, alive = {'moses', 2}, done = {'ford'}}\n"
    "move(own_people(), 10, 26)\n"
    "answer(2)\n"
    "wait_until(function() return #people('camel[1-3]') == 3 end, 5)\n"
    "assert(vars.choice == 2 and #enemies() == 1 and #own_people('camel') == 3)\n"
    "move('moses', 13, 2)\n"
    "continue_mission()\n"
    "local rounds = 0\n"
    "while rounds < 1000 do\n"
    "    rounds = rounds + 1\n"
    "    can_see(1, 4)\n"
    "    move(own_people('camel'), 26, 3)\n"
    "    wait(2.5)\n"
    "end\n"
    "error('the game is over long before this')\n";

static void test_winning(Ground *ground, gconstpointer data)
{
    ex_test_write(ground->folder, SCRIPT, winning);
    ground_assert_passes(ground, SCRIPT);
    ex_test_replace(ground->folder, MISSION, "\"duration_ms\": 2000", "\"duration_ms\": 90000");
    ground_assert_passes(ground, SCRIPT);
}

static void test_orders_are_recorded(Ground *ground, gconstpointer data)
{
    ex_test_write(ground->folder, SCRIPT, winning);

    g_autoptr(ExProof) proof = ground_prove(ground, SCRIPT);
    ExCampaign *campaign = ex_test_open(ground->folder);
    ExSession *session = ex_origin_start(proof->origin, ground->registry, campaign, NULL, NULL);
    g_autoptr(ExHistory) history = ex_history_new(session, campaign);

    ex_history_set_future(history, proof->orders, proof->end);
    g_assert_true(ex_history_seek(history, proof->end - 1, NULL, NULL));
    g_assert_cmpint(session->world->outcome, ==, EX_OUTCOME_RUNNING);
    ex_history_tick(history);
    g_assert_cmpint(session->world->outcome, ==, EX_OUTCOME_WON);
}

static void test_mistakes(Ground *ground, gconstpointer data)
{
    static const struct {
        const char *script;
        guint line;
        const char *cause;
    } cases[] = {
        {"", 0, "a playthrough starts with playthrough{"},
        {"\nmove(1, 2, 3)", 2, "move: a playthrough starts with playthrough{"},
        {"playthrough{chapter = 'strat'}", 1, "did you mean “start”?"},
        {"playthrough{chapter = 'start', withn = 3}", 1, "did you mean “within”?"},
        {HEADING HEADING, 2, "only once"},
        {HEADING "x = = 1", 2, "unexpected symbol"},
        {HEADING "wiat(1)", 2, "did you mean “wait”?"},
        {HEADING "wait('long')", 2, "a number of seconds"},
        {HEADING "spawn{type = 'camel', x = 9, y = 9}", 2, "spawn: no player can do this"},
        {HEADING "win()", 2, "win: no player can do this"},
        {HEADING "move('Guard', 9, 9)", 2, "move: Guard does not obey the player"},
        {HEADING "move({1, 3}, 9, 9)", 2, "Hur does not obey the player"},
        {HEADING "move('Mosse', 9, 9)", 2, "did you mean “Moses”?"},
        {HEADING "move(77, 9, 9)", 2, "77"},
        {HEADING "move(nil, 9, 9)", 2, "“who” is missing"},
        {HEADING "move(1, 900, 9)", 2, "900"},
        {HEADING "attack(2, 'Moses')", 2, "cannot attack their own people"},
        {HEADING "act(1, 'die')", 2, "not offered to the player"},
        {HEADING "set_group(1, 'host')", 2, "only the groups 1 to 5"},
        {HEADING "start_routine(1, {{x = 3, y = 3, call = 'speak'}})", 2, "a player’s path"},
        {HEADING "\nwait_until(true)", 3, "the condition is a function"},
        {HEADING "wait(1)\nwait_until(function() return false end, 2)", 3, "still false after 2 s"},
        {HEADING "wait(1)\nassert(not is_alive(1), 'he lives')", 3, "he lives"},
        {"playthrough{chapter = 'start', answer = 1, within = 20}\n\ncontinue_mission()", 3,
         "the phase is not over"},
        {"playthrough{chapter = 'start', within = 20}\nanswer(1)\nanswer(1)", 3,
         "no question is being asked"},
        {HEADING "while true do end", 2, "does a loop never end?"},
        {HEADING "io.open('x')", 2, "global 'io'"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        ex_test_write(ground->folder, SCRIPT, cases[i].script);

        g_autoptr(ExProof) proof = ground_prove(ground, SCRIPT);
        g_test_message("%s", cases[i].script);
        g_assert_false(ex_proof_has_passed(proof));
        ex_assert_contains(proof->difference.text, cases[i].cause);
        g_assert_cmpuint(proof->difference.line, ==, cases[i].line);
    }
}

static void test_allowances(Ground *ground, gconstpointer data)
{
    static const char *const scripts[] = {
        "vars.choice = 7 wait() assert(vars.choice == 0)",
        "while true do pcall(wait, 1) end",
        "assert(move({}, 3, 3) == false and use_item(1, 'bread') == false and hold(1))",
        "start_routine(1, {{x=3, y=3}, {x=7, y=3, duration_ms=100}}) wait(5) assert(character(1).x == 7)",
        "fetch(own_people(), 1) wait_until(function() return count_item('bread') == 1 end, 10)",
        "wait_until(function() for _ = 1, 8000 do end return false end)",
        "wait(1) local start = now() wait(0.5) assert(now() - start == 500 and outcome() == 'running')",
    };

    for (size_t i = 0; i < G_N_ELEMENTS(scripts); i++) {
        g_autofree char *script = g_strconcat(HEADING, scripts[i], NULL);

        g_test_message("%s", scripts[i]);
        ex_test_write(ground->folder, SCRIPT, script);
        ground_assert_passes(ground, SCRIPT);
    }
}

static void test_checking_the_end(Ground *ground, gconstpointer data)
{
    ex_test_replace(ground->folder, HANDLERS, "say(1, 'Hear.')", "kill(1)");
    ex_test_write(ground->folder, SCRIPT, "playthrough{chapter = 'start', answer = 1, alive = 1}\nwait(100)");

    g_autoptr(ExProof) lost = ground_prove(ground, SCRIPT);
    g_assert_cmpstr(lost->difference.text, ==, "Moses dies");

    ex_test_write(ground->folder, SCRIPT,
                  "playthrough{chapter = 'start', answer = 1, outcome = 'lost'}\n"
                  "wait_until(function() return outcome() == 'lost' end)\nassert(is_alive(1), 'too late')");

    g_autoptr(ExProof) checked = ground_prove(ground, SCRIPT);
    g_assert_cmpstr(checked->difference.text, ==, "too late");
}

static void test_legacy(Ground *ground, gconstpointer data)
{
    ex_test_write(
        ground->folder, SCRIPT,
        "playthrough{chapter = 'start', outcome = 'running', within = 1, answer = 1, difficulty = 'hard',\n"
        "            head_start = {phase = 'crossing'}, carries_over = true,\n"
        "            legacy = {store = {{item = 'balm', count = 3}}}}\n"
        "assert(count_item('balm') == 3 and difficulty() == 'hard' and phase() == 'crossing')");
    ground_assert_passes(ground, SCRIPT);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ground_add_test("/playthrough-scripts/orders-wait-until-a-player-could-give-them", test_winning);
    ground_add_test("/playthrough-scripts/its-orders-alone-play-the-same-game", test_orders_are_recorded);
    ground_add_test("/playthrough-scripts/a-mistake-or-a-cheat-is-told-with-its-line", test_mistakes);
    ground_add_test("/playthrough-scripts/it-may-ask-wait-and-loop", test_allowances);
    ground_add_test("/playthrough-scripts/the-end-of-the-game-can-be-checked", test_checking_the_end);
    ground_add_test("/playthrough-scripts/it-can-start-with-what-carries-over", test_legacy);
    return g_test_run();
}
