#include "ui/guest.h"

#include "ui/click-clock.h"

#include <signal.h>
#include <sys/prctl.h>

struct Guest {
    GSubprocess *process;
    GDataInputStream *answers;
};

static void end_with_parent(gpointer unused)
{
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}

Guest *guest_start(const char *home, ...)
{
    static const char *const folders[][2] = {{"XDG_CONFIG_HOME", "config"},
                                             {"XDG_DATA_HOME", "data"},
                                             {"XDG_STATE_HOME", "state"},
                                             {"XDG_CACHE_HOME", "cache"},
                                             {"HOME", "."}};
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE);
    g_autoptr(GPtrArray) arguments = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    Guest *guest = g_new(Guest, 1);
    va_list rest;

    g_ptr_array_add(arguments, (gpointer)g_test_get_filename(G_TEST_BUILT, "exodus-player", NULL));
    va_start(rest, home);
    for (char *argument; (argument = va_arg(rest, char *));)
        g_ptr_array_add(arguments, argument);
    va_end(rest);
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autofree char *folder = g_canonicalize_filename(folders[i][1], home);

        g_subprocess_launcher_setenv(launcher, folders[i][0], folder, TRUE);
    }
    g_subprocess_launcher_setenv(launcher, "LD_PRELOAD",
                                 g_test_get_filename(G_TEST_BUILT, "tests", "ui", "libeyes.so", NULL), TRUE);
    g_subprocess_launcher_set_cwd(launcher, home);
    g_subprocess_launcher_set_child_setup(launcher, end_with_parent, NULL, NULL);
    guest->process = g_subprocess_launcher_spawnv(launcher, (const char *const *)arguments->pdata, NULL);
    g_assert_nonnull(guest->process);
    guest->answers = g_data_input_stream_new(g_subprocess_get_stdout_pipe(guest->process));
    return guest;
}

static void keep_result(GObject *source, GAsyncResult *result, gpointer kept)
{
    *(GAsyncResult **)kept = g_object_ref(result);
}

static int await_status(GSubprocess *process)
{
    g_autoptr(GAsyncResult) result = NULL;

    g_subprocess_wait_async(process, NULL, keep_result, &result);
    AWAIT(result);
    g_assert_true(g_subprocess_get_if_exited(process));
    return g_subprocess_get_exit_status(process);
}

int guest_await_exit(Guest *guest)
{
    const int status = await_status(guest->process);

    g_object_unref(guest->answers);
    g_object_unref(guest->process);
    g_free(guest);
    return status;
}

/* NULL once the program has ended. */
static char *ask(Guest *guest, const char *name)
{
    g_autoptr(GAsyncResult) result = NULL;

    g_output_stream_printf(g_subprocess_get_stdin_pipe(guest->process), NULL, NULL, NULL, "%s\n", name);
    g_data_input_stream_read_line_async(guest->answers, G_PRIORITY_DEFAULT, NULL, keep_result, &result);
    AWAIT(result);
    return g_data_input_stream_read_line_finish(guest->answers, result, NULL, NULL);
}

static int take_number(char **text)
{
    return (int)g_ascii_strtoll(*text, text, 10);
}

Sighting guest_look_for(Guest *guest, const char *name)
{
    g_autofree char *line = ask(guest, name);
    char *rest = line;
    Sighting sighting = {0};

    if (!line)
        g_error("the player has ended, while the test looks for “%s”", name);
    sighting.window = (gulong)take_number(&rest);
    sighting.middle.x = take_number(&rest);
    sighting.middle.y = take_number(&rest);
    sighting.width = take_number(&rest);
    sighting.is_enabled = take_number(&rest);
    sighting.is_mirrored = take_number(&rest);
    return sighting;
}

/* It must be seen twice in one place, for a screen may still be filling up. */
Sighting guest_find(Guest *guest, const char *name)
{
    const gint64 start = g_get_monotonic_time();

    for (Sighting before = {0};; hands_keep_waiting(start, name)) {
        const Sighting now = guest_look_for(guest, name);

        if (now.window && now.window == before.window && now.middle.x == before.middle.x &&
            now.middle.y == before.middle.y)
            return now;
        before = now;
    }
}

void guest_do(Guest *guest, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *command = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    g_autofree char *line = g_strconcat("xdotool ", command, NULL);
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    g_autoptr(GSubprocess) xdotool =
        g_subprocess_newv((const char *const *)words, G_SUBPROCESS_FLAGS_NONE, NULL);
    g_assert_cmpint(await_status(xdotool), ==, 0);
    g_free(ask(guest, ""));
}

static void point(Guest *guest, Sighting at, int right, int down)
{
    guest_do(guest, "mousemove --window %lu %d %d", at.window, at.middle.x + right, at.middle.y + down);
}

static void set_click_clock(Guest *guest, ClickStage stage)
{
    g_free(ask(guest, (char[]){'\t', (char)('0' + stage), '\0'}));
}

void guest_click_beside(Guest *guest, const char *name, int right, int down)
{
    point(guest, guest_find(guest, name), right, down);
    set_click_clock(guest, CLICK_COMING);
    guest_do(guest, "mousedown 1");
    set_click_clock(guest, CLICK_IS_FIRST);
    guest_do(guest, "mouseup 1");
    set_click_clock(guest, CLICK_OVER);
}

void guest_click(Guest *guest, const char *name)
{
    guest_click_beside(guest, name, 0, 0);
}

static void raise_flag(bool *flag)
{
    *flag = true;
}

void guest_drop(Guest *guest, const char *path, const char *name)
{
    enum {
        SIDE = 120,
        STEP = 3
    };
    const Sighting target = guest_find(guest, name);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_typed(G_TYPE_FILE, file);
    GtkDragSource *source = g_object_new(GTK_TYPE_DRAG_SOURCE, "content", content, NULL);
    GtkWidget *icon = gtk_label_new("File");
    GtkWindow *window =
        g_object_new(GTK_TYPE_WINDOW, "child", icon, "default-width", SIDE, "default-height", SIDE, NULL);
    bool has_begun = false;
    bool has_ended = false;

    g_signal_connect_swapped(source, "drag-begin", G_CALLBACK(raise_flag), &has_begun);
    g_signal_connect_swapped(source, "drag-end", G_CALLBACK(raise_flag), &has_ended);
    gtk_widget_add_controller(icon, GTK_EVENT_CONTROLLER(source));
    gtk_window_present(window);
    hands_point(hands_find("File"), STEP, STEP);
    guest_do(guest, "mousedown 1");
    for (int turn = 0; !has_begun; turn++) {
        g_assert_cmpint(turn, <, SIDE);
        guest_do(guest, "mousemove_relative -- %d 0", turn % 2 ? -STEP : 2 * STEP);
    }
    /* The two programs agree on the drop in the course of some motions. */
    for (int turn = 0; turn < STEP || !gdk_drag_get_selected_action(gtk_drag_source_get_drag(source));
         turn++) {
        g_assert_cmpint(turn, <, SIDE);
        point(guest, target, turn % STEP, 0);
    }
    guest_do(guest, "mouseup 1");
    AWAIT(has_ended);
    gtk_window_destroy(window);
}
