/* A clip as it would lie on the map: its ground in plain colours, and what stands on it as pale figures. */
#pragma once

#include "document/clips.h"
#include "render/frame.h"

typedef struct {
    ExClip *clip;
    ExMask *mask;       /* NULL if it is only of things */
    ExTerrain *terrain; /* made when it is first drawn */
} ExClipGhost;

/* Takes @clip. */
ExClipGhost *ex_clip_ghost_new(ExClip *clip);
void ex_clip_ghost_free(ExClipGhost *ghost);

/* Call this when the campaign's types have changed. */
void ex_clip_ghost_forget_types(ExClipGhost *ghost);

/* @at is where its corner goes. */
void ex_clip_ghost_draw(ExClipGhost *ghost, ExFrame *frame, ExPoint at, ExParts parts);
