/* Effects, loops and answers, as they come out of the speakers. */
#include "booth.h"
#include "sim/acting.h"

#include <math.h>
#include <sndfile.h>

enum {
    PING = 1000,
    HUM = 400,
    CHIRP = 1600,
    PATTER = 2200,
};

#define TYPES \
    "{\"sounds\": [" \
    "{\"id\": \"ping\", \"file\": \"ping.wav\", \"variety\": 0}," \
    "{\"id\": \"loose\", \"file\": \"ping.wav\", \"variety\": 10}," \
    "{\"id\": \"either\", \"file\": \"ping.wav\", \"variants\": [{\"file\": \"chirp.wav\"}], \"variety\": " \
    "0}," \
    "{\"id\": \"soft\", \"file\": \"ping.wav\", \"variety\": 0, \"gain\": 50, \"range\": 10}," \
    "{\"id\": \"chirp\", \"file\": \"chirp.wav\", \"variety\": 0}," \
    "{\"id\": \"hum\", \"file\": \"hum.wav\", \"variety\": 0, \"loops\": true}," \
    "{\"id\": \"rain\", \"file\": \"patter.wav\", \"variety\": 0}," \
    "{\"id\": \"wind\", \"file\": \"hum.wav\", \"variety\": 0}," \
    "{\"id\": \"thunder\", \"file\": \"ping.wav\", \"variety\": 0}," \
    "{\"id\": \"insects\", \"file\": \"hum.wav\", \"variety\": 0}," \
    "{\"id\": \"trial\", \"file\": \"trial\", \"variety\": 0}]," \
    "\"characters\": [" \
    "{\"id\": \"mute\", \"stand\": \"israelite_stand\", \"walk\": \"israelite_walk\"}," \
    "{\"id\": \"cantor\", \"stand\": \"israelite_stand\", \"walk\": \"israelite_walk\"," \
    " \"greeting\": \"ping\", \"reply\": \"chirp\", \"actions\": [" \
    "  {\"action\": \"pray\", \"sound\": \"hum\", \"special_ms\": 0}," \
    "  {\"action\": \"sacrifice\", \"sound\": \"ping\", \"special_ms\": 0}]}]}"

static ExBooth *make_booth(void)
{
    ExBooth *booth = ex_booth_new(TYPES);

    ex_booth_write(booth, "ping.wav", (ExTone){PING, 1});
    ex_booth_write(booth, "chirp.wav", (ExTone){CHIRP, 0.2});
    ex_booth_write(booth, "hum.wav", (ExTone){HUM, 0.5});
    ex_booth_write(booth, "patter.wav", (ExTone){PATTER, 0.5});
    return booth;
}

/* Plays a sound out, so many tiles from the middle of the view. */
static double sound_at(ExBooth *booth, const char *sound, int dx, int dy)
{
    ex_booth_run(booth, "play_sound('%s', %d, %d)", sound, EX_BOOTH_MIDDLE + dx, EX_BOOTH_MIDDLE + dy);
    return ex_booth_listen(booth, 1.2, PING);
}

/* Resampling shifts a pitch by a thousandth, which only a short measurement overlooks. */
static double sound_briefly(ExBooth *booth, const char *sound)
{
    ex_booth_play(booth, 1);
    ex_booth_run(booth, "play_sound('%s', 115, 100)", sound);
    return ex_booth_listen(booth, 0.2, PING);
}

static double get_balance(const ExBooth *booth, double hertz)
{
    return 20 * log10(ex_booth_get_level(booth, hertz, EX_EAR_RIGHT) /
                      ex_booth_get_level(booth, hertz, EX_EAR_LEFT));
}

static void test_panning(void)
{
    g_autoptr(ExBooth) booth = make_booth();
    double balances[5];

    for (int i = 0; i < 5; i++) {
        sound_at(booth, "ping", (i - 2) * 10, 0);
        balances[i] = get_balance(booth, PING);
        g_test_message("%d tiles to the right: %.1f dB", (i - 2) * 10, balances[i]);
        g_assert_true(i == 0 || balances[i] > balances[i - 1] + 3);
    }
    g_assert_cmpfloat_with_epsilon(balances[2], 0, 0.1);
    g_assert_cmpfloat_with_epsilon(balances[0], -balances[4], 0.1);
    g_assert_cmpfloat(balances[4], >, 12);
}

