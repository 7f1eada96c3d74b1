#include "strings/likeness.h"

#define THREE_BYTES 0xffffffU

static int compare_runs(gconstpointer a, gconstpointer b)
{
    return *(const int *)a - *(const int *)b;
}

GArray *ex_likeness_profile(const char *text)
{
    g_autofree char *folded = g_utf8_casefold(text, -1);
    GArray *runs = g_array_new(FALSE, FALSE, sizeof(int));
    guint run = 0;

    for (const char *at = folded; *at; at++) {
        run = (run << 8 | (guchar)*at) & THREE_BYTES;
        g_array_append_vals(runs, &(int){(int)run}, 1);
    }
    g_array_sort(runs, compare_runs);
    return runs;
}

double ex_likeness_measure(const GArray *profile, const GArray *other)
{
    guint n_shared = 0;

    for (guint i = 0, n = 0; i < profile->len && n < other->len;) {
        const int difference = g_array_index(profile, int, i) - g_array_index(other, int, n);

        n_shared += difference == 0;
        i += difference <= 0;
        n += difference >= 0;
    }
    return 2.0 * n_shared / MAX(profile->len + other->len, 1);
}
