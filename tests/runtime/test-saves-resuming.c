/* A saved game goes on as if it had never stopped, and outlives changes to its campaign. */
#include "base/program.h"
#include "game.h"
#include "schema/format.h"
#include "session/save-file.h"
#include "sim/speech.h"

enum {
    TICKS_BETWEEN_ORDERS = 150,
    LONGEST_STRETCH = 400,
};

/* What a game was in the middle of when it was saved. */
typedef enum {
    AMID_CUTSCENE = 1 << 0,
    AMID_QUESTION = 1 << 1,
    AMID_BATTLE = 1 << 2,
    AMID_MARCH = 1 << 3,
} Amid;

typedef struct {
    const char *id;
    guint seconds;
    Amid expected;
} Chapter;

static Amid find_amid(const ExWorld *world)
{
    return (ex_plot_is_performing(&world->plot) ? AMID_CUTSCENE : 0) |
           (ex_speech_get_question(world) ? AMID_QUESTION : 0) |
           (world->place->projectiles->len > 0 && world->place->corpses->len > 0 ? AMID_BATTLE : 0) |
           (world->place->n_walking > 0 ? AMID_MARCH : 0);
}

/* Plays one tick as a player might, whose whims depend on @seed and the tick alone. */
static void play_tick(ExSession *session, guint32 seed)
{
    const ExWorld *world = session->world;
    const uint64_t whim = ex_random_draw(seed, "whim", 0, world->tick);
    const guint count = world->place->characters->len;

    ex_session_answer_when_read(session, 1 + (int)(seed % 2));
    if (whim % TICKS_BETWEEN_ORDERS == 0 && count > 0) {
        const ExCharacter *character = ex_place_get_character(world->place, (guint)(whim >> 8) % count);
        const ExPoint target = {character->x + (int)(whim >> 16 & 15) - 8,
                                character->y + (int)(whim >> 20 & 15) - 8};
        g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int64_t));

        g_array_append_val(ids, character->id);
        if (ex_world_is_commandable(world, character))
            ex_session_move(session, ids, target, NULL);
    }
    ex_world_tick(session->world);
    g_assert_no_error(world->calls.failure);
}

