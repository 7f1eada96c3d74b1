/* Cutscenes that are chapters: what they show, their changes of map, skipping them and rehearsing them. */
#include "sim/speech.h"
#include "story/performer.h"
#include "theatre.h"

#define PEOPLE \
    "'variables': [{'id': 'n'}], 'characters': [{'id': 1, 'type': 'israelite', 'x': 2, 'y': 2}," \
    "{'id': 2, 'type': 'israelite', 'x': 2, 'y': 4}, {'id': 3, 'type': 'post', 'x': 2, 'y': 6}], "
#define CHAPTER(scenes) PEOPLE "'plays': 'c', 'cutscenes': [" CUTSCENE("c", "", scenes) "]"
#define SAY(text) STEP("say", GIVE("speaker", "character", 1) AND NAME("text", "text", text))
#define CHOICE(id, answers) CLIP(id, "choice", "'text': 'Well?', 'answers': [" answers "]")

static ExTestStage *set_stage(const char *members)
{
    ExTestStage *stage = ex_test_stage_new(60, 30);

    ex_test_stage_add_types(
        stage, "{\"characters\": [{\"id\": \"post\", \"speed\": 0, \"stand\": \"sheep_stand\"}]}");
    put_mission(stage, "start", members);
    return stage;
}

static void watch_to(ExSession *session, uint32_t tick)
{
    while (session->world->tick < tick)
        watch_tick(session);
}

static void skip(ExWorld *world)
{
    while (ex_performer_can_skip(world))
        ex_world_tick(world);
}

static int32_t read_channel(const ExWorld *world, ExChannel channel)
{
    return ex_director_read(&world->director, channel, (int64_t)world->tick * EX_TICK_PARTS);
}

static void test_chapter(void)
{
    g_autoptr(ExTestStage) stage =
        set_stage(CHAPTER(SCENE(1, "", LINE(2, WHO(1), "<b>%s &", 1000) AND WALK(3, WHO(1), 50, 2))));
    g_autoptr(ExSession) session = raise_curtain(stage, "start");
    const ExWorld *world = session->world;

    g_assert_cmpstr(ex_speech_get_line(world)->text, ==, "<b>%s &");
    g_assert_cmpint(ex_speech_get_line(world)->speaker, ==, 1);
    /* Nobody is brought near in a chapter, where the writer has put everyone. */
    g_assert_cmpint(ex_place_find_character(world->place, 1, NULL)->x, ==, 2);
    g_assert_true(world->plot.freezes_battle && world->plot.freezes_timers);
    skip(session->world);
    g_assert_cmpint(world->outcome, ==, EX_OUTCOME_ENDED);
    g_assert_cmpint(ex_place_find_character(world->place, 1, NULL)->x, ==, 50);
}

static void test_camera(void)
{
    g_autoptr(ExTestStage) stage = set_stage(PEOPLE "'cutscenes': [" CUTSCENE(
        "c", "",
        SCENE(1, "",
              CLIP(2, "shot", TO(40, 20) ", 'zoom': 200, " FOR(1000)) AND CLIP(
                  3, "shot", WHO(2) FROM(2000) FOR(1000)) AND CLIP(4, "fade", FROM(2000) FOR(1000)))) "]");
    ExWorld *world = ex_test_stage_run(stage, "play_cutscene('c')");

    watch_to(stage->session, 50);
    g_assert_true(world->director.has_view);
    g_assert_cmpint(read_channel(world, EX_CHANNEL_X) / EX_CHANNEL_ONE, ==, 40);
    g_assert_cmpint(read_channel(world, EX_CHANNEL_ZOOM), ==, 2 * EX_CHANNEL_ONE);
    watch_to(stage->session, 89);
    g_assert_cmpint(world->director.followed, ==, 2);
    g_assert_cmpint(read_channel(world, EX_CHANNEL_FADE), >, EX_CHANNEL_ONE * 9 / 10);
    watch_to(stage->session, 120);
    g_assert_false(world->director.has_view || world->plot.freezes_battle);
    g_assert_cmpint(read_channel(world, EX_CHANNEL_FADE), ==, 0);
    g_assert_cmpint(read_channel(world, EX_CHANNEL_ZOOM_SHARE), ==, EX_CHANNEL_ONE);
}

