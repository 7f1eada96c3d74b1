/* What is heard, and what the dialogue log has, in a game that goes back and forth. */
#include "booth.h"
#include "session/history.h"
#include "session/transcript.h"

enum {
    PING = 1500,
    VOICE = 3000,
    HUM = 450,
    TUNE = 750,
    FRAMES_A_TICK = EX_LOOPBACK_RATE / EX_TICKS_A_SECOND,
    RUN_TICKS = 600,
    N_MOVES = 200,
    N_SEEDS = 4
};

/* A sound that is this short is heard in one tick alone. */
#define BLIP_SECONDS 0.025

#define TYPES \
    "{\"sounds\": [" \
    "{\"id\": \"ping\", \"file\": \"ping.wav\", \"variety\": 0, \"gap_ms\": 0}," \
    "{\"id\": \"hum\", \"file\": \"hum.wav\", \"variety\": 0, \"loops\": true}]," \
    "\"music\": [{\"id\": \"tune\", \"file\": \"tune.wav\"}]," \
    "\"characters\": [{\"id\": \"cantor\", \"stand\": \"israelite_stand\", \"walk\": \"israelite_walk\"," \
    " \"actions\": [{\"action\": \"pray\", \"sound\": \"hum\", \"special_ms\": 0}]}]}"

typedef struct {
    ExBooth *booth;
    ExHistory *history;
    const ExWorld *world;
} Game;

static Game start(double sound_seconds)
{
    ExBooth *booth = ex_booth_new(TYPES);
    ExTestStage *stage = booth->stage;

    ex_booth_write(booth, "ping.wav", (ExTone){PING, sound_seconds});
    ex_booth_write(booth, "voice.wav", (ExTone){VOICE, sound_seconds});
    ex_booth_write(booth, "hum.wav", (ExTone){HUM, 0.5});
    ex_booth_write(booth, "tune.wav", (ExTone){TUNE, 2});
    ex_audio_set_volumes(booth->audio, &booth->volumes);
    return (Game){booth, ex_history_new(stage->session, stage->campaign), stage->session->world};
}

/* The history has taken the stage's session and campaign. */
static void finish(Game *game)
{
    g_clear_pointer(&game->booth->audio, ex_audio_free);
    ex_history_free(game->history);
    game->booth->stage->session = NULL;
    game->booth->stage->campaign = NULL;
    ex_booth_free(game->booth);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Game, finish)

/* Mixes the time of one tick. */
static void listen(const Game *game)
{
    ExBooth *booth = game->booth;

    g_array_set_size(booth->heard, 2 * FRAMES_A_TICK);
    ex_audio_update(booth->audio, game->world, &booth->camera, 1.0 / EX_TICKS_A_SECOND);
    ex_device_render(booth->device, &g_array_index(booth->heard, float, 0), FRAMES_A_TICK);
}

static void stand(const Game *game, int ticks)
{
    for (int i = 0; i < ticks; i++)
        listen(game);
}

static void play(const Game *game, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        ex_history_tick(game->history);
        ex_audio_hear(game->booth->audio, game->world, &game->booth->camera);
        listen(game);
    }
}

static void seek(const Game *game, uint32_t tick)
{
    g_assert_true(ex_history_seek(game->history, tick, NULL, NULL));
    ex_audio_jump(game->booth->audio, game->world);
}

static bool hears(const Game *game, double hertz)
{
    return ex_booth_get_level(game->booth, hertz, EX_EAR_BOTH) > EX_HEARD;
}

static char *read_log(const Game *game)
{
    const GArray *transcript = ex_history_get_transcript(game->history);
    GString *log = g_string_new(NULL);

    for (guint i = 0; i < ex_transcript_count_begun(transcript, game->world); i++) {
        const ExUtterance *utterance = &g_array_index(transcript, ExUtterance, i);
        const char *answer = ex_utterance_get_answer(utterance, game->world);

        g_string_append_printf(log, "%s%s%s; ", utterance->text, answer ? " " : "", answer ? answer : "");
    }
    return g_string_free(log, FALSE);
}

static void assert_log(const Game *game, const char *expected)
{
    g_autofree char *log = read_log(game);

    g_assert_cmpstr(log, ==, expected);
}

/* What straight play gave, as it came to a tick. */
typedef struct {
    bool has_ping, has_voice;
    char *log;
} Moment;

static void give_random_order(const Game *game, GRand *random)
{
    const int luck = g_rand_int_range(random, 0, 40);

    if (luck < 4)
        ex_booth_run(game->booth, "play_sound('ping', 100, 100)");
    else if (luck < 6)
        ex_booth_run(game->booth, "say(0, 'Line %u', {voice = 'voice.wav', ms = 200})", game->world->tick);
    else if (luck < 7)
        ex_booth_run(game->booth, "ask(0, 'Which?', {'East', 'West'})");
    else if (luck < 20 && ex_speech_get_question(game->world))
        ex_booth_run(game->booth, "answer(%d)", 1 + luck % 2);
}

