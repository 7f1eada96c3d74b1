/* The functions that edit. */
#include "check/check.h"
#include "editing.h"

typedef struct {
    const char *name;
    const char *script;
    const char *saved; /* part of what the folder then holds */
} Edit;

static const Edit edits[] = {
    {"set-tile-changes-only-what-is-given",
     "set_tile(6, 2, {ground = 'clay', elevation = -8}) local t = tile(6, 2)\n"
     "assert(t.ground == 'clay' and t.elevation == -8 and t.water and t.feature == 'palm')\n"
     "set_tile(6, 2, {feature = 'none'}) assert(tile(6, 2).feature == nil and map_size().width == 8)",
     "{\"y\": 2, \"ground\": \"00*7 030000\", \"elevation\": \"00*7 f80000\", \"features\": \"00*8 0200\"}"},
    {"spawn-takes-the-next-id", "assert(spawn{type = 'Camel', x = 0, y = 3} == 5)",
     "{\"id\": 5, \"type\": \"camel\", \"x\": 0, \"y\": 3}"},
    {"crowd-is-one-line", "spawn_crowd{type = 'elder', count = 4, area = {0, 3, 8, 1}, affiliation = 2}",
     "{\"id\": 5, \"type\": \"elder\", \"x\": 0, \"y\": 3, \"affiliation\": 2, \"width\": 8, \"count\": 4}"},
    {"fields-are-set-together", "set('missions/start/characters/4', {width = 1, height = 1, count = 1})",
     "{\"id\": 4, \"type\": \"sheep\", \"x\": 1, \"y\": 4}"},
    {"get-gives-defaults-too",
     "set('campaign/rules', {cliff_step = get('campaign/rules').cliff_step + get('missions/start').seed})",
     "\"rules\": {\"uphill_delay\": 10, \"cliff_step\": 11}"},
    {"add-makes-a-type-file",
     "add('types/more', 'teams', {id = 'midian'}) spawn{type = 'elder', x = 0, y = 0, team = 'midian'}",
     "\"teams\": [\n    {\"id\": \"midian\"}\n  ]"},
    {"items-are-reordered-and-removed",
     "reorder('missions/start/characters/3', 1) remove('missions/start/characters/1')",
     "[\n    {\"id\": 3, \"type\": \"egyptian_spearman\", \"x\": 5, \"y\": 0, \"facing\": 4},\n    {\"id\": "
     "2,"},
    {"rename-follows-references",
     "assert(#uses('types/own/grounds/tar') == 2) rename('types/own/grounds/tar', 'Pitch')\n"
     "assert(tile(7, 5).ground == 'pitch' and #uses('types/own/grounds/pitch') == 2)",
     "\"found_on\": [\"pitch\"]"},
    {"rename-keeps-to-one-kind",
     "rename('types/own/sprites/post', 'pole') assert(tile(7, 2).feature == 'post')",
     "{\"id\": \"post\", \"sprite\": \"pole\""},
    {"texts-can-be-found-and-set",
     "assert(#texts() == 4) for _, t in ipairs(texts()) do set(t.address, {[t.field] = t.text:upper()}) end",
     "\"name\": \"MOSES\""},
};

static void test_edit(Fixture *fixture, gconstpointer data)
{
    const Edit *edit = data;
    g_autoptr(GError) error = NULL;

    attempt(fixture, edit->script, &error);
    g_assert_no_error(error);
    g_assert_true(ex_document_save(fixture->document, EX_SAVE_CHANGED, NULL));

    g_autofree char *saved = ex_test_snapshot_folder(fixture->folder);
    g_autoptr(ExCampaign) reopened = ex_test_open(fixture->folder);
    g_autoptr(ExProblems) problems = ex_check_campaign(reopened);
    g_autofree char *messages = ex_test_format_problems(problems);
    ex_assert_contains(saved, edit->saved);
    g_assert_cmpstr(messages, ==, "");

    ex_document_undo(fixture->document);
    g_assert_null(ex_document_get_undo_label(fixture->document));
}

static void test_refusals(Fixture *fixture, gconstpointer data)
{
    static const char *const cases[][2] = {
        {"set_tile(1, 1, {ground = 'gras'})",
         "test:2: set_tile: there is no ground “gras”; did you mean “grass”?"},
        {"set_tile(9, 1, {elevation = 1})", "off the map"},
        {"set_tile(1, 1, {elevation = 128})", "128 is outside the limits of -128 to 127"},
        {"set_tile(1, 1, {ground = 'clay', feature = 'oak'})", "there is no terrain feature “oak”"},
        {"spawn{type = 'elder', x = 9, y = 0}", "off the map"},
        {"move(1, 0, 0)", "this works only while playing"},
        {"get('missions/elim')", "no file of the campaign holds “missions/elim”"},
        {"get('')", "“address” is missing"},
        {"get('missions/start/characters')", "an address ends at a record"},
        {"set('missions/start', {title = 'New', sead = 1})", "did you mean “seed”?"},
        {"set('missions/start', {title = 'New', seed = -1})", "outside the limits"},
        {"set('missions/start', {title = 'New', Title = 'Newer'})", "given twice"},
        {"set('missions/start/characters/4', {width = 1, x = 0})", "does not fit"},
        {"set('campaign', {rules = {uphil_delay = 1}})", "did you mean “uphill_delay”?"},
        {"add('types/more', 'grounds', {id = 'tar'})", "the id “tar” is used twice"},
        {"add('types/more', 'things', {})", "there is no field “things”"},
        {"rename('grounds/sand', 'dust')", "belongs to a library"},
    };
    const ExCampaign *campaign = ex_document_get_campaign(fixture->document);
    g_autofree char *before = ex_test_snapshot_campaign(campaign);

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *failing = g_strconcat("set_tile(0, 0, {ground = 'rock'})\n", cases[i][0], NULL);
        g_autofree char *caught = g_strdup_printf("assert(not pcall(function() %s end))", cases[i][0]);
        g_autoptr(GError) error = NULL;

        attempt(fixture, failing, &error);
        ex_assert_failed(error, cases[i][1]);
        g_assert_true(attempt(fixture, caught, NULL));

        g_autofree char *after = ex_test_snapshot_campaign(campaign);
        g_assert_cmpstr(after, ==, before);
        g_assert_false(ex_campaign_is_modified(campaign));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_autofree char *path = g_strconcat("/document/console/", edits[i].name, NULL);

        g_test_add(path, Fixture, &edits[i], set_up, test_edit, tear_down);
    }
    g_test_add("/document/console/failure-changes-nothing-even-if-caught", Fixture, NULL, set_up,
               test_refusals, tear_down);
    return g_test_run();
}
