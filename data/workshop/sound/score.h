/* Music, written as text. Each call plays one passage from a bar, which counts from 0, at a loudness in
 * decibels beside a leading melody's. A slip, such as a bar of the wrong length, stops the program.
 *
 * A melody is notes such as "F#4:3": a letter; "#", "b" or "d" (half flat); an octave; and a length in
 * eighths, without which it is as long as the last. "r" is a rest, and "|" ends a bar. After the octave, "~"
 * is a flick to the note a semitone above, and "*" a tremolo.
 *
 * Chords are such as "D", "Gm" and "C5" (no third), a bar each, or half a bar each when joined by a comma. */
#pragma once

#include "notation.h"

/* Where parts lie, as pitches. */
enum {
    BASS = 36,
    TENOR = 45,
    MIDDLE = 53,
    HIGH = 62,
    OCTAVE = 12
};

typedef struct {
    Clip *clip;
    int n_bars;
    int eighths_a_bar;
    double eighth_seconds;
    Notation *notation; /* if it is taken down rather than played */
} Score;

/* The last two bars slow down. */
Score score_begin(int n_bars, int eighths_a_bar, double eighth_seconds);
Clip *score_finish(const Score *score, double hall_seconds, double wetness, double decibels);

/* The same for a MIDI file. */
Score score_begin_notated(int n_bars, int eighths_a_bar, double eighth_seconds);
GBytes *score_finish_notated(const Score *score);

void score_melody(const Score *score, int bar, double decibels, const Instrument *instrument, int semitones,
                  const char *melody);

/* Three close voices, from the pitch @lowest upwards. */
void score_chords(const Score *score, int bar, double decibels, const Instrument *instrument, int lowest,
                  const char *chords);

/* Plays @figure in each bar, with a sign for each eighth: a digit counts up from the chord's root through
 * fifth, octave, tenth and so on, "-" holds and "." rests. The root is at or above @lowest. */
void score_figure(const Score *score, int bar, double decibels, const Instrument *instrument, int lowest,
                  const char *figure, const char *chords);

/* A sign for each sixteenth, repeated to fill @n_bars: D, T, J and W are the strokes, and are soft in small
 * letters; "." rests. */
void score_drums(const Score *score, int bar, double decibels, int n_bars, const char *pattern);
