/* exodus-sound-workshop ALBUM FOLDER [ID...] makes the sounds and music of a library or a campaign, or only
 * those named. */
#include "catalogue.h"

#include <stdlib.h>

static const Album *find_album(const char *name)
{
    static const Album *const albums[] = {&stock_album, &promise_album, &caravan_album};

    for (size_t i = 0; i < G_N_ELEMENTS(albums); i++) {
        if (g_str_equal(name, albums[i]->name))
            return albums[i];
    }
    return NULL;
}

int main(int argc, char **argv)
{
    const Album *album = argc > 2 ? find_album(argv[1]) : NULL;

    if (!album || argv[2][0] == '-' || argv[2][0] == '\0') {
        g_printerr("Usage: exodus-sound-workshop stock|promise|caravan FOLDER [ID...]\n");
        return EXIT_FAILURE;
    }

    const char *const *ids = (const char *const *)argv + 3;
    for (const char *const *id = ids; *id != NULL; id++) {
        if (!catalogue_has(album, *id)) {
            g_printerr("No sound or piece of music is called \"%s\"\n", *id);
            return EXIT_FAILURE;
        }
    }

    g_autoptr(GError) error = NULL;
    if (!catalogue_write(album, argv[2], ids, &error)) {
        g_printerr("%s\n", error->message);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
