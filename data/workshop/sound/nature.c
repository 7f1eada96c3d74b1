/* Weather, water, fire, rock and insects. */
#include "filter.h"
#include "hall.h"
#include "makers.h"
#include "wash.h"

/* Mostly small, and now and then nearly 1. */
static double draw_size(const Clip *clip)
{
    return pow(clip_draw(clip, 0.2, 1), 4);
}

/* A bubble rises in pitch, and a small one is high and brief. */
static void bubble(Clip *clip, double at, double lowest, double highest, double gain)
{
    const double hertz = lowest * pow(highest / lowest, clip_draw(clip, 0, 1));

    clip_ring(clip, (Ring){at, hertz, gain * draw_size(clip),
                           1 / (0.043 * hertz + 0.0007 * pow(hertz, 1.5)) + 0.002, -0.3});
}

void make_splash(Clip *clip, int variant)
{
    clip_ring(clip, (Ring){0.01, 170 + 30 * variant, 0.8, 0.05, -0.45});
    clip_burst(clip, (Burst){0, 900, 0.6, 0.05, 0.008, 0.7});
    clip_burst(clip, (Burst){0.03, 2400, 0.35, 0.14, 0.06, 0.7, 4500});
    for (int drop = 0; drop < 130; drop++) {
        const double at = 0.03 + 0.8 * pow(clip_draw(clip, 0, 1), 1.7);

        bubble(clip, at, 500, 4000, 0.9 - at);
    }
}

void make_thunder(Clip *clip, int variant)
{
    /* Each stretch of the bolt is farther off, and so later, softer and duller. */
    for (int stretch = 0; stretch < 220; stretch++) {
        const double at = 4.5 * pow(clip_draw(clip, 0, 1), 1.8);
        const double hertz = 75 + (1900 - 600 * variant) * exp(-3.5 * at) + clip_draw(clip, 0, 160);

        clip->pan = clip_draw(clip, -0.6, 0.6);
        clip_burst(clip, (Burst){at, hertz, draw_size(clip) * exp(-0.4 * at) * (1.3 + drift(variant, at, 2)),
                                 0.02 + 0.06 * at + clip_draw(clip, 0, 0.05), 0.003 + 0.03 * at, 0.7});
    }
    hall_apply(clip, 2.8, 0.8);
}

void make_rockfall(Clip *clip, int variant)
{
    clip_burst(clip, (Burst){0, 110, 0.45, 0.35, 0.1, 0.8});
    clip_burst(clip, (Burst){0.1, 2200, 0.05, 0.3, 0.3, 0.6});
    for (int stone = 0; stone < 110; stone++) {
        const double at = stone == 0 ? 0 : 1.6 * pow(clip_draw(clip, 0, 1), 1.6);
        const double size = stone == 0 ? 1 : draw_size(clip) * (1 - at / 1.8);

        clip_burst(clip, (Burst){at, 2600 - 2000 * size, 0.1 + 0.5 * size, 0.003 + 0.015 * size, .q = 3});
        clip_ring(clip, (Ring){at, 330 - 250 * size, size, 0.01 + 0.04 * size, 0.5});
    }
    hall_apply(clip, 1.1, 0.3);
}

void make_fire(Clip *clip, int variant)
{
    const double seconds = clip_get_seconds(clip);

    clip_wash(clip, (Wash){170, 0.8, 0.06, 0.7, 3, 0.5});
    clip_wash(clip, (Wash){3500, 0.6, 0.012, 0.9, 5, 0.3});
    for (int crackle = 0; crackle < 14 * seconds; crackle++) {
        double at = clip_draw(clip, 0, seconds);

        for (int snaps = g_rand_int_range(clip->random, 1, 4); snaps > 0; snaps--) {
            clip_burst(clip, (Burst){at, clip_draw(clip, 900, 5500), 0.6 * draw_size(clip),
                                     clip_draw(clip, 0.0006, 0.004), .q = 2});
            at += clip_draw(clip, 0.004, 0.04);
        }
    }
}

void make_rain(Clip *clip, int variant)
{
    const double seconds = clip_get_seconds(clip);

    clip_wash(clip, (Wash){3200, 0.45, 0.1, 0.15, 0.5, 0.1});
    clip_wash(clip, (Wash){600, 0.5, 0.06, 0.2, 0.4, 0.1});
    for (int drop = 0; drop < 420 * seconds; drop++) {
        const double at = clip_draw(clip, 0, seconds);

        clip->pan = clip_draw(clip, -0.9, 0.9);
        if (drop % 12 == 0)
            bubble(clip, at, 1400, 4500, 0.25);
        else
            clip_burst(clip,
                       (Burst){at, clip_draw(clip, 1000, 6500), 0.35 * draw_size(clip), 0.0015, .q = 1.5});
    }
}

void make_wind(Clip *clip, int variant)
{
    clip_wash(clip, (Wash){130, 0.7, 0.6, 0.6, 0.4, 0.4});
    clip_wash(clip, (Wash){420, 1.6, 1, 0.85, 0.45, 0.8});
    clip_wash(clip, (Wash){760, 14, 0.3, 1, 0.35, 0.55});
    clip_wash(clip, (Wash){2800, 0.7, 0.1, 1, 0.5, 0.4});
}

/* A swarm: each fly comes near, where it is louder and brighter, and goes off again. */
void make_insects(Clip *clip, int variant)
{
    for (guint32 fly = 0; fly < 12; fly++) {
        const double hertz = clip_draw(clip, 150, fly % 4 ? 260 : 560);
        Filter body = filter_new(clip_draw(clip, 900, 2400), 0.9);
        Filter air = {0};
        double phase = 0;

        for (int i = 0; i < clip->length; i++) {
            const double time = (double)i / RATE + fly / 7.0;
            const double nearness = pow(0.55 + 0.45 * drift(fly, time, 1.3), 3);

            phase +=
                hertz * (1 + 0.07 * drift(fly + 20, time, 2.5) + 0.015 * drift(fly + 40, time, 17)) / RATE;
            filter_tune(&air, 1500 + 4000 * nearness, 0.6);
            clip_add(clip, i,
                     nearness *
                         filter_step(&air, filter_step(&body, 2 * (phase - floor(phase)) - 1)->band)->low);
        }
    }
}

void make_water(Clip *clip, int variant)
{
    const double seconds = clip_get_seconds(clip);

    clip_wash(clip, (Wash){500, 0.8, 0.05, 0.7, 0.7, 0.5});
    clip_wash(clip, (Wash){2400, 0.7, 0.02, 0.7, 0.9, 0.4});
    for (int count = 0; count < 230 * seconds; count++) {
        const double at = clip_draw(clip, 0, seconds);

        bubble(clip, at, 380, 3000, 0.25 + 0.15 * drift(0, at, 2));
    }
    hall_apply(clip, 0.4, 0.3);
}
