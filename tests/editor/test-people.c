/* Edits of many placements at once, and of routines. */
#include "document/placements.h"
#include "document/routines.h"
#include "editing.h"
#include "sim/world.h"

static const ExMission *get_mission(const Fixture *fixture)
{
    return ex_campaign_find(ex_document_get_campaign(fixture->document), &ex_mission_record, "start", NULL);
}

static const ExPlacement *get_placement(const Fixture *fixture, int32_t id)
{
    return ex_mission_find_placement(get_mission(fixture), id);
}

static const ExRoutinePoint *get_point(const Fixture *fixture, const char *routine, guint index)
{
    return ex_routine_get_point(ex_routine_find(get_mission(fixture)->routines, routine, NULL), index);
}

/* 1 rides 2. The point of "wait" waits for 3 to be at its second, and has the rider as its target. */
static void populate(const Fixture *fixture)
{
    g_assert_true(attempt(
        fixture,
        "set('missions/start', {characters = {{id = 1, type = 'israelite', x = 1, y = 1, carried_by = 2},"
        "{id = 2, type = 'camel', x = 1, y = 1}, {id = 3, type = 'elder', x = 2, y = 1, routine = 'walk'},"
        "{id = 4, type = 'elder', x = 3, y = 1, routine = 'wait'}},"
        "routines = {{id = 'walk', points = {{x = 0, y = 0}, {x = 1, y = 0}, {x = 2, y = 0}}},"
        "{id = 'wait', points = {{sync_character = 3, sync_point = 2, target = 1}}}}})",
        NULL));
}

static GArray *make_ids(int32_t first, int32_t last)
{
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(int32_t));

    for (int32_t id = first; id <= last; id++)
        g_array_append_val(ids, id);
    return ids;
}

static void count_change(guint *count)
{
    ++*count;
}

static void test_one_change(Fixture *fixture, gconstpointer unused)
{
    g_autoptr(GArray) ids = make_ids(2, 4);
    g_autoptr(GError) error = NULL;
    guint n_changes = 0;

    populate(fixture);
    g_signal_connect_swapped(fixture->document, "changed", G_CALLBACK(count_change), &n_changes);
    g_assert_true(ex_edit_set_membership(fixture->document, "start", ids, "Guards", true, NULL));
    g_assert_cmpuint(n_changes, ==, 1);
    g_assert_cmpuint(get_placement(fixture, 1)->groups->len, ==, 0);
    g_assert_cmpstr(g_ptr_array_index(get_placement(fixture, 4)->groups, 0), ==, "guards");

    g_assert_true(ex_edit_set_membership(fixture->document, "start", ids, "guards", true, NULL));
    g_assert_false(ex_edit_set_placements(fixture->document, "start", ids, "x",
                                          &(ExValue){EX_VALUE_INT, .integer = 4000}, &error));
    ex_assert_failed(error, "off the map");
    g_assert_cmpuint(n_changes, ==, 1);

    ex_document_undo(fixture->document);
    g_assert_cmpuint(get_placement(fixture, 4)->groups->len, ==, 0);
    g_signal_handlers_disconnect_by_data(fixture->document, &n_changes);
}

static void test_riders(Fixture *fixture, gconstpointer unused)
{
    g_autoptr(GArray) mount = make_ids(2, 2);
    g_autoptr(ExProblems) problems = ex_problems_new();

    populate(fixture);
    g_assert_true(ex_edit_set_placements(fixture->document, "start", mount, "x",
                                         &(ExValue){EX_VALUE_INT, .integer = 0}, NULL));
    g_assert_cmpint(get_placement(fixture, 1)->x, ==, 0);

    g_autoptr(ExWorld) world =
        ex_world_new(ex_document_get_campaign(fixture->document), "start", NULL, problems, NULL);
    g_assert_true(ex_point_equal(ex_character_get_tile(ex_place_find_character(world->place, 2, NULL)),
                                 (ExPoint){0, 1}));
    g_assert_cmpint(ex_place_find_character(world->place, 1, NULL)->activity, ==, EX_CARRIED);
}

