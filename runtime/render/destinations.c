#include "render/destinations.h"

#include "content/mark.h"
#include "story/aims.h"
#include "story/objectives.h"

#define FILL_COLOR UINT32_C(0xfff2b024)
#define CASING_COLOR UINT32_C(0x20140a70)
#define LINE_COLOR UINT32_C(0xffe27ae0)

GArray *ex_destinations_list(const ExWorld *world)
{
    GArray *areas = g_array_new(false, false, sizeof(ExRect));
    ExTask task;

    if (ex_plot_is_performing(&world->plot) || !ex_world_is_at_home(world))
        return areas;
    for (guint i = 0; ex_objectives_get(world, i, &task); i++) {
        const ExOperand *area = ex_aim_find_operand(task.objective, "area");
        const ExMark *mark =
            area && area->mark ? ex_mark_find(ex_world_get_mission(world)->marks, area->mark, NULL) : NULL;

        if (mark && task.state->is_shown && ex_task_is_pending(&task))
            g_array_append_val(areas, mark->area);
    }
    return areas;
}

static bool is_edge_built_on(const ExTerrain *terrain, ExRect area)
{
    for (guint i = 0; i < terrain->stamps.sites->len; i++) {
        const ExSite *site = ex_stamps_get_site(&terrain->stamps, i);
        const ExRect plan = site->area;
        const bool is_well_inside = plan.x > area.x && plan.x + plan.width < area.x + area.width &&
                                    plan.y > area.y && plan.y + plan.height < area.y + area.height;

        if (site->stands && !is_well_inside && !ex_rect_is_empty(ex_rect_intersect(plan, area)))
            return true;
    }
    return false;
}

/* Night and darkness would hide an outline that lay on the ground, and so would a building, whose floor is
 * drawn among the figures. */
static ExLayer choose_layer(const ExPlace *place, ExRect area)
{
    if (place->weather.dark || place->weather.time == EX_TIME_NIGHT)
        return EX_LAYER_TOP;
    return is_edge_built_on(place->terrain, area) ? EX_LAYER_AIR : EX_LAYER_GROUND;
}

void ex_destinations_add(ExFrame *frame, const ExWorld *world)
{
    g_autoptr(GArray) areas = ex_destinations_list(world);

    for (guint i = 0; i < areas->len; i++) {
        const ExRect area = g_array_index(areas, ExRect, i);
        const ExLayer layer = choose_layer(world->place, area);

        ex_frame_fill_tiles(frame, EX_LAYER_GROUND, area, FILL_COLOR);
        ex_frame_outline_tiles(frame, layer, area, 5, CASING_COLOR);
        ex_frame_outline_tiles(frame, layer, area, 2, LINE_COLOR);
    }
}
