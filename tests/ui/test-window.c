/* Opening, closing, chapters and the generator's dialog. */
#include "base/program.h"
#include "player/toolkit.h"
#include "ui/hands.h"

static void test_closing_with_unsaved_work_asks(Desk *desk, gconstpointer unused)
{
    g_autofree char *before = ex_test_snapshot_folder(desk->folder);

    hands_click_tile(desk->editor, (ExPoint){30, 24});
    hands_do("key ctrl+q");
    hands_click("Cancel");
    g_assert_true(ex_campaign_is_modified(desk->editor->campaign));

    hands_do("key ctrl+w");
    hands_click("Discard");
    g_assert_null(ex_window_get_editor(desk->window));
    g_autofree char *discarded = ex_test_snapshot_folder(desk->folder);
    g_assert_cmpstr(discarded, ==, before);

    hands_click("Test");
    hands_click_tile(ex_window_get_editor(desk->window), (ExPoint){30, 24});
    hands_do("key alt+F4");
    hands_find("Save Changes?");
    hands_click("Save");
    AWAIT(!desk->window);
    g_autofree char *saved = ex_test_snapshot_folder(desk->folder);
    g_assert_cmpstr(saved, !=, before);
}

static void test_a_failed_save_keeps_the_window_open(Desk *desk, gconstpointer unused)
{
    g_autofree char *map = g_build_filename(desk->folder, "maps", "start.json", NULL);

    hands_click_tile(desk->editor, (ExPoint){30, 24});
    g_assert_cmpint(remove(map), ==, 0);
    ex_test_write(desk->folder, "maps/start.json/in-the-way", "");
    hands_click("Keep Mine");
    hands_do("key ctrl+q");
    hands_find("Save Changes?");
    hands_click("Save");
    hands_find("*start.json*in the way");
    hands_click("Close");
    g_assert_true(ex_campaign_is_modified(desk->editor->campaign));
}

static void test_saving_over_another_programs_change_asks(Desk *desk, gconstpointer unused)
{
    hands_fill_in("Seed", "5");
    ex_test_replace(desk->folder, "missions/start.json", "First Mission", "Theirs");
    hands_find("Take Theirs");
    hands_click("Cancel");
    hands_do("key ctrl+s");
    hands_click("Reload");
    g_assert_cmpstr(ex_editor_get_mission(ex_window_get_editor(desk->window))->title, ==, "Theirs");

    hands_fill_in("Seed", "6");
    ex_test_replace(desk->folder, "missions/start.json", "Theirs", "Theirs again");
    hands_find("Take Theirs");
    hands_click("Cancel");
    hands_do("key ctrl+s");
    hands_click("Overwrite");
    g_autofree char *mission = ex_test_read(desk->folder, "missions/start.json");
    g_assert_nonnull(strstr(mission, "\"Theirs\""));
    g_assert_nonnull(strstr(mission, "\"seed\": 6"));
}

static void test_chapters_are_added_and_switched(Desk *desk, gconstpointer unused)
{
    hands_click("Add Mission");
    hands_type("Marah");
    hands_fill_in("Map width, in tiles", "20");
    hands_click("Create");
    g_assert_cmpstr(desk->editor->chapter, ==, "marah");
    g_assert_cmpint(desk->editor->terrain->map->width, ==, 20);

    hands_click_tile(desk->editor, (ExPoint){10, 32});

    hands_click("First Mission");
    g_assert_cmpint(desk->editor->terrain->map->width, ==, 64);
    /* The stroke is undone where it can be seen. */
    hands_do("key ctrl+z");
    g_assert_cmpstr(desk->editor->chapter, ==, "marah");
    hands_do("key ctrl+z");
    g_assert_cmpstr(desk->editor->chapter, ==, "start");
    g_assert_null(hands_look_for("Marah"));
}

