#include "schema/packing.h"

#include <string.h>

typedef struct {
    char *bytes; /* NULL while it only measures */
    size_t size;
} Packer;

typedef struct {
    const char *next;
} Unpacker;

static bool holds_text(const ExField *field)
{
    return field->kind == &ex_kind_text || field->kind == &ex_kind_id || field->kind == &ex_kind_path;
}

static bool holds_array(const ExField *field)
{
    return field->kind == &ex_kind_block || field->kind == &ex_kind_numbers ||
           field->kind == &ex_kind_amounts;
}

static void put(Packer *packer, const void *bytes, size_t size)
{
    if (packer->bytes && size > 0)
        memcpy(packer->bytes + packer->size, bytes, size);
    packer->size += size;
}

static const void *skip(Unpacker *unpacker, size_t size)
{
    unpacker->next += size;
    return unpacker->next - size;
}

static void take(Unpacker *unpacker, void *bytes, size_t size)
{
    memcpy(bytes, skip(unpacker, size), size);
}

static void put_count(Packer *packer, guint count)
{
    put(packer, &count, sizeof count);
}

static guint take_count(Unpacker *unpacker)
{
    guint count = 0;

    take(unpacker, &count, sizeof count);
    return count;
}

static void put_text(Packer *packer, const char *text)
{
    const guint size = text ? (guint)strlen(text) + 1 : 0;

    put_count(packer, size);
    put(packer, text, size);
}

static char *take_text(Unpacker *unpacker)
{
    const guint size = take_count(unpacker);

    return g_memdup2(skip(unpacker, size), size);
}

static void put_value(Packer *packer, const ExValue *value)
{
    put_count(packer, value ? 1 + value->kind : 0);
    if (!value)
        return;
    if (ex_value_is_container(value))
        put_count(packer, ex_value_length(value));
    else if (value->kind == EX_VALUE_NUMBER || value->kind == EX_VALUE_TEXT)
        put_text(packer, value->text);
    else if (value->kind != EX_VALUE_NULL)
        put(packer, &value->integer, sizeof value->integer);
    for (guint i = 0; i < ex_value_length(value); i++) {
        put_text(packer, ex_value_item(value, i)->key);
        put_value(packer, ex_value_item(value, i));
    }
    put_count(packer, value->line);
}

static ExValue *take_value(Unpacker *unpacker);

static ExValue *take_items(Unpacker *unpacker, ExValue *container)
{
    for (guint count = take_count(unpacker); count > 0; count--) {
        g_autofree char *key = take_text(unpacker);

        ex_value_add(container, key, take_value(unpacker));
    }
    return container;
}

static ExValue *take_contents(Unpacker *unpacker, ExValueKind kind)
{
    int64_t integer = 0;

    switch (kind) {
    case EX_VALUE_BOOL:
    case EX_VALUE_INT:
        take(unpacker, &integer, sizeof integer);
        return kind == EX_VALUE_INT ? ex_value_new_int(integer) : ex_value_new_bool(integer);
    case EX_VALUE_NUMBER:
    case EX_VALUE_TEXT:
        return ex_value_new_take(kind, take_text(unpacker));
    case EX_VALUE_LIST:
        return take_items(unpacker, ex_value_new_list());
    case EX_VALUE_OBJECT:
        return take_items(unpacker, ex_value_new_object());
    default:
        return ex_value_new_null();
    }
}

static ExValue *take_value(Unpacker *unpacker)
{
    const guint tag = take_count(unpacker);
    ExValue *value = tag > 0 ? take_contents(unpacker, tag - 1) : NULL;

    if (value)
        value->line = take_count(unpacker);
    return value;
}

static void put_record(Packer *packer, const ExRecord *record, const void *data);
static void take_record(Unpacker *unpacker, const ExRecord *record, void *data);

static void put_list(Packer *packer, const ExField *field, const GPtrArray *list)
{
    put_count(packer, list->len);
    for (guint i = 0; i < list->len; i++) {
        if (field->kind == &ex_kind_ids)
            put_text(packer, g_ptr_array_index(list, i));
        else
            put_record(packer, field->to, g_ptr_array_index(list, i));
    }
}

