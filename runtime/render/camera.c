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

static ExVector rotate(ExVector vector, double turn)
{
    if (turn == 0)
        return vector;
    return (ExVector){vector.x * cos(turn) - vector.y * sin(turn),
                      vector.x * sin(turn) + vector.y * cos(turn)};
}

ExVector ex_camera_to_map(const ExCamera *camera, ExVector view_point)
{
    const ExVector off_centre = rotate(
        (ExVector){view_point.x - camera->width / 2.0, view_point.y - camera->height / 2.0}, -camera->turn);

    return (ExVector){camera->centre.x + off_centre.x / camera->zoom,
                      camera->centre.y + off_centre.y / camera->zoom};
}

ExVector ex_camera_to_view(const ExCamera *camera, ExVector map_point)
{
    const ExVector off_centre =
        rotate((ExVector){map_point.x - camera->centre.x, map_point.y - camera->centre.y}, camera->turn);

    return (ExVector){off_centre.x * camera->zoom + camera->width / 2.0,
                      off_centre.y * camera->zoom + camera->height / 2.0};
}

/* How many view pixels it spans from west to east and from north to south. */
static ExVector measure_span(const ExCamera *camera)
{
    if (camera->turn == 0)
        return (ExVector){camera->width, camera->height};

    const double along = fabs(cos(camera->turn));
    const double across = fabs(sin(camera->turn));
    return (ExVector){camera->width * along + camera->height * across,
                      camera->width * across + camera->height * along};
}

ExCamera ex_camera_straighten(const ExCamera *camera)
{
    const ExVector span = measure_span(camera);

    if (camera->turn == 0)
        return *camera;
    /* Even sizes keep the centre on one pixel as they change, and the spare ones are for filtering. */
    return (ExCamera){camera->centre, camera->zoom, 2 * (int)ceil(span.x / 2) + 2,
                      2 * (int)ceil(span.y / 2) + 2, camera->scale};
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
    const ExCamera upright = ex_camera_straighten(camera);

    return ex_rect_between(
        ex_tile_at(ex_camera_to_map(&upright, (ExVector){-1, -1})),
        ex_tile_at(ex_camera_to_map(&upright, (ExVector){upright.width + 1, upright.height + 1})));
}

double ex_camera_get_least_zoom(const ExCamera *camera, ExRect area)
{
    const ExVector span = measure_span(camera);

    return camera->turn == 0 ? 0 : MAX(span.x / area.width, span.y / area.height) / EX_TILE_PIXELS;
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
    const ExVector span = measure_span(camera);

    camera->centre.x =
        confine(camera->centre.x, area.x, area.width, MAX(span.x / 2 - slack, 0) / camera->zoom);
    camera->centre.y =
        confine(camera->centre.y, area.y, area.height, MAX(span.y / 2 - slack, 0) / camera->zoom);
}
