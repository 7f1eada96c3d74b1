/* A clip as it would lie on the map: its ground in plain colours, and what stands on it as pale figures. */
#pragma once

#include "document/clips.h"
#include "render/frame.h"

typedef struct {
    ExClip *clip;
    ExMask *mask;       /* NULL if it is only of things */
    ExTerrain *terrain; /* made when it is first drawn */
} ExGhost;

/* Takes @clip. */
ExGhost *ex_ghost_new(ExClip *clip);
void ex_ghost_free(ExGhost *ghost);

/* Call this when the campaign's types have changed. */
void ex_ghost_forget_types(ExGhost *ghost);

/* @at is where its corner goes. */
void ex_ghost_draw(ExGhost *ghost, ExFrame *frame, ExPoint at, ExParts parts);
