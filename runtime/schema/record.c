#include "schema/record.h"

#include "base/hash.h"
#include "base/text.h"

#include <string.h>

#define FOREACH_FIELD(field, record) \
    for (const ExField *(field) = (record)->fields; (field) < (record)->fields + (record)->n_fields; \
         (field)++)

static void field_init(const ExField *field, void *data)
{
    memset(&EX_SLOT(char, field, data), 0, field->size);
    if (field->kind->init)
        field->kind->init(field, data);
}

static void field_clear(const ExField *field, void *data)
{
    if (field->kind->clear)
        field->kind->clear(field, data);
}

static const ExValue *unknown_members(const ExRecord *record, const void *data)
{
    return record->plain ? NULL : ((const ExNode *)data)->unknown;
}

void ex_record_init(const ExRecord *record, void *data)
{
    memset(data, 0, record->size);
    FOREACH_FIELD (field, record)
        field_init(field, data);
}

void ex_record_clear(const ExRecord *record, void *data)
{
    if (record->clear_derived)
        record->clear_derived(data);
    FOREACH_FIELD (field, record)
        field_clear(field, data);
    if (!record->plain)
        ex_value_free(((ExNode *)data)->unknown);
}

void *ex_record_new(const ExRecord *record)
{
    void *data = g_malloc(record->size);

    ex_record_init(record, data);
    return data;
}

void ex_record_free(const ExRecord *record, void *data)
{
    if (data)
        ex_record_clear(record, data);
    g_free(data);
}

void ex_record_copy_into(const ExRecord *record, void *to, const void *from)
{
    if (!record->plain)
        *(ExNode *)to = (ExNode){ex_value_copy(unknown_members(record, from)), ((const ExNode *)from)->line};
    FOREACH_FIELD (field, record) {
        if (field->kind->copy)
            field->kind->copy(field, to, from);
        else
            memcpy(&EX_SLOT(char, field, to), &EX_SLOT(const char, field, from), field->size);
    }
}

void *ex_record_copy(const ExRecord *record, const void *data)
{
    void *copy = ex_record_new(record);

    ex_record_copy_into(record, copy, data);
    return copy;
}

bool ex_record_equal(const ExRecord *record, const void *a, const void *b)
{
    g_autoptr(ExValue) left = ex_record_write(record, a);
    g_autoptr(ExValue) right = ex_record_write(record, b);

    return ex_value_equal(left, right);
}

uint64_t ex_record_hash(const ExRecord *record, const void *data, uint64_t hash)
{
    FOREACH_FIELD (field, record) {
        /* So a program that gains a plugin still has the same hashes. */
        if (!field->plugin)
            hash = field->kind->hash(field, data, hash);
        else if (!field->kind->is_default(field, data))
            hash = field->kind->hash(field, data, ex_hash_text(hash, field->key));
    }
    return hash;
}

static ExValue *write_fields(const ExRecord *record, const void *data, bool all)
{
    const ExValue *unknown = unknown_members(record, data);
    ExValue *object = ex_value_new_object();

    FOREACH_FIELD (field, record) {
        if (all && field->hidden)
            continue;
        if ((all && !field->plugin) || field->required || !field->kind->is_default(field, data))
            ex_value_add(object, field->key, ex_field_write(field, data));
    }
    for (guint i = 0; i < ex_value_length(unknown); i++)
        ex_value_add(object, ex_value_item(unknown, i)->key, ex_value_copy(ex_value_item(unknown, i)));
    return object;
}

ExValue *ex_record_write(const ExRecord *record, const void *data)
{
    return write_fields(record, data, false);
}

ExValue *ex_record_write_all(const ExRecord *record, const void *data)
{
    return write_fields(record, data, true);
}

