/* MIDI files: reading them, and hearing them. */
#include "audio/decoder.h"
#include "audio/midi.h"
#include "booth.h"
#include "check/check.h"

#define BYTES(text) g_bytes_new_static((text), sizeof(text) - 1)

/* With 96 ticks a beat. */
#define HEADER(format, n_tracks) "MThd\0\0\0\6\0" format "\0" n_tracks "\0\x60"
#define END "\0\xFF\x2F\0"

/* A flute holds the A of 440 Hz for four beats, and then the E of 659 Hz. The status runs on. */
#define FLUTE "MTrk\0\0\0\x16\0\xC0\x49\0\x90\x45\x7F\x83\0\x45\0\0\x4C\x7F\x83\0\x4C\0" END
#define TUNE HEADER("\0", "\1") FLUTE

/* A beat takes a second, and from the fifth on a quarter. */
#define TEMPOS "MTrk\0\0\0\x13\0\xFF\x51\3\x0F\x42\x40\x83\0\xFF\x51\3\x03\xD0\x90" END

enum {
    A = 440,
    E = 659,
    OTHER = 1000
};

static ExMidi *read_well(GBytes *taken)
{
    g_autoptr(GBytes) bytes = taken;
    g_autoptr(GError) error = NULL;
    ExMidi *midi = ex_midi_read(bytes, &error);

    g_assert_no_error(error);
    g_assert_true(ex_midi_recognize(bytes));
    return midi;
}

static const ExMidiMessage *get_message(const ExMidi *midi, guint index)
{
    return &g_array_index(midi->messages, ExMidiMessage, index);
}

static void test_tempo(void)
{
    g_autoptr(ExMidi) usual = read_well(BYTES(TUNE));
    g_autoptr(ExMidi) changing = read_well(BYTES(HEADER("\1", "\2") FLUTE TEMPOS));
    g_autoptr(ExMidi) twice = read_well(BYTES(HEADER("\2", "\2") FLUTE FLUTE));
    /* 24 frames a second, of 16 ticks each. */
    g_autoptr(ExMidi) filmed = read_well(BYTES("MThd\0\0\0\6\0\0\0\1\xE8\x10" FLUTE));

    g_assert_cmpuint(usual->messages->len, ==, 5);
    g_assert_cmpint(get_message(usual, 2)->kind, ==, EX_MIDI_NOTE_OFF);
    g_assert_cmpint(get_message(usual, 3)->data[0], ==, 0x4C);
    g_assert_cmpfloat_with_epsilon(usual->seconds, 4, 1e-9);
    g_assert_cmpfloat_with_epsilon(get_message(changing, 3)->seconds, 4, 1e-9);
    g_assert_cmpfloat_with_epsilon(changing->seconds, 5, 1e-9);
    g_assert_cmpfloat_with_epsilon(twice->seconds, 8, 1e-9);
    g_assert_cmpfloat_with_epsilon(filmed->seconds, 2, 1e-9);
}

static void test_oddities(void)
{
    GBytes *const files[] = {
        BYTES("RIFF\0\0\0\0RMIDdata\0\0\0\0" TUNE),
        BYTES(HEADER("\0", "\1") "XFIH\0\0\0\2ab" FLUTE),
        BYTES(HEADER("\1", "\3") FLUTE),
        BYTES(TUNE "\x1A\x1A"),
        /* A system-exclusive message, too great a length, and no end. */
        BYTES(HEADER("\0",
                     "\1") "MTrk\0\0\1\0\0\xF0\2\x7E\xF7\0\xC0\x49\0\x90\x45\x7F\x83\0\x45\0\0\x4C\x7F\x83\0"
                           "\x80\x4C\x40"),
    };

    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autoptr(ExMidi) midi = read_well(files[i]);

        g_assert_cmpuint(midi->messages->len, ==, 5);
        g_assert_cmpfloat_with_epsilon(midi->seconds, 4, 1e-9);
    }
}

static void assert_refused(GBytes *taken, const char *cause)
{
    g_autoptr(GBytes) bytes = taken;
    g_autoptr(GError) error = NULL;

    g_assert_null(ex_decoder_new(bytes, EX_LONGEST_MUSIC_SECONDS, false, &error));
    ex_assert_failed(error, cause);
}

static void test_damage(void)
{
    assert_refused(BYTES("MThd\0\0"), "ends too soon");
    assert_refused(BYTES(HEADER("\0", "\1")), "ends too soon");
    assert_refused(g_bytes_new_static(TUNE, 27), "ends too soon");
    assert_refused(BYTES("MThd\0\0\0\6\0\0\0\1\0\0" FLUTE), "damaged at byte 12");
    assert_refused(BYTES(HEADER("\0", "\1") "MTrk\0\0\0\3\0\x45\x7F"), "damaged at byte 23");
    assert_refused(BYTES(HEADER("\0", "\1") "MTrk\0\0\0\7\xFF\xFF\xFF\x7F\x90\x45\x7F"),
                   "limit of 3600 seconds");
}

