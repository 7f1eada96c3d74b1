#include "content/campaign-private.h"
#include "content/script-file.h"

GHashTable *ex_ledger_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

void ex_ledger_set(GHashTable *ledger, const char *path, uint64_t number)
{
    g_hash_table_insert(ledger, g_strdup(path), g_memdup2(&number, sizeof number));
}

GHashTable *ex_ledger_copy(GHashTable *ledger)
{
    GHashTable *copy = ex_ledger_new();
    GHashTableIter iter;
    gpointer path = NULL;
    gpointer number = NULL;

    g_hash_table_iter_init(&iter, ledger);
    while (g_hash_table_iter_next(&iter, &path, &number))
        ex_ledger_set(copy, path, *(const uint64_t *)number);
    return copy;
}

uint64_t ex_ledger_get_hash(GHashTable *ledger, const char *path)
{
    const uint64_t *hash = g_hash_table_lookup(ledger, path);

    return hash ? *hash : EX_NO_FILE;
}

void ex_ledger_set_hash(GHashTable *ledger, const char *path, uint64_t hash)
{
    if (hash == EX_NO_FILE)
        g_hash_table_remove(ledger, path);
    else
        ex_ledger_set(ledger, path, hash);
}

/* It has 63 bits, and so fits a field. */
uint64_t ex_hash_contents(GBytes *bytes)
{
    return (bytes ? ex_hash_bytes(0, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) >> 1 : 0) | 1;
}

static ExArrival *arrival_new(const char *path, uint64_t hash, uint64_t former)
{
    ExArrival *arrival = g_new(ExArrival, 1);

    *arrival = (ExArrival){g_strdup(path), NULL, hash, former, ex_problems_new()};
    return arrival;
}

void ex_arrival_free(ExArrival *arrival)
{
    ex_file_free(arrival->file);
    g_ptr_array_unref(arrival->problems);
    g_free(arrival->path);
    g_free(arrival);
}

static bool is_id_taken(const ExCampaign *campaign, const ExFile *file)
{
    const ExFile *other = ex_campaign_find_file(campaign, file->record, file->id);

    return file->record != &ex_type_file_record && other && !g_str_equal(other->path, file->path) &&
           ex_store_has(campaign->store, other->path);
}

ExArrival *ex_arrival_read(const ExCampaign *campaign, const ExStore *store, const char *path,
                           const char *shown, uint64_t former)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = ex_store_read(store, path, &error);
    const uint64_t hash = ex_hash_contents(bytes);

    if (hash == former)
        return NULL;

    ExArrival *arrival = arrival_new(path, hash, former);
    arrival->file = ex_file_new_at(path);
    if (!arrival->file || is_id_taken(campaign, arrival->file)) {
        g_clear_pointer(&arrival->file, ex_file_free);
        ex_problems_add(
            arrival->problems, EX_SEVERITY_WARNING, shown, 0, "%s",
            _("this file is ignored: its name must be a unique id of letters, digits, “_” and “-”"));
    } else if (bytes) {
        arrival->file->data = ex_contents_read(arrival->file->record, bytes, shown, arrival->problems);
    } else {
        ex_problems_add(arrival->problems, EX_SEVERITY_ERROR, shown, 0, "%s", error->message);
    }
    return arrival;
}

GPtrArray *ex_campaign_find_arrivals(const ExCampaign *campaign, ExProgress *progress)
{
    GPtrArray *arrivals = g_ptr_array_new_with_free_func((GDestroyNotify)ex_arrival_free);
    /* Without its manifest, the folder has been moved or emptied, and what is open may be all that is left.
     */
    const bool is_there = ex_store_has(campaign->store, EX_MANIFEST_FILE);
    g_autoptr(GPtrArray) paths =
        is_there ? ex_store_list_held(campaign->store) : g_ptr_array_new_with_free_func(g_free);
    g_autofree const char **known = (const char **)g_hash_table_get_keys_as_array(campaign->noticed, NULL);

    g_ptr_array_add(paths, g_strdup(EX_MANIFEST_FILE));
    for (guint i = 0; i < paths->len && ex_progress_report(progress, (double)i / paths->len, NULL); i++) {
        const char *path = g_ptr_array_index(paths, i);
        g_autofree char *shown = g_filename_display_name(path);
        ExArrival *arrival = ex_arrival_read(campaign, campaign->store, path, shown,
                                             ex_ledger_get_hash(campaign->noticed, path));

        if (arrival)
            g_ptr_array_add(arrivals, arrival);
    }
    for (const char **path = known; is_there && *path; path++) {
        if (!g_ptr_array_find_with_equal_func(paths, *path, g_str_equal, NULL))
            g_ptr_array_add(arrivals,
                            arrival_new(*path, EX_NO_FILE, ex_ledger_get_hash(campaign->noticed, *path)));
    }
    return arrivals;
}

bool ex_campaign_awaits(const ExCampaign *campaign, const ExArrival *arrival)
{
    return ex_ledger_get_hash(campaign->noticed, arrival->path) == arrival->former;
}

void ex_campaign_notice(ExCampaign *campaign, const ExArrival *arrival)
{
    g_autofree char *shown = g_filename_display_name(arrival->path);

    ex_ledger_set_hash(campaign->noticed, arrival->path, arrival->hash);
    for (guint i = campaign->problems->len; i > 0; i--) {
        if (g_strcmp0(((const ExProblem *)g_ptr_array_index(campaign->problems, i - 1))->file, shown) == 0)
            g_ptr_array_remove_index(campaign->problems, i - 1);
    }
    for (guint i = 0; i < arrival->problems->len; i++)
        ex_problems_add_copy(campaign->problems, g_ptr_array_index(arrival->problems, i));
}

void ex_campaign_accept(ExCampaign *campaign, const ExArrival *arrival, bool is_taken)
{
    const ExFile *file = ex_campaign_find_path(campaign, arrival->path);

    ex_ledger_set_hash(campaign->seen, arrival->path, arrival->hash);
    if (arrival->hash == EX_NO_FILE)
        g_hash_table_remove(campaign->saved, arrival->path);
    else
        ex_ledger_set(campaign->saved, arrival->path, is_taken && file ? file->revision : EX_NO_REVISION);
}

uint64_t ex_campaign_get_origin(const ExCampaign *campaign, const char *path)
{
    return ex_ledger_get_hash(campaign->seen, path);
}
