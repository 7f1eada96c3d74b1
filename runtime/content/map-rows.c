/* A map's tiles in a file: an object for each row, holding a string for each layer.
 *
 * A string is two hex digits for each tile from x = -1; "*n" after a value repeats it, and a space
 * ends the count: "00*12 0304". A layer that is all zeros is left out. Each row states its y, which
 * keeps lines distinct, so that a merge tool cannot mistake one row for another. */
#include "base/limits.h"
#include "content/map.h"

#include <string.h>

enum {
    LONGEST_ROW = EX_MAP_MAX_SIZE + 2 * EX_MAP_MARGIN,
    SHORTEST_RUN = 4,
    MOST_ROW_ERRORS = 5
};

typedef enum {
    GROUND,
    ELEVATION,
    FEATURES,
    TINT,
    VARIATION,
    REGION,
    N_LAYERS
} Layer;

typedef struct {
    ExNode node;
    int32_t y;
    union {
        struct {
            char *ground, *elevation, *features, *tint, *variation, *region;
        };
        char *layers[N_LAYERS];
    };
} Row;

static const ExField row_fields[] = {
    EX_INT(Row, y, "y", .required = true),
    EX_TEXT(Row, ground, "ground"),
    EX_TEXT(Row, elevation, "elevation"),
    EX_TEXT(Row, features, "features"),
    EX_TEXT(Row, tint, "tint"),
    EX_TEXT(Row, variation, "variation"),
    EX_TEXT(Row, region, "region"),
};

static const ExRecord row_record = EX_RECORD(Row, "row", row_fields, "row");

/* One row, a byte a tile in each layer. A variation is 0 where it is natural and otherwise 1 to 8. */
typedef uint8_t Layers[N_LAYERS][LONGEST_ROW];

static void unpack_row(const ExMap *map, int y, Layers layers)
{
    const size_t start = ex_map_index(map, (ExPoint){-EX_MAP_MARGIN, y});
    const int length = ex_map_get_extent(map).width;

    for (int i = 0; i < length; i++) {
        const ExTile tile = map->rows.tiles[start + i];
        const bool natural = tile.variation == ex_map_natural_variation((ExPoint){i - EX_MAP_MARGIN, y});

        layers[GROUND][i] = tile.ground;
        layers[ELEVATION][i] = (uint8_t)tile.elevation;
        layers[TINT][i] = tile.tint;
        layers[VARIATION][i] = natural ? 0 : tile.variation + 1;
        layers[REGION][i] = tile.region;
    }
    memcpy(layers[FEATURES], map->rows.features + start, length);
}

static void pack_row(ExMap *map, int y, Layers layers)
{
    const size_t start = ex_map_index(map, (ExPoint){-EX_MAP_MARGIN, y});
    const int length = ex_map_get_extent(map).width;

    for (int i = 0; i < length; i++) {
        const uint8_t painted = layers[VARIATION][i];

        map->rows.tiles[start + i] = (ExTile){
            .ground = layers[GROUND][i],
            .elevation = (int8_t)layers[ELEVATION][i],
            .tint = layers[TINT][i],
            .variation = painted ? painted - 1 : ex_map_natural_variation((ExPoint){i - EX_MAP_MARGIN, y}),
            .region = layers[REGION][i],
        };
    }
    memcpy(map->rows.features + start, layers[FEATURES], length);
}

static char *write_count(char *out, int count)
{
    if (count >= 10)
        out = write_count(out, count / 10);
    *out = (char)('0' + count % 10);
    return out + 1;
}

/* NULL if every value is zero. */
static char *encode(const uint8_t *values, int length)
{
    static const char digits[] = "0123456789abcdef";
    char text[2 * LONGEST_ROW];
    char *out = text;

    for (int i = 0; i < length;) {
        int run = 1;

        while (i + run < length && values[i + run] == values[i])
            run++;
        if (run == length && values[i] == 0)
            return NULL;
        *out++ = digits[values[i] >> 4];
        *out++ = digits[values[i] & 0xf];
        i += run >= SHORTEST_RUN ? run : 1;
        if (run >= SHORTEST_RUN) {
            *out++ = '*';
            out = write_count(out, run);
            if (i < length)
                *out++ = ' ';
        }
    }
    return g_strndup(text, (size_t)(out - text));
}

static bool decode(const char *text, uint8_t *values, int length, int largest, GError **error)
{
    int64_t filled = 0;

    for (const char *at = text; *at;) {
        if (*at == ' ') {
            at++;
            continue;
        }

        const int high = g_ascii_xdigit_value(at[0]);
        const int low = high >= 0 ? g_ascii_xdigit_value(at[1]) : -1;
        const int value = high * 16 + low;
        const int x = (int)filled - EX_MAP_MARGIN;
        int64_t run = 1;

        if (low < 0)
            return ex_fail(error, EX_ERROR_INVALID, _("at x = %d, expected two hex digits"), x);
        if (value > largest)
            return ex_fail(error, EX_ERROR_INVALID, _("at x = %d, %02x is more than the highest value, %02x"),
                           x, value, MAX(largest, 0));
        at += 2;
        if (*at == '*') {
            for (run = 0, at++; g_ascii_isdigit(*at) && run <= length; at++)
                run = run * 10 + (*at - '0');
            if (run == 0)
                return ex_fail(error, EX_ERROR_INVALID, _("at x = %d, expected a count after “*”"), x);
        }
        if (filled + run > length)
            return ex_fail(error, EX_ERROR_INVALID,
                           _("there are more than %d tiles, the width with its margin"), length);
        for (; run > 0; run--)
            values[filled++] = (uint8_t)value;
    }
    return filled == length ||
           ex_fail(error, EX_ERROR_INVALID, _("there are %d tiles, but the width with its margin is %d"),
                   (int)filled, length);
}

