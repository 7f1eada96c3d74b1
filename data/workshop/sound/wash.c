#include "wash.h"

#include "filter.h"

void clip_wash(Clip *clip, Wash wash)
{
    const guint32 seed = g_rand_int(clip->random);
    const double gain = wash.gain * sqrt(wash.q * RATE / wash.hertz / 2);

    for (int channel = 0; channel < clip_count_channels(clip); channel++) {
        Filter band = {0};
        Filter skirt = filter_new(3 * wash.hertz, 0.7);

        for (int i = 0; i < clip->length; i++) {
            const double time = (double)i / RATE + 0.2 * channel;
            const double gust = 0.75 * drift(seed, time, wash.unrest_hertz) +
                                0.25 * drift(seed + 1, time, 3.7 * wash.unrest_hertz);

            filter_tune(&band, wash.hertz * exp2(wash.sweep * gust), wash.q);
            clip->channels[channel][i] +=
                (float)(gain * (1 + wash.unrest * gust) *
                        filter_step(&skirt, filter_step(&band, clip_noise(clip))->band)->low);
        }
    }
}
