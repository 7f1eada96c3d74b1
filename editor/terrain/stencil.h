/* What stands between a brush and the map: the area that it keeps within, and a mirror that repeats it.
 *
 * A mirror has one, two or four images. The first is the stroke itself, and each is its own inverse. */
#pragma once

#include "document/mask.h"

typedef enum {
    EX_MIRROR_NONE,
    EX_MIRROR_LEFT_RIGHT,
    EX_MIRROR_TOP_BOTTOM,
    EX_MIRROR_BOTH,
    EX_MIRROR_HALF_TURN,
    EX_N_MIRRORS
} ExMirror;

enum {
    EX_MOST_IMAGES = 4
};

/* All zeros changes nothing. */
typedef struct {
    const ExMask *within; /* borrowed; NULL for anywhere */
    ExMirror mirror;
    ExPoint axis; /* in half tiles from the map's corner, so that a map's size is its middle */
} ExStencil;

static inline bool ex_stencil_allows(const ExStencil *stencil, ExPoint at)
{
    return !stencil->within || ex_mask_has(stencil->within, at);
}

static inline int ex_stencil_count_images(const ExStencil *stencil)
{
    return stencil->mirror == EX_MIRROR_BOTH ? EX_MOST_IMAGES : 1 + (stencil->mirror != EX_MIRROR_NONE);
}

static inline ExPoint ex_stencil_reflect(const ExStencil *stencil, int image, ExPoint at)
{
    const bool across = (image & 1) && stencil->mirror != EX_MIRROR_TOP_BOTTOM;
    const bool down =
        stencil->mirror == EX_MIRROR_BOTH ? image > 1 : image > 0 && stencil->mirror != EX_MIRROR_LEFT_RIGHT;

    return (ExPoint){across ? stencil->axis.x - 1 - at.x : at.x, down ? stencil->axis.y - 1 - at.y : at.y};
}

static inline ExRect ex_stencil_reflect_area(const ExStencil *stencil, int image, ExRect area)
{
    const ExPoint last = {area.x + area.width - 1, area.y + area.height - 1};

    return ex_rect_between(ex_stencil_reflect(stencil, image, (ExPoint){area.x, area.y}),
                           ex_stencil_reflect(stencil, image, last));
}

/* A random number for a tile, which all its images share. */
static inline uint32_t ex_stencil_hash_tile(const ExStencil *stencil, uint32_t luck, ExPoint at)
{
    ExPoint first = at;

    for (int image = 1; image < ex_stencil_count_images(stencil); image++) {
        const ExPoint other = ex_stencil_reflect(stencil, image, at);

        if (other.y < first.y || (other.y == first.y && other.x < first.x))
            first = other;
    }
    return ex_hash_tile(luck, first.x, first.y);
}
