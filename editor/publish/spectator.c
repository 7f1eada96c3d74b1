#include "publish/spectator.h"

static void obey_director(ExSpectator *spectator)
{
    const ExWorld *world = spectator->session->world;

    ex_direction_obey(&spectator->viewer, world, world->tick, NULL, &spectator->camera);
}

ExSpectator ex_spectator_start(ExSession *session, ExCamera camera, bool is_aimed)
{
    ExSpectator spectator = {session, camera, camera, is_aimed};

    obey_director(&spectator);
    return spectator;
}

/* The view starts afresh on each stage. */
static void change_map(ExSpectator *spectator)
{
    const ExTerrain *terrain = spectator->session->world->place->terrain;

    spectator->camera = spectator->first;
    if (terrain && !spectator->is_aimed)
        spectator->camera.centre = (ExVector){terrain->map->width * EX_TILE_PIXELS / 2.0,
                                              terrain->map->height * EX_TILE_PIXELS / 2.0};
}

bool ex_spectator_watch(ExSpectator *spectator, GError **error)
{
    ExWorld *world = spectator->session->world;
    const guint n_visits = world->way_back->len;

    ex_session_answer_when_read(spectator->session, 1);
    ex_world_tick(world);
    if (!ex_world_check_handlers(world, error))
        return false;
    if (world->way_back->len != n_visits)
        change_map(spectator);
    obey_director(spectator);
    return true;
}

ExCamera ex_spectator_get_camera(const ExSpectator *spectator)
{
    ExSpectator settled = *spectator;

    if (settled.is_aimed && !settled.viewer.is_directed) {
        settled.camera = settled.first;
        obey_director(&settled);
    }
    return settled.camera;
}
