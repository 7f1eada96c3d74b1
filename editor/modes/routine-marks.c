#include "modes/routine-marks.h"

#include "modes/marks.h"
#include "modes/selection.h"

#define LINE_COLOR UINT32_C(0xf6d32dff)
#define APPROACH_COLOR UINT32_C(0xffffffb0)
#define NUMBER_COLOR UINT32_C(0x241f31ff)

enum {
    /* Of the lines from placements to their first points. */
    MOST_APPROACHES = 64
};

/* Returns where the routine goes, in map pixels. Points in a row that share a place share a label. */
static GArray *label_points(const ExRoutine *routine, ExVector start, ExFrame *frame)
{
    GArray *path = g_array_new(FALSE, FALSE, sizeof(ExVector));
    g_autoptr(GString) numbers = g_string_new(NULL);
    ExVector at = start;

    for (guint i = 0; i < routine->points->len; i++) {
        const ExRoutinePoint *point = ex_routine_get_point(routine, i);

        if (ex_routine_point_has_tile(point)) {
            at = ex_tile_get_centre((ExPoint){point->x, point->y});
            g_array_append_val(path, at);
        }
        g_string_append_printf(numbers, "%s%d", numbers->len > 0 ? ", " : "",
                               ex_routine_get_point_id(routine, i));
        if (i + 1 == routine->points->len ||
            ex_routine_point_has_tile(ex_routine_get_point(routine, i + 1))) {
            ex_frame_add_label(
                frame, &(ExLabel){numbers->str, "…", at, NUMBER_COLOR, LINE_COLOR, .is_urgent = true});
            g_string_truncate(numbers, 0);
        }
    }
    return path;
}

static void draw_routine(const ExRoutine *routine, ExVector start, ExFrame *frame)
{
    g_autoptr(GArray) path = label_points(routine, start, frame);

    if (routine->repeats != 1 && path->len > 2) {
        const ExVector first = g_array_index(path, ExVector, 0);

        g_array_append_val(path, first);
    }
    ex_mark_path(frame, (const ExVector *)(gconstpointer)path->data, path->len, LINE_COLOR);
}

static void draw_approach(const ExRoutine *routine, ExVector start, ExFrame *frame)
{
    for (guint i = 0; i < routine->points->len; i++) {
        const ExRoutinePoint *point = ex_routine_get_point(routine, i);

        if (ex_routine_point_has_tile(point)) {
            ex_frame_add_line(frame, EX_LAYER_GROUND, start,
                              ex_tile_get_centre((ExPoint){point->x, point->y}), 2, APPROACH_COLOR);
            return;
        }
    }
}

void ex_routine_marks_draw(ExEditor *editor, ExFrame *frame)
{
    const ExMission *mission = ex_campaign_find(editor->campaign, &ex_mission_record, editor->chapter, NULL);

    if (!mission || mission->routines->len == 0)
        return;

    g_autoptr(GPtrArray) placements = ex_selection_list(editor);
    g_autoptr(GHashTable) drawn = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < placements->len; i++) {
        const ExPlacement *placement = g_ptr_array_index(placements, i);
        const ExRoutine *routine =
            placement->routine ? ex_routine_find(mission->routines, placement->routine, NULL) : NULL;
        const ExVector start = ex_tile_get_centre(
            (ExPoint){placement->x + placement->width / 2, placement->y + placement->height / 2});

        if (routine && i < MOST_APPROACHES)
            draw_approach(routine, start, frame);
        if (routine && g_hash_table_add(drawn, (gpointer)routine))
            draw_routine(routine, start, frame);
    }
}
