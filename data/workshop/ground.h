/* The types of ground. Each is a sheet of patches: variations across, frames of animation down. */
#pragma once

#include "patch.h"

typedef struct {
    const char *id;
    int frames;
    void (*paint)(Patch *patch);
} Ground;

/* Ends with an entry whose id is NULL. */
extern const Ground stock_grounds[];

gboolean ground_write(const Ground *ground, const char *library, GError **error);
