/* Saving a campaign, and knowing what there is to save. */
#include "base/package.h"
#include "content/campaign-private.h"
#include "content/script-file.h"

void ex_campaign_mark_saved(ExCampaign *campaign)
{
    g_hash_table_remove_all(campaign->saved);
    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);

        ex_ledger_set(campaign->saved, file->path, file->revision);
    }
}

static bool is_saved(const ExCampaign *campaign, const ExFile *file)
{
    const guint64 *revision = g_hash_table_lookup(campaign->saved, file->path);

    return revision && *revision == file->revision;
}

bool ex_campaign_is_modified(const ExCampaign *campaign)
{
    for (guint i = 0; i < campaign->files->len; i++) {
        if (!is_saved(campaign, g_ptr_array_index(campaign->files, i)))
            return true;
    }
    return g_hash_table_size(campaign->saved) != campaign->files->len;
}

bool ex_campaign_is_unsaved(const ExCampaign *campaign, const char *path)
{
    const ExFile *file = ex_campaign_find_path(campaign, path);

    return file ? !is_saved(campaign, file) : g_hash_table_contains(campaign->saved, path);
}

GPtrArray *ex_campaign_list_unsaved(const ExCampaign *campaign)
{
    GPtrArray *paths = g_ptr_array_new();
    g_autofree gpointer *on_disk = g_hash_table_get_keys_as_array(campaign->saved, NULL);

    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);

        if (!is_saved(campaign, file))
            g_ptr_array_add(paths, file->path);
    }
    for (gpointer *path = on_disk; *path; path++) {
        if (!ex_campaign_find_path(campaign, *path))
            g_ptr_array_add(paths, *path);
    }
    return paths;
}

const char *ex_campaign_find_conflict(const ExCampaign *campaign)
{
    g_autoptr(GPtrArray) paths = ex_campaign_list_unsaved(campaign);

    for (guint i = 0; i < paths->len; i++) {
        const char *path = g_ptr_array_index(paths, i);
        g_autoptr(GBytes) bytes = ex_store_read(campaign->store, path, NULL);

        if (bytes && ex_hash_contents(bytes) != ex_campaign_get_origin(campaign, path))
            return path;
    }
    return NULL;
}

/* Notes what a file on disk holds; @bytes is NULL if there is none. */
static void note_seen(ExCampaign *campaign, const char *path, GBytes *bytes)
{
    const uint64_t hash = bytes ? ex_hash_contents(bytes) : EX_NO_FILE;

    ex_ledger_set_hash(campaign->seen, path, hash);
    ex_ledger_set_hash(campaign->noticed, path, hash);
}

/* The same for one that is as this campaign writes it, and so can be read. */
static void note_written(ExCampaign *campaign, const char *path, GBytes *bytes)
{
    note_seen(campaign, path, bytes);
    for (const ExProblem *problem; (problem = ex_problems_find_error(campaign->problems, path));)
        g_ptr_array_remove(campaign->problems, (gpointer)problem);
}

/* A save can fail after its commit, so what it was to change may now hold either version. */
static void mark_in_doubt(ExCampaign *campaign, const char *path)
{
    g_autoptr(GBytes) bytes = ex_store_read(campaign->store, path, NULL);

    note_seen(campaign, path, bytes);
    ex_ledger_set(campaign->saved, path, EX_NO_REVISION);
}

static void change_clear(gpointer data)
{
    g_bytes_unref(((ExFileChange *)data)->contents);
}

static void add_change(ExCampaign *campaign, const ExFile *file, GArray *changes)
{
    g_autoptr(GBytes) contents = ex_contents_write(file);
    g_autoptr(GBytes) old = ex_store_read(campaign->store, file->path, NULL);

    if (old && (g_bytes_equal(old, contents) || ex_contents_are_text(old, file)))
        note_written(campaign, file->path, old);
    else
        g_array_append_vals(changes, &(ExFileChange){file->path, g_steal_pointer(&contents)}, 1);
}

bool ex_campaign_save_with_progress(ExCampaign *campaign, ExSaveScope scope, ExProgress *progress,
                                    GError **error)
{
    g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(ExFileChange));
    g_autofree const char **on_disk = (const char **)g_hash_table_get_keys_as_array(campaign->saved, NULL);

    g_array_set_clear_func(changes, change_clear);
    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);

        if (file->data &&
            (scope == EX_SAVE_ALL || !is_saved(campaign, file) || !ex_store_has(campaign->store, file->path)))
            add_change(campaign, file, changes);
        if (!ex_progress_report(progress, (i + 1.0) / (campaign->files->len + 1), error))
            return false;
    }
    for (const char **path = on_disk; *path; path++) {
        if (!ex_campaign_find_path(campaign, *path))
            g_array_append_vals(changes, &(ExFileChange){.path = *path}, 1);
    }

    const ExFileChange *list = (const ExFileChange *)(gpointer)changes->data;
    const bool committed = ex_store_commit(campaign->store, list, changes->len, error);
    for (guint i = 0; i < changes->len; i++) {
        if (committed)
            note_written(campaign, list[i].path, list[i].contents);
        else
            mark_in_doubt(campaign, list[i].path);
    }
    if (committed)
        ex_campaign_mark_saved(campaign);
    return committed;
}

bool ex_campaign_save(ExCampaign *campaign, ExSaveScope scope, GError **error)
{
    return ex_campaign_save_with_progress(campaign, scope, NULL, error);
}

static void replace_ledger(GHashTable **ledger, GHashTable *other)
{
    g_hash_table_unref(*ledger);
    *ledger = ex_ledger_copy(other);
}

void ex_campaign_follow_save(ExCampaign *campaign, const ExCampaign *snapshot)
{
    replace_ledger(&campaign->saved, snapshot->saved);
    replace_ledger(&campaign->seen, snapshot->seen);
    replace_ledger(&campaign->noticed, snapshot->noticed);
    ex_store_free(campaign->store);
    campaign->store = ex_store_reopen(snapshot->store);
    g_ptr_array_set_size(campaign->problems, 0);
    for (guint i = 0; i < snapshot->problems->len; i++)
        ex_problems_add_copy(campaign->problems, g_ptr_array_index(snapshot->problems, i));
}
