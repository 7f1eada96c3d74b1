/* A recording plays as the game did, from every kind of start, and says where it no longer does. */
#include "base/program.h"
#include "random-march.h"
#include "recorded.h"
#include "session/passage.h"
#include "session/retracing.h"

#include <gio/gio.h>

enum {
    TICKS_BETWEEN_ORDERS = 40,
    GAME_TICKS = 22 * EX_TICKS_A_SECOND /* long enough for a keyframe on the way */
};

/* Plays as a player might, whose whims depend on @seed and the tick alone. @recorder may be NULL. */
static void play(ExSession *session, ExRecorder *recorder, guint32 seed, guint ticks)
{
    const ExWorld *world = session->world;

    for (guint i = 0; i < ticks && world->outcome == EX_OUTCOME_RUNNING; i++) {
        const uint32_t whim = ex_random_draw(seed, "whim", 0, world->tick);
        const guint count = world->place->characters->len;

        ex_session_answer_when_read(session, 1 + (int)(seed % 2));
        if (whim % TICKS_BETWEEN_ORDERS == 0 && count > 0) {
            const ExCharacter *character = ex_place_get_character(world->place, (whim >> 8) % count);
            g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int64_t));

            g_array_append_val(ids, character->id);
            ex_session_move(session, ids,
                            (ExPoint){character->x + (int)(whim >> 16 & 15) - 8,
                                      character->y + (int)(whim >> 20 & 15) - 8},
                            NULL);
        }
        ex_world_tick(session->world);
        g_assert_no_error(world->calls.failure);
        if (recorder)
            ex_recorder_note_tick(recorder);
    }
}

/* Takes @campaign. */
static void check_plays_the_same(const ExRecorder *recorder, const ExSession *session, ExCampaign *campaign)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_folder();
    g_autoptr(ExRecording) taken = ex_recorder_take(recorder, NULL, NULL);
    g_autoptr(ExRecording) recording = store_and_open(taken, folder);
    g_auto(GStrv) changes = ex_playback_list_changes(recording, campaign);
    g_autoptr(ExPlayback) playback =
        ex_playback_run(recording, session->registry, campaign, NULL, NULL, NULL);

    g_assert_cmpuint(recording->orders->len, >, 0);
    g_assert_null(changes[0]);
    g_assert_cmpstr(playback->verdict, ==, "It plays exactly as it did for the player.");
    g_assert_cmpuint(ex_world_hash(get_played_world(playback)), ==, ex_world_hash(session->world));
    g_assert_cmpuint(ex_history_get_orders(playback->history)->len, ==, recording->orders->len);
    g_assert_false(ex_history_has_future(playback->history));

    /* The editor's recording of that run is the same again. */
    g_assert_true(ex_retracing_check(playback->history, NULL));

    g_autoptr(ExRecording) retraced = ex_retracing_record(playback->history, NULL, NULL, NULL);
    g_assert_true(ex_record_equal(&ex_recording_record, retraced, taken));
}

typedef enum {
    START_PLAIN,
    START_AFTER_A_CHAPTER,
    START_FROM_A_SAVED_GAME,
} Start;

static ExSession *start(const ExRegistry *registry, const ExCampaign *campaign, Start how, guint32 seed)
{
    const char *const chapters[] = {"rephidim", "elim", "evening"};
    const char *chapter = chapters[seed % G_N_ELEMENTS(chapters)];
    g_autoptr(ExSession) first =
        ex_session_start_on(registry, campaign, chapter, &seed, seed % EX_N_DIFFICULTIES, NULL);

    if (how == START_PLAIN)
        return g_steal_pointer(&first);
    play(first, NULL, seed, GAME_TICKS / 4);
    if (how == START_AFTER_A_CHAPTER) {
        g_assert_true(ex_session_run_script(first, "test", "give_item('gold', 7)", NULL));
        return ex_session_start_after(registry, first->world, chapter, NULL);
    }

    g_autoptr(ExSave) save = ex_save_new(first->world);
    g_autoptr(ExProblems) warnings = ex_problems_new();
    return ex_session_resume(registry, ex_save_restore(save, campaign, NULL, warnings, NULL), NULL);
}

