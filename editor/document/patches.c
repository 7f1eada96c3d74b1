#include "document/patches.h"

#include "document/command.h"
#include "document/patch-raster.h"
#include "document/things.h"

#include <string.h>

char *ex_address_of_patch(const char *chapter, const char *patch)
{
    return g_strdup_printf("missions/%s/patches/%s", chapter, patch);
}

const ExPatch *ex_mission_find_patch(const ExMission *mission, const char *id)
{
    for (guint i = 0; mission && id && i < mission->patches->len; i++) {
        const ExPatch *patch = g_ptr_array_index(mission->patches, i);

        if (g_str_equal(patch->id, id))
            return patch;
    }
    return NULL;
}

char *ex_edit_add_patch(ExDocument *document, const char *chapter, GError **error)
{
    g_autofree char *mission = ex_address_of_mission(chapter);
    ExPatch *patch = ex_record_new(&ex_patch_record);

    ex_document_begin(document, _("Add Patch"));

    g_autofree char *address = ex_edit_add_thing(document, mission, "patches", patch, NULL, error);
    ex_record_free(&ex_patch_record, patch);
    return ex_document_finish(document, address != NULL) ? g_path_get_basename(address) : NULL;
}

bool ex_edit_rename_patch(ExDocument *document, const char *chapter, const ExPatch *patch, const char *id,
                          GError **error)
{
    g_autofree char *address = ex_address_of_patch(chapter, patch->id);
    g_autoptr(ExValue) value = ex_value_new_text(id);

    return ex_document_force(document, address, "id", value, error);
}

ExMask *ex_patch_make_mask(const ExPatch *patch, const ExMap *map)
{
    const ExRect bounds = ex_rect_intersect(ex_patch_get_tile_bounds(patch), ex_map_get_extent(map));

    if (ex_rect_is_empty(bounds))
        return NULL;

    uint8_t *cells = g_malloc0(ex_cell_count(bounds));
    for (guint i = 0; i < patch->tiles->len; i++) {
        const ExRect area =
            ex_rect_intersect(bounds, ((const ExPatchTiles *)g_ptr_array_index(patch->tiles, i))->area);

        for (int y = area.y; area.width > 0 && y < area.y + area.height; y++)
            memset(cells + ex_cell_index(bounds, (ExPoint){area.x, y}), 1, (size_t)area.width);
    }
    return ex_mask_new_take(bounds, cells);
}

enum {
    RUBBED_OUT = 1 << 7 /* beside ExStampParts */
};

struct ExPatchDraft {
    ExDocument *document;
    ExTerrain *terrain;
    char *chapter;
    char *patch;
    ExMap canvas;     /* it owns only its tiles and features */
    uint8_t *changes; /* the ExStampParts of each tile that have been painted */
    ExRect changed;
    bool parts_water;
    bool has_leftovers;
};

static const ExPatch *get_patch(const ExPatchDraft *draft)
{
    return ex_mission_find_patch(
        ex_campaign_find(ex_document_get_campaign(draft->document), &ex_mission_record, draft->chapter, NULL),
        draft->patch);
}

static void copy_stamped_tiles(ExPatchDraft *draft, ExRect area)
{
    area = ex_rect_intersect(area, ex_map_get_extent(&draft->canvas));
    EX_FOREACH_TILE (at, area) {
        const size_t index = ex_map_index(&draft->canvas, at);

        draft->canvas.rows.tiles[index] = ex_terrain_get_tile(draft->terrain, at);
        draft->canvas.rows.features[index] = ex_terrain_get_feature_index(draft->terrain, at);
    }
}

ExPatchDraft *ex_patch_draft_new(ExDocument *document, const char *chapter, const char *patch,
                                 ExTerrain *terrain)
{
    const ExMap *map = terrain->map;
    const size_t count = ex_map_count_tiles(map);
    const ExRect extent = ex_map_get_extent(map);
    ExPatchDraft *draft = g_new(ExPatchDraft, 1);

    *draft = (ExPatchDraft){document, terrain, g_strdup(chapter), g_strdup(patch), *map, g_malloc0(count)};
    draft->parts_water = get_patch(draft)->parts_water;
    draft->canvas.rows =
        (ExMapRows){g_memdup2(map->rows.tiles, count * sizeof(ExTile)), g_memdup2(map->rows.features, count)};
    for (int y = extent.y; y < extent.y + extent.height; y += EX_STAMP_CHUNK) {
        for (int x = extent.x; x < extent.x + extent.width; x += EX_STAMP_CHUNK) {
            if (ex_stamps_find(&terrain->stamps, (ExPoint){x, y}))
                copy_stamped_tiles(draft, (ExRect){x, y, EX_STAMP_CHUNK, EX_STAMP_CHUNK});
        }
    }
    ex_document_set_draft(document, draft);
    return draft;
}

void ex_patch_draft_free(ExPatchDraft *draft)
{
    ex_document_set_draft(draft->document, NULL);
    g_free(draft->canvas.rows.tiles);
    g_free(draft->canvas.rows.features);
    g_free(draft->changes);
    g_free(draft->chapter);
    g_free(draft->patch);
    g_free(draft);
}

const ExMap *ex_document_get_canvas(ExDocument *self, const char *map)
{
    const ExPatchDraft *draft = ex_document_get_draft(self);

    return draft ? &draft->canvas
                 : ex_campaign_find(ex_document_get_campaign(self), &ex_map_record, map, NULL);
}

