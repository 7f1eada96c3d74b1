#include "render/direction.h"

#include "render/scene.h"
#include "sim/saturation.h"

#include <math.h>

/* How far the strongest quake throws the picture, as a share of its shorter side. */
#define QUAKE_REACH 0.025

enum {
    TICKS_A_JOLT = 2
};

static double read_channel(const ExWorld *world, ExChannel channel, double moment)
{
    return (double)ex_director_read(&world->director, channel, llround(moment * EX_TICK_PARTS)) /
           EX_CHANNEL_ONE;
}

static ExVector add_share(ExVector sum, ExVector place, double share)
{
    return (ExVector){sum.x + place.x * share, sum.y + place.y * share};
}

static ExVector find_centre(const ExViewer *viewer, const ExWorld *world, double moment,
                            const ExCharacter *selected)
{
    const ExDirector *director = &world->director;
    const ExCharacter *followed = ex_place_find_character(world->place, director->followed, NULL);
    const double pixels = (double)EX_TILE_PIXELS / EX_CHANNEL_ONE;
    const ExVector last_seen = {director->followed_at.x * pixels, director->followed_at.y * pixels};
    ExVector centre = {read_channel(world, EX_CHANNEL_X, moment) * EX_TILE_PIXELS,
                       read_channel(world, EX_CHANNEL_Y, moment) * EX_TILE_PIXELS};

    centre = add_share(centre, viewer->home, read_channel(world, EX_CHANNEL_VIEW_SHARE, moment));
    centre = add_share(centre, selected ? ex_scene_locate(world, selected, moment) : viewer->home,
                       read_channel(world, EX_CHANNEL_SELECTED_SHARE, moment));
    return add_share(centre, followed ? ex_scene_locate(world, followed, moment) : last_seen,
                     read_channel(world, EX_CHANNEL_FOLLOWED_SHARE, moment));
}

static double find_shot_scale(const ExWorld *world, const ExCamera *camera)
{
    const double fit = MIN((double)camera->width / EX_SHOT_WIDTH, (double)camera->height / EX_SHOT_HEIGHT);
    const bool is_staged = ex_plot_is_performing(&world->plot) || ex_world_get_mission(world)->plays;

    return is_staged && fit > 0 ? MIN(fit, 1) : 1;
}

bool ex_direction_obey(ExViewer *viewer, const ExWorld *world, double moment, const ExCharacter *selected,
                       ExCamera *camera)
{
    const ExDirector *director = &world->director;
    const double turns = read_channel(world, EX_CHANNEL_TURN, moment);
    const double turn = (turns - round(turns)) * 2 * G_PI;

    if (viewer->n_takeovers != director->n_takeovers)
        *viewer = (ExViewer){director->n_takeovers, camera->centre, camera->zoom, true};
    if (!world->place->terrain || (!viewer->is_directed && camera->turn == turn))
        return false;

    const ExMap *map = world->place->terrain->map;
    camera->turn = turn;
    if (viewer->is_directed) {
        const double zoom = read_channel(world, EX_CHANNEL_ZOOM, moment) * find_shot_scale(world, camera) +
                            viewer->home_zoom * read_channel(world, EX_CHANNEL_ZOOM_SHARE, moment);

        camera->centre = find_centre(viewer, world, moment, selected);
        camera->zoom = CLAMP(zoom, MIN(ex_camera_fit_zoom(camera, ex_map_get_area(map)), 1), EX_MAX_ZOOM);
    }
    camera->zoom = MAX(camera->zoom, ex_camera_get_least_zoom(camera, ex_map_get_area(map)));
    ex_camera_confine(camera, ex_map_get_area(map), 0);
    viewer->is_directed = director->has_view;
    return true;
}

/* From -1 to 1. It swings to the other side with each jolt, by an uneven amount. */
static double jolt(double moment, int axis)
{
    const double time = moment / TICKS_A_JOLT + axis / 2.0;
    const int step = (int)floor(time);
    double ends[2];

    for (int i = 0; i < 2; i++)
        ends[i] = ((step + i) % 2 == 0 ? 1 : -1) * (0.3 + 0.7 * ex_hash_tile(1, step + i, axis) / UINT32_MAX);
    return ends[0] + (ends[1] - ends[0]) * (time - step);
}

ExCamera ex_direction_shake(const ExWorld *world, double moment, ExCamera camera)
{
    const double share = CLAMP(read_channel(world, EX_CHANNEL_QUAKE, moment), 0, 1) * QUAKE_REACH;
    const double reach = share * MIN(camera.width, camera.height);

    if (share == 0)
        return camera;
    camera.centre = ex_camera_to_map(&camera, (ExVector){camera.width / 2.0 + reach * jolt(moment, 0),
                                                         camera.height / 2.0 + reach * jolt(moment, 1)});
    camera.zoom /= 1 - 2 * share;
    return camera;
}

static uint8_t to_byte(double share)
{
    return (uint8_t)lround(CLAMP(share, 0, 1) * UINT8_MAX);
}

void ex_direction_color(ExFrame *frame, const ExWorld *world, double moment)
{
    const double opacity = read_channel(world, EX_CHANNEL_FADE, moment);
    uint32_t fade = 0;
    uint32_t tint = 0;

    for (int i = 0; i < 3; i++) {
        fade = fade << CHAR_BIT |
               (opacity > 0 ? to_byte(read_channel(world, EX_CHANNEL_FADE_RED + i, moment) / opacity) : 0);
        tint = tint << CHAR_BIT | to_byte(1 - read_channel(world, EX_CHANNEL_TINT_RED + i, moment));
    }
    frame->fade = ex_rgba(fade, to_byte(opacity));
    frame->tint = tint;
    frame->pallor =
        to_byte(1 - (double)ex_saturation_read(world, llround(moment * EX_TICK_PARTS)) / EX_CHANNEL_ONE);
}
