/* The editor with a campaign open and nobody touching it, on a virtual screen. */
#include "bench/child.h"
#include "bench/measure.h"
#include "bench/parts.h"

#include <unistd.h>

enum {
    SETTLE_SECONDS = 10,
    WATCH_SECONDS = 10
};

/* What counts as no processor: a millisecond in a second. */
#define IDLE_SHARE 0.001

static bool watch(BenchChild editor, GStrv environment, GError **error)
{
    g_autofree char *pid = g_strdup_printf("%d", editor);
    double before = 0;
    double after = 0;

    if (!bench_child_run(
            BENCH_ARGV("timeout", "60", "xdotool", "search", "--sync", "--onlyvisible", "--pid", pid),
            environment, NULL, error))
        return false;
    sleep(SETTLE_SECONDS);
    if (!bench_child_get_time(editor, &before, error))
        return false;
    sleep(WATCH_SECONDS);
    if (!bench_child_get_time(editor, &after, error))
        return false;
    bench_print_row("Idle editor", after - before, "the time that passed", WATCH_SECONDS * 1e3, "ms",
                    IDLE_SHARE);
    bench_print_note("opening it took %.0f ms", before);
    return true;
}

bool bench_idle(const BenchSetting *setting, GError **error)
{
    g_autofree char *campaign = g_build_filename(setting->scratch, "campaign", NULL);
    g_auto(GStrv) environment = bench_make_environment(setting->scratch);

    if (!bench_child_run(BENCH_ARGV(BENCH_EXODUS, "new", campaign), NULL, NULL, error))
        return false;

    g_auto(BenchChild) screen = bench_screen_start(setting->scratch, &environment, error);
    g_auto(BenchChild) editor =
        screen ? bench_child_start(BENCH_ARGV(BENCH_EDITOR, campaign), environment, NULL, error) : 0;
    return editor && watch(editor, environment, error);
}
