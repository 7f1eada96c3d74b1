#include "modes/route-marks.h"

#include "modes/marks.h"
#include "modes/probe.h"
#include "render/scene.h"
#include "sim/itinerary.h"

#include <math.h>

enum {
    MOST_STEPS = 8192,
    DASH_LENGTH = 8, /* view pixels */
    MOST_DASHES = 200
};

static ExVector mix(ExVector from, ExVector to, double share)
{
    return (ExVector){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static void add_dashes(ExFrame *frame, ExVector from, ExVector to, uint32_t color)
{
    const int count =
        (int)CLAMP(round(ex_mark_measure(&frame->camera, from, to) / (2 * DASH_LENGTH)), 1, MOST_DASHES);

    for (int i = 0; i < count; i++) {
        const ExVector dash[] = {mix(from, to, (i + 0.5) / count), mix(from, to, (i + 1.0) / count)};

        if (ex_camera_shows(&frame->camera, dash[0]) || ex_camera_shows(&frame->camera, dash[1]))
            ex_mark_path(frame, dash, G_N_ELEMENTS(dash), color);
    }
}

void ex_route_marks_add(ExFrame *frame, const ExWorld *world, double moment, const ExCharacter *character,
                        uint32_t color)
{
    g_auto(ExItinerary) itinerary = ex_itinerary_trace(world, character, MOST_STEPS);

    if (itinerary.steps->len == 0)
        return;

    g_autoptr(GArray) corners = ex_route_list_corners(itinerary.steps, frame->camera.zoom);
    ExVector end = ex_scene_locate(world, character, moment);

    g_array_prepend_val(corners, end);
    ex_mark_path(frame, &g_array_index(corners, ExVector, 0), corners->len, color);
    end = g_array_index(corners, ExVector, corners->len - 1);
    for (guint i = 0; i < itinerary.waypoints->len; i++) {
        const ExVector next = ex_tile_get_centre(g_array_index(itinerary.waypoints, ExPoint, i));

        add_dashes(frame, end, next, color);
        end = next;
    }
    ex_mark_handle(frame, end, color);
}
