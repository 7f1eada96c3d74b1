/* Things that are swung, struck, shot and handled. */
#include "hall.h"
#include "instruments.h"
#include "makers.h"

#include <math.h>

static double vary(const Clip *clip, double value)
{
    return value * clip_draw(clip, 0.85, 1.18);
}

static void thud(Clip *clip, double at, double hertz, double gain)
{
    clip_ring(clip, (Ring){at, vary(clip, hertz), gain, 0.035, 0.9});
    clip_burst(clip, (Burst){at, vary(clip, 4 * hertz), 0.5 * gain, 0.022});
}

/* The modes of a free bar, which do for wood, and with a long decay for bronze. */
static void knock(Clip *clip, double at, double hertz, double decay, double gain)
{
    static const double modes[] = {1, 1.72, 2.76, 4.1, 5.4};

    for (size_t i = 0; i < G_N_ELEMENTS(modes); i++)
        clip_ring(clip, (Ring){at, hertz * modes[i] * clip_draw(clip, 0.97, 1.03),
                               vary(clip, gain) / sqrt(modes[i]), decay / sqrt(modes[i])});
    clip_burst(clip, (Burst){at, 3000, 0.7 * gain, 0.003});
}

/* Grains of noise that thin out: cloth, gravel or crumbs. */
static void rustle(Clip *clip, double at, double seconds, double hertz, double gain)
{
    for (int grain = 0; grain < 250 * seconds; grain++) {
        const double share = clip_draw(clip, 0, 1);

        clip_burst(clip,
                   (Burst){at + share * seconds, hertz * clip_draw(clip, 0.5, 1.8),
                           gain * (1 - share) * clip_draw(clip, 0.2, 1), clip_draw(clip, 0.001, 0.006)});
    }
}

static void whoosh(Clip *clip, double at, double hertz, double seconds, double gain)
{
    clip_burst(clip, (Burst){at, 1.5 * hertz, gain, 0.3 * seconds, seconds, 3.5, 0.5 * hertz});
    clip_burst(clip, (Burst){at, 3 * hertz, 0.3 * gain, 0.2 * seconds, seconds, 2, 1.5 * hertz});
}

void make_swing(Clip *clip, int variant)
{
    whoosh(clip, 0, 650 + 170 * variant, vary(clip, 0.1), 1);
}

/* On flesh, on a shield, or on bronze. */
void make_hit(Clip *clip, int variant)
{
    thud(clip, 0, 115, 1);
    clip_burst(clip, (Burst){0, vary(clip, 1600), 0.6, 0.014});
    if (variant % 3 == 1)
        knock(clip, 0.002, vary(clip, 290), 0.035, 0.7);
    if (variant % 3 == 2) {
        knock(clip, 0.002, vary(clip, 1150), 0.13, 0.3);
        knock(clip, 0.003, vary(clip, 1900), 0.09, 0.2);
    }
    rustle(clip, 0.02, 0.12, 2500, 0.1);
}

void make_bow(Clip *clip, int variant)
{
    for (int harmonic = 1; harmonic <= 9; harmonic++)
        clip_ring(clip,
                  (Ring){0, (135 + 18 * variant) * harmonic, 0.7 / harmonic, 0.07 / sqrt(harmonic), 0.06});
    knock(clip, 0, vary(clip, 520), 0.012, 0.4);
    clip_burst(clip, (Burst){0.01, 4200, 0.2, 0.06, 0.03, 4, 1900});
}

void make_sling(Clip *clip, int variant)
{
    whoosh(clip, 0, vary(clip, 480), 0.06, 0.35);
    whoosh(clip, 0.11, vary(clip, 720), 0.06, 0.7);
    clip_burst(clip, (Burst){0.19, 2400, 1, 0.005});
    clip_burst(clip, (Burst){0.19, 2300, 0.25, 0.06, 0.02, 7, 1200});
}

