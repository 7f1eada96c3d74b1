/* Random cutscenes on rugged ground. Each ends, and is the same world at each tick whether it is watched,
 * skipped, saved and loaded, or sought in a rehearsal. */
#include "session/save.h"
#include "story/performer.h"
#include "theatre.h"

enum {
    SIZE = 28,
    USUAL_CUTSCENES = 16,
    SLOW_CUTSCENES = 400,
    LONGEST = 30000,
    SEEKS = 20,
    SAVES = 4
};

#define PICK(random, ...) \
    ((const char *const[]){ \
        __VA_ARGS__})[g_rand_int_range((random), 0, G_N_ELEMENTS(((const char *const[]){__VA_ARGS__})))]

static const char *pick_actor(GRand *random)
{
    return PICK(random, WHO(1), WHO(2), "'character': 10000001, ", "'character': 10000002, ",
                "'character': 30000001, ", "'character': 40000001, ", "'group': 'flock', ", WHO(5));
}

static const char *pick_step(GRand *random)
{
    return PICK(random, ADD("n", 1), WAIT(400) AND ADD("n", 1),
                STEP("kill", GIVE("who", "character", 10000001)), STEP("wander", GIVE("who", "character", 1)),
                STEP("patch_on", NAME("id", "patch", "flood") AND GIVE("ms", "value", 1500)),
                STEP("patch_off", NAME("id", "patch", "flood")),
                STEP("change_ground",
                     "{'name': 'area', 'value': [4, 4, 9, 3]}, " NAME("feature", "feature", "boulder")),
                STEP("change_ground",
                     "{'name': 'area', 'value': [3, 3, 14, 9]}, {'name': 'elevation', 'value': 3}, " NAME(
                         "feature", "value", "none")),
                STEP("change_access", "{'name': 'region', 'value': 1}, " NAME("access", "value", "closed")),
                STEP("say", "{'name': 'speaker', 'value': 0}, " NAME("text", "text", "Aside")));
}

static void add_clip(GString *json, GRand *random, int id, bool may_visit)
{
    const char *kind = PICK(random, "line", "choice", "walk", "walk", "walk", "place", "act", "act", "shot",
                            "fade", "still", "wait", "do", "do", may_visit ? "visit" : "walk");

    g_string_append_printf(
        json, "{'id': %d, 'kind': '%s', %s 'x': %d, 'y': %d, 'text': 'Hm', 'chapter': 'away', ", id, kind,
        pick_actor(random), g_rand_int_range(random, 0, SIZE), g_rand_int_range(random, 0, SIZE));
    g_string_append(json, PICK(random, "", "", FROM(300), FROM(2000)));
    g_string_append(json, PICK(random, "", "", "", FOR(0) ", ", FOR(900) ", "));
    g_string_append(
        json, PICK(random, "", "'facing': 5, 'zoom': 150, 'percent': 0, ", "'repeats': 2, 'speed': 400, "));
    g_string_append_printf(
        json, "'action': '%s', 'do': [%s], 'variable': 'n', 'answers': [{'text': 'A', 'scene': %s}]}",
        PICK(random, "nod", "nod", "sway", "sway", "limp", "perish"), pick_step(random),
        PICK(random, "0", "0", "99"));
}

/* Its branches lead only forwards, to its last scene, whose id is 99. */
static void write_mission(const ExTestStage *stage, GRand *random, const char *id, bool may_visit)
{
    g_autoptr(GString) json = g_string_new(
        "'variables': [{'id': 'n'}], 'characters': ["
        "{'id': 1, 'type': 'israelite', 'x': 0, 'y': 0, 'width': 28, 'height': 28, 'count': 4},"
        "{'id': 2, 'type': 'sheep', 'x': 0, 'y': 0, 'width': 28, 'height': 28, 'count': 14, 'groups': "
        "['flock']},"
        "{'id': 3, 'type': 'quail', 'x': 0, 'y': 0, 'width': 28, 'height': 28, 'count': 1},"
        "{'id': 4, 'type': 'israelite_warrior', 'x': 0, 'y': 0, 'width': 28, 'height': 28, 'count': 2},"
        "{'id': 5, 'type': 'egyptian_spearman', 'x': 0, 'y': 0, 'width': 28, 'height': 28, 'count': 3}],"
        "'patches': [{'id': 'flood', 'tiles': [{'x': 14, 'y': 2, 'width': 4, 'height': 20, 'elevation': "
        "-2}]}], 'plays': 'c', ");
    int last_id = 100;

    g_string_append_printf(
        json, "'cutscenes': [{'id': 'c', 'freezes_battle': %s, 'freezes_timers': %s, 'scenes': [",
        PICK(random, "true", "false"), PICK(random, "true", "false"));
    for (int scene = g_rand_int_range(random, 1, may_visit ? 6 : 2); scene > 0; scene--) {
        g_string_append_printf(
            json, "{'id': %d, 'ends': '%s', %s 'clips': [", scene,
            PICK(random, "all", "all", "dialogue", "movement", "action", "camera", "time"),
            PICK(random, "", "", FOR(700) ", ", IF(IS("n", "less", 2)), BRANCH(IS("n", "more", 2), 99)));
        for (int clip = g_rand_int_range(random, 0, 9); clip > 0; clip--) {
            add_clip(json, random, ++last_id, may_visit);
            g_string_append(json, clip > 1 ? ", " : "");
        }
        g_string_append(json, "]}, ");
    }
    g_string_append(json, "{'id': 99}]}]");
    put_mission(stage, id, json->str);
}

