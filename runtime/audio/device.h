/* Where sound goes: the machine's output, or a buffer. */
#pragma once

#include "base/error.h"

enum {
    EX_LOOPBACK_RATE = 48000
};

typedef struct ExDevice ExDevice;

/* NULL, and not a word, if the machine has none. */
ExDevice *ex_device_open(void);

/* One whose time passes only in ex_device_render(). */
ExDevice *ex_device_open_loopback(void);

void ex_device_free(ExDevice *device);

/* Directs OpenAL's calls to this device, for each window has its own. */
void ex_device_use(const ExDevice *device);

/* Mixes the next @frames pairs of left and right samples. */
void ex_device_render(const ExDevice *loopback, float *samples, int frames);

/* A source that is not placed by OpenAL's own model of distance. */
guint ex_source_new(void);
void ex_source_set_pan(guint source, double pan);
bool ex_source_is_playing(guint source);
