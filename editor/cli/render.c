#include "base/files.h"
#include "base/limits.h"
#include "cli/cli.h"
#include "publish/spectator.h"
#include "render/headless.h"
#include "session/placard.h"
#include "session/session.h"

#include <math.h>

#define LEAST_ZOOM 0.001
/* A size is rounded down, so that the map fills it, but 0.3 × 3200 is 960. */
#define ROUNDING 1e-6

static bool parse_number(const char *text, double *number)
{
    g_autofree char *stripped = g_strstrip(g_strdup(text));
    char *end = NULL;

    *number = g_ascii_strtod(stripped, &end);
    return end != stripped && *end == '\0' && isfinite(*number);
}

static bool parse_zoom(const char *text, double *zoom, GError **error)
{
    return !text || (parse_number(text, zoom) && *zoom >= LEAST_ZOOM && *zoom <= EX_MAX_ZOOM) ||
           ex_cli_misuse(error, _("--zoom takes a number from 0.001 to 4, not “%s”"), text);
}

static bool parse_position(const char *text, ExVector *tile, GError **error)
{
    g_auto(GStrv) parts = text ? g_strsplit(text, ",", -1) : NULL;

    return !text ||
           (g_strv_length(parts) == 2 && parse_number(parts[0], &tile->x) &&
            parse_number(parts[1], &tile->y) && MAX(fabs(tile->x), fabs(tile->y)) < INT16_MAX) ||
           ex_cli_misuse(error, _("--at takes a tile, such as 10,12, not “%s”"), text);
}

/* @size is zero for the whole map, and @tile is NULL for its middle. */
static bool aim(ExCamera *camera, const ExMap *map, ExPoint size, const ExVector *tile, GError **error)
{
    ExVector whole = ex_tile_get_corner((ExPoint){map->width, map->height});

    camera->width = size.x > 0 ? size.x : MAX((int)(whole.x * camera->zoom + ROUNDING), 1);
    camera->height = size.y > 0 ? size.y : MAX((int)(whole.y * camera->zoom + ROUNDING), 1);
    if (size.x == 0)
        whole = (ExVector){camera->width / camera->zoom, camera->height / camera->zoom};
    camera->centre = tile ? (ExVector){(tile->x + 0.5) * EX_TILE_PIXELS, (tile->y + 0.5) * EX_TILE_PIXELS}
                          : (ExVector){whole.x / 2, whole.y / 2};
    if (MAX(camera->width, camera->height) > EX_MAX_PICTURE_SIZE)
        return ex_fail(
            error, EX_ERROR_LIMIT,
            _("%d × %d pixels is larger than the limit of %d × %d; give a smaller --zoom or --size"),
            camera->width, camera->height, EX_MAX_PICTURE_SIZE, EX_MAX_PICTURE_SIZE);
    return !tile || ex_map_check_point(map, ex_map_get_area(map), ex_tile_at(camera->centre), error);
}

/* A placard has a size of its own. */
static bool photograph(const ExWorld *world, ExCamera camera, ExPoint size, const char *path, GError **error)
{
    GdkPixbuf *placard = size.x > 0 ? ex_placard_paint_at(world, size.x, size.y) : ex_placard_paint(world);
    g_autoptr(ExHeadless) headless = placard ? NULL : ex_headless_new(EX_GL_ANY, error);
    g_autoptr(GdkPixbuf) picture = headless ? ex_headless_photograph(headless, world, camera) : placard;
    g_autofree char *bytes = NULL;
    size_t length = 0;

    return picture &&
           gdk_pixbuf_save_to_buffer(picture, &bytes, &length, "png", error, "compression", "3", NULL) &&
           ex_file_write(path, bytes, length, error);
}

static bool run(const ExRegistry *registry, char ***argv, GError **error)
{
    g_autofree char *output = NULL;
    g_autofree char *size_text = NULL;
    g_autofree char *at_text = NULL;
    g_autofree char *zoom_text = NULL;
    g_autofree char *tick_text = NULL;
    g_autofree char *script = NULL;
    g_autofree char *difficulty_text = NULL;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The picture to write"), "PNG"},
        {"size", 0, 0, G_OPTION_ARG_STRING, &size_text, N_("Its size in pixels; otherwise the whole map"),
         "WxH"},
        {"at", 0, 0, G_OPTION_ARG_STRING, &at_text, N_("The tile at its centre"), "X,Y"},
        {"zoom", 0, 0, G_OPTION_ARG_STRING, &zoom_text, N_("1 gives 32 pixels to a tile"), "Z"},
        {"tick", 0, 0, G_OPTION_ARG_STRING, &tick_text, N_("Run this many ticks first"), "N"},
        {"script", 0, 0, G_OPTION_ARG_FILENAME, &script, N_("Run this script once, first"), N_("LUA_FILE")},
        EX_DIFFICULTY_OPTION(&difficulty_text),
        {NULL},
    };
    ExCamera camera = {.zoom = 1, .scale = 1};
    ExPoint size = {0};
    ExVector tile = {0};
    int64_t ticks = 0;
    ExDifficulty difficulty = EX_DIFFICULTY_MEDIUM;

    if (!ex_cli_parse(&ex_cli_render, options, argv, 2, 2, error) ||
        !ex_cli_parse_size(size_text, &size, error) || !parse_position(at_text, &tile, error) ||
        !parse_zoom(zoom_text, &camera.zoom, error) ||
        !ex_cli_parse_int("--tick", tick_text, 0, EX_LAST_TICK, &ticks, error) ||
        !ex_difficulty_parse(difficulty_text, &difficulty, error))
        return false;
    if (!output)
        return ex_cli_misuse(error, _("%s is needed"), "-o");

    g_autoptr(ExCampaign) campaign = ex_cli_open((*argv)[1], error);
    g_autoptr(ExSession) session =
        campaign ? ex_session_start_on(registry, campaign, (*argv)[2], NULL, difficulty, error) : NULL;
    if (!session || (script && !ex_cli_run_script(session, script, error)) ||
        !aim(&camera, session->world->place->terrain->map, size, at_text ? &tile : NULL, error))
        return false;

    /* An opening cutscene starts in the dark, or on a shot of its own. */
    if (!tick_text && !script) {
        ex_record_clear(&ex_director_record, &session->world->director);
        ex_record_init(&ex_director_record, &session->world->director);
    }

    ExSpectator spectator = ex_spectator_start(session, camera, at_text || zoom_text);
    while (session->world->tick < ticks) {
        if (!ex_spectator_watch(&spectator, error))
            return false;
    }
    return photograph(session->world, ex_spectator_get_camera(&spectator), size, output, error);
}

const ExCliCommand ex_cli_render = {"render", N_("CAMPAIGN CHAPTER -o PNG"),
                                    N_("Draws a chapter as the game does, without a display."), run};