static void take_list(Unpacker *unpacker, const ExField *field, GPtrArray *list)
{
    for (guint count = take_count(unpacker); count > 0; count--) {
        if (field->kind == &ex_kind_ids) {
            g_ptr_array_add(list, take_text(unpacker));
        } else {
            g_ptr_array_add(list, ex_record_new(field->to));
            take_record(unpacker, field->to, g_ptr_array_index(list, list->len - 1));
        }
    }
}

static void put_array(Packer *packer, GArray *array)
{
    put_count(packer, array->len);
    put(packer, array->data, (size_t)array->len * g_array_get_element_size(array));
}

static void take_array(Unpacker *unpacker, GArray *array)
{
    const guint count = take_count(unpacker);

    g_array_append_vals(array, skip(unpacker, (size_t)count * g_array_get_element_size(array)), count);
}

static void put_field(Packer *packer, const ExField *field, const void *data)
{
    if (!field->kind->copy)
        put(packer, &EX_SLOT(const char, field, data), field->size);
    else if (holds_text(field))
        put_text(packer, EX_SLOT(char *const, field, data));
    else if (holds_array(field))
        put_array(packer, EX_SLOT(GArray *const, field, data));
    else if (field->kind == &ex_kind_list || field->kind == &ex_kind_ids)
        put_list(packer, field, EX_SLOT(GPtrArray *const, field, data));
    else if (field->kind == &ex_kind_value)
        put_value(packer, EX_SLOT(ExValue *const, field, data));
    else if (field->kind == &ex_kind_record)
        put_record(packer, field->to, &EX_SLOT(const char, field, data));
    else
        g_assert_not_reached();
}

static void take_field(Unpacker *unpacker, const ExField *field, void *data)
{
    if (!field->kind->copy) {
        take(unpacker, &EX_SLOT(char, field, data), field->size);
    } else if (holds_text(field)) {
        field->kind->clear(field, data);
        EX_SLOT(char *, field, data) = take_text(unpacker);
    } else if (holds_array(field)) {
        take_array(unpacker, EX_SLOT(GArray *, field, data));
    } else if (field->kind == &ex_kind_list || field->kind == &ex_kind_ids) {
        take_list(unpacker, field, EX_SLOT(GPtrArray *, field, data));
    } else if (field->kind == &ex_kind_value) {
        EX_SLOT(ExValue *, field, data) = take_value(unpacker);
    } else {
        take_record(unpacker, field->to, &EX_SLOT(char, field, data));
    }
}

static void put_record(Packer *packer, const ExRecord *record, const void *data)
{
    if (!record->plain) {
        put_value(packer, ((const ExNode *)data)->unknown);
        put_count(packer, ((const ExNode *)data)->line);
    }
    for (size_t i = 0; i < record->n_fields; i++)
        put_field(packer, &record->fields[i], data);
}

/* @data is freshly initialised. */
static void take_record(Unpacker *unpacker, const ExRecord *record, void *data)
{
    if (!record->plain) {
        ((ExNode *)data)->unknown = take_value(unpacker);
        ((ExNode *)data)->line = take_count(unpacker);
    }
    for (size_t i = 0; i < record->n_fields; i++)
        take_field(unpacker, &record->fields[i], data);
}

size_t ex_record_measure_packed(const ExRecord *record, const void *data)
{
    Packer packer = {0};

    put_record(&packer, record, data);
    return packer.size;
}

GBytes *ex_record_pack(const ExRecord *record, const void *data)
{
    Packer packer = {g_malloc(ex_record_measure_packed(record, data))};

    put_record(&packer, record, data);
    return g_bytes_new_take(packer.bytes, packer.size);
}

void *ex_record_unpack(const ExRecord *record, GBytes *packed)
{
    Unpacker unpacker = {g_bytes_get_data(packed, NULL)};
    void *data = ex_record_new(record);

    take_record(&unpacker, record, data);
    return data;
}
