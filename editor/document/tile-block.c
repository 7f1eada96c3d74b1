#include "document/tile-block.h"

static ExTileBlock *make_block(ExRect tiles)
{
    return g_memdup2(&(ExTileBlock){tiles.width, tiles.height, g_ptr_array_new_with_free_func(g_free),
                                    g_new0(ExLayerCell, ex_cell_count(tiles))},
                     sizeof(ExTileBlock));
}

ExTileBlock *ex_tile_block_new_from_sheet(const char *sheet, ExRect tiles)
{
    ExTileBlock *block = make_block(tiles);

    g_ptr_array_add(block->sheets, g_strdup(sheet));
    EX_FOREACH_TILE (at, tiles)
        block->cells[ex_cell_index(tiles, at)] =
            (ExLayerCell){.sheet = 1, .column = (guint)at.x, .row = (guint)at.y};
    return block;
}

ExTileBlock *ex_tile_block_new_from_layer(const ExPictureLayer *layer, ExRect tiles)
{
    g_autoptr(ExTileBlock) block = make_block(tiles);
    guint numbers[EX_MOST_LAYER_SHEETS + 1] = {EX_NO_SHEET};

    EX_FOREACH_TILE (at, tiles) {
        ExLayerCell cell = ex_picture_layer_get_cell(layer, at);

        if (cell.sheet != EX_NO_SHEET && numbers[cell.sheet] == EX_NO_SHEET) {
            g_ptr_array_add(block->sheets, g_strdup(ex_picture_layer_get_sheet(layer, cell)));
            numbers[cell.sheet] = block->sheets->len;
        }
        cell.sheet = numbers[cell.sheet];
        block->cells[ex_cell_index(tiles, at)] = cell;
    }
    return block->sheets->len > 0 ? g_steal_pointer(&block) : NULL;
}

void ex_tile_block_free(ExTileBlock *block)
{
    if (!block)
        return;
    g_ptr_array_unref(block->sheets);
    g_free(block->cells);
    g_free(block);
}

void ex_tile_block_flip(ExTileBlock *block, ExFlips flips)
{
    const bool exchanges = flips & EX_FLIP_DIAGONAL;
    const ExRect before = {0, 0, block->width, block->height};
    const ExRect after = exchanges ? (ExRect){0, 0, block->height, block->width} : before;
    g_autofree ExLayerCell *old = block->cells;

    *block =
        (ExTileBlock){after.width, after.height, block->sheets, g_new(ExLayerCell, ex_cell_count(after))};
    EX_FOREACH_TILE (from, before) {
        ExPoint to = exchanges ? (ExPoint){from.y, from.x} : from;

        if (flips & EX_FLIP_HORIZONTAL)
            to.x = after.width - 1 - to.x;
        if (flips & EX_FLIP_VERTICAL)
            to.y = after.height - 1 - to.y;
        block->cells[ex_cell_index(after, to)] = ex_cell_flip(old[ex_cell_index(before, from)], flips);
    }
}

ExRect ex_tile_block_get_repeat(const ExTileBlock *block, ExPoint origin, ExPoint at)
{
    return (ExRect){origin.x + ex_floor_divide(at.x - origin.x, block->width) * block->width,
                    origin.y + ex_floor_divide(at.y - origin.y, block->height) * block->height, block->width,
                    block->height};
}

ExLayerCell ex_tile_block_get_cell(const ExTileBlock *block, ExPoint origin, ExPoint at)
{
    return block->cells[ex_cell_index(ex_tile_block_get_repeat(block, origin, at), at)];
}

typedef struct {
    const ExLaying *laying;
    guint numbers[EX_MOST_LAYER_SHEETS + 1]; /* what the layer calls the block's sheets */
} Painting;

static void paint(ExPictureLayer *layer, ExRect area, gpointer data)
{
    const Painting *painting = data;
    const ExLaying *laying = painting->laying;

    EX_FOREACH_TILE (at, area) {
        if (laying->within && !ex_mask_has(laying->within, at))
            continue;

        ExLayerCell cell =
            laying->block ? ex_tile_block_get_cell(laying->block, laying->origin, at) : EX_NO_CELL;
        cell.sheet = painting->numbers[cell.sheet];
        if (!laying->block || cell.sheet != EX_NO_SHEET)
            ex_picture_layer_set_cell(layer, at, cell);
    }
}

