/* How something on the map sounds to whoever looks through a camera. */
#pragma once

#include "content/sound.h"
#include "render/camera.h"

/* One sound, and where it comes from. */
typedef struct {
    const ExSound *sound;
    ExPoint at;
    bool everywhere;
    int strength; /* percent */
} ExEmission;

/* From 0, beyond its range, to the sound's own gain. */
double ex_hearing_get_gain(const ExCamera *camera, const ExEmission *emission);

/* From -1, at the view's left edge and beyond, to 1. */
double ex_hearing_get_pan(const ExCamera *camera, const ExEmission *emission);

/* Moves a level towards @target by at most @step. */
static inline double ex_level_approach(double level, double target, double step)
{
    return CLAMP(target, level - step, level + step);
}
