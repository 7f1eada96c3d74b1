/* exodus-workshop DATA_DIR [COLLECTION [NAME...]] draws all of the art, one collection, or only the pictures
 * named. */
#include "caravan/caravan.h"
#include "pride/pride.h"
#include "promise/promise.h"
#include "stock.h"

#include <stdlib.h>

static const Collection *const collections[] = {
    &stock_collection,   &stock_effects_collection, &figures_collection,
    &scenery_collection, &effects_collection,       &furnishings_collection,
    &signs_collection,   &pride_collection,         &caravan_collection,
};

static int print_usage(void)
{
    g_printerr("Usage: exodus-workshop DATA_DIR [COLLECTION [NAME...]]\nCollections:");
    for (gsize i = 0; i < G_N_ELEMENTS(collections); i++)
        g_printerr(" %s", collections[i]->name);
    g_printerr("\n");
    return EXIT_FAILURE;
}

static int draw(const Collection *collection, const char *data_folder, const char *const *names)
{
    g_autoptr(GError) error = NULL;

    for (const char *const *name = names; *name != NULL; name++) {
        if (!collection_includes(collection, *name)) {
            g_printerr("Nothing in the collection \"%s\" is called \"%s\"\n", collection->name, *name);
            return EXIT_FAILURE;
        }
    }
    if (!collection_write(collection, data_folder, names, &error)) {
        g_printerr("%s\n", error->message);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    if (argc < 2 || argv[1][0] == '-' || argv[1][0] == '\0')
        return print_usage();

    const char *wanted = argv[2];
    const char *const *names = (const char *const *)argv + MIN(argc, 3);
    for (gsize i = 0; i < G_N_ELEMENTS(collections); i++) {
        if (g_strcmp0(wanted, collections[i]->name) == 0)
            return draw(collections[i], argv[1], names);
        if (wanted == NULL && draw(collections[i], argv[1], names) != EXIT_SUCCESS)
            return EXIT_FAILURE;
    }
    return wanted == NULL ? EXIT_SUCCESS : print_usage();
}
