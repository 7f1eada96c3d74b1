/* Measures each figure of docs/performance.md beside its baseline. A missed target is reported, and
 * only a measurement that cannot be made is a failure. */
#include "base/files.h"
#include "bench/measure.h"
#include "bench/parts.h"

#include <stdlib.h>

enum {
    EXIT_USAGE = 2
};

typedef struct {
    const char *name;
    bool (*run)(const char *scratch, GError **error);
} Part;

/* Files go first: a child's peak memory is never less than what this process held on starting it. */
static const Part parts[] = {
    {"files", bench_files}, {"generate", bench_generate}, {"frames", bench_frames},
    {"brush", bench_brush}, {"idle", bench_idle},
};

static bool is_part(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (g_str_equal(parts[i].name, name))
            return true;
    }
    return false;
}

static bool run_part(const Part *part)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *scratch = g_dir_make_tmp("exodus-bench-XXXXXX", &error);
    const bool measured = scratch && part->run(scratch, &error);

    if (!measured)
        g_printerr("%s: %s\n", part->name, error->message);
    if (scratch)
        ex_file_remove_tree(scratch, NULL);
    return measured;
}

int main(int argc, char **argv)
{
    int status = EXIT_SUCCESS;

    for (int i = 1; i < argc; i++) {
        if (!is_part(argv[i])) {
            g_printerr("The parts are:");
            for (size_t part = 0; part < G_N_ELEMENTS(parts); part++)
                g_printerr(" %s", parts[part].name);
            g_printerr("\n");
            return EXIT_USAGE;
        }
    }

    bench_print_header();
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        const bool wanted = argc == 1 || g_strv_contains((const char *const *)argv + 1, parts[i].name);

        if (wanted && !run_part(&parts[i]))
            status = EXIT_FAILURE;
    }
    return status;
}
