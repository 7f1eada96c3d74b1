/* The command that changes a picture layer's cells. It keeps the chunks that a gesture changes, and no
 * others. */
#include "document/command.h"
#include "document/pictures.h"

#include <string.h>

typedef struct {
    ExPoint place;
    ExCellChunk *cells; /* NULL if all are empty */
} Kept;

typedef struct {
    ExCommand command;
    char *layer;
    char *address;
    GHashTable *kept; /* by the index of their place */
    int32_t n_rows;
} CellsCommand;

static void kept_free(gpointer data)
{
    g_free(((Kept *)data)->cells);
    g_free(data);
}

static ExPictureLayer *layer_of(const CellsCommand *cells, const ExCampaign *campaign)
{
    const ExMap *map = ex_campaign_find_file(campaign, &ex_map_record, cells->command.id)->data;

    return ex_picture_layers_find(map->layers, cells->layer);
}

static void describe(const CellsCommand *cells, ExChange *change)
{
    change->kind = EX_CHANGE_FIELD;
    change->field = ex_record_find_field(&ex_picture_layer_record, "rows", NULL);
    change->address = cells->address;
}

static void cells_exchange(ExCommand *command, ExCampaign *campaign, ExChange *change)
{
    CellsCommand *cells = (CellsCommand *)command;
    ExPictureLayer *layer = layer_of(cells, campaign);
    const int32_t n_rows = cells->n_rows;
    GHashTableIter iter;
    gpointer value = NULL;

    describe(cells, change);
    cells->n_rows = layer->rows.n_rows;
    layer->rows.n_rows = n_rows;
    g_hash_table_iter_init(&iter, cells->kept);
    while (g_hash_table_iter_next(&iter, NULL, &value)) {
        Kept *kept = value;

        kept->cells = ex_picture_layer_exchange_chunk(layer, kept->place, kept->cells);
        change->tiles = ex_rect_union(change->tiles,
                                      (ExRect){kept->place.x * EX_CELL_CHUNK, kept->place.y * EX_CELL_CHUNK,
                                               EX_CELL_CHUNK, EX_CELL_CHUNK});
    }
}

static gboolean is_unchanged(gpointer key, gpointer value, gpointer layer)
{
    const Kept *kept = value;
    const ExCellChunk *present = ex_picture_layer_get_chunk(layer, kept->place);

    return present && kept->cells ? memcmp(present->cells, kept->cells->cells, sizeof present->cells) == 0
                                  : present == kept->cells;
}

static bool cells_trim(ExCommand *command, const ExCampaign *campaign)
{
    CellsCommand *cells = (CellsCommand *)command;
    ExPictureLayer *layer = layer_of(cells, campaign);

    g_hash_table_foreach_remove(cells->kept, is_unchanged, layer);
    command->bytes = g_hash_table_size(cells->kept) * sizeof(ExCellChunk);
    return g_hash_table_size(cells->kept) > 0 || cells->n_rows != layer->rows.n_rows;
}

static void cells_clear(ExCommand *command)
{
    CellsCommand *cells = (CellsCommand *)command;

    g_hash_table_unref(cells->kept);
    g_free(cells->layer);
    g_free(cells->address);
}

static const ExCommandClass cells_class = {cells_exchange, cells_trim, cells_clear};

static void remember(CellsCommand *cells, const ExPictureLayer *layer, ExRect area)
{
    const ExRect chunks = ex_cell_chunks_under(area);

    EX_FOREACH_TILE (place, chunks) {
        gpointer key = GINT_TO_POINTER(place.y * EX_CELL_CHUNKS_ACROSS + place.x);

        if (g_hash_table_contains(cells->kept, key))
            continue;

        Kept *kept = g_new(Kept, 1);
        *kept = (Kept){place, g_memdup2(ex_picture_layer_get_chunk(layer, place), sizeof(ExCellChunk))};
        g_hash_table_insert(cells->kept, key, kept);
        cells->command.bytes += sizeof(ExCellChunk);
    }
}

void ex_document_paint_cells(ExDocument *self, const char *map, const char *layer, ExRect area,
                             ExCellPainter painter, gpointer data)
{
    const ExFile *file = ex_campaign_find_file(ex_document_get_campaign(self), &ex_map_record, map);
    ExPictureLayer *painted =
        file && file->data ? ex_picture_layers_find(((const ExMap *)file->data)->layers, layer) : NULL;
    CellsCommand *cells = (CellsCommand *)ex_document_get_last_command(self);

    g_return_if_fail(painted);

    area = ex_rect_intersect(area, ex_map_get_area(file->data));
    if (ex_rect_is_empty(area))
        return;

    ex_document_begin(self, _("Paint"));
    if (!cells || cells->command.class != &cells_class || !g_str_equal(cells->command.id, file->id) ||
        !g_str_equal(cells->layer, layer)) {
        cells = ex_command_new(&cells_class, sizeof *cells, &ex_map_record, file->id);
        cells->layer = g_strdup(layer);
        cells->address = ex_address_of_layer(file->id, layer);
        cells->kept = g_hash_table_new_full(NULL, NULL, NULL, kept_free);
        cells->n_rows = painted->rows.n_rows;
        ex_document_execute(self, &cells->command);
    }
    remember(cells, painted, area);
    painter(painted, area, data);

    ExChange change = {.record = &ex_map_record, .id = file->id, .tiles = area};
    describe(cells, &change);
    ex_document_announce(self, &change);
    ex_document_end(self);
}
