#include "random-record.h"

#include "content/block.h"
#include "content/map.h"
#include "content/picture-layer.h"
#include "session/recording.h"

#include <string.h>

#define PICK(random, array) ((array)[g_rand_int_range((random), 0, G_N_ELEMENTS(array))])

enum {
    MOST_ITEMS = 4,
    LARGEST_MAP = 24
};

/* The limits themselves come up often. */
static int64_t random_between(GRand *random, int64_t min, int64_t max)
{
    const uint64_t high = g_rand_int(random);
    const uint64_t bits = high << 32 | g_rand_int(random);
    const uint64_t span = (uint64_t)max - (uint64_t)min;
    const int64_t choices[] = {min, max,
                               (int64_t)((uint64_t)min + (span == UINT64_MAX ? bits : bits % (span + 1)))};
    const int choice = g_rand_int_range(random, 0, 8);

    return choices[MIN(choice, 2)];
}

static char *random_text(GRand *random)
{
    static const char *const pieces[] = {"a",  "Z",    " ",    "\"",    "\\", "/",    "\n",    "\t",
                                         "\r", "\x1f", "\x7f", "é",     "מ",  "🐪",    "//",    "/*",
                                         "%s", "12",   ",",    "\\u12", "}",  "null", "\u2028"};
    GString *text = g_string_new(NULL);

    for (int i = g_rand_int_range(random, 1, 9); i > 0; i--)
        g_string_append(text, PICK(random, pieces));
    return g_string_free(text, FALSE);
}

static char *random_id(GRand *random)
{
    static const char *const stems[] = {"", "a", "red-sea_", "0"};
    const char *stem = PICK(random, stems);

    return g_strdup_printf("%s%u", stem, g_rand_int(random));
}

ExValue *ex_test_random_value(GRand *random, int depth)
{
    const ExValueKind kind = g_rand_int_range(random, 0, (depth > 0 ? EX_VALUE_OBJECT : EX_VALUE_TEXT) + 1);

    switch (kind) {
    case EX_VALUE_NULL:
        return ex_value_new_null();
    case EX_VALUE_BOOL:
        return ex_value_new_bool(g_rand_boolean(random));
    case EX_VALUE_INT:
        return ex_value_new_int(random_between(random, INT64_MIN, INT64_MAX));
    case EX_VALUE_NUMBER: {
        static const double scales[] = {1e-30, 1, 1e3, 1e17, 1e200};
        const double scale = PICK(random, scales);

        return ex_value_new_number(g_rand_double_range(random, -1, 1) * scale);
    }
    case EX_VALUE_TEXT:
        return ex_value_new_take(EX_VALUE_TEXT, random_text(random));
    default:
        break;
    }

    ExValue *container = kind == EX_VALUE_LIST ? ex_value_new_list() : ex_value_new_object();
    for (int i = g_rand_int_range(random, 0, MOST_ITEMS); i > 0; i--) {
        g_autofree char *text = random_text(random);
        g_autofree char *key = g_strdup_printf("%d%s", i, text);

        ex_value_add(container, kind == EX_VALUE_LIST ? NULL : key, ex_test_random_value(random, depth - 1));
    }
    return container;
}

/* Blocks hold blocks, so most of their lists stay empty, or a record would never end. */
static bool is_left_empty(GRand *random, const ExField *field)
{
    const bool holds_blocks =
        field->to == &ex_operand_record || field->to == &ex_step_record || field->to == &ex_test_record;

    return g_rand_int_range(random, 0, holds_blocks ? 12 : 4) >= (holds_blocks ? 1 : 3);
}

/* Its parts must agree on their ticks, which chance would take minutes to bring about. */
static void align_recording(ExRecording *recording)
{
    recording->start /= 2;
    recording->end = recording->start + MAX(recording->digests->len, 1) - 1;
    for (guint i = 0; i < recording->keyframes->len; i++) {
        ExKeyframe *keyframe = g_ptr_array_index(recording->keyframes, i);

        keyframe->world.tick = i + 1 < recording->keyframes->len ? recording->start : recording->end;
    }
    for (guint i = 0; i < recording->orders->len; i++) {
        ExOrder *order = g_ptr_array_index(recording->orders, i);

        order->tick = MIN(recording->start + i, recording->end);
        order->is_event = false;
    }
}

static void fill_record(GRand *random, const ExRecord *record, void *data)
{
    do {
        ex_record_clear(record, data);
        memset(data, 0, record->size);
        ex_record_init(record, data);
        for (size_t i = 0; i < record->n_fields; i++) {
            const ExField *field = &record->fields[i];

            if (field->required || !is_left_empty(random, field))
                ex_test_randomise_field(random, field, data);
            if (record == &ex_map_record && field->kind == &ex_kind_int)
                ex_field_set_int(field, data, g_rand_int_range(random, 2, LARGEST_MAP));
        }
        if (record == &ex_recording_record)
            align_recording(data);
    } while (record->check && !record->check(data, NULL));
}

void *ex_test_random_record(GRand *random, const ExRecord *record)
{
    void *data = ex_record_new(record);

    fill_record(random, record, data);
    return data;
}

