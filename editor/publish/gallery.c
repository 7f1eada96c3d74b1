#include "publish/gallery.h"

#include "content/picture.h"
#include "publish/spectator.h"
#include "render/headless.h"
#include "render/route.h"
#include "render/scenery.h"
#include "session/placard.h"
#include "sim/opening.h"

enum {
    LONGEST_SIDE = 1920,
    JOURNEY_WIDTH = 832, /* as web-page.css shows it */
    /* By then people have left their marks, and a cutscene has usually found its first shot. */
    FIRST_TICK = 3 * EX_TICKS_A_SECOND,
    LAST_TICK = 30 * EX_TICKS_A_SECOND,
};

static void plate_free(ExPlate *plate)
{
    g_free(plate->path);
    g_bytes_unref(plate->bytes);
    g_free(plate);
}

/* What is transparent shows @backdrop. */
static GdkPixbuf *flatten(GdkPixbuf *picture, uint32_t backdrop)
{
    const int longest = MAX(gdk_pixbuf_get_width(picture), gdk_pixbuf_get_height(picture));
    const double scale = MIN((double)LONGEST_SIDE / longest, 1);
    const int width = MAX((int)(gdk_pixbuf_get_width(picture) * scale), 1);
    const int height = MAX((int)(gdk_pixbuf_get_height(picture) * scale), 1);

    return gdk_pixbuf_composite_color_simple(picture, width, height, GDK_INTERP_BILINEAR, UINT8_MAX, 1,
                                             backdrop, backdrop);
}

static ExPlate *plate_new(const char *name, GdkPixbuf *picture, uint32_t backdrop, GError **error)
{
    g_autoptr(GdkPixbuf) flat = flatten(picture, backdrop);
    char *bytes = NULL;
    size_t length = 0;

    if (!gdk_pixbuf_save_to_buffer(flat, &bytes, &length, "jpeg", error, "quality", "88", NULL))
        return NULL;

    ExPlate *plate = g_new(ExPlate, 1);
    *plate = (ExPlate){g_strconcat("pictures/", name, ".jpg", NULL), g_bytes_new_take(bytes, length),
                       gdk_pixbuf_get_width(flat), gdk_pixbuf_get_height(flat)};
    return plate;
}

/* A small map is enlarged to fill the picture. */
static ExCamera aim(const ExWorld *world)
{
    const ExMap *map = world->place->terrain->map;
    const ExOpeningView *view = &ex_world_get_mission(world)->opening_view;
    const double filling = MAX((double)EX_SHOT_WIDTH / map->width, (double)EX_SHOT_HEIGHT / map->height);
    ExCamera camera = {.centre = ex_tile_get_centre(ex_world_find_opening_tile(world, view)),
                       .zoom = MIN(MAX(view->zoom / 100.0, filling / EX_TILE_PIXELS), EX_MAX_ZOOM),
                       .width = EX_SHOT_WIDTH,
                       .height = EX_SHOT_HEIGHT,
                       .scale = 1};

    ex_camera_confine(&camera, ex_map_get_area(map), 0);
    return camera;
}

static bool is_worth_showing(const ExWorld *world)
{
    return world->tick >= FIRST_TICK && world->place->terrain &&
           ex_director_read(&world->director, EX_CHANNEL_FADE, (int64_t)world->tick * EX_TICK_PARTS) == 0;
}

typedef struct {
    const ExRegistry *registry;
    const ExCampaign *campaign;
    ExHeadless *headless;
    ExProblems *problems;
    ExProgress *progress;
} Photographer;

/* NULL without an error if the chapter stays in the dark or the work is cancelled. */
static GdkPixbuf *photograph_in_play(const Photographer *self, const char *chapter, GError **error)
{
    g_autoptr(ExSession) session = ex_session_start(self->registry, self->campaign, chapter, NULL, error);

    if (!session)
        return NULL;

    const ExWorld *world = session->world;
    ExSpectator spectator = ex_spectator_start(session, aim(world), false);
    while (!is_worth_showing(world)) {
        if (world->tick >= LAST_TICK || (self->progress && ex_progress_is_cancelled(self->progress)) ||
            !ex_spectator_watch(&spectator, error))
            return NULL;
    }

    GdkPixbuf *placard = ex_placard_paint_at(world, EX_SHOT_WIDTH, EX_SHOT_HEIGHT);
    return placard ? placard
                   : ex_headless_photograph(self->headless, world, ex_spectator_get_camera(&spectator));
}

/* Failing that, the chapter is shown as it is set. Its script may count on what earlier ones carry over. */
static GdkPixbuf *photograph(const Photographer *self, const char *chapter, GError **error)
{
    g_autoptr(GError) failure = NULL;
    GdkPixbuf *picture = photograph_in_play(self, chapter, &failure);

    if (picture)
        return picture;
    if (failure)
        ex_problems_add(self->problems, EX_SEVERITY_WARNING,
                        ex_campaign_find_file(self->campaign, &ex_mission_record, chapter)->path, 0,
                        _("this chapter failed when it was played for its picture: %s"), failure->message);

    g_autoptr(ExProblems) known = ex_problems_new();
    g_autoptr(ExWorld) set =
        ex_world_new_on(self->campaign, chapter, NULL, EX_DIFFICULTY_MEDIUM, known, error);
    return set ? ex_headless_photograph(self->headless, set, aim(set)) : NULL;
}