static void test_stills(void)
{
    g_autoptr(ExTestStage) stage =
        set_stage(CHAPTER(SCENE(1, "",
                                CLIP(2, "still", "'picture': 'art/a.png', 'text': 'Dawn'") AND PAUSE(3, 5000)
                                    AND CLIP(6, "fade", "'percent': 0"))
                              AND SCENE(4, FOR(2000) ", ", CLIP(5, "still", "'text': 'Dusk', " FOR(1000)))));
    g_autoptr(ExSession) session = raise_curtain(stage, "start");
    const ExPlot *plot = &session->world->plot;

    g_assert_cmpint(read_channel(session->world, EX_CHANNEL_FADE), ==, EX_CHANNEL_ONE);
    watch_to(session, 149);
    g_assert_cmpstr(plot->still, ==, "art/a.png");
    g_assert_cmpstr(plot->caption, ==, "Dawn");
    watch_to(session, 150);
    g_assert_null(plot->still);
    g_assert_cmpstr(plot->caption, ==, "Dusk");
    watch_to(session, 180);
    g_assert_null(plot->caption);
}

static void test_visit(void)
{
    g_autoptr(ExTestStage) stage = set_stage(
        CHAPTER(SCENE(1, "", LINE(2, "", "Before", 1000) AND VISIT(3, "away") AND LINE(4, "", "After", 1000))
                    AND SCENE(5, "", VISIT(6, "away"))));

    put_mission(stage, "away", CHAPTER(SCENE(1, "", LINE(2, "", "There", 1000))));

    g_autoptr(ExSession) session = raise_curtain(stage, "start");
    const char *const expected[][2] = {
        {"start", "Before"}, {"away", "There"}, {"start", "After"}, {"away", "There"}};
    for (uint32_t i = 0; i < G_N_ELEMENTS(expected); i++) {
        watch_to(session, 30 * i);
        g_assert_cmpstr(session->world->here, ==, expected[i][0]);
        g_assert_cmpstr(ex_speech_get_line(session->world)->text, ==, expected[i][1]);
    }
    watch_to(session, 120);
    g_assert_cmpint(session->world->outcome, ==, EX_OUTCOME_ENDED);
    g_assert_cmpstr(session->world->here, ==, "away");
}

static void assert_stops(const ExTestStage *stage, const char *cause)
{
    g_autoptr(ExSession) session = raise_curtain(stage, "start");

    skip(session->world);
    ex_assert_contains(session->world->calls.failure->message, cause);
}

static void test_bad_visits(void)
{
    g_autoptr(ExTestStage) stage = set_stage(CHAPTER(SCENE(1, "", PAUSE(2, 100) AND VISIT(3, "away"))));

    put_mission(stage, "away", CHAPTER("\n" SCENE(1, "", VISIT(2, "start"))));
    assert_stops(stage, "missions/away.json:2: the changes of map go in a circle");
    put_mission(stage, "away", "'seed': 1");
    assert_stops(stage, "missions/start.json:1: “away” is not a cutscene");
}

static void test_skip_stops_at_a_choice(void)
{
    g_autoptr(ExTestStage) stage =
        set_stage(CHAPTER(SCENE(1, "", LINE(2, "", "Hear", 2000) AND CHOICE(3, "{'text': 'Yes'}"))));
    g_autoptr(ExSession) session = raise_curtain(stage, "start");

    skip(session->world);
    g_assert_cmpuint(session->world->tick, ==, 60);
    g_assert_nonnull(ex_speech_get_question(session->world));
    g_assert_true(ex_performer_check_skip(session->world, NULL));
}

static void test_skip_gives_up(void)
{
    const char *const missions[] = {
        CHAPTER(
            SCENE(1, "", "") ",\n" SCENE(2, BRANCH("", 2), WALK(3, WHO(1), 9, 9) AND WALK(4, WHO(1), 2, 2))),
        CHAPTER("\n" SCENE(1, "", STEPS(2, "{'do': 'wait_until', 'if': [" IS("n", "equal", 1) "]}"))),
        CHAPTER("\n" SCENE(1, "", STEPS(2, STEP("play_cutscene", NAME("cutscene", "cutscene", "c"))))),
        PEOPLE "'plays': 'c', 'cutscenes': [\n" CUTSCENE("c", "", "") "], 'triggers': [" TRIGGER(
            "t", REPEATS WHEN("cutscene_ended", "")
                     DO(STEP("play_cutscene", NAME("cutscene", "cutscene", "c")))) "]",
    };

    for (size_t i = 0; i < G_N_ELEMENTS(missions); i++) {
        g_autoptr(ExTestStage) stage = set_stage(missions[i]);
        g_autoptr(ExSession) session = raise_curtain(stage, "start");
        g_autoptr(GError) error = NULL;

        skip(session->world);
        g_assert_false(ex_performer_check_skip(session->world, &error));
        ex_assert_failed(error, "missions/start.json:2: the cutscene “c” is getting no nearer to its end");
        watch_tick(session);
    }
}

