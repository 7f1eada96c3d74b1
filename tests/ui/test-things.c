/* The Marks, Inventory, Effects, Weapons and AI modes. */
#include "content/animation.h"
#include "content/hazard.h"
#include "content/mark.h"
#include "content/shot.h"
#include "document/console.h"
#include "modes/requests.h"
#include "ui/hands.h"

static void test_marks(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;
    const GPtrArray *marks = ex_editor_get_mission(editor)->marks;

    hands_click("Marks");
    hands_drag_tiles(editor, (ExPoint){27, 20}, (ExPoint){33, 24});
    hands_click_tile(editor, (ExPoint){30, 22});
    AWAIT(marks->len == 2);

    const ExMark *area = g_ptr_array_index(marks, 0);
    const ExMark *point = g_ptr_array_index(marks, 1);
    g_assert_cmpint(area->width * area->height, ==, 35);
    hands_fill_in("Id", "well");
    AWAIT(g_str_equal(point->id, "well"));
    g_assert_cmpint(hands_check_names(GTK_WIDGET(desk->window)), >, 20);

    /* The point is picked, though it lies within the area. */
    hands_click("Select and Move");
    hands_drag_tiles(editor, (ExPoint){30, 22}, (ExPoint){36, 26});
    AWAIT(point->x == 36 && point->y == 26 && !editor->gesture.tool);
    g_assert_cmpint(area->x, ==, 27);

    hands_click_tile(editor, (ExPoint){28, 21});
    AWAIT(g_str_has_suffix(editor->chosen, "area-1"));

    const ExVector corner =
        ex_camera_to_view(ex_view_get_camera(editor->view), ex_tile_get_corner((ExPoint){34, 25}));
    hands_point(GTK_WIDGET(editor->view), corner.x, corner.y);
    hands_do("mousedown 1");
    AWAIT(editor->gesture.tool);
    hands_point_at_tile(editor, (ExPoint){35, 21});
    hands_do("mouseup 1");
    AWAIT(area->x == 27 && area->width == 9 && area->height == 2 && !editor->gesture.tool);
    hands_do("key ctrl+z");
    AWAIT(area->width == 7);
}

static void test_inventory(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;
    const ExMission *mission = ex_editor_get_mission(editor);

    hands_click("Inventory");
    hands_click("Dates");
    hands_click("Add Dates");
    hands_click("Add Dates");
    AWAIT(mission->store->len == 1 && ((const ExStock *)g_ptr_array_index(mission->store, 0))->count == 2);
    g_assert_cmpint(hands_check_names(GTK_WIDGET(desk->window)), >, 20);

    hands_click_tile(editor, (ExPoint){30, 22});
    AWAIT(mission->items->len == 1);

    const ExPile *pile = g_ptr_array_index(mission->items, 0);
    g_assert_cmpstr(pile->item, ==, "dates");
    hands_click_tile(editor, (ExPoint){30, 22});
    AWAIT(pile->count == 2);
    hands_do("key e");
    hands_click_tile(editor, (ExPoint){30, 22});
    AWAIT(mission->items->len == 0);
}

static void test_effects(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;
    const ExMission *mission = ex_editor_get_mission(editor);

    hands_click("Effects");
    hands_click("Smoke");
    g_assert_null(hands_look_for("israelite_walk"));
    hands_click_tile(editor, (ExPoint){28, 22});
    hands_do("key o");
    hands_click_tile(editor, (ExPoint){31, 22});
    hands_do("key h");
    hands_drag_tiles(editor, (ExPoint){33, 21}, (ExPoint){35, 24});
    AWAIT(mission->animations->len == 1 && mission->sounds->len == 1 && mission->hazards->len == 1);
    g_assert_cmpstr(((const ExAnimation *)g_ptr_array_index(mission->animations, 0))->sprite, ==, "smoke");
    g_assert_cmpint(((const ExPlacedSound *)g_ptr_array_index(mission->sounds, 0))->x, ==, 31);
    g_assert_cmpint(((const ExHazard *)g_ptr_array_index(mission->hazards, 0))->area.height, ==, 4);
    g_assert_cmpint(hands_check_names(GTK_WIDGET(desk->window)), >, 20);

    /* Each tool remembers its own choice. */
    hands_do("key p");
    AWAIT(g_str_equal(editor->current->choice, "smoke"));
    hands_click("Falling rocks");
    AWAIT(g_str_has_suffix(editor->chosen, "hazards/0"));
}

