/* The edits and the problems of locations, and a mission's exits among the core's things. */
#include "check/check.h"
#include "content/cast.h"
#include "content/item.h"
#include "content/mark.h"
#include "document/chapters.h"
#include "document/console.h"
#include "document/pasting.h"
#include "document/resize.h"
#include "roleplay/editing/adventure-edits.h"
#include "roleplay/editing/adventure-reach.h"
#include "roleplay/editing/exit-edits.h"
#include "roleplay/runtime/sheet-types.h"
#include "roleplay/runtime/tiles.h"
#include "schema/plugin.h"
#include "support/folder.h"
#include "support/stage.h"

#include <string.h>

#define LOCATION (&ex_roleplay_location_record)

typedef struct {
    char *folder;
    ExDocument *document;
    const ExCampaign *campaign;
} Bench;

static void bench_clear(Bench *bench)
{
    g_object_unref(bench->document);
    ex_test_remove_folder(bench->folder);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Bench, bench_clear)

static void set(const Bench *bench, const char *address, const char *key, const char *json)
{
    g_autoptr(ExValue) value = ex_test_parse(json);
    g_autoptr(GError) error = NULL;

    ex_document_set(bench->document, address, key, value, &error);
    g_assert_no_error(error);
}

/* @types are the members of a type file, with ' for ". */
static Bench bench_new(const char *types)
{
    Bench bench = {ex_test_make_campaign()};
    g_autofree char *file = g_strdelimit(g_strdup_printf("{'format': 1, %s}", types), "'", '"');

    ex_test_write(bench.folder, "types/adventure.json", file);
    bench.document = ex_document_new(ex_test_open(bench.folder));
    bench.campaign = ex_document_get_campaign(bench.document);
    set(&bench, "campaign", "plugins", "[\"roleplay\"]");
    return bench;
}

static char *list_problems(const Bench *bench)
{
    g_autoptr(ExProblems) problems = ex_check_campaign(bench->campaign);

    return ex_test_format_problems(problems);
}

static void assert_problem(const Bench *bench, const char *words, bool is_listed)
{
    g_autofree char *list = list_problems(bench);

    if ((strstr(list, words) != NULL) != is_listed)
        g_error("“%s” is %s:\n%s", words, is_listed ? "not listed" : "listed", list);
}

static const ExRoleplayLocationExit *get_exit(const Bench *bench, const char *location, guint index)
{
    const GPtrArray *exits =
        ((const ExRoleplayLocation *)ex_campaign_find(bench->campaign, LOCATION, location, NULL))->exits;

    return index < exits->len ? g_ptr_array_index(exits, index) : NULL;
}

static void test_exit_gets_its_way_back(void)
{
    g_auto(Bench) bench = bench_new("'locations': [{'id': 'a'}, {'id': 'b'}, {'id': 'c'}]");
    g_autoptr(GError) error = NULL;

    g_assert_true(ex_roleplay_edit_connect(bench.document, "a", "b", (ExPoint){300, 10}, NULL));
    g_assert_cmpint(get_exit(&bench, "a", 0)->direction, ==, EX_ROLEPLAY_EAST);
    g_assert_cmpint(get_exit(&bench, "b", 0)->direction, ==, EX_ROLEPLAY_WEST);
    g_assert_cmpstr(get_exit(&bench, "b", 0)->to, ==, "a");

    /* East is taken. */
    g_assert_true(ex_roleplay_edit_connect(bench.document, "a", "c", (ExPoint){600, 0}, NULL));
    g_assert_cmpint(get_exit(&bench, "a", 1)->direction, ==, EX_ROLEPLAY_SOUTH_EAST);
    g_assert_false(ex_roleplay_edit_connect(bench.document, "a", "c", (ExPoint){600, 0}, &error));
    g_assert_nonnull(strstr(error->message, "already leads"));

    ex_document_undo(bench.document);
    g_assert_null(get_exit(&bench, "a", 1));
    g_assert_null(get_exit(&bench, "c", 0));
}

static void test_deleting_takes_the_exits_along(void)
{
    g_auto(Bench) bench =
        bench_new("'locations': [{'id': 'a', 'exits': [{'id': 'in', 'to': 'b'}, {'id': 'on', 'to': 'c'}]},"
                  "{'id': 'b', 'choices': [{'id': 'fly', 'then': {'go': 'c'}}]}, {'id': 'c'}]");

    g_assert_false(ex_roleplay_is_only_walked_to(bench.campaign, "c"));
    g_assert_true(ex_roleplay_is_only_walked_to(bench.campaign, "b"));
    g_assert_true(ex_roleplay_edit_delete_location(bench.document, "b", NULL));
    g_assert_cmpstr(get_exit(&bench, "a", 0)->to, ==, "c");
    g_assert_null(get_exit(&bench, "a", 1));
    ex_document_undo(bench.document);
    g_assert_cmpstr(get_exit(&bench, "a", 0)->to, ==, "b");
}

