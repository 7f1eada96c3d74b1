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
    return ex_headless_photograph(self->headless, world, ex_spectator_get_camera(&spectator));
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

ExGallery *ex_gallery_new(const ExRegistry *registry, const ExCampaign *campaign, ExProblems *problems,
                          ExProgress *progress, double share, GError **error)
{
    const ExFront *front = &campaign->manifest->front;
    g_autoptr(ExGallery) gallery = g_new0(ExGallery, 1);
    g_autoptr(ExHeadless) headless = ex_headless_new(EX_GL_ANY, error);

    gallery->chapters = g_ptr_array_new_with_free_func((GDestroyNotify)plate_free);
    if (!headless || !copy_picture(campaign, front->title_picture, "title", &gallery->title, error) ||
        !copy_picture(campaign, front->journey_map, "journey", &gallery->journey, error) ||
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
