/* Routines, groups, the director's camera and a failing handler, in the real window. */
#include "content/script-file.h"
#include "ui/hands.h"

static const ExPoint first_tile = {30, 24};
static const ExPoint second_tile = {35, 22};

static void set_up(const Desk *desk, const char *handlers)
{
    const ExMission *mission = ex_editor_get_mission(desk->editor);

    ex_test_write(desk->folder, "handlers.lua", handlers);
    /* Reloading it any later would be an edit, which sets the test aside. */
    AWAIT(g_strcmp0(ex_campaign_get_script(desk->editor->campaign, "handlers.lua"), handlers) == 0);
    g_assert_true(ex_document_set(desk->editor->document, "missions/start", "handlers",
                                  &(ExValue){.kind = EX_VALUE_TEXT, .text = "handlers.lua"}, NULL));
    hands_do("key 4");
    hands_click_tile(desk->editor, first_tile);
    hands_click_tile(desk->editor, second_tile);
    g_assert_cmpuint(mission->characters->len, ==, 2);
    hands_do("key F5");
    AWAIT(desk->editor->play);
}

static bool is_selected(const Desk *desk, int64_t id)
{
    const GArray *selection = ex_play_get_selection(desk->editor->play);

    return selection->len == 1 && g_array_index(selection, int64_t, 0) == id;
}

static void test_groups(Desk *desk, gconstpointer unused)
{
    set_up(desk, "");
    hands_click_tile(desk->editor, first_tile);
    hands_do("key ctrl+3");
    hands_click_tile(desk->editor, second_tile);
    AWAIT(is_selected(desk, 2));
    hands_do("key 3");
    AWAIT(is_selected(desk, 1));
}

static void test_camera(Desk *desk, gconstpointer unused)
{
    const ExCamera *camera = ex_view_get_camera(desk->editor->view);

    set_up(desk,
           "function on_started()\n"
           "    camera_routine{repeats = 0, points = {{action = 1100, x = 32, y = 24}}} camera(8015) end\n"
           "function on_halted() camera_routine{} end");
    AWAIT(camera->turn > 0);
    hands_do("key Left");
    hands_pause(100);
    g_assert_cmpfloat(camera->centre.x, ==, ex_tile_get_centre((ExPoint){32, 24}).x);

    hands_click_tile(desk->editor, second_tile);
    AWAIT(is_selected(desk, 2));
    hands_click_tile(desk->editor, (ExPoint){34, 25});
    AWAIT(!ex_editor_get_world(desk->editor)->director.has_view);
    g_assert_nonnull(ex_place_get_occupant(ex_editor_get_world(desk->editor)->place, (ExPoint){34, 25}));

    const ExVector before = camera->centre;
    hands_pause(100);
    hands_do("key Left");
    AWAIT(camera->centre.x != before.x);
    g_assert_cmpfloat_with_epsilon(ex_camera_to_view(camera, before).y, camera->height / 2.0, 0.01);

    hands_do("key F5");
    AWAIT(!desk->editor->play);
    g_assert_cmpfloat(camera->turn, ==, 0);
}

static void test_failure(Desk *desk, gconstpointer unused)
{
    set_up(desk, "function on_started() after(100, 'fail') end\nfunction fail() error('<b>%s') end");
    /* The script opens at its error, in front of the game. */
    gtk_window_close(GTK_WINDOW(gtk_widget_get_root(hands_find("Text of the Script"))));
    hands_find("A script has failed, so the game is paused.\nhandlers.lua:2: <b>%s");
    hands_click_tile(desk->editor, first_tile);
    hands_click_tile(desk->editor, (ExPoint){34, 25});
    hands_pause(200);
    g_assert_cmpuint(ex_editor_get_world(desk->editor)->tick, ==, 3);
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/ui/directing/digit-recalls-a-group", test_groups);
    hands_add_test("/ui/directing/turned-view-is-held-clicked-and-handed-back", test_camera);
    hands_add_test("/ui/directing/failing-handler-pauses-with-its-message", test_failure);
    return g_test_run();
}
