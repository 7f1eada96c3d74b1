/* Recovery copies of unsaved work. */
#include "base/files.h"
#include "document/autosave.h"
#include "document/edits.h"
#include "support/support.h"

#define MISSION "missions/start.json"

typedef struct {
    char *folder;
    ExDocument *document;
    const ExCampaign *campaign;
} Fixture;

static void open_folder(Fixture *fixture)
{
    g_clear_object(&fixture->document);
    fixture->document = ex_document_new(ex_test_open(fixture->folder));
    fixture->campaign = ex_document_get_campaign(fixture->document);
}

static char *get_home(void)
{
    return g_build_filename(g_get_user_state_dir(), "exodus-studio", "recovery", NULL);
}

static void set_up(Fixture *fixture, gconstpointer unused)
{
    fixture->folder = ex_test_make_campaign();
    open_folder(fixture);
}

static void tear_down(Fixture *fixture, gconstpointer unused)
{
    g_autofree char *home = get_home();

    g_object_unref(fixture->document);
    ex_test_remove_folder(fixture->folder);
    g_assert_true(ex_file_remove_tree(home, NULL));
}

/* Edits, keeps a copy, and opens the campaign again as after a crash. Returns the copy. */
static ExRecovery *crash(Fixture *fixture, uint64_t *hash)
{
    ExRecovery *recovery = ex_recovery_new(fixture->folder, NULL);

    g_assert_true(ex_edit_set_int(fixture->document, "missions/start", "seed", 8, NULL));
    g_assert_true(ex_edit_add_mission(fixture->document, "third", "Third", "start", NULL));
    g_assert_true(ex_document_put_file(fixture->document, &ex_mission_record, "second", NULL, NULL));
    *hash = ex_campaign_hash(fixture->campaign);
    g_assert_true(ex_recovery_write(recovery, fixture->campaign, NULL));
    g_assert_null(ex_recovery_claim(recovery->location));
    ex_recovery_free(recovery);
    open_folder(fixture);

    g_autoptr(GPtrArray) of_another = ex_recovery_claim_all("/another");
    g_autoptr(GPtrArray) copies = ex_recovery_claim_all(fixture->folder);
    g_assert_cmpuint(of_another->len, ==, 0);
    g_assert_cmpuint(copies->len, ==, 1);
    return g_ptr_array_steal_index(copies, 0);
}

static void test_restoring(Fixture *fixture, gconstpointer unused)
{
    g_autofree char *before = ex_test_snapshot_folder(fixture->folder);
    uint64_t hash = 0;
    g_autoptr(ExRecovery) recovery = crash(fixture, &hash);
    g_autoptr(GPtrArray) overtaken = ex_recovery_find_overtaken(recovery, fixture->campaign);
    g_autoptr(GPtrArray) files = ex_recovery_read(recovery, NULL, NULL);

    g_assert_cmpstr(recovery->title, ==, "Café by the Sea");
    g_assert_cmpuint(overtaken->len, ==, 0);
    g_assert_true(ex_document_restore(fixture->document, files, NULL));
    g_assert_cmphex(ex_campaign_hash(fixture->campaign), ==, hash);
    g_assert_true(ex_campaign_is_modified(fixture->campaign));
    g_autofree char *after = ex_test_snapshot_folder(fixture->folder);
    g_assert_cmpstr(after, ==, before);
    ex_document_undo(fixture->document);
    g_assert_false(ex_campaign_is_modified(fixture->campaign));
}

static void test_overtaken(Fixture *fixture, gconstpointer unused)
{
    g_autoptr(ExRecovery) recovery = crash(fixture, &(uint64_t){0});

    ex_test_replace(fixture->folder, MISSION, "Moses", "Aaron");
    ex_test_replace(fixture->folder, "types/own.json", "160", "170");
    open_folder(fixture);
    g_autoptr(GPtrArray) overtaken = ex_recovery_find_overtaken(recovery, fixture->campaign);
    g_assert_cmpuint(overtaken->len, ==, 1);
    g_assert_cmpstr(overtaken->pdata[0], ==, MISSION);
}

