/* Follows single rays through a model, wherever they start and point, as a camera with perspective needs.
 * The parts are sorted into a tree of boxes, so a scene may have tens of thousands. */
#pragma once

#include "marcher.h"

/* It borrows the model's parts, so it must not outlive the model. */
typedef struct Tracer Tracer;

typedef struct {
    const Material *material;
    Colour colour;
    Vector normal;
} Surface;

Tracer *tracer_new(const Model *model);
void tracer_free(Tracer *tracer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tracer, tracer_free)

/* How far a ray goes, up to `far`. If it ends sooner, it fills in `surface`. `direction` is a unit long. */
float tracer_trace(const Tracer *tracer, Vector start, Vector direction, float far, Surface *surface);
gboolean tracer_is_blocked(const Tracer *tracer, Vector start, Vector direction, float far);

/* How far away the nearest part is, up to `reach`. */
float tracer_clearance(const Tracer *tracer, Vector point, float reach);
