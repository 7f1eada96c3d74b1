/* The band: plucked strings, things that are blown, bowed or sung, and drums. */
#pragma once

#include "clip.h"

typedef struct {
    double at, seconds;
    double pitch; /* 60 is middle C; for a drum it is a Stroke */
    double force; /* from 0 to 1 */
} Note;

typedef enum {
    STROKE_DOUM, /* the middle of the skin */
    STROKE_TEK,  /* its rim */
    STROKE_JINGLE,
    STROKE_WAR, /* a great drum */
} Stroke;

typedef struct Instrument Instrument;

struct Instrument {
    /* The notes are in order. What is blown, bowed or sung slurs those that touch. */
    void (*play)(Clip *clip, const Instrument *instrument, const Note *notes, int n_notes);
    const void *timbre;
    double pan;
};

extern const Instrument lyre, oud, ney, reed, shawm, horn, rams_horn, violins, strings, basses, choir, drums;
