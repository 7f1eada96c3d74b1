#include "bench/multitude.h"

#include "bench/game.h"
#include "bench/measure.h"
#include "bench/stage.h"
#include "render/scene.h"
#include "terrain/generator.h"

enum {
    MAP_SIZE = 2048,
    NATION = 603550,
    MUSTER_SIZE = 1100, /* so they hold half of its tiles */
    SETTING_OFF_TICKS = 60,
    ROUNDS = 5,
    BURST = 3,
};

typedef struct {
    ExRenderer *renderer;
    const ExWorld *world;
    double tile_pixels;
    bool with_characters;
} View;

static void draw(gpointer data)
{
    const View *view = data;
    const ExCamera camera = {ex_tile_get_corner((ExPoint){MAP_SIZE / 2, MAP_SIZE / 2}),
                             view->tile_pixels / EX_TILE_PIXELS, BENCH_WIDTH, BENCH_HEIGHT, 1};
    g_auto(ExFrame) frame = ex_frame_start(view->world->place->terrain, camera);

    if (view->with_characters)
        ex_scene_add_characters(&frame, view->world, view->world->tick, NULL);
    ex_renderer_draw(view->renderer, &frame);
    glFinish();
}

static void measure(ExRenderer *renderer, const ExWorld *world, double tile_pixels, const char *what)
{
    View peopled = {renderer, world, tile_pixels, true};
    View empty = {renderer, world, tile_pixels, false};
    BenchRunner runners[] = {{draw, &peopled}, {draw, &empty}};

    draw(&peopled);
    bench_race(runners, G_N_ELEMENTS(runners), ROUNDS, BURST);
    bench_print_row(what, runners[0].median_ms, "its ground alone", runners[1].median_ms, "ms",
                    BENCH_NO_TARGET);
}

static BenchGame *muster(const char *scratch, GError **error)
{
    g_autoptr(ExCampaign) campaign = ex_campaign_new(scratch, "Bench", error);
    g_autoptr(ExLandscape) plain = ex_landscape_new();
    const int corner = (MAP_SIZE - MUSTER_SIZE) / 2;

    plain->water = plain->mountains = plain->vegetation = 0;
    g_autoptr(ExMap) map = campaign ? ex_generate_map(campaign, plain, MAP_SIZE, MAP_SIZE, error) : NULL;
    return map ? bench_game_new(scratch, map, "israelite", (ExRect){corner, corner, MUSTER_SIZE, MUSTER_SIZE},
                                NATION, error)
               : NULL;
}

bool bench_multitude(const char *scratch, GError **error)
{
    g_autoptr(BenchGame) game = muster(scratch, error);
    g_autoptr(ExRenderer) renderer = game ? ex_renderer_new(error) : NULL;

    if (!renderer || !ex_session_move(game->session, game->ids, (ExPoint){MAP_SIZE - 1, MAP_SIZE / 2}, error))
        return false;

    ExWorld *world = game->session->world;
    while (world->tick < SETTING_OFF_TICKS)
        ex_world_tick(world);
    measure(renderer, world, (double)BENCH_HEIGHT / MAP_SIZE, "603,550 walking, all in view");
    measure(renderer, world, 1, "The same, 1 pixel a tile");
    measure(renderer, world, 1.5, "The same, 1.5 pixels a tile");
    measure(renderer, world, 3, "The same, 3 pixels a tile");
    measure(renderer, world, 8, "The same, 8 pixels a tile");
    measure(renderer, world, 10, "As sprites, 10 pixels a tile");
    measure(renderer, world, 20, "As sprites, 20 pixels a tile");
    measure(renderer, world, EX_TILE_PIXELS, "As sprites, 32 pixels a tile");
    return true;
}
