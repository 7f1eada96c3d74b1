#include "schema/packing.h"

#include "schema/weight.h"

#include <string.h>

enum {
    CHUNK_BYTES = 16 * 1024
};

/* As many whole items of an array as fit. */
typedef struct {
    size_t n_users;
    char bytes[CHUNK_BYTES];
} Chunk;

typedef struct {
    const ExField *field;
    Chunk *chunk; /* NULL until the pack is finished, unless it is shared */
} Piece;

struct ExPack {
    const ExRecord *record;
    GArray *pieces;
    char *rest; /* NULL until it is finished */
    size_t size;
};

/* It walks a record once to begin, and once more to finish. */
typedef struct {
    ExPack *pack;
    const ExPack *similar;
    guint next_piece; /* of that at first, and then of its own */
    size_t size;
} Packer;

typedef struct {
    const ExPack *pack;
    guint next_piece;
    const char *next;
} Unpacker;

static Piece *get_piece(const ExPack *pack, guint index)
{
    return &g_array_index(pack->pieces, Piece, index);
}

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
    if (packer->pack->rest && size > 0)
        memcpy(packer->pack->rest + packer->size, bytes, size);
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

/* The similar pack's next chunk of @field, or NULL. */
static Chunk *find_counterpart(Packer *packer, const ExField *field)
{
    for (guint i = packer->next_piece; packer->similar && i < packer->similar->pieces->len; i++) {
        if (get_piece(packer->similar, i)->field == field) {
            packer->next_piece = i + 1;
            return get_piece(packer->similar, i)->chunk;
        }
    }
    return NULL;
}

static void share_chunk(Packer *packer, const ExField *field, const char *bytes, size_t size)
{
    Chunk *counterpart = find_counterpart(packer, field);
    const Piece piece = {field,
                         counterpart && memcmp(counterpart->bytes, bytes, size) == 0 ? counterpart : NULL};

    if (piece.chunk)
        piece.chunk->n_users++;
    g_array_append_val(packer->pack->pieces, piece);
}

static void fill_chunk(Packer *packer, const char *bytes, size_t size)
{
    Piece *piece = get_piece(packer->pack, packer->next_piece++);

    if (piece->chunk)
        return;
    piece->chunk = g_new(Chunk, 1);
    piece->chunk->n_users = 1;
    memcpy(piece->chunk->bytes, bytes, size);
}

static void put_array(Packer *packer, const ExField *field, GArray *array)
{
    const size_t item_size = g_array_get_element_size(array);
    const size_t items_a_chunk = CHUNK_BYTES / item_size;
    size_t first = 0;

    put_count(packer, array->len);
    for (; first + items_a_chunk <= array->len; first += items_a_chunk) {
        if (packer->pack->rest)
            fill_chunk(packer, array->data + first * item_size, items_a_chunk * item_size);
        else
            share_chunk(packer, field, array->data + first * item_size, items_a_chunk * item_size);
    }
    if (first < array->len)
        put(packer, array->data + first * item_size, (array->len - first) * item_size);
}

static void take_array(Unpacker *unpacker, GArray *array)
{
    const size_t item_size = g_array_get_element_size(array);
    const guint items_a_chunk = CHUNK_BYTES / item_size;
    guint count = take_count(unpacker);

    for (; count >= items_a_chunk; count -= items_a_chunk)
        g_array_append_vals(array, get_piece(unpacker->pack, unpacker->next_piece++)->chunk->bytes,
                            items_a_chunk);
    g_array_append_vals(array, skip(unpacker, count * item_size), count);
}

static void put_field(Packer *packer, const ExField *field, const void *data)
{
    if (!field->kind->copy)
        put(packer, &EX_SLOT(const char, field, data), field->size);
    else if (holds_text(field))
        put_text(packer, EX_SLOT(char *const, field, data));
    else if (holds_array(field))
        put_array(packer, field, EX_SLOT(GArray *const, field, data));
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

ExPack *ex_pack_begin(const ExRecord *record, const void *data, const ExPack *similar)
{
    ExPack *pack = g_new(ExPack, 1);
    Packer packer = {pack, similar};

    *pack = (ExPack){record, g_array_new(FALSE, FALSE, sizeof(Piece))};
    put_record(&packer, record, data);
    pack->size = packer.size;
    return pack;
}

void ex_pack_finish(ExPack *pack, const void *data)
{
    pack->rest = g_malloc(pack->size);
    put_record(&(Packer){pack}, pack->record, data);
}

void ex_pack_free(ExPack *pack)
{
    for (guint i = 0; i < pack->pieces->len; i++) {
        Chunk *chunk = get_piece(pack, i)->chunk;

        if (chunk && --chunk->n_users == 0)
            g_free(chunk);
    }
    g_array_unref(pack->pieces);
    g_free(pack->rest);
    g_free(pack);
}

static size_t weigh(const ExPack *pack, guint n_chunks)
{
    return ex_weigh_block(sizeof *pack) + ex_weigh_array(pack->pieces->len * sizeof(Piece)) +
           ex_weigh_block(pack->size) + n_chunks * ex_weigh_block(sizeof(Chunk));
}

size_t ex_pack_weigh(const ExPack *pack)
{
    return weigh(pack, pack->pieces->len);
}

size_t ex_pack_weigh_own(const ExPack *pack)
{
    guint n_own = 0;

    for (guint i = 0; i < pack->pieces->len; i++)
        n_own += !get_piece(pack, i)->chunk || get_piece(pack, i)->chunk->n_users == 1;
    return weigh(pack, n_own);
}

void *ex_pack_unpack(const ExPack *pack)
{
    void *data = ex_record_new(pack->record);

    take_record(&(Unpacker){pack, .next = pack->rest}, pack->record, data);
    return data;
}
