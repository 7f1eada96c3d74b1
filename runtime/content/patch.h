/* Terrain patches: the parts of a mission's ground that can be switched on and off. terrain.h lays them
 * over the map, and sim/patches.h switches them. */
#pragma once

#include "content/building.h"

/* A tile, a run of them or a rectangle. Each is a line of the file, so that two people's edits merge. */
typedef struct {
    ExNode node;
    char *ground;
    char *feature;
    union {
        ExRect area;
        struct {
            int32_t x, y, width, height;
        };
    };
    int32_t elevation; /* or EX_UNSET */
    bool bare;
} ExPatchTiles;

typedef struct {
    ExNode node;
    char *id;
    GPtrArray *tiles;     /* ExPatchTiles; the later cover the earlier */
    GPtrArray *buildings; /* ExBuilding */
    bool on;
    bool parts_water;
} ExPatch;

extern const ExRecord ex_patch_tiles_record;
extern const ExRecord ex_patch_record;
