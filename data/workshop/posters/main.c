/* exodus-posters LIBRARY_DIR CAMPAIGN_DIR [NAME] paints the pictures of the example's menus, or one of them.
 */
#include "poster.h"

#include <stdlib.h>

static const struct {
    const char *name;
    cairo_surface_t *(*paint)(const char *library, GError **error);
    int width;
} posters[] = {{"title", paint_title, 1600}, {"journey", paint_journey_map, 1500}};

int main(int argc, char **argv)
{
    int n_painted = 0;

    for (size_t i = 0; (argc == 3 || argc == 4) && i < G_N_ELEMENTS(posters); i++) {
        if (argc == 4 && !g_str_equal(argv[3], posters[i].name))
            continue;

        g_autoptr(GError) error = NULL;
        g_autofree char *path = g_strdup_printf("%s/art/menus/%s.jpg", argv[2], posters[i].name);
        g_autoptr(cairo_surface_t) poster = posters[i].paint(argv[1], &error);
        if (poster == NULL || !poster_save(poster, posters[i].width, path, &error)) {
            g_printerr("%s\n", error->message);
            return EXIT_FAILURE;
        }
        n_painted++;
    }
    if (n_painted == 0)
        g_printerr("Usage: exodus-posters LIBRARY_DIR CAMPAIGN_DIR [title|journey]\n");
    return n_painted > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
