/* Takes a score down as a Standard MIDI File, for the instruments of General MIDI. */
#pragma once

#include "instruments.h"

typedef struct Notation Notation;

Notation *notation_new(void);

/* The notes are timed from the start of the piece. */
void notation_add(Notation *notation, const Instrument *instrument, double decibels, const Note *notes,
                  int n_notes);

/* Frees @notation, and returns the file. */
GBytes *notation_finish(Notation *notation);
