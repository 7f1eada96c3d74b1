/* Garments and gear that only the campaign's people have. As in gear.h, what a hand holds points up its z
 * axis. */
#pragma once

#include "skeleton.h"

#define MATERIAL_GOLD ((Material){.colour = 0xf2bc3c, .gloss = 1.3f, .glow = 0.25f})

/* The dyes of the sanctuary. */
#define HOLY_BLUE 0x2c54b4
#define HOLY_PURPLE 0x70308c
#define HOLY_SCARLET 0xc42a28

typedef struct {
    Part *shoulders; /* in the chest's frame */
    Part *tail;      /* in the body's */
} Cloak;

/* It hangs behind from the shoulders to `hem` units above the ground, and `wind` from 0 to 1 blows it out. */
Cloak attire_add_cloak(Model *model, const Skeleton *skeleton, Material cloth, float hem, float wind);
void attire_paint_cloak(const Cloak *cloak, Material material, Shape region);

/* A woman's long dress, with a sash and a border in the team's colour. Returns the skirt. */
Part *attire_add_dress(Model *model, const Skeleton *skeleton, Material cloth, Rgb skin, float sleeves);

/* A man's long robe, likewise. */
Part *attire_add_robe(Model *model, const Skeleton *skeleton, Material cloth, float hem, float sleeves);

void attire_add_bracelets(Model *model, const Skeleton *skeleton, Material material);

/* The tall linen cap of a priest. */
Part *attire_add_cap(Model *model, const Skeleton *skeleton, Material cloth);

/* Rows of small plates, painted on a bodice. */
void attire_paint_scales(Part *bodice, Material plate, Rgb gaps);

void attire_add_timbrel(Model *model, Transform hand, Rgb ribbon);

/* A straight stick that reaches `below` under the hand and `above` over it. */
Part *attire_add_rod(Model *model, Transform hand, Material material, float below, float above);