static void test_example(gconstpointer how)
{
    g_autofree char *folder = ex_program_data_path("campaigns/elim");
    g_autoptr(ExRegistry) registry = ex_runtime_registry_new();
    g_autoptr(ExCampaign) campaign = ex_test_open(folder);

    for (guint32 seed = 0; seed < (g_test_thorough() ? 12 : 3); seed++) {
        g_autoptr(ExSession) session = start(registry, campaign, GPOINTER_TO_INT(how), seed);
        g_autoptr(ExRecorder) recorder = ex_recorder_new(session);

        play(session, recorder, seed, GAME_TICKS);
        check_plays_the_same(recorder, session, ex_test_open(folder));
    }
}

static void test_every_rule(void)
{
    for (int seed = 1; seed <= (g_test_thorough() ? 40 : 4); seed++) {
        g_autoptr(ExTestStage) stage = random_life_new(seed);
        g_autoptr(ExTestStage) twin = random_life_new(seed);
        g_autoptr(ExSession) session =
            ex_session_start(stage->registry, stage->campaign, "start", &stage->session->world->seed, NULL);
        g_autoptr(ExRecorder) recorder = ex_recorder_new(session);

        for (guint i = 0; i < stage->session->orders->len; i++)
            ex_session_obey(session, g_ptr_array_index(stage->session->orders, i), NULL);
        for (int round = 0; round < 10; round++) {
            play(session, recorder, (guint32)seed, 30);
            random_life_order(session, round);
        }
        g_clear_pointer(&twin->session, ex_session_free);
        check_plays_the_same(recorder, session, g_steal_pointer(&twin->campaign));
    }
}

typedef struct {
    char *folder;
    ExRegistry *registry;
    ExRecording *recording;
} Trek;

static void set_up(Trek *trek, gconstpointer unused)
{
    *trek = (Trek){make_trek(), ex_runtime_registry_new()};
    trek->recording = record_trek(trek->folder, trek->registry, GAME_TICKS);
}

static void tear_down(Trek *trek, gconstpointer unused)
{
    ex_recording_free(trek->recording);
    ex_registry_free(trek->registry);
    ex_test_remove_folder(trek->folder);
}

static char *dup_changes(const Trek *trek)
{
    g_autoptr(ExCampaign) campaign = ex_test_open(trek->folder);
    g_auto(GStrv) changes = ex_playback_list_changes(trek->recording, campaign);

    return g_strjoinv("\n", changes);
}

static void test_divergence(Trek *trek, gconstpointer unused)
{
    ex_test_replace(trek->folder, TREK_HANDLERS, "x = 20", "x = 21");
    ex_test_replace(trek->folder, "campaign.json", "1.0", "1.1");

    g_autoptr(ExPlayback) playback = play_back(trek->recording, trek->registry, trek->folder);
    g_autofree char *changes = dup_changes(trek);
    g_assert_cmpint(playback->likeness, ==, EX_LIKENESS_DIVERGENT);
    g_assert_cmpuint(playback->divergence, ==, 90);
    g_assert_cmpuint(get_played_world(playback)->tick, ==, GAME_TICKS);
    g_assert_cmpstr(changes, ==,
                    "The campaign was at version 1.0, and is now at version 1.1\n"
                    "The campaign is not as it was (changed: the script “" TREK_HANDLERS "”)");

    /* The keyframe still has the sheep where the player saw it, and plays on to the player's end. */
    g_autoptr(ExHistory) seen =
        ex_playback_resume(trek->recording, 0, trek->registry, ex_test_open(trek->folder), NULL, NULL);
    const ExWorld *world = ex_history_get_session(seen)->world;
    g_assert_cmpuint(world->tick, ==, 600);
    while (ex_history_has_future(seen))
        ex_history_tick(seen);
    g_assert_cmpuint(ex_world_hash(world), ==,
                     ex_world_hash(&ex_recording_get_last_keyframe(trek->recording)->world));
}

static void test_harmless_edits(Trek *trek, gconstpointer unused)
{
    ex_test_replace(trek->folder, TREK_MISSION, "\"title\": \"Marah\"", "\"title\": \"Elim\", \"seed\": 77");

    g_autoptr(ExPlayback) retitled = play_back(trek->recording, trek->registry, trek->folder);
    g_assert_cmpint(retitled->likeness, ==, EX_LIKENESS_EXACT);
    ex_test_replace(trek->folder, TREK_HANDLERS, "spawn", "vars.grazed = true spawn");

    g_autoptr(ExPlayback) counted = play_back(trek->recording, trek->registry, trek->folder);
    g_assert_cmpint(counted->likeness, ==, EX_LIKENESS_OUTWARD);
}

