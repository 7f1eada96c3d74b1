/* A patch's rectangles spread out tile by tile, so that single tiles can be changed, and gathered into
 * rectangles again. Private to this folder. */
#pragma once

#include "document/document.h"

/* What a patch says of one tile. All zeros says nothing. */
typedef union {
    struct {
        uint16_t ground; /* these two are from ex_patch_raster_name(), or 0 */
        uint16_t feature;
        int8_t elevation;
        bool has_elevation : 1;
        bool is_bare : 1;
        uint16_t unknown; /* 1 + an index into the raster's, or 0 */
    };
    uint64_t bits;
} ExPatchLook;

typedef struct {
    const ExPatch *patch;
    ExRect area;
    ExPatchLook *looks; /* row by row */
    GPtrArray *names;   /* borrowed ids, from 1 */
    GHashTable *numbers;
    GPtrArray *unknown; /* the borrowed unknown members of its rectangles */
} ExPatchRaster;

/* Round its rectangles, without its buildings. */
ExRect ex_patch_get_tile_bounds(const ExPatch *patch);

/* Its area takes in @more too. It borrows @patch. */
ExPatchRaster *ex_patch_raster_new(const ExPatch *patch, ExRect more);
void ex_patch_raster_free(ExPatchRaster *raster);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExPatchRaster, ex_patch_raster_free)

/* The number of a type's id, which it borrows. */
uint16_t ex_patch_raster_name(ExPatchRaster *raster, const char *id);

/* Replaces the rectangles that differ, and returns whether any do. The raster can only be freed afterwards.
 */
bool ex_patch_raster_store(ExPatchRaster *raster, ExDocument *document, const char *chapter);
