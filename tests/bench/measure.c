#include "bench/measure.h"

#include "base/program.h"

#include <stdio.h>
#include <stdlib.h>

static int compare_samples(const void *a, const void *b)
{
    const double first = *(const double *)a;
    const double second = *(const double *)b;

    return (first > second) - (first < second);
}

double bench_median(double *samples, size_t n_samples)
{
    qsort(samples, n_samples, sizeof *samples, compare_samples);
    return samples[n_samples / 2];
}

static double time_run(const BenchRunner *runner)
{
    if (runner->prepare)
        runner->prepare(runner->data);

    const double start = ex_program_processor_ms();
    runner->run(runner->data);
    return ex_program_processor_ms() - start;
}

void bench_race(BenchRunner *runners, size_t n_runners, int rounds, int burst)
{
    const size_t n_runs = (size_t)rounds * burst;
    g_autofree double *samples = g_malloc_n(n_runners * n_runs, sizeof *samples);

    for (int round = 0; round < rounds; round++) {
        for (size_t turn = 0; turn < n_runners; turn++) {
            /* Nobody always goes first. */
            const size_t i = round % 2 ? n_runners - 1 - turn : turn;

            for (int run = 0; run < burst; run++)
                samples[i * n_runs + round * burst + run] = time_run(&runners[i]);
        }
    }
    for (size_t i = 0; i < n_runners; i++)
        runners[i].median_ms = bench_median(&samples[i * n_runs], n_runs);
}

void bench_print_header(void)
{
    printf("%-34s %11s  %-22s %11s %7s  %s\n", "Measure", "Ours", "Against", "Baseline", "Ratio", "Target");
}

static int count_decimals(double figure)
{
    return figure >= 100 ? 0 : figure >= 10 ? 1 : 2;
}

static void print_figures(const char *what, double ours, const char *against, double baseline,
                          const char *unit)
{
    printf("%-34s %8.*f %-2s  %-22s %8.*f %-2s", what, count_decimals(ours), ours, unit, against,
           count_decimals(baseline), baseline, unit);
}

static void print_verdict(double ratio, const char *suffix, const char *bound, double target, bool met)
{
    printf(" %7.*f%-1s", ratio < 0.01 ? 4 : count_decimals(ratio), ratio, suffix);
    if (target != BENCH_NO_TARGET)
        printf(" %s %-5g %s", bound, target, met ? "met" : "MISSED");
    printf("\n");
    fflush(stdout);
}

void bench_print_row(const char *what, double ours, const char *against, double baseline, const char *unit,
                     double target)
{
    print_figures(what, ours, against, baseline, unit);
    print_verdict(ours / baseline, "", "<=", target, ours / baseline <= target);
}

void bench_print_share(const char *what, double ours, const char *against, double baseline, const char *unit,
                       double target)
{
    print_figures(what, ours, against, baseline, unit);
    print_verdict(ours / baseline, "", ">=", target, ours / baseline >= target);
}

void bench_print_gain(const char *what, double ours, const char *against, double baseline, const char *unit,
                      double target)
{
    print_figures(what, ours, against, baseline, unit);
    print_verdict(baseline / ours, "x", ">=", target, baseline / ours >= target);
}

void bench_print_note(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *note = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    printf("  (%s)\n", note);
    fflush(stdout);
}
