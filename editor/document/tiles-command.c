/* The command that changes tiles. It keeps the blocks that a gesture touches, and no others. */
#include "document/command.h"
#include "document/patches.h"

#include <string.h>

enum {
    BLOCK_SIZE = 32
};

typedef struct {
    ExRect area;
    ExTile tiles[BLOCK_SIZE][BLOCK_SIZE];
    uint8_t features[BLOCK_SIZE][BLOCK_SIZE];
} Block;

typedef struct {
    ExCommand command;
    GHashTable *blocks; /* by the index of their first tile */
} TilesCommand;

static ExMap *map_of(const ExCommand *command, const ExCampaign *campaign)
{
    return ex_campaign_find_file(campaign, &ex_map_record, command->id)->data;
}

static size_t row_start(const Block *block, const ExMap *map, int row)
{
    return ex_map_index(map, (ExPoint){block->area.x, block->area.y + row});
}

static void read_block(Block *block, const ExMap *map)
{
    for (int row = 0; row < block->area.height; row++) {
        memcpy(block->tiles[row], map->rows.tiles + row_start(block, map, row),
               block->area.width * sizeof(ExTile));
        memcpy(block->features[row], map->rows.features + row_start(block, map, row), block->area.width);
    }
}

static void write_block(const Block *block, ExMap *map)
{
    for (int row = 0; row < block->area.height; row++) {
        memcpy(map->rows.tiles + row_start(block, map, row), block->tiles[row],
               block->area.width * sizeof(ExTile));
        memcpy(map->rows.features + row_start(block, map, row), block->features[row], block->area.width);
    }
}

static void tiles_exchange(ExCommand *command, ExCampaign *campaign, ExChange *change)
{
    ExMap *map = map_of(command, campaign);
    GHashTableIter iter;
    gpointer value = NULL;

    change->kind = EX_CHANGE_TILES;
    /* A new command has no blocks yet, and so changes nothing. */
    change->only_surface = g_hash_table_size(((TilesCommand *)command)->blocks) == 0;
    g_hash_table_iter_init(&iter, ((TilesCommand *)command)->blocks);
    while (g_hash_table_iter_next(&iter, NULL, &value)) {
        Block *block = value;
        const Block other = *block;

        read_block(block, map);
        write_block(&other, map);
        change->tiles = ex_rect_union(change->tiles, block->area);
    }
}

static gboolean is_unchanged(gpointer key, gpointer value, gpointer map)
{
    const Block *block = value;
    Block present = {.area = block->area};

    read_block(&present, map);
    return memcmp(&present, block, sizeof present) == 0;
}

static bool tiles_trim(ExCommand *command, const ExCampaign *campaign)
{
    GHashTable *blocks = ((TilesCommand *)command)->blocks;

    g_hash_table_foreach_remove(blocks, is_unchanged, map_of(command, campaign));
    command->bytes = g_hash_table_size(blocks) * sizeof(Block);
    return g_hash_table_size(blocks) > 0;
}

static void tiles_clear(ExCommand *command)
{
    g_hash_table_unref(((TilesCommand *)command)->blocks);
}

static const ExCommandClass tiles_class = {tiles_exchange, tiles_trim, tiles_clear};

static void remember(TilesCommand *tiles, const ExMap *map, ExRect area)
{
    const ExRect extent = ex_map_get_extent(map);

    for (int y = area.y - (area.y - extent.y) % BLOCK_SIZE; y < area.y + area.height; y += BLOCK_SIZE) {
        for (int x = area.x - (area.x - extent.x) % BLOCK_SIZE; x < area.x + area.width; x += BLOCK_SIZE) {
            gpointer key = GSIZE_TO_POINTER(ex_map_index(map, (ExPoint){x, y}));

            if (g_hash_table_contains(tiles->blocks, key))
                continue;

            Block *block = g_new0(Block, 1);
            block->area = ex_rect_intersect((ExRect){x, y, BLOCK_SIZE, BLOCK_SIZE}, extent);
            read_block(block, map);
            g_hash_table_insert(tiles->blocks, key, block);
            tiles->command.bytes += sizeof *block;
        }
    }
}

static uint64_t hash_elevations(const ExMap *map, ExRect area)
{
    uint64_t hash = 0;

    EX_FOREACH_TILE (at, area)
        hash = ex_hash_mix(hash, (uint8_t)map->rows.tiles[ex_map_index(map, at)].elevation);
    return hash;
}

void ex_change_touch_terrain(const ExChange *change, ExTerrain *terrain)
{
    (change->only_surface ? ex_terrain_touch_surface : ex_terrain_touch)(terrain, change->tiles);
}

void ex_document_paint(ExDocument *self, const char *map, ExRect area, ExPainter painter, gpointer data)
{
    const ExFile *file = ex_campaign_find_file(ex_document_get_campaign(self), &ex_map_record, map);
    TilesCommand *tiles = (TilesCommand *)ex_document_get_last_command(self);

    g_return_if_fail(file && file->data);

    if (ex_document_get_draft(self)) {
        ex_patch_draft_paint(ex_document_get_draft(self), area, painter, data);
        return;
    }
    area = ex_rect_intersect(area, ex_map_get_extent(file->data));
    if (ex_rect_is_empty(area))
        return;

    ex_document_begin(self, _("Paint"));
    if (!tiles || tiles->command.class != &tiles_class || !g_str_equal(tiles->command.id, file->id)) {
        tiles = ex_command_new(&tiles_class, sizeof *tiles, &ex_map_record, file->id);
        tiles->blocks = g_hash_table_new_full(NULL, NULL, NULL, g_free);
        ex_document_execute(self, &tiles->command);
    }
    remember(tiles, file->data, area);

    const uint64_t elevations = hash_elevations(file->data, area);
    painter(file->data, area, data);
    ex_document_announce(self, &(ExChange){EX_CHANGE_TILES, &ex_map_record, file->id, .tiles = area,
                                           .only_surface = hash_elevations(file->data, area) == elevations});
    ex_document_end(self);
}
