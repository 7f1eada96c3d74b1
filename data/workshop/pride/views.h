/* The campaign's stills: portraits, the title picture and the journey map. */
#pragma once

#include "lion-head.h"
#include "still.h"

typedef enum {
    MOOD_CALM,
    MOOD_HAPPY,
    MOOD_SAD,
    MOOD_ANGRY,
} Mood;

typedef struct {
    const Lion *lion;
    Mood mood;
} Sitting;

/* Its design is a Sitting. */
Shot compose_lion_portrait(Model *model, const void *design);

Shot compose_pride_title(Model *model, const void *design);
Shot compose_pride_journey(Model *model, const void *design);
