/* "The Lost Caravan", which is played as it is shipped. */
#include "base/program.h"
#include "check/check.h"
#include "playthroughs/proof.h"
#include "schema/plugin.h"
#include "support/stage.h"

static ExCampaign *open_example(void)
{
    g_autofree char *folder = ex_program_data_path("campaigns/lost-caravan");

    return ex_test_open(folder);
}

static ExProof *prove(ExProver *prover, const ExFile *file)
{
    ExProof *proof = ex_prove(prover, file, NULL);

    if (!ex_proof_has_passed(proof))
        g_error("%s failed at tick %u: %s", file->path, proof->difference.tick, proof->difference.text);
    return proof;
}

static void test_problems(void)
{
    g_autoptr(ExCampaign) campaign = open_example();
    g_autoptr(ExProblems) problems = ex_check_campaign(campaign);

    for (guint i = 0; i < problems->len; i++)
        g_test_fail_printf("%s", ((const ExProblem *)g_ptr_array_index(problems, i))->cause);
}

static void test_journey(void)
{
    g_autoptr(ExRegistry) registry = ex_runtime_registry_new();
    g_autoptr(ExCampaign) campaign = open_example();
    g_autoptr(GPtrArray) wins = ex_campaign_list_wins(registry, campaign);
    g_autoptr(ExLegacy) legacy = NULL;

    g_assert_cmpuint(wins->len, ==, campaign->manifest->chapters->len);
    for (guint i = 0; i < wins->len; i++) {
        g_autoptr(ExProof) proof =
            prove(&(ExProver){registry, campaign, .legacy = legacy}, g_ptr_array_index(wins, i));

        g_clear_pointer(&legacy, ex_legacy_free);
        legacy = g_steal_pointer(&proof->legacy);
    }
}

static void test_each_alone(void)
{
    g_autoptr(ExRegistry) registry = ex_runtime_registry_new();
    g_autoptr(ExCampaign) campaign = open_example();
    g_autoptr(GPtrArray) files = ex_campaign_list_playthroughs(campaign);
    guint n_lost = 0;

    for (guint i = 0; i < files->len; i++) {
        g_autoptr(ExProof) proof = prove(&(ExProver){registry, campaign}, g_ptr_array_index(files, i));

        n_lost += proof->outcome == EX_OUTCOME_LOST;
    }
    g_assert_cmpuint(n_lost, ==, 1);
}

int main(int argc, char **argv)
{
    ex_plugins_install(ex_plugins);
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lost-caravan/has-no-problems", test_problems);
    g_test_add_func("/lost-caravan/is-won-with-what-carries-over", test_journey);
    g_test_add_func("/lost-caravan/each-playthrough-passes-alone-and-one-loses", test_each_alone);
    return g_test_run();
}