static void test_other_rules(Trek *trek, gconstpointer unused)
{
    trek->recording->rules--;

    g_autoptr(ExPlayback) playback = play_back(trek->recording, trek->registry, trek->folder);
    g_autofree char *changes = dup_changes(trek);
    g_assert_cmpint(playback->likeness, ==, EX_LIKENESS_OUTWARD);
    ex_assert_contains(changes, "The rules were at version");
}

static void test_early_end(Trek *trek, gconstpointer unused)
{
    ex_test_replace(trek->folder, TREK_HANDLERS, "after(3000", "after(500, 'graze') after(3000");
    ex_test_replace(trek->folder, TREK_HANDLERS, "spawn", "vars.jinx = true spawn");

    g_autoptr(ExPlayback) playback = play_back(trek->recording, trek->registry, trek->folder);
    g_assert_cmpuint(playback->divergence, ==, 15);
    g_assert_nonnull(get_played_world(playback)->calls.failure);
    g_assert_cmpuint(ex_history_get_end(playback->history), <, 20);
    g_assert_false(ex_history_has_future(playback->history));
}

static void test_cannot_begin(Trek *trek, gconstpointer unused)
{
    ex_test_replace(trek->folder, TREK_MISSION, "israelite", "nobody");

    g_autoptr(ExPlayback) playback = play_back(trek->recording, trek->registry, trek->folder);
    g_autoptr(ExHistory) seen =
        ex_playback_resume(trek->recording, 1, trek->registry, ex_test_open(trek->folder), NULL, NULL);
    g_assert_cmpint(playback->likeness, ==, EX_LIKENESS_NONE);
    ex_assert_contains(playback->verdict, "nobody");
    g_assert_cmpuint(ex_history_get_session(seen)->world->tick, ==, GAME_TICKS);
}

static void test_failure(Trek *trek, gconstpointer unused)
{
    g_autoptr(ExCampaign) campaign = ex_test_open(trek->folder);
    g_autoptr(ExSession) session = ex_session_start(trek->registry, campaign, "start", NULL, NULL);
    g_autoptr(ExRecorder) recorder = ex_recorder_new(session);

    play(session, recorder, 0, 20);
    g_assert_true(ex_session_run_script(session, "test", "vars.jinx = true", NULL));
    ex_world_tick(session->world);
    ex_recorder_note_tick(recorder);

    g_autoptr(ExRecording) recording = ex_recorder_take(recorder, NULL, NULL);
    g_autoptr(ExPlayback) again = play_back(recording, trek->registry, trek->folder);
    g_assert_cmpstr(recording->failure, ==, TREK_HANDLERS ":3: jinxed");
    g_assert_cmpint(again->likeness, ==, EX_LIKENESS_EXACT);
    g_assert_cmpstr(get_played_world(again)->calls.failure->message, ==, recording->failure);
    ex_test_replace(trek->folder, TREK_HANDLERS, "not vars.jinx", "true");

    g_autoptr(ExPlayback) mended = play_back(recording, trek->registry, trek->folder);
    g_assert_cmpuint(mended->divergence, ==, 21);
    g_assert_no_error(get_played_world(mended)->calls.failure);
}

static void test_revised_run(Trek *trek, gconstpointer unused)
{
    g_autoptr(ExPlayback) playback = play_back(trek->recording, trek->registry, trek->folder);
    g_autoptr(GError) error = NULL;

    ex_test_replace(trek->folder, TREK_MISSION, "Marah", "Elim");
    g_assert_true(ex_history_revise(playback->history, ex_test_open(trek->folder), NULL, NULL));
    g_assert_false(ex_retracing_check(playback->history, &error));
    ex_assert_failed(error, "replay it from the start first");
}

