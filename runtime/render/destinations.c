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

    if (ex_plot_is_performing(&world->plot) || ex_world_is_abroad(world))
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

void ex_destinations_add(ExFrame *frame, const ExWorld *world)
{
    /* Night and darkness would hide an outline that lay on the ground. */
    const bool is_dim = world->place->weather.dark || world->place->weather.time == EX_TIME_NIGHT;
    const ExLayer layer = is_dim ? EX_LAYER_TOP : EX_LAYER_GROUND;
    g_autoptr(GArray) areas = ex_destinations_list(world);

    for (guint i = 0; i < areas->len; i++) {
        const ExRect area = g_array_index(areas, ExRect, i);

        ex_frame_fill_tiles(frame, EX_LAYER_GROUND, area, FILL_COLOR);
        ex_frame_outline_tiles(frame, layer, area, 5, CASING_COLOR);
        ex_frame_outline_tiles(frame, layer, area, 2, LINE_COLOR);
    }
}
