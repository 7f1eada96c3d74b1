/* The walkers: what can be done to any struct that has a field table. */
#pragma once

#include "schema/reader.h"

/* A record with every field at its default. */
void *ex_record_new(const ExRecord *record);
/* Accepts NULL. */
void ex_record_free(const ExRecord *record, void *data);

/* The same two, for a record that lives inside something else. */
void ex_record_init(const ExRecord *record, void *data);
void ex_record_clear(const ExRecord *record, void *data);

/* Copies the described fields and the unknown members, but nothing derived. */
void *ex_record_copy(const ExRecord *record, const void *data);
/* @to is freshly initialised. */
void ex_record_copy_into(const ExRecord *record, void *to, const void *from);

bool ex_record_equal(const ExRecord *record, const void *a, const void *b);
uint64_t ex_record_hash(const ExRecord *record, const void *data, uint64_t hash);

/* An object in table order, with defaults left out and unknown members last. */
ExValue *ex_record_write(const ExRecord *record, const void *data);
/* An object with every field that is not hidden, for scripts. Those of plugins are there only if set. */
ExValue *ex_record_write_all(const ExRecord *record, const void *data);

/* Reports every mistake to @reader, and returns NULL if there was one. */
void *ex_record_read(const ExRecord *record, const ExValue *value, ExReader *reader);
/* @data is freshly initialised. */
void ex_record_read_into(const ExRecord *record, void *data, const ExValue *value, ExReader *reader);
/* For input that came from no file: an unknown key is a mistake, and the first mistake is the error. */
void *ex_record_parse(const ExRecord *record, const ExValue *value, GError **error);

/* Finds a field by its key, however that is capitalised. */
const ExField *ex_record_find_field(const ExRecord *record, const char *key, GError **error);

/* The id of a list item, as text; NULL if its record has no key. */
char *ex_record_dup_key(const ExRecord *record, const void *data);
bool ex_record_has_key(const ExRecord *record, const void *data, const char *key);
bool ex_record_same_key(const ExRecord *record, const void *a, const void *b);

/* Sets a field from a value; null restores its default. An unknown key within it is a mistake. On
 * failure nothing changes. The record's own check is the caller's to make. */
bool ex_field_set(const ExField *field, void *data, const ExValue *value, GError **error);

static inline ExValue *ex_field_write(const ExField *field, const void *data)
{
    return field->kind->write(field, data);
}

/* One piece of text in a record: a name, a path, a reference, or an entry in a list of references. */
typedef struct {
    const ExField *field;
    const char *text;
    const char *address; /* of the record that holds the field, such as "characters/12"; "" at the top */
    guint line;
} ExTextUse;

typedef void (*ExTextVisit)(const ExTextUse *use, gpointer user_data);

/* Visits all text that is not empty, at any depth. This is how references are found and checked,
 * and how strings are gathered for translation. */
void ex_record_foreach_text(const ExRecord *record, const void *data, ExTextVisit visit, gpointer user_data);
