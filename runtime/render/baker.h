/* Bakes the ground of one chunk into a texture: feathered tiles, lowest priority first, and then
 * everything that elevation and tint add to them. */
#pragma once

#include "content/terrain.h"
#include "render/toolbox.h"

/* A chunk's texture repeats a pixel of each neighbour, so that filtering shows no seam. */
enum {
    EX_CHUNK_PIXELS = 256,
    EX_CHUNK_GUTTER = 1,
    EX_CHUNK_TEXTURE = EX_CHUNK_PIXELS + 2 * EX_CHUNK_GUTTER
};

typedef enum {
    EX_OVERLAY_CONTOURS = 1 << 0,
    EX_OVERLAY_PASSABILITY = 1 << 1,
} ExOverlays;

/* At level n, a chunk is 2 << n tiles wide. */
typedef struct {
    int level;
    ExPoint position; /* in chunks */
} ExChunkPlace;

static inline int ex_chunk_get_span(int level)
{
    return 2 << level;
}

static inline ExRect ex_chunk_get_tiles(ExChunkPlace place)
{
    const int span = ex_chunk_get_span(place.level);

    return (ExRect){place.position.x * span, place.position.y * span, span, span};
}

/* How many tiles away a change can show in a chunk of this level. */
int ex_chunk_get_reach(int level, bool of_elevation);

/* What a chunk's shaders add to tile coordinates: its corner, less whole repeats of their patterns. */
ExPoint ex_chunk_get_pattern_origin(ExChunkPlace place);

typedef struct {
    ExChunkPlace place;
    ExRect tiles; /* those to bake; the rest of the texture stays as it is */
    GLuint texture;
    ExOverlays overlays;
    int64_t time_ms;

    /* Baking adds to these, and never takes away. */
    ExRect water; /* covers the tiles in which any shows */
    bool is_animated;
} ExBake;

typedef struct ExBaker ExBaker;

ExBaker *ex_baker_new(ExToolbox *toolbox);
void ex_baker_free(ExBaker *baker);

/* Forgets the pictures of all ground types. */
void ex_baker_reset(ExBaker *baker);

/* Leaves another framebuffer and viewport current. */
void ex_baker_bake(ExBaker *baker, const ExTerrain *terrain, ExBake *bake);

static inline int ex_ground_get_frame(const ExGround *ground, int64_t time_ms)
{
    return (int)(time_ms / ground->frame_ms % ground->frames);
}
