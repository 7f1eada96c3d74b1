/* Music and spoken lines, as they come out of the speakers. */
#include "booth.h"
#include "sim/speech.h"

#include <math.h>

enum {
    ONE = 300,
    TWO = 500,
    THREE = 700,
    FIRST_VOICE = 1200,
    SECOND_VOICE = 1500,
    GREETING = 1800,
    PIECE_SECONDS = 12,
};

#define TYPES \
    "{\"music\": [{\"id\": \"one\", \"file\": \"one.wav\"}, {\"id\": \"two\", \"file\": \"two.wav\"}," \
    "{\"id\": \"three\", \"file\": \"three.wav\"}, {\"id\": \"lost\", \"file\": \"lost.ogg\"}]," \
    "\"sounds\": [{\"id\": \"hello\", \"file\": \"hello.wav\", \"variety\": 0}]," \
    "\"characters\": [{\"id\": \"greeter\", \"stand\": \"israelite_stand\", \"walk\": \"israelite_walk\"," \
    "\"greeting\": \"hello\"}]}"

static ExBooth *make_booth(void)
{
    ExBooth *booth = ex_booth_new(TYPES);

    ex_booth_write(booth, "one.wav", (ExTone){ONE, PIECE_SECONDS, .rate = 8000, .channels = 2});
    ex_booth_write(booth, "two.wav", (ExTone){TWO, PIECE_SECONDS, .rate = 8000, .channels = 2});
    ex_booth_write(booth, "three.wav", (ExTone){THREE, PIECE_SECONDS, .rate = 8000, .channels = 2});
    ex_booth_write(booth, "long.wav", (ExTone){FIRST_VOICE, 4});
    ex_booth_write(booth, "short.wav", (ExTone){SECOND_VOICE, 1});
    ex_booth_write(booth, "hello.wav", (ExTone){GREETING, 1});
    return booth;
}

static double level_of(const ExBooth *booth, double hertz)
{
    return ex_booth_get_level(booth, hertz, EX_EAR_BOTH);
}

/* Plays a moment, and returns the pitch of the one piece that is heard, or 0 in silence. */
static int find_piece(ExBooth *booth)
{
    int found = 0;

    ex_booth_play(booth, 0.2);
    for (int hertz = ONE; hertz <= THREE; hertz += TWO - ONE) {
        if (level_of(booth, hertz) < EX_SILENT)
            continue;
        g_assert_cmpint(found, ==, 0);
        found = hertz;
    }
    return found;
}

static void test_cross_fade(void)
{
    g_autoptr(ExBooth) booth = make_booth();

    ex_booth_run(booth, "play_music('one')");
    ex_booth_play(booth, 0.5);
    const double full = ex_booth_listen(booth, 0.2, ONE);
    double rising = 0;

    ex_booth_run(booth, "play_music('two', {fade_ms = 3000})");
    for (int step = 0; step < 15; step++) {
        g_assert_cmpfloat(ex_booth_listen(booth, 0.2, TWO), >, rising);
        rising = level_of(booth, TWO);
        g_assert_cmpfloat_with_epsilon(hypot(rising, level_of(booth, ONE)) / full, 1, 0.03);
        g_assert_true(step != 7 || fabs(rising - level_of(booth, ONE)) < 0.05 * full);
    }
    g_assert_cmpint(find_piece(booth), ==, TWO);

    ex_booth_run(booth, "stop_music(1000)");
    ex_booth_play(booth, 0.4);
    g_assert_cmpfloat_with_epsilon(ex_booth_listen(booth, 0.2, TWO) / full, 0.7, 0.05);
    ex_booth_play(booth, 0.5);
    g_assert_cmpint(find_piece(booth), ==, 0);
}

/* Each piece overlaps the next by three seconds. */
static int play_through_piece(ExBooth *booth)
{
    ex_booth_play(booth, 5);
    const int piece = find_piece(booth);
    ex_booth_play(booth, PIECE_SECONDS - 3 - 5.2);
    return piece;
}

static void test_shuffle(void)
{
    g_autoptr(ExBooth) booth = make_booth();
    int pieces[12];
    bool rounds_differ = false;

    ex_booth_run(booth, "set_playlist({'one', 'two', 'three'})");
    for (size_t i = 0; i < G_N_ELEMENTS(pieces); i++) {
        pieces[i] = play_through_piece(booth);
        g_assert_true(i == 0 || pieces[i] != pieces[i - 1]);
        g_assert_true(i % 3 != 2 || pieces[i] * pieces[i - 1] * pieces[i - 2] == ONE * TWO * THREE);
        rounds_differ |= pieces[i] != pieces[i % 3];
    }
    g_assert_true(rounds_differ);
}

