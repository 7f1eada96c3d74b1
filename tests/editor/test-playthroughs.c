/* Recording a run as a playthrough, and playing that on a mission that has been edited. */
#include "content/who.h"
#include "playthroughs/capture.h"
#include "playthroughs/odds.h"
#include "playthroughs/roll.h"
#include "proving-ground.h"

#define OWN "playthroughs/own.json"

static void test_recording(Ground *ground, gconstpointer data)
{
    ground_record_win(ground);

    g_autofree char *text = ex_test_read(ground->folder, WON);
    ex_assert_contains(text,
                       "    {\"tick\": 80, \"order\": \"move\", \"who\": \"2\", \"x\": 10, \"y\": 26},\n");
    ex_assert_contains(text, "\"order\": \"answer\", \"with\": 2},\n");
    ex_assert_contains(text, "\"who\": \"camel[1-2]\"");
    ex_assert_contains(text, "\"alive\": \"1, 3\"");
    ex_assert_contains(text, "{\"count\": 28, \"team\": \"israel\"}");
    ex_assert_contains(text, "\"done\": [\"camp\", \"ford\", \"moses\"]");
    ex_assert_contains(text, "\"phase\": \"crossing\"}");
    ground_assert_passes(ground, WON);
}

static void test_harmless_edits(Ground *ground, gconstpointer data)
{
    static const char *const edits[][3] = {
        {MISSION, "\"characters\": [",
         "\"characters\": [{\"id\": 9, \"type\": \"sheep\", \"x\": 8, \"y\": 2},"},
        {MISSION, "\"duration_ms\": 2000", "\"duration_ms\": 2500"},
        {MISSION, "\"duration_ms\": 2500", "\"duration_ms\": 90000"},
        {HANDLERS, "say(1, 'Hear.')", "say(1, 'Hear.') for _ = 1, 4 do say(1, 'And hear again.') end"},
        {HANDLERS, "play_cutscene", "spawn{type = 'sheep', x = 20, y = 20} play_cutscene"},
        {MISSION, "\"x\": 2, \"y\": 2", "\"x\": 0, \"y\": 7"},
        {HANDLERS, "play_cutscene('opening')", ""},
        {HANDLERS, "after(3000, 'speak')", "ask(1, 'Now?', {'No', 'Yes'})"},
        {MISSION, "{\"id\": \"crossing\"}", "{\"id\": \"crossing\", \"at_once\": true}"},
    };

    ground_record_win(ground);
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_test_message("%s", edits[i][2]);
        ex_test_replace(ground->folder, edits[i][0], edits[i][1], edits[i][2]);
        ground_assert_passes(ground, WON);
    }
}

static uint32_t get_first_order_tick(const Ground *ground)
{
    g_autoptr(ExProof) proof = ground_prove(ground, WON);

    return ((const ExOrder *)g_ptr_array_index(proof->orders, 0))->tick;
}

static void test_orders_keep_their_distance(Ground *ground, gconstpointer data)
{
    ground_record_win(ground);
    ex_test_replace(ground->folder, HANDLERS, "after(3000", "after(9000");
    g_assert_cmpuint(get_first_order_tick(ground), ==, 80);
    ex_test_replace(ground->folder, MISSION, "\"duration_ms\": 2000", "\"duration_ms\": 5000");
    g_assert_cmpuint(get_first_order_tick(ground), ==, 80 + 3 * EX_TICKS_A_SECOND);
    ex_test_replace(ground->folder, MISSION, "\"duration_ms\": 5000", "\"duration_ms\": 1000");
    g_assert_cmpuint(get_first_order_tick(ground), ==, 80 - EX_TICKS_A_SECOND);
}

static ExProof *prove_failing(const Ground *ground, const char *path, const char *difference)
{
    ExProof *proof = ground_prove(ground, path);

    g_assert_false(ex_proof_has_passed(proof));
    ex_assert_contains(proof->difference.text, difference);
    return proof;
}

static void test_death_is_first_difference(Ground *ground, gconstpointer data)
{
    ground_record_win(ground);
    ex_test_replace(ground->folder, HANDLERS, "function on_started()",
                    "function smite() kill(3) end\nfunction on_started() after(7000, 'smite')");

    g_autoptr(ExProof) proof = prove_failing(ground, WON, "Hur dies");
    g_assert_cmpint(proof->outcome, ==, EX_OUTCOME_WON);
    g_assert_cmpuint(proof->difference.tick, >=, 7 * EX_TICKS_A_SECOND);
    g_assert_cmpuint(proof->difference.tick, <, proof->end);
    g_assert_cmpuint(proof->faults->len, ==, 1);
    g_assert_cmpstr(g_ptr_array_index(proof->faults, 0), ==, "Hur should be alive");
}