static bool has_sheets(const ExPictureLayer *layer, const ExTileBlock *block)
{
    for (guint i = 0; block && i < block->sheets->len; i++) {
        if (ex_picture_layer_find_sheet(layer, g_ptr_array_index(block->sheets, i)) == EX_NO_SHEET)
            return false;
    }
    return true;
}

bool ex_edit_lay_cells(ExDocument *document, const char *map, const char *layer, ExRect area,
                       const ExLaying *laying, GError **error)
{
    const ExMap *owner = ex_campaign_find(ex_document_get_campaign(document), &ex_map_record, map, error);
    g_autofree char *address = ex_address_of_layer(map, layer);
    Painting painting = {laying};
    bool valid = true;

    if (!owner || !ex_address_resolve(ex_document_get_campaign(document), address, &(ExLocation){0}, error))
        return false;
    if (ex_rect_is_empty(ex_rect_intersect(area, ex_map_get_area(owner))))
        return true;

    /* A gesture's paintings share one command only while they are not nested in steps of their own. */
    const bool nests = !has_sheets(ex_picture_layers_find(owner->layers, layer), laying->block);
    if (nests)
        ex_document_begin(document, _("Paint"));
    for (guint i = 0; valid && laying->block && i < laying->block->sheets->len; i++) {
        painting.numbers[i + 1] =
            ex_edit_load_sheet(document, map, layer, g_ptr_array_index(laying->block->sheets, i), error);
        valid = painting.numbers[i + 1] != EX_NO_SHEET;
    }
    if (valid)
        ex_document_paint_cells(document, map, layer, area, paint, &painting);
    return nests ? ex_document_finish(document, valid) : valid;
}

typedef struct {
    const ExPictureLayer *layer;
    const ExMask *within;
    ExLayerCell like;
    ExRect area;
    uint8_t *reached;
} Flood;

static bool flood_enters(const Flood *flood, ExPoint at)
{
    return ex_rect_contains(flood->area, at) && !flood->reached[ex_cell_index(flood->area, at)] &&
           ex_picture_layer_get_cell(flood->layer, at).bits == flood->like.bits &&
           (!flood->within || ex_mask_has(flood->within, at));
}

/* Fills the run of a row that a seed is in, and seeds the rows above and below. */
static void spread(const Flood *flood, ExPoint at, GArray *seeds)
{
    bool was_open[2] = {false, false};

    while (flood_enters(flood, (ExPoint){at.x - 1, at.y}))
        at.x--;
    for (; flood_enters(flood, at); at.x++) {
        flood->reached[ex_cell_index(flood->area, at)] = 1;
        for (int side = 0; side < 2; side++) {
            const ExPoint next = {at.x, at.y + 2 * side - 1};
            const bool open = flood_enters(flood, next);

            if (open && !was_open[side])
                g_array_append_val(seeds, next);
            was_open[side] = open;
        }
    }
}

static ExMask *find_joined(const ExPictureLayer *layer, ExRect area, ExPoint start, const ExMask *within)
{
    const Flood flood = {layer, within, ex_picture_layer_get_cell(layer, start), area,
                         g_malloc0(ex_cell_count(area))};
    g_autoptr(GArray) seeds = g_array_new(FALSE, FALSE, sizeof(ExPoint));

    g_array_append_val(seeds, start);
    while (seeds->len > 0) {
        const ExPoint seed = g_array_index(seeds, ExPoint, seeds->len - 1);

        g_array_set_size(seeds, seeds->len - 1);
        if (flood_enters(&flood, seed))
            spread(&flood, seed, seeds);
    }
    return ex_mask_new_take(area, flood.reached);
}

bool ex_edit_flood_cells(ExDocument *document, const char *map, const char *layer, ExPoint start,
                         const ExLaying *laying, GError **error)
{
    g_autofree char *address = ex_address_of_layer(map, layer);
    ExLocation location;

    if (!ex_address_resolve(ex_document_get_campaign(document), address, &location, error))
        return false;

    g_autoptr(ExMask) joined =
        find_joined(location.data, ex_map_get_area(location.file->data), start, laying->within);
    return ex_edit_lay_cells(document, map, layer, ex_mask_get_bounds(joined),
                             &(ExLaying){laying->block, laying->origin, joined}, error);
}