static void test_generating_keeps_to_the_selection(Desk *desk, gconstpointer unused)
{
    const ExRect area = {24, 17, 17, 14};
    const ExRect whole = ex_map_get_area(desk->editor->terrain->map);
    int changed = 0;

    hands_do("key 0");
    hands_drag_tiles(desk->editor, (ExPoint){24, 17}, (ExPoint){40, 30});
    hands_do("key ctrl+g");
    hands_click("Cancel");
    g_assert_false(ex_campaign_is_modified(desk->editor->campaign));

    hands_do("key ctrl+g");
    hands_fill_in("Water", "100");
    hands_click("Generate");
    AWAIT(ex_campaign_is_modified(desk->editor->campaign));
    EX_FOREACH_TILE (at, whole) {
        changed += hands_elevation(desk->editor, at) != 0;
        g_assert_true(hands_elevation(desk->editor, at) == 0 || ex_rect_contains(area, at));
    }
    g_assert_cmpint(changed, ==, area.width * area.height);

    hands_do("key ctrl+g");
    g_assert_cmpstr(gtk_editable_get_text(GTK_EDITABLE(hands_find("Water"))), ==, "100");
    hands_do("key Escape");
    hands_do("key ctrl+z");
    g_assert_false(ex_campaign_is_modified(desk->editor->campaign));
}

static void test_generating_can_be_cancelled(Desk *desk, gconstpointer unused)
{
    hands_click("Add Mission");
    hands_fill_in("Map width, in tiles", "4096");
    hands_fill_in("Map height, in tiles", "4096");
    hands_click("Create");
    hands_do("key ctrl+g");

    GtkWidget *dialog = GTK_WIDGET(gtk_widget_get_root(hands_find("Preview")));
    g_object_add_weak_pointer(G_OBJECT(dialog), (gpointer *)&dialog);
    hands_do("key Return");
    hands_find("Generating");
    hands_do("key Escape");
    /* The dialog lives until its work has stopped. */
    AWAIT(!dialog);
    g_assert_cmpstr(ex_document_get_undo_label(desk->editor->document), ==, "Add Mission");
}

static void test_a_broken_chapter_is_listed_and_left_alone(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_campaign();

    ex_test_write(folder, "missions/start.json", "{\n\"format\": 1,\n\"map\": <b>}");
    ex_test_make_winnable(folder, "missions/second.json");
    ExWindow *window = hands_open_window(folder);
    ExEditor *editor = ex_window_get_editor(window);
    hands_find("missions/start.json:3: *“<”");
    hands_do("key F5 4 Delete ctrl+g");
    g_assert_null(editor->play);
    hands_find("1 Problem");

    hands_do("key 1");
    ex_editor_open_chapter(editor, "second");
    hands_click_tile(editor, (ExPoint){3, 3});
    hands_do("key ctrl+s");
    g_assert_false(ex_campaign_is_modified(editor->campaign));
    g_autofree char *broken = ex_test_read(folder, "missions/start.json");
    g_assert_true(g_str_has_suffix(broken, "<b>}"));
    hands_close_window(window);
}

static void test_the_example_opens_as_a_copy_and_plays(void)
{
    g_autofree char *original = ex_program_data_path(EX_EXAMPLE_CAMPAIGN);
    ExWindow *window = hands_open_window(NULL);

    hands_click("Open the Example");
    AWAIT(ex_window_get_editor(window));

    const char *folder = ex_store_get_root(ex_window_get_editor(window)->campaign->store);
    g_autofree char *copy = ex_test_snapshot_folder(folder);
    g_autofree char *bundled = ex_test_snapshot_folder(original);
    g_assert_true(g_str_has_prefix(folder, g_get_home_dir()));
    g_assert_cmpstr(copy, ==, bundled);

    hands_do("key F5");
    hands_find("Moses");
    hands_find("*twelve springs*");
    hands_close_window(window);
}

static void test_the_game_opens_as_a_copy(void)
{
    ExWindow *window = hands_open_window(NULL);

    hands_click("Open the Game");
    AWAIT(ex_window_get_editor(window));

    const ExCampaign *campaign = ex_window_get_editor(window)->campaign;
    g_assert_cmpstr(campaign->manifest->id, ==, "path-of-promise");
    g_assert_true(g_str_has_prefix(ex_store_get_root(campaign->store), g_get_home_dir()));
    hands_close_window(window);
}

/* A warning is fatal here. */
static void test_a_recent_title_may_be_one_letter(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_campaign();

    ex_test_replace(folder, "campaign.json", "Café by the Sea", "i");
    hands_close_window(hands_open_window(folder));

    ExWindow *window = hands_open_window(NULL);
    hands_click("i");
    AWAIT(ex_window_get_editor(window));
    hands_close_window(window);
}

