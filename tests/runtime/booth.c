#include "booth.h"

#include <math.h>
#include <sndfile.h>

#define TONE_PEAK 0.25

static void complain(const GError *error, gpointer data)
{
    g_string_append_printf(data, "%s\n", error->message);
}

void ex_booth_restart(ExBooth *booth)
{
    ex_audio_free(booth->audio);
    booth->device = ex_device_open_loopback();
    g_assert_nonnull(booth->device);
    booth->audio = ex_audio_new(booth->device, booth->stage->campaign, 1, complain, booth->complaints);
}

ExBooth *ex_booth_new(const char *types)
{
    ExBooth *booth = g_new(ExBooth, 1);

    *booth = (ExBooth){
        ex_test_stage_new(2 * EX_BOOTH_MIDDLE, 2 * EX_BOOTH_MIDDLE),
        .camera = {ex_tile_get_centre((ExPoint){EX_BOOTH_MIDDLE, EX_BOOTH_MIDDLE}), 1, 1280, 720, 1},
        .volumes = {{100, 100, 100}},
        .complaints = g_string_new(NULL),
        .heard = g_array_new(FALSE, FALSE, sizeof(float)),
    };
    ex_test_stage_add_types(booth->stage, types);
    ex_booth_run(booth, "stop_music()");
    ex_booth_restart(booth);
    return booth;
}

void ex_booth_free(ExBooth *booth)
{
    ex_audio_free(booth->audio);
    ex_test_stage_free(booth->stage);
    g_string_free(booth->complaints, TRUE);
    g_array_unref(booth->heard);
    g_free(booth);
}

void ex_booth_write(const ExBooth *booth, const char *path, ExTone tone)
{
    g_autofree char *whole = g_build_filename(booth->stage->folder, path, NULL);
    SF_INFO info = {.samplerate = tone.rate ? tone.rate : EX_LOOPBACK_RATE,
                    .channels = MAX(tone.channels, 1),
                    .format = tone.format ? tone.format : SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    const int frames = (int)(tone.seconds * info.samplerate);
    g_autofree float *samples = g_new0(float, (size_t)frames *info.channels);
    SNDFILE *file = sf_open(whole, SFM_WRITE, &info);

    g_assert_nonnull(file);
    for (int i = 0; i < frames; i++)
        samples[i * info.channels] = (float)(TONE_PEAK * sin(2 * G_PI * tone.hertz * i / info.samplerate));
    g_assert_cmpint(sf_writef_float(file, samples, frames), ==, frames);
    sf_close(file);
}

void ex_booth_play(ExBooth *booth, double seconds)
{
    enum {
        FRAMES_A_TICK = EX_LOOPBACK_RATE / EX_TICKS_A_SECOND
    };
    ExWorld *world = booth->stage->session->world;
    const guint ticks = (guint)lround(seconds * EX_TICKS_A_SECOND);

    ex_audio_set_volumes(booth->audio, &booth->volumes);
    g_array_set_size(booth->heard, 2 * FRAMES_A_TICK * ticks);
    for (guint i = 0; i < ticks; i++) {
        if (!ex_audio_holds_back(booth->audio, world)) {
            ex_world_tick(world);
            ex_audio_hear(booth->audio, world, &booth->camera);
        }
        ex_audio_update(booth->audio, world, &booth->camera, 1.0 / EX_TICKS_A_SECOND);
        ex_device_render(booth->device, &g_array_index(booth->heard, float, 2 * FRAMES_A_TICK * i),
                         FRAMES_A_TICK);
    }
}

double ex_booth_get_level(const ExBooth *booth, double hertz, ExEar ear)
{
    const guint frames = booth->heard->len / 2;
    double in_phase = 0;
    double across = 0;

    if (ear == EX_EAR_BOTH)
        return hypot(ex_booth_get_level(booth, hertz, EX_EAR_LEFT),
                     ex_booth_get_level(booth, hertz, EX_EAR_RIGHT));
    for (guint i = 0; i < frames; i++) {
        /* A window keeps the other tones out. */
        const double sample =
            g_array_index(booth->heard, float, 2 * i + ear) * (1 - cos(2 * G_PI * i / frames));
        const double angle = 2 * G_PI * hertz * i / EX_LOOPBACK_RATE;

        in_phase += sample * cos(angle);
        across += sample * sin(angle);
    }
    return 2 * hypot(in_phase, across) / frames;
}

double ex_booth_get_peak(const ExBooth *booth)
{
    double peak = 0;

    for (guint i = 0; i < booth->heard->len; i++)
        peak = MAX(peak, fabsf(g_array_index(booth->heard, float, i)));
    return peak;
}

double ex_booth_listen(ExBooth *booth, double seconds, double hertz)
{
    ex_booth_play(booth, seconds);
    return ex_booth_get_level(booth, hertz, EX_EAR_BOTH);
}
