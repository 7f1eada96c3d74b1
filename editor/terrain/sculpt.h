/* Shaping elevation. One sculptor serves one gesture, and keeps the fractions that tiles cannot hold,
 * so that many light dabs add up to a smooth hill. */
#pragma once

#include "terrain/brush.h"

typedef enum {
    EX_SCULPT_RAISE,
    EX_SCULPT_LOWER,
    EX_SCULPT_SMOOTH,
    EX_SCULPT_FLATTEN, /* draws the ground towards the level */
    EX_SCULPT_SET,     /* puts it there at once */
    EX_SCULPT_ROUGHEN,
} ExSculptAction;

enum {
    EX_MAX_SCULPT_STRENGTH = 10
};

typedef struct {
    ExSculptAction action;
    ExBrush brush;
    int strength;
    int level;
    uint32_t luck;
    ExStencil stencil;
} ExSculptSettings;

typedef struct ExSculptor ExSculptor;

/* Borrows @document and @map. */
ExSculptor *ex_sculptor_new(ExDocument *document, const char *map, const ExSculptSettings *settings);
void ex_sculptor_free(ExSculptor *sculptor);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExSculptor, ex_sculptor_free)

void ex_sculptor_dab(ExSculptor *sculptor, ExPoint centre);

/* Lays an even slope, @width tiles wide, between the elevations at two tiles. @stencil may be NULL. */
void ex_sculpt_ramp(ExDocument *document, const char *map, ExPoint from, ExPoint to, int width,
                    const ExStencil *stencil);
