/* Files that other programs change while a campaign is open. */
#include "base/files.h"
#include "check/check.h"
#include "document/edits.h"
#include "document/snapshots.h"
#include "document/watcher.h"
#include "support/support.h"

#define MISSION "missions/start.json"
#define CONFLICT "<<<<<<< HEAD\n\"seed\": 8,\n=======\n\"seed\": 9,\n>>>>>>> theirs\n"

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

static void set_up(Fixture *fixture, gconstpointer unused)
{
    fixture->folder = ex_test_make_campaign();
    open_folder(fixture);
}

static void tear_down(Fixture *fixture, gconstpointer unused)
{
    g_object_unref(fixture->document);
    ex_test_remove_folder(fixture->folder);
}

static const ExMission *get_mission(const ExCampaign *campaign)
{
    return ex_campaign_find(campaign, &ex_mission_record, "start", NULL);
}

static void set_seed(const Fixture *fixture, int seed)
{
    g_assert_true(ex_edit_set_int(fixture->document, "missions/start", "seed", seed, NULL));
}

static void delete_path(const Fixture *fixture, const char *path)
{
    g_autofree char *file = g_build_filename(fixture->folder, path, NULL);

    g_assert_true(ex_file_remove_tree(file, NULL));
}

/* Returns how many files were in conflict. */
static guint reload(const Fixture *fixture, ExResolution resolution)
{
    g_autoptr(GPtrArray) arrivals = ex_campaign_find_arrivals(fixture->campaign, NULL);
    g_autoptr(GPtrArray) conflicts = ex_reload_find_conflicts(fixture->campaign, arrivals);
    g_autoptr(GPtrArray) taken = g_ptr_array_new();

    ex_document_reload(fixture->document, arrivals, resolution, taken);
    return conflicts->len;
}

static void assert_problems(const Fixture *fixture, const char *expected)
{
    g_autoptr(ExCampaign) snapshot = ex_document_snapshot(fixture->document);
    g_autoptr(ExProblems) problems = ex_check_campaign(snapshot);
    g_autofree char *list = ex_test_format_problems(problems);

    g_assert_cmpstr(list, ==, expected);
}

static void test_pull(Fixture *fixture, gconstpointer unused)
{
    g_autofree char *before = ex_test_snapshot_campaign(fixture->campaign);

    ex_test_replace(fixture->folder, "campaign.json", "\"second\"", "\"third\"");
    ex_test_replace(fixture->folder, "types/own.json", "160", "170");
    ex_test_write(fixture->folder, "missions/third.json", "{\"format\": 1, \"map\": \"start\"}");
    delete_path(fixture, "missions/second.json");
    g_assert_cmpuint(reload(fixture, EX_DECIDE_LATER), ==, 0);

    g_autoptr(ExCampaign) reopened = ex_test_open(fixture->folder);
    g_assert_cmphex(ex_campaign_hash(fixture->campaign), ==, ex_campaign_hash(reopened));
    g_assert_cmpstr(fixture->campaign->manifest->chapters->pdata[1], ==, "third");
    g_assert_false(ex_campaign_is_modified(fixture->campaign));
    assert_problems(fixture, "");

    ex_document_undo(fixture->document);
    g_autofree char *undone = ex_test_snapshot_campaign(fixture->campaign);
    g_assert_cmpstr(undone, ==, before);
    g_assert_true(ex_campaign_is_modified(fixture->campaign));
    g_assert_null(ex_document_get_undo_label(fixture->document));
    ex_document_redo(fixture->document);
    g_assert_false(ex_campaign_is_modified(fixture->campaign));
}

static void test_take_theirs(Fixture *fixture, gconstpointer unused)
{
    set_seed(fixture, 8);
    ex_test_replace(fixture->folder, MISSION, "\"seed\": 7", "\"seed\": 9");
    g_assert_cmpuint(reload(fixture, EX_TAKE_THEIRS), ==, 1);
    g_assert_cmpuint(get_mission(fixture->campaign)->seed, ==, 9);
    g_assert_false(ex_campaign_is_modified(fixture->campaign));
    for (guint seed = 8; seed >= 7; seed--) {
        ex_document_undo(fixture->document);
        g_assert_cmpuint(get_mission(fixture->campaign)->seed, ==, seed);
        g_assert_true(ex_campaign_is_modified(fixture->campaign));
    }
}