static void test_starter_can_be_won(void)
{
    g_auto(Bench) bench = bench_new("'locations': []");
    g_autofree char *before = list_problems(&bench);
    g_autofree char *chapter = ex_roleplay_edit_start_adventure(bench.document, NULL);
    g_autofree char *after = list_problems(&bench);
    g_autoptr(ExRegistry) registry = ex_runtime_registry_new();
    g_autoptr(ExOrigin) origin = ex_origin_new(chapter, EX_DIFFICULTY_MEDIUM);
    g_autoptr(ExSession) session = ex_origin_start(origin, registry, bench.campaign, NULL, NULL);

    g_assert_cmpstr(after, ==, before);
    g_assert_false(ex_session_run_script(session, "test", "take_exit('east') choose('dig')", NULL));
    g_assert_true(ex_session_run_script(
        session, "test", "take_exit('west') choose('talk') skip_pages() take_exit('east') choose('dig')",
        NULL));
    for (int i = 0; i < EX_TICKS_A_SECOND; i++)
        ex_world_tick(session->world);
    g_assert_cmpint(session->world->outcome, ==, EX_OUTCOME_WON);
}

static void test_every_kind_is_added_by_name(void)
{
    const ExRecord *const kinds[] = {LOCATION,
                                     &ex_roleplay_dialog_record,
                                     &ex_roleplay_sequence_record,
                                     &ex_roleplay_condition_record,
                                     &ex_roleplay_theme_record,
                                     &ex_roleplay_attribute_record,
                                     &ex_item_record,
                                     &ex_roleplay_skill_record,
                                     &ex_roleplay_slot_record,
                                     &ex_cast_member_record};
    g_auto(Bench) bench = bench_new("'locations': []");

    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autoptr(GError) error = NULL;
        g_autofree char *id = ex_roleplay_edit_add_part(bench.document, kinds[i], "Sword", &error);

        g_assert_no_error(error);
        g_assert_cmpstr(ex_type_get_label(ex_campaign_find(bench.campaign, kinds[i], id, NULL)), ==, "Sword");
    }
}

static guint count_unwinnable(const Bench *bench)
{
    g_autoptr(ExProblems) problems = ex_check_campaign(bench->campaign);
    guint count = 0;

    for (guint i = 0; i < problems->len; i++)
        count += strstr(((const ExProblem *)g_ptr_array_index(problems, i))->cause, "cannot be won") != NULL;
    return count;
}

static void test_outcome_wins_a_mission(void)
{
    g_auto(Bench) bench = bench_new("'locations': [{'id': 'a', 'exits': [{'id': 'in', 'to': 'b'}]},"
                                    "{'id': 'b', 'first_visit': {'ends': 'win'}}, {'id': 'c'}]");
    const guint at_first = count_unwinnable(&bench);

    set(&bench, "missions/start", "start_location", "\"c\"");
    g_assert_cmpuint(count_unwinnable(&bench), ==, at_first);
    set(&bench, "missions/start", "start_location", "\"a\"");
    g_assert_cmpuint(count_unwinnable(&bench) + 1, ==, at_first);
    set(&bench, "campaign", "plugins", "[]");
    g_assert_cmpuint(count_unwinnable(&bench), ==, at_first);
}

static void test_playing_from_a_location(void)
{
    g_auto(Bench) bench = bench_new("'locations': [{'id': 'a', 'exits': [{'id': 'in', 'to': 'b'}], "
                                    "'first_visit': {'dialog': 'hello'}}, {'id': 'b'}],"
                                    "'dialogs': [{'id': 'hello', 'pages': [{'text': 'Hello'}]}]");
    g_autoptr(ExRegistry) registry = ex_runtime_registry_new();

    set(&bench, "missions/second", "start_location", "\"a\"");

    g_autoptr(ExOrigin) origin =
        ex_roleplay_origin_new_at(bench.campaign, ex_campaign_find(bench.campaign, LOCATION, "b", NULL),
                                  "start", EX_DIFFICULTY_MEDIUM, NULL);
    g_autoptr(ExSession) session = ex_origin_start(origin, registry, bench.campaign, NULL, NULL);
    g_assert_cmpstr(origin->chapter, ==, "second");
    g_assert_true(
        ex_session_run_script(session, "test", "assert(is_in_location('b') and not is_reading())", NULL));
}