typedef struct {
    uint64_t hash;
    uint64_t events; /* of the tick that led here */
} Moment;

static Moment take_moment(const ExWorld *world)
{
    Moment moment = {ex_world_hash(world)};

    for (guint i = 0; i < world->events->len; i++) {
        const ExEvent *event = &g_array_index(world->events, ExEvent, i);

        moment.events =
            ex_hash_mix(ex_hash_text(moment.events, event->type->name), (uint64_t)event->character);
    }
    return moment;
}

static GArray *watch(const ExTestStage *stage)
{
    g_autoptr(ExSession) session = raise_curtain(stage, "start");
    GArray *moments = g_array_new(FALSE, FALSE, sizeof(Moment));

    for (;; watch_tick(session)) {
        const Moment moment = take_moment(session->world);

        g_array_append_val(moments, moment);
        g_assert_cmpuint(moments->len, <, LONGEST);
        if (session->world->outcome == EX_OUTCOME_ENDED)
            return moments;
    }
}

static void assert_same(const ExWorld *world, const GArray *moments)
{
    g_assert_cmpuint(world->tick, <, moments->len);
    if (ex_world_hash(world) != g_array_index(moments, Moment, world->tick).hash)
        g_error("the worlds differ at tick %u", world->tick);
}

static void skip(const ExTestStage *stage, const GArray *moments)
{
    g_autoptr(ExSession) session = raise_curtain(stage, "start");

    while (session->world->outcome == EX_OUTCOME_RUNNING) {
        if (ex_performer_can_skip(session->world))
            ex_world_tick(session->world);
        else
            watch_tick(session);
    }
    assert_same(session->world, moments);
}

static void save_and_load(const ExTestStage *stage, GRand *random, const GArray *moments)
{
    g_autofree char *path = g_build_filename(stage->folder, "game.json", NULL);
    g_autoptr(ExSession) session = raise_curtain(stage, "start");

    while (session->world->outcome == EX_OUTCOME_RUNNING) {
        if (g_rand_int_range(random, 0, (int)moments->len) < SAVES) {
            g_autoptr(ExProblems) warnings = ex_problems_new();
            g_autoptr(GError) error = NULL;

            g_assert_true(ex_save_write(session->world, path, NULL));
            ExWorld *world = ex_save_read(stage->campaign, path, warnings, &error);
            g_assert_no_error(error);
            ex_session_free(session);
            session = ex_session_new(stage->registry, world);
        }
        watch_tick(session);
        assert_same(session->world, moments);
    }
}

static void seek(const ExTestStage *stage, GRand *random, const GArray *moments)
{
    g_autoptr(ExRehearsal) rehearsal = rehearse(stage, "c", NULL);

    g_assert_no_error(ex_rehearsal_get_failure(rehearsal));
    g_assert_cmpuint(ex_rehearsal_get_length(rehearsal), ==, moments->len - 1);
    for (int i = 0; i < SEEKS; i++) {
        const uint32_t tick = (uint32_t)g_rand_int_range(random, 0, (int)moments->len);

        assert_same(ex_rehearsal_seek(rehearsal, tick), moments);
        g_assert_cmpuint(ex_rehearsal_seek(rehearsal, tick)->tick, ==, tick);
        g_assert_cmpuint(ex_rehearsal_seek(rehearsal, tick)->events->len, ==, 0);
    }
    g_assert_cmpuint(ex_rehearsal_seek(rehearsal, 0)->events->len, ==, 0);
    for (uint32_t tick = 1; tick < moments->len; tick++) {
        const Moment moment = take_moment(ex_rehearsal_seek(rehearsal, tick));

        if (moment.hash != g_array_index(moments, Moment, tick).hash)
            g_error("the worlds differ at tick %u", tick);
        if (moment.events != g_array_index(moments, Moment, tick).events)
            g_error("the events differ at tick %u", tick);
    }
}

static void test_cutscene(gconstpointer seed)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(GPOINTER_TO_UINT(seed));
    g_autoptr(ExTestStage) stage = ex_test_stage_new_rugged(random, SIZE, SIZE);
    g_autofree char *types =
        g_strdup("{'actions': [{'id': 'nod', 'duration_ms': 600}, {'id': 'sway', 'loops': true},"
                 "{'id': 'limp', 'loops': true, 'motile': true}, {'id': 'perish', 'effect': 'die'}]}");

    ex_test_stage_add_types(stage, g_strdelimit(types, "'", '"'));
    for (int y = 18; y < 24; y++)
        ex_test_stage_tile(stage, 6, y)->region = 1;
    write_mission(stage, random, "start", true);
    write_mission(stage, random, "away", false);

    g_autoptr(GArray) moments = watch(stage);
    skip(stage, moments);
    save_and_load(stage, random, moments);
    seek(stage, random, moments);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (guint seed = 1; seed <= (g_test_slow() ? SLOW_CUTSCENES : USUAL_CUTSCENES); seed++) {
        g_autofree char *path =
            g_strdup_printf("/cutscenes/random/is-the-same-however-it-is-played/%u", seed);

        g_test_add_data_func(path, GUINT_TO_POINTER(seed), test_cutscene);
    }
    return g_test_run();
}