static void test_distance(void)
{
    g_autoptr(ExBooth) booth = make_booth();
    const double near = sound_at(booth, "ping", 0, 0);

    g_assert_cmpfloat(near, >, 0.15);
    g_assert_cmpfloat_with_epsilon(sound_at(booth, "ping", 0, 10) / near, 0.56, 0.02);
    g_assert_cmpfloat_with_epsilon(sound_at(booth, "ping", 0, -20) / near, 0.25, 0.02);
    g_assert_cmpfloat(sound_at(booth, "ping", 0, 40), <, EX_SILENT);
    g_assert_cmpfloat_with_epsilon(sound_at(booth, "soft", 0, 0) / near, 0.5, 0.02);
    g_assert_cmpfloat(sound_at(booth, "soft", 0, 10), <, EX_SILENT);

    booth->camera.centre = (ExVector){0, 0};
    ex_booth_run(booth, "play_sound('ping')");
    g_assert_cmpfloat_with_epsilon(ex_booth_listen(booth, 1.2, PING) / near, 1, 0.02);
}

static void test_zoom(void)
{
    g_autoptr(ExBooth) booth = make_booth();
    const double near = sound_at(booth, "ping", 0, 0);

    booth->camera.zoom = 0.25;
    g_assert_cmpfloat_with_epsilon(sound_at(booth, "ping", 0, 0) / near, 0.5, 0.02);
    g_assert_cmpfloat_with_epsilon(sound_at(booth, "ping", 0, 80) / near, 0.125, 0.01);
}

static void test_moving_view(void)
{
    g_autoptr(ExBooth) booth = make_booth();

    ex_booth_run(booth, "play_sound('ping', 100, 100)");
    ex_booth_play(booth, 0.2);
    booth->camera.centre.x += 15 * EX_TILE_PIXELS;
    ex_booth_play(booth, 0.4);
    g_assert_cmpfloat(get_balance(booth, PING), <, -6);
}

static void test_volumes(void)
{
    g_autoptr(ExBooth) booth = make_booth();
    const double full = sound_at(booth, "ping", 0, 0);

    booth->volumes = (ExVolumes){{[EX_BUS_EFFECTS] = 30}};
    g_assert_cmpfloat_with_epsilon(sound_at(booth, "ping", 0, 0) / full, 0.3, 0.01);
    booth->volumes.muted = true;
    g_assert_cmpfloat(sound_at(booth, "ping", 0, 0), <, EX_SILENT);
}

static void test_variants(void)
{
    g_autoptr(ExBooth) booth = make_booth();
    bool was_ping = false;

    for (int i = 0; i < 6; i++) {
        const bool is_ping = sound_at(booth, "either", 0, 0) > EX_HEARD;

        g_assert_cmpfloat(ex_booth_get_peak(booth), >, EX_HEARD);
        g_assert_true(i == 0 || is_ping != was_ping);
        was_ping = is_ping;
    }
}

static double count_hertz(const ExBooth *booth)
{
    int rises = 0;

    for (guint i = 2; i < booth->heard->len; i += 2)
        rises += g_array_index(booth->heard, float, i - 2) < 0 && g_array_index(booth->heard, float, i) >= 0;
    return rises * 2.0 * EX_LOOPBACK_RATE / booth->heard->len;
}

static void test_variety(void)
{
    g_autoptr(ExBooth) booth = make_booth();
    double lowest = INFINITY;
    double highest = 0;

    for (int i = 0; i < 8; i++) {
        ex_booth_run(booth, "play_sound('loose', 100, 100)");
        ex_booth_play(booth, 0.5);
        lowest = MIN(lowest, count_hertz(booth));
        highest = MAX(highest, count_hertz(booth));
        ex_booth_play(booth, 0.7);
    }
    g_assert_cmpfloat(lowest, >, PING * 0.89);
    g_assert_cmpfloat(highest, <, PING * 1.11);
    g_assert_cmpfloat(highest - lowest, >, PING * 0.05);
}

