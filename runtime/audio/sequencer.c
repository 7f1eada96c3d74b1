#include "audio/sequencer.h"

#include <math.h>

#define RELEASE_SECONDS 1.0

struct ExSequencer {
    ExMidi *midi;
    ExSynthesizer *synthesizer;
    int64_t frame, n_frames;
    guint next; /* of the messages */
};

static int64_t to_frames(double seconds)
{
    return llround(MIN(seconds, INT32_MAX) * EX_SYNTHESIZER_RATE);
}

int64_t ex_midi_count_frames(const ExMidi *midi)
{
    const guint count = midi->messages->len;
    const double last = count > 0 ? g_array_index(midi->messages, ExMidiMessage, count - 1).seconds : 0;

    return to_frames(MAX(midi->seconds, last + RELEASE_SECONDS));
}

ExSequencer *ex_sequencer_new(ExMidi *midi, GError **error)
{
    ExSequencer *self = g_new(ExSequencer, 1);

    *self = (ExSequencer){midi, ex_synthesizer_new(error), .n_frames = ex_midi_count_frames(midi)};
    if (!self->synthesizer)
        g_clear_pointer(&self, ex_sequencer_free);
    return self;
}

void ex_sequencer_free(ExSequencer *self)
{
    g_clear_pointer(&self->synthesizer, ex_synthesizer_free);
    ex_midi_free(self->midi);
    g_free(self);
}

/* Sends the messages that come before @frame, and returns the frame of the next. */
static int64_t send_before(ExSequencer *self, int64_t frame, bool sounds_notes)
{
    for (; self->next < self->midi->messages->len; self->next++) {
        const ExMidiMessage *message = &g_array_index(self->midi->messages, ExMidiMessage, self->next);

        if (to_frames(message->seconds) >= frame)
            return to_frames(message->seconds);
        if (sounds_notes || message->kind != EX_MIDI_NOTE_ON)
            ex_synthesizer_send(self->synthesizer, message);
    }
    return self->n_frames;
}

int64_t ex_sequencer_read(ExSequencer *self, float *samples, int64_t frames)
{
    const int64_t first = self->frame;
    const int64_t end = MIN(first + frames, self->n_frames);

    while (self->frame < end) {
        const int64_t next = send_before(self, self->frame + 1, true);
        const int64_t count = MIN(next, end) - self->frame;

        ex_synthesizer_render(self->synthesizer, samples + (self->frame - first) * 2, (int)count);
        self->frame += count;
    }
    return self->frame - first;
}

void ex_sequencer_seek(ExSequencer *self, int64_t frame)
{
    ex_synthesizer_reset(self->synthesizer);
    self->frame = CLAMP(frame, 0, self->n_frames);
    self->next = 0;
    send_before(self, self->frame, false);
}
