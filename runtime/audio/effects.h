/* The pool of sources that sounds on the map share. A battle offers thousands a second, so only the
 * loudest of each kind is kept from one update to the next, and it must then win a source. */
#pragma once

#include "audio/hearing.h"
#include "audio/shelf.h"

enum {
    EX_EFFECT_SOURCES = 24,
    EX_LOOP_SOURCES = 12
};

/* A sound that should be going on. */
typedef struct {
    uint64_t key; /* tells it from the others for as long as it lasts */
    ExEmission emission;
    double gain;
} ExLoop;

typedef struct ExEffects ExEffects;

ExEffects *ex_effects_new(ExShelf *shelf);
void ex_effects_free(ExEffects *effects);

/* Offers a sound to be played once. */
void ex_effects_offer(ExEffects *effects, const ExCamera *camera, const ExEmission *emission);

/* Stops those that play once, and forgets those on offer. */
void ex_effects_cut_short(ExEffects *effects);

/* The loudest of @loops play, and all others fade away. This sorts them. */
void ex_effects_set_loops(ExEffects *effects, GArray *loops);

void ex_effects_update(ExEffects *effects, const ExCamera *camera, double gain, double seconds);

/* How many sources are sounding. */
guint ex_effects_count(const ExEffects *effects);
