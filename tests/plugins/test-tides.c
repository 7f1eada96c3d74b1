/* What any plugin gets from the core, shown on the example. */
#include "check/check.h"
#include "document/usages.h"
#include "editor/revising.h"
#include "tides.h"

#define ON "set('campaign', {plugins = {'tides'}})"
#define OFF "set('campaign', {plugins = {}})"

static char *make_campaign(void)
{
    char *folder = ex_test_make_campaign();

    ex_test_write(folder, "types/tides.json",
                  "{\"format\": 1, \"tides\": [{\"id\": \"spring\", \"rate\": 10}, {\"id\": \"neap\"}]}");
    ex_test_write(
        folder, "missions/start.json",
        "{\"format\": 1, \"map\": \"start\", \"tide\": \"spring\", \"triggers\": [{\"id\": \"flood\","
        "\"when\": [{\"event\": \"flooded\", \"with\": [{\"name\": \"text\", \"tide\": \"spring\"}]}],"
        "\"do\": [{\"do\": \"win\"}]}]}");
    return folder;
}

static Revising *begin(bool is_on)
{
    Revising *test = revising_new(make_campaign());

    if (is_on)
        revising_edit(test, ON);
    revising_begin(test);
    return test;
}

static void play(const Revising *test, int ticks)
{
    while (ticks-- > 0)
        ex_history_tick(test->history);
}

static int64_t get_water(const ExWorld *world)
{
    return ex_field_get_int(ex_record_find_field(&ex_world_record, "water", NULL), world);
}

static char *check(const Revising *test)
{
    g_autoptr(ExProblems) problems = ex_check_campaign(ex_document_get_campaign(test->document));

    return ex_test_format_problems(problems);
}

static void test_rules_and_triggers(void)
{
    g_autoptr(Revising) test = begin(true);
    g_autofree char *problems = check(test);

    g_assert_cmpstr(problems, ==, "");
    play(test, 9);
    g_assert_true(ex_session_run_script(test->session, "test", "assert(water_level() == 90)", NULL));
    g_assert_cmpint(test->world->outcome, ==, EX_OUTCOME_RUNNING);
    g_assert_false(ex_world_is_at_rest(test->world));
    play(test, 1);
    g_assert_cmpint(test->world->outcome, ==, EX_OUTCOME_WON);
}

static void test_saving_and_rewinding(void)
{
    g_autoptr(Revising) test = begin(true);

    play(test, 3);

    const uint64_t hash = ex_world_hash(test->world);
    g_autoptr(ExSession) loaded = revising_reload(test);
    play(test, 4);
    g_assert_true(ex_history_seek(test->history, 3, NULL, NULL));
    g_assert_cmpint(get_water(test->world), ==, 30);
    g_assert_cmphex(ex_world_hash(test->world), ==, hash);
    ex_world_tick(loaded->world);
    g_assert_cmpint(get_water(loaded->world), ==, 40);
}

static void test_carrying_over(void)
{
    g_autoptr(Revising) test = begin(true);

    play(test, 3);

    g_autoptr(ExSession) next = ex_session_start_after(test->playing, test->world, "second", NULL);
    g_assert_cmpint(get_water(next->world), ==, 30);
}

static void test_renaming(void)
{
    g_autoptr(Revising) test = begin(true);

    play(test, 5);
    g_assert_true(ex_edit_rename(test->document, "types/tides/tides/spring", "king", NULL));
    g_assert_true(revising_revise(test, NULL));
    play(test, 5);
    g_assert_cmpint(test->world->outcome, ==, EX_OUTCOME_WON);
}

static void test_missing_type(void)
{
    char *folder = make_campaign();

    ex_test_replace(folder, "missions/start.json", "\"spring\"", "\"sprung\"");

    g_autoptr(Revising) test = revising_new(folder);
    revising_edit(test, ON);

    g_autofree char *problems = check(test);
    ex_assert_contains(problems,
                       "missions/start.json:1: error: tide: there is no tide “sprung”; did you mean");
}

static void test_off(void)
{
    g_autoptr(Revising) test = begin(false);
    g_autofree char *problems = check(test);
    g_autoptr(GError) error = NULL;

    play(test, 20);
    g_assert_cmpint(test->world->outcome, ==, EX_OUTCOME_RUNNING);
    ex_session_run_script(test->session, "test", "water_level()", &error);
    ex_assert_failed(error, "water_level: this needs the plugin “tides”");
    ex_assert_contains(problems, "flooded: this needs the plugin “tides”");

    g_autoptr(ExValue) saved = ex_record_write(&ex_world_record, test->world);
    g_assert_null(ex_value_get(saved, "tide"));
    g_assert_null(ex_value_get(saved, "water"));
}

static void test_switching(void)
{
    g_autoptr(Revising) test = begin(true);

    play(test, 2);
    revising_edit(test, OFF);
    g_assert_true(revising_revise(test, NULL));
    play(test, 5);
    g_assert_cmpint(get_water(test->world), ==, 20);

    g_autofree char *files = ex_test_snapshot_campaign(ex_document_get_campaign(test->document));
    ex_assert_contains(files, "\"tide\": \"spring\"");
    ex_assert_contains(files, "{\"id\": \"spring\", \"rate\": 10}");

    revising_edit(test, ON);
    g_assert_true(revising_revise(test, NULL));
    play(test, 1);
    g_assert_cmpint(get_water(test->world), ==, 30);
}

static uint64_t hash_sample(void)
{
    g_autoptr(Revising) test = revising_new(ex_test_make_campaign());

    revising_begin(test);
    play(test, 10);
    return ex_world_hash(test->world) ^ ex_campaign_hash(test->world->campaign);
}

static void test_hashes(gconstpointer before)
{
    g_assert_cmphex(hash_sample(), ==, *(const uint64_t *)before);
}

int main(int argc, char **argv)
{
    static const ExPlugin *const parts[] = {&ex_plugin_tides_runtime, NULL};

    g_test_init(&argc, &argv, NULL);

    const uint64_t before = hash_sample();
    ex_plugins_install(parts);
    g_test_add_func("/plugins/its-rules-run-and-triggers-hear-its-events", test_rules_and_triggers);
    g_test_add_func("/plugins/its-state-is-saved-and-rewound", test_saving_and_rewinding);
    g_test_add_func("/plugins/its-state-carries-over", test_carrying_over);
    g_test_add_func("/plugins/its-types-can-be-renamed-during-a-test", test_renaming);
    g_test_add_func("/plugins/a-reference-to-nothing-is-a-problem", test_missing_type);
    g_test_add_func("/plugins/while-off-it-does-nothing-and-says-so", test_off);
    g_test_add_func("/plugins/switching-it-off-keeps-its-data", test_switching);
    g_test_add_data_func("/plugins/installing-it-changes-no-hash", &before, test_hashes);
    return g_test_run();
}