static void test_far_start(Trek *trek, gconstpointer unused)
{
    const uint32_t far = 1000 * 1000 * 1000;

    trek->recording->start += far;
    trek->recording->end += far;
    for (guint i = 0; i < trek->recording->orders->len; i++)
        ((ExOrder *)g_ptr_array_index(trek->recording->orders, i))->tick += far;

    g_autoptr(ExPlayback) playback = play_back(trek->recording, trek->registry, trek->folder);
    g_assert_cmpint(playback->likeness, ==, EX_LIKENESS_DIVERGENT);
    g_assert_cmpuint(playback->divergence, ==, 0);
    g_assert_cmpuint(get_played_world(playback)->tick, ==, GAME_TICKS);
    g_assert_cmpint(ex_place_find_character(get_played_world(playback)->place, 1, NULL)->y, ==, 9);
}

static void test_cancelling(Trek *trek, gconstpointer unused)
{
    g_autoptr(GError) error = NULL;
    ExProgress progress = {0};

    ex_progress_cancel(&progress);
    g_assert_null(ex_playback_run(trek->recording, trek->registry, ex_test_open(trek->folder), NULL,
                                  &progress, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void test_keyframes_are_few(Trek *trek, gconstpointer unused)
{
    const uint32_t ticks = 10 * 60 * EX_TICKS_A_SECOND;
    g_autoptr(ExRecording) recording = record_trek(trek->folder, trek->registry, ticks);
    uint32_t former = 0;

    g_assert_cmpuint(recording->keyframes->len, <=, 7);
    for (guint i = 0; i < recording->keyframes->len; i++) {
        const uint32_t tick = ex_recording_get_keyframe(recording, i)->world.tick;

        g_assert_cmpuint(tick - former, <=, ticks / 3);
        former = tick;
    }
    g_assert_cmpuint(former, ==, ticks);
}

/* Its world is never copied before the end, and yet a difference in anyone shows within a round of digests.
 */
static void test_multitude(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(256, 256);
    ExWorld *world =
        ex_test_stage_run(stage, "spawn_crowd{type = 'israelite', count = 50000, area = {0, 0, 256, 256}}");
    g_autoptr(ExRecorder) recorder = ex_recorder_new(stage->session);
    ExCharacter *last = ex_place_get_character(world->place, world->place->characters->len - 1);
    guint n_differences = 0;

    for (guint i = 0; i < GAME_TICKS; i++) {
        const uint16_t digest = ex_recording_digest(world);

        last->health--;
        n_differences += digest != ex_recording_digest(world);
        last->health++;
        ex_world_tick(world);
        g_assert_null(ex_recorder_note_tick(recorder));
    }
    g_assert_cmpuint(n_differences, ==, GAME_TICKS / 25);
}

static void add_trek_test(const char *path, void (*test)(Trek *trek, gconstpointer unused))
{
    g_test_add(path, Trek, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/recordings/plays-the-same/from-a-chapters-start", GINT_TO_POINTER(START_PLAIN),
                         test_example);
    g_test_add_data_func("/recordings/plays-the-same/with-what-carried-over",
                         GINT_TO_POINTER(START_AFTER_A_CHAPTER), test_example);
    g_test_add_data_func("/recordings/plays-the-same/from-a-saved-game",
                         GINT_TO_POINTER(START_FROM_A_SAVED_GAME), test_example);
    g_test_add_func("/recordings/plays-the-same/under-every-rule", test_every_rule);
    add_trek_test("/recordings/says-where-it-diverges-and-keeps-what-the-player-saw", test_divergence);
    add_trek_test("/recordings/an-edit-that-does-not-show-is-no-divergence", test_harmless_edits);
    add_trek_test("/recordings/other-rules-are-compared-by-what-shows", test_other_rules);
    add_trek_test("/recordings/a-game-that-now-fails-sooner-ends-there", test_early_end);
    add_trek_test("/recordings/one-that-cannot-begin-still-has-its-keyframes", test_cannot_begin);
    add_trek_test("/recordings/a-scripts-failure-happens-again-until-it-is-mended", test_failure);
    add_trek_test("/recordings/a-run-that-has-taken-edits-is-refused", test_revised_run);
    add_trek_test("/recordings/one-that-began-at-another-tick-plays-no-longer-for-that", test_far_start);
    add_trek_test("/recordings/playback-can-be-cancelled", test_cancelling);
    add_trek_test("/recordings/a-long-game-keeps-a-few-keyframes-evenly", test_keyframes_are_few);
    g_test_add_func("/recordings/a-multitude-keeps-no-keyframes-on-the-way", test_multitude);
    return g_test_run();
}