static void test_battle(void)
{
    g_autoptr(ExBooth) booth = make_booth();
    ExWorld *world = booth->stage->session->world;

    for (int tick = 0; tick < 3 * EX_TICKS_A_SECOND; tick++) {
        for (int i = 0; i < 1000; i++)
            ex_world_sound(world, "ping", (ExPoint){i == 500 ? 90 : 125 + i % 10, 100}, 0);
        ex_booth_play(booth, 1.0 / EX_TICKS_A_SECOND);

        /* The one on the left is the nearest. A second starts after 80 ms or more, and at most four sound. */
        g_assert_cmpfloat(get_balance(booth, PING), <, -3);
        g_assert_cmpuint(ex_audio_count_effects(booth->audio), <=, MIN(1 + tick / 3, 4));
        g_assert_true(tick != 20 || ex_audio_count_effects(booth->audio) == 4);
    }
}

static void test_full_pool(void)
{
    g_autoptr(GString) types =
        g_string_new("{\"sounds\": [{\"id\": \"chirp\", \"file\": \"chirp.wav\", \"variety\": 0}");

    for (int i = 0; i < 50; i++)
        g_string_append_printf(types, ", {\"id\": \"far%d\", \"file\": \"ping.wav\"}", i);
    g_autoptr(ExBooth) booth = ex_booth_new(g_string_append(types, "]}")->str);

    ex_booth_write(booth, "ping.wav", (ExTone){PING, 2});
    ex_booth_write(booth, "chirp.wav", (ExTone){CHIRP, 0.2});
    ex_booth_run(booth, "for i = 0, 49 do play_sound('far' .. i, 100, 135) end");
    ex_booth_play(booth, 0.1);
    g_assert_cmpuint(ex_audio_count_effects(booth->audio), ==, 24);
    ex_booth_run(booth, "play_sound('chirp', 100, 100)");
    g_assert_cmpfloat(ex_booth_listen(booth, 0.1, CHIRP), >, 0.15);
    g_assert_cmpuint(ex_audio_count_effects(booth->audio), ==, 24);
}

static void test_placed_loop(void)
{
    g_autoptr(ExBooth) booth = make_booth();

    ex_booth_run(booth, "place_sound('hum', 110, 100, {name = 'well'})");
    ex_booth_play(booth, 2);
    const double level = ex_booth_listen(booth, 0.2, HUM);
    g_assert_cmpfloat(level, >, EX_HEARD);
    g_assert_cmpfloat(get_balance(booth, HUM), >, 3);

    booth->camera.centre.y += 60 * EX_TILE_PIXELS;
    ex_booth_play(booth, 0.4);
    g_assert_cmpuint(ex_audio_count_effects(booth->audio), ==, 0);
    booth->camera.centre.y -= 60 * EX_TILE_PIXELS;
    ex_booth_play(booth, 0.4);
    g_assert_cmpfloat_with_epsilon(ex_booth_listen(booth, 0.2, HUM), level, 0.005);

    ex_booth_run(booth, "remove_sound('well')");
    ex_booth_play(booth, 0.4);
    g_assert_cmpfloat(ex_booth_listen(booth, 0.2, HUM), <, EX_SILENT);
}

static void test_nearest_loops(void)
{
    g_autoptr(ExBooth) booth = make_booth();

    ex_booth_run(booth, "for i = 0, 99 do place_sound('hum', 125 + i %% 10, 95 + i // 10) end\n"
                        "for i = 0, 3 do place_sound('hum', 90, 100 + i) end");
    ex_booth_play(booth, 1);
    g_assert_cmpuint(ex_audio_count_effects(booth->audio), ==, 4);
    g_assert_cmpfloat(get_balance(booth, HUM), <, -3);
}

static void test_now_and_then(void)
{
    g_autoptr(ExBooth) booth = make_booth();
    int starts = 0;
    guint before = 0;

    ex_booth_run(booth, "place_sound{sound = 'chirp', every_ms = 2000}");
    for (int tick = 0; tick < 100 * EX_TICKS_A_SECOND; tick++) {
        ex_booth_play(booth, 1.0 / EX_TICKS_A_SECOND);
        starts += ex_audio_count_effects(booth->audio) > before;
        before = ex_audio_count_effects(booth->audio);
    }
    g_assert_cmpint(starts, >, 30);
    g_assert_cmpint(starts, <, 70);
}

