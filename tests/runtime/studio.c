#include "studio.h"

static void set_up(Studio *studio, gconstpointer flavour)
{
    g_autoptr(GError) error = NULL;

    studio->headless = ex_headless_new(GPOINTER_TO_INT(flavour), &error);
    g_assert_no_error(error);
    g_assert_true(epoxy_is_desktop_gl() == (GPOINTER_TO_INT(flavour) == EX_GL_DESKTOP));
    studio->stage = ex_test_stage_new(24, 16);
}

static void tear_down(Studio *studio, gconstpointer flavour)
{
    ex_headless_free(studio->headless);
    ex_test_stage_free(studio->stage);
}

void studio_add_test(const char *path, StudioTest test)
{
    g_autofree char *desktop = g_strconcat(path, "/on-gl", NULL);
    g_autofree char *es = g_strconcat(path, "/on-gles", NULL);

    g_test_add(desktop, Studio, GINT_TO_POINTER(EX_GL_DESKTOP), set_up, test, tear_down);
    g_test_add(es, Studio, GINT_TO_POINTER(EX_GL_ES), set_up, test, tear_down);
}

ExCamera studio_camera(const Studio *studio, double zoom)
{
    const ExVector size =
        ex_tile_get_corner((ExPoint){studio->stage->map->width, studio->stage->map->height});

    return (ExCamera){{size.x / 2, size.y / 2}, zoom, (int)(size.x * zoom), (int)(size.y * zoom), 1};
}

GdkPixbuf *studio_photograph(Studio *studio, ExCamera camera)
{
    const ExWorld *world = ex_test_stage_run(studio->stage, "%s", "");

    ex_terrain_resolve_types(world->place->terrain);
    GdkPixbuf *picture = ex_headless_photograph(studio->headless, world, camera);
    g_assert_cmphex(glGetError(), ==, GL_NO_ERROR);
    return picture;
}

GdkPixbuf *studio_draw(Studio *studio, ExFrame *frame)
{
    ex_headless_resize(studio->headless, frame->camera.width * frame->camera.scale,
                       frame->camera.height * frame->camera.scale);
    for (int tries = 0; !ex_renderer_draw(ex_headless_get_renderer(studio->headless), frame); tries++)
        g_assert_true(frame->hurried && tries < 100);

    GdkPixbuf *picture = ex_headless_read(studio->headless);
    g_assert_cmphex(glGetError(), ==, GL_NO_ERROR);
    return picture;
}

typedef struct {
    const guint8 *pixels;
    int stride, channels;
} View;

static View view_of(const GdkPixbuf *picture, ExRect pixels)
{
    g_assert_true(ex_rect_covers(
        (ExRect){0, 0, gdk_pixbuf_get_width(picture), gdk_pixbuf_get_height(picture)}, pixels));
    return (View){gdk_pixbuf_read_pixels(picture), gdk_pixbuf_get_rowstride(picture),
                  gdk_pixbuf_get_n_channels(picture)};
}

static const guint8 *pixel_at(View view, ExPoint at)
{
    return view.pixels + at.y * view.stride + at.x * view.channels;
}

Colour mean_colour(const GdkPixbuf *picture, ExRect pixels)
{
    const View view = view_of(picture, pixels);
    const double count = pixels.width * pixels.height;
    Colour mean = {0};

    EX_FOREACH_TILE (at, pixels) {
        mean.red += pixel_at(view, at)[0] / count;
        mean.green += pixel_at(view, at)[1] / count;
        mean.blue += pixel_at(view, at)[2] / count;
    }
    return mean;
}

double mean_brightness(const GdkPixbuf *picture, ExRect pixels)
{
    const Colour mean = mean_colour(picture, pixels);

    return (mean.red + mean.green + mean.blue) / 3;
}

int count_differences(const GdkPixbuf *a, const GdkPixbuf *b, ExRect pixels, int tolerance)
{
    if (ex_rect_is_empty(pixels))
        pixels = (ExRect){0, 0, gdk_pixbuf_get_width(a), gdk_pixbuf_get_height(a)};

    const View views[] = {view_of(a, pixels), view_of(b, pixels)};
    int count = 0;
    EX_FOREACH_TILE (at, pixels) {
        const guint8 *first = pixel_at(views[0], at);
        const guint8 *second = pixel_at(views[1], at);

        count += ABS(first[0] - second[0]) > tolerance || ABS(first[1] - second[1]) > tolerance ||
                 ABS(first[2] - second[2]) > tolerance;
    }
    return count;
}
