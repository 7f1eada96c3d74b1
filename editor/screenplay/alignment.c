#include "screenplay/alignment.h"

#include "screenplay/prose.h"

#include <stdlib.h>
#include <string.h>

/* Similarities are in percent. */
enum {
    LEAST_SIMILARITY = 55,
    LEAST_ACROSS_SPEAKERS = 70,
    LEAST_SIMILAR_LENGTH = 4,
    MOST_COMPARISONS = 250000,
    LEAST_REACH = 20,
    LONGEST_GAP = 8,
    SKETCH_WORDS = 16
};

static void aligned_clear(gpointer item)
{
    g_free(((ExAligned *)item)->text);
}

ExAlignment ex_alignment_start(void)
{
    const ExAlignment alignment = {g_array_new(FALSE, FALSE, sizeof(ExAligned)),
                                   g_array_new(FALSE, FALSE, sizeof(ExAligned))};

    g_array_set_clear_func(alignment.before, aligned_clear);
    g_array_set_clear_func(alignment.after, aligned_clear);
    return alignment;
}

void ex_alignment_clear(ExAlignment *alignment)
{
    g_clear_pointer(&alignment->before, g_array_unref);
    g_clear_pointer(&alignment->after, g_array_unref);
}

void ex_alignment_add(GArray *list, int32_t id, const void *speaker, const char *text)
{
    g_array_append_vals(list, &(ExAligned){id, speaker, g_strdup(text), EX_UNPAIRED}, 1);
}

static bool is_free(const GArray *list, int index)
{
    return index >= 0 && index < (int)list->len && ex_aligned_at(list, (guint)index)->partner == EX_UNPAIRED;
}

void ex_alignment_pair(const ExAlignment *alignment, guint before, guint after)
{
    if (is_free(alignment->before, (int)before) && is_free(alignment->after, (int)after)) {
        ex_aligned_at(alignment->before, before)->partner = (int)after;
        ex_aligned_at(alignment->after, after)->partner = (int)before;
    }
}

void ex_alignment_pair_by_id(const ExAlignment *alignment)
{
    g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < alignment->before->len; i++)
        g_hash_table_insert(places, GINT_TO_POINTER(ex_aligned_at(alignment->before, i)->id),
                            GUINT_TO_POINTER(i + 1));
    for (int round = 0; round < 2; round++) {
        for (guint i = 0; i < alignment->after->len; i++) {
            const ExAligned *item = ex_aligned_at(alignment->after, i);
            const guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, GINT_TO_POINTER(item->id)));

            if (place &&
                (round > 0 || g_str_equal(item->text, ex_aligned_at(alignment->before, place - 1)->text)))
                ex_alignment_pair(alignment, place - 1, i);
        }
    }
}

/* From a key to a GArray of the places of the free items that have it. */
static GHashTable *group(const GArray *list, bool by_speaker)
{
    GHashTable *groups =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);

    for (guint i = 0; i < list->len; i++) {
        const ExAligned *item = ex_aligned_at(list, i);

        if (item->partner != EX_UNPAIRED || !*item->text)
            continue;

        g_autofree char *key = g_strdup_printf("%p %s", by_speaker ? item->speaker : NULL, item->text);
        GArray *places = g_hash_table_lookup(groups, key);
        if (!places) {
            places = g_array_new(FALSE, FALSE, sizeof(guint));
            g_hash_table_insert(groups, g_steal_pointer(&key), places);
        }
        g_array_append_val(places, i);
    }
    return groups;
}

/* No group touches another, so their order does not matter. */
static void pair_equals(const ExAlignment *alignment, bool by_speaker, guint most)
{
    g_autoptr(GHashTable) before = group(alignment->before, by_speaker);
    g_autoptr(GHashTable) after = group(alignment->after, by_speaker);
    GHashTableIter groups;
    gpointer key = NULL;
    gpointer value = NULL;

    for (g_hash_table_iter_init(&groups, after); g_hash_table_iter_next(&groups, &key, &value);) {
        const GArray *old = g_hash_table_lookup(before, key);
        const GArray *new = value;

        for (guint i = 0; old && MAX(old->len, new->len) <= most && i < MIN(old->len, new->len); i++)
            ex_alignment_pair(alignment, g_array_index(old, guint, i), g_array_index(new, guint, i));
    }
}

void ex_alignment_pair_unique(const ExAlignment *alignment)
{
    pair_equals(alignment, true, 1);
}

/* Goes along the new list by @step, from one end. An item is looked for beside the partner of the last one
 * that had any, past a few that may have been removed or reworded. */
