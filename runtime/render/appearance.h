/* How one character, corpse, pile or projectile looks at a moment: a pure function of the world. */
#pragma once

#include "render/frame.h"
#include "sim/corpses.h"
#include "sim/projectiles.h"

/* A body, in pixels from the feet. */
enum {
    EX_BODY_HALF_WIDTH = 14,
    EX_BODY_HEIGHT = 44,
    EX_BODY_DEPTH = 10, /* enough to cover the centre of its tile, wherever it stands */
};

/* These return false if nothing shows. */
bool ex_appearance_of_character(const ExWorld *world, const ExCharacter *character, double moment,
                                ExFigure *figure);
bool ex_appearance_of_corpse(const ExWorld *world, const ExCorpse *corpse, double moment, ExFigure *figure);

/* @bearer is the figure of a character whose torch is lit. */
bool ex_appearance_of_torch(const ExWorld *world, const ExCharacter *character, const ExFigure *bearer,
                            double moment, ExFigure *figure);

/* The box of one character, for picking it and for what goes round it. It is low and wide for one who lies,
 * and at least a tile wide for a thing. */
typedef struct {
    int half_width;
    int height;
} ExBody;

ExBody ex_appearance_get_body(const ExWorld *world, const ExCharacter *character);

ExFigure ex_appearance_of_pile(const ExWorld *world, const ExPile *pile, double moment);
ExFigure ex_appearance_of_projectile(const ExWorld *world, const ExProjectile *projectile, double moment);

/* How many pixels of something that stands at @feet are under water, up to its waist. */
uint8_t ex_appearance_get_wading(const ExTerrain *terrain, ExVector feet);

/* Where a figure's feet are seen. */
static inline ExVector ex_figure_get_feet(const ExFigure *figure)
{
    return (ExVector){figure->at.x, figure->at.y - figure->lift};
}
