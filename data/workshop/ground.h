/* The types of ground. Each is a sheet of patches: variations across, frames of animation down. */
#pragma once

#include "patch.h"

typedef struct {
    const char *id;
    void (*paint)(Patch *patch);
    int frames;
    int colours; /* in its palette, if it is to have one */
} Ground;

/* Ends with an entry whose id is NULL. */
extern const Ground stock_grounds[];

gboolean ground_write(const Ground *ground, const char *library, GError **error);

/* Brightens towards warm white and darkens towards red, as sunlit earth does. */
Colour relit(Colour colour, float change);
Colour mottled(const Patch *patch, float x, float y, Rgb dark, Rgb light, float size);

/* The light on ripples. Whole numbers of them cross a tile, so they run on into the next one. */
float ripples(const Patch *patch, float x, float y, int per_tile, float wander);
