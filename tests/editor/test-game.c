/* "Exodus: The Path of Promise", which is played as it is shipped. */
#include "base/program.h"
#include "check/check.h"
#include "command.h"
#include "playthroughs/proof.h"
#include "schema/plugin.h"
#include "strings/catalogs.h"
#include "support/stage.h"

#include <gio/gio.h>

#define GAME "campaigns/path-of-promise"
/* Its whole march takes minutes, so only a slow run plays that. Another playthrough has its beginning. */
#define LARGEST "census"

enum {
    N_MISSIONS = 12,
    LEAST_HIDDEN_PILES = 3,
    IDLE_TICKS = 20 * 60 * EX_TICKS_A_SECOND,
    MOST_DATA_BYTES = 60 * 1000 * 1000
};

static ExCampaign *open_game(void)
{
    g_autofree char *folder = ex_program_data_path(GAME);

    return ex_test_open(folder);
}

/* The chapters that are not cutscenes. */
static GPtrArray *list_missions(const ExCampaign *game)
{
    GPtrArray *files = g_ptr_array_new();

    for (guint i = 0; i < game->manifest->chapters->len; i++) {
        const ExFile *file =
            ex_campaign_find_file(game, &ex_mission_record, g_ptr_array_index(game->manifest->chapters, i));

        if (!((const ExMission *)file->data)->plays)
            g_ptr_array_add(files, (gpointer)file);
    }
    g_assert_cmpuint(files->len, ==, N_MISSIONS);
    return files;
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
    g_autoptr(ExCampaign) game = open_game();
    g_autoptr(ExProblems) problems = ex_check_campaign(game);
    g_autofree char *list = ex_test_format_problems(problems);

    g_assert_cmpstr(list, ==, "");
}

static void test_missions_are_whole(void)
{
    g_autoptr(ExCampaign) game = open_game();
    g_autoptr(GPtrArray) missions = list_missions(game);

    for (guint i = 0; i < missions->len; i++) {
        const ExFile *file = g_ptr_array_index(missions, i);
        const ExMission *mission = file->data;

        g_test_message("%s", file->path);
        g_assert_nonnull(mission->briefing.situation);
        g_assert_cmpuint(mission->briefing.passages->len, >, 0);
        g_assert_cmpuint(mission->briefing.questions->len, >, 0);
        g_assert_cmpuint(mission->items->len, >=, LEAST_HIDDEN_PILES);
        g_assert_nonnull(mission->station.remark);
    }
}

static void test_journey(void)
{
    g_autoptr(ExRegistry) registry = ex_runtime_registry_new();
    g_autoptr(ExCampaign) game = open_game();
    g_autoptr(GPtrArray) wins = ex_campaign_list_wins(registry, game);
    g_autoptr(ExLegacy) legacy = NULL;

    g_assert_cmpuint(wins->len, ==, N_MISSIONS);
    for (guint i = 0; i < wins->len; i++) {
        const ExFile *file = g_ptr_array_index(wins, i);

        if (strstr(file->path, LARGEST) && !g_test_slow())
            continue;

        g_autoptr(ExProof) proof = prove(&(ExProver){registry, game, .legacy = legacy}, file);
        g_clear_pointer(&legacy, ex_legacy_free);
        legacy = g_steal_pointer(&proof->legacy);
        g_assert_cmpint(ex_value_get(legacy->variables, "scrolls")->integer, ==, i + 1);
    }
}

static void test_each_alone(void)
{
    g_autoptr(ExRegistry) registry = ex_runtime_registry_new();
    g_autoptr(ExCampaign) game = open_game();
    g_autoptr(GPtrArray) files = ex_campaign_list_playthroughs(game);
    g_autoptr(GHashTable) lost = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < files->len; i++) {
        const ExFile *file = g_ptr_array_index(files, i);

        if (g_str_has_suffix(file->path, "/" LARGEST ".lua") && !g_test_slow())
            continue;

        g_autoptr(ExProof) proof = prove(&(ExProver){registry, game}, file);
        if (proof->outcome == EX_OUTCOME_LOST)
            g_hash_table_add(lost, g_strdup(proof->origin->chapter));
    }
    g_assert_cmpuint(g_hash_table_size(lost), ==, N_MISSIONS);
}

/* The command takes each question's first answer, and presses Continue. */
static void test_doing_nothing(Shell *shell, gconstpointer data)
{
    g_autoptr(ExCampaign) game = open_game();
    g_autoptr(GPtrArray) missions = list_missions(game);
    g_autofree char *folder = g_shell_quote(ex_store_get_root(game->store));

    for (guint i = 0; i < missions->len; i++) {
        for (ExDifficulty level = 0; level <= (g_test_slow() ? EX_DIFFICULTY_HARD : EX_DIFFICULTY_EASY);
             level++) {
            const ExFile *file = g_ptr_array_index(missions, i);
            g_autofree char *command =
                g_strdup_printf("simulate %s %s --skip --difficulty %s --ticks %d", folder, file->id,
                                ex_difficulty_choices[level].name, IDLE_TICKS);
            g_autoptr(ExValue) result = shell_query(shell, command);

            g_test_message("%s", command);
            g_assert_cmpstr(ex_value_get(result, "outcome")->text, ==, "lost");
        }
    }
}

static void test_spanish(void)
{
    g_autoptr(ExRegistry) registry = ex_runtime_registry_new();
    g_autoptr(ExDocument) document = ex_document_new(open_game());
    const ExCampaign *game = ex_document_get_campaign(document);
    g_autoptr(ExPo) po = ex_campaign_read_po(game, &(ExPoPlace){"es", "po/es.po"}, NULL);

    g_assert_true(ex_edit_update_catalogs(document, registry, NULL, NULL, NULL));
    if (ex_campaign_is_modified(game))
        g_error("the game’s texts have changed; run `exodus strings data/%s`", GAME);
    g_assert_cmpuint(ex_po_tally(po).translated, ==, ex_po_tally(po).total);
}

static void test_size(void)
{
    g_autofree char *folder = ex_program_data_path("");
    g_autoptr(GFile) data = g_file_new_for_path(folder);
    guint64 bytes = 0;

    g_assert_true(g_file_measure_disk_usage(data, G_FILE_MEASURE_APPARENT_SIZE, NULL, NULL, NULL, &bytes,
                                            NULL, NULL, NULL));
    g_assert_cmpuint(bytes, <, MOST_DATA_BYTES);
}

int main(int argc, char **argv)
{
    ex_plugins_install(ex_plugins);
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/game/each-mission-has-a-briefing-hidden-items-and-a-remark", test_missions_are_whole);
    g_test_add_func("/game/the-data-is-under-60-megabytes", test_size);
    g_test_add_func("/game/is-won-from-egypt-to-the-jordan-with-every-scroll", test_journey);
    g_test_add_func("/game/each-mission-is-won-and-lost-by-itself", test_each_alone);
    shell_add_test("/game/doing-nothing-loses-each-mission", test_doing_nothing);
    g_test_add_func("/game/has-no-problems", test_problems);
    g_test_add_func("/game/is-all-in-spanish", test_spanish);
    return g_test_run();
}