/* The canvas counts types as the terrain does, so the map's lists need not grow. */
bool ex_patch_draft_load_ink(ExPatchDraft *draft, const ExRecord *record, const char *id, ExInk *ink,
                             GError **error)
{
    const bool is_ground = record == &ex_ground_record;
    uint8_t number = 0;

    if (!(is_ground ? ex_terrain_number_ground : ex_terrain_number_feature)(draft->terrain, id, &number))
        return ex_fail(error, EX_ERROR_LIMIT, _("the map and its patches have no room for another type"));
    *(is_ground ? &ink->ground : &ink->feature) = number;
    return true;
}

/* Returns the parts of a tile that differ from what they were. */
static guint note_tile(ExPatchDraft *draft, ExPoint at, ExTile old, uint8_t old_feature)
{
    const size_t index = ex_map_index(&draft->canvas, at);
    const ExTile tile = draft->canvas.rows.tiles[index];
    ExStamp ink = {
        .ground = tile.ground, .elevation = tile.elevation, .feature = draft->canvas.rows.features[index]};

    ink.parts = (tile.ground != old.ground ? EX_STAMP_GROUND : 0) |
                (tile.elevation != old.elevation ? EX_STAMP_ELEVATION : 0) |
                (ink.feature != old_feature ? EX_STAMP_FEATURE : 0);
    draft->has_leftovers |= tile.tint != old.tint || (tile.variation != old.variation &&
                                                      tile.variation != ex_map_natural_variation(at));
    if (ink.parts == 0)
        return 0;
    draft->changes[index] |= ink.parts;
    if (draft->parts_water && (ink.parts & EX_STAMP_ELEVATION))
        ink.parts |= EX_STAMP_PARTS_WATER;
    ex_stamps_overprint(&draft->terrain->stamps, at, ink);
    return ink.parts;
}

void ex_patch_draft_paint(ExPatchDraft *draft, ExRect area, ExPainter painter, gpointer data)
{
    area = ex_rect_intersect(area, ex_map_get_extent(&draft->canvas));
    if (ex_rect_is_empty(area))
        return;

    g_autofree ExTile *tiles = g_new(ExTile, ex_cell_count(area));
    g_autofree uint8_t *features = g_malloc(ex_cell_count(area));
    guint parts = 0;

    for (ExPoint at = {area.x, area.y}; at.y < area.y + area.height; at.y++) {
        const size_t from = ex_map_index(&draft->canvas, at);

        memcpy(tiles + ex_cell_index(area, at), draft->canvas.rows.tiles + from, area.width * sizeof(ExTile));
        memcpy(features + ex_cell_index(area, at), draft->canvas.rows.features + from, (size_t)area.width);
    }
    painter(&draft->canvas, area, data);
    EX_FOREACH_TILE (at, area)
        parts |= note_tile(draft, at, tiles[ex_cell_index(area, at)], features[ex_cell_index(area, at)]);
    if (parts == 0)
        return;
    draft->changed = ex_rect_union(draft->changed, area);
    (parts & EX_STAMP_ELEVATION ? ex_terrain_touch : ex_terrain_touch_surface)(draft->terrain, area);
}

void ex_patch_draft_rub_out(ExPatchDraft *draft, ExPoint at)
{
    ExStamp *stamp = ex_stamps_find(&draft->terrain->stamps, at);

    draft->changes[ex_map_index(&draft->canvas, at)] = RUBBED_OUT;
    draft->changed = ex_rect_union(draft->changed, ex_rect_of_point(at));
    /* Any other patch under it shows again when the stamps are renewed. */
    if (stamp && stamp->site == 0)
        *stamp = (ExStamp){0};
}

bool ex_patch_draft_has_leftovers(const ExPatchDraft *draft)
{
    return draft->has_leftovers;
}

/* What the raster calls the types that the terrain has numbered; 0 until one is wanted. */
typedef struct {
    uint16_t grounds[UINT8_MAX + 1];
    uint16_t features[UINT8_MAX + 1];
} Names;

static void change_look(const ExPatchDraft *draft, ExPatchRaster *raster, Names *names, ExPoint at)
{
    const size_t index = ex_map_index(&draft->canvas, at);
    const guint parts = draft->changes[index];
    const ExTile tile = draft->canvas.rows.tiles[index];
    const uint8_t feature = draft->canvas.rows.features[index];
    ExPatchLook *look = &raster->looks[ex_cell_index(raster->area, at)];

    if (parts & RUBBED_OUT)
        *look = (ExPatchLook){.bits = 0};
    if (parts & EX_STAMP_GROUND) {
        if (names->grounds[tile.ground] == 0)
            names->grounds[tile.ground] =
                ex_patch_raster_name(raster, draft->terrain->grounds[tile.ground]->id);
        look->ground = names->grounds[tile.ground];
    }
    if (parts & EX_STAMP_ELEVATION) {
        look->has_elevation = true;
        look->elevation = tile.elevation;
    }
    if (parts & EX_STAMP_FEATURE) {
        const bool was_own = look->feature != 0 && draft->terrain->map->rows.features[index] == EX_NO_FEATURE;

        if (feature != EX_NO_FEATURE && names->features[feature] == 0)
            names->features[feature] = ex_patch_raster_name(raster, draft->terrain->features[feature]->id);
        look->feature = names->features[feature];
        look->is_bare = feature == EX_NO_FEATURE && !was_own;
    }
}

bool ex_patch_draft_store(ExPatchDraft *draft)
{
    if (ex_rect_is_empty(draft->changed))
        return false;

    g_autoptr(ExPatchRaster) raster = ex_patch_raster_new(get_patch(draft), draft->changed);
    Names names = {0};
    EX_FOREACH_TILE (at, draft->changed)
        change_look(draft, raster, &names, at);
    ex_document_set_draft(draft->document, NULL);
    return ex_patch_raster_store(raster, draft->document, draft->chapter);
}
