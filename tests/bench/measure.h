/* Timing, and the table of results. Times are processor time, of all threads. */
#pragma once

#include "base/error.h"

#define BENCH_NO_TARGET 0.0

typedef struct {
    void (*run)(gpointer data);
    gpointer data;
    void (*prepare)(gpointer data); /* before each run, and not timed; may be NULL */
    double median_ms;               /* the result */
} BenchRunner;

/* The runners take turns, so that a busy moment on the machine slows them all alike. A turn is @burst
 * runs in a row, so that most of them find the processor's caches as a program of their own would. */
void bench_race(BenchRunner *runners, size_t n_runners, int rounds, int burst);

/* Sorts @samples. */
double bench_median(double *samples, size_t n_samples);

void bench_print_header(void);

/* @target is the greatest ratio of @ours to @baseline that meets it. */
void bench_print_row(const char *what, double ours, const char *against, double baseline, const char *unit,
                     double target);

/* For figures where more is better: @target is the least ratio of @ours to @baseline that meets it. */
void bench_print_share(const char *what, double ours, const char *against, double baseline, const char *unit,
                       double target);

/* @target is how many times @baseline must be as great as @ours, at least. */
void bench_print_gain(const char *what, double ours, const char *against, double baseline, const char *unit,
                      double target);

void bench_print_note(const char *format, ...) G_GNUC_PRINTF(1, 2);