static void test_key_behind_its_door(void)
{
    g_auto(Bench) bench = bench_new("'conditions': [{'id': 'key'}, {'id': 'word'}],"
                                    "'locations': [{'id': 'hall', 'exits': [{'id': 'in', 'to': 'vault', "
                                    "'needs': {'conditions': ['key']}}],"
                                    "  'choices': [{'id': 'speak', 'needs': {'conditions': ['word']}}]},"
                                    "{'id': 'vault', 'exits': [{'id': 'out', 'to': 'hall'}], 'first_visit': "
                                    "{'set': ['key'], 'dialog': 'gold'}}],"
                                    "'dialogs': [{'id': 'gold'}]");

    assert_problem(&bench, "the location “hall” cannot be reached", true);
    set(&bench, "missions/start", "start_location", "\"hall\"");
    assert_problem(&bench, "the location “hall” cannot be reached", false);
    assert_problem(&bench, "the location “vault” cannot be reached", true);
    assert_problem(&bench, "the dialog “gold” is never shown", true);
    assert_problem(&bench, "“key” is needed, but the player cannot get to anything that sets it", true);
    assert_problem(&bench, "“word” is needed, but nothing sets it", true);

    set(&bench, "types/adventure/locations/hall", "each_visit", "{\"set\": [\"key\", \"word\"]}");
    assert_problem(&bench, "types/adventure.json", false);
}

static void test_endless_round(void)
{
    g_auto(Bench) bench = bench_new("'conditions': [{'id': 'asleep'}],"
                                    "'sequences': [{'id': 'dream', 'then': {'dialog': 'wake'}}],"
                                    "'dialogs': [{'id': 'wake', 'then': {'sequence': 'dream'}},"
                                    "{'id': 'yawn', 'then': {'dialog': 'wake'}}]");

    assert_problem(&bench, "“dream” always leads back to itself", true);
    assert_problem(&bench, "“wake” always leads back to itself", true);
    assert_problem(&bench, "“yawn” always leads back to itself", false);
    set(&bench, "types/adventure/dialogs/wake", "needs", "{\"conditions\": [\"asleep\"]}");
    assert_problem(&bench, "always leads back to itself", false);
}

static void test_script_may_reach_anything(void)
{
    g_auto(Bench) bench = bench_new("'sequences': [{'id': 'dream'}]");

    assert_problem(&bench, "the sequence “dream” is never shown", true);
    set(&bench, "missions/start", "triggers",
        "[{\"id\": \"night\", \"when\": [{\"event\": \"started\"}], \"do\": [{\"do\": \"play_sequence\", "
        "\"with\": [{\"name\": \"sequence\", \"sequence\": \"dream\"}]}]}]");
    assert_problem(&bench, "the sequence “dream” is never shown", false);
}

static void test_broken_file_may_lead_anywhere(void)
{
    g_auto(Bench) bench = bench_new("'sequences': [{'id': 'dream'}]");

    g_assert_true(ex_document_save(bench.document, EX_SAVE_CHANGED, NULL));
    ex_test_write(bench.folder, "missions/second.json", "{");

    g_autoptr(ExCampaign) reopened = ex_campaign_open(bench.folder, NULL);
    bench.campaign = reopened;
    assert_problem(&bench, "missions/second.json", true);
    assert_problem(&bench, "is never shown", false);
}

static void test_slips_in_a_location(void)
{
    g_auto(Bench) bench =
        bench_new("'conditions': [{'id': 'lit', 'at_start': true}],"
                  "'locations': [{'id': 'pit', 'background': 'art/pit.png', 'objects': [{'id': 'ghost'}],"
                  "  'wares': [{'item': 'bread', 'price': 2, 'pays': 3}],"
                  "  'choices': [{'id': 'wait', 'needs': {'conditions': ['lit'], 'unless': ['lit']}, 'then': "
                  "{'dialog': 'echo'}}]}],"
                  "'dialogs': [{'id': 'echo', 'otherwise': 'echo'}]");

    set(&bench, "missions/start", "start_location", "\"pit\"");
    assert_problem(&bench, "art/pit.png", true);
    assert_problem(&bench, "“pit” has no exit", true);
    assert_problem(&bench, "neither it nor the campaign has a currency", true);
    assert_problem(&bench, "pays more for “bread” than it asks", true);
    assert_problem(&bench, "“ghost” of the location “pit” has neither a picture nor a size", true);
    assert_problem(&bench, "“lit” to be both set and not set", true);
    assert_problem(&bench, "“echo” is shown instead of itself", true);

    set(&bench, "types/adventure/dialogs/echo", "then", "{\"ends\": \"win\"}");
    assert_problem(&bench, "“pit” has no exit", false);
    set(&bench, "campaign", "plugins", "[]");
    assert_problem(&bench, "types/adventure.json", false);
}

static const GPtrArray *get_exits(const Bench *bench, const char *chapter)
{
    return ex_roleplay_tiles_get(ex_campaign_find(bench->campaign, &ex_mission_record, chapter, NULL))->exits;
}

