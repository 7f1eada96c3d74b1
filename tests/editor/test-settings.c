/* Chapters, libraries, type files and relations. */
#include "check/check.h"
#include "document/chapters.h"
#include "document/makeup.h"
#include "document/relations.h"
#include "editor/editing.h"
#include "schema/plugin.h"

#include <string.h>

static void run(const Fixture *fixture, const char *script)
{
    g_autoptr(GError) error = NULL;

    attempt(fixture, script, &error);
    g_assert_no_error(error);
}

static const void *find(const Fixture *fixture, const ExRecord *record, const char *id)
{
    return ex_campaign_find(ex_document_get_campaign(fixture->document), record, id, NULL);
}

static void assert_chapters(const Fixture *fixture, const char *expected)
{
    const GPtrArray *ids = ex_document_get_campaign(fixture->document)->manifest->chapters;
    g_autoptr(GString) listed = g_string_new(NULL);

    for (guint i = 0; i < ids->len; i++)
        g_string_append_printf(listed, "%s%s", i > 0 ? " " : "", (const char *)g_ptr_array_index(ids, i));
    g_assert_cmpstr(listed->str, ==, expected);
}

static void test_chapters(Fixture *fixture, gconstpointer unused)
{
    run(fixture,
        "duplicate_chapter('start', {title = 'Twin'}) duplicate_chapter('start', {copy_map = true})\n"
        "add_chapter('Last', {map = 'start'}) move_chapter('last', 1) rename_chapter('last', 'First')");
    assert_chapters(fixture, "last start the-start-copy twin second");
    g_assert_cmpstr(ex_chapter_get_label(ex_document_get_campaign(fixture->document), "last"), ==, "First");

    const ExMission *twin = find(fixture, &ex_mission_record, "twin");
    g_assert_cmpstr(twin->map, ==, "start");
    g_assert_cmpuint(twin->characters->len, ==, 4);
    g_assert_true(ex_record_equal(&ex_map_record, find(fixture, &ex_map_record, "start"),
                                  find(fixture, &ex_map_record, "the-start-copy")));
    g_assert_false(attempt(fixture, "add_chapter('Lost', {map = 'nowhere'})", NULL));
    g_assert_false(attempt(fixture, "move_chapter('nowhere', 1)", NULL));
}

static void test_deleting(Fixture *fixture, gconstpointer unused)
{
    run(fixture, "delete_chapter('second')");
    g_assert_nonnull(find(fixture, &ex_map_record, "start"));
    run(fixture, "delete_chapter('start')");
    g_assert_null(find(fixture, &ex_map_record, "start"));
    assert_chapters(fixture, "");
    ex_document_undo(fixture->document);
    ex_document_undo(fixture->document);
    g_assert_false(ex_campaign_is_modified(ex_document_get_campaign(fixture->document)));
}

static void test_libraries(Fixture *fixture, gconstpointer unused)
{
    g_autoptr(GPtrArray) installed = ex_libraries_list_installed();

    g_assert_cmpstr(((const ExLibraryUse *)g_ptr_array_index(installed, 0))->id, ==, "desert");
    g_assert_true(ex_edit_use_library(fixture->document, g_ptr_array_index(installed, 0), false, NULL));
    g_assert_null(find(fixture, &ex_ground_record, "sand"));
    ex_document_undo(fixture->document);
    g_assert_nonnull(find(fixture, &ex_ground_record, "sand"));
}

static void test_copying_types(Fixture *fixture, gconstpointer unused)
{
    const ExCampaign *campaign = ex_document_get_campaign(fixture->document);
    g_autoptr(ExTestFolder) other = ex_test_make_campaign();
    g_autofree char *fresh = g_build_filename(other, "types", "birds.json", NULL);
    g_autofree char *clashing = g_build_filename(other, "types", "own.json", NULL);
    g_autoptr(GError) error = NULL;

    ex_test_write(other, "types/birds.json",
                  "{\"format\": 1, \"sprites\": [{\"id\": \"ibis\", \"picture\": \"art/ibis.png\"}]}");
    ex_test_write(other, "art/ibis.png", "a picture");
    g_assert_true(
        ex_edit_add_type_file(fixture->document, "Own", ex_type_file_fetch(campaign, fresh, NULL), NULL));
    g_assert_nonnull(find(fixture, &ex_type_file_record, "own-2"));
    g_assert_nonnull(find(fixture, &ex_sprite_record, "ibis"));
    g_assert_true(ex_test_exists(fixture->folder, "art/ibis.png"));

    g_assert_null(ex_type_file_fetch(campaign, clashing, &error));
    g_assert_cmpstr(error->message, ==,
                    "own.json: this campaign has its own “tar” already; rename that first");
}

static void test_relations(Fixture *fixture, gconstpointer unused)
{
    const ExMission *mission = find(fixture, &ex_mission_record, "start");

    ex_edit_set_amity(fixture->document, "start", "israel", "egypt", EX_ARE_ENEMIES, NULL);
    ex_edit_set_amity(fixture->document, "start", "egypt", "israel", EX_ARE_FRIENDS, NULL);
    g_assert_cmpuint(mission->relations->len, ==, 1);
    g_assert_cmpint(ex_mission_get_amity(mission, "israel", "egypt"), ==, EX_ARE_FRIENDS);
    ex_edit_set_amity(fixture->document, "start", "israel", "egypt", EX_ARE_BY_AFFILIATION, NULL);
    g_assert_cmpuint(mission->relations->len, ==, 0);
}

static void test_plugins(Fixture *fixture, gconstpointer unused)
{
    static const ExPlugin tides = {"tides"};
    static const ExPlugin *const parts[] = {&tides, NULL};

    ex_plugins_install(parts);
    ex_edit_list_id(fixture->document, EX_MANIFEST_ADDRESS, "plugins", "tides", true, NULL);
    ex_edit_list_id(fixture->document, EX_MANIFEST_ADDRESS, "plugins", "comets", true, NULL);

    g_autoptr(ExProblems) problems = ex_check_campaign(ex_document_get_campaign(fixture->document));
    g_autofree char *told = ex_test_format_problems(problems);
    g_assert_nonnull(strstr(told, "comets"));
    g_assert_null(strstr(told, "tides"));
}

#define ADD(path, test) g_test_add("/settings/" path, Fixture, NULL, set_up, test, tear_down)

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ADD("chapters-are-added-copied-moved-and-renamed", test_chapters);
    ADD("a-map-goes-with-its-last-chapter", test_deleting);
    ADD("a-change-of-libraries-takes-effect-and-is-undone", test_libraries);
    ADD("a-type-file-comes-with-its-art-unless-an-id-is-taken", test_copying_types);
    ADD("only-a-plugin-that-the-program-lacks-is-a-problem", test_plugins);
    ADD("two-teams-have-one-relation", test_relations);
    return g_test_run();
}
