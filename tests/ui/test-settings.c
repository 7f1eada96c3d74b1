/* The settings window, resizing and the list of chapters. */
#include "document/relations.h"
#include "modes/selection.h"
#include "ui/hands.h"

static GtkWidget *window_of(const char *name)
{
    return GTK_WIDGET(gtk_widget_get_root(hands_find(name)));
}

static void test_settings(Desk *desk, gconstpointer unused)
{
    const ExMission *mission = ex_editor_get_mission(desk->editor);

    ex_view_look_at(desk->editor->view, ex_tile_get_centre((ExPoint){20, 21}), 2);
    hands_do("key ctrl+comma");
    hands_check_names(window_of("Handlers"));
    hands_do("key alt+v");
    AWAIT(mission->opening_view.x == 20 && mission->opening_view.zoom == 200);

    hands_click("Teams");
    hands_check_names(window_of("Israel and Egypt: Enemies"));
    hands_click("Israel and Egypt: Enemies");
    hands_find("Egypt and Israel: Friends, in this mission");
    g_assert_cmpint(ex_mission_get_amity(mission, "egypt", "israel"), ==, EX_ARE_FRIENDS);
    hands_do("key ctrl+z");
    AWAIT(mission->relations->len == 0);
    hands_do("key Escape");
    AWAIT(!desk->editor->shows_opening_view && !hands_look_for("Teams"));

    ex_view_look_at(desk->editor->view, ex_tile_get_centre((ExPoint){40, 30}), 1);
    g_assert_true(ex_editor_start_playing(desk->editor, NULL));
    g_assert_cmpint(ex_tile_at(ex_view_get_camera(desk->editor->view)->centre).x, ==, 20);
}

static void test_enter_undoes_nothing(Desk *desk, gconstpointer unused)
{
    hands_do("key 4");
    hands_click_tile(desk->editor, (ExPoint){28, 24});
    hands_do("key ctrl+comma");
    hands_find("Handlers");
    hands_do("key Return");
    hands_pause(500);
    g_assert_cmpuint(ex_editor_get_mission(desk->editor)->characters->len, ==, 1);
    hands_do("key Escape");
    AWAIT(!hands_look_for("Handlers"));
}

static void test_stray_relation(Desk *desk, gconstpointer unused)
{
    ex_test_replace(
        desk->folder, "missions/start.json", "\"map\"",
        "\"relations\": [{\"team\": \"israel\", \"other\": \"gone\", \"are\": \"friends\"}], \"map\"");
    hands_do("key ctrl+shift+m");
    hands_click("Other team: there is no team*");
    hands_find("gone (missing)");
    hands_click("Delete");
    AWAIT(ex_editor_get_mission(desk->editor)->relations->len == 0);
}

static void test_resize(Desk *desk, gconstpointer unused)
{
    g_action_group_activate_action(G_ACTION_GROUP(desk->window), "duplicate-chapter", NULL);
    hands_do("key 4");
    hands_click_tile(desk->editor, (ExPoint){28, 24});

    g_autofree char *chapter = g_strdup(desk->editor->chapter);
    g_action_group_activate_action(G_ACTION_GROUP(desk->window), "resize-map", NULL);
    hands_check_names(window_of("Top left"));
    hands_fill_in("Width", "20");
    hands_find("*Character 1*is removed*");
    hands_click("Right");
    hands_fill_in("Width", "100");
    hands_find("Nothing is cut off");
    g_assert_cmpint(desk->editor->terrain->map->width, ==, 64);
    hands_do("key alt+r");
    AWAIT(desk->editor->terrain->map->width == 100);
    g_assert_cmpstr(desk->editor->chapter, ==, chapter);
    g_assert_cmpint(ex_mission_find_placement(ex_editor_get_mission(desk->editor), 1)->x, ==, 64);
}

static void test_chapters(Desk *desk, gconstpointer unused)
{
    const ExManifest *manifest = desk->editor->campaign->manifest;

    hands_click("Chapter Menu");
    hands_click("Duplicate Chapter");
    AWAIT(manifest->chapters->len == 2);
    hands_do("key ctrl+shift+Page_Up");
    AWAIT(g_str_equal(g_ptr_array_index(manifest->chapters, 1), "start"));
    g_action_group_activate_action(G_ACTION_GROUP(desk->window), "delete-chapter", NULL);
    g_assert_cmpstr(desk->editor->chapter, ==, "start");
    g_assert_nonnull(desk->editor->terrain);
}

static void test_ghosts(Desk *desk, gconstpointer unused)
{
    hands_do("key 4");
    hands_click_tile(desk->editor, (ExPoint){28, 24});
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(hands_find("Difficulties: Medium")), FALSE);
    g_assert_cmpuint(ex_editor_get_world(desk->editor)->place->characters->len, ==, 0);
    hands_do("key Escape s");
    AWAIT(desk->editor->selection->len == 0);
    hands_click_tile(desk->editor, (ExPoint){28, 24});
    AWAIT(ex_selection_has(desk->editor, 1));
    gtk_drop_down_set_selected(GTK_DROP_DOWN(hands_find("Difficulty")), EX_DIFFICULTY_HARD);
    g_assert_cmpuint(ex_editor_get_world(desk->editor)->place->characters->len, ==, 1);
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/ui/settings/the-opening-view-and-a-relation-are-set", test_settings);
    hands_add_test("/ui/settings/a-map-is-resized-only-by-the-button", test_resize);
    hands_add_test("/ui/settings/a-chapter-is-copied-moved-and-deleted", test_chapters);
    hands_add_test("/ui/settings/someone-who-is-left-out-can-be-selected", test_ghosts);
    hands_add_test("/ui/settings/enter-in-a-new-window-undoes-nothing", test_enter_undoes_nothing);
    hands_add_test("/ui/settings/a-relation-with-a-missing-team-can-be-deleted", test_stray_relation);
    return g_test_run();
}
