/* exodus test. */
#include "base/program.h"
#include "command.h"

#include <gio/gio.h>
#include <signal.h>

static void test_example(Shell *shell, gconstpointer data)
{
    g_autofree char *example = ex_program_data_path("campaigns/elim");
    g_autofree char *quoted = g_shell_quote(example);
    g_autofree char *test = g_strconcat("test ", quoted, NULL);
    g_autofree char *check = g_strconcat("check ", quoted, NULL);

    shell_run(shell, 0, test);
    ex_assert_contains(shell->out, "Passed: 4. Failed: 0.\n");
    shell_run(shell, 0, check);
    g_assert_null(strstr(shell->out, "playthrough"));
}

static void test_new(Shell *shell, gconstpointer data)
{
    shell_run(shell, 0, "new trip");
    shell_run(shell, 0, "test trip");
    g_assert_true(g_pattern_match_simple(
        "playthroughs/start.json: passed: won after 0:0?\nPassed: 1. Failed: 0.\n", shell->out));
    g_assert_cmpstr(shell->err, ==, "[1/1] playthroughs/start.json\n");

    shell_run(shell, 0, "test trip --seeds 2");
    ex_assert_contains(shell->out, "    hard    won 2 of 2 (100%); median 0:0");
    shell_run(shell, 0, "test trip --seeds 2 --json");
    ex_assert_contains(shell->out, "{\"difficulty\": \"easy\", \"runs\": 2, \"won\": 2, \"median\": ");
}

static void test_in_order(Shell *shell, gconstpointer data)
{
    shell_run(shell, 0, "new trip");
    shell_run(shell, 0,
              "console trip -e \"set('missions/start', {store = {{item = 'gold', count = 2}}}) "
              "duplicate_chapter('start')\" --save");

    g_autofree char *folder = g_build_filename(shell->folder, "trip", NULL);
    g_autoptr(ExCampaign) campaign = ex_test_open(folder);
    g_autofree char *script =
        g_strdup_printf("playthrough{chapter = '%s', within = 1}\nprint(count_item('gold') .. ' gold')",
                        (const char *)g_ptr_array_index(campaign->manifest->chapters, 1));
    ex_test_write(folder, "playthroughs/again.lua", script);
    ex_test_write(folder, "playthroughs/idle.lua",
                  "playthrough{chapter = 'start', within = 1, outcome = 'running'}");
    shell_run(shell, 1, "test trip again");
    ex_assert_contains(shell->err, "2 gold");
    /* What the first has gathered wins its twin at once. */
    shell_run(shell, 0, "test trip --in-order");
    g_assert_cmpstr(shell->err, ==, "[1/2] playthroughs/start.json\n[2/2] playthroughs/again.lua\n4 gold\n");
}

static void test_failure(Shell *shell, gconstpointer data)
{
    shell_run(shell, 0, "new trip");
    ex_test_write(
        shell->folder, "trip/playthroughs/idle.lua",
        "playthrough{chapter = 'start', within = 5}\nprint('waiting')\nwait(2)\nuse_item(1, 'balm')");
    ex_test_write(shell->folder, "trip/playthroughs/torn.json", "{\"format\": 1,\n\"chapter\": ");
    shell_run(shell, 1, "test trip");
    ex_assert_contains(shell->out, "playthroughs/idle.lua:4: failed at tick 60: the order “");
    ex_assert_contains(shell->out, "\n    it should be won, but is still running after 0:05\n");
    ex_assert_contains(shell->out, "playthroughs/torn.json:2: failed: ");
    ex_assert_contains(shell->out, "Passed: 1. Failed: 2.\n");
    ex_assert_contains(shell->err, "waiting\n");

    shell_run(shell, 1, "test trip idle --json");
    ex_assert_contains(shell->out, "\"difference\": {\"tick\": 60, \"line\": 4, \"cause\": ");
    shell_run(shell, 0, "test trip start trip/playthroughs/start.json");
    ex_assert_contains(shell->out, "Passed: 1. Failed: 0.\n");
    shell_fail(shell, 1, "test trip strat", "there is no playthrough “strat”; did you mean “start”?");
    shell_fail(shell, 2, "test trip --seeds 0", "--seeds");
    shell_fail(shell, 2, "test", "--help");
}

static void test_none(Shell *shell, gconstpointer data)
{
    g_autoptr(ExValue) result = shell_query(shell, "test sample --json");

    g_assert_cmpuint(ex_value_length(ex_value_get(result, "playthroughs")), ==, 0);
    ex_assert_contains(shell->err, "no playthroughs");
}

static void test_not_exported(Shell *shell, gconstpointer data)
{
    shell_run(shell, 0, "new trip");
    ex_test_write(shell->folder, "trip/playthroughs/idle.lua",
                  "playthrough{chapter = 'start'} print(tr('Secret'))");
    shell_run(shell, 0, "export trip -o trip.exodus");
    shell_run(shell, 0, "test trip.exodus");
    ex_assert_contains(shell->err, "no playthroughs");

    shell_run(shell, 0, "strings trip");
    g_autofree char *template = ex_test_read(shell->folder, "trip/po/campaign.pot");
    g_assert_null(strstr(template, "Secret"));
}

static void test_interruption(Shell *shell, gconstpointer data)
{
    shell_run(shell, 0, "new trip");
    ex_test_write(shell->folder, "trip/playthroughs/long.lua",
                  "playthrough{chapter = 'start', within = 36000}");

    g_autofree char *program = g_test_build_filename(G_TEST_BUILT, "exodus", NULL);
    g_autofree char *campaign = g_build_filename(shell->folder, "trip", NULL);
    g_autoptr(GSubprocess) child =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDERR_PIPE | G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL, program,
                         "test", campaign, "long", "--seeds", "1000", NULL);
    char first = 0;

    g_assert_cmpint(g_input_stream_read(g_subprocess_get_stderr_pipe(child), &first, 1, NULL, NULL), ==, 1);
    g_subprocess_send_signal(child, SIGTERM);
    g_assert_true(g_subprocess_wait(child, NULL, NULL));
    g_assert_cmpint(g_subprocess_get_term_sig(child), ==, SIGTERM);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    shell_add_test("/cli/playthroughs/every-mission-of-the-example-is-won", test_example);
    shell_add_test("/cli/playthroughs/a-new-campaign-is-won-with-any-seed", test_new);
    shell_add_test("/cli/playthroughs/in-order-each-chapter-has-what-the-last-left", test_in_order);
    shell_add_test("/cli/playthroughs/a-failure-is-told-with-its-place-and-tick", test_failure);
    shell_add_test("/cli/playthroughs/having-none-is-no-failure", test_none);
    shell_add_test("/cli/playthroughs/they-are-neither-exported-nor-translated", test_not_exported);
    shell_add_test("/cli/playthroughs/a-signal-stops-it", test_interruption);
    return g_test_run();
}
