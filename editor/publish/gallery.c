#include "publish/gallery.h"

#include "content/picture.h"
#include "publish/spectator.h"
#include "render/headless.h"
#include "sim/opening.h"

enum {
    LONGEST_SIDE = 1920,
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
static ExPlate *plate_new(const char *name, GdkPixbuf *picture, uint32_t backdrop, GError **error)
{
    const int longest = MAX(gdk_pixbuf_get_width(picture), gdk_pixbuf_get_height(picture));
    const double scale = MIN((double)LONGEST_SIDE / longest, 1);
    const int width = MAX((int)(gdk_pixbuf_get_width(picture) * scale), 1);
    const int height = MAX((int)(gdk_pixbuf_get_height(picture) * scale), 1);
    g_autoptr(GdkPixbuf) flat = gdk_pixbuf_composite_color_simple(picture, width, height, GDK_INTERP_BILINEAR,
                                                                  UINT8_MAX, 1, backdrop, backdrop);
    char *bytes = NULL;
    size_t length = 0;

    if (!gdk_pixbuf_save_to_buffer(flat, &bytes, &length, "jpeg", error, "quality", "88", NULL))
        return NULL;

    ExPlate *plate = g_new(ExPlate, 1);
    *plate = (ExPlate){g_strconcat("pictures/", name, ".jpg", NULL), g_bytes_new_take(bytes, length), width,
                       height};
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

/* A chapter that never comes into the light is shown as it is set. */
static GdkPixbuf *photograph(ExHeadless *headless, const ExRegistry *registry, const ExCampaign *campaign,
                             const char *chapter, ExProgress *progress, double fraction, GError **error)
{
    g_autoptr(ExSession) session = ex_session_start(registry, campaign, chapter, NULL, error);

    if (!session)
        return NULL;

    const ExWorld *world = session->world;
    ExSpectator spectator = ex_spectator_start(session, aim(world), false);
    while (!is_worth_showing(world) && world->tick < LAST_TICK) {
        if (!ex_progress_report(progress, fraction, error) || !ex_spectator_watch(&spectator, error))
            return NULL;
    }
    if (is_worth_showing(world))
        return ex_headless_photograph(headless, world, ex_spectator_get_camera(&spectator));

    g_autoptr(ExProblems) problems = ex_problems_new();
    g_autoptr(ExWorld) set = ex_world_new_on(campaign, chapter, NULL, EX_DIFFICULTY_MEDIUM, problems, error);
    return set ? ex_headless_photograph(headless, set, aim(set)) : NULL;
}

static bool add_chapters(ExGallery *gallery, const ExRegistry *registry, const ExCampaign *campaign,
                         ExProgress *progress, double share, GError **error)
{
    const GPtrArray *chapters = campaign->manifest->chapters;
    g_autoptr(ExHeadless) headless = ex_headless_new(EX_GL_ANY, error);

    for (guint i = 0; headless && i < chapters->len; i++) {
        const char *chapter = g_ptr_array_index(chapters, i);
        g_autofree char *name = g_strdup_printf("%u-%s", i + 1, chapter);
        g_autoptr(GdkPixbuf) picture = photograph(headless, registry, campaign, chapter, progress,
                                                  share * (i + 1) / chapters->len, error);
        ExPlate *plate = picture ? plate_new(name, picture, 0, error) : NULL;

        if (!plate)
            return false;
        g_ptr_array_add(gallery->chapters, plate);
    }
    return headless != NULL;
}

static bool copy_picture(const ExCampaign *campaign, const char *path, const char *name, ExPlate **plate,
                         GError **error)
{
    g_autoptr(GdkPixbuf) picture = path ? ex_picture_load(campaign, path, error) : NULL;

    *plate = picture ? plate_new(name, picture, campaign->manifest->front.theme.panel, error) : NULL;
    return !path || *plate;
}

ExGallery *ex_gallery_new(const ExRegistry *registry, const ExCampaign *campaign, ExProgress *progress,
                          double share, GError **error)
{
    const ExFront *front = &campaign->manifest->front;
    g_autoptr(ExGallery) gallery = g_new0(ExGallery, 1);

    gallery->chapters = g_ptr_array_new_with_free_func((GDestroyNotify)plate_free);
    if (!copy_picture(campaign, front->title_picture, "title", &gallery->title, error) ||
        !copy_picture(campaign, front->journey_map, "journey", &gallery->journey, error) ||
        !add_chapters(gallery, registry, campaign, progress, share, error))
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