static void test_weather(void)
{
    static const struct {
        const char *sky;
        double wind, rain;
    } skies[] = {{"clouds", 0.35, 0}, {"rain", 0.2, 0.6}, {"clear", 0, 0}, {"storm", 1, 1}};
    g_autoptr(ExBooth) booth = make_booth();

    ex_booth_run(booth, "play_sound('ping')");
    const double full = ex_booth_listen(booth, 0.5, PING);

    for (size_t i = 0; i < G_N_ELEMENTS(skies); i++) {
        ex_booth_run(booth, "set_weather{sky = '%s'}", skies[i].sky);
        ex_booth_play(booth, 2);
        g_assert_cmpfloat_with_epsilon(ex_booth_listen(booth, 0.2, HUM) / full, skies[i].wind, 0.03);
        g_assert_cmpfloat_with_epsilon(ex_booth_get_level(booth, PATTER, EX_EAR_BOTH) / full, skies[i].rain,
                                       0.03);
    }
    for (int seconds = 0; ex_booth_listen(booth, 1, PING) < EX_HEARD; seconds++)
        g_assert_cmpint(seconds, <, 20);
}

static void test_swarm(void)
{
    g_autoptr(ExBooth) booth = make_booth();

    ex_booth_run(booth, "add_hazard{type = 'insects', area = {%d, %d, 2, 2}}", EX_BOOTH_MIDDLE,
                 EX_BOOTH_MIDDLE);
    ex_booth_play(booth, 2);
    g_assert_cmpfloat(ex_booth_listen(booth, 0.2, HUM), >, EX_HEARD);
    ex_booth_run(booth, "set_hazard('insects', false)");
    ex_booth_play(booth, 2);
    g_assert_cmpfloat(ex_booth_listen(booth, 0.2, HUM), <, EX_SILENT);
}

static void test_looping_action(void)
{
    g_autoptr(ExBooth) booth = make_booth();

    ex_booth_run(booth, "vars.cantor = spawn{type = 'cantor', x = 90, y = 100} act(vars.cantor, 'pray')");
    ex_booth_play(booth, 0.5);
    for (int i = 0; i < 20; i++) {
        g_assert_cmpfloat(ex_booth_listen(booth, 0.2, HUM), >, EX_HEARD);
        g_assert_cmpuint(ex_audio_count_effects(booth->audio), ==, 1);
    }
    g_assert_cmpfloat(get_balance(booth, HUM), <, -3);

    ex_booth_run(booth, "move(vars.cantor, 95, 100)");
    ex_booth_play(booth, 0.4);
    g_assert_cmpfloat(ex_booth_listen(booth, 0.2, HUM), <, EX_SILENT);
    g_assert_cmpuint(ex_audio_count_effects(booth->audio), ==, 0);
}

static void test_plain_action(void)
{
    g_autoptr(ExBooth) booth = make_booth();
    const ExWorld *world = ex_booth_run(
        booth, "vars.cantor = spawn{type = 'cantor', x = 100, y = 100} act(vars.cantor, 'sacrifice')");

    ex_booth_play(booth, 0.2);
    ex_acting_cancel(booth->stage->session->world, ex_place_get_character(world->place, 0));
    ex_booth_play(booth, 0.5);
    g_assert_cmpfloat(ex_booth_listen(booth, 0.2, PING), >, EX_HEARD);
    ex_booth_play(booth, 0.3);
    g_assert_cmpuint(ex_audio_count_effects(booth->audio), ==, 0);
}

static void test_turned_view(void)
{
    g_autoptr(ExBooth) booth = make_booth();

    booth->camera.turn = G_PI_2;
    sound_at(booth, "ping", 0, -10);
    g_assert_cmpfloat(get_balance(booth, PING), >, 3);
}

static void answer(ExBooth *booth, const int64_t *ids, guint count, ExAnswer kind)
{
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(int64_t));

    g_array_append_vals(list, ids, count);
    ex_audio_answer(booth->audio, booth->stage->session->world, &booth->camera, list, kind);
}

