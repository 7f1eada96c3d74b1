/* Saving a play test as a playthrough, running it, and opening it where it fails. */
#include "content/playthrough.h"
#include "player/play-transport.h"
#include "terrain/starter.h"
#include "ui/hands.h"

#define SAVED "playthroughs/idle.json"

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

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    g_test_add_func("/ui/playthroughs/a-run-is-saved-and-opened-where-it-fails",
                    test_saving_running_and_opening);
    return g_test_run();
}
