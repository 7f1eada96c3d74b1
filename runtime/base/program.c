#include "base/program.h"

#include "base/language.h"
#include "config.h"

#include <locale.h>
#include <time.h>

static bool runs_uninstalled(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);

    return program && g_str_has_prefix(program, EX_BUILD_DIR "/");
}

void ex_program_init(void)
{
    setlocale(LC_ALL, "");
    /* Messages are UTF-8, which the plain C locale would print as question marks. */
    if (g_strcmp0(setlocale(LC_CTYPE, NULL), "C") == 0)
        setlocale(LC_CTYPE, "C.UTF-8");
    ex_language_init(runs_uninstalled() ? EX_BUILD_DIR "/po" : EX_LOCALE_DIR);
}

char *ex_program_data_path(const char *relative)
{
    return g_build_filename(runs_uninstalled() ? EX_SOURCE_DIR "/data" : EX_DATA_DIR, relative, NULL);
}

char *ex_program_find_sibling(const char *name)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(program ? program : "");

    return g_build_filename(runs_uninstalled() ? EX_BUILD_DIR : folder, name, NULL);
}

double ex_program_processor_ms(void)
{
    struct timespec now;

    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}
