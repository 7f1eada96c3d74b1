/* The places that portraits are painted against. */
#pragma once

#include "easel.h"

typedef enum {
    BACKDROP_DAY,
    BACKDROP_DUSK,
    BACKDROP_STORM,
    BACKDROP_NIGHT,
    BACKDROP_SEA,
    BACKDROP_HILLS,
    BACKDROP_EGYPT,
    BACKDROP_SANCTUARY,
    BACKDROP_GLORY,
} Backdrop;

/* Free it with g_free(). */
Easel *backdrop_paint(Backdrop backdrop);

/* The light that it throws on the sitter from behind. */
Rgb backdrop_get_glow(Backdrop backdrop);