static void keep_unknown(ExMap *map, guint index, Row *row)
{
    if (!row->node.unknown)
        return;
    if (!map->rows.unknown)
        map->rows.unknown = ex_value_new_list();
    while (ex_value_length(map->rows.unknown) < index)
        ex_value_append(map->rows.unknown, ex_value_new_object());
    ex_value_append(map->rows.unknown, g_steal_pointer(&row->node.unknown));
}

static void read_row(ExMap *map, const ExValue *value, int y, ExReader *reader)
{
    const int largest[N_LAYERS] = {
        [GROUND] = (int)map->grounds->len - 1, [ELEVATION] = UINT8_MAX,
        [FEATURES] = (int)map->features->len,  [TINT] = EX_TINTS - 1,
        [VARIATION] = EX_VARIATIONS,           [REGION] = UINT8_MAX,
    };
    const int length = ex_map_get_extent(map).width;
    Row *row = ex_record_read(&row_record, value, reader);
    Layers layers;

    if (!row)
        return;
    if (row->y != y)
        ex_reader_fail(reader, value, _("this should be the row with y = %d, not %d"), y, row->y);
    for (int layer = 0; layer < N_LAYERS; layer++) {
        g_autoptr(GError) error = NULL;

        memset(layers[layer], 0, length);
        if (row->layers[layer] && !decode(row->layers[layer], layers[layer], length, largest[layer], &error))
            ex_reader_fail(reader, value, "%s: %s", row_fields[1 + layer].key, error->message);
    }
    pack_row(map, y, layers);
    keep_unknown(map, (guint)(y + EX_MAP_MARGIN), row);
    ex_record_free(&row_record, row);
}

static void rows_read(const ExField *field, void *data, const ExValue *value, ExReader *reader)
{
    ExMap *map = data;
    const ExRect extent = ex_map_get_extent(map);

    /* Rows mean nothing without a size and the lists that they count in. */
    if (reader->n_errors > 0 || !ex_reader_expect_container(reader, value, EX_VALUE_LIST))
        return;
    if (map->grounds->len == 0) {
        ex_reader_fail(reader, value, _("the map lists no ground"));
        return;
    }
    if (ex_value_length(value) != (guint)extent.height) {
        ex_reader_fail(reader, value, _("there are %u rows, but the height with its margin is %d"),
                       ex_value_length(value), extent.height);
        return;
    }

    map->rows.tiles = g_new(ExTile, ex_map_count_tiles(map));
    map->rows.features = g_new(uint8_t, ex_map_count_tiles(map));
    /* A wrong width spoils every row, and a few of them show that well enough. */
    for (guint i = 0; i < ex_value_length(value) && reader->n_errors < MOST_ROW_ERRORS; i++) {
        const size_t mark = ex_reader_enter_index(reader, i);

        read_row(map, ex_value_item(value, i), extent.y + (int)i, reader);
        ex_reader_leave(reader, mark);
    }
}

static ExValue *rows_write(const ExField *field, const void *data)
{
    const ExMap *map = data;
    const ExRect extent = ex_map_get_extent(map);
    ExValue *list = ex_value_new_list();

    for (int i = 0; map->rows.tiles && i < extent.height; i++) {
        Row row = {.y = extent.y + i};
        Layers layers;

        unpack_row(map, row.y, layers);
        for (int layer = 0; layer < N_LAYERS; layer++)
            row.layers[layer] = encode(layers[layer], extent.width);
        if ((guint)i < ex_value_length(map->rows.unknown))
            row.node.unknown = ex_value_copy(ex_value_item(map->rows.unknown, (guint)i));
        ex_value_append(list, ex_record_write(&row_record, &row));
        ex_record_clear(&row_record, &row);
    }
    return list;
}

static void rows_clear(const ExField *field, void *data)
{
    ExMapRows *rows = &((ExMap *)data)->rows;

    g_free(rows->tiles);
    g_free(rows->features);
    ex_value_free(rows->unknown);
}

static void rows_copy(const ExField *field, void *to, const void *from)
{
    const ExMap *map = from;

    ((ExMap *)to)->rows = (ExMapRows){
        .tiles = g_memdup2(map->rows.tiles, ex_map_count_tiles(map) * sizeof(ExTile)),
        .features = g_memdup2(map->rows.features, ex_map_count_tiles(map)),
        .unknown = ex_value_copy(map->rows.unknown),
    };
}

static uint64_t rows_hash(const ExField *field, const void *data, uint64_t hash)
{
    const ExMap *map = data;
    const ExRect extent = ex_map_get_extent(map);

    for (int y = extent.y; map->rows.tiles && y < extent.y + extent.height; y++) {
        Layers layers;

        unpack_row(map, y, layers);
        for (int layer = 0; layer < N_LAYERS; layer++)
            hash = ex_hash_bytes(hash, layers[layer], (size_t)extent.width);
    }
    return hash;
}

static bool rows_is_default(const ExField *field, const void *data)
{
    return ((const ExMap *)data)->rows.tiles == NULL;
}

const ExKind ex_kind_map_rows = {"rows of tiles", "array",         NULL,      rows_clear, rows_copy,
                                 rows_hash,       rows_is_default, rows_read, rows_write};
