/* exodus-posters DATA_DIR [NAME] paints the pictures of the campaigns' menus, or one of them. */
#include "poster.h"

#include <stdlib.h>

static const struct {
    const char *name;
    const char *path; /* under the data folder */
    cairo_surface_t *(*paint)(const char *data, GError **error);
    int width;
} posters[] = {
    {"elim-title", "campaigns/elim/art/menus/title.jpg", paint_title, 1600},
    {"elim-journey", "campaigns/elim/art/menus/journey.jpg", paint_journey_map, 1500},
    {"promise-title", PROMISE_ART "menus/title.jpg", paint_crossing, 1920},
    {"promise-journey", PROMISE_ART "menus/journey.jpg", paint_promise_map, 1500},
};

static int print_usage(void)
{
    g_printerr("Usage: exodus-posters DATA_DIR [NAME]\nNames:");
    for (size_t i = 0; i < G_N_ELEMENTS(posters); i++)
        g_printerr(" %s", posters[i].name);
    g_printerr("\n");
    return EXIT_FAILURE;
}

int main(int argc, char **argv)
{
    int n_painted = 0;

    for (size_t i = 0; (argc == 2 || argc == 3) && i < G_N_ELEMENTS(posters); i++) {
        if (argc == 3 && !g_str_equal(argv[2], posters[i].name))
            continue;

        g_autoptr(GError) error = NULL;
        g_autofree char *path = g_build_filename(argv[1], posters[i].path, NULL);
        g_autoptr(cairo_surface_t) poster = posters[i].paint(argv[1], &error);
        if (poster == NULL || !poster_save(poster, posters[i].width, path, &error)) {
            g_printerr("%s\n", error->message);
            return EXIT_FAILURE;
        }
        n_painted++;
    }
    return n_painted > 0 ? EXIT_SUCCESS : print_usage();
}
