#include "check/layers.h"

#include "content/picture-layer.h"
#include "render/tile-art.h"

/* Of some cells with one fault. */
typedef struct {
    guint count;
    ExPoint first;
    ExPoint tile; /* that the first shows */
} Tally;

typedef struct {
    ExRect map;
    const ExTileArt *art[EX_MOST_LAYER_SHEETS + 1]; /* NULL for a sheet that has no picture */
    Tally outside[EX_MOST_LAYER_SHEETS + 1];
    Tally off_map;
} Survey;

static void count(Tally *tally, ExPoint at, ExPoint tile)
{
    if (tally->count++ == 0)
        *tally = (Tally){1, at, tile};
}

/* An animated tile is at fault if any of its frames is. */
static bool find_missing_tile(const ExTileArt *art, ExPoint *tile)
{
    const ExAnimatedTile *animation = ex_tile_art_find_animation(art, *tile);
    const ExRect grid = ex_tile_art_get_grid(art);

    for (guint i = 0; animation && i < animation->frames->len && ex_rect_contains(grid, *tile); i++)
        *tile = ((const ExTileFrame *)g_ptr_array_index(animation->frames, i))->tile;
    return !ex_rect_contains(grid, *tile);
}

static void survey_chunk(Survey *survey, const ExCellChunk *chunk, ExPoint place)
{
    const ExRect area = {place.x * EX_CELL_CHUNK, place.y * EX_CELL_CHUNK, EX_CELL_CHUNK, EX_CELL_CHUNK};

    EX_FOREACH_TILE (at, area) {
        const ExLayerCell cell = chunk->cells[at.y - area.y][at.x - area.x];
        ExPoint tile = {cell.column, cell.row};

        if (cell.sheet != EX_NO_SHEET && !ex_rect_contains(survey->map, at))
            count(&survey->off_map, at, tile);
        else if (survey->art[cell.sheet] && find_missing_tile(survey->art[cell.sheet], &tile))
            count(&survey->outside[cell.sheet], at, tile);
    }
}

static const ExTileArt *get_art(const ExCampaign *campaign, GHashTable *sheets, const char *id)
{
    ExTileArt *art = g_hash_table_lookup(sheets, id);

    if (!art) {
        art = ex_tile_art_new(campaign, ex_campaign_find(campaign, &ex_tile_sheet_record, id, NULL));
        g_hash_table_insert(sheets, (gpointer)id, art);
    }
    return ex_tile_art_has_picture(art) ? art : NULL;
}

static void report(const Survey *survey, const ExFile *file, const ExPictureLayer *layer,
                   ExProblems *problems)
{
    const Tally *off = &survey->off_map;

    for (guint sheet = 1; sheet <= layer->sheets->len; sheet++) {
        const Tally *tally = &survey->outside[sheet];

        if (tally->count == 0)
            continue;

        const ExRect grid = ex_tile_art_get_grid(survey->art[sheet]);
        ExProblem *problem =
            ex_file_report(file, problems, EX_SEVERITY_ERROR, layer,
                           ngettext("the layer “%s” has %u cell outside the sheet “%s”, of %d × %d tiles: "
                                    "(%d, %d) needs column %d, row %d",
                                    "the layer “%s” has %u cells outside the sheet “%s”, of %d × %d tiles: "
                                    "(%d, %d) needs column %d, row %d",
                                    tally->count),
                           ex_picture_layer_get_label(layer), tally->count,
                           (const char *)g_ptr_array_index(layer->sheets, sheet - 1), grid.width, grid.height,
                           tally->first.x, tally->first.y, tally->tile.x, tally->tile.y);
        problem->tiles = ex_rect_of_point(tally->first);
    }
    if (off->count > 0)
        ex_file_report(file, problems, EX_SEVERITY_WARNING, layer,
                       ngettext("the layer “%s” has %u cell off the map, at (%d, %d)",
                                "the layer “%s” has %u cells off the map, such as (%d, %d)", off->count),
                       ex_picture_layer_get_label(layer), off->count, off->first.x, off->first.y);
}

void ex_check_layers(const ExCampaign *campaign, const ExFile *map_file, ExProblems *problems)
{
    const ExMap *map = map_file->data;
    const ExRect chunks = {0, 0, EX_CELL_CHUNKS_ACROSS, EX_CELL_CHUNKS_ACROSS};
    g_autoptr(GHashTable) sheets =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)ex_tile_art_free);

    for (guint i = 0; i < map->layers->len; i++) {
        const ExPictureLayer *layer = g_ptr_array_index(map->layers, i);
        Survey survey = {ex_map_get_area(map)};

        for (guint sheet = 1; sheet <= layer->sheets->len; sheet++) {
            if (layer->rows.uses[sheet] > 0)
                survey.art[sheet] = get_art(campaign, sheets, g_ptr_array_index(layer->sheets, sheet - 1));
        }
        EX_FOREACH_TILE (place, chunks) {
            if (ex_picture_layer_get_chunk(layer, place))
                survey_chunk(&survey, ex_picture_layer_get_chunk(layer, place), place);
        }
        report(&survey, map_file, layer, problems);
    }
}
