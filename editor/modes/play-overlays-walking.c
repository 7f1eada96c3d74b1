/* Routes and flow fields. */
#include "modes/marks.h"
#include "modes/play-overlays-private.h"
#include "modes/route-marks.h"
#include "render/multitude.h"
#include "render/scene.h"
#include "sim/itinerary.h"

#include <math.h>

#define SELECTED_COLOR UINT32_C(0xf9f06bff)
#define DART_COLOR UINT32_C(0xffffffe8)
#define DART_SHADOW UINT32_C(0x241f31a0)

enum {
    MOST_ROUTES = 96,
    MOST_SELECTED_ROUTES = 4,
    MOST_STEPS = 1024,
    ROUTE_OPACITY = 0xc0,
    WAYPOINT_OPACITY = 0x60
};

/* In view pixels. */
enum {
    ROUTE_WIDTH = 2,
    SHORTEST_STRETCH = 40,
    END_RADIUS = 3,
    LEAST_WASH_SQUARE = 8,
    LEAST_DART_SPACING = 24,
    DART_REACH = 4
};

static const ExRamp flow_ramp = {{0x57e38978, 0x1fb5c470, 0x1c71d870, 0x613583a0}};

static bool is_walking(const ExWorld *world, const ExCharacter *character)
{
    return character->activity == EX_WALKING;
}

/* Leaves out what is beyond the view. */
static void join(const ExOverlayScene *scene, ExVector *from, ExPoint to, uint32_t color)
{
    if (ex_rect_contains(scene->tiles, ex_tile_at(*from)) || ex_rect_contains(scene->tiles, to))
        ex_frame_add_line(scene->frame, EX_LAYER_TOP, *from, ex_tile_get_centre(to), ROUTE_WIDTH, color);
    *from = ex_tile_get_centre(to);
}

/* It is thinner and coarser than a selected one's, for there are many. */
static void draw_route(const ExOverlayScene *scene, const ExCharacter *walker)
{
    const guint reach = MIN(2 * MAX(scene->tiles.width, scene->tiles.height), MOST_STEPS);
    const guint stride = (guint)MIN(ex_overlay_choose_stride(scene, SHORTEST_STRETCH), 16);
    const uint32_t color = ex_team_get_color(ex_world_get_team(scene->world, walker), false);
    g_auto(ExItinerary) itinerary = ex_itinerary_trace(scene->world, walker, reach);
    const GArray *steps = itinerary.steps;
    ExVector end = ex_scene_locate(scene->world, walker, scene->moment);

    /* Counting from the end keeps the corners still as it walks. */
    for (guint i = (steps->len - 1) % stride; i < steps->len; i += stride)
        join(scene, &end, g_array_index(steps, ExPoint, i), ex_rgba(color, ROUTE_OPACITY));
    for (guint i = 0; steps->len <= reach && i < itinerary.waypoints->len; i++)
        join(scene, &end, g_array_index(itinerary.waypoints, ExPoint, i), ex_rgba(color, WAYPOINT_OPACITY));

    const double radius = END_RADIUS / scene->frame->camera.zoom;
    if (steps->len <= reach)
        ex_frame_fill_box(scene->frame, EX_LAYER_TOP, (ExVector){end.x - radius, end.y - radius},
                          (ExVector){end.x + radius, end.y + radius}, ex_rgba(color, UINT8_MAX));
}

static void add_to_key(ExRamp *key, uint32_t color)
{
    for (int i = 0; i < EX_RAMP_STOPS; i++) {
        if (key->stops[i] == 0 || key->stops[i] == color) {
            key->stops[i] = color;
            return;
        }
    }
}

ExLegend ex_overlay_draw_routes(const ExOverlayScene *scene)
{
    guint total = 0;
    g_autoptr(GPtrArray) walkers =
        ex_overlay_pick_some(scene->world, scene->tiles, is_walking, MOST_ROUTES, &total);
    ExLegend legend = {{{SELECTED_COLOR}}};

    for (guint i = 0; i < walkers->len; i++) {
        const ExCharacter *walker = g_ptr_array_index(walkers, i);

        draw_route(scene, walker);
        add_to_key(&legend.key,
                   ex_rgba(ex_team_get_color(ex_world_get_team(scene->world, walker), false), UINT8_MAX));
    }
    for (guint i = 0; i < MIN(scene->selected->len, MOST_SELECTED_ROUTES); i++)
        ex_route_marks_add(scene->frame, scene->world, scene->moment, scene->selected->pdata[i],
                           SELECTED_COLOR);
    if (total == 0)
        legend.text = g_strdup(_("Nobody in view is walking."));
    else if (walkers->len < total)
        legend.text = g_strdup_printf(ngettext("%'u of %'u walker, by team. Yellow is selected.",
                                               "%'u of %'u walkers, by team. Yellow is selected.", total),
                                      walkers->len, total);
    else
        legend.text = g_strdup_printf(ngettext("%'u walker, by team. Yellow is selected.",
                                               "%'u walkers, by team. Yellow is selected.", total),
                                      total);
    return legend;
}

