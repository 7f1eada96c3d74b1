/* Measures each figure of docs/performance.md beside its baseline. A missed target is reported, and
 * only a measurement that cannot be made is a failure. */
#include "base/files.h"
#include "bench/measure.h"
#include "bench/parts.h"
#include "schema/plugin.h"

#include <stdlib.h>

enum {
    EXIT_USAGE = 2
};

typedef struct {
    const char *name;
    bool (*run)(const BenchSetting *setting, GError **error);
} Part;

/* Those with children go first: a child's peak memory is never less than what this process held on
 * starting it. */
static const Part parts[] = {
    {"files", bench_files},   {"nation", bench_nation},     {"crowds", bench_crowds},
    {"scouts", bench_scouts}, {"battle", bench_battle},     {"corridor", bench_corridor},
    {"routes", bench_routes}, {"generate", bench_generate}, {"frames", bench_frames},
    {"brush", bench_brush},   {"runaways", bench_runaways}, {"idle", bench_idle},
    {"window", bench_window}, {"triggers", bench_triggers}, {"scrub", bench_scrub},
    {"launch", bench_launch}, {"panels", bench_panels},     {"rewind", bench_rewind},
    {"social", bench_social},
};

static bool is_part(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (g_str_equal(parts[i].name, name))
            return true;
    }
    return false;
}

static bool run_part(const Part *part, const char *maps)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *scratch = g_dir_make_tmp("exodus-bench-XXXXXX", &error);
    const bool measured = scratch && part->run(&(BenchSetting){scratch, maps}, &error);

    if (!measured)
        g_printerr("%s: %s\n", part->name, error->message);
    if (scratch)
        ex_file_remove_tree(scratch, NULL);
    return measured;
}

/* Leaves the names of parts in @argv. */
static bool parse(int *argc, char ***argv, char **maps)
{
    const GOptionEntry options[] = {
        {"maps", 0, 0, G_OPTION_ARG_FILENAME, maps, "Find routes on the Moving AI maps in this folder",
         "DIR"},
        {NULL},
    };
    g_autoptr(GOptionContext) context = g_option_context_new("[PART...]");
    g_autoptr(GString) summary = g_string_new("The parts are:");
    g_autoptr(GError) error = NULL;

    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        g_string_append_printf(summary, " %s", parts[i].name);
    g_option_context_set_summary(context, summary->str);
    g_option_context_add_main_entries(context, options, NULL);

    bool understood = g_option_context_parse(context, argc, argv, &error);
    for (int i = 1; understood && i < *argc; i++)
        understood = is_part((*argv)[i]);
    if (!understood)
        g_printerr("%s\n", error ? error->message : summary->str);
    return understood;
}

int main(int argc, char **argv)
{
    g_autofree char *maps = NULL;
    int status = EXIT_SUCCESS;

    if (!parse(&argc, &argv, &maps))
        return EXIT_USAGE;

    ex_plugins_install(ex_plugins);
    bench_print_header();
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        const bool wanted = argc == 1 || g_strv_contains((const char *const *)argv + 1, parts[i].name);

        if (wanted && !run_part(&parts[i], maps))
            status = EXIT_FAILURE;
    }
    return status;
}