static void test_long_skip(void)
{
    g_autoptr(ExTestStage) stage = set_stage(CHAPTER(SCENE(1, "", STEPS(2, WAIT(1500000)))));
    g_autoptr(ExSession) session = raise_curtain(stage, "start");

    skip(session->world);
    g_assert_cmpint(session->world->outcome, ==, EX_OUTCOME_ENDED);
}

static void test_changed_since_saving(void)
{
    g_autoptr(ExTestStage) stage = set_stage(
        CHAPTER(SCENE(1, "", LINE(2, "", "A", 1000) AND LINE(3, "", "B", 1000) AND LINE(4, "", "C", 1000))));
    g_autoptr(ExSession) session = raise_curtain(stage, "start");
    ExWorld *world = ex_record_copy(&ex_world_record, session->world);

    g_clear_pointer(&session, ex_session_free);
    put_mission(stage, "start",
                CHAPTER(SCENE(9, "", "") AND SCENE(
                    1, "", PAUSE(8, 1) AND LINE(2, "", "A", 1000) AND LINE(4, "", "See", 1000))));
    g_assert_true(ex_world_restore(world, stage->campaign, NULL));
    session = ex_session_new(stage->registry, world);
    watch_to(session, 30);
    g_assert_cmpstr(ex_speech_get_line(world)->text, ==, "See");
    watch_to(session, 60);
    g_assert_cmpint(world->outcome, ==, EX_OUTCOME_ENDED);
}

static void assert_timing(const ExRehearsal *rehearsal, int32_t id, uint32_t start, uint32_t end)
{
    g_assert_cmpuint(ex_rehearsal_find_timing(rehearsal, id)->start, ==, start);
    g_assert_cmpuint(ex_rehearsal_find_timing(rehearsal, id)->end, ==, end);
}

static void test_timings(void)
{
    g_autoptr(ExTestStage) stage = set_stage(CHAPTER(
        SCENE(1, "", LINE(2, "", "A", 1000) AND CHOICE(3, "{'text': 'Yes'}, {'text': 'No', 'scene': 6}"))
            AND SCENE(4, "", CLIP(5, "wait", FROM(500) FOR(1000))) AND SCENE(6, "", PAUSE(7, 100))));
    g_autoptr(ExRehearsal) first = rehearse(stage, "c", NULL);
    g_autoptr(GArray) presumptions = g_array_new(FALSE, FALSE, sizeof(ExPresumption));
    const uint32_t answered = 30 + (uint32_t)ex_speech_get_reading_ms(stage->campaign, "Well?") * 30 / 1000;

    assert_timing(first, 2, 0, 30);
    assert_timing(first, 3, 30, answered);
    assert_timing(first, 4, answered, answered + 45);
    assert_timing(first, 5, answered + 15, answered + 45);
    g_assert_cmpuint(ex_rehearsal_get_length(first), ==, answered + 48);

    g_array_append_vals(presumptions, &(ExPresumption){3, 2}, 1);
    g_autoptr(ExRehearsal) second = rehearse(stage, "c", presumptions);
    g_assert_null(ex_rehearsal_find_timing(second, 4));
    assert_timing(second, 7, answered, answered + 3);
}

static void test_troubles(void)
{
    g_autoptr(ExTestStage) stage = set_stage(
        CHAPTER(SCENE(1, "", WALK(2, WHO(1), 40, 2) AND WALK(3, WHO(3), 9, 9) AND WALK(4, WHO(2), 2, 6))
                    AND SCENE(5, "",
                              STEPS(6, STEP("kill", GIVE("who", "character", 1)))
                                  AND CLIP(7, "walk", WHO(1) FROM(100) TO(2, 2)))));

    ex_test_stage_set_elevation(stage, (ExRect){20, 0, 2, 30}, -20);

    g_autoptr(ExRehearsal) rehearsal = rehearse(stage, "c", NULL);
    g_assert_no_error(ex_rehearsal_get_failure(rehearsal));
    ex_assert_contains(ex_rehearsal_find_timing(rehearsal, 2)->trouble, "no way leads there");
    ex_assert_contains(ex_rehearsal_find_timing(rehearsal, 3)->trouble, "its speed is 0");
    g_assert_null(ex_rehearsal_find_timing(rehearsal, 4)->trouble);
    ex_assert_contains(ex_rehearsal_find_timing(rehearsal, 7)->trouble, "is dead");
}

