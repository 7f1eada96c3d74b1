/* Typing into the inspector. */
#include "content/hazard.h"
#include "document/console.h"
#include "document/edits.h"
#include "document/own-types.h"
#include "modes/plugin-modes.h"
#include "panels/fields.h"
#include "ui/hands.h"

static void test_typing_is_one_undo_step(Desk *desk, gconstpointer unused)
{
    hands_click("Campaign");
    hands_fill_in("Author", "1 b4 <i>%s</i>");
    g_assert_cmpstr(desk->editor->campaign->manifest->author, ==, "1 b4 <i>%s</i>");
    g_assert_true(desk->editor->current->mode == &ex_tiles_mode);
    hands_do("key ctrl+z");
    g_assert_false(ex_campaign_is_modified(desk->editor->campaign));

    hands_click("Mission");
    hands_click("Seed");
    hands_do("key ctrl+a 7 7 ctrl+s");
    g_autofree char *mission = ex_test_read(desk->folder, "missions/start.json");
    g_assert_nonnull(strstr(mission, "\"seed\": 77"));
}

static void test_a_path_is_taken_whole(Desk *desk, gconstpointer unused)
{
    hands_click("Script");
    hands_type("./scripts/intro.lua");
    hands_do("key Return 2");
    g_assert_cmpstr(ex_editor_get_mission(desk->editor)->script, ==, "scripts/intro.lua");
    g_assert_true(desk->editor->current->mode == &ex_elevation_mode);

    hands_fill_in("Script", "a/b.lua");
    g_assert_cmpstr(ex_editor_get_mission(desk->editor)->script, ==, "a/b.lua");
}

static const ExPlacement *placement(const Desk *desk, int32_t id)
{
    return ex_mission_find_placement(ex_editor_get_mission(desk->editor), id);
}

static void test_mixed_values_can_be_made_equal(Desk *desk, gconstpointer unused)
{
    hands_do("key 4");
    hands_click_tile(desk->editor, (ExPoint){28, 24});
    hands_fill_in("Health", "55");
    hands_click("Sheep");
    hands_click_tile(desk->editor, (ExPoint){30, 24});
    hands_do("key ctrl+a");
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(hands_find("Health"))), ==, "Mixed");

    /* Passing through a mixed field changes nothing. */
    hands_click("Health");
    hands_do("key Tab");
    g_assert_cmpint(placement(desk, 2)->health, ==, 100);

    hands_fill_in("Health", "55");
    g_assert_cmpint(placement(desk, 2)->health, ==, 55);
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(hands_find("Health"))), ==, "55");
    g_assert_cmpstr(placement(desk, 2)->type, ==, "sheep");
    g_assert_nonnull(hands_look_for("Mixed"));
}

static void test_searching_a_drop_down(Desk *desk, gconstpointer unused)
{
    hands_do("key 4");
    hands_click_tile(desk->editor, (ExPoint){28, 24});
    hands_click("Type");
    hands_pause(300);
    hands_type("medary");
    hands_do("key Return");
    AWAIT(g_str_equal(placement(desk, 1)->type, "camel"));
}

static void test_types_that_go(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;
    g_autofree char *type =
        ex_edit_duplicate_type(editor->document, &ex_character_type_record, "sheep", NULL);
    g_autofree char *team = ex_edit_duplicate_type(editor->document, &ex_team_record, "egypt", NULL);
    g_autoptr(ExValue) option = ex_value_new_text(team);

    hands_do("key 4");
    ex_editor_set_choice(editor, type);
    ex_editor_set_option(editor, "team", option);
    g_assert_true(ex_edit_delete_type(editor->document, &ex_character_type_record, type, NULL));
    g_assert_true(ex_edit_delete_type(editor->document, &ex_team_record, team, NULL));
    hands_click_tile(editor, (ExPoint){28, 24});
    g_assert_cmpstr(placement(desk, 1)->type, ==, "israelite");
    g_assert_null(placement(desk, 1)->team);
}

