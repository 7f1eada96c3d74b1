/* Saving a play test as a playthrough, running it, and opening it where it fails. */
#include "content/playthrough.h"
#include "document/scripts.h"
#include "player/play-transport.h"
#include "terrain/starter.h"
#include "ui/hands.h"

#define SAVED "playthroughs/idle.json"
#define SCRIPT "playthroughs/a.lua"

static const ExPlaythrough *get_saved(const ExEditor *editor)
{
    const ExFile *file = ex_campaign_find_path(editor->campaign, SAVED);

    return file ? file->data : NULL;
}

static void check_names_beside(const char *name)
{
    hands_check_names(GTK_WIDGET(gtk_widget_get_root(hands_find(name))));
}

static void save_a_run(ExEditor *editor)
{
    hands_do("key F5");
    AWAIT(editor->play && ex_play_get_world(editor->play)->tick > 0);
    hands_do("key F5");
    AWAIT(!editor->play);
    hands_do("key ctrl+shift+g");
    hands_find("“First Mission” is still running after*");
    check_names_beside("Gather the manna");
    hands_type("Idle");
    hands_do("key Return");
    AWAIT(get_saved(editor));
    AWAIT(!hands_look_for("Gather the manna"));
    g_assert_cmpstr(ex_document_get_undo_label(editor->document), ==, "Save Playthrough");
}

static void test_saving_running_and_opening(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_folder();

    g_object_unref(ex_starter_create_playable(folder, "Trip", false, NULL));

    ExWindow *window = hands_open_window(folder);
    ExEditor *editor = ex_window_get_editor(window);
    save_a_run(editor);
    hands_do("key ctrl+shift+y");
    hands_click("Run All");
    hands_find("Passed: 2. Failed: 0.");
    check_names_beside("Run All");

    hands_click("Edit Expectations…");
    hands_fill_in("Within (seconds)", "2");
    hands_fill_in("Team “Israel”", "500");
    hands_click("Apply");
    AWAIT(get_saved(editor) && get_saved(editor)->within == 2);
    hands_find("The campaign has been edited since this run.");
    hands_click("Run");
    hands_find("The first difference is at tick 60 *at least 500*");

    hands_click("Open at That Tick");
    AWAIT(editor->play && ex_play_get_world(editor->play)->tick == 60);
    g_assert_true(ex_play_is_paused(editor->play));
    hands_close_window(window);
}

static void close_playthroughs(void)
{
    gtk_window_destroy(GTK_WINDOW(gtk_widget_get_root(hands_find("Run All"))));
}

static void test_problem(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_folder();

    g_object_unref(ex_starter_create_playable(folder, "Trip", false, NULL));
    ex_test_write(folder, "playthroughs/zed.json", "{\"format\": 1, \"chapter\": \"start\", \"alive\": 999}");

    ExWindow *window = hands_open_window(folder);
    hands_click("1 Problem");
    hands_click("The mission has no character 999");
    hands_find("*Medium · playthroughs/zed.json");
    close_playthroughs();
    gtk_widget_activate_action(GTK_WIDGET(window), "win.playthroughs", NULL);
    hands_find("*Medium · playthroughs/zed.json");
    hands_close_window(window);
}

static void test_error(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_folder();

    g_object_unref(ex_starter_create_playable(folder, "Trip", false, NULL));
    ex_test_write(folder, SCRIPT, "playthrough{chapter = 'start'}\nwait(1)\nerror('too soon')");

    ExWindow *window = hands_open_window(folder);
    hands_do("key ctrl+shift+y");
    hands_click("Run All");
    hands_find("Failed: too soon");
    hands_close_window(window);
}

static void test_victory(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_folder();

    g_object_unref(ex_starter_create_playable(folder, "Trip", false, NULL));
    ex_test_write(folder, "scripts/win.lua",
                  "function on_started() after(100, 'triumph') end\nfunction triumph() win() end");
    ex_test_write(folder, "missions/start.json",
                  "{\"format\": 1, \"map\": \"start\", \"handlers\": \"scripts/win.lua\"}");
    ex_test_write(folder, SCRIPT, "playthrough{chapter = 'start'}");

    ExWindow *window = hands_open_window(folder);
    ExEditor *editor = ex_window_get_editor(window);
    hands_do("key F5");
    hands_click("Save as Playthrough…");
    gtk_window_destroy(GTK_WINDOW(gtk_widget_get_root(hands_find("* is won after*"))));

    ex_play_seek(editor->play, 1);
    AWAIT(!ex_play_is_seeking(editor->play));
    ex_edit_write_script(editor->document, SCRIPT, "playthrough{chapter = 'start', within = 9}");
    ex_editor_settle(editor);
    g_assert_nonnull(editor->play);
    g_assert_true(ex_history_has_future(editor->history));
    hands_close_window(window);
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    g_test_add_func("/ui/playthroughs/a-run-is-saved-and-opened-where-it-fails",
                    test_saving_running_and_opening);
    g_test_add_func("/ui/playthroughs/a-problem-leads-to-its-playthrough-which-stays-chosen", test_problem);
    g_test_add_func("/ui/playthroughs/a-victory-offers-one-and-editing-one-leaves-the-run-alone",
                    test_victory);
    g_test_add_func("/ui/playthroughs/an-error-heads-the-verdict", test_error);
    return g_test_run();
}
