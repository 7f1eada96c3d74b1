/* Opening and saving a campaign. */
#include "content/campaign.h"

#include "base/program.h"
#include "base/text.h"
#include "schema/format.h"

#include <string.h>

#define STOCK_LIBRARY "desert"
#define EXTENSION ".json"

static const struct {
    const ExRecord *record;
    const char *folder;
} folders[] = {
    {&ex_type_file_record, "types"},
    {&ex_map_record, "maps"},
    {&ex_mission_record, "missions"},
};

ExFile *ex_file_new(const ExRecord *record, const char *id, void *data)
{
    ExFile *file = g_new(ExFile, 1);
    const char *folder = NULL;

    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        if (folders[i].record == record)
            folder = folders[i].folder;
    }
    *file = (ExFile){
        .path = folder ? g_strconcat(folder, "/", id, EXTENSION, NULL) : g_strdup(EX_MANIFEST_FILE),
        .id = g_ascii_strdown(id, -1),
        .record = record,
        .data = data,
    };
    return file;
}

void ex_file_free(ExFile *file)
{
    if (!file)
        return;
    ex_record_free(file->record, file->data);
    g_free(file->path);
    g_free(file->id);
    g_free(file);
}

static uint64_t hash_contents(GBytes *bytes)
{
    return ex_hash_bytes(0, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

/* Notes what a file on disk holds; @bytes is NULL if there is none. */
static void note_seen(ExCampaign *campaign, const char *path, GBytes *bytes)
{
    if (bytes)
        g_hash_table_insert(campaign->seen, g_strdup(path),
                            g_memdup2(&(uint64_t){hash_contents(bytes)}, sizeof(uint64_t)));
    else
        g_hash_table_remove(campaign->seen, path);
}

/* @shown is how problems name the file. */
static void load_file(ExCampaign *campaign, ExFile *file, const ExStore *store, const char *shown)
{
    ExProblems *problems = campaign->problems;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = ex_store_read(store, file->path, &error);

    if (store == campaign->store)
        note_seen(campaign, file->path, bytes);
    if (bytes)
        file->data = ex_format_read(file->record, bytes, shown, problems);
    else
        ex_problems_add(problems, EX_SEVERITY_ERROR, shown, 0, "%s", error->message);
}

static void load_folder(ExCampaign *campaign, const ExStore *store, size_t kind, GPtrArray *files)
{
    const ExRecord *record = folders[kind].record;
    const size_t folder_length = strlen(folders[kind].folder) + 1;
    const bool own = store == campaign->store;
    g_autoptr(GPtrArray) paths = ex_store_list(store, folders[kind].folder);

    for (guint i = 0; i < paths->len; i++) {
        const char *path = g_ptr_array_index(paths, i);
        g_autofree char *id = g_ascii_strdown(path + folder_length, -1);
        g_autofree char *shown = g_filename_display_name(path);

        if (!g_str_has_suffix(id, EXTENSION))
            continue;
        id[strlen(id) - strlen(EXTENSION)] = '\0';
        /* Nothing refers to a type file by name, so any name will do for one. */
        if (record != &ex_type_file_record &&
            (!ex_text_is_id(id) || ex_campaign_find_file(campaign, record, id))) {
            ex_problems_add(
                campaign->problems, EX_SEVERITY_WARNING, shown, 0, "%s",
                _("this file is ignored: its name must be a unique id of letters, digits, “_” and “-”"));
            continue;
        }

        ExFile *file = ex_file_new(record, id, NULL);
        g_autofree char *full = g_build_filename(ex_store_get_root(store), shown, NULL);
        g_free(file->path);
        file->path = g_strdup(path);
        load_file(campaign, file, store, own ? shown : full);
        g_ptr_array_add(files, file);
    }
}

static void load_libraries(ExCampaign *campaign)
{
    for (guint i = 0; i < campaign->manifest->libraries->len; i++) {
        const ExLibraryUse *use = g_ptr_array_index(campaign->manifest->libraries, i);
        g_autofree char *name = g_strdup_printf("library/%s-%d", use->id, use->version);
        g_autofree char *folder = ex_program_data_path(name);

        if (!g_file_test(folder, G_FILE_TEST_IS_DIR)) {
            ex_problems_add(campaign->problems, EX_SEVERITY_ERROR, EX_MANIFEST_FILE, use->node.line,
                            _("version %d of the library “%s” is not installed"), use->version, use->id);
            continue;
        }

        ExStore *store = ex_store_new(folder);
        g_ptr_array_add(campaign->library_stores, store);
        load_folder(campaign, store, 0, campaign->library_files);
    }
}

static ExCampaign *campaign_new_empty(const char *folder)
{
    ExCampaign *campaign = g_new0(ExCampaign, 1);

    campaign->store = ex_store_new(folder);
    campaign->files = g_ptr_array_new_with_free_func((GDestroyNotify)ex_file_free);
    campaign->problems = ex_problems_new();
    campaign->library_stores = g_ptr_array_new_with_free_func((GDestroyNotify)ex_store_free);
    campaign->library_files = g_ptr_array_new_with_free_func((GDestroyNotify)ex_file_free);
    campaign->catalogs = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_hash_table_unref);
    campaign->seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    campaign->saved = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_ptr_array_add(campaign->files, ex_file_new(&ex_manifest_record, "campaign", NULL));
    return campaign;
}

static void mark_saved(ExCampaign *campaign)
{
    g_hash_table_remove_all(campaign->saved);
    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);

        g_hash_table_insert(campaign->saved, g_strdup(file->path),
                            g_memdup2(&file->revision, sizeof file->revision));
    }
}

