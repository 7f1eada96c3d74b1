/* Other programs, and what they cost. */
#pragma once

#include "base/error.h"
#include "config.h"

#define BENCH_EXODUS (EX_BUILD_DIR "/exodus")
#define BENCH_EDITOR (EX_BUILD_DIR "/exodus-editor")
#define BENCH_PLAYER (EX_BUILD_DIR "/exodus-player")
#define BENCH_ARGV(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    double processor_ms;
    double peak_mb;
} BenchCost;

/* This process's environment, changed so that programs keep their settings in @scratch and leave the
 * user's desktop alone. */
GStrv bench_make_environment(const char *scratch);

/* Runs a program to its end, and fails if that does. @environment and @cost may be NULL. */
bool bench_child_run(const char *const *argv, GStrv environment, BenchCost *cost, GError **error);

/* Calls @job in a copy of this process, so that its memory is counted apart. It fills @result, which
 * holds no pointer. */
typedef bool (*BenchJob)(gconstpointer data, gpointer result, GError **error);
bool bench_child_call(BenchJob job, gconstpointer data, gpointer result, size_t size, BenchCost *cost,
                      GError **error);

/* A program in the background, which ends with its variable. 0 is none. */
typedef GPid BenchChild;

/* @output, unless NULL, gets a pipe from its standard output. */
BenchChild bench_child_start(const char *const *argv, GStrv environment, int *output, GError **error);
void bench_child_stop(BenchChild child);
/* NOLINTNEXTLINE(readability-non-const-parameter) */
G_DEFINE_AUTO_CLEANUP_FREE_FUNC(BenchChild, bench_child_stop, 0)

/* A virtual screen, whose display it puts in @environment. Its picture is the XWD file BENCH_SCREEN_FILE in
 * @scratch. */
#define BENCH_SCREEN_FILE "Xvfb_screen0"
BenchChild bench_screen_start(const char *scratch, GStrv *environment, GError **error);

/* The processor time that it has used so far. Fails if it has ended. */
bool bench_child_get_time(BenchChild child, double *processor_ms, GError **error);
