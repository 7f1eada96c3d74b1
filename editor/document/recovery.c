#include "document/recovery.h"

#include "base/files.h"
#include "content/disk.h"
#include "content/script-file.h"
#include "document/command.h"
#include "schema/format.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define INDEX_FILE "recovery.json"
#define LOCK_FILE ".lock"

typedef struct {
    ExNode node;
    char *path;
    int64_t origin;
    bool deleted;
} Entry;

typedef struct {
    ExNode node;
    char *folder;
    char *title;
    int64_t time;
    GPtrArray *files;
} Index;

/* Paths need not be UTF-8, so they are escaped as in a URI. */
static const ExField entry_fields[] = {
    EX_TEXT(Entry, path, NULL, .required = true),
    EX_INT(Entry, origin, NULL),
    EX_BOOL(Entry, deleted, NULL),
};
static const ExRecord entry_record = EX_RECORD(Entry, "recovered_file", entry_fields, NULL);

static const ExField index_fields[] = {
    EX_TEXT(Index, folder, NULL, .required = true),
    EX_TEXT(Index, title, NULL, .required = true),
    EX_INT(Index, time, NULL, .required = true),
    EX_LIST(Index, files, NULL, .to = &entry_record),
};
static const ExRecord index_record = EX_RECORD(Index, "recovery", index_fields, NULL);

static char *escape(const char *path)
{
    return g_uri_escape_string(path, "/", FALSE);
}

static char *unescape(const char *text)
{
    char *path = text ? g_uri_unescape_string(text, NULL) : NULL;

    return path ? path : g_strdup("");
}

static char *get_home(void)
{
    return g_build_filename(g_get_user_state_dir(), "exodus-studio", "recovery", NULL);
}

/* A copy's name tells whose it is, even when nothing in it can be read. */
static char *make_prefix(const char *folder)
{
    g_autofree char *real = realpath(folder, NULL);

    return g_strdup_printf("%016" G_GINT64_MODIFIER "x-", ex_hash_text(0, real ? real : folder));
}

static ExRecovery *hold(const char *location, GError **error)
{
    g_autofree char *path = g_build_filename(location, LOCK_FILE, NULL);
    const int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);

    if (lock < 0 || flock(lock, LOCK_EX | LOCK_NB) != 0) {
        ex_file_fail(path, error);
        if (lock >= 0)
            close(lock);
        return NULL;
    }

    ExRecovery *recovery = g_new(ExRecovery, 1);
    *recovery = (ExRecovery){g_strdup(location), .lock = lock};
    return recovery;
}

ExRecovery *ex_recovery_new(const char *folder, GError **error)
{
    g_autofree char *home = get_home();
    g_autofree char *prefix = make_prefix(folder);
    g_autofree char *location = g_strconcat(home, "/", prefix, "XXXXXX", NULL);

    if (g_mkdir_with_parents(home, 0700) == 0 && g_mkdtemp(location))
        return hold(location, error);
    ex_file_fail(home, error);
    return NULL;
}

void ex_recovery_free(ExRecovery *recovery)
{
    if (!recovery)
        return;
    close(recovery->lock);
    ex_record_free(&index_record, recovery->index);
    g_free(recovery->location);
    g_free(recovery->folder);
    g_free(recovery->title);
    g_free(recovery->damage);
    g_free(recovery);
}

void ex_recovery_delete(ExRecovery *recovery)
{
    g_autofree char *index = g_build_filename(recovery->location, INDEX_FILE, NULL);

    /* Without its index, what is left is offered to nobody. */
    g_remove(index);
    ex_file_remove_tree(recovery->location, NULL);
    ex_recovery_free(recovery);
}

static void *read_record(const ExStore *store, const ExRecord *record, const char *path, GError **error)
{
    g_autoptr(ExProblems) problems = ex_problems_new();
    g_autofree char *shown = g_filename_display_name(path);
    g_autoptr(GBytes) bytes = ex_store_read(store, path, error);
    void *data = bytes ? ex_contents_read(record, bytes, shown, problems) : NULL;

    if (!bytes)
        g_prefix_error(error, "%s: ", shown);
    else if (!data)
        ex_problem_to_error(ex_problems_find_error(problems, NULL), error);
    return data;
}

ExRecovery *ex_recovery_claim(const char *location)
{
    g_autoptr(ExStore) before = ex_store_new(location);
    /* One without an index may be new, and not locked yet. */
    g_autoptr(ExRecovery) recovery = ex_store_has(before, INDEX_FILE) ? hold(location, NULL) : NULL;
    g_autoptr(ExStore) store = ex_store_new(location);
    g_autoptr(GError) error = NULL;

    if (!recovery || !ex_store_has(store, INDEX_FILE))
        return NULL;

    const Index *index = recovery->index = read_record(store, &index_record, INDEX_FILE, &error);
    if (index) {
        recovery->folder = unescape(index->folder);
        recovery->title = g_strdup(index->title ? index->title : "");
        recovery->time = index->time;
        for (guint i = 0; i < index->files->len; i++) {
            Entry *entry = g_ptr_array_index(index->files, i);
            g_autofree char *escaped = entry->path;

            entry->path = unescape(escaped);
        }
    } else {
        recovery->damage = g_strdup(error->message);
    }
    return g_steal_pointer(&recovery);
}

