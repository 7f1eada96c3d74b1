#include "document/patch-raster.h"

#include "document/command.h"
#include "document/patches.h"

#include <string.h>

G_STATIC_ASSERT(sizeof(ExPatchLook) == sizeof(uint64_t));

ExRect ex_patch_get_tile_bounds(const ExPatch *patch)
{
    ExRect bounds = {0};

    for (guint i = 0; i < patch->tiles->len; i++)
        bounds = ex_rect_union(bounds, ((const ExPatchTiles *)g_ptr_array_index(patch->tiles, i))->area);
    return bounds;
}

uint16_t ex_patch_raster_name(ExPatchRaster *raster, const char *id)
{
    guint number = id ? GPOINTER_TO_UINT(g_hash_table_lookup(raster->numbers, id)) : 0;

    if (id && number == 0 && raster->names->len <= UINT16_MAX) {
        number = raster->names->len;
        g_ptr_array_add(raster->names, (gpointer)id);
        g_hash_table_insert(raster->numbers, (gpointer)id, GUINT_TO_POINTER(number));
    }
    return (uint16_t)number;
}

static void spread(ExPatchRaster *raster, const ExPatchTiles *tiles)
{
    const uint16_t ground = ex_patch_raster_name(raster, tiles->ground);
    const uint16_t feature = ex_patch_raster_name(raster, tiles->feature);
    const bool has_unknown = tiles->node.unknown && raster->unknown->len < UINT16_MAX;

    if (has_unknown)
        g_ptr_array_add(raster->unknown, tiles->node.unknown);
    EX_FOREACH_TILE (at, tiles->area) {
        ExPatchLook *look = &raster->looks[ex_cell_index(raster->area, at)];

        if (ground != 0)
            look->ground = ground;
        if (feature != 0 || tiles->bare) {
            look->feature = feature;
            look->is_bare = feature == 0;
        }
        if (tiles->elevation != EX_UNSET) {
            look->elevation = (int8_t)tiles->elevation;
            look->has_elevation = true;
        }
        if (has_unknown)
            look->unknown = (uint16_t)raster->unknown->len;
    }
}

ExPatchRaster *ex_patch_raster_new(const ExPatch *patch, ExRect more)
{
    const ExRect area = ex_rect_union(ex_patch_get_tile_bounds(patch), more);
    ExPatchRaster *raster = g_new(ExPatchRaster, 1);

    *raster = (ExPatchRaster){patch,
                              area,
                              g_new0(ExPatchLook, ex_cell_count(area)),
                              g_ptr_array_new(),
                              g_hash_table_new(g_str_hash, g_str_equal),
                              g_ptr_array_new()};
    g_ptr_array_add(raster->names, NULL);
    for (guint i = 0; i < patch->tiles->len; i++)
        spread(raster, g_ptr_array_index(patch->tiles, i));
    return raster;
}

void ex_patch_raster_free(ExPatchRaster *raster)
{
    g_ptr_array_unref(raster->unknown);
    g_hash_table_unref(raster->numbers);
    g_ptr_array_unref(raster->names);
    g_free(raster->looks);
    g_free(raster);
}

typedef struct {
    ExRect area;
    ExPatchLook look;
} Block;

static int measure_run(const ExPatchLook *looks, ExPatchLook look, int most)
{
    int length = 0;

    while (length < most && looks[length].bits == look.bits)
        length++;
    return length;
}

/* Each block is a run of a row, with as many rows under it as match. This empties the raster. */
static GArray *gather(ExPatchRaster *raster)
{
    const ExRect area = raster->area;
    GArray *blocks = g_array_new(FALSE, FALSE, sizeof(Block));

    EX_FOREACH_TILE (at, area) {
        ExPatchLook *row = &raster->looks[ex_cell_index(area, at)];

        if (row->bits == 0)
            continue;

        Block block = {{at.x, at.y, measure_run(row, *row, area.x + area.width - at.x)}, *row};
        while (measure_run(row, block.look, block.area.width) == block.area.width) {
            memset(row, 0, (size_t)block.area.width * sizeof *row);
            if (at.y + ++block.area.height == area.y + area.height)
                break;
            row += area.width;
        }
        g_array_append_val(blocks, block);
    }
    return blocks;
}

