#include "document/scan.h"
#include "content/script-file.h"

ExScan *ex_scan_new(ExCampaign *snapshot, GHashTable *former_stamps)
{
    ExScan *scan = g_new(ExScan, 1);

    *scan = (ExScan){
        snapshot,
        former_stamps ? g_hash_table_ref(former_stamps) : NULL,
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        g_ptr_array_new_with_free_func(g_free),
    };
    return scan;
}

void ex_scan_free(ExScan *scan)
{
    ex_campaign_free(scan->snapshot);
    g_clear_pointer(&scan->former_stamps, g_hash_table_unref);
    g_hash_table_unref(scan->folders);
    g_hash_table_unref(scan->stamps);
    g_ptr_array_unref(scan->media);
    g_clear_pointer(&scan->arrivals, g_ptr_array_unref);
    g_free(scan);
}

static void list_folders(const char *folder, GHashTable *folders)
{
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);

    g_hash_table_add(folders, g_strdup(folder));
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);

        if (name[0] != '.' && g_file_test(path, G_FILE_TEST_IS_DIR) &&
            !g_file_test(path, G_FILE_TEST_IS_SYMLINK))
            list_folders(path, folders);
    }
}

static uint64_t get_stamp(GHashTable *stamps, const char *path)
{
    const uint64_t *stamp = g_hash_table_lookup(stamps, path);

    return stamp ? *stamp : 0;
}

static void add_if_changed(const ExTextUse *use, gpointer data)
{
    const ExScan *scan = data;

    if (use->field->kind == &ex_kind_path && !ex_path_is_script(use->text) &&
        get_stamp(scan->stamps, use->text) != get_stamp(scan->former_stamps, use->text) &&
        !g_ptr_array_find_with_equal_func(scan->media, use->text, g_str_equal, NULL))
        g_ptr_array_add(scan->media, g_strdup(use->text));
}

static void find_media(ExScan *scan, const GPtrArray *files)
{
    for (guint i = 0; i < files->len; i++) {
        const ExFile *file = g_ptr_array_index(files, i);

        if (file->data)
            ex_record_foreach_text(file->record, file->data, add_if_changed, scan);
    }
}

void ex_scan_run(ExScan *scan)
{
    const ExStore *store = scan->snapshot->store;
    g_autoptr(GPtrArray) paths = ex_store_list(store, "");

    list_folders(ex_store_get_root(store), scan->folders);
    for (guint i = 0; i < paths->len; i++) {
        const char *path = g_ptr_array_index(paths, i);
        const uint64_t stamp = ex_store_get_stamp(store, path);

        g_hash_table_insert(scan->stamps, g_strdup(path), g_memdup2(&stamp, sizeof stamp));
    }
    if (scan->former_stamps) {
        find_media(scan, scan->snapshot->files);
        /* A campaign may have its own file in the place of a library's. */
        find_media(scan, scan->snapshot->library_files);
    }
    scan->arrivals = ex_campaign_find_arrivals(scan->snapshot, NULL);
}
