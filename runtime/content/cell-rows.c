/* A picture layer's cells in a file: an object for each row, holding one string.
 *
 * The string has a word for each cell from x = 0: "." if it is empty, and otherwise "column,row". Before
 * that may come the index of a sheet other than the first and ":", and after it the flips "h", "v" and "d".
 * "*n" repeats a word, and empty cells at the end are left out: ".*12 3,0 4,0h 1:2,5*4". */
#include "content/map.h"
#include "content/picture-layer.h"

#include <string.h>

enum {
    MOST_ROW_ERRORS = 5,
    N_CHUNKS = EX_CELL_CHUNKS_ACROSS * EX_CELL_CHUNKS_ACROSS,
    LONGEST_WORD = sizeof "254:1023,1023hvd*4096 ",
    TOO_LARGE = 1000000,
};

/* In the order of the bits of ExFlips. */
static const char flip_letters[] = "hvd";

typedef struct {
    ExNode node;
    char *cells;
    int32_t y;
} Row;

static const ExField row_fields[] = {
    EX_INT(Row, y, "y", .min = 0, .max = EX_MAP_MAX_SIZE - 1, .required = true),
    EX_TEXT(Row, cells, "cells"),
};

static const ExRecord row_record = EX_RECORD(Row, "row", row_fields, "row");

static char *write_number(char *out, int number)
{
    if (number >= 10)
        out = write_number(out, number / 10);
    *out = (char)('0' + number % 10);
    return out + 1;
}

static char *write_cell(char *out, ExLayerCell cell)
{
    if (cell.sheet == EX_NO_SHEET) {
        *out = '.';
        return out + 1;
    }
    if (cell.sheet > 1) {
        out = write_number(out, cell.sheet - 1);
        *out++ = ':';
    }
    out = write_number(out, cell.column);
    *out++ = ',';
    out = write_number(out, cell.row);
    for (int bit = 0; flip_letters[bit]; bit++) {
        if (cell.flips & 1 << bit)
            *out++ = flip_letters[bit];
    }
    return out;
}

/* Returns how many there are, as far as the last that is filled. */
static int gather_row(const ExPictureLayer *layer, int y, ExLayerCell cells[EX_MAP_MAX_SIZE])
{
    int length = 0;

    for (int x = 0; x < EX_MAP_MAX_SIZE; x += EX_CELL_CHUNK) {
        const ExCellChunk *chunk =
            ex_picture_layer_get_chunk(layer, (ExPoint){x / EX_CELL_CHUNK, y / EX_CELL_CHUNK});

        if (!chunk)
            continue;
        memset(cells + length, 0, (size_t)(x - length) * sizeof *cells);
        memcpy(cells + x, chunk->cells[y % EX_CELL_CHUNK], sizeof chunk->cells[0]);
        length = x + EX_CELL_CHUNK;
    }
    while (length > 0 && cells[length - 1].sheet == EX_NO_SHEET)
        length--;
    return length;
}

/* NULL if every cell is empty. */
static char *encode(const ExPictureLayer *layer, int y)
{
    ExLayerCell cells[EX_MAP_MAX_SIZE];
    const int length = gather_row(layer, y, cells);
    g_autofree char *text = g_malloc((size_t)length * LONGEST_WORD);
    char *out = text;

    for (int x = 0, run = 0; x < length; x += run) {
        for (run = 1; x + run < length && cells[x + run].bits == cells[x].bits;)
            run++;
        out = write_cell(out, cells[x]);
        if (run > 1) {
            *out++ = '*';
            out = write_number(out, run);
        }
        *out++ = ' ';
    }
    return length > 0 ? g_strndup(text, (size_t)(out - text - 1)) : NULL;
}

/* Negative if there are no digits. */
static int read_number(const char **text)
{
    int number = g_ascii_isdigit(**text) ? 0 : -1;

    for (; g_ascii_isdigit(**text); (*text)++)
        number = MIN(number * 10 + (**text - '0'), TOO_LARGE);
    return number;
}

static bool skip(const char **text, char character)
{
    const bool found = **text == character;

    *text += found;
    return found;
}

static bool read_cell(const char **text, const ExPictureLayer *layer, ExLayerCell *cell, GError **error)
{
    *cell = EX_NO_CELL;
    if (skip(text, '.'))
        return true;

    const int first = read_number(text);
    const bool names_sheet = skip(text, ':');
    const int sheet = names_sheet ? first : 0;
    const int column = names_sheet ? read_number(text) : first;
    const int row = skip(text, ',') ? read_number(text) : -1;

    if (sheet < 0 || column < 0 || row < 0)
        return ex_fail(error, EX_ERROR_INVALID, _("expected “.”, or a column and a row such as “3,0”"));
    if ((guint)sheet >= layer->sheets->len)
        return ex_fail(error, EX_ERROR_INVALID, _("the layer’s “sheets” has no sheet %d, counting from 0"),
                       sheet);
    if (MAX(column, row) >= EX_SHEET_MOST_TILES)
        return ex_fail(error, EX_ERROR_LIMIT, _("a sheet has at most %d columns and rows"),
                       EX_SHEET_MOST_TILES);
    *cell = (ExLayerCell){.sheet = (guint)sheet + 1, .column = (guint)column, .row = (guint)row};
    for (const char *letter; **text && (letter = strchr(flip_letters, g_ascii_tolower(**text))); (*text)++)
        cell->flips |= 1U << (letter - flip_letters);
    return true;
}