const ExField *ex_record_find_field(const ExRecord *record, const char *key, GError **error)
{
    ExGuess guess = {.typed = key};

    FOREACH_FIELD (field, record) {
        if (g_ascii_tolower(*key) == *field->key && ex_text_same_name(key, field->key))
            return field;
    }
    if (!error)
        return NULL;

    FOREACH_FIELD (field, record)
        ex_guess_offer(&guess, field->key);
    g_autofree char *hint = ex_guess_hint(&guess);
    return ex_fail_null(error, EX_ERROR_NOT_FOUND, _("there is no field “%s”%s"), key, hint);
}

static void keep_unknown(const ExRecord *record, void *data, const ExValue *member, ExReader *reader)
{
    g_autoptr(GError) error = NULL;
    ExNode *node = data;

    ex_record_find_field(record, member->key, &error);
    g_assert(error);
    if (reader->strict || record->plain) {
        ex_reader_fail(reader, member, "%s", error->message);
        return;
    }
    ex_reader_report(reader, EX_SEVERITY_WARNING, member, "%s", error->message);
    if (!node->unknown)
        node->unknown = ex_value_new_object();
    ex_value_add(node->unknown, member->key, ex_value_copy(member));
}

void ex_record_read_into(const ExRecord *record, void *data, const ExValue *value, ExReader *reader)
{
    const guint errors_before = reader->n_errors;
    g_autofree const ExValue **given = g_new0(const ExValue *, record->n_fields + 1);
    g_autoptr(GError) error = NULL;

    if (!ex_reader_expect_container(reader, value, EX_VALUE_OBJECT))
        return;
    if (!record->plain)
        ((ExNode *)data)->line = value->line;

    for (guint i = 0; i < ex_value_length(value); i++) {
        const ExValue *member = ex_value_item(value, i);
        const ExField *field = ex_record_find_field(record, member->key, NULL);

        if (!field)
            keep_unknown(record, data, member, reader);
        else if (given[field - record->fields])
            ex_reader_fail(reader, member, _("the key “%s” is given twice"), field->key);
        else if (member->kind != EX_VALUE_NULL)
            given[field - record->fields] = member;
    }

    /* In table order, so that a field can rely on those above it. */
    FOREACH_FIELD (field, record) {
        const ExValue *member = given[field - record->fields];

        if (member) {
            const size_t mark = ex_reader_enter_key(reader, field->key);

            field->kind->read(field, data, member, reader);
            ex_reader_leave(reader, mark);
        } else if (field->required) {
            ex_reader_fail(reader, value, _("“%s” is missing"), field->key);
        }
    }
    if (reader->n_errors == errors_before && record->check && !record->check(data, &error))
        ex_reader_fail(reader, value, "%s", error->message);
}

void *ex_record_read(const ExRecord *record, const ExValue *value, ExReader *reader)
{
    const guint errors_before = reader->n_errors;
    void *data = ex_record_new(record);

    ex_record_read_into(record, data, value, reader);
    if (reader->n_errors == errors_before)
        return data;
    ex_record_free(record, data);
    return NULL;
}

void *ex_record_parse(const ExRecord *record, const ExValue *value, GError **error)
{
    g_autoptr(ExProblems) problems = ex_problems_new();
    g_auto(ExReader) reader = ex_reader_start(problems, NULL);

    reader.strict = true;
    void *data = ex_record_read(record, value, &reader);
    if (!data)
        ex_problem_to_error(ex_problems_find_error(problems, NULL), error);
    return data;
}

bool ex_field_set(const ExField *field, void *data, const ExValue *value, GError **error)
{
    g_autoptr(ExProblems) problems = ex_problems_new();
    g_auto(ExReader) reader = ex_reader_start(problems, NULL);
    g_autofree void *old = g_memdup2(&EX_SLOT(char, field, data), field->size);

    if (value->kind == EX_VALUE_NULL && field->required)
        return ex_fail(error, EX_ERROR_INVALID, _("“%s” is missing"), field->key);

    reader.strict = true;
    field_init(field, data);
    ex_reader_enter_key(&reader, field->key);
    if (value->kind != EX_VALUE_NULL)
        field->kind->read(field, data, value, &reader);

    /* Of the old member and the new, one is released and the other stays. */
    g_autofree void *new = g_memdup2(&EX_SLOT(char, field, data), field->size);
    const bool valid = reader.n_errors == 0;
    memcpy(&EX_SLOT(char, field, data), valid ? old : new, field->size);
    field_clear(field, data);
    memcpy(&EX_SLOT(char, field, data), valid ? new : old, field->size);
    return valid || ex_problem_to_error(ex_problems_find_error(problems, NULL), error);
}

