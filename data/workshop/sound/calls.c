/* The wordless voices of people and animals. */
#include "filter.h"
#include "hall.h"
#include "makers.h"
#include "throat.h"

enum {
    MOST_GESTURES = 10
};

typedef Gesture Utterance[MOST_GESTURES];

/* clang-format off */
/* "Hm?", "Eh?", "Ho-o" and "Ah?" rise, as a question does. */
static const Utterance greetings[] = {
    {{0, 'm'}, {.04, 'm', 0, 0, .5}, {.09, 'm', -1, 1}, {.18, 'm', 0, 1}, {.32, 'm', 7, .8}, {.38, 'm', 8}},
    {{0, 'i', -1}, {.04, 'i', -1, .7}, {.13, 'e', 0, 1}, {.28, 'e', 6, .8}, {.36, 'e', 7, 0, .1}, {.4, 'e'}},
    {{0, 'e'}, {.05, 'e', 2, 0, .6}, {.1, 'e', 4, 1}, {.17, 'l', 2, .6}, {.25, 'o', -1, 1}, {.42, 'o', 4, .8}, {.5, 'u', 5}},
    {{0, 'm', -2}, {.05, 'm', -2, .8}, {.12, 'a', -1, 1}, {.29, 'a', 5, .8}, {.37, '@', 6, 0, .15}, {.41, '@'}},
};

/* "Mm-hm", "Aye", "A-ha" and "Yo" settle, as assent does. */
static const Utterance replies[] = {
    {{0, 'm', -2}, {.03, 'm', -2, 1}, {.13, 'm', -2, .9}, {.19, 'm', 1, .05, .5}, {.26, 'm', 4, 1}, {.36, 'm', 3, .8}, {.43, 'm', 1}},
    {{0, 'a', 2}, {.03, 'a', 3, 1}, {.13, 'a', 3, 1}, {.27, 'i', -3, .7}, {.35, 'i', -4}},
    {{0, '@', -1}, {.03, '@', -1, .8}, {.1, '@', -1, .7}, {.16, 'a', 2, .05, .6}, {.22, 'a', 4, 1}, {.35, 'a', -2, .7}, {.42, '@', -4}},
    {{0, 'i', 0}, {.04, 'i', 1, .7}, {.12, 'o', 4, 1}, {.25, 'o', -1, .8}, {.33, 'u', -4}},
};

static const Utterance cries[] = {
    {{0, 'a', 8}, {.015, 'a', 12, 1, .3}, {.09, 'a', 13, 1, .2}, {.2, '@', 6, .5, .3}, {.26, '@', 3, 0, .3}, {.34, '@'}},
    {{0, '@', 6}, {.012, '@', 10, 1, .3}, {.1, '@', 7, .8, .2}, {.16, 'u', 2, .1, .4}, {.26, 'u'}},
    {{0, 'a', 9}, {.02, 'a', 13, 1, .2}, {.12, 'a', 15, 1, .2}, {.26, 'i', 8, .6, .2}, {.33, 'i', 5}},
    {{0, 'o', 7}, {.015, 'o', 11, 1, .3}, {.11, 'o', 9, .9, .2}, {.19, 'u', 3, .2, .4}, {.3, 'u'}},
};

static const Utterance deaths[] = {
    {{0, 'a', 9}, {.03, 'a', 14, 1, .2}, {.22, 'a', 13, 1, .2}, {.55, 'a', 4, .6, .3},
      {.78, '@', -6, .2, .35}, {.88, '@', -9, 0, .25}, {1.1, '@'}},
    {{0, 'o', 7}, {.03, 'o', 11, 1, .2}, {.2, 'o', 9, .9, .2}, {.5, 'o', 0, .5, .3}, {.68, 'u', -8, .15, .35}, {.95, 'u'}},
    {{0, 'e', 10}, {.02, 'a', 15, 1, .3}, {.16, 'a', 12, .9, .2}, {.24, '@', 6, .15, .4},
      {.33, '@', 7, .7, .3}, {.66, '@', -6, .15, .35}, {.9, '@'}},
};
/* clang-format on */