static void test_damage(Fixture *fixture, gconstpointer unused)
{
    ExRecovery *recovery = crash(fixture, &(uint64_t){0});
    g_autoptr(GError) error = NULL;

    ex_test_write(recovery->location, MISSION, "{\"format\": 1, \"ma");
    g_assert_null(ex_recovery_read(recovery, NULL, &error));
    ex_assert_failed(error, MISSION ":1: ");

    ex_test_write(recovery->location, "recovery.json", "");
    ex_recovery_free(recovery);
    g_autoptr(GPtrArray) copies = ex_recovery_claim_all(fixture->folder);
    ex_assert_contains(((const ExRecovery *)copies->pdata[0])->damage, "recovery.json");
}

static void fail(const GError *error, gpointer data)
{
    g_assert_no_error(error);
}

static void let_it_write(const ExAutosave *autosave)
{
    while (!ex_autosave_is_at_rest(autosave))
        g_main_context_iteration(NULL, TRUE);
}

/* Every file of every copy. */
static char *read_copies(void)
{
    g_autofree char *home = get_home();

    return ex_test_snapshot_folder(home);
}

static void assert_copies_hold(const char *part)
{
    g_autofree char *copies = read_copies();

    if (part)
        ex_assert_contains(copies, part);
    else
        g_assert_cmpstr(copies, ==, "");
}

static void test_autosave_follows(Fixture *fixture, gconstpointer unused)
{
    ExAutosave *autosave = ex_autosave_new(fixture->document, 1, fail, NULL);

    for (int ending = 0; ending < 3; ending++) {
        g_autofree char *seed = g_strdup_printf("\"seed\": %d", 20 + ending);

        g_assert_true(ex_edit_set_int(fixture->document, "missions/start", "seed", 20 + ending, NULL));
        let_it_write(autosave);
        assert_copies_hold(seed);

        g_autoptr(GPtrArray) offered = ex_recovery_claim_all(NULL);
        g_assert_cmpuint(offered->len, ==, 0);
        if (ending == 0)
            ex_document_undo(fixture->document);
        else if (ending == 1)
            g_assert_true(ex_document_save(fixture->document, EX_SAVE_CHANGED, NULL));
        else
            ex_autosave_free(autosave);
        assert_copies_hold(NULL);
    }
}

static void test_autosave_within_a_stroke(Fixture *fixture, gconstpointer unused)
{
    ExAutosave *autosave = ex_autosave_new(fixture->document, 1, fail, NULL);
    ExInk ink = EX_NO_INK;

    ex_document_begin(fixture->document, "Stroke");
    for (ink.elevation = 0x51; ink.elevation <= 0x52; ink.elevation++) {
        g_autofree char *row = g_strdup_printf("%x*8", ink.elevation);

        ex_edit_ink_area(fixture->document, "start", (ExRect){0, 4, 8, 1}, &ink);
        let_it_write(autosave);
        assert_copies_hold(row);
    }
    ex_document_end(fixture->document);
    ex_autosave_free(autosave);
}

static void add(const char *path, void (*test)(Fixture *fixture, gconstpointer unused))
{
    g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    g_autoptr(ExTestFolder) state = ex_test_make_folder();

    g_setenv("XDG_STATE_HOME", state, TRUE);
    g_test_init(&argc, &argv, NULL);
    add("/recovery/restoring-is-one-unsaved-step", test_restoring);
    add("/recovery/names-the-files-changed-on-disk-since", test_overtaken);
    add("/recovery/damage-is-reported", test_damage);
    add("/recovery/a-live-copy-is-not-offered-and-goes-with-the-unsaved-work", test_autosave_follows);
    add("/recovery/the-copy-keeps-up-with-an-unbroken-stroke", test_autosave_within_a_stroke);
    return g_test_run();
}
