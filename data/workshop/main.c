/* exodus-workshop LIBRARY_DIR [NAME...] draws the stock art of a library, or only the pictures named. */
#include "catalogue.h"
#include "effects.h"
#include "ground.h"
#include "portraits.h"

#include <stdlib.h>

#define PORTRAITS "portraits"

/* A character's name stands for all of its actions: "camel" names "camel_stand" and "camel_walk". */
static gboolean names_sheet(const char *name, const Sheet *sheet)
{
    return g_str_equal(name, sheet->id) || g_strcmp0(name, sheet->subject) == 0;
}

static gboolean is_known(const char *name)
{
    for (const Ground *ground = grounds; ground->id != NULL; ground++) {
        if (g_str_equal(name, ground->id))
            return TRUE;
    }
    for (const Sheet *sheet = catalogue; sheet->id != NULL; sheet++) {
        if (names_sheet(name, sheet))
            return TRUE;
    }
    return effects_include(name) || g_str_equal(name, PORTRAITS);
}

static gboolean is_wanted(const Sheet *sheet, const char *const *names)
{
    for (const char *const *name = names; *name != NULL; name++) {
        if (names_sheet(*name, sheet))
            return TRUE;
    }
    return names[0] == NULL;
}

static gboolean draw_library(const char *library, const char *const *names, GError **error)
{
    for (const Ground *ground = grounds; ground->id != NULL; ground++) {
        if (names[0] != NULL && !g_strv_contains(names, ground->id))
            continue;
        g_print("Drawing ground %s\n", ground->id);
        if (!ground_write(ground, library, error))
            return FALSE;
    }
    for (const Sheet *sheet = catalogue; sheet->id != NULL; sheet++) {
        /* A missing sheet is drawn unasked, because sprites.json lists them all. */
        if (!is_wanted(sheet, names) && sheet_exists(sheet, library))
            continue;
        g_print("Drawing sprite %s\n", sheet->id);
        if (!sheet_write(sheet, library, error))
            return FALSE;
    }
    if (names[0] == NULL || g_strv_contains(names, PORTRAITS)) {
        g_print("Drawing portraits\n");
        if (!portraits_write(library, error))
            return FALSE;
    }
    return effects_write(library, names, error) && catalogue_write(library, error);
}

int main(int argc, char **argv)
{
    if (argc < 2 || argv[1][0] == '-' || argv[1][0] == '\0') {
        g_printerr("Usage: exodus-workshop LIBRARY_DIR [NAME...]\n");
        return EXIT_FAILURE;
    }

    const char *const *names = (const char *const *)argv + 2;
    for (const char *const *name = names; *name != NULL; name++) {
        if (!is_known(*name)) {
            g_printerr("No ground, sprite or character is called \"%s\"\n", *name);
            return EXIT_FAILURE;
        }
    }

    g_autoptr(GError) error = NULL;
    if (!draw_library(argv[1], names, &error)) {
        g_printerr("%s\n", error->message);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