static void fill_rows(GRand *random, ExMap *map)
{
    ExTile tile = {0};
    uint8_t feature = EX_NO_FEATURE;

    map->rows.tiles = g_new(ExTile, ex_map_count_tiles(map));
    map->rows.features = g_new(uint8_t, ex_map_count_tiles(map));
    for (size_t i = 0; i < ex_map_count_tiles(map); i++) {
        if (g_rand_int_range(random, 0, 5) == 0) {
            const guint32 bits = g_rand_int(random);

            tile = (ExTile){.ground = g_rand_int_range(random, 0, (int)map->grounds->len),
                            .variation = bits,
                            .tint = bits >> 4,
                            .elevation = (int8_t)(bits >> 8),
                            .region = bits >> 16};
            feature = g_rand_int_range(random, 0, (int)map->features->len + 1);
        }
        map->rows.tiles[i] = tile;
        map->rows.features[i] = feature;
    }
}

static void fill_cells(GRand *random, ExPictureLayer *layer)
{
    layer->rows.n_rows = g_rand_int_range(random, 1, LARGEST_MAP);
    for (int i = 0; i < LARGEST_MAP; i++) {
        const ExPoint at = {(int32_t)random_between(random, 0, EX_MAP_MAX_SIZE - 1),
                            g_rand_int_range(random, 0, 3)};
        ExLayerCell cell = {.bits = g_rand_int(random)};

        cell.sheet %= layer->sheets->len + 1;
        cell.flips &= EX_FLIP_HORIZONTAL | EX_FLIP_VERTICAL | EX_FLIP_DIAGONAL;
        for (int run = g_rand_int_range(random, 0, 3); run >= 0; run--)
            ex_picture_layer_set_cell(layer, (ExPoint){MAX(at.x - run, 0), at.y}, cell);
    }
}

static bool has_key_of(const ExRecord *record, const GPtrArray *items, const void *item)
{
    for (guint i = 0; i < items->len; i++) {
        if (ex_record_same_key(record, g_ptr_array_index(items, i), item))
            return true;
    }
    return false;
}

static void add_item(GRand *random, const ExField *field, void *data)
{
    if (field->kind == &ex_kind_ids) {
        g_ptr_array_add(EX_SLOT(GPtrArray *, field, data), random_id(random));
    } else if (field->kind == &ex_kind_numbers) {
        g_array_append_vals(EX_SLOT(GArray *, field, data),
                            &(int64_t){random_between(random, INT64_MIN, INT64_MAX)}, 1);
    } else if (field->kind == &ex_kind_amounts) {
        g_array_append_vals(EX_SLOT(GArray *, field, data),
                            &(int64_t){random_between(random, field->min, field->max)}, 1);
    } else {
        void *item = ex_test_random_record(random, field->to);

        if (field->kind == &ex_kind_block)
            g_array_append_vals(EX_SLOT(GArray *, field, data), item, 1);
        else if (!has_key_of(field->to, EX_SLOT(GPtrArray *, field, data), item))
            g_ptr_array_add(EX_SLOT(GPtrArray *, field, data), g_steal_pointer(&item));
        ex_record_free(field->to, item);
    }
}

static void fill_numbers(GRand *random, const ExField *field, void *data)
{
    int64_t min = 0;
    int64_t max = 0;

    ex_field_get_range(field, &min, &max);
    if (field->kind == &ex_kind_point || field->kind == &ex_kind_rect) {
        for (size_t i = 0; i < field->size / sizeof(int32_t); i++)
            (&EX_SLOT(int32_t, field, data))[i] = (int32_t)random_between(random, i < 2 ? min : 0, max);
    } else {
        ex_field_set_int(field, data,
                         random_between(random, min, field->kind == &ex_kind_color ? 0xffffff : max));
    }
}

static void fill_text(GRand *random, const ExField *field, void *data)
{
    g_free(EX_SLOT(char *, field, data));
    EX_SLOT(char *, field, data) = field->kind == &ex_kind_text ? random_text(random)
                                   : field->kind == &ex_kind_id
                                       ? random_id(random)
                                       : g_strdup_printf("art/new Tént %u.png", g_rand_int(random));
}

void ex_test_randomise_field(GRand *random, const ExField *field, void *data)
{
    const ExKind *kind = field->kind;

    if (kind->clear)
        kind->clear(field, data);
    memset(&EX_SLOT(char, field, data), 0, field->size);
    if (kind->init)
        kind->init(field, data);

    if (kind == &ex_kind_bool || kind == &ex_kind_int || kind == &ex_kind_enum || kind == &ex_kind_subset ||
        kind == &ex_kind_color || kind == &ex_kind_point || kind == &ex_kind_rect) {
        fill_numbers(random, field, data);
    } else if (kind == &ex_kind_text || kind == &ex_kind_id || kind == &ex_kind_path) {
        fill_text(random, field, data);
    } else if (kind == &ex_kind_ids || kind == &ex_kind_numbers || kind == &ex_kind_list ||
               kind == &ex_kind_block || kind == &ex_kind_amounts) {
        const int most =
            kind == &ex_kind_list && field->max > 0 ? (int)MIN(field->max + 1, MOST_ITEMS) : MOST_ITEMS;

        for (int i = g_rand_int_range(random, 1, most); i > 0; i--)
            add_item(random, field, data);
    } else if (kind == &ex_kind_value) {
        EX_SLOT(ExValue *, field, data) = ex_value_new_object();
        ex_value_add(EX_SLOT(ExValue *, field, data), "any", ex_test_random_value(random, 3));
    } else if (kind == &ex_kind_record) {
        fill_record(random, field->to, &EX_SLOT(char, field, data));
    } else if (kind == &ex_kind_map_rows) {
        fill_rows(random, data);
    } else if (kind == &ex_kind_cell_rows) {
        fill_cells(random, data);
    } else {
        g_error("this file needs a way to fill the kind “%s”", kind->name);
    }
}
