/* Reads a Standard MIDI File as one list of timed messages. It needs no synthesiser. */
#pragma once

#include "base/error.h"

typedef enum {
    EX_MIDI_NOTE_OFF = 0x80,
    EX_MIDI_NOTE_ON = 0x90,
    EX_MIDI_KEY_PRESSURE = 0xA0,
    EX_MIDI_CONTROL = 0xB0,
    EX_MIDI_PROGRAM = 0xC0,
    EX_MIDI_PRESSURE = 0xD0,
    EX_MIDI_BEND = 0xE0,
} ExMidiKind;

typedef struct {
    double seconds;
    uint8_t kind; /* ExMidiKind */
    uint8_t channel;
    uint8_t data[2];
} ExMidiMessage;

typedef struct {
    GArray *messages; /* in order of time */
    double seconds;   /* to the end of the longest track */
} ExMidi;

/* Whether it starts as such a file does, bare or wrapped in RIFF. */
bool ex_midi_recognize(GBytes *bytes);

ExMidi *ex_midi_read(GBytes *bytes, GError **error);
void ex_midi_free(ExMidi *midi);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExMidi, ex_midi_free)
