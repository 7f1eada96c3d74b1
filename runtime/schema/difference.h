/* What an edit has changed in a record or in a list of them, and making the same change in another. */
#pragma once

#include "schema/record.h"

enum {
    EX_UNPAIRED = -1
};

/* These three pass over unknown members. */
bool ex_field_differs(const ExField *field, const void *a, const void *b);
bool ex_record_differs(const ExRecord *record, const void *a, const void *b);
/* @key is that of one of the record's fields. */
bool ex_record_differs_in(const ExRecord *record, const char *key, const void *a, const void *b);

/* Whether they differ in no field but @except, which may be NULL. */
bool ex_record_is_alike(const ExRecord *record, const ExField *except, const void *a, const void *b);

/* Gives @data the value that @after has in each field in which that differs from @before. */
void ex_record_follow_edit(const ExRecord *record, void *data, const void *before, const void *after);

/* For each item of @before, the index (an int) of what has become of it in @after, or EX_UNPAIRED.
 *
 * Items with a key go by that, and failing that by being alike in all else, which is a renaming. Others go by
 * being equal. Those that are then left are paired in their order, if they agree in the field @kin. */
GArray *ex_list_pair(const ExRecord *record, const GPtrArray *before, const GPtrArray *after,
                     const char *kin);

/* The item of @after that the one at @index has become, or NULL. */
static inline const void *ex_pairing_follow(const GArray *pairing, guint index, const GPtrArray *after)
{
    const int paired = g_array_index(pairing, int, index);

    return paired == EX_UNPAIRED ? NULL : g_ptr_array_index(after, paired);
}

/* The items of @after that are new. The array borrows them. */
GPtrArray *ex_pairing_list_new(const GArray *pairing, const GPtrArray *after);