static void test_answers(void)
{
    g_autoptr(ExBooth) booth = make_booth();
    const int64_t ids[] = {EX_FIRST_SPAWNED_ID, EX_FIRST_SPAWNED_ID + 1, EX_FIRST_SPAWNED_ID + 2};

    ex_booth_run(booth, "spawn{type = 'cantor', x = 190, y = 100} spawn{type = 'mute', x = 101, y = 100}\n"
                        "spawn{type = 'cantor', x = 90, y = 100}");
    answer(booth, ids, 3, EX_ANSWER_GREETING);
    const double one = ex_booth_listen(booth, 0.2, PING);
    g_assert_cmpfloat(one, >, EX_HEARD);
    g_assert_cmpfloat(get_balance(booth, PING), <, -3);

    answer(booth, ids, 3, EX_ANSWER_GREETING);
    answer(booth, ids, 3, EX_ANSWER_REPLY);
    g_assert_cmpfloat_with_epsilon(ex_booth_listen(booth, 0.2, PING), one, 0.005);
    g_assert_cmpfloat(ex_booth_get_level(booth, CHIRP, EX_EAR_BOTH), <, EX_SILENT);

    ex_booth_play(booth, 1);
    answer(booth, ids, 1, EX_ANSWER_REPLY);
    g_assert_cmpfloat(ex_booth_listen(booth, 0.2, CHIRP), >, EX_HEARD);
    g_assert_cmpfloat(get_balance(booth, CHIRP), >, 3);
}

static void test_format(gconstpointer data)
{
    g_autoptr(ExBooth) booth = make_booth();
    const ExTone *tone = data;
    const double plain = sound_briefly(booth, "ping");

    ex_booth_write(booth, "trial", *tone);
    g_assert_cmpfloat_with_epsilon(sound_briefly(booth, "trial") / plain, 1.0 / MAX(tone->channels, 1), 0.08);
    g_assert_cmpfloat(get_balance(booth, PING), >, 6);
    g_assert_cmpstr(booth->complaints->str, ==, "");
}

static void test_stereo(void)
{
    g_autoptr(ExBooth) booth = make_booth();

    ex_booth_write(booth, "trial", (ExTone){PING, 1, .channels = 2});
    ex_booth_run(booth, "play_sound('trial')");
    g_assert_cmpfloat(ex_booth_listen(booth, 0.5, PING), >, EX_HEARD);
    g_assert_cmpfloat(ex_booth_get_level(booth, PING, EX_EAR_RIGHT), <, EX_SILENT);
}

static void assert_placeholder(ExBooth *booth, const char *script, const char *complaint)
{
    ex_booth_restart(booth);
    g_string_truncate(booth->complaints, 0);
    for (int i = 0; i < 2; i++) {
        ex_booth_run(booth, "remove_sound('trial')");
        ex_booth_play(booth, 0.4);
        ex_booth_run(booth, "%s", script);
        ex_booth_play(booth, 0.4);
        g_assert_cmpfloat(ex_booth_get_peak(booth), >, EX_HEARD);
        ex_booth_play(booth, 1);
        g_assert_cmpfloat(ex_booth_get_peak(booth), <, EX_SILENT);
    }
    g_assert_cmpstr(booth->complaints->str, ==, complaint);
}

static void test_placeholder(void)
{
    g_autoptr(ExBooth) booth = make_booth();
    const char *once = "play_sound('trial', 100, 100)";

    assert_placeholder(booth, once, "trial: there is no such file\n");
    assert_placeholder(booth, "place_sound('trial', 100, 100)", "trial: there is no such file\n");
    ex_test_write(booth->stage->folder, "trial", "RIFF and then nothing of the kind");
    assert_placeholder(booth, once,
                       "trial: this is damaged, or is not a WAV, FLAC, Vorbis, Opus, MP3 or MIDI file\n");
    ex_booth_write(booth, "trial", (ExTone){PING, 61, .rate = 8000});
    assert_placeholder(booth, once, "trial: the sound is longer than the limit of 60 seconds\n");
    ex_booth_write(booth, "trial", (ExTone){PING, 0});
    assert_placeholder(booth, once, "trial: the file ends too soon\n");
}

