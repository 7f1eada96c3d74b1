/* The kinds that are arrays without pointers, for things that come in crowds.
 *
 * A block is written as a column for each field: its values in little-endian order, in base64. A
 * column that holds only the default is left out, so a block gains fields as any record does. */
#include "base/hash.h"
#include "base/limits.h"
#include "schema/record.h"

#define COUNT_KEY "count"

enum {
    SHORTEST_RANGE = 8
};

static GArray *array_of(const ExField *field, const void *data)
{
    return EX_SLOT(GArray *const, field, data);
}

static void array_init(const ExField *field, void *data)
{
    const size_t size = field->kind == &ex_kind_block ? field->to->size : sizeof(int64_t);

    EX_SLOT(GArray *, field, data) = g_array_new(FALSE, TRUE, size);
}

static void array_clear(const ExField *field, void *data)
{
    g_array_unref(array_of(field, data));
}

static void array_copy(const ExField *field, void *to, const void *from)
{
    g_array_append_vals(array_of(field, to), array_of(field, from)->data, array_of(field, from)->len);
}

static bool array_is_default(const ExField *field, const void *data)
{
    return array_of(field, data)->len == 0;
}

#define ARRAY_KIND \
    .init = array_init, .clear = array_clear, .copy = array_copy, .is_default = array_is_default

static uint64_t numbers_hash(const ExField *field, const void *data, uint64_t hash)
{
    const GArray *numbers = array_of(field, data);

    for (guint i = 0; i < numbers->len; i++)
        hash = ex_hash_mix(hash, (uint64_t)g_array_index(numbers, int64_t, i));
    return ex_hash_mix(hash, numbers->len);
}

static void range_read(GArray *numbers, const ExValue *value, ExReader *reader)
{
    const ExValue *from = ex_value_find(value, "from");
    const ExValue *to = ex_value_find(value, "to");
    int64_t start = 0;
    int64_t end = 0;

    if (!from || !to || ex_value_length(value) != 2) {
        ex_reader_fail(reader, value, "%s", _("a range of ids has “from” and “to”, and nothing else"));
        return;
    }
    if (!ex_reader_int(reader, from, 0, INT64_MAX - EX_MAX_CHARACTERS, &start) ||
        !ex_reader_int(reader, to, start, start + EX_MAX_CHARACTERS - MIN(numbers->len, EX_MAX_CHARACTERS),
                       &end))
        return;

    guint index = numbers->len;
    g_array_set_size(numbers, index + (guint)(end - start));
    for (int64_t id = start; id < end; id++)
        g_array_index(numbers, int64_t, index++) = id;
}

static void numbers_read(const ExField *field, void *data, const ExValue *value, ExReader *reader)
{
    if (value->kind == EX_VALUE_LIST) {
        for (guint i = 0; i < ex_value_length(value); i++)
            numbers_read(field, data, ex_value_item(value, i), reader);
        return;
    }
    if (value->kind == EX_VALUE_OBJECT) {
        range_read(array_of(field, data), value, reader);
        return;
    }

    int64_t number = 0;
    if (ex_reader_int(reader, value, INT64_MIN, INT64_MAX, &number))
        g_array_append_val(array_of(field, data), number);
}

ExValue *ex_numbers_write(const GArray *numbers)
{
    ExValue *list = ex_value_new_list();

    for (guint first = 0, end = 1; first < numbers->len; first = end++) {
        const int64_t start = g_array_index(numbers, int64_t, first);

        while (end < numbers->len && start >= 0 && start <= INT64_MAX - EX_MAX_CHARACTERS &&
               g_array_index(numbers, int64_t, end) == start + (end - first))
            end++;
        if (end - first < SHORTEST_RANGE) {
            end = first + 1;
            ex_value_append(list, ex_value_new_int(start));
            continue;
        }

        ExValue *range = ex_value_new_object();
        ex_value_add(range, "from", ex_value_new_int(start));
        ex_value_add(range, "to", ex_value_new_int(start + (end - first)));
        ex_value_append(list, range);
    }
    return list;
}

static ExValue *numbers_write(const ExField *field, const void *data)
{
    return ex_numbers_write(array_of(field, data));
}

const ExKind ex_kind_numbers = {"id or list of ids",  NULL,
                                ARRAY_KIND,           .hash = numbers_hash,
                                .read = numbers_read, .write = numbers_write};

static void add_amount(const ExField *field, void *data, const ExValue *value, ExReader *reader)
{
    int64_t amount = 0;

    if (ex_reader_int(reader, value, field->min, field->max, &amount))
        g_array_append_val(array_of(field, data), amount);
}

