/* Noise that goes on throughout, and swells, rises and falls together. */
#pragma once

#include "clip.h"

typedef struct {
    double hertz, q, gain;
    double unrest; /* from 0 to 1 */
    double unrest_hertz;
    double sweep; /* in octaves */
} Wash;

void clip_wash(Clip *clip, Wash wash);
