#include "content/picture-layer.h"

#include "content/map.h"

#include <string.h>

G_STATIC_ASSERT(sizeof(ExLayerCell) == 4);

static const ExRect everywhere = {0, 0, EX_MAP_MAX_SIZE, EX_MAP_MAX_SIZE};

static const ExField layer_fields[] = {
    EX_KEY(ExPictureLayer),
    EX_TEXT(ExPictureLayer, name, N_("Name")),
    EX_BOOL(ExPictureLayer, visible, N_("Visible"), .fallback = true,
            .help = N_("In the game, as well as in the editor.")),
    EX_BOOL(ExPictureLayer, over, N_("Over characters"),
            .help = N_("Otherwise it lies on the ground, under all that stands there.")),
    EX_INT(ExPictureLayer, opacity, N_("Opacity"), .min = 0, .max = 100, .fallback = 100,
           .unit = EX_UNIT_PERCENT),
    EX_IDS(ExPictureLayer, sheets, N_("Tile sheets"), .to = &ex_tile_sheet_record,
           .max = EX_MOST_LAYER_SHEETS, .read_only = true, .hidden = true,
           .help = N_("The sheets that the rows count from 0.")),
    EX_FIELD(ExPictureLayer, rows, ExCells, ex_kind_cell_rows, N_("Rows"), .read_only = true, .hidden = true,
             .help = N_("One for each y from 0. Empty ones may be left out.")),
};

static bool check_layer(const void *data, GError **error)
{
    const ExPictureLayer *layer = data;

    for (guint sheet = layer->sheets->len + 1; sheet <= EX_MOST_LAYER_SHEETS; sheet++) {
        if (layer->rows.uses[sheet] > 0)
            return ex_fail(error, EX_ERROR_INVALID,
                           _("the layer has tiles from a sheet that it does not list"));
    }
    return true;
}

const ExRecord ex_picture_layer_record =
    EX_RECORD(ExPictureLayer, "picture_layer", layer_fields, N_("Picture layer"), .check = check_layer,
              .help = N_("Plain tiles from tile sheets, which are only drawn. Later layers cover earlier."));

const char *ex_picture_layer_get_label(const ExPictureLayer *layer)
{
    return layer->name ? layer->name : layer->id;
}

ExPictureLayer *ex_picture_layers_find(const GPtrArray *layers, const char *id)
{
    for (guint i = 0; id && i < layers->len; i++) {
        ExPictureLayer *layer = g_ptr_array_index(layers, i);

        if (g_str_equal(layer->id, id))
            return layer;
    }
    return NULL;
}

ExRect ex_cell_chunks_under(ExRect tiles)
{
    const ExRect within = ex_rect_intersect(tiles, everywhere);

    if (ex_rect_is_empty(within))
        return (ExRect){0};
    return ex_rect_between((ExPoint){within.x / EX_CELL_CHUNK, within.y / EX_CELL_CHUNK},
                           (ExPoint){(within.x + within.width - 1) / EX_CELL_CHUNK,
                                     (within.y + within.height - 1) / EX_CELL_CHUNK});
}

const ExCellChunk *ex_picture_layer_get_chunk(const ExPictureLayer *layer, ExPoint chunk)
{
    return layer->rows.chunks ? layer->rows.chunks[chunk.y * EX_CELL_CHUNKS_ACROSS + chunk.x] : NULL;
}

static ExCellChunk **find_slot(ExCells *rows, ExPoint chunk)
{
    if (!rows->chunks)
        rows->chunks = g_new0(ExCellChunk *, (size_t)EX_CELL_CHUNKS_ACROSS * EX_CELL_CHUNKS_ACROSS);
    return &rows->chunks[chunk.y * EX_CELL_CHUNKS_ACROSS + chunk.x];
}

ExLayerCell ex_picture_layer_get_cell(const ExPictureLayer *layer, ExPoint at)
{
    const ExCellChunk *chunk =
        ex_rect_contains(everywhere, at)
            ? ex_picture_layer_get_chunk(layer, (ExPoint){at.x / EX_CELL_CHUNK, at.y / EX_CELL_CHUNK})
            : NULL;

    return chunk ? chunk->cells[at.y % EX_CELL_CHUNK][at.x % EX_CELL_CHUNK] : EX_NO_CELL;
}

