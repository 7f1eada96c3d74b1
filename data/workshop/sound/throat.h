/* A voice: pulses of the glottis and breath, through the resonances of a mouth. */
#pragma once

#include "clip.h"

typedef struct {
    double hertz;     /* its ordinary pitch */
    double size;      /* the resonances are so many times a man's */
    double effort;    /* from 0, a murmur, to 1, a shout */
    double roughness; /* from 0 to 1 */
    double quaver;    /* a bleat's depth, from 0 to 1 */
    double quaver_hertz;
} Throat;

extern const Throat mans_throat, womans_throat;

/* One moment of an utterance, which glides to the next. A list of them ends with {0}. */
typedef struct {
    double at;
    char mouth;   /* one of a, e, i, o, u, @ (the neutral vowel), l and m */
    double pitch; /* in semitones from the ordinary */
    double voice;
    double breath;
} Gesture;

void throat_utter(Clip *clip, double at, const Throat *throat, const Gesture *gestures, double gain);

/* A few syllables of no language. Returns when they end. */
double throat_babble(Clip *clip, double at, const Throat *throat, double gain);