static void test_unknown_sound(void)
{
    g_autoptr(ExBooth) booth = make_booth();

    for (int i = 0; i < 2; i++) {
        ex_world_sound(booth->stage->session->world, "chirrp", (ExPoint){100, 100}, 0);
        ex_booth_play(booth, 0.5);
        g_assert_cmpfloat(ex_booth_get_peak(booth), >, EX_HEARD);
    }
    g_assert_cmpstr(booth->complaints->str, ==, "there is no sound “chirrp”; did you mean “chirp”?\n");
}

static void test_cut_files(void)
{
    static const int formats[] = {SF_FORMAT_WAV | SF_FORMAT_FLOAT, SF_FORMAT_FLAC | SF_FORMAT_PCM_16,
                                  SF_FORMAT_OGG | SF_FORMAT_VORBIS, SF_FORMAT_OGG | SF_FORMAT_OPUS};
    g_autoptr(ExBooth) booth = make_booth();
    g_autofree char *path = g_build_filename(booth->stage->folder, "trial", NULL);

    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_autofree char *bytes = NULL;
        gsize length = 0;

        ex_booth_write(booth, "trial", (ExTone){PING, 3, formats[i]});
        g_assert_true(g_file_get_contents(path, &bytes, &length, NULL));
        for (gsize eighths = 0; eighths < 8; eighths++) {
            ex_test_write_bytes(booth->stage->folder, "trial", bytes, length * eighths / 8);
            ex_booth_restart(booth);
            ex_booth_run(booth, "play_sound('trial', 100, 100)");
            ex_booth_play(booth, 0.1);
            g_assert_cmpfloat(ex_booth_get_peak(booth), >, EX_HEARD);
        }
    }
}

static void assert_well_made(const ExCampaign *campaign, const char *path, bool loops)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(ExDecoder) decoder = ex_decoder_open(campaign, path, EX_LONGEST_MUSIC_SECONDS, true, &error);

    g_assert_no_error(error);
    const int64_t frames = ex_decoder_get_format(decoder)->frames;
    g_autofree int16_t *samples = g_new(int16_t, frames);
    int peak = 0;
    int steepest = 0;

    g_assert_cmpint(ex_decoder_read(decoder, samples, frames), ==, frames);
    for (int64_t i = 1; i < frames; i++) {
        peak = MAX(peak, abs(samples[i]));
        steepest = MAX(steepest, abs(samples[i] - samples[i - 1]));
    }
    g_assert_cmpint(peak, >, INT16_MAX / 4);
    g_assert_cmpint(peak, <, INT16_MAX);
    if (loops)
        g_assert_cmpint(abs(samples[0] - samples[frames - 1]), <, steepest / 2);
    else
        g_assert_cmpint(abs(samples[frames - 1]), <, INT16_MAX / 500);
}

static void test_stock(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(1, 1);
    g_autoptr(GPtrArray) sounds = ex_campaign_list_ids(stage->campaign, &ex_sound_record);
    g_autoptr(GPtrArray) pieces = ex_campaign_list_ids(stage->campaign, &ex_music_record);

    g_assert_true(sounds->len >= 38 && pieces->len >= 5);
    for (guint i = 0; i < sounds->len; i++) {
        const ExSound *sound = ex_campaign_find(stage->campaign, &ex_sound_record, sounds->pdata[i], NULL);

        for (guint variant = 0; variant < ex_sound_count_files(sound); variant++)
            assert_well_made(stage->campaign, ex_sound_get_file(sound, variant), sound->loops);
    }
    for (guint i = 0; i < pieces->len; i++) {
        const ExMusic *music = ex_campaign_find(stage->campaign, &ex_music_record, pieces->pdata[i], NULL);

        assert_well_made(stage->campaign, music->file, false);
    }
}

