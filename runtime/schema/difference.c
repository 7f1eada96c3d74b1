#include "schema/difference.h"

#include <string.h>

bool ex_field_differs(const ExField *field, const void *a, const void *b)
{
    return a != b && field->kind->hash(field, a, 0) != field->kind->hash(field, b, 0);
}

bool ex_record_is_alike(const ExRecord *record, const ExField *except, const void *a, const void *b)
{
    for (size_t i = 0; i < record->n_fields; i++) {
        if (&record->fields[i] != except && ex_field_differs(&record->fields[i], a, b))
            return false;
    }
    return true;
}

bool ex_record_differs(const ExRecord *record, const void *a, const void *b)
{
    return !ex_record_is_alike(record, NULL, a, b);
}

bool ex_record_differs_in(const ExRecord *record, const char *key, const void *a, const void *b)
{
    const ExField *field = ex_record_find_field(record, key, NULL);

    g_assert(field);
    return ex_field_differs(field, a, b);
}

static void assign(const ExField *field, void *to, const void *from)
{
    if (field->kind->clear)
        field->kind->clear(field, to);
    memset(&EX_SLOT(char, field, to), 0, field->size);
    if (field->kind->init)
        field->kind->init(field, to);
    if (field->kind->copy)
        field->kind->copy(field, to, from);
    else
        memcpy(&EX_SLOT(char, field, to), &EX_SLOT(const char, field, from), field->size);
}

void ex_record_follow_edit(const ExRecord *record, void *data, const void *before, const void *after)
{
    for (size_t i = 0; i < record->n_fields; i++) {
        if (ex_field_differs(&record->fields[i], before, after))
            assign(&record->fields[i], data, after);
    }
}

/* Two lists, while they are paired. */
typedef struct {
    const ExRecord *record;
    const GPtrArray *before, *after;
    int *pairs;
    bool *is_taken; /* beside @after */
} Matching;

/* Of the field @only or, for NULL, of all but @except. */
static uint64_t *hash_items(const ExRecord *record, const GPtrArray *items, const ExField *only,
                            const ExField *except)
{
    uint64_t *hashes = g_new0(uint64_t, items->len + 1);

    for (guint i = 0; i < items->len; i++) {
        for (const ExField *field = record->fields; field < record->fields + record->n_fields; field++) {
            if (only ? field == only : field != except)
                hashes[i] = field->kind->hash(field, g_ptr_array_index(items, i), hashes[i]);
        }
    }
    return hashes;
}

static void pair(const Matching *matching, guint old, guint new)
{
    matching->pairs[old] = (int)new;
    matching->is_taken[new] = true;
}

static bool can_pair(const Matching *matching, guint old, guint new)
{
    return matching->pairs[old] == EX_UNPAIRED && !matching->is_taken[new];
}

/* Of several that are equal, those at the ends of the lists keep their places, whichever is edited. */
static void pair_by(const Matching *matching, const ExField *only, const ExField *except)
{
    const guint n_old = matching->before->len, n_new = matching->after->len;
    g_autofree uint64_t *old = hash_items(matching->record, matching->before, only, except);
    g_autofree uint64_t *new = hash_items(matching->record, matching->after, only, except);
    g_autoptr(GHashTable) firsts = g_hash_table_new(g_int64_hash, g_int64_equal);
    g_autofree guint *nexts = g_new0(guint, n_new + 1); /* these two hold 1 + an index of @after */

    for (guint i = 0; i < MIN(n_old, n_new) && old[i] == new[i] && can_pair(matching, i, i); i++)
        pair(matching, i, i);
    for (guint i = n_old, n = n_new; i-- > 0 && n-- > 0 && old[i] == new[n] && can_pair(matching, i, n);)
        pair(matching, i, n);
    for (guint n = n_new; n-- > 0;) {
        if (!matching->is_taken[n]) {
            nexts[n] = GPOINTER_TO_UINT(g_hash_table_lookup(firsts, &new[n]));
            g_hash_table_insert(firsts, &new[n], GUINT_TO_POINTER(n + 1));
        }
    }
    for (guint i = 0; i < n_old; i++) {
        const guint number =
            matching->pairs[i] == EX_UNPAIRED ? GPOINTER_TO_UINT(g_hash_table_lookup(firsts, &old[i])) : 0;

        if (number > 0) {
            pair(matching, i, number - 1);
            g_hash_table_insert(firsts, &new[number - 1], GUINT_TO_POINTER(nexts[number - 1]));
        }
    }
}

static const ExField *find_key(const ExRecord *record)
{
    for (size_t i = 0; i < record->n_fields; i++) {
        if (record->fields[i].is_key)
            return &record->fields[i];
    }
    return NULL;
}

GArray *ex_list_pair(const ExRecord *record, const GPtrArray *before, const GPtrArray *after, const char *kin)
{
    const ExField *key = find_key(record);
    GArray *pairing = g_array_sized_new(FALSE, FALSE, sizeof(int), before->len + 1);
    g_autofree bool *is_taken = g_new0(bool, after->len + 1);

    for (guint i = 0; i < before->len; i++)
        g_array_append_vals(pairing, &(int){EX_UNPAIRED}, 1);

    const Matching matching = {record, before, after, &g_array_index(pairing, int, 0), is_taken};
    pair_by(&matching, key, NULL);
    /* A number is never changed, only a name. */
    if (key && key->kind != &ex_kind_int)
        pair_by(&matching, NULL, key);
    if (kin)
        pair_by(&matching, ex_record_find_field(record, kin, NULL), NULL);
    return pairing;
}

GPtrArray *ex_pairing_list_new(const GArray *pairing, const GPtrArray *after)
{
    g_autofree bool *is_old = g_new0(bool, after->len + 1);
    GPtrArray *items = g_ptr_array_new();

    for (guint i = 0; i < pairing->len; i++) {
        if (g_array_index(pairing, int, i) != EX_UNPAIRED)
            is_old[g_array_index(pairing, int, i)] = true;
    }
    for (guint i = 0; i < after->len; i++) {
        if (!is_old[i])
            g_ptr_array_add(items, g_ptr_array_index(after, i));
    }
    return items;
}
