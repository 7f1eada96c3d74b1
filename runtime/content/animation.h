/* A picture or a light that a mission puts somewhere, and that is in nobody's way. */
#pragma once

#include "content/difficulty.h"
#include "content/types.h"

enum {
    EX_WIDEST_LIGHT = 32 /* tiles */
};

/* From the first to be drawn to the last. */
typedef enum {
    EX_STRATUM_UNDER,
    EX_STRATUM_AMONG,
    EX_STRATUM_OVER,
} ExStratum;

typedef struct {
    ExNode node;
    char *id; /* may be NULL, or shared */
    char *sprite;
    ExPoint at;
    ExPoint offset;
    ExStratum layer;
    int32_t light;
    uint32_t light_color;
    bool once;
    ExDifficulties only_on;
} ExAnimation;

extern const ExRecord ex_animation_record;
