#include "throat.h"

#include "filter.h"

const Throat mans_throat = {118, 1, 0.5, 0.03};
const Throat womans_throat = {215, 1.17, 0.35, 0.01};

enum {
    N_MOVING = 3,
    N_FORMANTS = 7,
    RETUNE_FRAMES = 16
};

typedef struct {
    char name;
    double formants[N_MOVING];
    double damping; /* the nose and the tongue widen the upper resonances */
} Mouth;

static const Mouth mouths[] = {
    {'a', {720, 1180, 2550}, 1}, {'e', {500, 1820, 2500}, 1}, {'i', {300, 2200, 2900}, 1},
    {'o', {480, 860, 2500}, 1},  {'u', {330, 780, 2350}, 1},  {'l', {340, 1250, 2750}, 2},
    {'m', {250, 1100, 2300}, 6}, {'@', {560, 1350, 2500}, 1},
};

static const Mouth *find_mouth(char name)
{
    const Mouth *mouth = mouths;

    while (mouth->name != name && mouth->name != '@')
        mouth++;
    return mouth;
}

static double blend(double from, double to, double share)
{
    return from + (to - from) * share;
}

static void shape_tract(Filter *tract, const Throat *throat, const Gesture *gesture, double share)
{
    static const double fixed[N_FORMANTS] = {[N_MOVING] = 3450, 4400, 5500, 6600};
    static const double widths[N_FORMANTS] = {90, 110, 160, 250, 350, 500, 700};
    const Mouth *from = find_mouth(gesture[0].mouth);
    const Mouth *to = find_mouth(gesture[1].mouth);

    for (int i = 0; i < N_FORMANTS; i++) {
        const double hertz = i < N_MOVING ? blend(from->formants[i], to->formants[i], share) : fixed[i];
        const double width = widths[i] * (i > 0 ? blend(from->damping, to->damping, share) : 1);

        filter_tune(&tract[i], hertz * throat->size, hertz / width);
    }
}

/* The slope of the flow of air: it rises gently, and is cut off as the folds shut. */
static double get_pulse(double phase, double open)
{
    const double x = phase / open;

    return x < 1 ? 2 * x - 3 * x * x : 0;
}

void throat_utter(Clip *clip, double at, const Throat *throat, const Gesture *gestures, double gain)
{
    const guint32 seed = g_rand_int(clip->random);
    const double open = 0.72 - 0.3 * throat->effort;
    Filter tract[N_FORMANTS] = {0};
    Filter tilt = filter_new(1500 + 5000 * throat->effort, 0.5);
    Filter breath = filter_new(3000 * throat->size, 0.5);
    Filter brilliance = filter_new(3200 * throat->size, 0.7);
    double phase = 0;
    double jitter = 0;
    double shimmer = 1;
    int n_pulses = 0;

    for (int i = 0; gestures[1].mouth; i++) {
        const double time = (double)i / RATE;
        const double linear = (time - gestures[0].at) / (gestures[1].at - gestures[0].at);
        const double share = linear * linear * (3 - 2 * linear);
        const double quaver = throat->quaver * sin(2 * G_PI * throat->quaver_hertz * time);
        const double pitch = blend(gestures[0].pitch, gestures[1].pitch, share) + 1.5 * quaver + jitter +
                             0.25 * drift(seed, time, 11);
        const double voice = blend(gestures[0].voice, gestures[1].voice, share) * (1 + 0.7 * quaver);
        /* Even a clear voice leaks a little, while the folds are open. */
        const double air =
            blend(gestures[0].breath, gestures[1].breath, share) + (phase < open ? 0.12 * voice : 0);

        if (i % RETUNE_FRAMES == 0)
            shape_tract(tract, throat, gestures, share);
        phase += throat->hertz * exp2(pitch / 12) / RATE;
        if (phase >= 1) {
            /* No two pulses are alike, and in a rough voice every second one is weak. */
            phase -= 1;
            jitter = clip_noise(clip) * (0.12 + 1.8 * throat->roughness);
            shimmer =
                1 + 0.06 * clip_noise(clip) - (n_pulses++ % 2) * throat->roughness * clip_draw(clip, 0.4, 1);
        }

        double sample = filter_step(&tilt, voice * shimmer * get_pulse(phase, open))->low +
                        0.4 * air * filter_step(&breath, clip_noise(clip))->low;
        for (int formant = 0; formant < N_FORMANTS; formant++)
            sample = filter_step(&tract[formant], sample)->low;
        /* A real tract has resonances without end, whose skirts lift the highest of these. */
        sample += 4 * filter_step(&brilliance, sample)->high;
        clip_add(clip, (int)(at * RATE) + i, gain * sample);
        gestures += time >= gestures[1].at;
    }
}

double throat_babble(Clip *clip, double at, const Throat *throat, double gain)
{
    enum {
        MOST_SYLLABLES = 9
    };
    Gesture gestures[2 * MOST_SYLLABLES + 3] = {{0, '@'}};
    Gesture *next = gestures + 1;
    const int count = g_rand_int_range(clip->random, 3, MOST_SYLLABLES + 1);
    double time = 0.03;

    for (int i = 0; i < count; i++) {
        const double pitch = 2 - 4.0 * i / count + clip_draw(clip, -2, 3);

        *next++ = (Gesture){time, "mliu"[g_rand_int_range(clip->random, 0, 4)], pitch,
                            clip_draw(clip, 0, 0.5), 0.2};
        time += clip_draw(clip, 0.06, 0.1);
        *next++ =
            (Gesture){time, "aaeoi@"[g_rand_int_range(clip->random, 0, 6)], pitch, clip_draw(clip, 0.6, 1)};
        time += clip_draw(clip, 0.08, 0.17);
    }
    *next = (Gesture){time, '@', -4};
    throat_utter(clip, at, throat, gestures, gain);
    return at + time;
}