static int compare_times(gconstpointer a, gconstpointer b)
{
    const gint64 first = (*(const ExRecovery *const *)a)->time;
    const gint64 second = (*(const ExRecovery *const *)b)->time;

    return (first < second) - (first > second);
}

GPtrArray *ex_recovery_claim_all(const char *folder)
{
    GPtrArray *claimed = g_ptr_array_new_with_free_func((GDestroyNotify)ex_recovery_free);
    g_autofree char *home = get_home();
    g_autofree char *prefix = folder ? make_prefix(folder) : g_strdup("");
    g_autoptr(GDir) entries = g_dir_open(home, 0, NULL);

    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *location = g_build_filename(home, name, NULL);
        ExRecovery *recovery = g_str_has_prefix(name, prefix) ? ex_recovery_claim(location) : NULL;

        if (recovery)
            g_ptr_array_add(claimed, recovery);
    }
    g_ptr_array_sort(claimed, compare_times);
    return claimed;
}

static void add_entry(Index *index, const ExCampaign *campaign, const char *path, bool deleted)
{
    Entry *entry = ex_record_new(&entry_record);

    entry->path = escape(path);
    entry->origin = (int64_t)ex_campaign_get_origin(campaign, path);
    entry->deleted = deleted;
    g_ptr_array_add(index->files, entry);
}

static void change_clear(gpointer data)
{
    g_bytes_unref(((ExFileChange *)data)->contents);
}

bool ex_recovery_write(ExRecovery *recovery, const ExCampaign *campaign, GError **error)
{
    const ExManifest *manifest = campaign->manifest;
    g_autoptr(ExStore) store = ex_store_new(recovery->location);
    g_autoptr(GPtrArray) paths = ex_campaign_list_unsaved(campaign);
    g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(ExFileChange));
    Index *index = ex_record_new(&index_record);

    g_array_set_clear_func(changes, change_clear);
    index->folder = escape(ex_store_get_root(campaign->store));
    index->title = g_strdup(manifest->title ? manifest->title : manifest->id);
    index->time = g_get_real_time() / G_USEC_PER_SEC;
    for (guint i = 0; i < paths->len; i++) {
        const char *path = g_ptr_array_index(paths, i);
        const ExFile *file = ex_campaign_find_path(campaign, path);

        if (file && !file->data)
            continue;
        add_entry(index, campaign, path, !file);
        if (file)
            g_array_append_vals(changes, &(ExFileChange){path, ex_contents_write(file)}, 1);
    }
    g_array_append_vals(changes, &(ExFileChange){INDEX_FILE, ex_format_write(&index_record, index)}, 1);
    ex_record_free(&index_record, index);
    return ex_store_commit(store, (const ExFileChange *)(gpointer)changes->data, changes->len, error);
}

GPtrArray *ex_recovery_find_overtaken(const ExRecovery *recovery, const ExCampaign *campaign)
{
    const Index *index = recovery->index;
    GPtrArray *paths = g_ptr_array_new();

    for (guint i = 0; index && i < index->files->len; i++) {
        const Entry *entry = g_ptr_array_index(index->files, i);

        if ((uint64_t)entry->origin != ex_campaign_get_origin(campaign, entry->path))
            g_ptr_array_add(paths, entry->path);
    }
    return paths;
}

GPtrArray *ex_recovery_read(const ExRecovery *recovery, ExProgress *progress, GError **error)
{
    const Index *index = recovery->index;
    g_autoptr(ExStore) store = ex_store_new(recovery->location);
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)ex_file_free);

    if (!index)
        return ex_fail_null(error, EX_ERROR_INVALID, "%s", recovery->damage);
    for (guint i = 0; i < index->files->len; i++) {
        const Entry *entry = g_ptr_array_index(index->files, i);
        ExFile *file = ex_file_new_at(entry->path);

        if (file)
            g_ptr_array_add(files, file);
        if (!file || (entry->deleted && file->record == &ex_manifest_record))
            return ex_fail_null(error, EX_ERROR_INVALID, _("%s: its list of files is damaged"), INDEX_FILE);
        if (!entry->deleted)
            file->data = read_record(store, file->record, file->path, error);
        if ((!entry->deleted && !file->data) ||
            !ex_progress_report(progress, (i + 1.0) / index->files->len, error))
            return NULL;
    }
    return g_steal_pointer(&files);
}

bool ex_document_restore(ExDocument *self, GPtrArray *files, GError **error)
{
    const ExCampaign *campaign = ex_document_get_campaign(self);

    for (guint i = 0; i < files->len; i++) {
        const ExFile *file = g_ptr_array_index(files, i);
        const ExFile *present = ex_campaign_find_file(campaign, file->record, file->id);

        if (present && !present->data)
            return ex_fail(error, EX_ERROR_EXISTS,
                           _("%s has errors, and so is left as it is; repair or delete it first"),
                           present->path);
    }
    ex_document_begin(self, _("Restore Unsaved Work"));
    for (guint i = 0; i < files->len; i++) {
        const ExFile *file = g_ptr_array_index(files, i);

        if (file->data || ex_campaign_find_file(campaign, file->record, file->id))
            ex_document_swap_file(self, file->record, file->id,
                                  file->data ? g_steal_pointer(&files->pdata[i]) : NULL);
    }
    ex_document_end(self);
    return true;
}
