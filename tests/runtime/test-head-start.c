/* Starting a chapter somewhere else than at its beginning. */
#include "session/history.h"
#include "sim/performance.h"
#include "theatre.h"

#define PEOPLE \
    "'variables': [{'id': 'n'}, {'id': 'm'}], 'characters': [" \
    "{'id': 1, 'type': 'israelite', 'x': 10, 'y': 10, 'cast': 'moses'}," \
    "{'id': 2, 'type': 'israelite', 'x': 10, 'y': 12}," \
    "{'id': 3, 'type': 'sheep', 'team': 'neutral', 'x': 2, 'y': 20, 'width': 4, 'height': 4, 'count': 9}," \
    "{'id': 4, 'type': 'israelite', 'x': 12, 'y': 12, 'only_on': ['hard']}], "
#define PLAY(id) STEP("play_cutscene", NAME("cutscene", "cutscene", id))
#define SAY(words) STEP("say", GIVE("speaker", "character", 1) AND NAME("text", "text", words))
#define COUNT(scene, clip, amount) SCENE(scene, "", STEPS(clip, ADD("n", amount)))
#define CHOICE(id, answers) CLIP(id, "choice", "'text': 'Well?', 'variable': 'm', 'answers': [" answers "]")
#define OPENING(scenes) \
    PEOPLE "'cutscenes': [" CUTSCENE("c", "", scenes) "], 'triggers': [" TRIGGER("t", WHEN("started", "") \
                                                                                          DO(PLAY("c"))) "]"
#define GOAL(id, phase, more) \
    "{'id': '" id "', 'text': 'Do', 'aim': {'kind': 'custom'}, 'phase': '" phase "'" more "}"
#define ON_PHASE(id, steps) TRIGGER(id, WHEN("phase_started", NAME("text", "phase", id)) DO(steps))

#define WALKING_OPENING \
    OPENING(SCENE(1, "", WALK(2, MOSES, 20, 10) AND LINE(3, MOSES, "Come", 1000)) AND COUNT(4, 5, 1))

typedef struct {
    const char *path;
    const char *mission;
    const char *start;   /* the JSON of an ExHeadStart */
    const char *truth;   /* in Lua */
    int32_t scene;       /* that is playing, or 0 for none */
    const char *refusal; /* part of the error */
} Case;

