/* The Characters and Routines modes, in the real window. */
#include "document/console.h"
#include "modes/cohorts.h"
#include "modes/routines.h"
#include "sim/speech.h"
#include "ui/hands.h"

static const ExPlacement *get_placement(const Desk *desk, int32_t id)
{
    return ex_mission_find_placement(ex_editor_get_mission(desk->editor), id);
}

static void run(const Desk *desk, const char *script)
{
    g_assert_true(ex_console_run(desk->editor->document, desk->editor->registry, "start", "script", script,
                                 NULL, NULL, NULL));
}

static void populate(const Desk *desk)
{
    run(desk,
        "spawn{type = 'israelite', x = 28, y = 24, name = 'Caleb'} spawn{type = 'camel', x = 32, y = 24}"
        "spawn{type = 'sheep', x = 35, y = 24} spawn{type = 'sheep', x = 35, y = 27}");
}

static void test_list_and_groups(Desk *desk, gconstpointer unused)
{
    populate(desk);
    hands_do("key 4");
    hands_find("Caleb");
    hands_do("key ctrl+f");
    hands_type("sheep 4");
    hands_do("key Return");
    AWAIT(desk->editor->selection->len == 1);
    hands_find("Character 4");

    hands_click("Change Groups");
    hands_find("Add to Group");
    hands_type("Strays");
    hands_do("key Return Escape");
    g_assert_cmpstr(g_ptr_array_index(get_placement(desk, 4)->groups, 0), ==, "strays");

    hands_click("Select a Group, a Team or a Type");
    hands_find("Search the Groups, Teams and Types");
    hands_type("type sheep");
    hands_do("key Return");
    hands_find("2 Characters");
    hands_check_names(GTK_WIDGET(desk->window));
}

static void test_riding(Desk *desk, gconstpointer unused)
{
    populate(desk);
    hands_do("key 4 r");
    hands_drag_tiles(desk->editor, (ExPoint){32, 24}, (ExPoint){35, 24});
    hands_find("*Dromedary does not ride Sheep*");
    hands_drag_tiles(desk->editor, (ExPoint){28, 24}, (ExPoint){32, 24});
    g_assert_cmpint(get_placement(desk, 1)->carried_by, ==, 2);

    hands_do("key s");
    hands_drag_tiles(desk->editor, (ExPoint){32, 24}, (ExPoint){30, 22});
    g_assert_cmpint(get_placement(desk, 1)->x, ==, 30);
    g_assert_cmpint(get_placement(desk, 2)->x, ==, 30);

    hands_do("key r");
    hands_drag_tiles(desk->editor, (ExPoint){30, 22}, (ExPoint){27, 25});
    g_assert_cmpint(get_placement(desk, 1)->carried_by, ==, EX_UNSET);
    g_assert_cmpint(get_placement(desk, 1)->x, ==, 27);
}

static const ExLine *get_ghost_line(ExEditor *editor)
{
    const ExWorld *world =
        ex_routines_get_ghost(editor) ? ex_ghost_get_world(ex_routines_get_ghost(editor)) : NULL;

    return world ? ex_speech_get_line(world) : NULL;
}

static void test_patrol(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    populate(desk);
    hands_do("key 7");
    hands_click_tile(editor, (ExPoint){28, 24});
    hands_click_tile(editor, (ExPoint){28, 21});
    hands_fill_in("Speech", "Halt!");
    hands_click_tile(editor, (ExPoint){33, 21});
    g_assert_cmpstr(get_placement(desk, 1)->routine, ==, "patrol-1");
    hands_find("*takes * a lap*");

    hands_drag_tiles(editor, (ExPoint){31, 21}, (ExPoint){31, 19});
    g_assert_cmpint(ex_routines_get_chosen_index(editor), ==, 1);
    g_assert_cmpint(ex_routines_get_chosen_point(editor)->y, ==, 19);
    hands_check_names(GTK_WIDGET(desk->window));
    hands_do("key ctrl+z g");
    g_assert_cmpuint(ex_routines_get_current(editor)->points->len, ==, 2);
    AWAIT(get_ghost_line(editor));
    g_assert_cmpstr(get_ghost_line(editor)->text, ==, "Halt!");

    run(desk, "set_tile(33, 21, {elevation = -40})");
    hands_find("No way to point 2: The end is in deep water");
    hands_do("key 1");
    g_assert_null(ex_routines_get_ghost(editor));
}