static void test_random_damage(void)
{
    static const char sound[] = HEADER("\1", "\2") FLUTE TEMPOS;
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    for (int round = 0; round < 20000; round++) {
        const int length = g_rand_int_range(random, 1, sizeof sound);
        char *copy = g_memdup2(sound, (gsize)length);
        g_autoptr(GError) error = NULL;

        for (int slips = g_rand_int_range(random, 0, 4); slips > 0; slips--)
            copy[g_rand_int_range(random, 0, length)] = (char)g_rand_int(random);

        g_autoptr(GBytes) bytes = g_bytes_new_take(copy, (gsize)length);
        g_autoptr(ExMidi) midi = ex_midi_read(bytes, &error);
        g_assert_true(!midi != !error);
        for (guint i = 1; midi && i < midi->messages->len; i++) {
            g_assert_cmpfloat(get_message(midi, i - 1)->seconds, <=, get_message(midi, i)->seconds);
            g_assert_cmpfloat(get_message(midi, i)->seconds, <=, midi->seconds);
        }
    }
}

static ExBooth *make_booth(void)
{
    ExBooth *booth = ex_booth_new("{\"music\": [{\"id\": \"tune\", \"file\": \"tune.mid\"}, {\"id\": "
                                  "\"other\", \"file\": \"other.wav\"}]}");

    ex_test_write_bytes(booth->stage->folder, "tune.mid", TUNE, sizeof TUNE - 1);
    ex_booth_write(booth, "other.wav", (ExTone){OTHER, 12, .rate = 8000, .channels = 2});
    return booth;
}

#ifdef EX_HAS_FLUIDSYNTH

static void assert_hears(ExBooth *booth, int pitch, int absent)
{
    const double level = ex_booth_listen(booth, 0.1, pitch);

    g_assert_cmpfloat(level, >, EX_HEARD / 4);
    g_assert_cmpfloat(ex_booth_get_level(booth, absent, EX_EAR_BOTH), <, level / 4);
}

static void test_playlist(void)
{
    g_autoptr(ExBooth) booth = make_booth();

    ex_booth_run(booth, "set_playlist({'tune', 'other'}, {in_order = true})");
    ex_booth_play(booth, 1);
    assert_hears(booth, A, E);
    ex_booth_play(booth, 2);
    assert_hears(booth, E, A);
    ex_booth_play(booth, 3);
    assert_hears(booth, OTHER, E);
    g_assert_cmpstr(booth->complaints->str, ==, "");
}

static void test_looping_and_resuming(void)
{
    g_autoptr(ExBooth) booth = make_booth();

    ex_booth_run(booth, "play_music('tune', {loops = true, fade_ms = 0})");
    ex_booth_play(booth, 6);
    assert_hears(booth, A, E);
    ex_booth_restart(booth);
    ex_booth_play(booth, 2);
    assert_hears(booth, E, A);
}

#define LACK "tune.mid: the sound font"
#else
#define LACK "tune.mid: MIDI needs FluidSynth, and this program was built without it"
#endif

static void test_lack(void)
{
    g_autoptr(ExBooth) booth = make_booth();
    g_autofree char *not_a_font = g_build_filename(booth->stage->folder, "other.wav", NULL);

    g_setenv("EXODUS_SOUND_FONT", not_a_font, TRUE);
    ex_booth_run(booth, "set_playlist({'tune', 'other'}, {in_order = true})");
    ex_booth_play(booth, 1);
    g_assert_cmpfloat(ex_booth_listen(booth, 0.5, OTHER), >, EX_HEARD);
    ex_assert_contains(booth->complaints->str, LACK);

    g_autoptr(ExProblems) problems = ex_check_campaign(booth->stage->campaign);
    g_autofree char *told = ex_test_format_problems(problems);
    ex_assert_contains(told, "warning: " LACK);
    g_unsetenv("EXODUS_SOUND_FONT");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/audio/midi/messages-are-timed-by-the-tempo-of-any-track", test_tempo);
    g_test_add_func("/audio/midi/odd-but-common-files-read-as-the-plain-one", test_oddities);
    g_test_add_func("/audio/midi/a-damaged-file-is-refused-with-its-cause", test_damage);
    g_test_add_func("/audio/midi/any-damage-gives-an-error-or-messages-in-order", test_random_damage);
#ifdef EX_HAS_FLUIDSYNTH
    g_test_add_func("/audio/midi/a-piece-plays-in-a-playlist", test_playlist);
    g_test_add_func("/audio/midi/a-piece-loops-and-is-taken-up-after-loading", test_looping_and_resuming);
#endif
    g_test_add_func("/audio/midi/what-the-machine-lacks-is-named-and-the-rest-plays", test_lack);
    return g_test_run();
}
