/* Opening a campaign, and copying one. */
#include "base/package.h"
#include "base/text.h"
#include "content/campaign-private.h"
#include "content/libraries.h"
#include "schema/plugin.h"

#define STOCK_LIBRARY "desert"

static GPtrArray *files_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)ex_file_free);
}

static void load_file(ExCampaign *campaign, const char *path)
{
    g_autofree char *shown = g_filename_display_name(path);
    ExArrival *arrival = ex_arrival_read(campaign, campaign->store, path, shown, EX_NO_FILE);

    ex_campaign_notice(campaign, arrival);
    if (arrival->file) {
        ex_ledger_set_hash(campaign->seen, path, arrival->hash);
        g_ptr_array_add(campaign->files, g_steal_pointer(&arrival->file));
    }
    ex_arrival_free(arrival);
}

/* Takes @store. */
static void load_library(ExCampaign *campaign, ExStore *store)
{
    g_autoptr(GPtrArray) paths = ex_store_list_records(store);

    g_ptr_array_add(campaign->library_stores, store);
    for (guint i = 0; i < paths->len; i++) {
        const char *path = g_ptr_array_index(paths, i);
        g_autofree char *full = g_build_filename(ex_store_get_root(store), path, NULL);
        g_autofree char *shown = g_filename_display_name(full);
        ExArrival *arrival = ex_arrival_read(campaign, store, path, shown, EX_NO_FILE);

        for (guint n = 0; n < arrival->problems->len; n++)
            ex_problems_add_copy(campaign->problems, g_ptr_array_index(arrival->problems, n));
        if (arrival->file && arrival->file->record == &ex_type_file_record)
            g_ptr_array_add(campaign->library_files, g_steal_pointer(&arrival->file));
        ex_arrival_free(arrival);
    }
}

bool ex_campaign_follow_libraries(ExCampaign *campaign)
{
    const GPtrArray *uses = campaign->manifest->libraries;
    uint64_t key = 0;

    for (guint i = 0; i < uses->len; i++)
        key = ex_record_hash(&ex_library_use_record, g_ptr_array_index(uses, i), key);
    if (key == campaign->library_key)
        return false;

    campaign->library_key = key;
    g_ptr_array_unref(campaign->library_stores);
    g_ptr_array_unref(campaign->library_files);
    campaign->library_stores = g_ptr_array_new_with_free_func((GDestroyNotify)ex_store_free);
    campaign->library_files = files_new();
    for (guint i = 0; i < uses->len; i++) {
        ExStore *store = ex_library_use_open(g_ptr_array_index(uses, i), campaign->store, NULL);

        if (store)
            load_library(campaign, store);
    }
    ex_campaign_index_types(campaign, NULL);
    return true;
}

/* Indexes the types, and lists what is wrong between files. Of the problems that loading finds, only these
 * have a subject, and only these can be mended by an edit. */
static void review(ExCampaign *campaign)
{
    for (guint i = 0; i < campaign->manifest->libraries->len; i++) {
        const ExLibraryUse *use = g_ptr_array_index(campaign->manifest->libraries, i);
        g_autoptr(GError) error = NULL;
        g_autoptr(ExStore) store = ex_library_use_open(use, campaign->store, &error);

        if (!store)
            ex_file_report(g_ptr_array_index(campaign->files, 0), campaign->problems, EX_SEVERITY_ERROR, use,
                           "%s", error->message);
    }
    ex_campaign_index_types(campaign, campaign->problems);
}

/* These two take @store. */
static ExCampaign *campaign_new_bare(ExStore *store)
{
    ExCampaign *campaign = g_new0(ExCampaign, 1);

    campaign->store = store;
    campaign->translation = ex_translation_new();
    campaign->files = files_new();
    campaign->problems = ex_problems_new();
    campaign->catalogs = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref);
    return campaign;
}

static ExCampaign *campaign_new_empty(ExStore *store)
{
    ExCampaign *campaign = campaign_new_bare(store);

    campaign->library_stores = g_ptr_array_new();
    campaign->library_files = files_new();
    campaign->saved = ex_ledger_new();
    campaign->seen = ex_ledger_new();
    campaign->noticed = ex_ledger_new();
    return campaign;
}

static ExStore *open_store(const char *path, const char *shown, GError **error)
{
    if (!g_file_test(path, G_FILE_TEST_IS_DIR))
        return g_file_test(path, G_FILE_TEST_EXISTS) || ex_path_names_package(path)
                   ? ex_store_open_package(path, EX_MANIFEST_FILE, error)
                   : ex_fail_null(error, EX_ERROR_NOT_FOUND, _("%s: there is no such folder"), shown);

    g_autoptr(ExStore) store = ex_store_new(path);
    if (!ex_store_has(store, EX_MANIFEST_FILE))
        return ex_fail_null(error, EX_ERROR_NOT_FOUND,
                            _("%s: this is not a campaign, for it has no campaign.json"), shown);
    return g_steal_pointer(&store);
}

/* A broken file is a listed problem, but damage to a package is not its author's to mend. Reading all of one
 * takes a while, so that waits for a sign of it. */
static bool check_undamaged(const ExCampaign *campaign, ExProgress *progress, GError **error)
{
    return !ex_problems_find_error(campaign->problems, NULL) ||
           ex_store_verify(campaign->store, progress, 1, error);
}