static void test_order(void)
{
    g_autoptr(ExBooth) booth = make_booth();

    ex_booth_run(booth, "set_playlist({'three', 'one'}, {in_order = true}) play_music('two')");
    g_assert_cmpint(play_through_piece(booth), ==, TWO);
    ex_booth_play(booth, 1);
    g_assert_cmpfloat(ex_booth_listen(booth, 0.2, TWO), >, EX_HEARD);
    g_assert_cmpfloat(level_of(booth, THREE), >, EX_HEARD);
    g_assert_cmpint(play_through_piece(booth), ==, THREE);
    g_assert_cmpint(play_through_piece(booth), ==, ONE);
    g_assert_cmpint(play_through_piece(booth), ==, THREE);
}

static void test_looping(void)
{
    g_autoptr(ExBooth) booth = make_booth();

    ex_booth_run(booth, "set_playlist({'two'}) play_music('one', {loops = true})");
    ex_booth_play(booth, 1);
    const double full = ex_booth_listen(booth, 1, ONE);

    ex_booth_play(booth, PIECE_SECONDS - 2.5);
    g_assert_cmpfloat_with_epsilon(ex_booth_listen(booth, 1, ONE) / full, 1, 0.01);
    g_assert_cmpint(find_piece(booth), ==, ONE);
}

static void test_resuming(void)
{
    g_autoptr(ExBooth) booth = make_booth();

    ex_booth_run(booth, "play_music('one')");
    ex_booth_play(booth, PIECE_SECONDS - 4);
    ex_booth_restart(booth);
    ex_booth_play(booth, 3);
    g_assert_cmpint(find_piece(booth), ==, ONE);
    ex_booth_play(booth, 1.2);
    g_assert_cmpint(find_piece(booth), ==, 0);
    ex_booth_restart(booth);
    g_assert_cmpint(find_piece(booth), ==, 0);
}

static void test_stall(void)
{
    g_autoptr(ExBooth) booth = make_booth();
    g_autofree float *unheard = g_new(float, 2 * 3 * EX_LOOPBACK_RATE);

    ex_booth_run(booth, "play_music('one')");
    ex_booth_play(booth, 0.5);
    ex_device_render(booth->device, unheard, 3 * EX_LOOPBACK_RATE);
    g_assert_cmpint(find_piece(booth), ==, ONE);
}

static void test_missing_music(void)
{
    g_autoptr(ExBooth) booth = make_booth();

    ex_booth_run(booth, "set_playlist({'lost'})");
    ex_booth_play(booth, 0.5);
    g_assert_cmpfloat(ex_booth_get_peak(booth), >, EX_HEARD);
    ex_booth_play(booth, 2);
    g_assert_cmpfloat(ex_booth_get_peak(booth), <, EX_SILENT);

    ex_booth_run(booth, "set_playlist({'lost', 'one'}, {in_order = true})");
    g_assert_cmpint(find_piece(booth), ==, ONE);
    g_assert_cmpstr(booth->complaints->str, ==, "lost.ogg: there is no such file\n");
}

static void test_ducking(void)
{
    g_autoptr(ExBooth) booth = make_booth();

    ex_booth_run(booth, "play_music('one') say(0, 'Unvoiced.')");
    ex_booth_play(booth, 0.5);
    const double full = ex_booth_listen(booth, 0.2, ONE);

    g_assert_cmpfloat_with_epsilon(full, 0.25, 0.01);
    ex_booth_play(booth, 2);
    ex_booth_run(booth, "say(0, 'Go.', {voice = 'long.wav'})");
    ex_booth_play(booth, 0.4);
    g_assert_cmpfloat_with_epsilon(ex_booth_listen(booth, 0.2, ONE) / full, 0.3, 0.01);
    g_assert_cmpfloat(level_of(booth, FIRST_VOICE), >, 0.15);
    ex_booth_play(booth, 5);
    g_assert_cmpfloat_with_epsilon(ex_booth_listen(booth, 0.2, ONE) / full, 1, 0.01);

    booth->volumes.percent[EX_BUS_MUSIC] = 40;
    ex_booth_play(booth, 0.1);
    g_assert_cmpfloat_with_epsilon(ex_booth_listen(booth, 0.2, ONE) / full, 0.4, 0.01);
}

