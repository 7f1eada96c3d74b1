#include "document/clip-pictures.h"

#include "document/list-command.h"
#include "document/pictures.h"

ExPictureLayer *ex_clip_make_layer(const ExPictureLayer *like, int height)
{
    /* A shallow twin, which owns nothing. */
    ExPictureLayer twin = *like;

    twin.rows = (ExCells){.n_rows = height};
    return ex_record_copy(&ex_picture_layer_record, &twin);
}

/* One that is not shown is left alone, as nobody can see what would happen to it. */
static bool is_taken(const ExHaul *haul, const ExPictureLayer *layer)
{
    return haul->area && layer->visible && ex_parts_have_list(haul->parts, EX_PICTURES_KEY);
}

typedef struct {
    const ExPictureLayer *from;
    const ExMask *within; /* of that one; NULL for all */
    ExPoint by;
    uint8_t sheets[EX_MOST_LAYER_SHEETS + 1]; /* what the other calls each of its sheets */
} Transfer;

/* Returns whether any cell was set. */
static bool transfer_cells(const Transfer *transfer, ExPictureLayer *to, ExRect area)
{
    const ExRect source = ex_rect_shift(area, (ExPoint){-transfer->by.x, -transfer->by.y});
    const ExRect chunks = ex_cell_chunks_under(source);
    bool has_any = false;

    EX_FOREACH_TILE (place, chunks) {
        const ExCellChunk *chunk = ex_picture_layer_get_chunk(transfer->from, place);
        const ExRect whole = {place.x * EX_CELL_CHUNK, place.y * EX_CELL_CHUNK, EX_CELL_CHUNK, EX_CELL_CHUNK};
        const ExRect part = ex_rect_intersect(whole, source);

        if (!chunk)
            continue;
        EX_FOREACH_TILE (at, part) {
            ExLayerCell cell = chunk->cells[at.y - whole.y][at.x - whole.x];

            cell.sheet = transfer->sheets[cell.sheet];
            if (cell.sheet == EX_NO_SHEET || (transfer->within && !ex_mask_has(transfer->within, at)))
                continue;
            ex_picture_layer_set_cell(to, (ExPoint){at.x + transfer->by.x, at.y + transfer->by.y}, cell);
            has_any = true;
        }
    }
    return has_any;
}

void ex_clip_copy_pictures(ExClip *clip, const ExHaul *haul)
{
    for (guint i = 0; i < haul->map->layers->len; i++) {
        const ExPictureLayer *layer = g_ptr_array_index(haul->map->layers, i);
        Transfer transfer = {layer, haul->area, {-haul->frame.x, -haul->frame.y}};

        if (!is_taken(haul, layer))
            continue;
        for (guint sheet = 0; sheet <= layer->sheets->len; sheet++)
            transfer.sheets[sheet] = (uint8_t)sheet;

        ExPictureLayer *copy = ex_clip_make_layer(layer, clip->clipped_map.height);
        if (transfer_cells(&transfer, copy, ex_map_get_area(&clip->clipped_map)))
            g_ptr_array_add(clip->clipped_map.layers, copy);
        else
            ex_record_free(&ex_picture_layer_record, copy);
    }
}

static void erase_cells(ExPictureLayer *layer, ExRect area, gpointer mask)
{
    const ExRect chunks = ex_cell_chunks_under(area);

    EX_FOREACH_TILE (place, chunks) {
        const ExRect whole = {place.x * EX_CELL_CHUNK, place.y * EX_CELL_CHUNK, EX_CELL_CHUNK, EX_CELL_CHUNK};
        const ExRect part =
            ex_picture_layer_get_chunk(layer, place) ? ex_rect_intersect(whole, area) : (ExRect){0};

        EX_FOREACH_TILE (at, part) {
            if (ex_mask_has(mask, at))
                ex_picture_layer_set_cell(layer, at, EX_NO_CELL);
        }
    }
}

void ex_haul_erase_pictures(ExDocument *document, const ExHaul *haul)
{
    for (guint i = 0; i < haul->map->layers->len; i++) {
        const ExPictureLayer *layer = g_ptr_array_index(haul->map->layers, i);

        if (is_taken(haul, layer))
            ex_document_paint_cells(document, haul->map_file->id, layer->id, haul->area->bounds, erase_cells,
                                    haul->area);
    }
}

static void lay_cells(ExPictureLayer *layer, ExRect area, gpointer transfer)
{
    transfer_cells(transfer, layer, area);
}

static bool provide_layer(ExDocument *document, const ExCargo *cargo, const ExPictureLayer *like,
                          GError **error)
{
    if (ex_picture_layers_find(cargo->map->layers, like->id))
        return true;
    if (cargo->map->layers->len >= EX_MOST_PICTURE_LAYERS)
        return ex_fail(error, EX_ERROR_LIMIT, _("a map has at most %d picture layers"),
                       EX_MOST_PICTURE_LAYERS);

    g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(ExListChange));
    ExPictureLayer *layer = ex_clip_make_layer(like, cargo->map->height);
    g_ptr_array_set_size(layer->sheets, 0);
    g_array_append_vals(changes, &(ExListChange){G_MAXUINT, layer}, 1);
    ex_document_change_list(document,
                            ex_campaign_find_file(cargo->campaign, &ex_map_record, cargo->mission->map),
                            ex_record_find_field(&ex_map_record, EX_PICTURES_KEY, NULL), changes);
    return true;
}

bool ex_clip_lay_pictures(ExDocument *document, ExCargo *cargo, const ExClip *clip, ExPoint at,
                          GError **error)
{
    const char *map = cargo->mission->map;

    for (guint i = 0; i < clip->clipped_map.layers->len; i++) {
        const ExPictureLayer *layer = g_ptr_array_index(clip->clipped_map.layers, i);
        Transfer transfer = {layer, .by = at};
        bool has_any = false;

        for (guint sheet = 1; sheet <= layer->sheets->len; sheet++) {
            const char *id = g_ptr_array_index(layer->sheets, sheet - 1);

            if (layer->rows.uses[sheet] == 0 || !ex_cargo_check_type(cargo, &ex_tile_sheet_record, id))
                continue;
            if (!provide_layer(document, cargo, layer, error))
                return false;
            transfer.sheets[sheet] = (uint8_t)ex_edit_load_sheet(document, map, layer->id, id, error);
            if (transfer.sheets[sheet] == EX_NO_SHEET)
                return false;
            has_any = true;
        }
        if (has_any)
            ex_document_paint_cells(document, map, layer->id,
                                    ex_rect_shift(ex_map_get_area(&clip->clipped_map), at), lay_cells,
                                    &transfer);
    }
    return true;
}
