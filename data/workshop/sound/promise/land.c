/* The sea, the rock and the mountain. */
#include "../hall.h"
#include "../instruments.h"
#include "../wash.h"
#include "promise.h"

#include <math.h>

/* A wave rears, falls, and hisses away. */
static void break_wave(Clip *clip, double at, double gain)
{
    clip_burst(clip, (Burst){at, 140, gain, 0.5, 0.7, 0.7, 90});
    clip_burst(clip, (Burst){at + 0.3, 500, 0.7 * gain, 0.6, 0.6, 0.6, 1200});
    clip_burst(clip, (Burst){at + 0.8, 2400, 0.3 * gain, 1, 0.5, 0.5, 5000});
}

void make_surf(Clip *clip, int variant)
{
    clip_wash(clip, (Wash){160, 0.7, 0.2, 0.5, 0.3, 0.3});
    clip_wash(clip, (Wash){900, 0.5, 0.1, 0.7, 0.25, 0.7});
    for (int wave = 0; wave < 4; wave++) {
        const double at = 1 + 3.6 * wave + clip_draw(clip, 0, 0.9);

        break_wave(clip, at, clip_draw(clip, 0.3, 0.6));
    }
}

void make_spring(Clip *clip, int variant)
{
    make_water(clip, variant);
    clip_wash(clip, (Wash){1500, 0.5, 0.05, 0.4, 6, 0.3});
    clip_wash(clip, (Wash){330, 0.9, 0.05, 0.6, 8, 0.4});
}

void make_sea_falls(Clip *clip, int variant)
{
    for (int wave = 0; wave < 26; wave++) {
        const double at = 5 * pow(clip_draw(clip, 0, 1), 1.5);

        clip->pan = clip_draw(clip, -0.8, 0.8);
        break_wave(clip, at, exp(-0.3 * at));
    }
    hall_apply(clip, 2.6, 0.6);
}

void make_earthquake(Clip *clip, int variant)
{
    for (int shock = 0; shock < 160; shock++) {
        const double at = clip_draw(clip, 0, 6);
        const double force = sin(G_PI * sqrt(at / 6)) * pow(clip_draw(clip, 0.3, 1), 2);

        clip->pan = clip_draw(clip, -0.7, 0.7);
        clip_burst(clip, (Burst){at, clip_draw(clip, 55, 190), force, 0.2, 0.05, 1.5});
        if (shock % 3 == 0)
            clip_burst(clip, (Burst){at, clip_draw(clip, 500, 2200), 0.5 * force, 0.012, .q = 3});
    }
    hall_apply(clip, 2, 0.5);
}

/* It sounds long, and grows louder and louder (Exodus 19:19). */
void make_great_trumpet(Clip *clip, int variant)
{
    for (int blast = 0; blast < 3; blast++) {
        const double at = 2.4 * blast;
        const double force = 0.45 + 0.27 * blast;

        for (int octave = 0; octave <= MIN(blast, 1); octave++) {
            const double root = 50 - 12 * octave;
            const Note notes[] = {{at + 0.02, 0.5, root, 0.8 * force},
                                  {at + 0.52, 1.7 + blast, root + 7, force}};

            clip->pan = 0.4 * (octave - 0.5);
            rams_horn.play(clip, &rams_horn, notes, G_N_ELEMENTS(notes));
        }
    }
    hall_apply(clip, 4, 0.7);
}