static void test_missing_milestone(Ground *ground, gconstpointer data)
{
    ground_record_win(ground);
    ex_test_replace(ground->folder, MISSION, "\"id\": \"camp\", \"x\": 12", "\"id\": \"camp\", \"x\": 40");

    g_autoptr(ExProof) proof = prove_failing(ground, WON, "the objective “camp” was done by now");
    g_autoptr(ExCampaign) campaign = ex_test_open(ground->folder);
    const ExPlaythrough *playthrough = ex_campaign_find(campaign, &ex_playthrough_record, "won", NULL);
    const ExStoryMilestone *recorded = g_ptr_array_index(playthrough->milestones, 2);
    g_assert_cmpstr(recorded->done, ==, "camp");
    g_assert_cmpuint(proof->difference.tick, ==, recorded->tick);
    g_assert_cmpuint(proof->difference.line, ==, recorded->node.line);
    ex_assert_contains(g_ptr_array_index(proof->faults, 0), "it should be won, but is still running after");
}

static void test_lapsed_order(Ground *ground, gconstpointer data)
{
    ground_record_win(ground);
    ex_test_replace(ground->folder, MISSION, "\"name\": \"Moses\"",
                    "\"name\": \"Moses\", \"commandable\": \"no\"");

    g_autoptr(ExProof) proof = prove_failing(ground, WON, "Moses does not obey the player");
    g_assert_cmpuint(proof->difference.line, >, 0);
}

static void write_own(const Ground *ground, const char *members)
{
    g_autofree char *json = g_strdup_printf("{'format': 1, 'chapter': 'start', %s}", members);

    ex_test_write(ground->folder, OWN, g_strdelimit(json, "'", '"'));
}

#define IDLE "'answer': 1, 'outcome': 'running', 'within': 8, "