static void cry_out(Clip *clip, Throat throat, const Gesture *gestures, double roughness)
{
    throat.effort = 0.9;
    throat.roughness = roughness;
    /* The jaw drops. */
    throat.size *= 1.06;
    throat_utter(clip, 0, &throat, gestures, 1);
}

void make_man_greeting(Clip *clip, int variant)
{
    throat_utter(clip, 0, &mans_throat, greetings[variant], 1);
}

void make_man_reply(Clip *clip, int variant)
{
    throat_utter(clip, 0, &mans_throat, replies[variant], 1);
}

void make_man_cry(Clip *clip, int variant)
{
    cry_out(clip, mans_throat, cries[variant], 0.35);
}

void make_man_death(Clip *clip, int variant)
{
    cry_out(clip, mans_throat, deaths[variant], 0.4);
}

void make_woman_greeting(Clip *clip, int variant)
{
    throat_utter(clip, 0, &womans_throat, greetings[variant], 1);
}

void make_woman_reply(Clip *clip, int variant)
{
    throat_utter(clip, 0, &womans_throat, replies[variant], 1);
}

void make_woman_cry(Clip *clip, int variant)
{
    cry_out(clip, womans_throat, cries[variant], 0.15);
}

void make_woman_death(Clip *clip, int variant)
{
    cry_out(clip, womans_throat, deaths[variant], 0.2);
}

static void bleat(Clip *clip, double at, double hertz, double gain)
{
    const double end = clip_draw(clip, 0.6, 0.85);
    const Utterance gestures = {{0, 'm', -4},           {.05, 'm', -2, .6},          {.11, 'e', 0, 1, .2},
                                {end, 'a', -1, .8, .2}, {end + .1, '@', -4, .2, .2}, {end + .16, '@', -5}};

    throat_utter(clip, at, &(Throat){hertz, 1.25, 0.95, 0.2, 0.7, clip_draw(clip, 9, 12)}, gestures, gain);
}

void make_sheep(Clip *clip, int variant)
{
    bleat(clip, 0, 210 + 55 * variant, 1);
}

void make_camel(Clip *clip, int variant)
{
    static const Utterance gestures = {{0, 'm', -5},          {.12, 'u', -2, .7, .1}, {.4, 'a', 4, 1, .2},
                                       {.85, 'o', 1, .9, .3}, {1.2, 'u', -7, .4, .3}, {1.35, 'u', -9}};

    throat_utter(clip, 0, &(Throat){82 + 14 * variant, 0.68, 0.8, 0.7, 0.6, 19 + 4 * variant}, gestures, 1);
}

void make_horse(Clip *clip, int variant)
{
    static const Utterance squeal = {{0, 'i', -5},          {.08, 'i', 2, .8, .3},    {.25, 'e', 3, 1, .3},
                                     {.7, 'e', -6, .7, .4}, {1.05, 'a', -14, .2, .3}, {1.2, '@', -16}};
    static const Utterance nicker = {
        {0, 'e', 6}, {.3, 'e', 6, .4}, {.75, 'a', 0, .9, .3}, {1.2, '@', -9, .6, .5}, {1.4, 'u', -12, 0, .3},
        {1.5, 'u'}};

    /* A whinny has two pitches at once. */
    throat_utter(clip, 0, &(Throat){980 + 130 * variant, 0.95, 1, 0.15, 0.9, 11 + variant}, squeal, 1);
    throat_utter(clip, 0, &(Throat){290 + 30 * variant, 0.75, 0.8, 0.5, 1, 11 + variant}, nicker, 0.7);
}

void make_quail(Clip *clip, int variant)
{
    static const double times[] = {0, 0.24, 0.36};

    for (size_t i = 0; i < G_N_ELEMENTS(times); i++) {
        const double hertz = (i == 1 ? 2900 : 3300) + 250 * variant;

        for (int pulse = 0; pulse < 3; pulse++) {
            clip_ring(clip, (Ring){times[i] + 0.012 * pulse, hertz, 1, 0.011, -0.4});
            clip_ring(clip, (Ring){times[i] + 0.012 * pulse, 2 * hertz, 0.15, 0.008, -0.4});
        }
    }
}