static void test_leading_an_exit(void)
{
    g_auto(Bench) bench = bench_new("'locations': []");
    ExRect arrival;

    set(&bench, "missions/start", "exits", "[{\"id\": \"door\", \"x\": 0, \"y\": 1, \"height\": 3}]");
    g_assert_false(ex_roleplay_edit_lead_exit(bench.document,
                                              &(ExRoleplayPassage){"start", "door", "start", {0, 2}}, NULL));
    g_assert_false(ex_roleplay_edit_lead_exit(
        bench.document, &(ExRoleplayPassage){"start", "door", "second", {70, 2}}, NULL));

    g_assert_true(ex_roleplay_edit_lead_exit(
        bench.document, &(ExRoleplayPassage){"start", "door", "second", {7, 5}, true}, NULL));

    const ExRoleplayExit *back = g_ptr_array_index(get_exits(&bench, "second"), 0);
    g_assert_true(back->x == 7 && back->y == 3 && back->height == 3);
    g_assert_cmpstr(back->to, ==, "start");
    g_assert_cmpstr(back->arrival, ==, "door");
    ex_document_undo(bench.document);
    g_assert_cmpuint(get_exits(&bench, "second")->len, ==, 0);

    g_assert_true(ex_roleplay_edit_lead_exit(bench.document,
                                             &(ExRoleplayPassage){"start", "door", "second", {4, 4}}, NULL));

    const ExRoleplayExit *door = g_ptr_array_index(get_exits(&bench, "start"), 0);
    g_assert_cmpuint(get_exits(&bench, "second")->len, ==, 0);
    g_assert_true(ex_roleplay_find_arrival(bench.campaign, "start", door->to, door->arrival, &arrival, NULL));
    g_assert_true(arrival.x == 4 && arrival.y == 4);
}

static void test_exits_are_things(void)
{
    g_auto(Bench) bench = bench_new("'locations': []");
    g_autoptr(ExMask) area = ex_mask_new_rectangle((ExRect){0, 0, 2, 2});
    g_auto(ExPasted) pasted = {0};

    set(&bench, "missions/start", "exits", "[{\"id\": \"door\", \"x\": 1, \"y\": 1, \"to\": \"second\"}]");

    g_autoptr(ExHaul) haul =
        ex_haul_new(bench.campaign, "start", area, (ExParts){.lists = ex_parts_get_list_bit("exits")});
    g_autoptr(ExClip) clip = ex_clip_new(haul);
    g_assert_true(
        ex_edit_paste(bench.document, "start", clip, &(ExPasting){{4, 2}, EX_ALL_PARTS}, &pasted, NULL));

    const ExRoleplayExit *copy = g_ptr_array_index(get_exits(&bench, "start"), 1);
    g_assert_true(copy->x == 5 && copy->y == 3);
    g_assert_cmpstr(copy->id, !=, "door");
    g_assert_cmpstr(copy->to, ==, "second");

    const ExResizeSettings settings = {
        .width = 12, .height = 10, .anchor = EX_ANCHORS_ACROSS * EX_ANCHORS_ACROSS - 1};
    g_autoptr(ExResize) resize = ex_resize_prepare(bench.campaign, "start", &settings, NULL, NULL);
    g_assert_true(ex_resize_apply(resize, bench.document, NULL));

    const ExRoleplayExit *door = g_ptr_array_index(get_exits(&bench, "start"), 0);
    g_assert_true(door->x == 5 && door->y == 5);
}

int main(int argc, char **argv)
{
    ex_plugins_install(ex_plugins);
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/locations/an-exit-gets-its-way-back", test_exit_gets_its_way_back);
    g_test_add_func("/locations/deleting-one-takes-its-exits-along", test_deleting_takes_the_exits_along);
    g_test_add_func("/locations/the-starter-has-no-problems-and-can-be-won", test_starter_can_be_won);
    g_test_add_func("/locations/every-kind-of-type-is-added-by-name", test_every_kind_is_added_by_name);
    g_test_add_func("/locations/problems/an-outcome-may-win-a-mission", test_outcome_wins_a_mission);
    g_test_add_func("/locations/a-play-test-starts-in-any", test_playing_from_a_location);
    g_test_add_func("/locations/problems/a-key-behind-its-own-door-is-found", test_key_behind_its_door);
    g_test_add_func("/locations/problems/what-a-trigger-names-is-reached", test_script_may_reach_anything);
    g_test_add_func("/locations/problems/a-broken-file-may-lead-anywhere",
                    test_broken_file_may_lead_anywhere);
    g_test_add_func("/locations/problems/slips-are-listed-while-the-plugin-is-on", test_slips_in_a_location);
    g_test_add_func("/exits/leading-one-makes-the-way-back-or-a-mark", test_leading_an_exit);
    g_test_add_func("/exits/are-copied-and-kept-in-place-on-a-resize", test_exits_are_things);
    g_test_add_func("/locations/a-round-of-dialogs-without-an-end-is-a-problem", test_endless_round);
    return g_test_run();
}
