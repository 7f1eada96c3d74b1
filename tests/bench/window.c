/* How long each action blocks the editor's window. stalls.c does the work, on a virtual screen. */
#include "bench/child.h"
#include "bench/parts.h"

#include <stdio.h>

bool bench_window(const BenchSetting *setting, GError **error)
{
    const char *const *argv = BENCH_ARGV(EX_SOURCE_DIR "/tests/ui/on-screen",
                                         EX_BUILD_DIR "/tests/bench/exodus-bench-stalls", "--quiet");
    int status = 0;

    (void)fflush(stdout);
    return g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, NULL, NULL, &status, error) &&
           g_spawn_check_wait_status(status, error);
}