static void test_loop_and_link(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    run(desk,
        "add('missions/start', 'routines', {id = 'watch', points = {{x = 35, y = 21}, {x = 35, y = 26}}})"
        "spawn{type = 'elder', x = 36, y = 24, routine = 'watch'}");
    hands_do("key 7");
    hands_click_tile(editor, (ExPoint){28, 21});
    hands_click_tile(editor, (ExPoint){28, 26});
    g_assert_cmpint(ex_routines_get_current(editor)->repeats, ==, 1);
    hands_click_tile(editor, (ExPoint){28, 21});
    g_assert_cmpint(ex_routines_get_current(editor)->repeats, ==, EX_FOR_EVER);

    hands_do("key l");
    hands_click_tile(editor, (ExPoint){35, 26});
    hands_find("Elder 1 at point 2");
    hands_do("key e");
    hands_click_tile(editor, (ExPoint){35, 21});
    hands_do("key d");
    hands_click_tile(editor, (ExPoint){28, 21});
    hands_find("Elder 1 at point 1");
}

static void test_selecting_points(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    run(desk,
        "add('missions/start', 'routines', {id = 'watch', points = {{x = 35, y = 21}, {x = 35, y = 26}}})");
    hands_do("key 7 s");
    hands_click_tile(editor, (ExPoint){35, 26});
    g_assert_cmpint(ex_routines_get_chosen_index(editor), ==, 1);
    hands_find("Nobody follows it*");
    hands_drag_tiles(editor, (ExPoint){35, 21}, (ExPoint){32, 21});
    g_assert_cmpint(ex_routine_get_point(ex_routines_get_current(editor), 0)->x, ==, 32);

    hands_click("Add Routine");
    hands_find("It has no points yet.");
    hands_click_tile(editor, (ExPoint){28, 24});
    g_assert_cmpuint(ex_routines_get_current(editor)->points->len, ==, 1);
}

static void test_differing(Desk *desk, gconstpointer unused)
{
    run(desk,
        "add('missions/start', 'characters', {id = 1, type = 'sheep', x = 28, y = 24, groups = {'strays'}})"
        "add('missions/start', 'characters', {id = 2, type = 'sheep', x = 30, y = 24, only_on = {'hard'}})");
    g_assert_nonnull(ex_placement_find_team(desk->editor, get_placement(desk, 1)));
    g_assert_true(ex_placement_find_team(desk->editor, get_placement(desk, 2)) ==
                  ex_placement_find_team(desk->editor, get_placement(desk, 1)));

    hands_do("key 4");
    ex_cohort_select(desk->editor, EX_COHORT_TYPE, "sheep");
    hands_find("strays (1 of 2)");
    g_assert_true(gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(hands_find("Difficulties: Hard"))));
    g_assert_false(gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(hands_find("Difficulties: Easy"))));
}

static void test_room_for_fields(Desk *desk, gconstpointer unused)
{
    GtkWidget *view = GTK_WIDGET(desk->editor->view);
    graphene_rect_t bounds;

    populate(desk);
    hands_do("key 4 s");
    hands_click_tile(desk->editor, (ExPoint){28, 24});
    g_assert_true(gtk_widget_compute_bounds(hands_find("Difficulties: Hard"), view, &bounds));
    g_assert_cmpfloat(bounds.origin.y + bounds.size.height, <, gtk_widget_get_height(view));
    g_assert_null(hands_look_for("List of Characters"));
    hands_do("key ctrl+f");
    hands_find("List of Characters");
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/ui/people/list-finds-selects-and-groups", test_list_and_groups);
    hands_add_test("/ui/people/rider-mounts-moves-and-dismounts", test_riding);
    hands_add_test("/ui/people/clicks-make-a-patrol-that-a-ghost-walks", test_patrol);
    hands_add_test("/ui/people/routine-is-looped-and-waits-for-another", test_loop_and_link);
    hands_add_test("/ui/people/points-are-selected-and-a-new-routine-is-drawn", test_selecting_points);
    hands_add_test("/ui/people/those-who-differ-show-what-they-share", test_differing);
    hands_add_test("/ui/people/the-list-gives-way-to-the-fields", test_room_for_fields);
    return g_test_run();
}