static void test_each_expectation(Ground *ground, gconstpointer data)
{
    static const char *const cases[][2] = {
        {"'within': 8", "nothing answers the question “Shall we ride?”"},
        {"'answer': 1, 'within': 8", "it should be won, but is still running after 0:08"},
        {IDLE "'alive': 'Hurr'", "nobody is called “Hurr”; did you mean “Hur”?"},
        {IDLE "'at_least': [{'count': 31, 'who': 2}]", "at least 31, but is 30"},
        {IDLE "'at_least': [{'count': 31, 'group': 'host'}]", "“host” should be at least 31, but is 30"},
        {IDLE "'at_least': [{'count': 33, 'team': 'israel'}]", "at least 33, but is 32"},
        {IDLE "'done': ['camp']", "the objective “camp” should be done"},
        {IDLE "'failed': ['moses']", "the objective “moses” should have failed"},
        {IDLE "'done': ['gone']", "there is no objective “gone”"},
        {IDLE "'variables': [{'variable': 'choice', 'value': 2}]", "“choice” should be 2, but is 1"},
        {IDLE "'legacy': {'variable': 1}", "there is no field “variable”"},
        {IDLE "'orders': [{'tick': 1, 'order': 'win'}]", "win"},
        {IDLE "'orders': [{'tick': 1, 'order': 'move', 'who': 1, 'x': 3}]", "“y” is missing"},
        {IDLE "'head_start': {'x': 3}", "“y” is missing"},
        {IDLE "'head_start': {'phase': 'musters'}", "no phase “musters”"},
        {IDLE "'alive': '1-'", "names no characters"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_own(ground, cases[i][0]);
        ex_proof_free(prove_failing(ground, OWN, cases[i][1]));
    }
    write_own(ground, IDLE "'alive': ['moses', 2, '3-4'], 'at_least': [{'count': 30, 'group': 'host'}],"
                           "'variables': [{'variable': 'choice', 'value': 1}]");
    ground_assert_passes(ground, OWN);
}

static void test_leavers_are_alive(Ground *ground, gconstpointer data)
{
    ex_test_replace(ground->folder, HANDLERS, "play_cutscene('opening')",
                    "leave(3, -1, 5) leave(20000001, -1, 9)");
    write_own(ground, "'answer': 1, 'outcome': 'running', 'within': 20, 'alive': 'Hur',"
                      "'at_least': [{'count': 30, 'group': 'host'}]");
    ground_assert_passes(ground, OWN);
}

static void test_handler_error(Ground *ground, gconstpointer data)
{
    ground_record_win(ground);
    ex_test_replace(ground->folder, HANDLERS, "say(1, 'Hear.')", "error('oops')");
    ex_proof_free(prove_failing(ground, WON, HANDLERS ":6: oops"));
}

static void test_capturing_after_edits(Ground *ground, gconstpointer data)
{
    ground_record_win(ground);

    g_autoptr(ExProof) run = ground_prove(ground, WON);
    ex_test_replace(ground->folder, MISSION, "\"count\": 30", "\"count\": 30, \"commandable\": \"no\"");

    g_autoptr(ExCampaign) campaign = ex_test_open(ground->folder);
    ExCapture whole = {run->origin, run->orders, run->end};
    g_autoptr(ExPlaythrough) won = ex_capture(&(ExProver){ground->registry, campaign}, &whole, NULL);
    g_assert_cmpuint(whole.n_dropped, ==, 1);
    g_assert_cmpuint(won->orders->len, ==, run->orders->len - 1);
    g_assert_true(ex_playthrough_is_winning(won));

    ExCapture part = {run->origin, &(GPtrArray){0}, 70};
    g_autoptr(ExPlaythrough) begun = ex_capture(&(ExProver){ground->registry, campaign}, &part, NULL);
    g_autoptr(ExProof) proof = ex_prove(&(ExProver){ground->registry, campaign},
                                        &(ExFile){OWN, "own", &ex_playthrough_record, begun}, NULL);
    g_assert_cmpint(begun->outcome, ==, EX_OUTCOME_RUNNING);
    g_assert_true(ex_proof_has_passed(proof));
    g_assert_false(ex_playthrough_is_winning(begun));
}

static void test_console_is_no_proof(Ground *ground, gconstpointer data)
{
    write_own(ground, "'answer': 1, 'orders': [{'tick': 1, 'order': 'script', 'with': 'win()'}]");
    ground_assert_passes(ground, OWN);

    g_autoptr(ExCampaign) campaign = ex_test_open(ground->folder);
    g_assert_false(
        ex_playthrough_is_winning(ex_campaign_find(campaign, &ex_playthrough_record, "own", NULL)));
}

static void test_dropped_pile(Ground *ground, gconstpointer data)
{
    ex_test_replace(ground->folder, HANDLERS, "play_cutscene('opening')",
                    "place_item{item = 'gold', x = 2, y = 4}");
    write_own(ground, IDLE "'orders': [{'tick': 1, 'order': 'act', 'who': 1, 'action': 'take', 'pile': 2}]");

    g_autoptr(ExProof) run = ground_prove(ground, OWN);
    g_autoptr(ExCampaign) campaign = ex_test_open(ground->folder);
    g_autoptr(ExPlaythrough) playthrough = ex_capture(&(ExProver){ground->registry, campaign},
                                                      &(ExCapture){run->origin, run->orders, run->end}, NULL);
    ex_test_replace(ground->folder, MISSION, "\"items\": [",
                    "\"items\": [{\"id\": 2, \"item\": \"bread\", \"x\": 9, \"y\": 9},");

    g_autoptr(ExCampaign) edited = ex_test_open(ground->folder);
    g_autoptr(ExProof) proof = ex_prove(&(ExProver){ground->registry, edited},
                                        &(ExFile){OWN, "own", &ex_playthrough_record, playthrough}, NULL);
    const ExOrder *order = g_ptr_array_index(proof->orders, 0);
    g_assert_cmpint(ex_value_item(order->arguments, 2)->integer, ==, 3);
}

static void test_names_read_back(Ground *ground, gconstpointer data)
{
    g_autoptr(ExCampaign) campaign = ex_test_open(ground->folder);
    g_autoptr(ExSession) session = ex_session_start(ground->registry, campaign, "start", NULL, NULL);
    ExRoll *roll = ex_roll_new(session->world);
    g_autoptr(GRand) random = g_rand_new_with_seed(8);

    g_assert_true(ex_session_run_script(session, "test",
                                        "spawn_crowd{type = 'camel', count = 9, area = {20, 10, 5, 5}}\n"
                                        "spawn{type = 'sheep', x = 30, y = 9, name = 'Old One'}\n"
                                        "spawn{type = 'sheep', x = 31, y = 9, name = 'Twin, 2'}\n"
                                        "spawn{type = 'sheep', x = 32, y = 9, name = 'Hur'}",
                                        NULL));
    ex_roll_update(roll);
    for (int round = 0; round < 200; round++) {
        g_autoptr(GArray) ids = ex_roll_list_living(roll);
        const int percent = g_rand_int_range(random, 0, 100);

        for (guint i = ids->len; i-- > 1;) {
            if (g_rand_int_range(random, 0, 100) < percent)
                g_array_remove_index(ids, i);
        }

        g_autoptr(ExValue) who = ex_roll_name(roll, ids);
        g_autoptr(GArray) found = ex_roll_find(roll, who, NULL);
        g_autoptr(ExValue) again = ex_roll_name(roll, found);
        g_assert_cmpuint(found->len, ==, ids->len);
        g_assert_cmpstr(again->text, ==, who->text);
    }
    ex_roll_free(roll);
}

static void test_bad_names(void)
{
    static const char *const texts[] = {"",        "0",    "3-1", "1 2",   "1,,2",          "2[",
                                        "2[]",     "2[a]", "[1]", "2[1]x", "1-99999999999", "99999999999[1]",
                                        "camel[0]"};

    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(ExValue) who = ex_value_new_text(texts[i]);
        g_autoptr(GError) error = NULL;

        ex_who_foreach(who, NULL, NULL, &error);
        ex_assert_failed(error, "names no characters");
    }
}

