/* The other ways to start a play test, and its overlays. */
#include "modes/selection.h"
#include "modes/tour.h"
#include "player/play-transport.h"
#include "support/support.h"
#include "ui/hands.h"

#define START "missions/start"

/* @json has ' for ". */
static void set(const Desk *desk, const char *key, const char *json)
{
    g_autofree char *quoted = g_strdelimit(g_strdup(json), "'", '"');
    g_autoptr(ExValue) value = ex_test_parse(quoted);
    g_autoptr(GError) error = NULL;

    ex_document_set(desk->editor->document, START, key, value, &error);
    g_assert_no_error(error);
}

static const ExWorld *world_of(const Desk *desk)
{
    return ex_play_get_world(desk->editor->play);
}

static bool stands_at(const Desk *desk, int64_t id, ExPoint tile)
{
    return ex_point_equal(ex_character_get_tile(ex_place_find_character(world_of(desk)->place, id, NULL)),
                          tile);
}

static void stop(const Desk *desk)
{
    hands_do("key F5");
    AWAIT(!desk->editor->history && !ex_tour_is_on(desk->editor));
}

static void go_to(const Desk *desk, uint32_t tick)
{
    AWAIT(ex_history_get_end(desk->editor->history) >= tick);
    ex_play_set_paused(desk->editor->play, true);
    ex_play_seek(desk->editor->play, tick);
    AWAIT(!ex_play_is_seeking(desk->editor->play) && world_of(desk)->tick == tick);
}

static void test_overlays(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;
    const ExVector ahead = ex_tile_get_centre((ExPoint){33, 24});
    g_autoptr(GError) error = NULL;

    set(desk, "characters",
        "[{'id': 1, 'type': 'israelite', 'x': 27, 'y': 24}, {'id': 2, 'type': 'sheep', 'x': 30, 'y': 27}]");
    ex_editor_start_playing(editor, &error);
    g_assert_no_error(error);
    g_assert_true(
        ex_session_run_script(ex_play_get_session(editor->play), "order", "move(1, 60, 24) kill(2)", NULL));
    go_to(desk, 30);

    const uint64_t hash = ex_world_hash(world_of(desk));
    hands_do("key alt+6");
    /* Over the view, the game's own panels would cover it. */
    g_assert_false(gtk_widget_is_ancestor(hands_find("1 death, *"), GTK_WIDGET(editor->view)));

    const uint32_t sand = hands_look_at(editor, ahead);
    hands_click("Overlays");
    hands_click("Show Routes");
    hands_find("1 walker, *");
    AWAIT(hands_look_at(editor, ahead) != sand);
    hands_do("key alt+2 key alt+3 key alt+4 key alt+5 key alt+7");
    hands_find("1 character, 1 walking");
    hands_find("Walkers have spent *");
    hands_find("This game has no shroud.");
    hands_point_at_tile(editor,
                        ex_character_get_tile(ex_place_find_character(world_of(desk)->place, 1, NULL)));
    hands_do("key ctrl+a");
    hands_find("From near to far. *");
    hands_check_names(GTK_WIDGET(desk->window));
    g_assert_cmpuint(ex_world_hash(world_of(desk)), ==, hash);

    ex_play_step(editor->play);
    hands_find("* ms, at most *");
    go_to(desk, 0);
    hands_find("Nobody has walked here yet.");
    stop(desk);
    AWAIT(!hands_look_for("Legend"));
}

static void test_starts(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;
    const ExPoint here = {35, 21};

    set(desk, "characters",
        "[{'id': 1, 'type': 'israelite', 'x': 3, 'y': 4}, {'id': 2, 'type': 'israelite', 'x': 5, 'y': 4}]");
    ex_selection_take_one(editor, 2);
    hands_point_at_tile(editor, here);
    AWAIT(ex_editor_get_pointer(editor) && ex_point_equal(ex_editor_get_pointer(editor)->tile, here));
    hands_do("key ctrl+F5");
    AWAIT(editor->play);
    g_assert_true(stands_at(desk, 2, here) && stands_at(desk, 1, (ExPoint){3, 4}));
    g_assert_true(ex_point_equal(ex_tile_at(ex_view_get_camera(editor->view)->centre), here));
    stop(desk);

    hands_click("Other Ways to Play");
    hands_click("Play From…");
    hands_check_names(GTK_WIDGET(gtk_widget_get_root(hands_find("Random Seed"))));
    hands_fill_in("Seed", "77");
    hands_do("key alt+p");
    AWAIT(editor->play && !hands_look_for("Random Seed"));
    g_assert_cmpuint(world_of(desk)->seed, ==, 77);
    g_assert_true(stands_at(desk, 2, here));
    ex_editor_stop_playing(editor);

    AWAIT(gtk_window_is_active(GTK_WINDOW(desk->window)));
    hands_do("key ctrl+F7");
    AWAIT(editor->play);
    g_assert_cmpuint(world_of(desk)->seed, ==, 77);
    g_assert_true(stands_at(desk, 2, here));
}

static bool has_progress(const Desk *desk, const char *folder)
{
    g_autofree char *name = g_strconcat(desk->editor->campaign->manifest->id, ".json", NULL);
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "exodus-studio", folder, name, NULL);

    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static void test_campaign(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;

    set(desk, "characters", "[{'id': 7, 'type': 'israelite', 'x': 3, 'y': 4}]");
    hands_do("key shift+l");
    hands_find("A trigger says: *");
    hands_click("Other Ways to Play");
    hands_click("Play the Whole Campaign");
    AWAIT(!hands_look_for("A trigger says: *"));
    ex_editor_set_mode(editor, &ex_tiles_mode);
    g_assert_null(hands_look_for(editor->current->tool->hint));
    hands_click("Begin the Journey");
    AWAIT(editor->history && !hands_look_for("Credits and Sources"));
    g_assert_true(stands_at(desk, 7, (ExPoint){3, 4}));

    ex_play_request(editor->play, EX_PLAY_REQUEST_MENU);
    hands_click("Resume");
    AWAIT(!hands_look_for("Credits and Sources"));
    g_assert_true(ex_session_run_script(ex_play_get_session(editor->play), "order", "win()", NULL));
    AWAIT(has_progress(desk, "test-progress"));
    g_assert_false(has_progress(desk, "progress"));
    stop(desk);
    hands_find(editor->current->tool->hint);
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/play-from/overlays-explain-themselves-and-change-nothing", test_overlays);
    hands_add_test("/play-from/the-pointer-the-dialog-and-again", test_starts);
    hands_add_test("/play-from/the-whole-campaign-keeps-its-own-progress", test_campaign);
    return g_test_run();
}