#define NEAR \
    "local function near(id) local c = character(id) return math.abs(c.x - 30) < 3 and math.abs(c.y - 20) " \
    "< 3 end "

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): the missions are joined from parts. */
static const Case cases[] = {
    {"/head-start/tile/the-players-people-come-after-the-opening-has-done-its-work", WALKING_OPENING,
     "{'x': 30, 'y': 20}", "near(1) and near(2) and not near(30000001) and vars.n == 1"},
    {"/head-start/tile/only-the-chosen-come-and-a-crowd-comes-whole", WALKING_OPENING,
     "{'x': 30, 'y': 20, 'placements': [3]}",
     "near(30000001) and near(30000009) and character(1).x == 20 and character(2).x == 10"},
    {"/head-start/tile/a-boat-does-not-scatter-the-others",
     "'characters': [{'id': 1, 'type': 'boat', 'x': 22, 'y': 20, 'commandable': 'yes'}, {'id': 2, 'type': "
     "'israelite', 'x': 1, 'y': 1}, {'id': 3, 'type': 'israelite', 'x': 2, 'y': 1}]",
     "{'x': 30, 'y': 20}", "near(2) and near(3) and character(1).x < 24"},
    {"/head-start/tile/a-member-of-the-cast-is-brought-or-made", WALKING_OPENING,
     "{'x': 30, 'y': 20, 'cast': ['moses', 'miriam']}",
     "cast('moses') == 1 and near(1) and near(cast('miriam')) and not near(2)"},
    {"/head-start/tile/a-voice-cannot-come", WALKING_OPENING, "{'x': 30, 'y': 20, 'cast': ['god']}",
     .refusal = "only a voice"},
    {"/head-start/tile/someone-of-another-difficulty-cannot-come", WALKING_OPENING,
     "{'x': 30, 'y': 20, 'placements': [4]}", .refusal = "none of the chosen"},
    {"/head-start/tile/it-must-be-on-the-map", WALKING_OPENING, "{'x': 300, 'y': 20}",
     .refusal = "off the map"},
    {"/head-start/tile/an-opening-that-never-ends-is-refused",
     OPENING(SCENE(1, "", CHOICE(2, "{'text': 'Again', 'scene': 1}"))), "{'x': 30, 'y': 20}",
     .refusal = "for ever"},
    {"/head-start/tile/a-question-that-comes-back-gets-another-answer",
     OPENING(SCENE(1, "", CHOICE(2, "{'text': 'Again', 'scene': 1}, {'text': 'On'}"))), "{'x': 30, 'y': 20}",
     "vars.m == 2 and near(1)"},
    {"/head-start/scene/the-earlier-ones-have-happened", WALKING_OPENING, "{'cutscene': 'c', 'scene': 4}",
     "character(1).x == 20", 4},
    {"/head-start/scene/a-question-gets-the-answer-that-leads-there",
     OPENING(SCENE(1, "", CHOICE(2, "{'text': 'Yes'}, {'text': 'No', 'scene': 5}")) AND COUNT(3, 4, 1)
                 AND SCENE(5, "", PAUSE(6, 1000))),
     "{'cutscene': 'c', 'scene': 5}", "vars.m == 2 and vars.n == 0", 5},
    {"/head-start/scene/it-plays-though-its-conditions-fail",
     OPENING(COUNT(1, 2, 1) AND SCENE(3, IF(IS("n", "equal", 7)), PAUSE(4, 1000)) AND COUNT(5, 6, 10)),
     "{'cutscene': 'c', 'scene': 3}", "vars.n == 1", 3},
    {"/head-start/scene/another-cutscene-follows-the-opening",
     PEOPLE "'cutscenes': [" CUTSCENE("c", "", COUNT(1, 2, 1))
         AND CUTSCENE("d", "", COUNT(1, 2, 10) AND SCENE(3, "", PAUSE(4, 1000))) "], 'triggers': [" TRIGGER(
             "t", WHEN("started", "") DO(PLAY("c"))) "]",
     "{'cutscene': 'd', 'scene': 3}", "vars.n == 11", 3},
    {"/head-start/scene/a-chapter-that-is-a-cutscene-has-them-too",
     PEOPLE
     "'plays': 'c', 'cutscenes': [" CUTSCENE("c", "", COUNT(1, 2, 1) AND SCENE(3, "", PAUSE(4, 1000))) "]",
     "{'cutscene': 'c', 'scene': 3}", "vars.n == 1", 3},
    {"/head-start/scene/one-that-is-gone-is-named", WALKING_OPENING, "{'cutscene': 'c', 'scene': 9}",
     .refusal = "no scene with the id 9"},
    {"/head-start/phase/the-earlier-ones-are-done-and-their-triggers-have-run",
     PEOPLE "'phases': [{'id': 'one'}, {'id': 'two'}, {'id': 'three'}], 'objectives': [" GOAL("a", "one", "")
         AND GOAL("b", "one", ", 'optional': true") AND GOAL("c", "two", "")
             AND GOAL("d", "three", "") "], 'triggers': [" ON_PHASE("two", SAY("Long ago") AND SAY("And then")
                                                                               AND ADD("n", 1))
                 AND ON_PHASE("three", ADD("n", 10)) "]",
     "{'phase': 'three'}",
     "phase() == 'three' and vars.n == 11 and objective('a').standing == 'done' and "
     "objective('b').standing == 'open' and objective('c').standing == 'done' and objective('d').standing == "
     "'open'"},
    {"/head-start/phase/one-that-is-gone-is-named", PEOPLE "'phases': [{'id': 'one'}]", "{'phase': 'once'}",
     .refusal = "no phase “once”"},
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */

static ExOrigin *make_origin(const char *start)
{
    g_autofree char *json = g_strdup_printf("{'chapter': 'start', 'head_start': %s}", start);
    g_autoptr(ExValue) value = ex_test_parse(g_strdelimit(json, "'", '"'));
    ExOrigin *origin = ex_record_parse(&ex_origin_record, value, NULL);

    g_assert_nonnull(origin);
    return origin;
}

static void check(gconstpointer data)
{
    const Case *expected = data;
    g_autoptr(ExTestStage) stage = ex_test_stage_new(48, 32);
    g_autoptr(ExOrigin) origin = make_origin(expected->start);
    g_autoptr(GError) error = NULL;

    ex_test_stage_add_types(stage,
                            "{\"cast\": [{\"id\": \"moses\", \"character_type\": \"israelite\"},"
                            "{\"id\": \"miriam\", \"character_type\": \"israelite\"}, {\"id\": \"god\"}]}");
    ex_test_stage_set_elevation(stage, (ExRect){20, 18, 4, 4}, -12);
    put_mission(stage, "start", expected->mission);
    stage->session = ex_origin_start(origin, stage->registry, stage->campaign, NULL, &error);
    if (expected->refusal) {
        g_assert_null(stage->session);
        ex_assert_failed(error, expected->refusal);
        return;
    }
    g_assert_no_error(error);

    g_autoptr(ExSession) again = ex_origin_start(origin, stage->registry, stage->campaign, NULL, NULL);
    const ExWorld *world = stage->session->world;
    const ExPerformance *performance = ex_performance_get_first(world);
    g_assert_cmpuint(ex_world_hash(again->world), ==, ex_world_hash(world));
    g_assert_cmpuint(stage->session->orders->len, ==, 0);
    g_assert_cmpint(performance ? performance->scene : 0, ==, expected->scene);
    g_assert_true(performance || world->speech->len == 0);
    ex_test_stage_run(stage, NEAR "assert(%s)", expected->truth);
}

static void test_rewinding(void)
{
    g_autoptr(ExTestStage) stage = ex_test_stage_new(48, 32);
    g_autoptr(ExOrigin) origin = make_origin("{'x': 30, 'y': 20}");

    ex_test_stage_add_types(stage, "{\"cast\": [{\"id\": \"moses\", \"character_type\": \"israelite\"}]}");
    put_mission(stage, "start", WALKING_OPENING);

    ExCampaign *campaign = ex_campaign_snapshot(stage->campaign, NULL);
    ExSession *session = ex_origin_start(origin, stage->registry, campaign, NULL, NULL);
    const uint64_t at_start = ex_world_hash(session->world);
    g_autoptr(ExHistory) history = ex_history_new(session, campaign);

    g_assert_true(ex_session_run_script(session, "order", "move(1, 2, 2)", NULL));
    for (int i = 0; i < 100; i++)
        ex_history_tick(history);
    g_assert_cmpuint(ex_history_get_start(history), >, 0);
    g_assert_true(ex_history_seek(history, ex_history_get_start(history), NULL, NULL));
    g_assert_cmpuint(ex_world_hash(session->world), ==, at_start);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        g_test_add_data_func(cases[i].path, &cases[i], check);
    g_test_add_func("/head-start/a-run-rewinds-to-it", test_rewinding);
    return g_test_run();
}
