/* What the towns of Egypt and Canaan are built of, and the pieces that their buildings share.
 *
 * The camera sees only the south faces and the tops of square buildings, so the patterns are laid on those.
 * A ray that grazes a long face inside a part's bounds runs out of steps, so each block is a part of its own.
 */
#pragma once

#include "buildings.h"

#define EGYPTIAN_BLUE 0x2c62a8
#define EGYPTIAN_GREEN 0x2f8c74
#define EGYPTIAN_RED 0xb4402a
#define EGYPTIAN_YELLOW 0xe0b040

#define MATERIAL_GOLD ((Material){0xd8a030, 0xf4d060, {5, 5, 7}, .gloss = 1.3f})
#define MATERIAL_TIMBER ((Material){0x64452a, 0x86623a, {4, 4, 4}})
#define MATERIAL_DARKNESS ((Material){.colour = 0x1c130d})

Colour pattern_bricks(Colour plain, Vector point);

/* Squared stones. They repeat every four tiles, so that lengths of wall agree where they meet. */
Colour pattern_ashlar(Colour plain, Vector point);
Colour pattern_fieldstones(Colour plain, Vector point);

/* Mud plaster, which has fallen from the bricks here and there. */
Colour pattern_worn_plaster(Colour plain, Vector point);

/* The block between two opposite corners. */
Part *masonry_add_block(Model *model, Material material, Vector from, Vector to);

/* A block whose four sides lean in by `lean` for each unit of height. */
void masonry_add_battered(Model *model, Material material, Bounds block, float lean);

/* A low wall round the edge of a roof. */
void masonry_add_parapet(Model *model, Material material, Bounds parapet, float thickness);

/* Egypt's flaring cornice of painted leaves, which rises from the foot of `cornice` and spreads past it. */
void masonry_add_cornice(Model *model, Material slab, Bounds cornice);

/* A column like a papyrus in flower, painted. */
void masonry_add_column(Model *model, Material shaft, Vector foot, float height, float radius);

/* The ends of roof beams, which stand out of a south wall between two points. */
void masonry_add_beam_ends(Model *model, Vector from, Vector to, int count);

/* A dark opening in a south wall, with the middle of its sill at `sill` and a lintel over it. */
void masonry_add_opening(Model *model, Material lintel, Vector sill, float width, float height);

void masonry_add_ladder(Model *model, Vector foot, Vector top);

/* Returns the jar, for painting. */
Part *masonry_add_jar(Model *model, Rgb clay, Vector foot, float height);
