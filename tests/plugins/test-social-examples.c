/* The examples of the social plugin, which are played as they are shipped. */
#include "society.h"

#include "base/program.h"
#include "check/check.h"
#include "playthroughs/proof.h"
#include "schema/plugin.h"

static ExCampaign *open_example(const char *name)
{
    g_autofree char *path = g_build_filename("campaigns", name, NULL);
    g_autofree char *folder = ex_program_data_path(path);

    return ex_test_open(folder);
}

static void test_example(gconstpointer name)
{
    g_autoptr(ExRegistry) registry = ex_runtime_registry_new();
    g_autoptr(ExCampaign) campaign = open_example(name);
    g_autoptr(ExProblems) problems = ex_check_campaign(campaign);
    g_autofree char *list = ex_test_format_problems(problems);
    g_autoptr(GPtrArray) files = ex_campaign_list_playthroughs(campaign);

    g_assert_cmpstr(list, ==, "");
    g_assert_cmpuint(files->len, ==, 2);
    for (guint i = 0; i < files->len; i++) {
        const ExFile *file = g_ptr_array_index(files, i);
        g_autoptr(ExProof) proof = ex_prove(&(ExProver){registry, campaign}, file, NULL);

        if (!ex_proof_has_passed(proof))
            g_error("%s failed at tick %u: %s", file->path, proof->difference.tick, proof->difference.text);
    }
}

typedef struct {
    ExOutcome outcome;
    int n_strikes, n_firings, n_hirings, n_trades, n_rises, n_falls;
} Tale;

static Tale watch(ExSession *session, int answer)
{
    ExWorld *world = session->world;
    Tale tale = {0};

    while (world->outcome == EX_OUTCOME_RUNNING && world->tick < 300 * EX_TICKS_A_SECOND) {
        ex_session_answer_when_read(session, answer);
        ex_world_tick(world);
        for (guint i = 0; i < world->events->len; i++) {
            const ExEvent *event = &g_array_index(world->events, ExEvent, i);

            tale.n_rises += event->type == &ex_social_rose_event;
            tale.n_falls += event->type == &ex_social_fell_event;
            if (event->type != &ex_social_done_event)
                continue;
            tale.n_strikes += g_str_equal(event->text, "walk_out");
            tale.n_firings += g_str_equal(event->text, "fire");
            tale.n_hirings += g_str_equal(event->text, "hire");
            tale.n_trades += g_str_equal(event->text, "trade");
        }
    }
    tale.outcome = world->outcome;
    return tale;
}

static void test_trust(void)
{
    static const struct {
        const char *script;
        int n_trades;
        ExOutcome outcome;
    } cases[] = {
        {"return", 0, EX_OUTCOME_RUNNING},
        {"set_attitude(cast('joe'), 'trust', cast('mary'), 1)", 0, EX_OUTCOME_RUNNING},
        {"set_attitude(cast('joe'), 'trust', cast('mary'), 1) set_attitude(cast('mary'), 'trust', "
         "cast('joe'), 1)",
         1, EX_OUTCOME_WON},
        {"do_social_action(cast('friend'), 'trade', cast('joe'), {gives = 'favour', gets = 'cake'})", 0,
         EX_OUTCOME_RUNNING},
    };
    g_autoptr(ExRegistry) registry = ex_runtime_registry_new();
    g_autoptr(ExCampaign) campaign = open_example("arbiter");

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ExSession) session = ex_session_start(registry, campaign, "arbiter", NULL, NULL);

        society_run(&(Revising){.session = session}, cases[i].script);

        const Tale tale = watch(session, 1);
        g_assert_cmpint(tale.n_trades, ==, cases[i].n_trades);
        g_assert_cmpint(tale.outcome, ==, cases[i].outcome);
    }
}

/* If Joe held both for a moment, he would be delighted, and thank Sam for a cake. */
static void test_one_change(void)
{
    g_autoptr(ExRegistry) registry = ex_runtime_registry_new();
    g_autoptr(ExCampaign) campaign = open_example("arbiter");
    g_autoptr(ExSession) session = ex_session_start(registry, campaign, "arbiter", NULL, NULL);

    society_run(&(Revising){.session = session}, "do_social_action(cast('friend'), 'trade', cast('joe'))");

    const Tale tale = watch(session, 1);
    g_assert_cmpint(tale.n_trades, ==, 1);
    g_assert_cmpint(tale.n_rises, ==, 1);
    g_assert_cmpint(tale.n_falls, ==, 0);
}

static void test_markets(void)
{
    g_autoptr(ExRegistry) registry = ex_runtime_registry_new();
    g_autoptr(ExCampaign) campaign = open_example("factory");

    for (uint32_t seed = 1; seed <= (g_test_slow() ? 30 : 2); seed++) {
        g_autoptr(ExSession) heeding = ex_session_start(registry, campaign, "factory", &seed, NULL);
        g_autoptr(ExSession) ignoring = ex_session_start(registry, campaign, "factory", &seed, NULL);
        const Tale heeded = watch(heeding, 1), ignored = watch(ignoring, 2);

        g_test_message("seed %u", seed);
        g_assert_cmpint(heeded.outcome, ==, EX_OUTCOME_WON);
        g_assert_cmpint(heeded.n_strikes, ==, 0);
        g_assert_cmpint(MIN(heeded.n_firings, heeded.n_hirings), >=, 5);
        g_assert_cmpint(ignored.outcome, ==, EX_OUTCOME_LOST);
        g_assert_cmpint(ignored.n_strikes, >, 0);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ex_plugins_install(ex_plugins);
    g_test_add_data_func("/social/arbiter/has-no-problems-and-passes-its-playthroughs", "arbiter",
                         test_example);
    g_test_add_func("/social/arbiter/only-distrust-keeps-the-couple-from-trading", test_trust);
    g_test_add_func("/social/arbiter/a-trade-is-felt-as-one-change", test_one_change);
    g_test_add_data_func("/social/factory/has-no-problems-and-passes-its-playthroughs", "factory",
                         test_example);
    g_test_add_func("/social/factory/in-any-market-it-lasts-only-if-satisfaction-is-heeded", test_markets);
    return g_test_run();
}
