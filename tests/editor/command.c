#include "command.h"

#include <glib/gstdio.h>
#include <sys/wait.h>

static void set_up(Shell *shell, gconstpointer data)
{
    g_autofree char *campaign = ex_test_make_campaign();

    shell->folder = ex_test_make_folder();
    g_autofree char *sample = g_build_filename(shell->folder, "sample", NULL);
    g_assert_cmpint(g_rename(campaign, sample), ==, 0);
}

static void tear_down(Shell *shell, gconstpointer data)
{
    ex_test_remove_folder(shell->folder);
    g_free(shell->out);
    g_free(shell->err);
}

void shell_add_test(const char *path, void (*test)(Shell *shell, gconstpointer data))
{
    g_test_add(path, Shell, NULL, set_up, test, tear_down);
}

void shell_run(Shell *shell, int status, const char *arguments)
{
    shell_run_program(shell, g_test_get_filename(G_TEST_BUILT, "exodus", NULL), status, arguments);
}

void shell_run_program(Shell *shell, const char *path, int status, const char *arguments)
{
    g_autofree char *program = g_shell_quote(path);
    g_autofree char *line = g_strjoin(" ", program, arguments, NULL);
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) argv = NULL;
    int ending = 0;

    g_clear_pointer(&shell->out, g_free);
    g_clear_pointer(&shell->err, g_free);
    g_assert_true(g_shell_parse_argv(line, NULL, &argv, NULL));
    g_spawn_sync(shell->folder, argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &shell->out, &shell->err, &ending,
                 &error);
    g_assert_no_error(error);
    /* A sanitizer's report ends the program with 1, as a problem in the input does. */
    if (!WIFEXITED(ending) || WEXITSTATUS(ending) != status || strstr(shell->err, "Sanitizer") ||
        strstr(shell->err, "runtime error"))
        g_error("exodus %s: expected status %d, but it ended with 0x%x: %s", arguments, status, ending,
                shell->err);
}

void shell_fail(Shell *shell, int status, const char *arguments, const char *cause)
{
    shell_run(shell, status, arguments);
    ex_assert_contains(shell->err, cause);
    g_assert_cmpstr(shell->out, ==, "");
}

ExValue *shell_query(Shell *shell, const char *arguments)
{
    shell_run(shell, 0, arguments);
    return ex_test_parse(shell->out);
}