ExCampaign *ex_campaign_open(const char *path, GError **error)
{
    g_autoptr(ExProblems) problems = ex_problems_new();

    return ex_campaign_open_listing(path, problems, error);
}

ExCampaign *ex_campaign_open_listing(const char *path, ExProblems *problems, GError **error)
{
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *folder = g_str_equal(name, EX_MANIFEST_FILE) ? g_path_get_dirname(path) : g_strdup(path);
    g_autofree char *shown_folder = g_filename_display_name(folder);
    g_autofree char *shown = g_build_filename(shown_folder, EX_MANIFEST_FILE, NULL);
    g_autoptr(ExCampaign) campaign = campaign_new_empty(folder);
    ExFile *manifest = g_ptr_array_index(campaign->files, 0);

    if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
        return ex_fail_null(error, EX_ERROR_NOT_FOUND, _("%s: there is no such folder"), shown_folder);
    if (!ex_store_has(campaign->store, EX_MANIFEST_FILE))
        return ex_fail_null(error, EX_ERROR_NOT_FOUND,
                            _("%s: this is not a campaign, for it has no campaign.json"), shown_folder);

    load_file(campaign, manifest, campaign->store, EX_MANIFEST_FILE);
    if (!manifest->data) {
        ExProblem problem = *ex_problems_find_error(campaign->problems, NULL);

        problem.file = shown;
        ex_problem_to_error(&problem, error);
        g_ptr_array_extend_and_steal(problems, g_ptr_array_ref(campaign->problems));
        return NULL;
    }
    campaign->manifest = manifest->data;

    load_libraries(campaign);
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++)
        load_folder(campaign, campaign->store, i, campaign->files);
    ex_campaign_index_types(campaign, campaign->problems);
    mark_saved(campaign);
    return g_steal_pointer(&campaign);
}

ExCampaign *ex_campaign_new(const char *folder, const char *title, GError **error)
{
    g_autoptr(ExCampaign) campaign = campaign_new_empty(folder);
    ExFile *manifest = g_ptr_array_index(campaign->files, 0);
    ExLibraryUse *library = ex_record_new(&ex_library_use_record);

    campaign->manifest = manifest->data = ex_record_new(&ex_manifest_record);
    campaign->manifest->id = ex_text_to_id(title, "campaign");
    campaign->manifest->title = *title ? g_utf8_make_valid(title, -1) : NULL;
    library->id = g_strdup(STOCK_LIBRARY);
    g_ptr_array_add(campaign->manifest->libraries, library);

    load_libraries(campaign);
    ex_campaign_index_types(campaign, campaign->problems);
    const ExProblem *problem = ex_problems_find_error(campaign->problems, NULL);
    return problem && !ex_problem_to_error(problem, error) ? NULL : g_steal_pointer(&campaign);
}

