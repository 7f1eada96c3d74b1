#include "hall.h"

#include <math.h>

enum {
    N_LINES = 8,
    N_DIFFUSERS = 4,
    LONGEST_DELAY = 4096
};

typedef struct {
    float samples[LONGEST_DELAY];
    double smoothed;
} Delay;

/* Smears a click into a wash, without colouring it. */
static double diffuse(Delay *diffusers, int frame, double input)
{
    static const int lengths[N_DIFFUSERS] = {211, 337, 557, 809};
    const double share = 0.65;

    for (int i = 0; i < N_DIFFUSERS; i++) {
        float *slot = &diffusers[i].samples[frame % lengths[i]];
        const double fed = input + share * *slot;

        input = *slot - share * fed;
        *slot = (float)fed;
    }
    return input;
}

/* Mixes each line equally into every other, and keeps their power. */
static void scatter(double *values)
{
    for (int span = 1; span < N_LINES; span *= 2) {
        for (int i = 0; i < N_LINES; i++) {
            if (i & span)
                continue;

            const double difference = values[i] - values[i + span];
            values[i] = (values[i] + values[i + span]) / G_SQRT2;
            values[i + span] = difference / G_SQRT2;
        }
    }
}

void hall_apply(Clip *clip, double seconds, double wetness)
{
    static const int lengths[N_LINES] = {1433, 1777, 2089, 2411, 2749, 3119, 3527, 3989};
    const double brightness = 0.55;
    const int n_channels = clip_count_channels(clip);
    g_autofree Delay *lines = g_new0(Delay, N_LINES);
    g_autofree Delay *diffusers = g_new0(Delay, 2 * N_DIFFUSERS);
    g_autoptr(Clip) echo = clip_new(clip_get_seconds(clip), n_channels, 0);
    double losses[N_LINES];

    for (int i = 0; i < N_LINES; i++)
        losses[i] = pow(1000, -lengths[i] / (seconds * RATE));
    for (int frame = 0; frame < echo->length; frame++) {
        double inputs[2] = {0};
        double values[N_LINES];

        for (int channel = 0; channel < n_channels; channel++)
            inputs[channel] =
                diffuse(&diffusers[channel * N_DIFFUSERS], frame, clip->channels[channel][frame]);
        for (int i = 0; i < N_LINES; i++) {
            lines[i].smoothed += brightness * (lines[i].samples[frame % lengths[i]] - lines[i].smoothed);
            values[i] = lines[i].smoothed * losses[i];
            echo->channels[i % n_channels][frame] += (float)(i & 2 ? values[i] : -values[i]);
        }
        scatter(values);
        for (int i = 0; i < N_LINES; i++)
            lines[i].samples[frame % lengths[i]] = (float)(values[i] + inputs[i / 2 % n_channels]);
    }
    clip_mix(clip, echo, 0, wetness * clip_get_loudness(clip) / clip_get_loudness(echo));
}