static bool add_chapters(ExGallery *gallery, const Photographer *photographer, double share, GError **error)
{
    const GPtrArray *chapters = photographer->campaign->manifest->chapters;

    for (guint i = 0; i < chapters->len; i++) {
        const char *chapter = g_ptr_array_index(chapters, i);
        g_autofree char *name = g_strdup_printf("%u-%s", i + 1, chapter);
        g_autoptr(GdkPixbuf) picture = photograph(photographer, chapter, error);
        ExPlate *plate = picture ? plate_new(name, picture, 0, error) : NULL;

        if (!plate)
            return false;
        g_ptr_array_add(gallery->chapters, plate);
        if (!ex_progress_report(photographer->progress, share * (i + 1) / chapters->len, error))
            return false;
    }
    return true;
}

static bool copy_picture(const ExCampaign *campaign, const char *path, const char *name, ExPlate **plate,
                         GError **error)
{
    g_autoptr(GdkPixbuf) picture = path ? ex_picture_load(campaign, path, error) : NULL;

    *plate = picture ? plate_new(name, picture, campaign->manifest->front.theme.panel, error) : NULL;
    return !path || *plate;
}

/* Takes @surface. */
static GdkPixbuf *convert(cairo_surface_t *surface)
{
    const int width = cairo_image_surface_get_width(surface);
    const int height = cairo_image_surface_get_height(surface);
    GdkPixbuf *picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, width, height);
    const uint32_t *in = (const uint32_t *)(gpointer)cairo_image_surface_get_data(surface);
    guchar *out = gdk_pixbuf_get_pixels(picture);

    cairo_surface_flush(surface);
    for (int i = 0; i < width * height; i++) {
        const uint32_t alpha = in[i] >> 24;

        for (int shift = 16; shift >= 0; shift -= 8)
            *out++ = (guchar)((in[i] >> shift & 0xff) * 0xff / MAX(alpha, 1));
        *out++ = (guchar)alpha;
    }
    cairo_surface_destroy(surface);
    return picture;
}

static void draw_route(GdkPixbuf *map, const GArray *stations)
{
    const int width = gdk_pixbuf_get_width(map);
    const int height = gdk_pixbuf_get_height(map);
    const double scale = (double)width / JOURNEY_WIDTH;
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(ExVector));
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cr = cairo_create(surface);

    for (guint i = 0; i < stations->len; i++) {
        const ExPoint pin = g_array_index(stations, ExPoint, i);
        const ExVector point = {width / scale * pin.x / EX_PIN_PARTS, height / scale * pin.y / EX_PIN_PARTS};

        if (pin.x != EX_UNSET)
            g_array_append_val(points, point);
    }
    cairo_scale(cr, scale, scale);
    ex_route_draw(cr, points, points->len);
    cairo_destroy(cr);

    g_autoptr(GdkPixbuf) route = convert(surface);
    gdk_pixbuf_composite(route, map, 0, 0, width, height, 0, 0, 1, 1, GDK_INTERP_NEAREST, UINT8_MAX);
}

static bool add_journey(ExGallery *gallery, const ExCampaign *campaign, GError **error)
{
    const ExManifest *manifest = campaign->manifest;
    g_autoptr(GArray) stations = ex_route_list_stations(campaign);
    g_autoptr(GdkPixbuf) picture = manifest->front.journey_map
                                       ? ex_picture_load(campaign, manifest->front.journey_map, error)
                                       : convert(ex_scenery_paint_parchment(stations, manifest->id));

    if (!picture)
        return false;

    g_autoptr(GdkPixbuf) map = flatten(picture, manifest->front.theme.panel);
    draw_route(map, stations);
    gallery->journey = plate_new("journey", map, 0, error);
    return gallery->journey != NULL;
}

ExGallery *ex_gallery_new(const ExRegistry *registry, const ExCampaign *campaign, ExProblems *problems,
                          ExProgress *progress, double share, GError **error)
{
    const ExFront *front = &campaign->manifest->front;
    g_autoptr(ExGallery) gallery = g_new0(ExGallery, 1);
    g_autoptr(ExHeadless) headless = ex_headless_new(EX_GL_ANY, error);

    gallery->chapters = g_ptr_array_new_with_free_func((GDestroyNotify)plate_free);
    if (!headless || !copy_picture(campaign, front->title_picture, "title", &gallery->title, error) ||
        !add_journey(gallery, campaign, error) ||
        !add_chapters(gallery, &(Photographer){registry, campaign, headless, problems, progress}, share,
                      error))
        return NULL;
    return g_steal_pointer(&gallery);
}

void ex_gallery_free(ExGallery *gallery)
{
    g_ptr_array_unref(gallery->chapters);
    g_clear_pointer(&gallery->title, plate_free);
    g_clear_pointer(&gallery->journey, plate_free);
    g_free(gallery);
}