static const ExField *key_field(const ExRecord *record)
{
    return record->n_fields > 0 && record->fields[0].is_key ? &record->fields[0] : NULL;
}

char *ex_record_dup_key(const ExRecord *record, const void *data)
{
    const ExField *field = key_field(record);

    if (field && field->kind == &ex_kind_int)
        return g_strdup_printf("%" G_GINT64_FORMAT, ex_field_get_int(field, data));
    return field ? g_strdup(EX_SLOT(char *const, field, data)) : NULL;
}

bool ex_record_has_key(const ExRecord *record, const void *data, const char *key)
{
    const ExField *field = key_field(record);
    char *end = NULL;

    if (field && field->kind == &ex_kind_int)
        return g_ascii_strtoll(key, &end, 10) == ex_field_get_int(field, data) && *end == '\0';
    return field && g_str_equal(EX_SLOT(char *const, field, data), key);
}

bool ex_record_same_key(const ExRecord *record, const void *a, const void *b)
{
    const ExField *field = key_field(record);

    if (field && field->kind == &ex_kind_int)
        return ex_field_get_int(field, a) == ex_field_get_int(field, b);
    return field && ex_record_has_key(record, a, EX_SLOT(char *const, field, b));
}

typedef struct {
    GString *address;
    ExTextVisit visit;
    gpointer user_data;
} TextWalk;

static void walk_texts(const ExRecord *record, const void *data, TextWalk *walk);

static void walk_child(const ExField *field, const void *child, const char *key, TextWalk *walk)
{
    const size_t mark = walk->address->len;

    g_string_append_printf(walk->address, "%s%s%s%s", mark > 0 ? "/" : "", field->key, key ? "/" : "",
                           key ? key : "");
    walk_texts(field->to, child, walk);
    g_string_truncate(walk->address, mark);
}

static void walk_text(const ExField *field, const ExNode *node, const char *text, TextWalk *walk)
{
    if (text)
        walk->visit(&(ExTextUse){field, text, walk->address->str, node->line}, walk->user_data);
}

static void walk_texts(const ExRecord *record, const void *data, TextWalk *walk)
{
    FOREACH_FIELD (field, record) {
        const ExKind *kind = field->kind;
        const bool is_list = kind == &ex_kind_ids || kind == &ex_kind_list;
        const GPtrArray *items = is_list ? EX_SLOT(GPtrArray *const, field, data) : NULL;

        if (kind == &ex_kind_text || kind == &ex_kind_id || kind == &ex_kind_path)
            walk_text(field, data, EX_SLOT(char *const, field, data), walk);
        if (kind == &ex_kind_record)
            walk_child(field, &EX_SLOT(const char, field, data), NULL, walk);
        for (guint i = 0; items && i < items->len; i++) {
            if (kind == &ex_kind_ids) {
                walk_text(field, data, g_ptr_array_index(items, i), walk);
            } else {
                g_autofree char *key = ex_record_dup_key(field->to, g_ptr_array_index(items, i));

                if (!key)
                    key = g_strdup_printf("%u", i);
                walk_child(field, g_ptr_array_index(items, i), key, walk);
            }
        }
    }
}

void ex_record_foreach_text(const ExRecord *record, const void *data, ExTextVisit visit, gpointer user_data)
{
    g_autoptr(GString) address = g_string_new(NULL);

    walk_texts(record, data, &(TextWalk){address, visit, user_data});
}
