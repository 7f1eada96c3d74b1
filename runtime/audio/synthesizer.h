/* Turns MIDI into sound with FluidSynth and the system's sound font.
 *
 * FluidSynth brings some sixty libraries with it, so it is loaded only when a piece needs it. */
#pragma once

#include "audio/midi.h"

enum {
    EX_SYNTHESIZER_RATE = 44100
};

typedef struct ExSynthesizer ExSynthesizer;

/* If the build or the machine lacks something, the error is EX_ERROR_UNSUPPORTED, and says what. */
ExSynthesizer *ex_synthesizer_new(GError **error);
void ex_synthesizer_free(ExSynthesizer *self);

void ex_synthesizer_send(ExSynthesizer *self, const ExMidiMessage *message);
/* Silences it, and puts its instruments and controls back. */
void ex_synthesizer_reset(ExSynthesizer *self);
/* In stereo. */
void ex_synthesizer_render(ExSynthesizer *self, float *samples, int frames);
