/* From the directions that a sheet has, in its own order, to those of a sprite. */
#pragma once

#include "art/options.h"

typedef struct {
    int strip; /* among those of one variant */
    bool mirrored;
} ExArtSide;

typedef struct {
    int n_strips;                /* that the sheet has for one variant */
    int n_sides;                 /* the sprite's directions: 1, 4, 8 or 16 */
    ExArtSide sides[EX_FACINGS]; /* clockwise from north */
} ExArtDirections;

bool ex_directions_read(const ExArtOptions *options, ExArtDirections *directions, GError **error);