static void pair_neighbours(const ExAlignment *alignment, int step, int reach, bool needs_same_text)
{
    const int count = (int)alignment->after->len;
    int last = step > 0 ? -1 : (int)alignment->before->len;

    while (step < 0 && last > 0 && ex_aligned_at(alignment->before, (guint)last - 1)->is_spare)
        last--;
    for (int i = step > 0 ? 0 : count - 1; i >= 0 && i < count; i += step) {
        const ExAligned *item = ex_aligned_at(alignment->after, (guint)i);

        for (int at = last + step;
             item->partner == EX_UNPAIRED && abs(at - last) <= reach && is_free(alignment->before, at);
             at += step) {
            const ExAligned *old = ex_aligned_at(alignment->before, (guint)at);

            if (!old->is_spare && old->speaker == item->speaker &&
                (!needs_same_text || g_str_equal(old->text, item->text)))
                ex_alignment_pair(alignment, (guint)at, (guint)i);
        }
        if (item->partner != EX_UNPAIRED)
            last = item->partner;
    }
}

/* A bit for each run of three letters in a text, by its hash. */
typedef struct {
    guint place;
    int n_bits;
    uint64_t bits[SKETCH_WORDS];
} Sketch;

static GArray *sketch_free_items(const GArray *list)
{
    GArray *sketches = g_array_new(FALSE, FALSE, sizeof(Sketch));

    for (guint i = 0; i < list->len; i++) {
        g_autofree char *folded = is_free(list, (int)i) ? ex_prose_fold(ex_aligned_at(list, i)->text) : NULL;
        Sketch sketch = {i};
        uint32_t first = 0;
        uint32_t second = 0;

        for (const char *at = folded; at && *at; at = g_utf8_next_char(at)) {
            const uint32_t third = g_utf8_get_char(at);
            const uint32_t bit =
                (((first * 961U + second * 31U + third) * 2654435761U) >> 16) % (SKETCH_WORDS * 64);

            sketch.n_bits += !(sketch.bits[bit / 64] >> bit % 64 & 1);
            sketch.bits[bit / 64] |= UINT64_C(1) << bit % 64;
            first = second;
            second = third;
        }
        if (sketch.n_bits >= LEAST_SIMILAR_LENGTH)
            g_array_append_val(sketches, sketch);
    }
    return sketches;
}

static int measure_similarity(const Sketch *a, const Sketch *b)
{
    int shared = 0;

    for (int i = 0; i < SKETCH_WORDS; i++) {
        if (a->bits[i] & b->bits[i])
            shared += __builtin_popcountll(a->bits[i] & b->bits[i]);
    }
    return 200 * shared / (a->n_bits + b->n_bits);
}

typedef struct {
    int merit;
    guint before, after;
} Candidate;

static int compare_candidates(gconstpointer a, gconstpointer b)
{
    return ((const Candidate *)b)->merit - ((const Candidate *)a)->merit;
}

/* Among very many, each is compared only with those that are about as far down their list. */
static void pair_similar(const ExAlignment *alignment)
{
    g_autoptr(GArray) before = sketch_free_items(alignment->before);
    g_autoptr(GArray) after = sketch_free_items(alignment->after);
    g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));

    for (guint i = 0; i < after->len; i++) {
        const Sketch *new = &g_array_index(after, Sketch, i);
        const guint reach = MAX(MOST_COMPARISONS / after->len / 2, LEAST_REACH);
        const guint middle = (guint)((uint64_t)i * before->len / after->len);

        for (guint n = middle - MIN(middle, reach); n < MIN(middle + reach, before->len); n++) {
            const Sketch *old = &g_array_index(before, Sketch, n);
            const bool is_same_speaker = ex_aligned_at(alignment->before, old->place)->speaker ==
                                         ex_aligned_at(alignment->after, new->place)->speaker;
            const int merit =
                measure_similarity(old, new) - (is_same_speaker ? LEAST_SIMILARITY : LEAST_ACROSS_SPEAKERS);

            if (merit >= 0)
                g_array_append_vals(candidates, &(Candidate){merit, old->place, new->place}, 1);
        }
    }
    g_array_sort(candidates, compare_candidates);
    for (guint i = 0; i < candidates->len; i++)
        ex_alignment_pair(alignment, g_array_index(candidates, Candidate, i).before,
                          g_array_index(candidates, Candidate, i).after);
}

void ex_alignment_pair_rest(const ExAlignment *alignment)
{
    pair_neighbours(alignment, 1, 1, true);
    pair_neighbours(alignment, -1, 1, true);
    pair_neighbours(alignment, 1, LONGEST_GAP, true);
    pair_equals(alignment, true, G_MAXUINT);
    pair_equals(alignment, false, G_MAXUINT);
    pair_similar(alignment);
    pair_neighbours(alignment, 1, LONGEST_GAP, false);
}
