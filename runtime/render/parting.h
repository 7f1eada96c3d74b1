/* Where a parted sea stands in walls, and what shape they have. It is plain data, worked out for each frame
 * from the tiles near the view, and costs nothing where no patch parts any water. */
#pragma once

#include "render/frame.h"
#include "render/relief.h"

/* One tile's length of a wall, where it meets the bed. */
typedef struct {
    ExVector at;   /* in tiles */
    ExPoint wards; /* one step into the water */
    float size;    /* from 0 to 1: a wall is lower in the shallows */
} ExWallFoot;

/* Those of the walls that may show in a frame. NULL if there are none, or if they are too far to see. */
GArray *ex_parting_find_feet(const ExFrame *frame);

/* How far the crest is from the foot in the picture, in tiles. The viewer is to the south, and sees most of
 * a wall that faces that way. */
double ex_wall_foot_get_rise(const ExWallFoot *foot);

typedef enum {
    EX_WALL_INWARD, /* tiles from the foot into the water; negative on dry ground */
    EX_WALL_LEVEL,  /* 0 at the foot, 1 at the crest, and more behind it */
    /* The way down to the foot, in tiles. */
    EX_WALL_FOOT_EAST,
    EX_WALL_FOOT_SOUTH,
} ExWallChannel;

/* A smooth field over the tiles round some walls. */
typedef struct {
    ExRect tiles;
    ExTexel *texels; /* ExWallChannel, for each tile */
    GArray *runs;    /* ExRect: the rows of tiles in which something of a wall shows */
} ExWallField;

ExWallField ex_parting_measure(const ExTerrain *terrain, const GArray *feet);
void ex_wall_field_clear(ExWallField *field);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ExWallField, ex_wall_field_clear)