/* Leaves in @x where it stopped. */
static bool decode(const char *text, ExPictureLayer *layer, int y, int *x, GError **error)
{
    while (*text) {
        ExLayerCell cell;

        if (skip(&text, ' '))
            continue;
        if (!read_cell(&text, layer, &cell, error))
            return false;

        const int run = skip(&text, '*') ? read_number(&text) : 1;
        if (run <= 0)
            return ex_fail(error, EX_ERROR_INVALID, _("expected a count after “*”"));
        if (*text && *text != ' ')
            return ex_fail(error, EX_ERROR_INVALID, _("expected a flip (“h”, “v” or “d”), “*” or a space"));
        if (*x + run > EX_MAP_MAX_SIZE)
            return ex_fail(error, EX_ERROR_LIMIT,
                           _("there are more than %d cells, the width of the widest map"), EX_MAP_MAX_SIZE);
        for (int i = 0; cell.sheet != EX_NO_SHEET && i < run; i++)
            ex_picture_layer_set_cell(layer, (ExPoint){*x + i, y}, cell);
        *x += run;
    }
    return true;
}

static void keep_unknown(ExCells *rows, Row *row)
{
    if (!row->node.unknown)
        return;
    if (!rows->unknown)
        rows->unknown = ex_value_new_list();
    while (ex_value_length(rows->unknown) < (guint)row->y)
        ex_value_append(rows->unknown, ex_value_new_object());
    ex_value_append(rows->unknown, g_steal_pointer(&row->node.unknown));
}

static void read_row(ExPictureLayer *layer, const ExValue *value, ExReader *reader)
{
    g_autoptr(GError) error = NULL;
    Row *row = ex_record_read(&row_record, value, reader);
    int x = 0;

    if (!row)
        return;
    if (row->y < layer->rows.n_rows) {
        ex_reader_fail(reader, value, _("the row with y = %d cannot follow the one with y = %d"), row->y,
                       layer->rows.n_rows - 1);
    } else {
        if (row->cells && !decode(row->cells, layer, row->y, &x, &error))
            ex_reader_fail(reader, value, _("at x = %d, %s"), x, error->message);
        layer->rows.n_rows = row->y + 1;
        keep_unknown(&layer->rows, row);
    }
    ex_record_free(&row_record, row);
}

static void rows_read(const ExField *field, void *data, const ExValue *value, ExReader *reader)
{
    const guint most_errors = reader->n_errors + MOST_ROW_ERRORS;

    if (!ex_reader_expect_container(reader, value, EX_VALUE_LIST))
        return;
    for (guint i = 0; i < ex_value_length(value) && reader->n_errors < most_errors; i++) {
        const size_t mark = ex_reader_enter_index(reader, i);

        read_row(data, ex_value_item(value, i), reader);
        ex_reader_leave(reader, mark);
    }
}

static ExValue *rows_write(const ExField *field, const void *data)
{
    const ExPictureLayer *layer = data;
    ExValue *list = ex_value_new_list();

    for (int y = 0; y < layer->rows.n_rows; y++) {
        Row row = {.y = y, .cells = encode(layer, y)};

        if ((guint)y < ex_value_length(layer->rows.unknown))
            row.node.unknown = ex_value_copy(ex_value_item(layer->rows.unknown, (guint)y));
        ex_value_append(list, ex_record_write(&row_record, &row));
        ex_record_clear(&row_record, &row);
    }
    return list;
}

static void rows_clear(const ExField *field, void *data)
{
    ExCells *rows = &((ExPictureLayer *)data)->rows;

    for (int i = 0; rows->chunks && i < N_CHUNKS; i++)
        g_free(rows->chunks[i]);
    g_free(rows->chunks);
    ex_value_free(rows->unknown);
}

static void rows_copy(const ExField *field, void *to, const void *from)
{
    const ExCells *original = &((const ExPictureLayer *)from)->rows;
    ExCells *copy = &((ExPictureLayer *)to)->rows;

    *copy = *original;
    copy->unknown = ex_value_copy(original->unknown);
    copy->chunks = original->chunks ? g_new(ExCellChunk *, N_CHUNKS) : NULL;
    for (int i = 0; copy->chunks && i < N_CHUNKS; i++)
        copy->chunks[i] = g_memdup2(original->chunks[i], sizeof(ExCellChunk));
}

static uint64_t rows_hash(const ExField *field, const void *data, uint64_t hash)
{
    const ExCells *rows = &((const ExPictureLayer *)data)->rows;

    for (guint i = 0; rows->chunks && i < N_CHUNKS; i++) {
        if (rows->chunks[i])
            hash = ex_hash_mix(ex_hash_mix(hash, i), rows->chunks[i]->hash);
    }
    return ex_hash_mix(hash, (uint64_t)rows->n_rows);
}

static bool rows_is_default(const ExField *field, const void *data)
{
    return ((const ExPictureLayer *)data)->rows.n_rows == 0;
}

const ExKind ex_kind_cell_rows = {"rows of cells", "array",         NULL,      rows_clear, rows_copy,
                                  rows_hash,       rows_is_default, rows_read, rows_write};