static ExCampaign *open_campaign(const char *path, ExProblems *problems, ExProgress *progress, GError **error)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *root = g_str_equal(name, EX_MANIFEST_FILE) ? g_path_get_dirname(path) : g_strdup(path);
    g_autofree char *shown_root = g_filename_display_name(root);
    g_autofree char *shown = g_build_filename(shown_root, EX_MANIFEST_FILE, NULL);
    ExStore *store = open_store(root, shown_root, error);

    if (!store)
        return NULL;

    g_autoptr(ExCampaign) campaign = campaign_new_empty(store);
    load_file(campaign, EX_MANIFEST_FILE);
    campaign->manifest = ex_campaign_find_path(campaign, EX_MANIFEST_FILE)->data;
    if (!check_undamaged(campaign, progress, error))
        return NULL;
    if (!campaign->manifest) {
        ExProblem problem = *ex_problems_find_error(campaign->problems, NULL);

        problem.file = shown;
        ex_problem_to_error(&problem, error);
        if (problems)
            g_ptr_array_extend_and_steal(problems, g_ptr_array_ref(campaign->problems));
        return NULL;
    }

    g_autoptr(GPtrArray) paths = ex_store_list_held(campaign->store);
    ex_campaign_follow_libraries(campaign);
    for (guint i = 0; i < paths->len; i++) {
        load_file(campaign, g_ptr_array_index(paths, i));
        if (!ex_progress_report(progress, (i + 1.0) / paths->len, error))
            return NULL;
    }
    if (!check_undamaged(campaign, progress, error))
        return NULL;
    review(campaign);
    ex_campaign_mark_saved(campaign);
    return g_steal_pointer(&campaign);
}

ExCampaign *ex_campaign_open(const char *path, GError **error)
{
    return open_campaign(path, NULL, NULL, error);
}

ExCampaign *ex_campaign_open_listing(const char *path, ExProblems *problems, GError **error)
{
    return open_campaign(path, problems, NULL, error);
}

ExCampaign *ex_campaign_open_with_progress(const char *path, ExProgress *progress, GError **error)
{
    return open_campaign(path, NULL, progress, error);
}

ExCampaign *ex_campaign_new(const char *folder, const char *title, GError **error)
{
    g_autoptr(ExCampaign) campaign = campaign_new_empty(ex_store_new(folder));
    ExLibraryUse *library = ex_record_new(&ex_library_use_record);

    campaign->manifest = ex_record_new(&ex_manifest_record);
    campaign->manifest->id = ex_text_to_id(title, "campaign");
    campaign->manifest->title = *title ? g_utf8_make_valid(title, -1) : NULL;
    library->id = g_strdup(STOCK_LIBRARY);
    g_ptr_array_add(campaign->manifest->libraries, library);
    g_ptr_array_add(campaign->files, ex_file_new(&ex_manifest_record, "campaign", campaign->manifest));

    ex_campaign_follow_libraries(campaign);
    review(campaign);
    const ExProblem *problem = ex_problems_find_error(campaign->problems, NULL);
    return problem && !ex_problem_to_error(problem, error) ? NULL : g_steal_pointer(&campaign);
}

static ExFile *freeze(const ExFile *file, const ExCampaign *earlier)
{
    ExFile *same = earlier ? ex_campaign_find_path(earlier, file->path) : NULL;

    if (same && same->revision == file->revision)
        return g_atomic_rc_box_acquire(same);

    ExFile *copy =
        ex_file_new(file->record, file->id, file->data ? ex_record_copy(file->record, file->data) : NULL);
    g_free(copy->path);
    copy->path = g_strdup(file->path);
    copy->revision = file->revision;
    return copy;
}

ExCampaign *ex_campaign_snapshot(const ExCampaign *campaign, const ExCampaign *earlier)
{
    ExCampaign *snapshot = campaign_new_bare(ex_store_reopen(campaign->store));

    snapshot->library_stores = g_ptr_array_ref(campaign->library_stores);
    snapshot->library_files = g_ptr_array_ref(campaign->library_files);
    snapshot->library_key = campaign->library_key;
    snapshot->saved = ex_ledger_copy(campaign->saved);
    snapshot->seen = ex_ledger_copy(campaign->seen);
    snapshot->noticed = ex_ledger_copy(campaign->noticed);
    for (guint i = 0; i < campaign->files->len; i++)
        g_ptr_array_add(snapshot->files, freeze(g_ptr_array_index(campaign->files, i), earlier));
    for (guint i = 0; i < campaign->problems->len; i++) {
        const ExProblem *problem = g_ptr_array_index(campaign->problems, i);

        if (!problem->subject)
            ex_problems_add_copy(snapshot->problems, problem);
    }
    snapshot->manifest = ex_campaign_find_path(snapshot, EX_MANIFEST_FILE)->data;
    review(snapshot);
    return snapshot;
}

bool ex_campaign_uses_plugin(const ExCampaign *campaign, const char *name)
{
    return ex_plugin_is_on(name, campaign->manifest->plugins);
}

void ex_campaign_free(ExCampaign *campaign)
{
    g_hash_table_unref(campaign->noticed);
    g_hash_table_unref(campaign->seen);
    g_hash_table_unref(campaign->saved);
    g_hash_table_unref(campaign->catalogs);
    g_ptr_array_unref(campaign->library_files);
    g_ptr_array_unref(campaign->library_stores);
    g_ptr_array_unref(campaign->problems);
    g_ptr_array_unref(campaign->files);
    ex_translation_unref(campaign->translation);
    ex_store_free(campaign->store);
    g_free(campaign);
}