static void test_no_device(void)
{
    if (!g_test_subprocess()) {
        g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
        g_test_trap_assert_passed();
        g_test_trap_assert_stderr("");
        return;
    }

    /* ALSA complains aloud when it is left without any card. */
    g_setenv("ALSOFT_DRIVERS", "alsa", TRUE);
    g_setenv("ALSA_CONFIG_PATH", "/dev/null", TRUE);
    g_assert_null(ex_device_open());

    g_autoptr(ExTestStage) stage = ex_test_stage_new(8, 8);
    g_autoptr(ExAudio) audio = ex_audio_new(NULL, stage->campaign, 1, NULL, NULL);
    ExWorld *world = ex_test_stage_run(stage, "say(0, 'Hear.', {voice = 'missing.ogg'})");
    const ExCamera camera = {.zoom = 1};

    while (!ex_world_is_at_rest(world)) {
        ex_world_sound(world, "missing", (ExPoint){0, 0}, 0);
        g_assert_false(ex_audio_holds_back(audio, world));
        ex_world_tick(world);
        ex_audio_hear(audio, world, &camera);
        ex_audio_update(audio, world, &camera, 1);
    }
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        ExTone tone;
    } formats[] = {
        {"/audio/reads/wav-of-8-bits-at-8000", {PING, 1, SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 8000}},
        {"/audio/reads/wav-of-floats-at-96000", {PING, 1, SF_FORMAT_WAV | SF_FORMAT_FLOAT, 96000}},
        {"/audio/reads/flac", {PING, 1, SF_FORMAT_FLAC | SF_FORMAT_PCM_24, 44100}},
        {"/audio/reads/vorbis", {PING, 1, SF_FORMAT_OGG | SF_FORMAT_VORBIS, 22050}},
        {"/audio/reads/opus", {PING, 1, SF_FORMAT_OGG | SF_FORMAT_OPUS}},
        {"/audio/reads/mp3", {PING, 1, SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, 44100}},
        {"/audio/reads/stereo-and-places-it", {PING, 1, .channels = 2}},
        {"/audio/reads/six-channels", {PING, 1, .channels = 6}},
    };

    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/audio/sound-comes-from-its-side-of-the-view", test_panning);
    g_test_add_func("/audio/sound-fades-with-distance", test_distance);
    g_test_add_func("/audio/zooming-out-hears-more-and-softer", test_zoom);
    g_test_add_func("/audio/sound-stays-put-as-the-view-moves", test_moving_view);
    g_test_add_func("/audio/effects-have-a-volume-and-can-be-muted", test_volumes);
    g_test_add_func("/audio/no-variant-comes-twice-running", test_variants);
    g_test_add_func("/audio/pitch-varies-a-little", test_variety);
    g_test_add_func("/audio/battle-is-heard-nearest-first-and-spaced-out", test_battle);
    g_test_add_func("/audio/near-sound-takes-a-source-from-a-full-pool", test_full_pool);
    g_test_add_func("/audio/placed-sound-loops-until-it-is-removed", test_placed_loop);
    g_test_add_func("/audio/nearest-of-many-loops-are-heard", test_nearest_loops);
    g_test_add_func("/audio/placed-sound-comes-now-and-then", test_now_and_then);
    g_test_add_func("/audio/wind-rain-and-thunder-follow-the-sky", test_weather);
    g_test_add_func("/audio/swarm-hums-until-it-is-switched-off", test_swarm);
    g_test_add_func("/audio/looping-sound-stops-with-its-action", test_looping_action);
    g_test_add_func("/audio/other-sound-outlasts-its-action", test_plain_action);
    g_test_add_func("/audio/sides-turn-with-the-view", test_turned_view);
    g_test_add_func("/audio/nearest-character-answers-and-answers-do-not-pile-up", test_answers);
    g_test_add_func("/audio/stereo-is-kept-when-heard-everywhere", test_stereo);
    g_test_add_func("/audio/bad-file-is-a-placeholder-and-one-message", test_placeholder);
    g_test_add_func("/audio/unknown-sound-is-a-placeholder-and-one-message", test_unknown_sound);
    g_test_add_func("/audio/file-cut-anywhere-still-makes-a-sound", test_cut_files);
    g_test_add_func("/audio/stock-files-neither-clip-nor-click", test_stock);
    g_test_add_func("/audio/no-device-is-silence-without-a-word", test_no_device);
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
        g_test_add_data_func(formats[i].name, &formats[i].tone, test_format);
    return g_test_run();
}
