/* Sound in the making, and the two strokes that most of it is built from. Times are in seconds. */
#pragma once

#include <glib.h>

enum {
    RATE = 44100
};

typedef struct {
    float *channels[2]; /* the second is NULL in mono */
    int length;
    GRand *random;
    double pan; /* where the strokes go in stereo, from -1 to 1 */
} Clip;

Clip *clip_new(double seconds, int n_channels, guint32 seed);
void clip_free(Clip *clip);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Clip, clip_free)

static inline int clip_count_channels(const Clip *clip)
{
    return clip->channels[1] ? 2 : 1;
}

static inline double clip_get_seconds(const Clip *clip)
{
    return (double)clip->length / RATE;
}

static inline double clip_draw(const Clip *clip, double least, double most)
{
    return g_rand_double_range(clip->random, least, most);
}

static inline double clip_noise(const Clip *clip)
{
    return (gint32)g_rand_int(clip->random) / (double)G_MAXINT32;
}

/* Adds to one frame, which may be outside the clip. */
static inline void clip_add(Clip *clip, int frame, double value)
{
    if (frame < 0 || frame >= clip->length)
        return;
    clip->channels[0][frame] += (float)(value * (1 - clip->pan));
    if (clip->channels[1])
        clip->channels[1][frame] += (float)(value * (1 + clip->pan));
}

/* A tone that dies away: one mode of something struck, or a bubble. */
typedef struct {
    double at, hertz, gain;
    double decay; /* the time in which it falls to 1/e */
    double bend;  /* it starts this share of its pitch higher, or lower if negative */
} Ring;

void clip_ring(Clip *clip, Ring ring);

/* A band of noise that swells and dies away. Its gain does not depend on how wide the band is. */
typedef struct {
    double at, hertz, gain;
    double decay;
    double attack;
    double q;        /* 0 for 1 */
    double to_hertz; /* where the band ends up; 0 if it stays */
} Burst;

void clip_burst(Clip *clip, Burst burst);

/* @to has as many channels as @from. */
void clip_mix(Clip *to, const Clip *from, double at, double gain);

/* Roughly how loud it seems while it sounds, as an amplitude: the deep bass and the pauses count for little.
 */
double clip_get_loudness(const Clip *clip);

/* Removes rumble, and scales it to @decibels, or as near as its peak allows. */
void clip_master(Clip *clip, double decibels);

/* Cuts the silence off its end, and fades what is left to nothing. */
void clip_trim(Clip *clip);

/* Lays its last @seconds over its first, so that it loops without a seam. */
void clip_fold(Clip *clip, double seconds);