void make_lion(Clip *clip, int variant)
{
    static const Utterance roar = {{0, 'u', -8},          {.15, 'o', -3, .6, .8}, {.45, 'a', 5, 1, 1.6},
                                   {.9, 'a', 2, .9, 1.5}, {1.4, 'o', -8, .5, .8}, {1.75, 'u', -14}};

    for (int layer = 1; layer <= 2; layer++)
        throat_utter(clip, 0, &(Throat){(62 + 9 * variant) * layer, 0.55, 1, 1, 0.45, 27}, roar, 1);
    hall_apply(clip, 0.9, 0.25);
}

void make_serpent(Clip *clip, int variant)
{
    clip_burst(clip, (Burst){0, 4200 + 600 * variant, 0.5, 0.1, 0.12, 2, 6000});
    clip_burst(clip, (Burst){0.12, 6500, 1, 0.13, 0.3 + 0.1 * variant, 2.5, 5200});
}

/* Chants on a reciting note, and falls to the last at the end of the breath. Returns when that is. */
static double chant(Clip *clip, double at, const Throat *throat)
{
    static const double tune[] = {0, 4, 5, 5, 5, 7, 5, 4, 1, 0};
    static const char vowels[] = "aoeaiaoeao";
    Gesture gestures[3 * G_N_ELEMENTS(tune) + 3] = {{0, 'm'}};
    Gesture *next = gestures + 1;
    double time = 0.08;

    for (size_t i = 0; i < G_N_ELEMENTS(tune); i++) {
        const double length = (i % 3 == 0 ? 0.5 : 0.3) + clip_draw(clip, -0.02, 0.02);

        *next++ = (Gesture){time, i % 2 ? 'l' : 'm', tune[i] - 0.5, 0.6};
        *next++ = (Gesture){time + 0.08, vowels[i], tune[i], 1};
        *next++ = (Gesture){time + length - 0.06, vowels[i], tune[i], 0.9};
        time += length;
    }
    *next = (Gesture){time + 0.35, 'm'};
    throat_utter(clip, at, throat, gestures, 1);
    return at + next->at;
}

void make_prayer(Clip *clip, int variant)
{
    for (int singer = 0; singer < 3; singer++) {
        const Throat throat = {110 + 0.4 * singer, 0.95 + 0.04 * singer, 0.1, 0.02, 0.08, 5 + 0.3 * singer};

        chant(clip, chant(clip, 1 + 0.03 * singer, &throat) + 0.5, &throat);
    }
    hall_apply(clip, 1.4, 0.4);
}

void make_camp(Clip *clip, int variant)
{
    const double seconds = clip_get_seconds(clip);
    Filter distance = filter_new(2200, 0.6);

    for (int talker = 0; talker < 14; talker++) {
        Throat throat = talker % 2 ? womans_throat : mans_throat;
        const double gain = clip_draw(clip, 0.3, 1);
        double at = clip_draw(clip, 0, 1);

        throat.hertz *= clip_draw(clip, 0.85, 1.25);
        throat.size *= clip_draw(clip, 0.95, 1.07);
        while (at < seconds)
            at = throat_babble(clip, at, &throat, gain) + clip_draw(clip, 0.2, 1.6);
    }
    bleat(clip, 0.3 * seconds, 260, 0.7);
    bleat(clip, 0.75 * seconds, 330, 0.4);
    for (int pot = 0; pot < 12; pot++) {
        const Ring knock = {clip_draw(clip, 0, seconds), clip_draw(clip, 700, 1500),
                            clip_draw(clip, 0.5, 1.5), 0.02};

        clip_ring(clip, knock);
        clip_ring(clip, (Ring){knock.at, knock.hertz * 2.3, knock.gain, 0.012});
    }
    for (int i = 0; i < clip->length; i++)
        clip->channels[0][i] = (float)filter_step(&distance, clip->channels[0][i])->low;
    hall_apply(clip, 0.8, 0.7);
}