static void test_every_control_has_a_name(Desk *desk, gconstpointer unused)
{
    static const char *const steps[] = {"Mission", "Map", "Campaign", "Sheep", "Add Region"};

    for (int mode = 0; mode < (int)G_N_ELEMENTS(steps); mode++) {
        hands_do("key %d", mode + 1);
        hands_click(steps[mode]);
        hands_click_tile(desk->editor, (ExPoint){30 + mode, 24});
        g_assert_cmpint(hands_check_names(GTK_WIDGET(desk->window)), >, 20);
    }
    hands_do("key ctrl+g");
    g_assert_cmpint(hands_check_names(GTK_WIDGET(gtk_widget_get_root(hands_find("Preview")))), >, 20);
    hands_do("key Escape");
}

static void note(bool *has_happened)
{
    *has_happened = true;
}

/* The button comes up between a layout and the next frame, and GTK has not yet read that. */
static void test_a_release_during_a_frame_still_clicks(void)
{
    GtkWidget *button = gtk_button_new_with_label("Press");
    GtkWindow *window = g_object_new(GTK_TYPE_WINDOW, "child", button, NULL);
    bool is_painted = false;
    bool is_clicked = false;

    g_signal_connect_swapped(button, "clicked", G_CALLBACK(note), &is_clicked);
    gtk_window_present(window);
    hands_point(hands_find("Press"), 2, 2);
    hands_do("mousedown 1");

    GdkFrameClock *clock = gtk_widget_get_frame_clock(button);
    g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(note), &is_painted);
    gtk_widget_queue_resize(button);
    while (!is_painted)
        g_main_context_iteration(NULL, TRUE);
    g_signal_handlers_disconnect_by_data(clock, &is_painted);
    g_assert_true(g_spawn_command_line_sync("xdotool mouseup 1", NULL, NULL, NULL, NULL));
    g_signal_emit_by_name(clock, "flush-events");
    g_signal_emit_by_name(clock, "resume-events");
    hands_find("Press");
    g_assert_true(is_clicked);
    gtk_window_destroy(window);
}

static void on_exited(GObject *process, GAsyncResult *result, gpointer exited)
{
    g_assert_true(g_subprocess_wait_check_finish(G_SUBPROCESS(process), result, NULL));
    *(bool *)exited = true;
}

static void test_the_programs_start_and_close(void)
{
    static const char *const programs[] = {"exodus-editor", "exodus-player"};
    g_autofree char *example = ex_program_data_path(EX_EXAMPLE_CAMPAIGN);

    for (size_t i = 0; i < G_N_ELEMENTS(programs); i++) {
        g_autofree char *path = g_test_build_filename(G_TEST_BUILT, programs[i], NULL);
        g_autoptr(GSubprocess) process = g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, NULL, path, example, NULL);
        bool exited = false;

        g_subprocess_wait_check_async(process, NULL, on_exited, &exited);
        hands_do("search --sync --onlyvisible --name ^Elim$ windowactivate --sync");
        hands_do("key alt+F4");
        AWAIT(exited);
    }
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/ui/window/closing-with-unsaved-work-asks", test_closing_with_unsaved_work_asks);
    hands_add_test("/ui/window/a-failed-save-keeps-the-window-open",
                   test_a_failed_save_keeps_the_window_open);
    hands_add_test("/ui/window/every-control-has-a-name", test_every_control_has_a_name);
    hands_add_test("/ui/window/saving-over-another-programs-change-asks",
                   test_saving_over_another_programs_change_asks);
    hands_add_test("/ui/chapters/are-added-and-switched", test_chapters_are_added_and_switched);
    hands_add_test("/ui/generate/keeps-to-the-selection", test_generating_keeps_to_the_selection);
    hands_add_test("/ui/generate/can-be-cancelled", test_generating_can_be_cancelled);
    g_test_add_func("/ui/chapters/a-broken-one-is-listed-and-left-alone",
                    test_a_broken_chapter_is_listed_and_left_alone);
    g_test_add_func("/ui/window/a-release-during-a-frame-still-clicks",
                    test_a_release_during_a_frame_still_clicks);
    g_test_add_func("/ui/window/the-game-opens-as-a-copy", test_the_game_opens_as_a_copy);
    g_test_add_func("/ui/window/the-example-opens-as-a-copy-and-plays",
                    test_the_example_opens_as_a_copy_and_plays);
    g_test_add_func("/ui/window/a-recent-title-may-be-one-letter", test_a_recent_title_may_be_one_letter);
    g_test_add_func("/ui/programs/start-and-close", test_the_programs_start_and_close);
    return g_test_run();
}