/* Counts a cell into its chunk or, if @sign is negative, out of it. */
static void count_cell(ExCells *rows, ExCellChunk *chunk, const ExLayerCell *cell, int sign)
{
    if (cell->sheet == EX_NO_SHEET)
        return;
    chunk->hash ^= ex_hash_mix(0, (uint64_t)(cell - &chunk->cells[0][0]) << 32 | cell->bits);
    chunk->filled += sign;
    rows->uses[cell->sheet] += (uint32_t)sign;
}

void ex_picture_layer_set_cell(ExPictureLayer *layer, ExPoint at, ExLayerCell cell)
{
    const bool empties = cell.sheet == EX_NO_SHEET;

    g_return_if_fail(ex_rect_contains(everywhere, at));

    ExCellChunk **slot = find_slot(&layer->rows, (ExPoint){at.x / EX_CELL_CHUNK, at.y / EX_CELL_CHUNK});
    if (!*slot && empties)
        return;
    if (!*slot)
        *slot = g_new0(ExCellChunk, 1);

    ExLayerCell *held = &(*slot)->cells[at.y % EX_CELL_CHUNK][at.x % EX_CELL_CHUNK];
    count_cell(&layer->rows, *slot, held, -1);
    *held = empties ? EX_NO_CELL : cell;
    count_cell(&layer->rows, *slot, held, 1);
    if (!empties)
        layer->rows.n_rows = MAX(layer->rows.n_rows, at.y + 1);
    if ((*slot)->filled == 0)
        g_clear_pointer(slot, g_free);
}

static void count_uses(ExCells *rows, const ExCellChunk *chunk, int sign)
{
    for (int y = 0; chunk && y < EX_CELL_CHUNK; y++) {
        for (int x = 0; x < EX_CELL_CHUNK; x++)
            rows->uses[chunk->cells[y][x].sheet] += (uint32_t)sign;
    }
    rows->uses[EX_NO_SHEET] = 0;
}

ExCellChunk *ex_picture_layer_exchange_chunk(ExPictureLayer *layer, ExPoint chunk, ExCellChunk *cells)
{
    ExCellChunk **slot = find_slot(&layer->rows, chunk);
    ExCellChunk *old = *slot;

    count_uses(&layer->rows, old, -1);
    count_uses(&layer->rows, cells, 1);
    *slot = cells;
    return old;
}

void ex_picture_layer_shift(ExPictureLayer *layer, ExPoint by, ExRect area)
{
    g_autofree ExCellChunk **old = g_steal_pointer(&layer->rows.chunks);
    const ExRect chunks = old ? ex_cell_chunks_under(everywhere) : (ExRect){0};

    memset(layer->rows.uses, 0, sizeof layer->rows.uses);
    layer->rows.n_rows = area.y + area.height;
    EX_FOREACH_TILE (place, chunks) {
        g_autofree ExCellChunk *chunk = old[place.y * EX_CELL_CHUNKS_ACROSS + place.x];
        const ExRect moved = {place.x * EX_CELL_CHUNK + by.x, place.y * EX_CELL_CHUNK + by.y, EX_CELL_CHUNK,
                              EX_CELL_CHUNK};
        const ExRect kept = chunk ? ex_rect_intersect(moved, area) : (ExRect){0};

        EX_FOREACH_TILE (at, kept)
            ex_picture_layer_set_cell(layer, at, chunk->cells[at.y - moved.y][at.x - moved.x]);
    }
}

const char *ex_picture_layer_get_sheet(const ExPictureLayer *layer, ExLayerCell cell)
{
    return cell.sheet != EX_NO_SHEET ? g_ptr_array_index(layer->sheets, cell.sheet - 1) : NULL;
}

guint ex_picture_layer_find_sheet(const ExPictureLayer *layer, const char *id)
{
    guint index = 0;

    return g_ptr_array_find_with_equal_func(layer->sheets, id, g_str_equal, &index) ? index + 1 : EX_NO_SHEET;
}

ExLayerCell ex_cell_flip(ExLayerCell cell, ExFlips flips)
{
    const guint both = EX_FLIP_HORIZONTAL | EX_FLIP_VERTICAL;
    const guint own = cell.flips & both;

    if (cell.sheet == EX_NO_SHEET)
        return EX_NO_CELL;
    /* Exchanging x and y makes a horizontal flip a vertical one. */
    if ((flips & EX_FLIP_DIAGONAL) && own != 0 && own != both)
        cell.flips ^= both;
    cell.flips ^= flips;
    return cell;
}
