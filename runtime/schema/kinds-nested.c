/* The kinds that hold other things: a record, a list of records, any value. */
#include "base/hash.h"
#include "schema/record.h"

static void record_init(const ExField *field, void *data)
{
    ex_record_init(field->to, &EX_SLOT(char, field, data));
}

static void record_clear(const ExField *field, void *data)
{
    ex_record_clear(field->to, &EX_SLOT(char, field, data));
}

static void record_copy(const ExField *field, void *to, const void *from)
{
    ex_record_copy_into(field->to, &EX_SLOT(char, field, to), &EX_SLOT(const char, field, from));
}

static uint64_t record_hash(const ExField *field, const void *data, uint64_t hash)
{
    return ex_record_hash(field->to, &EX_SLOT(const char, field, data), hash);
}

static ExValue *record_write(const ExField *field, const void *data)
{
    return ex_record_write(field->to, &EX_SLOT(const char, field, data));
}

static bool record_is_default(const ExField *field, const void *data)
{
    const void *inner = &EX_SLOT(const char, field, data);

    for (size_t i = 0; i < field->to->n_fields; i++) {
        const ExField *member = &field->to->fields[i];

        if (member->required || !member->kind->is_default(member, inner))
            return false;
    }
    return field->to->plain || ex_value_length(((const ExNode *)inner)->unknown) == 0;
}

static void record_read(const ExField *field, void *data, const ExValue *value, ExReader *reader)
{
    ex_record_read_into(field->to, &EX_SLOT(char, field, data), value, reader);
}

const ExKind ex_kind_record = {"object",    "object",          record_init, record_clear, record_copy,
                               record_hash, record_is_default, record_read, record_write};

static void list_init(const ExField *field, void *data)
{
    EX_SLOT(GPtrArray *, field, data) = g_ptr_array_new();
}

static void list_clear(const ExField *field, void *data)
{
    GPtrArray *items = EX_SLOT(GPtrArray *, field, data);

    for (guint i = 0; i < items->len; i++)
        ex_record_free(field->to, g_ptr_array_index(items, i));
    g_ptr_array_unref(items);
}

static void list_copy(const ExField *field, void *to, const void *from)
{
    const GPtrArray *items = EX_SLOT(GPtrArray *const, field, from);

    for (guint i = 0; i < items->len; i++)
        g_ptr_array_add(EX_SLOT(GPtrArray *, field, to),
                        ex_record_copy(field->to, g_ptr_array_index(items, i)));
}

static uint64_t list_hash(const ExField *field, const void *data, uint64_t hash)
{
    const GPtrArray *items = EX_SLOT(GPtrArray *const, field, data);

    for (guint i = 0; i < items->len; i++)
        hash = ex_record_hash(field->to, g_ptr_array_index(items, i), hash);
    return ex_hash_mix(hash, items->len);
}

static bool list_is_default(const ExField *field, const void *data)
{
    return EX_SLOT(GPtrArray *const, field, data)->len == 0;
}

static void list_read(const ExField *field, void *data, const ExValue *value, ExReader *reader)
{
    g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    if (!ex_reader_expect_container(reader, value, EX_VALUE_LIST))
        return;
    if (field->max > 0 && ex_value_length(value) > field->max) {
        ex_reader_fail(reader, value, _("there are %u, but the limit is %d"), ex_value_length(value),
                       (int)field->max);
        return;
    }
    for (guint i = 0; i < ex_value_length(value); i++) {
        const size_t mark = ex_reader_enter_index(reader, i);
        void *item = ex_record_read(field->to, ex_value_item(value, i), reader);
        char *key = item ? ex_record_dup_key(field->to, item) : NULL;

        if (key && !g_hash_table_add(keys, key))
            ex_reader_fail(reader, ex_value_item(value, i), _("the id “%s” is used twice"), key);
        if (item)
            g_ptr_array_add(EX_SLOT(GPtrArray *, field, data), item);
        ex_reader_leave(reader, mark);
    }
}

static ExValue *list_write(const ExField *field, const void *data)
{
    const GPtrArray *items = EX_SLOT(GPtrArray *const, field, data);
    ExValue *list = ex_value_new_list();

    for (guint i = 0; i < items->len; i++)
        ex_value_append(list, ex_record_write(field->to, g_ptr_array_index(items, i)));
    return list;
}

const ExKind ex_kind_list = {"list",    "array",         list_init, list_clear, list_copy,
                             list_hash, list_is_default, list_read, list_write};

static void value_clear(const ExField *field, void *data)
{
    ex_value_free(EX_SLOT(ExValue *, field, data));
}

static void value_copy(const ExField *field, void *to, const void *from)
{
    EX_SLOT(ExValue *, field, to) = ex_value_copy(EX_SLOT(ExValue *const, field, from));
}

static uint64_t value_hash(const ExField *field, const void *data, uint64_t hash)
{
    return ex_value_hash(hash, EX_SLOT(ExValue *const, field, data));
}

static bool value_is_default(const ExField *field, const void *data)
{
    return EX_SLOT(ExValue *const, field, data) == NULL;
}

static void value_read(const ExField *field, void *data, const ExValue *value, ExReader *reader)
{
    EX_SLOT(ExValue *, field, data) = ex_value_copy(value);
}

static ExValue *value_write(const ExField *field, const void *data)
{
    return value_is_default(field, data) ? ex_value_new_null()
                                         : ex_value_copy(EX_SLOT(ExValue *const, field, data));
}

const ExKind ex_kind_value = {"any value",      NULL,       NULL,       value_clear, value_copy, value_hash,
                              value_is_default, value_read, value_write};