static void test_keep_mine(Fixture *fixture, gconstpointer unused)
{
    set_seed(fixture, 8);
    ex_test_replace(fixture->folder, MISSION, "\"seed\": 7", "\"seed\": 9");
    reload(fixture, EX_DECIDE_LATER);
    g_assert_cmpstr(ex_campaign_find_conflict(fixture->campaign), ==, MISSION);
    g_assert_cmpuint(reload(fixture, EX_TAKE_THEIRS), ==, 0);

    ex_test_replace(fixture->folder, MISSION, "\"seed\": 9", "\"seed\": 10");
    reload(fixture, EX_KEEP_MINE);
    g_assert_cmpuint(get_mission(fixture->campaign)->seed, ==, 8);
    g_assert_null(ex_campaign_find_conflict(fixture->campaign));
    /* What was first opened is no longer what is on disk. */
    ex_document_undo(fixture->document);
    g_assert_true(ex_campaign_is_modified(fixture->campaign));
}

static void test_merge_conflict(Fixture *fixture, gconstpointer unused)
{
    ex_test_replace(fixture->folder, MISSION, "\"seed\": 7,", CONFLICT);
    reload(fixture, EX_TAKE_THEIRS);
    g_assert_cmpuint(get_mission(fixture->campaign)->seed, ==, 7);
    assert_problems(
        fixture,
        MISSION ":5: error: a merge conflict starts here; keep one side of it, and take out its markers\n");
    set_seed(fixture, 8);
    g_assert_cmpstr(ex_campaign_find_conflict(fixture->campaign), ==, MISSION);

    /* The merge is called off. */
    ex_test_replace(fixture->folder, MISSION, CONFLICT, "\"seed\": 7,");
    g_assert_cmpuint(reload(fixture, EX_TAKE_THEIRS), ==, 0);
    g_assert_cmpuint(get_mission(fixture->campaign)->seed, ==, 8);
    assert_problems(fixture, "");
}

static void test_repair(Fixture *fixture, gconstpointer unused)
{
    ex_test_replace(fixture->folder, MISSION, "\"seed\": 7,", CONFLICT);
    ex_test_write(fixture->folder, "missions/junk.json", "{");
    open_folder(fixture);
    g_assert_null(get_mission(fixture->campaign));
    ex_campaign_free(ex_document_snapshot(fixture->document));

    ex_test_replace(fixture->folder, MISSION, CONFLICT, "\"seed\": 9,");
    delete_path(fixture, "missions/junk.json");
    reload(fixture, EX_DECIDE_LATER);
    g_assert_cmpuint(get_mission(fixture->campaign)->seed, ==, 9);
    g_assert_false(ex_campaign_is_modified(fixture->campaign));
    assert_problems(fixture, "");
}

static void test_folder_gone(Fixture *fixture, gconstpointer unused)
{
    g_autofree char *before = ex_test_snapshot_folder(fixture->folder);

    delete_path(fixture, "");
    reload(fixture, EX_TAKE_THEIRS);
    assert_problems(fixture, "campaign.json:1: error: there is no such file\n");
    g_assert_true(ex_document_save(fixture->document, EX_SAVE_CHANGED, NULL));
    g_autofree char *after = ex_test_snapshot_folder(fixture->folder);
    g_assert_cmpstr(after, ==, before);
    assert_problems(fixture, "");
}

