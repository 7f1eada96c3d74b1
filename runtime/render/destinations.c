#include "render/destinations.h"

#include "content/mark.h"
#include "story/aims.h"
#include "story/objectives.h"

#define FILL_COLOR UINT32_C(0xfff2b024)
#define CASING_COLOR UINT32_C(0x20140a70)
#define LINE_COLOR UINT32_C(0xffe27ae0)

void ex_destinations_add(ExFrame *frame, const ExWorld *world)
{
    /* Darkness would hide an outline that lay on the ground. */
    const ExLayer layer = world->place->weather.dark ? EX_LAYER_TOP : EX_LAYER_GROUND;
    ExTask task;

    if (ex_plot_is_performing(&world->plot) || ex_world_is_abroad(world))
        return;
    for (guint i = 0; ex_objectives_get(world, i, &task); i++) {
        const ExOperand *area = ex_aim_find_operand(task.objective, "area");
        const ExMark *mark =
            area && area->mark ? ex_mark_find(ex_world_get_mission(world)->marks, area->mark, NULL) : NULL;

        if (!mark || !task.state->is_shown || !ex_task_is_pending(&task))
            continue;
        ex_frame_fill_tiles(frame, EX_LAYER_GROUND, mark->area, FILL_COLOR);
        ex_frame_outline_tiles(frame, layer, mark->area, 5, CASING_COLOR);
        ex_frame_outline_tiles(frame, layer, mark->area, 2, LINE_COLOR);
    }
}