static void test_deleting(Fixture *fixture, gconstpointer unused)
{
    g_autoptr(GArray) ids = make_ids(2, 3);
    ExMending mending;

    populate(fixture);
    g_assert_true(ex_edit_remove_placements(fixture->document, "start", ids, &mending, NULL));
    g_assert_cmpuint(mending.n_set_down, ==, 1);
    g_assert_cmpuint(mending.n_points, ==, 1);
    g_assert_cmpint(get_placement(fixture, 1)->carried_by, ==, EX_UNSET);
    g_assert_cmpint(get_point(fixture, "wait", 0)->sync_point, ==, EX_UNSET);
    g_assert_cmpint(get_point(fixture, "wait", 0)->target, ==, 1);

    ex_document_undo(fixture->document);
    g_assert_true(get_placement(fixture, 3) == g_ptr_array_index(get_mission(fixture)->characters, 2));
    g_assert_cmpint(get_point(fixture, "wait", 0)->sync_point, ==, 2);
}

static void test_waits(Fixture *fixture, gconstpointer unused)
{
    populate(fixture);
    g_assert_true(
        ex_edit_insert_point(fixture->document, "start", "walk", 0, get_point(fixture, "walk", 2), NULL));
    g_assert_cmpint(get_point(fixture, "wait", 0)->sync_point, ==, 3);
    g_assert_true(ex_edit_move_point(fixture->document, "start", "walk", 3, 0, NULL));
    g_assert_cmpint(get_point(fixture, "wait", 0)->sync_point, ==, 4);
    g_assert_true(ex_edit_move_point(fixture->document, "start", "walk", 3, 1, NULL));
    g_assert_cmpint(get_point(fixture, "wait", 0)->sync_point, ==, 2);
    g_assert_true(ex_edit_remove_point(fixture->document, "start", "walk", 0, NULL));
    g_assert_cmpint(get_point(fixture, "wait", 0)->sync_point, ==, 1);
    g_assert_cmpint(get_point(fixture, "walk", 0)->x, ==, 1);
    g_assert_true(ex_edit_remove_point(fixture->document, "start", "walk", 0, NULL));
    g_assert_cmpint(get_point(fixture, "wait", 0)->sync_point, ==, EX_UNSET);
    g_assert_false(ex_edit_remove_point(fixture->document, "start", "walk", 2, NULL));
}

static void test_own_ids(Fixture *fixture, gconstpointer unused)
{
    populate(fixture);
    g_assert_true(attempt(fixture, "set('missions/start/routines/walk/points/2', {id = 4})", NULL));
    g_assert_true(
        ex_edit_insert_point(fixture->document, "start", "walk", 0, get_point(fixture, "walk", 2), NULL));
    g_assert_cmpint(get_point(fixture, "walk", 0)->id, ==, 5);
    g_assert_cmpint(get_point(fixture, "walk", 2)->id, ==, 2);
    g_assert_cmpint(get_point(fixture, "wait", 0)->sync_point, ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/document/people/many-are-edited-in-one-change-or-not-at-all", Fixture, NULL, set_up,
               test_one_change, tear_down);
    g_test_add("/document/people/rider-moves-with-its-mount-and-does-not-displace-it", Fixture, NULL, set_up,
               test_riders, tear_down);
    g_test_add("/document/people/deleting-mends-what-named-them", Fixture, NULL, set_up, test_deleting,
               tear_down);
    g_test_add("/document/people/waits-follow-a-point-that-is-renumbered", Fixture, NULL, set_up, test_waits,
               tear_down);
    g_test_add("/document/people/points-with-ids-of-their-own-keep-them", Fixture, NULL, set_up, test_own_ids,
               tear_down);
    return g_test_run();
}
