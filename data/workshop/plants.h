/* Plants that fit on a tile: bushes, reeds, grass and flowers. */
#pragma once

#include "noise.h"
#include "sheet.h"

/* Blades that rise from one spot and arch away from it. */
typedef struct {
    int blades;
    float radius, height, thickness;
    float arch; /* how far the outer ones turn over, in radians */
    Rgb dark, light;
} Clump;

/* Grows one blade of a clump that stands on `centre`, and returns its tip. */
Vector plant_add_blade(Model *model, Random *random, const Clump *clump, Vector centre);

void build_bush(Model *model, const Moment *moment);
void build_dry_bush(Model *model, const Moment *moment);
void build_reeds(Model *model, const Moment *moment);
void build_grass_tuft(Model *model, const Moment *moment);
void build_flowers(Model *model, const Moment *moment);
