#include "schema/weight.h"

#include <string.h>

/* These are the GNU C library's and GLib's. Others differ by little. */
enum {
    BLOCK_HEADER = 8,
    BLOCK_GRAIN = 16,
    SMALLEST_BLOCK = 32,
    ARRAY_HEADER = 40
};

size_t ex_weigh_block(size_t size)
{
    return MAX((size + BLOCK_HEADER + BLOCK_GRAIN - 1) / BLOCK_GRAIN * BLOCK_GRAIN, SMALLEST_BLOCK);
}

size_t ex_weigh_text(const char *text)
{
    return text ? ex_weigh_block(strlen(text) + 1) : 0;
}

size_t ex_weigh_array(size_t size)
{
    return ex_weigh_block(ARRAY_HEADER) +
           (size > 0 ? ex_weigh_block((size_t)1 << g_bit_storage(size - 1)) : 0);
}

static size_t weigh_value(const ExValue *value)
{
    if (!value)
        return 0;

    size_t weight = ex_weigh_block(sizeof *value) + ex_weigh_text(value->key);
    if (value->kind == EX_VALUE_NUMBER || value->kind == EX_VALUE_TEXT)
        weight += ex_weigh_text(value->text);
    if (ex_value_is_container(value))
        weight += ex_weigh_array(ex_value_length(value) * sizeof(gpointer));
    for (guint i = 0; i < ex_value_length(value); i++)
        weight += weigh_value(ex_value_item(value, i));
    return weight;
}

static size_t weigh_list(const ExField *field, const GPtrArray *list)
{
    size_t weight = ex_weigh_array(list->len * sizeof(gpointer));

    for (guint i = 0; i < list->len; i++)
        weight += field->kind == &ex_kind_ids ? ex_weigh_text(g_ptr_array_index(list, i))
                                              : ex_weigh_record(field->to, g_ptr_array_index(list, i));
    return weight;
}

static size_t weigh_members(const ExRecord *record, const void *data);

static size_t weigh_field(const ExField *field, const void *data)
{
    const ExKind *kind = field->kind;

    if (kind == &ex_kind_text || kind == &ex_kind_id || kind == &ex_kind_path)
        return ex_weigh_text(EX_SLOT(char *const, field, data));
    if (kind == &ex_kind_list || kind == &ex_kind_ids)
        return weigh_list(field, EX_SLOT(GPtrArray *const, field, data));
    if (kind == &ex_kind_block || kind == &ex_kind_numbers || kind == &ex_kind_amounts) {
        GArray *array = EX_SLOT(GArray *const, field, data);

        return ex_weigh_array((size_t)array->len * g_array_get_element_size(array));
    }
    if (kind == &ex_kind_value)
        return weigh_value(EX_SLOT(ExValue *const, field, data));
    return kind == &ex_kind_record ? weigh_members(field->to, &EX_SLOT(const char, field, data)) : 0;
}

static size_t weigh_members(const ExRecord *record, const void *data)
{
    size_t weight = record->plain ? 0 : weigh_value(((const ExNode *)data)->unknown);

    for (size_t i = 0; i < record->n_fields; i++)
        weight += weigh_field(&record->fields[i], data);
    return weight;
}

size_t ex_weigh_record(const ExRecord *record, const void *data)
{
    return ex_weigh_block(record->size) + weigh_members(record, data);
}