static void test_snapshots(Fixture *fixture, gconstpointer unused)
{
    g_autoptr(ExCampaign) first = ex_document_snapshot(fixture->document);
    set_seed(fixture, 8);
    g_autoptr(ExCampaign) second = ex_document_snapshot(fixture->document);

    g_assert_cmpuint(get_mission(first)->seed, ==, 7);
    g_assert_cmpuint(get_mission(second)->seed, ==, 8);
    g_assert_true(ex_campaign_find_path(first, "maps/start.json") ==
                  ex_campaign_find_path(second, "maps/start.json"));

    g_assert_true(ex_campaign_save(second, EX_SAVE_CHANGED, NULL));
    ex_document_follow_save(fixture->document, second);
    g_assert_false(ex_campaign_is_modified(fixture->campaign));
    g_autoptr(GPtrArray) arrivals = ex_campaign_find_arrivals(fixture->campaign, NULL);
    g_assert_cmpuint(arrivals->len, ==, 0);
}

static void test_cancelled_save(Fixture *fixture, gconstpointer unused)
{
    g_autofree char *before = ex_test_snapshot_folder(fixture->folder);
    ExProgress progress = {0};

    set_seed(fixture, 8);
    g_autoptr(ExCampaign) snapshot = ex_document_snapshot(fixture->document);
    ex_progress_cancel(&progress);
    g_assert_false(ex_campaign_save_with_progress(snapshot, EX_SAVE_CHANGED, &progress, NULL));
    ex_document_follow_save(fixture->document, snapshot);
    g_autofree char *after = ex_test_snapshot_folder(fixture->folder);
    g_assert_cmpstr(after, ==, before);
    g_assert_true(ex_campaign_is_modified(fixture->campaign));
}

static void count_call(gpointer calls)
{
    (*(int *)calls)++;
}

static void test_watching(Fixture *fixture, gconstpointer unused)
{
    int calls = 0;
    ExWatcher *watcher = ex_watcher_new(fixture->document, count_call, &calls);

    while (!ex_watcher_is_at_rest(watcher))
        g_main_context_iteration(NULL, TRUE);
    g_assert_true(ex_edit_set_int(fixture->document, "missions/second", "seed", 3, NULL));
    g_assert_true(ex_document_save(fixture->document, EX_SAVE_CHANGED, NULL));
    ex_test_replace(fixture->folder, MISSION, "Moses", "Aaron");
    ex_test_write(fixture->folder, "art/features/reeds.png", "in a new folder");
    ex_test_write(fixture->folder, "notes.txt", "of no interest");
    while (calls == 0)
        g_main_context_iteration(NULL, TRUE);

    g_autoptr(ExDiskNews) news = ex_watcher_take_news(watcher);
    g_assert_cmpuint(news->arrivals->len, ==, 1);
    g_assert_cmpstr(((const ExArrival *)news->arrivals->pdata[0])->path, ==, MISSION);
    g_assert_cmpuint(news->media->len, ==, 1);

    ex_test_write(fixture->folder, "art/features/reeds.png", "which is watched now");
    while (calls == 1)
        g_main_context_iteration(NULL, TRUE);
    g_autoptr(ExDiskNews) more = ex_watcher_take_news(watcher);
    g_assert_cmpstr(more->media->pdata[0], ==, "art/features/reeds.png");
    ex_watcher_free(watcher);
}

static void add(const char *path, void (*test)(Fixture *fixture, gconstpointer unused))
{
    g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add("/reload/a-pull-is-one-step-that-counts-as-saved", test_pull);
    add("/reload/taking-theirs-can-be-undone", test_take_theirs);
    add("/reload/only-keeping-mine-lets-saving-replace-theirs", test_keep_mine);
    add("/reload/a-merge-conflict-is-listed-and-left-alone", test_merge_conflict);
    add("/reload/a-repaired-file-comes-back", test_repair);
    add("/reload/a-vanished-folder-takes-nothing-with-it", test_folder_gone);
    add("/reload/watching-sees-others-changes-as-one", test_watching);
    add("/snapshot/shares-what-is-unchanged-and-can-be-saved", test_snapshots);
    add("/snapshot/a-cancelled-save-writes-nothing", test_cancelled_save);
    return g_test_run();
}
