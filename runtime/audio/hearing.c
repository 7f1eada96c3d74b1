#include "audio/hearing.h"

#include <math.h>

/* Distances are as they are seen, so what is in view is heard at any zoom, but softly from on high. */
double ex_hearing_get_gain(const ExCamera *camera, const ExEmission *emission)
{
    const double gain = emission->sound->gain / 100.0 * emission->strength / 100.0;

    if (emission->everywhere)
        return gain;

    const ExVector at = ex_tile_get_centre(emission->at);
    const double tiles =
        hypot(at.x - camera->centre.x, at.y - camera->centre.y) * camera->zoom / EX_TILE_PIXELS;
    const double nearness = MAX(0, 1 - tiles / emission->sound->range);

    return gain * nearness * nearness * sqrt(MIN(camera->zoom, 1));
}

double ex_hearing_get_pan(const ExCamera *camera, const ExEmission *emission)
{
    if (emission->everywhere || camera->width <= 0)
        return 0;

    const double pan = 2 * ex_camera_to_view(camera, ex_tile_get_centre(emission->at)).x / camera->width - 1;
    return CLAMP(pan, -1, 1);
}