static void test_weapons(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;
    const ExMission *mission = ex_editor_get_mission(editor);

    g_assert_true(ex_console_run(
        editor->document, editor->registry, editor->chapter, "test",
        "spawn{type = 'egyptian_spearman', x = 33, y = 22} set_tile(30, 25, {feature = 'boulder'})", NULL,
        NULL, NULL));
    hands_click("Weapons");
    hands_fill_in("Damage", "40");
    hands_drag_tiles(editor, (ExPoint){27, 22}, (ExPoint){33, 22});
    hands_find("It hits Egyptian spearman, and takes 40 of 100 health. 3 hits kill.");
    hands_drag_tiles(editor, (ExPoint){27, 25}, (ExPoint){33, 25});
    hands_find("Something solid stops it.");
    g_assert_cmpstr(ex_document_get_undo_label(editor->document), ==, "Change Damage");
    g_assert_cmpint(hands_check_names(GTK_WIDGET(desk->window)), >, 20);

    hands_do("key p");
    hands_drag_tiles(editor, (ExPoint){27, 22}, (ExPoint){33, 22});
    AWAIT(mission->shots->len == 1);
    hands_do("key F5");
    AWAIT(editor->play && ex_place_get_character(ex_editor_get_world(editor)->place, 0)->health <= 60);
}

static void test_ai(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;
    const ExMission *mission = ex_editor_get_mission(editor);
    const ExVector ahead = ex_tile_get_centre((ExPoint){34, 23});

    g_assert_true(ex_console_run(editor->document, editor->registry, editor->chapter, "test",
                                 "spawn{type = 'israelite_warrior', x = 28, y = 22, facing = 4}\n"
                                 "spawn{type = 'egyptian_spearman', x = 34, y = 21, facing = 4}\n"
                                 "spawn{type = 'egyptian_spearman', x = 5, y = 5}\n"
                                 "for y = 0, 47 do set_tile(10, y, {feature = 'boulder'}) end",
                                 NULL, NULL, NULL));
    hands_click("AI");

    const uint32_t bare = hands_look_at(editor, ahead);
    hands_click_tile(editor, (ExPoint){28, 22});
    hands_find("Of 2 enemies, it sees 1, is seen by 0 and can reach 1.");
    AWAIT(hands_look_at(editor, ahead) != bare);
    g_assert_cmpint(hands_check_names(GTK_WIDGET(desk->window)), >, 20);

    hands_do("key w");
    hands_drag_tiles(editor, (ExPoint){28, 22}, (ExPoint){31, 23});
    AWAIT(ex_mission_find_placement(mission, 1)->wander == 3);
    hands_do("key b");
    hands_click_tile(editor, (ExPoint){34, 21});
    AWAIT(ex_mission_find_placement(mission, 2)->independence == EX_INDEPENDENCE_HARASS);
    g_assert_cmpint(ex_mission_find_placement(mission, 1)->independence, ==, EX_INDEPENDENCE_GUARD);
}

static void test_missing_map(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    hands_click("Marks");
    hands_click_tile(editor, (ExPoint){30, 22});
    hands_find("Width");
    g_assert_true(ex_document_put_file(editor->document, &ex_map_record, "start", NULL, NULL));
    g_assert_null(editor->chosen);
    for (guint i = 0; i < ex_count_modes(); i++) {
        ex_editor_set_mode(editor, ex_get_mode(i));
        hands_find("This Chapter Cannot Be Opened");
    }
    ex_document_undo(editor->document);
    g_assert_nonnull(editor->terrain);
}

static void test_refusals(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;
    const ExMission *mission = ex_editor_get_mission(editor);

    hands_click("Effects");
    ex_editor_set_choice(editor, "gone");
    hands_click_tile(editor, (ExPoint){30, 22});
    hands_find("There is no sprite “gone”*");
    g_assert_cmpuint(mission->animations->len, ==, 0);

    hands_click("Marks");
    hands_click_tile(editor, (ExPoint){30, 22});
    ex_editor_set_layer(editor, &ex_marks_mode, true, true);
    ex_editor_delete(editor, "missions/start/marks/point-1");
    g_assert_cmpuint(mission->marks->len, ==, 1);

    /* Only a form's own fields take effect when typing is cut short. */
    hands_do("key 0 key ctrl+a");
    hands_click("Name of the Stamp");
    hands_type("pool");
    hands_do("key Escape");
    g_assert_cmpstr(ex_document_get_undo_label(editor->document), ==, "Add Mark");
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/things/marks-are-drawn-named-moved-and-resized", test_marks);
    hands_add_test("/things/items-go-on-the-map-and-in-the-store", test_inventory);
    hands_add_test("/things/each-effect-has-its-own-palette", test_effects);
    hands_add_test("/things/a-test-shot-changes-nothing-and-a-placed-one-hits-in-play", test_weapons);
    hands_add_test("/things/the-ai-mode-shows-sight-and-sets-behaviour", test_ai);
    hands_add_test("/things/every-mode-outlives-the-map", test_missing_map);
    hands_add_test("/things/a-missing-type-a-lock-and-escape-change-nothing", test_refusals);
    return g_test_run();
}