static void test_odds(Ground *ground, gconstpointer data)
{
    ex_test_replace(ground->folder, HANDLERS, "play_cutscene('opening')",
                    "if difficulty() == 'easy' or difficulty() == 'medium' and math.random(2) == 1 then\n"
                    "after(math.random(500, 2500), 'prevail') else lose() end end\n"
                    "function prevail() win() end function unused()");
    write_own(ground, "'within': 2");

    g_autoptr(ExCampaign) campaign = ex_test_open(ground->folder);
    const ExFile *file = ex_campaign_find_path(campaign, OWN);
    ExProgress progress = {0};
    ExProver prover = {ground->registry, campaign, &progress};
    ExOdds odds[EX_N_DIFFICULTIES];
    g_assert_true(ex_odds_measure(&prover, file, 20, odds));
    g_assert_cmpuint(odds[EX_DIFFICULTY_EASY].n_won, ==, 20);
    g_assert_cmpuint(odds[EX_DIFFICULTY_EASY].shortest, <, odds[EX_DIFFICULTY_EASY].median);
    g_assert_cmpuint(odds[EX_DIFFICULTY_EASY].median, <, odds[EX_DIFFICULTY_EASY].longest);
    g_assert_cmpuint(odds[EX_DIFFICULTY_MEDIUM].n_won, >, 0);
    g_assert_cmpuint(odds[EX_DIFFICULTY_MEDIUM].n_won, <, 20);
    g_assert_cmpuint(odds[EX_DIFFICULTY_HARD].n_won, ==, 0);

    ex_progress_cancel(&progress);
    g_assert_false(ex_odds_measure(&prover, file, 20, odds));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ground_add_test("/playthroughs/a-run-is-kept-by-stable-names-an-order-to-a-line", test_recording);
    ground_add_test("/playthroughs/harmless-edits-do-not-fail-one", test_harmless_edits);
    ground_add_test("/playthroughs/an-order-keeps-its-distance-from-a-cutscene",
                    test_orders_keep_their_distance);
    ground_add_test("/playthroughs/a-new-death-is-the-first-difference", test_death_is_first_difference);
    ground_add_test("/playthroughs/so-is-a-milestone-that-never-comes", test_missing_milestone);
    ground_add_test("/playthroughs/so-is-an-order-that-no-longer-applies", test_lapsed_order);
    ground_add_test("/playthroughs/each-expectation-can-fail", test_each_expectation);
    ground_add_test("/playthroughs/those-who-leave-the-map-are-alive", test_leavers_are_alive);
    ground_add_test("/playthroughs/an-error-in-a-handler-fails-one", test_handler_error);
    ground_add_test("/playthroughs/a-run-is-captured-on-the-present-content", test_capturing_after_edits);
    ground_add_test("/playthroughs/a-line-of-the-console-proves-no-win", test_console_is_no_proof);
    ground_add_test("/playthroughs/a-dropped-pile-is-found-under-another-id", test_dropped_pile);
    ground_add_test("/playthroughs/any-set-of-characters-reads-back", test_names_read_back);
    g_test_add_func("/playthroughs/what-names-nobody-is-refused", test_bad_names);
    ground_add_test("/playthroughs/seeds-tell-the-odds-by-difficulty", test_odds);
    return g_test_run();
}
