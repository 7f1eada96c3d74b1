/* Edits of every kind, in any order, can all be undone and redone. */
#include "document/reload.h"
#include "random-edits.h"
#include "support/support.h"
#include "terrain/registry.h"

typedef struct {
    GRand *random;
    ExRegistry *registry;
    ExDocument *document;
    const ExCampaign *campaign;
} Editing;

/* What is saved must open as what is in memory. */
static char *save(const Editing *editing, const char *folder)
{
    g_assert_true(ex_document_save(editing->document, EX_SAVE_CHANGED, NULL));
    g_assert_false(ex_campaign_is_modified(editing->campaign));

    g_autoptr(ExCampaign) reopened = ex_test_open(folder);
    g_autofree char *stored = ex_test_snapshot_campaign(reopened);
    g_autofree char *held = ex_test_snapshot_campaign(editing->campaign);
    g_assert_cmpstr(stored, ==, held);
    g_assert_cmphex(ex_campaign_hash(reopened), ==, ex_campaign_hash(editing->campaign));
    return ex_test_snapshot_folder(folder);
}

/* Another program changes a file that has just been saved. */
static void reload(const Editing *editing, const char *folder)
{
    g_autofree char *seed = g_strdup_printf("{\n  \"format\": 1,\n  \"map\": \"start\",\n  \"seed\": %d\n}\n",
                                            g_rand_int_range(editing->random, 1, 99));
    g_autoptr(GPtrArray) taken = g_ptr_array_new();

    ex_test_write(folder, "missions/pulled.json", seed);
    g_autoptr(GPtrArray) arrivals = ex_campaign_find_arrivals(editing->campaign, NULL);
    ex_document_reload(editing->document, arrivals, EX_DECIDE_LATER, taken);
    g_assert_false(ex_campaign_is_modified(editing->campaign));
}

static void edit_at_length(Editing *editing, const char *folder)
{
    g_autofree char *saved = ex_test_snapshot_campaign(editing->campaign);

    for (int i = 0; i < 60; i++) {
        const int action = g_rand_int_range(editing->random, 0, 30);

        if (action < 4)
            ex_document_undo(editing->document);
        else if (action < 6)
            ex_document_redo(editing->document);
        else
            edit_at_random(editing->document, editing->registry, editing->random);

        g_autofree char *held = ex_test_snapshot_campaign(editing->campaign);
        g_assert_true(ex_campaign_is_modified(editing->campaign) || g_str_equal(held, saved));
        if (action == 6) {
            g_free(save(editing, folder));
            reload(editing, folder);
            g_free(saved);
            saved = ex_test_snapshot_campaign(editing->campaign);
        }
    }
}

static void test_undo_and_redo(void)
{
    g_autoptr(ExRegistry) registry = ex_editor_registry_new();

    for (guint seed = 0; seed < (g_test_slow() ? 1000 : 40); seed++) {
        g_autoptr(ExTestFolder) folder = ex_test_make_campaign();
        g_autofree char *original = ex_test_snapshot_folder(folder);
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(ExDocument) document = ex_document_new(ex_test_open(folder));
        Editing editing = {random, registry, document, ex_document_get_campaign(document)};
        int steps = 0;

        edit_at_length(&editing, folder);
        g_autofree char *edited = save(&editing, folder);
        g_assert_cmpstr(edited, !=, original);

        for (; ex_document_get_undo_label(document); steps++)
            ex_document_undo(document);
        g_autofree char *undone = save(&editing, folder);
        g_assert_cmpstr(undone, ==, original);

        for (; steps > 0; steps--)
            ex_document_redo(document);
        g_autofree char *redone = save(&editing, folder);
        g_assert_cmpstr(redone, ==, edited);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/document/random-edits/undo-and-redo-give-the-same-bytes", test_undo_and_redo);
    return g_test_run();
}