void make_arrow_hit(Clip *clip, int variant)
{
    thud(clip, 0, 180, 0.8);
    knock(clip, 0, vary(clip, 680), 0.012, 0.6);
    /* The shaft quivers. */
    for (int beat = 1; beat < 9; beat++)
        clip_ring(clip, (Ring){beat * (0.019 + 0.003 * variant), 420, 0.35 * pow(0.72, beat), 0.006});
}

void make_stone_hit(Clip *clip, int variant)
{
    thud(clip, 0, 150, 0.8);
    knock(clip, 0, vary(clip, 1250), 0.008, 0.7);
    knock(clip, vary(clip, 0.13), vary(clip, 1600), 0.006, 0.18);
    rustle(clip, 0.01, 0.2, 3000, 0.1);
}

void make_pick_up(Clip *clip, int variant)
{
    rustle(clip, 0, 0.22, 2200, 0.5);
    clip_burst(clip, (Burst){0, 700, 0.35, 0.04, 0.12, 1.5, 2000});
    knock(clip, vary(clip, 0.14), vary(clip, 560), 0.015, 0.3);
}

void make_put_down(Clip *clip, int variant)
{
    clip_burst(clip, (Burst){0, 1600, 0.12, 0.02, 0.06, 1.5, 700});
    thud(clip, 0.07, 105, 1);
    knock(clip, 0.075, vary(clip, 330), 0.02, 0.25);
    rustle(clip, 0.08, 0.18, 2000, 0.16);
}

void make_item(Clip *clip, int variant)
{
    static const double pitches[] = {74, 81, 86};

    for (size_t i = 0; i < G_N_ELEMENTS(pitches); i++)
        lyre.play(clip, &lyre, &(Note){0.07 * i, 0.3, pitches[i], 1}, 1);
    hall_apply(clip, 0.9, 0.25);
}

void make_drink(Clip *clip, int variant)
{
    for (int gulp = 0; gulp < 3; gulp++) {
        const double at = 0.3 * gulp + clip_draw(clip, 0, 0.03);

        clip_ring(clip, (Ring){at, vary(clip, 170), 0.6, 0.025, 0.8});
        clip_ring(clip, (Ring){at + 0.05, vary(clip, 520), 1, 0.03, -0.55});
        clip_ring(clip, (Ring){at + 0.09, vary(clip, 1100), 0.25, 0.015, -0.4});
        clip_burst(clip, (Burst){at, 1400, 0.07, 0.04, 0.03, 3});
    }
}

void make_hammer(Clip *clip, int variant)
{
    knock(clip, 0, 400 + 45 * variant, 0.035, 1);
    thud(clip, 0, 140, 0.6);
    hall_apply(clip, 0.5, 0.15);
}

void make_eat(Clip *clip, int variant)
{
    for (int bite = 0; bite < 3; bite++) {
        rustle(clip, 0.27 * bite, 0.14, 2600.0 / (1 + bite), 1 - 0.25 * bite);
        clip_ring(clip, (Ring){0.27 * bite, vary(clip, 150), 0.3, 0.02});
    }
}

void make_wings(Clip *clip, int variant)
{
    double at = 0;

    for (int beat = 0; beat < 11; beat++) {
        const double gain = pow(0.8, beat) * MIN(1, 0.5 + 0.3 * beat);

        clip_burst(clip, (Burst){at, vary(clip, 380), gain, 0.012, 0.014});
        clip_burst(clip, (Burst){at + 0.008, vary(clip, 2200), 0.35 * gain, 0.014, 0.01});
        at += 0.06 + 0.012 * variant + 0.002 * beat;
    }
}

/* A long blast that breaks upwards by a fifth, and ends on a flick. */
void make_shofar(Clip *clip, int variant)
{
    static const Note blast[] = {{0.02, 0.28, 57, 0.7}, {0.3, 1.5, 64, 1}, {1.8, 0.16, 69, 1}};

    rams_horn.play(clip, &rams_horn, blast, G_N_ELEMENTS(blast));
    hall_apply(clip, 2, 0.35);
}