#define DIALOGUE "say(0, 'Go.', {voice = 'long.wav'}) say(0, 'Yes.', {voice = 'short.wav'})"

static void test_one_voice(void)
{
    g_autoptr(ExBooth) booth = make_booth();
    g_autoptr(GArray) greeter = g_array_new(FALSE, FALSE, sizeof(int64_t));
    const ExWorld *world = ex_booth_run(booth, "spawn{type = 'greeter', x = 100, y = 100}");

    g_array_append_val(greeter, (int64_t){EX_FIRST_SPAWNED_ID});
    ex_audio_answer(booth->audio, world, &booth->camera, greeter, EX_ANSWER_GREETING);
    g_assert_cmpfloat(ex_booth_listen(booth, 0.2, GREETING), >, EX_HEARD);

    ex_booth_run(booth, DIALOGUE);
    for (int fifths = 0; fifths < 20; fifths++) {
        g_assert_cmpfloat(ex_booth_listen(booth, 0.2, FIRST_VOICE), >, EX_HEARD);
        g_assert_cmpfloat(level_of(booth, SECOND_VOICE) + level_of(booth, GREETING), <, EX_SILENT);
        g_assert_cmpstr(ex_speech_get_line(world)->text, ==, "Go.");
        ex_audio_answer(booth->audio, world, &booth->camera, greeter, EX_ANSWER_GREETING);
    }
    ex_booth_play(booth, 0.2);
    g_assert_cmpfloat(ex_booth_listen(booth, 0.2, SECOND_VOICE), >, EX_HEARD);
    g_assert_cmpfloat(level_of(booth, FIRST_VOICE), <, EX_SILENT);
}

/* Returns how many ticks of the player's time it took. */
static int play_dialogue(ExBooth *booth)
{
    const ExWorld *world = ex_booth_run(booth, DIALOGUE);
    int ticks = 0;

    for (; !ex_world_is_at_rest(world); ticks++) {
        g_assert_cmpint(ticks, <, 1000);
        ex_booth_play(booth, 1.0 / EX_TICKS_A_SECOND);
    }
    return ticks;
}

static void test_waiting(void)
{
    g_autoptr(ExBooth) voiced = make_booth();
    g_autoptr(ExBooth) unvoiced = make_booth();

    unvoiced->volumes.percent[EX_BUS_VOICES] = 0;
    const int quickly = play_dialogue(unvoiced);

    g_assert_cmpint(quickly, ==, unvoiced->stage->session->world->tick);
    g_assert_cmpint(play_dialogue(voiced), >, quickly + 2 * EX_TICKS_A_SECOND);
    g_assert_cmpuint(ex_world_hash(voiced->stage->session->world), ==,
                     ex_world_hash(unvoiced->stage->session->world));
}

static void test_missing_voice(void)
{
    g_autoptr(ExBooth) booth = make_booth();
    const ExWorld *world = ex_booth_run(booth, "for i = 1, 2 do say(0, 'Go.', {voice = 'gone.ogg'}) end");

    ex_booth_play(booth, 5);
    g_assert_cmpfloat(ex_booth_get_peak(booth), >, EX_HEARD);
    g_assert_cmpuint(world->tick, ==, 5 * EX_TICKS_A_SECOND);
    g_assert_cmpstr(booth->complaints->str, ==, "gone.ogg: there is no such file\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/audio/music/pieces-cross-at-a-constant-power", test_cross_fade);
    g_test_add_func("/audio/music/playlist-is-shuffled-without-repeats", test_shuffle);
    g_test_add_func("/audio/music/playlist-in-order-follows-a-cued-piece", test_order);
    g_test_add_func("/audio/music/looping-piece-has-no-gap", test_looping);
    g_test_add_func("/audio/music/loaded-game-takes-a-piece-up-where-it-was", test_resuming);
    g_test_add_func("/audio/music/goes-on-after-a-stall", test_stall);
    g_test_add_func("/audio/music/missing-piece-beeps-once-and-is-passed-over", test_missing_music);
    g_test_add_func("/audio/voice/ducks-the-music", test_ducking);
    g_test_add_func("/audio/voice/only-one-is-heard-at-a-time", test_one_voice);
    g_test_add_func("/audio/voice/game-waits-outside-the-world", test_waiting);
    g_test_add_func("/audio/voice/missing-file-beeps-and-holds-nothing-up", test_missing_voice);
    return g_test_run();
}
