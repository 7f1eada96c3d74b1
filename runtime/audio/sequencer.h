/* Plays a MIDI file on a synthesizer, as if it were a stereo recording at EX_SYNTHESIZER_RATE. */
#pragma once

#include "audio/synthesizer.h"

typedef struct ExSequencer ExSequencer;

/* With a moment for the last notes to die away. */
int64_t ex_midi_count_frames(const ExMidi *midi);

/* Takes @midi. */
ExSequencer *ex_sequencer_new(ExMidi *midi, GError **error);
void ex_sequencer_free(ExSequencer *self);

/* Returns how many frames it made: fewer than @frames at the end. */
int64_t ex_sequencer_read(ExSequencer *self, float *samples, int64_t frames);

/* Notes that began before @frame are not heard, but its instruments and controls are as they would be. */
void ex_sequencer_seek(ExSequencer *self, int64_t frame);