/* Frees @session. */
static ExSession *save_and_load(ExSession *session, const char *path)
{
    g_autoptr(ExSession) stopped = session;
    g_autoptr(ExProblems) warnings = ex_problems_new();
    g_autoptr(GError) error = NULL;

    ex_session_save(stopped, path, &error);
    g_assert_no_error(error);

    ExWorld *world = ex_save_read(stopped->world->campaign, path, warnings, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(warnings->len, ==, 0);
    return ex_session_resume(stopped->registry, world, NULL);
}

/* One game is never saved. Its twin is saved and loaded at random, and whenever it is amid something new. */
static Amid play_twins(const ExRegistry *registry, const ExCampaign *campaign, const Chapter *chapter,
                       guint32 seed)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_folder();
    g_autofree char *path = g_build_filename(folder, "game.json", NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(ExSession) straight =
        ex_session_start_on(registry, campaign, chapter->id, &seed, seed % 3, NULL);
    g_autoptr(ExSession) twin = ex_session_start_on(registry, campaign, chapter->id, &seed, seed % 3, NULL);
    guint next_stop = 0;
    Amid saved = 0;

    for (guint tick = 0; tick < chapter->seconds * EX_TICKS_A_SECOND; tick++) {
        if (tick == next_stop || (find_amid(twin->world) & ~saved)) {
            g_assert_cmphex(ex_world_hash(twin->world), ==, ex_world_hash(straight->world));
            saved |= find_amid(twin->world);
            twin = save_and_load(twin, path);
            next_stop = tick + (guint)g_rand_int_range(random, 1, LONGEST_STRETCH);
        }
        play_tick(straight, seed);
        play_tick(twin, seed);
    }
    g_assert_cmphex(ex_world_hash(twin->world), ==, ex_world_hash(straight->world));
    return saved;
}

static void test_example(gconstpointer data)
{
    const Chapter *chapter = data;
    g_autofree char *folder = ex_program_data_path("campaigns/elim");
    g_autoptr(ExRegistry) registry = ex_runtime_registry_new();
    g_autoptr(ExCampaign) campaign = ex_test_open(folder);

    for (guint32 seed = 1; seed <= (g_test_slow() ? 24U : 2U); seed++) {
        g_test_message("seed %u", seed);
        g_assert_cmphex(play_twins(registry, campaign, chapter, seed) & chapter->expected, ==,
                        chapter->expected);
    }
}

#define MISSION "missions/start.json"
#define TYPES "types/own.json"
#define MAP "maps/start.json"
#define SCOUT "{\"id\": \"scout\", \"stand\": \"campfire\"}"

/* A campaign on disk, whose game is saved while Moses is on his way and a trigger waits. */
static char *make_saved_campaign(void)
{
    char *folder = ex_test_make_folder();
    g_autofree char *path = g_build_filename(folder, "game.json", NULL);
    g_autoptr(ExRegistry) registry = ex_runtime_registry_new();
    g_autoptr(GError) error = NULL;

    ex_test_write(folder, "campaign.json",
                  "{\"format\": 1, \"id\": \"trek\", \"version\": \"1.0\", \"chapters\": [\"start\"], "
                  "\"libraries\": [{\"id\": \"desert\", \"version\": 1}]}");
    g_autoptr(ExTestStage) stage = ex_test_stage_new(12, 8);
    g_autoptr(GBytes) map = ex_format_write(&ex_map_record, stage->map);
    ex_test_write_bytes(folder, MAP, g_bytes_get_data(map, NULL), g_bytes_get_size(map));
    ex_test_write(folder, TYPES,
                  "{\"format\": 1, \"teams\": [{\"id\": \"idle\", \"affiliation\": 3}, {\"id\": \"kin\", "
                  "\"affiliation\": 1}],\n"
                  "\"actions\": [{\"id\": \"dance\", \"loops\": true}, {\"id\": \"sing\"}], \"weapons\": "
                  "[{\"id\": \"club\"}],\n"
                  "\"characters\": [" SCOUT "]}");
    ex_test_write(folder, "handlers.lua", "function on_halted() vars.greeting = 'old' end\n");
    ex_test_write(
        folder, MISSION,
        "{\"format\": 1, \"map\": \"start\", \"handlers\": \"handlers.lua\", \"variables\": [{\"id\": "
        "\"late\"}],\n"
        "\"characters\": [{\"id\": 1, \"type\": \"elder\", \"x\": 1, \"y\": 4, \"team\": \"kin\"},\n"
        "  {\"id\": 2, \"type\": \"scout\", \"x\": 5, \"y\": 0}],\n"
        "\"objectives\": [{\"id\": \"drink\", \"text\": \"Find water\"}],\n"
        "\"triggers\": [{\"id\": \"wait\", \"when\": [{\"event\": \"started\"}], \"do\": [\n"
        "  {\"do\": \"wait\", \"with\": [{\"name\": \"ms\", \"value\": 2000}]},\n"
        "  {\"do\": \"set_variable\", \"with\": [{\"name\": \"variable\", \"variable\": \"late\"}, "
        "{\"name\": \"value\", \"value\": 1}]}]}]}");

    g_autoptr(ExCampaign) campaign = ex_test_open(folder);
    g_autoptr(ExSession) session = ex_session_start(registry, campaign, "start", NULL, &error);
    g_assert_no_error(error);
    ex_session_run_script(session, "test", "move(1, 10, 4) act(2, 'dance')", &error);
    g_assert_no_error(error);
    while (session->world->tick < EX_TICKS_A_SECOND)
        ex_world_tick(session->world);
    ex_session_save(session, path, &error);
    g_assert_no_error(error);
    return folder;
}

typedef struct {
    const char *name;
    const char *path, *from, *to;
    const char *told; /* in the warning or the error */
    const char *then; /* Lua that is true once Moses has arrived, or NULL if the game cannot go on */
} Revision;

static const Revision revisions[] = {
    {"text-is-changed", MISSION, "Find water", "Find a well", "changed: the chapter “start”", "true"},
    {"the-version-is-raised", "campaign.json", "1.0", "1.1",
     "version 1.0 of the campaign, which is now at version 1.1", "true"},
    {"a-script-is-changed", "handlers.lua", "'old'", "'new'", "changed: the script “handlers.lua”",
     "vars.greeting == 'new'"},
    {"a-trigger-is-added", MISSION, "\"triggers\": [",
     "\"triggers\": [{\"id\": \"new\", \"when\": [{\"event\": \"halted\"}], \"do\": [{\"do\": "
     "\"complete_objective\", "
     "\"with\": [{\"name\": \"objective\", \"objective\": \"drink\"}]}]},",
     "the chapter “start”", "is_objective_done('drink')"},
    {"a-variable-is-added", MISSION, "\"variables\": [", "\"variables\": [{\"id\": \"jars\", \"start\": 7}, ",
     "the chapter “start”", "vars.jars == 7"},
    {"an-objective-is-added", MISSION, "\"objectives\": [", "\"objectives\": [{\"id\": \"eat\"}, ",
     "the chapter “start”", "not is_objective_done('eat')"},
    {"someone-is-placed", MISSION, "\"characters\": [",
     "\"characters\": [{\"id\": 3, \"type\": \"elder\", \"x\": 0, \"y\": 0}, ", "the chapter “start”",
     "#characters() == 2"},
    {"a-type-is-added", TYPES, "\"teams\": [", "\"teams\": [{\"id\": \"new\", \"affiliation\": 2}, ",
     "has changed", "character(1).team == 'kin' and team('new').members == 0"},
    {"an-empty-team-is-removed", TYPES, "{\"id\": \"idle\", \"affiliation\": 3}, ", "",
     "removed: the team “idle”", "character(1).team == 'kin' and team('kin').members == 1"},
    {"an-action-is-removed-while-someone-does-it", TYPES, "{\"id\": \"dance\", \"loops\": true}, ", "",
     "removed: the action “dance”", "true"},
    {"a-weapon-is-renamed", TYPES, "club", "mace", "removed: the weapon “club”", "true"},
    {"a-team-with-members-is-renamed", TYPES, "kin", "clan", "removed: the team “kin”"},
    {"a-type-in-use-is-removed", TYPES, SCOUT, "", "removed: the character type “scout”"},
};

static ExSession *load(const char *folder, const ExRegistry *registry, const ExCampaign *campaign,
                       const char *told)
{
    g_autofree char *path = g_build_filename(folder, "game.json", NULL);
    g_autoptr(ExProblems) warnings = ex_problems_new();
    g_autoptr(GError) error = NULL;
    ExWorld *world = ex_save_read(campaign, path, warnings, &error);
    g_autofree char *messages = world ? ex_test_format_problems(warnings) : g_strdup(error->message);

    ex_assert_contains(messages, told);
    return world ? ex_session_resume(registry, world, NULL) : NULL;
}

static void check_that_it_goes_on(ExSession *session, const char *then)
{
    ExTestStage stage = {.session = session};

    g_assert_nonnull(session);
    play_for(&stage, 20 * EX_TICKS_A_SECOND);
    assert_lua(&stage, "character(1).x == 10 and vars.late == 1");
    assert_lua(&stage, then);
}

static void test_revision(gconstpointer data)
{
    const Revision *revision = data;
    g_autoptr(ExTestFolder) folder = make_saved_campaign();
    g_autoptr(ExRegistry) registry = ex_runtime_registry_new();

    ex_test_replace(folder, revision->path, revision->from, revision->to);
    g_autoptr(ExCampaign) campaign = ex_test_open(folder);
    g_autoptr(ExSession) session = load(folder, registry, campaign, revision->told);
    if (revision->then)
        check_that_it_goes_on(session, revision->then);
    else
        g_assert_null(session);
}

static void test_repainted_map(void)
{
    g_autoptr(ExTestFolder) folder = make_saved_campaign();
    g_autoptr(ExRegistry) registry = ex_runtime_registry_new();
    g_autoptr(ExCampaign) campaign = ex_test_open(folder);
    const ExTestStage stage = {.campaign = campaign,
                               .map = ex_campaign_find_file(campaign, &ex_map_record, "start")->data};

    for (int y = 2; y < 8; y++)
        ex_test_stage_set_feature(&stage, (ExPoint){7, y}, "boulder");

    g_autoptr(ExSession) session = load(folder, registry, campaign, "changed: the map “start”");
    g_assert_nonnull(session);
    for (const ExCharacter *moses = ex_place_get_character(session->world->place, 0); moses->x < 8;) {
        g_assert_true(moses->x != 7 || moses->y < 2);
        g_assert_cmpuint(session->world->tick, <, 20 * EX_TICKS_A_SECOND);
        ex_world_tick(session->world);
    }
    check_that_it_goes_on(session, "true");
}

static void check_that_resizing_stops_it(int width, int height, const char *told)
{
    g_autoptr(ExTestFolder) folder = make_saved_campaign();
    g_autoptr(ExRegistry) registry = ex_runtime_registry_new();
    g_autoptr(ExTestStage) resized = ex_test_stage_new(width, height);
    g_autoptr(GBytes) map = ex_format_write(&ex_map_record, resized->map);

    ex_test_write_bytes(folder, MAP, g_bytes_get_data(map, NULL), g_bytes_get_size(map));
    g_autoptr(ExCampaign) campaign = ex_test_open(folder);
    g_assert_null(load(folder, registry, campaign, told));
}

static void test_resized_map(void)
{
    check_that_resizing_stops_it(3, 3, "(changed: the map “start”), and it cannot go on");
    check_that_resizing_stops_it(16, 8, "the map “start” had 12 × 8 tiles, and now has 16 × 8");
    check_that_resizing_stops_it(12, 9, "now has 12 × 9");
}

/* Each format has its sample, which is never written again. */
static void test_first_format(void)
{
    g_autoptr(ExTestFolder) folder = make_saved_campaign();
    g_autoptr(ExRegistry) registry = ex_runtime_registry_new();
    g_autoptr(ExCampaign) campaign = ex_test_open(folder);
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "runtime", "saved-in-format-1.json", NULL);
    g_autoptr(ExProblems) warnings = ex_problems_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(ExSave) save = ex_save_open(path, &error);

    g_assert_no_error(error);
    g_assert_false(save->is_altered);

    ExWorld *world = ex_save_restore(save, campaign, path, warnings, &error);
    g_assert_no_error(error);

    g_autoptr(ExSession) session = ex_session_resume(registry, world, NULL);
    check_that_it_goes_on(session, "vars.greeting == 'old' and character(1).team == 'kin'");
}

int main(int argc, char **argv)
{
    static const Chapter chapters[] = {
        {"elim", 40, AMID_MARCH},      {"evening", 120, AMID_CUTSCENE | AMID_QUESTION},
        {"rephidim", 60, AMID_BATTLE}, {"sea", 40, AMID_MARCH},
        {"sinai", 40, AMID_MARCH},
    };

    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(chapters); i++) {
        g_autofree char *path = g_strdup_printf("/saves/goes-on-as-if-never-stopped/%s", chapters[i].id);

        g_test_add_data_func(path, &chapters[i], test_example);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(revisions); i++) {
        g_autofree char *path = g_strdup_printf(
            "/saves/%s/%s", revisions[i].then ? "loads-after" : "says-why-not-after", revisions[i].name);

        g_test_add_data_func(path, &revisions[i], test_revision);
    }
    g_test_add_func("/saves/loads-after/a-wall-is-painted-across-the-way", test_repainted_map);
    g_test_add_func("/saves/says-why-not-after/the-map-is-resized", test_resized_map);
    g_test_add_func("/saves/a-game-in-format-1-loads", test_first_format);
    return g_test_run();
}