/* It borrows all that it points to. */
static ExPatchTiles describe(const ExPatchRaster *raster, const GArray *blocks, guint index)
{
    const Block *block = &g_array_index(blocks, Block, index);
    const ExPatchLook look = block->look;

    return (ExPatchTiles){.node.unknown =
                              look.unknown ? g_ptr_array_index(raster->unknown, look.unknown - 1) : NULL,
                          .ground = g_ptr_array_index(raster->names, look.ground),
                          .feature = g_ptr_array_index(raster->names, look.feature),
                          .area = block->area,
                          .elevation = look.has_elevation ? look.elevation : EX_UNSET,
                          .bare = look.is_bare};
}

static bool is_same(const ExPatchTiles *old, ExPatchTiles new)
{
    return memcmp(&old->area, &new.area, sizeof new.area) == 0 && old->elevation == new.elevation &&
           old->bare == new.bare &&
           old->node.unknown == new.node.unknown &&g_strcmp0(old->ground, new.ground) == 0 &&
           g_strcmp0(old->feature, new.feature) == 0;
}

/* Exchanges a stretch of a patch's rectangles. */
typedef struct {
    ExCommand command;
    char *address;
    guint start, count; /* of those that the patch has */
    GPtrArray *others;
} SpliceCommand;

static void splice_exchange(ExCommand *command, ExCampaign *campaign, ExChange *change)
{
    SpliceCommand *splice = (SpliceCommand *)command;
    ExPatch *patch = ex_command_locate(campaign, splice->address).data;
    g_autoptr(GPtrArray) old = patch->tiles;
    g_autoptr(GPtrArray) others = splice->others;
    const guint end = splice->start + splice->count;

    patch->tiles = g_ptr_array_sized_new(old->len - splice->count + others->len);
    splice->others = g_ptr_array_sized_new(splice->count);
    for (guint i = 0; i < end; i++)
        g_ptr_array_add(i < splice->start ? patch->tiles : splice->others, g_ptr_array_index(old, i));
    g_ptr_array_extend(patch->tiles, others, NULL, NULL);
    for (guint i = end; i < old->len; i++)
        g_ptr_array_add(patch->tiles, g_ptr_array_index(old, i));
    splice->count = others->len;
    command->bytes = MAX(splice->count, splice->others->len) * sizeof(ExPatchTiles);
    change->kind = EX_CHANGE_FIELD;
    change->field = ex_record_find_field(&ex_patch_record, "tiles", NULL);
    change->address = splice->address;
}

static void splice_clear(ExCommand *command)
{
    SpliceCommand *splice = (SpliceCommand *)command;

    for (guint i = 0; i < splice->others->len; i++)
        ex_record_free(&ex_patch_tiles_record, g_ptr_array_index(splice->others, i));
    g_ptr_array_unref(splice->others);
    g_free(splice->address);
}

static const ExCommandClass splice_class = {.exchange = splice_exchange, .clear = splice_clear};

bool ex_patch_raster_store(ExPatchRaster *raster, ExDocument *document, const char *chapter)
{
    const GPtrArray *old = raster->patch->tiles;
    g_autoptr(GArray) blocks = gather(raster);
    const guint shorter = MIN(old->len, blocks->len);
    guint head = 0;
    guint tail = 0;

    while (head < shorter && is_same(g_ptr_array_index(old, head), describe(raster, blocks, head)))
        head++;
    while (head + tail < shorter && is_same(g_ptr_array_index(old, old->len - 1 - tail),
                                            describe(raster, blocks, blocks->len - 1 - tail)))
        tail++;
    if (head == old->len && head == blocks->len)
        return false;

    SpliceCommand *splice = ex_command_new(&splice_class, sizeof *splice, &ex_mission_record, chapter);
    splice->address = ex_address_of_patch(chapter, raster->patch->id);
    splice->start = head;
    splice->count = old->len - head - tail;
    splice->others = g_ptr_array_sized_new(blocks->len - head - tail);
    for (guint i = head; i < blocks->len - tail; i++) {
        const ExPatchTiles tiles = describe(raster, blocks, i);

        g_ptr_array_add(splice->others, ex_record_copy(&ex_patch_tiles_record, &tiles));
    }
    ex_document_execute(document, &splice->command);
    return true;
}
