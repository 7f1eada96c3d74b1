/* The parts that need a real window. stalls.c and panels.c do the work, on a virtual screen. */
#include "bench/child.h"
#include "bench/parts.h"

static bool run_on_screen(const char *program, GError **error)
{
    const char *const *argv = BENCH_ARGV(EX_SOURCE_DIR "/tests/ui/on-screen", program);
    g_autofree char *output = NULL;
    int status = 0;

    if (!g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &output, NULL, &status, error))
        return false;

    /* GTest's comments are no part of the table. */
    g_auto(GStrv) lines = g_strsplit(output, "\n", -1);
    for (char **line = lines; *line; line++) {
        if (**line != '#' && **line != '\0')
            g_print("%s\n", *line);
    }
    return g_spawn_check_wait_status(status, error);
}

bool bench_window(const BenchSetting *setting, GError **error)
{
    return run_on_screen(EX_BUILD_DIR "/tests/bench/exodus-bench-stalls", error);
}

bool bench_panels(const BenchSetting *setting, GError **error)
{
    return run_on_screen(EX_BUILD_DIR "/tests/bench/exodus-bench-panels", error);
}
