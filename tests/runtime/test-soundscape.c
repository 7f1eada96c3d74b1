/* What the world keeps of music, placed sounds and speech. */
#include "session/save.h"
#include "sim/speech.h"
#include "support/support.h"

#define TYPES \
    "{\"sounds\": [{\"id\": \"drip\", \"file\": \"drip.ogg\"}]," \
    "\"music\": [{\"id\": \"dance\", \"file\": \"dance.ogg\", \"general\": true}," \
    "{\"id\": \"dirge\", \"file\": \"dirge.ogg\"}]}"

static ExTestStage *make_stage(void)
{
    ExTestStage *stage = ex_test_stage_new(8, 6);

    ex_test_stage_add_types(stage, TYPES);
    return stage;
}

static bool lists(const ExWorld *world, const char *music)
{
    return g_ptr_array_find_with_equal_func(world->place->soundscape.playlist, music, g_str_equal, NULL);
}

static void test_general_music(void)
{
    g_autoptr(ExTestStage) stage = make_stage();
    const ExWorld *world = ex_test_stage_run(stage, " ");

    g_assert_true(lists(world, "dance"));
    g_assert_false(lists(world, "dirge"));
}

static void test_mission(void)
{
    g_autoptr(ExTestStage) stage = make_stage();
    ExMission *mission = ex_campaign_find_file(stage->campaign, &ex_mission_record, "start")->data;
    g_autoptr(ExValue) drip = ex_test_parse("{\"sound\": \"drip\", \"x\": 2, \"y\": 3, \"name\": \"cave\"}");

    g_ptr_array_add(mission->playlist, g_strdup("dirge"));
    g_ptr_array_add(mission->sounds, ex_record_parse(&ex_placed_sound_record, drip, NULL));

    const ExWorld *world = ex_test_stage_run(stage, "assert(remove_sound('cave') == 1)");
    g_assert_true(lists(world, "dirge"));
    g_assert_false(lists(world, "dance"));
    g_assert_cmpuint(mission->sounds->len, ==, 1);
}

static void test_names(void)
{
    g_autoptr(ExTestStage) stage = make_stage();
    const ExWorld *world = ex_test_stage_run(
        stage, "for x = 0, 2 do place_sound('drip', x, 0) place_sound('drip', x, 1, {name = 'a'}) end\n"
               "assert(remove_sound('drip') == 3 and remove_sound('drip') == 0)");
    const GPtrArray *sounds = world->place->soundscape.sounds;

    g_assert_cmpuint(sounds->len, ==, 1);
    g_assert_cmpint(((const ExPlacedSound *)g_ptr_array_index(sounds, 0))->x, ==, 2);
    g_assert_true(ex_world_is_at_rest(world));
}

static void test_mistakes(void)
{
    static const char *const mistakes[][2] = {
        {"play_sound('dirp')", "there is no sound “dirp”; did you mean “drip”?"},
        {"play_sound('drip', 1)", "a sound needs both x and y, or neither"},
        {"place_sound('drip', 8, 0)", "(8, 0) is off the map"},
        {"play_music('drip')", "there is no music “drip”"},
        {"set_playlist({'dirge', 'dnace'})", "did you mean “dance”?"},
        {"say(0, 'Hear.', {voice = '../voice.ogg'})", "a path within the campaign"},
        {"for i = 0, 4096 do place_sound('drip') end", "4096 placed sounds, which is the limit"},
    };
    g_autoptr(ExTestStage) stage = make_stage();
    const ExWorld *world = ex_test_stage_run(stage, " ");
    g_autoptr(GError) error = NULL;

    for (size_t i = 0; i < G_N_ELEMENTS(mistakes); i++) {
        ex_session_run_script(stage->session, "test", mistakes[i][0], &error);
        ex_assert_failed(error, mistakes[i][1]);
    }
    g_assert_true(lists(world, "dance"));
}

static void test_line_numbers(void)
{
    g_autoptr(ExTestStage) stage = make_stage();
    ExWorld *world = ex_test_stage_run(stage, "say(0, 'First.')");
    const uint32_t second = ex_speech_say(world, EX_NARRATOR, "Second.", "second.ogg");
    const uint32_t third = ex_speech_say(world, EX_NARRATOR, "Third.", NULL);

    while (!ex_speech_is_over(world, second))
        ex_world_tick(world);
    g_assert_cmpstr(ex_speech_get_line(world)->text, ==, "Third.");
    g_assert_false(ex_speech_is_over(world, third));
}

static void test_saving(void)
{
    g_autoptr(ExTestStage) stage = make_stage();
    g_autofree char *path = g_build_filename(stage->folder, "game.json", NULL);
    g_autoptr(ExProblems) warnings = ex_problems_new();
    ExWorld *world = ex_test_stage_run(
        stage,
        "place_sound('drip', 1, 2, {every_ms = 900, name = 'a'}) set_playlist({'dirge'}, {in_order = true})\n"
        "say(0, 'First.') say(0, 'Second.', {voice = 'second.ogg'})");

    while (world->tick < 20)
        ex_world_tick(world);
    ex_test_stage_run(stage, "play_music('dance', {loops = true, fade_ms = 10})");
    g_assert_true(ex_save_write(world, path, NULL));

    g_autoptr(ExWorld) loaded = ex_save_read(stage->campaign, path, warnings, NULL);
    while (world->tick < 70) {
        ex_world_tick(world);
        ex_world_tick(loaded);
    }
    g_assert_cmpuint(ex_world_hash(loaded), ==, ex_world_hash(world));
    g_assert_cmpstr(ex_speech_get_line(loaded)->voice, ==, "second.ogg");
    g_assert_cmpstr(loaded->place->soundscape.piece, ==, "dance");
    g_assert_cmpuint(loaded->place->soundscape.sounds->len, ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/soundscape/mission-without-a-playlist-has-the-general-music", test_general_music);
    g_test_add_func("/soundscape/mission-brings-its-playlist-and-sounds", test_mission);
    g_test_add_func("/soundscape/sounds-are-replaced-and-removed-by-name", test_names);
    g_test_add_func("/soundscape/mistakes-are-named", test_mistakes);
    g_test_add_func("/soundscape/line-is-over-when-the-next-starts", test_line_numbers);
    g_test_add_func("/soundscape/saved-game-goes-on-the-same", test_saving);
    return g_test_run();
}
