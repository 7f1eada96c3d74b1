#include "render/atmosphere.h"

#include "render/effects.h"
#include "render/flurries.h"
#include "render/light.h"
#include "render/shroud.h"

enum {
    LEAST_SHROUD_SQUARE_VIEW_PIXELS = 5
};

#define DARKEST_PREVIEW 0.42F

void ex_atmosphere_add(ExFrame *frame, const ExWorld *world, double moment)
{
    const int side =
        ex_veil_choose_side(MAX(LEAST_SHROUD_SQUARE_VIEW_PIXELS / frame->camera.zoom, EX_TILE_PIXELS));
    ExClimate climate = ex_climate_at(world, moment);

    ex_climate_add_lightning(&climate, world, moment);
    ex_effects_add(frame, world, moment, false);
    ex_flurries_add(frame, moment, &climate);
    ex_light_add(frame, world, moment, &climate);
    ex_veil_clear(&frame->shroud);
    frame->shroud = ex_shroud_paint(world, moment, ex_rect_grow(ex_frame_get_squares(frame, side), 1), side);
}

void ex_atmosphere_add_preview(ExFrame *frame, const ExWorld *world, double moment)
{
    ExClimate climate = ex_climate_at(world, moment);

    climate.light += MAX(DARKEST_PREVIEW - ex_rgb_get_brightness(climate.light), 0);
    ex_flurries_add(frame, moment, &climate);
    ex_light_add(frame, world, moment, &climate);
}