void ex_campaign_free(ExCampaign *campaign)
{
    g_hash_table_unref(campaign->seen);
    g_hash_table_unref(campaign->saved);
    g_hash_table_unref(campaign->catalogs);
    g_ptr_array_unref(campaign->library_files);
    g_ptr_array_unref(campaign->library_stores);
    g_ptr_array_unref(campaign->problems);
    g_ptr_array_unref(campaign->files);
    ex_store_free(campaign->store);
    g_free(campaign);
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

static void change_clear(gpointer data)
{
    g_bytes_unref(((ExFileChange *)data)->contents);
}

static gboolean file_has_path(gconstpointer file, gconstpointer path)
{
    return g_str_equal(((const ExFile *)file)->path, path);
}

static bool is_deleted(const ExCampaign *campaign, const char *path)
{
    return !g_ptr_array_find_with_equal_func(campaign->files, path, file_has_path, NULL);
}

static bool has_changed_on_disk(const ExCampaign *campaign, const char *path)
{
    g_autoptr(GBytes) bytes = ex_store_read(campaign->store, path, NULL);
    const uint64_t *seen = g_hash_table_lookup(campaign->seen, path);

    return bytes && (!seen || *seen != hash_contents(bytes));
}

const char *ex_campaign_find_conflict(const ExCampaign *campaign)
{
    g_autofree const char **on_disk = (const char **)g_hash_table_get_keys_as_array(campaign->saved, NULL);

    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);

        if (!is_saved(campaign, file) && has_changed_on_disk(campaign, file->path))
            return file->path;
    }
    for (const char **path = on_disk; *path; path++) {
        if (is_deleted(campaign, *path) && has_changed_on_disk(campaign, *path))
            return *path;
    }
    return NULL;
}

/* A save can fail after its commit, so what it was to change may now hold either version. */
static void mark_in_doubt(ExCampaign *campaign, const char *path)
{
    static const guint64 no_revision = G_MAXUINT64;
    g_autoptr(GBytes) bytes = ex_store_read(campaign->store, path, NULL);

    note_seen(campaign, path, bytes);
    g_hash_table_insert(campaign->saved, g_strdup(path), g_memdup2(&no_revision, sizeof no_revision));
}

bool ex_campaign_save(ExCampaign *campaign, ExSaveScope scope, GError **error)
{
    g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(ExFileChange));
    g_autofree const char **on_disk = (const char **)g_hash_table_get_keys_as_array(campaign->saved, NULL);

    g_array_set_clear_func(changes, change_clear);
    for (guint i = 0; i < campaign->files->len; i++) {
        const ExFile *file = g_ptr_array_index(campaign->files, i);

        if (!file->data || (scope == EX_SAVE_CHANGED && is_saved(campaign, file) &&
                            ex_store_has(campaign->store, file->path)))
            continue;

        g_autoptr(GBytes) contents = ex_format_write(file->record, file->data);
        g_autoptr(GBytes) old = ex_store_read(campaign->store, file->path, NULL);
        if (old && g_bytes_equal(old, contents))
            note_seen(campaign, file->path, old);
        else
            g_array_append_vals(changes, &(ExFileChange){file->path, g_steal_pointer(&contents)}, 1);
    }
    for (const char **path = on_disk; *path; path++) {
        if (is_deleted(campaign, *path))
            g_array_append_vals(changes, &(ExFileChange){.path = *path}, 1);
    }

    const ExFileChange *list = (const ExFileChange *)(gpointer)changes->data;
    const bool committed = ex_store_commit(campaign->store, list, changes->len, error);
    for (guint i = 0; i < changes->len; i++) {
        if (committed)
            note_seen(campaign, list[i].path, list[i].contents);
        else
            mark_in_doubt(campaign, list[i].path);
    }
    if (committed)
        mark_saved(campaign);
    return committed;
}
