#include "clip.h"

#include "filter.h"

/* So many times a decay is 60 dB. */
#define DECAYS 7
#define HIGHEST_PEAK 0.8

Clip *clip_new(double seconds, int n_channels, guint32 seed)
{
    Clip *clip = g_new(Clip, 1);

    *clip = (Clip){.length = (int)(seconds * RATE), .random = g_rand_new_with_seed(seed)};
    for (int channel = 0; channel < n_channels; channel++)
        clip->channels[channel] = g_new0(float, clip->length);
    return clip;
}

void clip_free(Clip *clip)
{
    g_free(clip->channels[0]);
    g_free(clip->channels[1]);
    g_rand_free(clip->random);
    g_free(clip);
}

void clip_ring(Clip *clip, Ring ring)
{
    const double onset = 0.0007 * RATE;
    const double fall = exp(-1 / (ring.decay * RATE));
    double phase = 0;
    double level = 1;

    for (int i = 0; i < DECAYS * ring.decay * RATE; i++) {
        clip_add(clip, (int)(ring.at * RATE) + i, ring.gain * level * MIN(i / onset, 1) * sin(phase));
        phase += 2 * G_PI * ring.hertz * (1 + ring.bend * level) / RATE;
        level *= fall;
    }
}

void clip_burst(Clip *clip, Burst burst)
{
    const double q = burst.q > 0 ? burst.q : 1;
    const double attack = MAX(burst.attack, 0.0003);
    const double gain = burst.gain * sqrt(q * RATE / burst.hertz / 2);
    Filter band = filter_new(burst.hertz, q);
    Filter skirt = filter_new(burst.hertz * 2.5, 0.7);

    for (int i = 0; i < (attack + DECAYS * burst.decay) * RATE; i++) {
        const double time = (double)i / RATE;
        const double level =
            time < attack ? (1 - cos(G_PI * time / attack)) / 2 : exp((attack - time) / burst.decay);

        if (burst.to_hertz > 0)
            filter_tune(&band,
                        burst.hertz *
                            pow(burst.to_hertz / burst.hertz, MIN(time / (attack + 2 * burst.decay), 1)),
                        q);
        clip_add(clip, (int)(burst.at * RATE) + i,
                 gain * level * filter_step(&skirt, filter_step(&band, clip_noise(clip))->band)->low);
    }
}

void clip_mix(Clip *to, const Clip *from, double at, double gain)
{
    const int start = (int)(at * RATE);

    for (int channel = 0; channel < clip_count_channels(from); channel++) {
        for (int i = 0; i < MIN(from->length, to->length - start); i++)
            to->channels[channel][start + i] += (float)(gain * from->channels[channel][i]);
    }
}

double clip_get_loudness(const Clip *clip)
{
    enum {
        BLOCK = RATE / 10
    };
    const int n_blocks = clip->length / BLOCK + 1;
    g_autofree double *powers = g_new0(double, n_blocks);
    double loudest = 0;
    double sum = 0;
    int count = 0;

    for (int channel = 0; channel < clip_count_channels(clip); channel++) {
        Filter bass = filter_new(70, 0.5);
        Filter presence = filter_new(2800, 0.7);

        for (int i = 0; i < clip->length; i++) {
            const double cut = filter_step(&bass, clip->channels[channel][i])->high;
            const double heard = cut + 0.7 * filter_step(&presence, cut)->band;

            powers[i / BLOCK] += heard * heard / BLOCK / clip_count_channels(clip);
            loudest = MAX(loudest, powers[i / BLOCK]);
        }
    }
    for (int block = 0; block < n_blocks; block++) {
        if (powers[block] >= loudest / 100) {
            sum += powers[block];
            count++;
        }
    }
    return sqrt(sum / MAX(count, 1));
}

static double get_peak(const Clip *clip, int from)
{
    double peak = 0;

    for (int channel = 0; channel < clip_count_channels(clip); channel++) {
        for (int i = from; i < clip->length; i++)
            peak = MAX(peak, fabsf(clip->channels[channel][i]));
    }
    return peak;
}

void clip_master(Clip *clip, double decibels)
{
    for (int channel = 0; channel < clip_count_channels(clip); channel++) {
        Filter rumble = filter_new(30, 0.7);

        for (int i = 0; i < clip->length; i++)
            clip->channels[channel][i] = (float)filter_step(&rumble, clip->channels[channel][i])->high;
    }

    const double gain =
        MIN(pow(10, decibels / 20) / clip_get_loudness(clip), HIGHEST_PEAK / get_peak(clip, 0));
    for (int channel = 0; channel < clip_count_channels(clip); channel++) {
        for (int i = 0; i < clip->length; i++)
            clip->channels[channel][i] *= (float)gain;
    }
}

void clip_trim(Clip *clip)
{
    enum {
        FADE = RATE / 25
    };
    const double silence = get_peak(clip, 0) / 500;

    while (clip->length > 2 * FADE && get_peak(clip, clip->length - 2 * FADE) < silence)
        clip->length -= FADE;
    for (int channel = 0; channel < clip_count_channels(clip); channel++) {
        for (int i = 0; i < FADE; i++)
            clip->channels[channel][clip->length - 1 - i] *= (float)i / FADE;
    }
}

/* The encoder errs at the ends of a file, in proportion to what is there. */
static void start_where_quietest(Clip *clip)
{
    enum {
        SPAN = RATE / 40
    };
    double least = INFINITY;
    int start = 0;

    for (int at = SPAN; at < clip->length - SPAN; at += SPAN / 8) {
        double power = 0;

        for (int channel = 0; channel < clip_count_channels(clip); channel++) {
            for (int i = -SPAN; i < SPAN; i++)
                power += pow(clip->channels[channel][at + i], 2);
        }
        start = power < least ? at : start;
        least = MIN(power, least);
    }
    for (int channel = 0; channel < clip_count_channels(clip); channel++) {
        g_autofree float *old = g_memdup2(clip->channels[channel], sizeof(float) * (size_t)clip->length);

        for (int i = 0; i < clip->length; i++)
            clip->channels[channel][i] = old[(start + i) % clip->length];
    }
}

void clip_fold(Clip *clip, double seconds)
{
    const int overlap = (int)(seconds * RATE);

    clip->length -= overlap;
    for (int channel = 0; channel < clip_count_channels(clip); channel++) {
        float *samples = clip->channels[channel];

        for (int i = 0; i < overlap; i++) {
            const double angle = G_PI_2 * i / overlap;

            samples[i] = (float)(samples[i] * sin(angle) + samples[clip->length + i] * cos(angle));
        }
    }
    start_where_quietest(clip);
}
