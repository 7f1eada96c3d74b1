/* What part of the map a picture shows. Map pixels are EX_TILE_PIXELS to a tile; view pixels are the
 * toolkit's, which are @scale device pixels each. */
#pragma once

#include "base/geometry.h"

#define EX_MAX_ZOOM 4.0

typedef struct {
    double x, y;
} ExVector;

typedef struct {
    ExVector centre; /* in map pixels */
    double zoom;
    int width, height; /* in view pixels */
    int scale;
    double turn; /* of the picture, clockwise, in radians */
} ExCamera;

static inline ExVector ex_tile_get_centre(ExPoint tile)
{
    return (ExVector){(tile.x + 0.5) * EX_TILE_PIXELS, (tile.y + 0.5) * EX_TILE_PIXELS};
}

static inline ExVector ex_tile_get_corner(ExPoint tile)
{
    return (ExVector){(double)tile.x * EX_TILE_PIXELS, (double)tile.y * EX_TILE_PIXELS};
}

ExPoint ex_tile_at(ExVector map_point);

/* Device pixels to a map pixel. */
static inline double ex_camera_get_density(const ExCamera *camera)
{
    return camera->zoom * camera->scale;
}

/* From afar, features are colours in the ground and characters are dots. */
bool ex_camera_is_far(const ExCamera *camera);

ExVector ex_camera_to_map(const ExCamera *camera, ExVector view_point);
ExVector ex_camera_to_view(const ExCamera *camera, ExVector map_point);

/* An upright camera that shows at least what a turned one does. */
ExCamera ex_camera_straighten(const ExCamera *camera);

/* For an upright camera. The map's origin falls on a whole device pixel, so that art at its own size stays
 * sharp. */
ExVector ex_camera_to_device(const ExCamera *camera, ExVector map_point);

bool ex_camera_shows(const ExCamera *camera, ExVector map_point);

/* The tiles that are at least partly in view. */
ExRect ex_camera_get_tiles(const ExCamera *camera);

/* The zoom at which all of @area just fits. */
double ex_camera_fit_zoom(const ExCamera *camera, ExRect area);

/* The least zoom at which a turned view has no corner outside @area; 0 for an upright one. */
double ex_camera_get_least_zoom(const ExCamera *camera, ExRect area);

/* Zooms, keeping what is under @view_point where it is. */
void ex_camera_zoom_at(ExCamera *camera, double zoom, ExVector view_point);

/* Keeps the view within @area, or up to @slack view pixels beyond it; a smaller area is centred. */
void ex_camera_confine(ExCamera *camera, ExRect area, double slack);
