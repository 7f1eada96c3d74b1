#include "player/lookout.h"

#include "player/view-steering.h"
#include "render/scene.h"
#include "sim/hotspot.h"
#include "sim/shroud.h"

#include <math.h>

enum {
    ACTUAL_SIZE_LEVEL = 2
};

/* Zooms that are closer than this, in levels, are the same. */
#define SLACK 0.01

/* No panel covers this much of the middle of the view. */
#define CLEAR_SHARE 0.5

/* Each level doubles the zoom. */
static double measure(double zoom)
{
    return log2(zoom) + ACTUAL_SIZE_LEVEL;
}

static double get_exact_level(const ExLookout *lookout)
{
    return measure(ex_view_get_wanted_zoom(lookout->view));
}

int ex_lookout_get_level(const ExLookout *lookout)
{
    return (int)CLAMP(round(get_exact_level(lookout)), EX_OVERVIEW, EX_NEAREST_LEVEL);
}

bool ex_lookout_shows_all(const ExLookout *lookout)
{
    return get_exact_level(lookout) < measure(ex_view_get_least_zoom(lookout->view)) + SLACK;
}

bool ex_lookout_can_zoom(const ExLookout *lookout, int step)
{
    return step > 0 ? get_exact_level(lookout) < EX_NEAREST_LEVEL - SLACK : !ex_lookout_shows_all(lookout);
}

static void show_all(ExLookout *lookout)
{
    lookout->close = *ex_view_get_camera(lookout->view);
    lookout->close.zoom = ex_view_get_wanted_zoom(lookout->view);
    lookout->followed = EX_NOBODY;
    ex_view_show_whole_map(lookout->view);
}

/* The whole map has only one centre, so a zoom from there would lose the player's place. */
static void come_back(ExLookout *lookout, double zoom)
{
    if (lookout->close.zoom > 0 && ex_lookout_shows_all(lookout))
        ex_view_look_at(lookout->view, lookout->close.centre, zoom);
    else
        ex_view_zoom_to(lookout->view, zoom);
    lookout->close.zoom = 0;
}

void ex_lookout_zoom(ExLookout *lookout, int step)
{
    const double exact = get_exact_level(lookout);
    const double level = step > 0 ? MAX(floor(exact + SLACK) + 1, 1) : ceil(exact - SLACK) - 1;

    if (!ex_lookout_can_zoom(lookout, step))
        return;
    if (step > 0)
        come_back(lookout, exp2(level - ACTUAL_SIZE_LEVEL));
    else if (level > EX_OVERVIEW)
        ex_view_zoom_to(lookout->view, exp2(MIN(level, EX_NEAREST_LEVEL) - ACTUAL_SIZE_LEVEL));
    else
        show_all(lookout);
}

void ex_lookout_toggle_overview(ExLookout *lookout)
{
    if (ex_lookout_shows_all(lookout))
        come_back(lookout, lookout->close.zoom > 0 ? lookout->close.zoom : 1);
    else
        show_all(lookout);
}

void ex_lookout_follow(ExLookout *lookout, const ExCharacter *character)
{
    lookout->followed = character ? character->id : EX_NOBODY;
    lookout->n_pans = ex_view_count_pans(lookout->view);
}

void ex_lookout_keep_up(ExLookout *lookout, const ExWorld *world, double moment)
{
    const ExCharacter *character =
        lookout->followed != EX_NOBODY && lookout->n_pans == ex_view_count_pans(lookout->view)
            ? ex_place_find_character(world->place, lookout->followed, NULL)
            : NULL;

    if (character)
        ex_view_track(lookout->view, ex_scene_locate(world, character, moment));
    else
        lookout->followed = EX_NOBODY;
}

void ex_lookout_bring_into_view(ExLookout *lookout, ExPoint tile)
{
    const ExCamera *camera = ex_view_get_camera(lookout->view);
    const ExVector at = ex_camera_to_view(camera, ex_tile_get_centre(tile));

    if (fabs(at.x / camera->width - 0.5) > CLEAR_SHARE / 2 ||
        fabs(at.y / camera->height - 0.5) > CLEAR_SHARE / 2)
        ex_view_pan_to(lookout->view, ex_tile_get_centre(tile));
}

static const ExCharacter *find_own(const ExWorld *world)
{
    for (guint slot = 0; slot < world->place->characters->len; slot++) {
        const ExCharacter *character = ex_place_get_character(world->place, slot);

        if (ex_world_is_commandable(world, character))
            return character;
    }
    return NULL;
}

bool ex_lookout_find_hotspot(const ExWorld *world, ExPoint *spot)
{
    *spot = ex_hotspot_find(world);
    if (!ex_shroud_hides(world, *spot))
        return true;

    const ExCharacter *own = find_own(world);
    if (own)
        *spot = ex_character_get_tile(own);
    return own != NULL;
}

void ex_lookout_go_to_hotspot(ExLookout *lookout, const ExWorld *world)
{
    ExPoint spot = {0};

    if (ex_lookout_find_hotspot(world, &spot))
        ex_view_pan_to(lookout->view, ex_tile_get_centre(spot));
}
