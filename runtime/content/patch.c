#include "content/patch.h"

#include "base/limits.h"

#define COORDINATE .min = -EX_MAP_MARGIN, .max = EX_MAP_MAX_SIZE, .required = true
#define SIZE .min = 1, .max = EX_MAP_MAX_SIZE + 2 * EX_MAP_MARGIN, .fallback = 1, .unit = EX_UNIT_TILES

static const ExField tiles_fields[] = {
    EX_INT(ExPatchTiles, x, N_("X"), .position = EX_POSITION_X, COORDINATE),
    EX_INT(ExPatchTiles, y, N_("Y"), .position = EX_POSITION_Y, COORDINATE),
    EX_INT(ExPatchTiles, width, N_("Width"), .position = EX_POSITION_WIDTH, SIZE),
    EX_INT(ExPatchTiles, height, N_("Height"), .position = EX_POSITION_HEIGHT, SIZE),
    EX_REF(ExPatchTiles, ground, N_("Ground"), .to = &ex_ground_record),
    EX_INT(ExPatchTiles, elevation, N_("Elevation"), .min = INT8_MIN, .max = INT8_MAX, .optional = true,
           .unset_label = N_("As is")),
    EX_REF(ExPatchTiles, feature, N_("Terrain feature"), .to = &ex_feature_record),
    EX_BOOL(ExPatchTiles, bare, N_("Bare"), .help = N_("It hides the map’s features.")),
};

const ExRecord ex_patch_tiles_record =
    EX_RECORD(ExPatchTiles, "patch_tiles", tiles_fields, N_("Tiles of a patch"),
              .help = N_("One tile, or a rectangle. What it does not give stays as it is."));

static const ExField patch_fields[] = {
    EX_KEY(ExPatch),
    EX_BOOL(ExPatch, on, N_("On at the start")),
    EX_BOOL(ExPatch, parts_water, N_("Parts the water"),
            .help = N_("Where it dries the sea, the water stands in walls beside it.")),
    EX_LIST(ExPatch, tiles, N_("Tiles"), .to = &ex_patch_tiles_record, .hidden = true),
    EX_LIST(ExPatch, buildings, N_("Buildings"), .to = &ex_building_record),
};

const ExRecord ex_patch_record =
    EX_RECORD(ExPatch, "patch", patch_fields, N_("Terrain patch"),
              .help = N_("Ground, features and buildings that scripts switch on and off."));
