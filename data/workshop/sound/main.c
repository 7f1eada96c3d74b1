/* exodus-sound-workshop LIBRARY_DIR [ID...] makes the stock sounds and music of a library, or only those
 * named. */
#include "catalogue.h"

#include <stdlib.h>

int main(int argc, char **argv)
{
    if (argc < 2 || argv[1][0] == '-' || argv[1][0] == '\0') {
        g_printerr("Usage: exodus-sound-workshop LIBRARY_DIR [ID...]\n");
        return EXIT_FAILURE;
    }

    const char *const *ids = (const char *const *)argv + 2;
    for (const char *const *id = ids; *id != NULL; id++) {
        if (!catalogue_has(*id)) {
            g_printerr("No sound or piece of music is called \"%s\"\n", *id);
            return EXIT_FAILURE;
        }
    }

    g_autoptr(GError) error = NULL;
    if (!catalogue_write(argv[1], ids, &error)) {
        g_printerr("%s\n", error->message);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
