/* The Problems panel, files that change on disk, and recovery after a crash. */
#include "document/edits.h"
#include "document/recovery.h"
#include "modes/job.h"
#include "ui/hands.h"

#include <signal.h>

#define MISSION "missions/start.json"

static void test_a_problem_leads_to_its_spot(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_campaign();

    ex_test_write(folder, "missions/second.json",
                  "{\"format\": 1, \"map\": \"start\", \"characters\": [{\"id\": 7, \"type\": \"sheep\", "
                  "\"x\": 7, \"y\": 5}]}");
    ex_test_make_winnable(folder, MISSION);
    ex_test_make_winnable(folder, "missions/second.json");
    ExWindow *window = hands_open_window(folder);
    ExEditor *editor = ex_window_get_editor(window);
    hands_click("1 Problem");
    hands_find("*Character*7*7, 5");
    hands_check_names(GTK_WIDGET(window));
    hands_click("This chapter");
    hands_find("The filters above hide*");
    hands_click("This chapter");
    hands_click("*is blocked, flooded or taken*");
    g_assert_cmpstr(editor->chapter, ==, "second");
    g_assert_cmpint(g_array_index(editor->selection, int32_t, 0), ==, 7);

    g_assert_true(ex_edit_set_int(editor->document, "missions/second/characters/7", "x", 3, NULL));
    hands_find("No problems.*");
    hands_do("key ctrl+shift+m");
    g_assert_null(hands_look_for("This chapter"));
    hands_close_window(window);
}

static void test_outside_changes_reload_or_ask(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_campaign();
    ExWindow *window = hands_open_window(folder);
    ExEditor *editor = ex_window_get_editor(window);

    ex_test_replace(folder, "campaign.json", "Café", "Inn");
    ex_test_replace(folder, "missions/second.json", "\"map\"", "\"seed\": 3, \"map\"");
    hands_find("Reloaded 2 files");
    g_assert_cmpstr(gtk_window_get_title(GTK_WINDOW(window)), ==, "Inn by the Sea");
    g_assert_cmpstr(editor->chapter, ==, "start");

    g_assert_true(ex_edit_set_int(editor->document, "missions/start", "seed", 8, NULL));
    ex_test_replace(folder, MISSION, "\"seed\": 7", "\"seed\": 9");
    hands_find("*unsaved changes: " MISSION "*");
    hands_click("Take Theirs");
    g_assert_cmpuint(ex_editor_get_mission(editor)->seed, ==, 9);

    hands_do("key F5");
    AWAIT(editor->play);
    ex_test_replace(folder, MISSION, "\"seed\": 9", "\"seed\": 10");
    AWAIT(ex_editor_get_mission(editor)->seed == 10);
    hands_find("Editing a Paused Test");
    hands_close_window(window);
}

static void paint_sheet(const char *folder, uint32_t color)
{
    g_autoptr(GdkPixbuf) sheet = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, 512, 64);
    g_autofree char *path = g_build_filename(folder, "sand.png", NULL);

    gdk_pixbuf_fill(sheet, color);
    g_assert_true(gdk_pixbuf_save(sheet, path, "png", NULL, NULL));
}

static bool looks_blue(ExEditor *editor)
{
    const uint32_t color = hands_look_at(editor, ex_view_get_camera(editor->view)->centre);

    return (color & 0xff) > color >> 16;
}

static void test_a_changed_picture_shows(Desk *desk, gconstpointer unused)
{
    paint_sheet(desk->folder, 0x0000ffff);
    ex_test_write(desk->folder, "types/own.json",
                  "{\"format\": 1, \"grounds\": [{\"id\": \"sand\", \"picture\": \"sand.png\"}]}");
    AWAIT(looks_blue(desk->editor));
    paint_sheet(desk->folder, 0xff0000ff);
    hands_find("Reloaded sand.png");
    AWAIT(!looks_blue(desk->editor));
}

static bool copy_is_complete(void)
{
    g_autofree char *home = g_build_filename(g_get_user_state_dir(), "exodus-studio", "recovery", NULL);
    g_autoptr(GDir) copies = g_dir_open(home, 0, NULL);
    const char *name = copies ? g_dir_read_name(copies) : NULL;
    g_autofree char *index = g_build_filename(name ? name : "", "recovery.json", NULL);

    return ex_test_exists(home, index);
}

static void test_work_outlives_a_killed_editor(void)
{
    g_autoptr(ExTestFolder) folder = ex_test_make_campaign();
    g_autofree char *before = ex_test_snapshot_folder(folder);
    g_autofree char *program = g_test_build_filename(G_TEST_BUILT, "exodus-editor", NULL);
    g_autoptr(GSubprocess) process = g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, NULL, program, folder, NULL);

    hands_do("search --sync --onlyvisible --name ^Caf.*Sea$ windowactivate --sync");
    hands_do("key 4 ctrl+a Delete F5");
    AWAIT(copy_is_complete());
    g_autoptr(GPtrArray) while_alive = ex_recovery_claim_all(folder);
    g_assert_cmpuint(while_alive->len, ==, 0);
    g_subprocess_send_signal(process, SIGKILL);
    g_assert_true(g_subprocess_wait(process, NULL, NULL));

    ExWindow *window = hands_open_window(NULL);
    hands_click("Unsaved work: Café by the Sea");
    hands_find("Restore Unsaved Work?");
    hands_click("Restore");
    ExEditor *editor = ex_window_get_editor(window);
    AWAIT(ex_editor_get_mission(editor)->characters->len == 0);
    g_autofree char *after = ex_test_snapshot_folder(folder);
    g_assert_cmpstr(after, ==, before);
    hands_do("key ctrl+s");
    AWAIT(!copy_is_complete());
    g_assert_false(ex_campaign_is_modified(editor->campaign));
    hands_close_window(window);
}

static bool work_until_cancelled(gpointer data, ExProgress *progress, GError **error)
{
    while (ex_progress_report(progress, 0.5, error))
        g_usleep(1000);
    return false;
}

static void cancel(gpointer unused)
{
    g_signal_emit_by_name(gtk_widget_get_ancestor(hands_find("Cancel"), GTK_TYPE_BUTTON), "clicked");
}

static void test_long_work_can_be_cancelled(void)
{
    ExWindow *window = hands_open_window(NULL);
    g_autoptr(GError) error = NULL;

    g_idle_add_once(cancel, NULL);
    g_assert_false(ex_job_run(GTK_WINDOW(window), "Opening", work_until_cancelled, NULL, &error));
    g_assert_no_error(error);
    hands_close_window(window);
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    g_test_add_func("/ui/problems/one-leads-to-its-spot", test_a_problem_leads_to_its_spot);
    g_test_add_func("/ui/files/outside-changes-reload-or-ask", test_outside_changes_reload_or_ask);
    hands_add_test("/ui/files/a-changed-picture-shows", test_a_changed_picture_shows);
    g_test_add_func("/ui/files/work-outlives-a-killed-editor", test_work_outlives_a_killed_editor);
    g_test_add_func("/ui/files/long-work-can-be-cancelled", test_long_work_can_be_cancelled);
    return g_test_run();
}
