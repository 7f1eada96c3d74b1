#include "strings/likeness.h"

#include <stdbool.h>

#define THREE_BYTES 0xffffffU

enum {
    MOST_GATHERED = 4096, /* mentions of texts, under the rarest runs */
    MOST_SUGGESTED = 32
};

struct ExLikenessIndex {
    GHashTable *holders; /* from a run to the numbers of the texts that have it */
    guint n_texts;
};

static int compare_runs(gconstpointer a, gconstpointer b)
{
    return *(const int *)a - *(const int *)b;
}

GArray *ex_likeness_profile(const char *text)
{
    g_autofree char *folded = g_utf8_casefold(text, -1);
    GArray *runs = g_array_new(FALSE, FALSE, sizeof(int));
    guint run = 0;

    for (const char *at = folded; *at; at++) {
        run = (run << 8 | (guchar)*at) & THREE_BYTES;
        g_array_append_vals(runs, &(int){(int)run}, 1);
    }
    g_array_sort(runs, compare_runs);
    return runs;
}

double ex_likeness_measure(const GArray *profile, const GArray *other)
{
    guint n_shared = 0;

    for (guint i = 0, n = 0; i < profile->len && n < other->len;) {
        const int difference = g_array_index(profile, int, i) - g_array_index(other, int, n);

        n_shared += difference == 0;
        i += difference <= 0;
        n += difference >= 0;
    }
    return 2.0 * n_shared / MAX(profile->len + other->len, 1);
}

ExLikenessIndex *ex_likeness_index_new(void)
{
    ExLikenessIndex *index = g_new(ExLikenessIndex, 1);

    *index = (ExLikenessIndex){g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref)};
    return index;
}

void ex_likeness_index_free(ExLikenessIndex *index)
{
    g_hash_table_unref(index->holders);
    g_free(index);
}

static bool is_repeated(const GArray *profile, guint at)
{
    return at > 0 && g_array_index(profile, int, at) == g_array_index(profile, int, at - 1);
}

void ex_likeness_index_add(ExLikenessIndex *index, const GArray *profile)
{
    for (guint i = 0; i < profile->len; i++) {
        gpointer run = GINT_TO_POINTER(g_array_index(profile, int, i));
        GArray *holders = g_hash_table_lookup(index->holders, run);

        if (!holders)
            g_hash_table_insert(index->holders, run, holders = g_array_new(FALSE, FALSE, sizeof(guint)));
        if (!is_repeated(profile, i))
            g_array_append_val(holders, index->n_texts);
    }
    index->n_texts++;
}

static int compare_rarity(gconstpointer a, gconstpointer b)
{
    return (int)(*(const GArray *const *)a)->len - (int)(*(const GArray *const *)b)->len;
}

/* The array borrows the lists. */
static GPtrArray *list_holders(const ExLikenessIndex *index, const GArray *profile)
{
    GPtrArray *lists = g_ptr_array_new();

    for (guint i = 0; i < profile->len; i++) {
        GArray *holders =
            g_hash_table_lookup(index->holders, GINT_TO_POINTER(g_array_index(profile, int, i)));

        if (holders && !is_repeated(profile, i))
            g_ptr_array_add(lists, holders);
    }
    g_ptr_array_sort(lists, compare_rarity);
    return lists;
}

GArray *ex_likeness_index_suggest(const ExLikenessIndex *index, const GArray *profile)
{
    g_autoptr(GPtrArray) lists = list_holders(index, profile);
    g_autofree guint16 *votes = g_new0(guint16, index->n_texts + 1);
    g_autoptr(GArray) voted = g_array_new(FALSE, FALSE, sizeof(guint));
    GArray *best = g_array_new(FALSE, FALSE, sizeof(guint));
    guint n_gathered = 0;

    for (guint i = 0; i < lists->len; i++) {
        const GArray *holders = g_ptr_array_index(lists, i);

        for (guint n = 0; n < holders->len && n_gathered < MOST_GATHERED; n++, n_gathered++) {
            const guint number = g_array_index(holders, guint, n);

            if (votes[number]++ == 0)
                g_array_append_val(voted, number);
        }
    }
    for (guint i = 0; i < voted->len; i++) {
        const guint number = g_array_index(voted, guint, i);
        guint rank = best->len;

        while (rank > 0 && votes[g_array_index(best, guint, rank - 1)] < votes[number])
            rank--;
        if (rank < MOST_SUGGESTED)
            g_array_insert_val(best, rank, number);
        if (best->len > MOST_SUGGESTED)
            g_array_set_size(best, MOST_SUGGESTED);
    }
    return best;
}