static void play_straight(const Game *game, GRand *random, Moment *moments)
{
    guint n_pings = 0;
    guint n_voices = 0;

    moments[0] = (Moment){.log = read_log(game)};
    for (int tick = 1; tick <= RUN_TICKS; tick++) {
        give_random_order(game, random);
        play(game, 1);
        moments[tick] = (Moment){hears(game, PING), hears(game, VOICE), read_log(game)};
        n_pings += moments[tick].has_ping;
        n_voices += moments[tick].has_voice;
    }
    g_assert_cmpuint(n_pings, >, 20);
    g_assert_cmpuint(n_voices, >, 10);
}

static void test_random_jumps(gconstpointer seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(GPOINTER_TO_UINT(seed));
    g_auto(Game) game = start(BLIP_SECONDS);
    Moment moments[RUN_TICKS + 1];

    play_straight(&game, random, moments);
    for (int move = 0; move < N_MOVES; move++) {
        const uint32_t target = g_rand_boolean(random) ? (uint32_t)g_rand_int_range(random, 0, RUN_TICKS + 1)
                                                       : MAX(game.world->tick, 1) - 1;

        seek(&game, target);
        assert_log(&game, moments[target].log);
        for (int i = 0; i < 2; i++) {
            listen(&game);
            g_assert_false(hears(&game, PING) || hears(&game, VOICE));
        }
        for (int steps = g_rand_int_range(random, 0, 12); steps > 0 && game.world->tick < RUN_TICKS;
             steps--) {
            const bool owes_voice = game.world->tick == target && moments[target].has_voice;

            play(&game, 1);
            g_assert_cmpint(hears(&game, PING), ==, moments[game.world->tick].has_ping);
            g_assert_cmpint(hears(&game, VOICE), ==, moments[game.world->tick].has_voice || owes_voice);
            assert_log(&game, moments[game.world->tick].log);
        }
    }
    for (int tick = 0; tick <= RUN_TICKS; tick++)
        g_free(moments[tick].log);
}

static void test_cutting_short(void)
{
    g_auto(Game) game = start(5);

    ex_booth_run(game.booth, "play_sound('ping', 100, 100) say(0, 'Hear', {voice = 'voice.wav', ms = 5000})");
    play(&game, 20);
    g_assert_true(hears(&game, PING) && hears(&game, VOICE));
    seek(&game, 10);
    play(&game, 5);
    g_assert_cmpfloat(ex_booth_get_peak(game.booth), <, EX_SILENT);
}

static void test_loops(void)
{
    g_auto(Game) game = start(BLIP_SECONDS);

    ex_booth_run(game.booth, "vars.cantor = spawn{type = 'cantor', x = 100, y = 100}");
    play(&game, 10);
    ex_booth_run(game.booth, "act(vars.cantor, 'pray')");
    play(&game, 30);
    g_assert_true(hears(&game, HUM));
    seek(&game, 5);
    stand(&game, 15);
    g_assert_false(hears(&game, HUM));
    seek(&game, 30);
    stand(&game, 15);
    g_assert_true(hears(&game, HUM));
}

static void test_music(void)
{
    g_auto(Game) game = start(BLIP_SECONDS);

    ex_booth_run(game.booth, "play_music('tune', {loops = false, fade_ms = 0})");
    play(&game, 90);
    g_assert_false(hears(&game, TUNE));
    seek(&game, 40);
    play(&game, 10);
    g_assert_true(hears(&game, TUNE));
    play(&game, 20);
    g_assert_false(hears(&game, TUNE));
}

static void test_racing(void)
{
    g_auto(Game) game = start(5);

    ex_audio_set_racing(game.booth->audio, true);
    ex_booth_run(game.booth, "play_sound('ping', 100, 100) say(0, 'Hear', {voice = 'voice.wav', ms = 5000})");
    play(&game, 5);
    ex_audio_set_racing(game.booth->audio, false);
    play(&game, 5);
    g_assert_cmpfloat(ex_booth_get_peak(game.booth), <, EX_SILENT);
}

static void test_another_answer(void)
{
    g_auto(Game) game = start(BLIP_SECONDS);

    ex_booth_run(game.booth, "ask(0, 'Which?', {'East', 'West'})");
    play(&game, 1);
    ex_booth_run(game.booth, "answer(1) say(0, 'Eastward')");
    play(&game, 5);
    assert_log(&game, "Which? East; Eastward; ");
    seek(&game, 1);
    assert_log(&game, "Which?; ");
    ex_booth_run(game.booth, "answer(2) say(0, 'Westward')");
    play(&game, 5);
    assert_log(&game, "Which? West; Westward; ");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (guint seed = 1; seed <= N_SEEDS; seed++) {
        g_autofree char *path =
            g_strdup_printf("/audio/jumps/sounds-and-lines-are-those-of-straight-play/%u", seed);

        g_test_add_data_func(path, GUINT_TO_POINTER(seed), test_random_jumps);
    }
    g_test_add_func("/audio/jumps/what-was-sounding-stops", test_cutting_short);
    g_test_add_func("/audio/jumps/an-action-hums-only-where-it-goes-on", test_loops);
    g_test_add_func("/audio/jumps/a-piece-goes-on-from-where-it-had-got-to", test_music);
    g_test_add_func("/audio/jumps/nothing-piles-up-in-a-race", test_racing);
    g_test_add_func("/audio/jumps/another-answer-replaces-the-rest-of-the-log", test_another_answer);
    return g_test_run();
}
