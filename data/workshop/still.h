/* Single pictures that are taken with the camera: scenes, figures to put in front of them, and portraits. */
#pragma once

#include "camera.h"
#include "sheet.h"

typedef struct {
    const char *id;     /* its file's name, without the ending */
    const char *folder; /* under art/; optional */
    int width, height;
    Shot (*compose)(Model *model, const void *design); /* builds the model, and says how to look at it */
    const void *design;
    int quality; /* of a JPEG */
    int colours; /* or, for a PNG that may have a clear background, the size of its palette */
} Still;

gboolean still_write(const Still *still, const char *library, GError **error);

/* Stands a sprite's model in a scene, `size` times as large and turned to the moment's heading. */
void still_place(Model *model, void (*build)(Model *model, const Moment *moment), Vector at, float size,
                 Moment moment);
