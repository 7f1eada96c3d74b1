/* Many people at once: marching, murmuring, cheering and fighting. */
#include "../hall.h"
#include "../instruments.h"
#include "../throat.h"
#include "../wash.h"
#include "promise.h"

#include <math.h>

/* Two in three are men. */
static Throat draw_throat(const Clip *clip, int number, double effort)
{
    Throat throat = number % 3 == 2 ? womans_throat : mans_throat;

    throat.hertz *= clip_draw(clip, 0.85, 1.25) * (0.7 + 0.7 * effort);
    throat.size *= clip_draw(clip, 0.94, 1.08);
    throat.effort = effort;
    throat.roughness = 0.3 * effort * effort;
    return throat;
}

static void talk(Clip *clip, int n_talkers, double effort, double gain)
{
    for (int talker = 0; talker < n_talkers; talker++) {
        const Throat throat = draw_throat(clip, talker, effort);
        const double nearness = clip_draw(clip, 0.3, 1);
        double at = clip_draw(clip, 0, 1);

        while (at < clip_get_seconds(clip))
            at = throat_babble(clip, at, &throat, gain * nearness) + clip_draw(clip, 0.1, 1.2);
    }
}

/* Another sound, @count times, at any moment and from any distance. */
static void scatter(Clip *clip, Maker *make, int n_variants, int count, double gain)
{
    for (int i = 0; i < count; i++) {
        g_autoptr(Clip) one = clip_new(2, 1, g_rand_int(clip->random));
        const double at = clip_draw(clip, 0, clip_get_seconds(clip) - 0.5);

        make(one, i % n_variants);
        clip_mix(clip, one, at, gain * pow(clip_draw(clip, 0.4, 1), 2) / clip_get_loudness(one));
    }
}

/* Whatever is added next is measured against what is there so far. */
static void level(Clip *clip)
{
    clip_master(clip, -26);
}

void make_crowd(Clip *clip, int variant)
{
    talk(clip, 40, 0.4, 1);
    level(clip);
    clip_wash(clip, (Wash){1400, 0.6, 0.012, 0.5, 4, 0.2});
    for (int step = 0; step < 45 * clip_get_seconds(clip); step++) {
        const double at = clip_draw(clip, 0, clip_get_seconds(clip));

        clip_burst(clip, (Burst){at, clip_draw(clip, 250, 1100), 0.02, 0.03, 0.012});
    }
    scatter(clip, make_sheep, 3, 4, 0.04);
    scatter(clip, make_camel, 2, 1, 0.03);
    hall_apply(clip, 1.2, 0.8);
}

void make_grumbling(Clip *clip, int variant)
{
    talk(clip, 24, 0.45, 1);
    talk(clip, 8, 0.9, 1.2);
    hall_apply(clip, 1, 0.6);
}

void make_cheer(Clip *clip, int variant)
{
    for (int number = 0; number < 70; number++) {
        const Throat throat = draw_throat(clip, number, 0.95);
        const double length = clip_draw(clip, 1, 2.3);
        const double peak = clip_draw(clip, 5, 10);
        const char vowel = "aae"[number % 3];
        const Gesture shout[] = {
            {0, 'e', 2, 0, 0.3},        {0.12, vowel, peak - 2, 1, 0.2}, {0.4 * length, vowel, peak, 1, 0.2},
            {length, 'i', 1, 0.3, 0.2}, {length + 0.2, 'i', -2},         {0},
        };

        throat_utter(clip, 0.9 * pow(clip_draw(clip, 0, 1), 2), &throat, shout, 1);
    }
    hall_apply(clip, 1.6, 0.6);
}

void make_battle_din(Clip *clip, int variant)
{
    talk(clip, 36, 1, 1);
    level(clip);
    scatter(clip, make_hit, 6, 110, 0.07);
    scatter(clip, make_swing, 4, 30, 0.03);
    scatter(clip, make_man_cry, 4, 14, 0.05);
    hall_apply(clip, 1.4, 0.7);
}

void make_chariots(Clip *clip, int variant)
{
    /* A gallop is three beats and a rest. */
    static const double beats[] = {0, 0.2, 0.42};

    for (int horse = 0; horse < 14; horse++) {
        const double stride = clip_draw(clip, 0.4, 0.5);
        const double start = clip_draw(clip, 0, stride);
        const double gain = clip_draw(clip, 0.25, 1);

        for (int beat = 0; beat < 3 * clip_get_seconds(clip) / stride; beat++) {
            const int whole_strides = beat / 3;
            const double at = start + stride * (whole_strides + beats[beat % 3]);

            clip_ring(clip, (Ring){at, clip_draw(clip, 110, 190), gain, 0.025, 0.5});
            clip_burst(clip, (Burst){at, clip_draw(clip, 600, 1300), 0.25 * gain, 0.012});
        }
    }
    level(clip);
    clip_wash(clip, (Wash){240, 1.2, 0.03, 0.6, 9, 0.3});
    clip_wash(clip, (Wash){4200, 5, 0.004, 1, 13, 0.2});
    scatter(clip, make_horse, 2, 2, 0.04);
    hall_apply(clip, 1, 0.4);
}

/* Four bars fill the eight seconds that are left once the loop is folded. */
void make_timbrel(Clip *clip, int variant)
{
    static const char bar[] = "D.jjJ.jDD.jjJ.Jj";
    const int length = (int)sizeof bar - 1;

    for (int step = 0; step < 4 * length; step++) {
        const char sign = bar[step % length];

        for (int player = 0; sign != '.' && player < 3; player++) {
            const Note note = {step / 8.0 + clip_draw(clip, 0, 0.02), 0.1,
                               sign == 'D' ? STROKE_DOUM : STROKE_JINGLE, sign == 'j' ? 0.45 : 1};

            drums.play(clip, &drums, &note, 1);
        }
    }
    hall_apply(clip, 0.7, 0.3);
}

/* The head of God's theme, on the lyre. */
void make_found(Clip *clip, int variant)
{
    static const Note notes[] = {{0, 0.3, 62, 0.8},    {0.16, 0.3, 69, 0.8}, {0.32, 0.4, 74, 1},
                                 {0.64, 0.2, 76, 0.7}, {0.8, 1.2, 81, 1},    {0.82, 1.2, 78, 0.7}};

    lyre.play(clip, &lyre, notes, G_N_ELEMENTS(notes));
    hall_apply(clip, 1.8, 0.4);
}