static const ExFlow *choose_flow(const ExOverlayScene *scene)
{
    const ExFlow *flow = scene->pointed ? ex_itinerary_get_flow(scene->world, scene->pointed) : NULL;

    for (guint i = 0; !flow && i < scene->selected->len; i++)
        flow = ex_itinerary_get_flow(scene->world, g_ptr_array_index(scene->selected, i));
    return flow;
}

static ExPoint get_middle(ExPoint square, int stride)
{
    return (ExPoint){square.x * stride + stride / 2, square.y * stride + stride / 2};
}

static void wash(const ExOverlayScene *scene, const ExFlow *flow)
{
    const int stride = ex_overlay_choose_stride(scene, LEAST_WASH_SQUARE);
    const ExRect squares = ex_overlay_get_squares(scene, stride);

    EX_FOREACH_TILE (square, squares) {
        const uint32_t cost = ex_flow_get_cost(flow, get_middle(square, stride));

        if (cost != EX_UNREACHABLE)
            ex_frame_fill_tiles(scene->frame, EX_LAYER_TOP,
                                (ExRect){square.x * stride, square.y * stride, stride, stride},
                                ex_ramp_get(&flow_ramp, (double)cost / EX_RING_COST / flow->rings));
    }
}

static void draw_dart(ExFrame *frame, ExPoint tile, int way)
{
    const ExPoint step = ex_point_step((ExPoint){0}, way);
    const double reach = DART_REACH / frame->camera.zoom / hypot(step.x, step.y);
    const ExVector along = {step.x * reach, step.y * reach};
    const ExVector centre = ex_tile_get_centre(tile);
    const ExVector tip = {centre.x + along.x * 1.5, centre.y + along.y * 1.5};
    const ExVector corners[] = {tip,
                                {centre.x - along.x - along.y, centre.y - along.y + along.x},
                                {centre.x - along.x / 3, centre.y - along.y / 3},
                                {centre.x - along.x + along.y, centre.y - along.y - along.x}};

    /* A shadow, and then the dart. */
    for (int drop = 1; drop >= 0; drop--) {
        for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
            const ExVector at = ex_camera_to_device(&frame->camera, corners[i]);
            const ExCorner corner = {(float)at.x, (float)(at.y + drop * frame->camera.scale),
                                     drop ? DART_SHADOW : DART_COLOR};

            g_array_append_val(frame->shapes[EX_LAYER_TOP], corner);
        }
    }
}

ExLegend ex_overlay_draw_flow(const ExOverlayScene *scene)
{
    const ExFlow *flow = choose_flow(scene);
    const int stride = ex_overlay_choose_stride(scene, LEAST_DART_SPACING);
    const ExRect squares = ex_overlay_get_squares(scene, stride);

    if (!flow)
        return (ExLegend){flow_ramp, true, g_strdup(_("Select or point at someone who is walking."))};
    wash(scene, flow);
    EX_FOREACH_TILE (square, squares) {
        const ExPoint tile = get_middle(square, stride);
        const int way =
            ex_flow_get_cost(flow, tile) == EX_UNREACHABLE ? EX_NO_WAY : ex_flow_get_way(flow, tile);

        if (way != EX_NO_WAY)
            draw_dart(scene->frame, tile, way);
    }
    ex_mark_handle(scene->frame, ex_tile_get_centre(flow->goal), flow_ramp.stops[0] | UINT8_MAX);
    return (ExLegend){
        flow_ramp, true,
        g_strdup_printf(ngettext("From near to far. It has spread over %'u tile.",
                                 "From near to far. It has spread over %'u tiles.", flow->n_tiles),
                        flow->n_tiles)};
}
