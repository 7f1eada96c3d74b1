#include "render/camera.h"

#include <math.h>

ExPoint ex_tile_at(ExVector map_point)
{
    return (ExPoint){(int)floor(map_point.x / EX_TILE_PIXELS), (int)floor(map_point.y / EX_TILE_PIXELS)};
}

bool ex_camera_is_far(const ExCamera *camera)
{
    enum {
        FARTHEST_SPRITE_TILE_PIXELS = 5
    };

    return ex_camera_get_density(camera) * EX_TILE_PIXELS <= FARTHEST_SPRITE_TILE_PIXELS;
}

ExVector ex_camera_to_map(const ExCamera *camera, ExVector view_point)
{
    return (ExVector){camera->centre.x + (view_point.x - camera->width / 2.0) / camera->zoom,
                      camera->centre.y + (view_point.y - camera->height / 2.0) / camera->zoom};
}

ExVector ex_camera_to_view(const ExCamera *camera, ExVector map_point)
{
    return (ExVector){(map_point.x - camera->centre.x) * camera->zoom + camera->width / 2.0,
                      (map_point.y - camera->centre.y) * camera->zoom + camera->height / 2.0};
}

ExVector ex_camera_to_device(const ExCamera *camera, ExVector map_point)
{
    const double density = ex_camera_get_density(camera);
    const ExVector origin = ex_camera_to_view(camera, (ExVector){0});

    return (ExVector){floor(origin.x * camera->scale + 0.5) + map_point.x * density,
                      floor(origin.y * camera->scale + 0.5) + map_point.y * density};
}

bool ex_camera_shows(const ExCamera *camera, ExVector map_point)
{
    const ExVector at = ex_camera_to_view(camera, map_point);

    return at.x >= 0 && at.y >= 0 && at.x < camera->width && at.y < camera->height;
}

ExRect ex_camera_get_tiles(const ExCamera *camera)
{
    return ex_rect_between(
        ex_tile_at(ex_camera_to_map(camera, (ExVector){-1, -1})),
        ex_tile_at(ex_camera_to_map(camera, (ExVector){camera->width + 1, camera->height + 1})));
}

double ex_camera_fit_zoom(const ExCamera *camera, ExRect area)
{
    return MIN((double)MAX(camera->width, 1) / area.width, (double)MAX(camera->height, 1) / area.height) /
           EX_TILE_PIXELS;
}

void ex_camera_zoom_at(ExCamera *camera, double zoom, ExVector view_point)
{
    const ExVector before = ex_camera_to_map(camera, view_point);

    camera->zoom = zoom;
    const ExVector after = ex_camera_to_map(camera, view_point);
    camera->centre.x += before.x - after.x;
    camera->centre.y += before.y - after.y;
}

static double confine(double centre, int start, int length, double reach)
{
    const double low = (double)start * EX_TILE_PIXELS + reach;
    const double high = (double)(start + length) * EX_TILE_PIXELS - reach;

    return low > high ? (low + high) / 2 : CLAMP(centre, low, high);
}

void ex_camera_confine(ExCamera *camera, ExRect area, double slack)
{
    camera->centre.x =
        confine(camera->centre.x, area.x, area.width, MAX(camera->width / 2.0 - slack, 0) / camera->zoom);
    camera->centre.y =
        confine(camera->centre.y, area.y, area.height, MAX(camera->height / 2.0 - slack, 0) / camera->zoom);
}
