#include "modes/own-files.h"

#define STAMPS_KEY "ex-own-files"

static GHashTable *get_stamps(ExEditor *editor)
{
    if (!g_object_get_data(G_OBJECT(editor), STAMPS_KEY))
        g_object_set_data_full(G_OBJECT(editor), STAMPS_KEY,
                               g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                               (GDestroyNotify)g_hash_table_unref);
    return g_object_get_data(G_OBJECT(editor), STAMPS_KEY);
}

void ex_own_files_add(ExEditor *editor, const char *path)
{
    const uint64_t stamp = path ? ex_store_get_stamp(editor->campaign->store, path) : 0;

    if (stamp != 0)
        g_hash_table_insert(get_stamps(editor), g_strdup(path), g_memdup2(&stamp, sizeof stamp));
}

bool ex_own_files_have(ExEditor *editor, const char *path)
{
    const uint64_t *stamp = g_hash_table_lookup(get_stamps(editor), path);

    return stamp && *stamp == ex_store_get_stamp(editor->campaign->store, path);
}
