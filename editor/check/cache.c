#include "check/cache.h"

typedef struct {
    uint64_t key;
    ExProblems *problems;
    bool is_used;
} Entry;

struct ExCheckCache {
    GHashTable *entries;
};

static void entry_free(gpointer data)
{
    g_ptr_array_unref(((Entry *)data)->problems);
    g_free(data);
}

ExCheckCache *ex_check_cache_new(void)
{
    ExCheckCache *cache = g_new0(ExCheckCache, 1);

    cache->entries = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, entry_free);
    return cache;
}

void ex_check_cache_free(ExCheckCache *cache)
{
    g_hash_table_unref(cache->entries);
    g_free(cache);
}

const ExProblems *ex_check_cache_find(ExCheckCache *cache, uint64_t key)
{
    Entry *entry = g_hash_table_lookup(cache->entries, &key);

    if (!entry)
        return NULL;
    entry->is_used = true;
    return entry->problems;
}

const ExProblems *ex_check_cache_add(ExCheckCache *cache, uint64_t key, ExProblems *problems)
{
    Entry *entry = g_new(Entry, 1);

    *entry = (Entry){key, problems, true};
    g_hash_table_replace(cache->entries, &entry->key, entry);
    return problems;
}

static gboolean was_unused(gpointer key, gpointer value, gpointer data)
{
    Entry *entry = value;
    const bool was_used = entry->is_used;

    entry->is_used = false;
    return !was_used;
}

void ex_check_cache_sweep(ExCheckCache *cache)
{
    g_hash_table_foreach_remove(cache->entries, was_unused, NULL);
}

typedef struct {
    const ExCampaign *campaign;
    uint64_t hash;
} Stamping;

static void mix_stamp(const ExTextUse *use, gpointer data)
{
    Stamping *stamping = data;

    if (use->field->kind == &ex_kind_path)
        stamping->hash = ex_hash_mix(stamping->hash, ex_campaign_get_stamp(stamping->campaign, use->text));
}

uint64_t ex_check_hash_stamps(const ExCampaign *campaign, const ExRecord *record, const void *data,
                              uint64_t hash)
{
    Stamping stamping = {campaign, hash};

    ex_record_foreach_text(record, data, mix_stamp, &stamping);
    return stamping.hash;
}