static void test_another_cutscene(void)
{
    g_autoptr(ExTestStage) stage = set_stage(
        PEOPLE "'cutscenes': [" CUTSCENE("intro", "", SCENE(1, "", CLIP(2, "place", WHO(1) TO(9, 9))))
            AND CUTSCENE("c", "", SCENE(1, "", PAUSE(2, 1000))) "], 'triggers': [" TRIGGER(
                "t",
                WHEN("started", "") DO(STEP("play_cutscene", NAME("cutscene", "cutscene", "intro")))) "]");
    g_autoptr(ExRehearsal) rehearsal = rehearse(stage, "c", NULL);

    g_assert_cmpuint(ex_rehearsal_get_length(rehearsal), ==, 30);
    g_assert_cmpint(ex_place_find_character(ex_rehearsal_seek(rehearsal, 30)->place, 1, NULL)->x, ==, 2);
}

static void test_opening_words(void)
{
    g_autoptr(ExTestStage) stage = set_stage(PEOPLE "'script': 'start.lua', 'cutscenes': [" CUTSCENE(
        "c", "",
        SCENE(1, "",
              LINE(2, "", "A", 1000) AND LINE(
                  3, "", "B", 1000))) "], 'triggers': [" TRIGGER("t", WHEN("started", "")
                                                                          DO(SAY("One") AND SAY("Two"))) "]");

    ex_test_write(stage->folder, "start.lua", "say(1, 'Hear') spawn{type = 'post', x = 9, y = 9}");

    g_autoptr(ExRehearsal) rehearsal = rehearse(stage, "c", NULL);
    assert_timing(rehearsal, 2, 0, 30);
    assert_timing(rehearsal, 3, 30, 60);
    g_assert_cmpstr(ex_speech_get_line(ex_rehearsal_seek(rehearsal, 0))->text, ==, "A");
    g_assert_cmpuint(ex_rehearsal_seek(rehearsal, 45)->place->characters->len, ==, 4);
}

static void test_endless_question(void)
{
    g_autoptr(ExTestStage) stage =
        set_stage(CHAPTER(SCENE(1, "", CHOICE(2, "{'text': 'Again', 'scene': 1}, {'text': 'On'}"))));
    g_autoptr(ExRehearsal) rehearsal = rehearse(stage, "c", NULL);

    g_assert_true(ex_rehearsal_is_going_round(rehearsal));
    g_assert_nonnull(ex_rehearsal_get_failure(rehearsal));
}

static void test_cancelling(void)
{
    g_autoptr(ExTestStage) stage = set_stage(CHAPTER(SCENE(1, "", PAUSE(2, 60000))));
    g_autoptr(GError) error = NULL;
    ExProgress progress = {0};

    ex_progress_cancel(&progress);
    g_assert_null(ex_rehearsal_new(stage->registry, stage->campaign, "start", "c", NULL, &progress, &error));
    g_assert_nonnull(error);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cutscenes/chapter/starts-at-once-and-ends", test_chapter);
    g_test_add_func("/cutscenes/camera/keeps-the-view-and-hands-it-back", test_camera);
    g_test_add_func("/cutscenes/stills/last-their-scene-or-their-duration", test_stills);
    g_test_add_func("/cutscenes/visits/return-unless-they-end-the-chapter", test_visit);
    g_test_add_func("/cutscenes/visits/a-circle-or-a-mission-stops-the-game", test_bad_visits);
    g_test_add_func("/cutscenes/skip/stops-at-a-choice", test_skip_stops_at_a_choice);
    g_test_add_func("/cutscenes/skip/gives-up-on-one-that-never-ends", test_skip_gives_up);
    g_test_add_func("/cutscenes/skip/sees-out-one-that-is-only-long", test_long_skip);
    g_test_add_func("/cutscenes/saves/survive-edits-of-the-cutscene", test_changed_since_saving);
    g_test_add_func("/rehearsal/times-scenes-and-clips-by-the-answers", test_timings);
    g_test_add_func("/rehearsal/says-who-cannot-arrive", test_troubles);
    g_test_add_func("/rehearsal/plays-only-the-cutscene-that-is-asked-for", test_another_cutscene);
    g_test_add_func("/rehearsal/leaves-out-the-opening-words-of-a-mission", test_opening_words);
    g_test_add_func("/rehearsal/ends-at-a-question-that-leads-back-to-itself", test_endless_question);
    g_test_add_func("/rehearsal/can-be-cancelled", test_cancelling);
    return g_test_run();
}