static void test_steady_sidebars(Desk *desk, gconstpointer unused)
{
    GtkWidget *view = GTK_WIDGET(desk->editor->view);
    const int width = gtk_widget_get_width(view);

    for (guint i = 0; i < ex_count_modes(); i++) {
        if (!ex_mode_is_offered(ex_get_mode(i), desk->editor->campaign))
            continue;
        hands_click(ex_get_mode(i)->label);
        if (gtk_widget_get_width(view) != width)
            g_error("in %s, the view is %d wide, not %d", ex_get_mode(i)->label, gtk_widget_get_width(view),
                    width);
    }
}

static void test_nobody_is_lost_off_the_map(Desk *desk, gconstpointer unused)
{
    hands_do("key 4");
    hands_click_tile(desk->editor, (ExPoint){28, 24});
    hands_fill_in("X", "4000");
    hands_find("*off the map*");
    g_assert_cmpint(placement(desk, 1)->x, ==, 28);

    /* A file can still say so. The stray is then found at the nearest edge. */
    g_assert_true(ex_edit_set_int(desk->editor->document, "missions/start/characters/1", "x", 4000, NULL));
    ex_view_look_at(desk->editor->view, ex_tile_get_centre((ExPoint){60, 24}), 1);
    hands_click("Select and Move");
    hands_do("key Escape");
    hands_drag_tiles(desk->editor, (ExPoint){63, 24}, (ExPoint){59, 24});
    g_assert_cmpint(placement(desk, 1)->x, ==, 59);
}

static void test_the_wheel_changes_no_number(Desk *desk, gconstpointer unused)
{
    hands_point(hands_find("Seed"), 12, 8);
    hands_do("click 4 click 4");
    hands_fill_in("Title", "Later");
    g_assert_cmpuint(ex_editor_get_mission(desk->editor)->seed, ==, 0);
}

static void test_lists(Desk *desk, gconstpointer unused)
{
    const ExMission *mission = ex_editor_get_mission(desk->editor);
    GtkWindow *window = g_object_new(
        GTK_TYPE_WINDOW, "transient-for", desk->window, "default-height", 640, "child",
        ex_fields_new(desk->editor, EX_OF_MISSION, "", "playlist hazards", EX_FORM_NARROW), NULL);

    g_assert_true(ex_console_run(desk->editor->document, desk->editor->registry, "start", "test",
                                 "for i = 1, 300 do add('missions/start', 'hazards', {id = 'h' .. i, type = "
                                 "'rocks', area = {1, 1, 2, 2}}) end",
                                 NULL, NULL, NULL));
    gtk_window_present(window);
    hands_click("Add to Playlist");
    hands_find("Search the Choices");
    hands_type("night");
    hands_do("key Return");
    AWAIT(mission->playlist->len == 1);
    g_assert_cmpstr(g_ptr_array_index(mission->playlist, 0), ==, "night");

    g_assert_cmpint(hands_check_names(GTK_WIDGET(window)), <, 30);
    hands_click("Later Entries");
    hands_click("13. h13*");
    hands_fill_in("Area: Width", "7");
    hands_click("Move Up");
    hands_find("12. h13*");
    g_assert_cmpint(((const ExHazard *)g_ptr_array_index(mission->hazards, 11))->area.width, ==, 7);
    gtk_window_destroy(window);
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/ui/inspector/typing-is-one-undo-step", test_typing_is_one_undo_step);
    hands_add_test("/ui/inspector/a-path-is-taken-whole", test_a_path_is_taken_whole);
    hands_add_test("/ui/inspector/mixed-values-can-be-made-equal", test_mixed_values_can_be_made_equal);
    hands_add_test("/ui/inspector/nobody-is-lost-off-the-map", test_nobody_is_lost_off_the_map);
    hands_add_test("/ui/inspector/the-wheel-changes-no-number", test_the_wheel_changes_no_number);
    hands_add_test("/ui/inspector/references-are-picked-and-long-lists-are-paged", test_lists);
    hands_add_test("/ui/inspector/typing-and-enter-choose-in-a-drop-down", test_searching_a_drop_down);
    hands_add_test("/ui/inspector/a-tool-lets-go-of-a-deleted-type", test_types_that_go);
    hands_add_test("/ui/inspector/the-sidebars-keep-their-width-in-every-mode", test_steady_sidebars);
    return g_test_run();
}