static void amounts_read(const ExField *field, void *data, const ExValue *value, ExReader *reader)
{
    if (value->kind != EX_VALUE_LIST)
        add_amount(field, data, value, reader);
    for (guint i = 0; value->kind == EX_VALUE_LIST && i < ex_value_length(value); i++)
        add_amount(field, data, ex_value_item(value, i), reader);
}

static ExValue *amounts_write(const ExField *field, const void *data)
{
    ExValue *list = ex_value_new_list();

    for (guint i = 0; i < array_of(field, data)->len; i++)
        ex_value_append(list, ex_value_new_int(g_array_index(array_of(field, data), int64_t, i)));
    return list;
}

const ExKind ex_kind_amounts = {"list of numbers",    "array",
                                ARRAY_KIND,           .hash = numbers_hash,
                                .read = amounts_read, .write = amounts_write};

static void *block_item(const ExField *field, const void *data, guint index)
{
    return array_of(field, data)->data + index * field->to->size;
}

static uint64_t block_hash(const ExField *field, const void *data, uint64_t hash)
{
    for (guint i = 0; i < array_of(field, data)->len; i++)
        hash = ex_record_hash(field->to, block_item(field, data, i), hash);
    return ex_hash_mix(hash, array_of(field, data)->len);
}

static void read_column(const ExField *field, void *data, const ExField *column, const ExValue *value,
                        ExReader *reader)
{
    const guint count = array_of(field, data)->len;
    size_t length = 0;
    g_autofree uint8_t *bytes = value->kind == EX_VALUE_TEXT ? g_base64_decode(value->text, &length) : NULL;
    int64_t min = 0;
    int64_t max = 0;

    if (!bytes || length != count * column->size) {
        ex_reader_fail(reader, value, _("the column “%s” does not hold %u values"), column->key, count);
        return;
    }
    ex_field_get_range(column, &min, &max);
    for (guint i = 0; i < count; i++) {
        void *item = block_item(field, data, i);
        uint64_t bits = 0;

        for (size_t byte = 0; byte < column->size; byte++)
            bits |= (uint64_t)bytes[i * column->size + byte] << (byte * CHAR_BIT);
        ex_field_set_int(column, item, (int64_t)bits);
        if (ex_field_get_int(column, item) < min || ex_field_get_int(column, item) > max) {
            ex_reader_fail(reader, value, _("value %u of the column “%s” is out of range"), i, column->key);
            return;
        }
    }
}

static void block_read(const ExField *field, void *data, const ExValue *value, ExReader *reader)
{
    const ExValue *count_value = ex_value_find(value, COUNT_KEY);
    int64_t count = 0;

    if (!count_value) {
        ex_reader_fail(reader, value, _("“%s” is missing"), COUNT_KEY);
        return;
    }
    if (!ex_reader_int(reader, count_value, 0, field->max, &count))
        return;

    g_array_set_size(array_of(field, data), (guint)count);
    for (guint i = 0; i < count; i++)
        ex_record_init(field->to, block_item(field, data, i));
    for (size_t i = 0; i < field->to->n_fields; i++) {
        const ExValue *column = ex_value_find(value, field->to->fields[i].key);

        if (column)
            read_column(field, data, &field->to->fields[i], column, reader);
    }
}

static ExValue *block_write(const ExField *field, const void *data)
{
    const guint count = array_of(field, data)->len;
    ExValue *object = ex_value_new_object();
    g_autofree uint8_t *bytes = g_malloc_n(count, sizeof(int64_t));

    ex_value_add(object, COUNT_KEY, ex_value_new_int(count));
    for (size_t f = 0; f < field->to->n_fields; f++) {
        const ExField *column = &field->to->fields[f];
        bool all_default = true;

        for (guint i = 0; i < count; i++) {
            const int64_t integer = ex_field_get_int(column, block_item(field, data, i));

            all_default &= integer == column->fallback;
            for (size_t byte = 0; byte < column->size; byte++)
                bytes[i * column->size + byte] = (uint8_t)((uint64_t)integer >> (byte * CHAR_BIT));
        }
        if (!all_default)
            ex_value_add(object, column->key,
                         ex_value_new_take(EX_VALUE_TEXT, g_base64_encode(bytes, count * column->size)));
    }
    return object;
}

const ExKind ex_kind_block = {
    "block", "object", ARRAY_KIND, .hash = block_hash, .read = block_read, .write = block_write};
