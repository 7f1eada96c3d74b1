/* From starting exodus-player to a mission on the screen, beside an empty GTK window with a GL area. Both are
 * watched from outside, in the memory of a virtual screen. */
#include "base/files.h"
#include "bench/child.h"
#include "bench/measure.h"
#include "bench/parts.h"

#include <string.h>

#define BLANK (EX_BUILD_DIR "/tests/bench/exodus-bench-blank")
#define TARGET 2.0

enum {
    ROUNDS = 9,
    LOOK_MICROSECONDS = 1000,
    PATIENCE_SECONDS = 60,
    WARM_UP_SECONDS = 5,
    /* Brighter than the screen behind a window, than a window that waits, and than ground yet to be drawn. */
    LEAST_LIGHT = 70,

    /* The numbers of the fields in the header of an XWD file, and the size of each colour after it. */
    XWD_HEADER_SIZE = 0,
    XWD_BYTES_A_LINE = 12,
    XWD_N_COLORS = 19,
    XWD_COLOR_SIZE = 12,
};

static const char mission[] =
    "{\"format\": 1, \"title\": \"The Plain\", \"map\": \"plain\", \"opening_view\": {\"x\": 128, \"y\": "
    "128},"
    " \"characters\": ["
    "  {\"id\": 1, \"type\": \"israelite\", \"x\": 108, \"y\": 108, \"width\": 40, \"height\": 40, "
    "\"count\": 150},"
    "  {\"id\": 2, \"type\": \"israelite_woman\", \"x\": 108, \"y\": 108, \"width\": 40, \"height\": 40, "
    "\"count\": 100},"
    "  {\"id\": 3, \"type\": \"sheep\", \"x\": 108, \"y\": 108, \"width\": 40, \"height\": 40, \"count\": "
    "50}],"
    " \"objectives\": [{\"id\": \"last\", \"text\": \"Hold out\", \"aim\": {\"kind\": \"survive\"}}]}";

static bool make_package(const char *scratch, const char *package, GError **error)
{
    g_autofree char *campaign = g_build_filename(scratch, "campaign", NULL);
    g_autofree char *file = g_build_filename(campaign, "missions", "plain.json", NULL);

    return bench_child_run(BENCH_ARGV(BENCH_EXODUS, "new", campaign), NULL, NULL, error) &&
           bench_child_run(
               BENCH_ARGV(BENCH_EXODUS, "generate", campaign, "plain", "--size", "256x256", "--seed", "1"),
               NULL, NULL, error) &&
           ex_file_write(file, mission, strlen(mission), error) &&
           bench_child_run(BENCH_ARGV(BENCH_EXODUS, "export", campaign, "-o", package), NULL, NULL, error);
}

static size_t get_field(const guint8 *screen, int number)
{
    return GUINT32_FROM_BE(((const guint32 *)screen)[number]);
}

/* The share of some points all over a window that are lit. */
static double look(const guint8 *screen)
{
    const volatile guint8 *pixels =
        screen + get_field(screen, XWD_HEADER_SIZE) + get_field(screen, XWD_N_COLORS) * XWD_COLOR_SIZE;
    int n_lit = 0;
    int n_points = 0;

    for (size_t y = 60; y < 700; y += 40) {
        for (size_t x = 20; x < 1280; x += 40, n_points++) {
            const volatile guint8 *pixel = pixels + y * get_field(screen, XWD_BYTES_A_LINE) + x * 4;

            n_lit += MAX(pixel[0], MAX(pixel[1], pixel[2])) >= LEAST_LIGHT;
        }
    }
    return (double)n_lit / n_points;
}

static bool await_light(const guint8 *screen, double least, double most, GError **error)
{
    const gint64 end = g_get_monotonic_time() + (gint64)PATIENCE_SECONDS * G_USEC_PER_SEC;

    for (double lit; (lit = look(screen)) < least || lit > most; g_usleep(LOOK_MICROSECONDS)) {
        if (g_get_monotonic_time() > end)
            return ex_fail(error, EX_ERROR_LIMIT, "the screen stayed %.0f%% lit", lit * 100);
    }
    return true;
}

typedef struct {
    const char *const *argv;
    GStrv environment;
    double clock_ms[ROUNDS], processor_ms[ROUNDS];
} Contestant;

/* The game's panels, which are dark, cover less than a third of the window. */
static bool launch(Contestant *contestant, int round, const guint8 *screen, GError **error)
{
    if (!await_light(screen, 0, 0, error))
        return false;

    const gint64 start = g_get_monotonic_time();
    g_auto(BenchChild) child = bench_child_start(contestant->argv, contestant->environment, NULL, error);
    if (!child || !await_light(screen, 2.0 / 3, 1, error))
        return false;
    if (round < 0) {
        g_usleep((gulong)WARM_UP_SECONDS * G_USEC_PER_SEC);
        return true;
    }
    contestant->clock_ms[round] = (double)(g_get_monotonic_time() - start) / 1e3;
    return bench_child_get_time(child, &contestant->processor_ms[round], error);
}

static void compare(Contestant *player, Contestant *blank, const char *against, double target)
{
    bench_print_row("Launch, by the clock", bench_median(player->clock_ms, ROUNDS), against,
                    bench_median(blank->clock_ms, ROUNDS), "ms", target);
    bench_print_row("Launch, processor", bench_median(player->processor_ms, ROUNDS), against,
                    bench_median(blank->processor_ms, ROUNDS), "ms", BENCH_NO_TARGET);
}

static bool race(const char *package, GStrv environment, const guint8 *screen, GError **error)
{
    g_auto(GStrv) cairo = g_environ_setenv(g_strdupv(environment), "GSK_RENDERER", "cairo", TRUE);
    Contestant contestants[] = {
        {BENCH_ARGV(BENCH_PLAYER, package, "--chapter", "plain"), environment},
        {BENCH_ARGV(BLANK), environment},
        {BENCH_ARGV(BLANK), cairo},
    };

    /* A round that does not count fills the caches of files, fonts and shaders. */
    for (int round = -1; round < ROUNDS; round++) {
        for (size_t i = 0; i < G_N_ELEMENTS(contestants); i++) {
            if (!launch(&contestants[i], round, screen, error))
                return false;
        }
    }
    compare(&contestants[0], &contestants[1], "an empty window", TARGET);
    compare(&contestants[0], &contestants[2], "the same through cairo", BENCH_NO_TARGET);
    return true;
}

bool bench_launch(const BenchSetting *setting, GError **error)
{
    g_autofree char *package = g_build_filename(setting->scratch, "plain.exodus", NULL);
    g_autofree char *picture = g_build_filename(setting->scratch, BENCH_SCREEN_FILE, NULL);
    g_auto(GStrv) environment =
        g_environ_setenv(bench_make_environment(setting->scratch), "XDG_CACHE_HOME", setting->scratch, TRUE);

    if (!make_package(setting->scratch, package, error))
        return false;

    /* A mapping that is never written to shows each change of its file. */
    g_auto(BenchChild) server = bench_screen_start(setting->scratch, &environment, error);
    g_autoptr(GMappedFile) screen = server ? g_mapped_file_new(picture, FALSE, error) : NULL;
    return screen && race(package, environment, (const guint8 *)g_mapped_file_get_contents(screen), error);
}
