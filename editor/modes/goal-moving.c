/* Choosing objectives on the map, and moving and resizing their places. */
#include "document/objective-facts.h"
#include "document/things.h"
#include "modes/choice.h"
#include "modes/goals.h"
#include "modes/marks.h"
#include "modes/moving.h"
#include "modes/selection.h"
#include "render/scene.h"

enum {
    HANDLE_REACH = 9, /* view pixels */
    NO_CORNER = -1
};

/* Of the chosen objective's mark. */
typedef struct {
    ExRect area;
    int corner;
} Drag;

static const ExMark *get_chosen_mark(ExEditor *editor)
{
    const ExObjective *objective = ex_goals_get_chosen(editor, &ex_objective_record);

    return objective ? ex_objective_find_mark(ex_editor_get_mission(editor), objective) : NULL;
}

static int find_handle(ExEditor *editor, const ExPointer *pointer)
{
    const ExMark *mark = get_chosen_mark(editor);

    for (int corner = 0; mark && corner < EX_GOAL_CORNERS; corner++) {
        if (ex_mark_measure(ex_view_get_camera(editor->view), ex_goals_locate_handle(mark->area, corner),
                            pointer->at) <= HANDLE_REACH)
            return corner;
    }
    return NO_CORNER;
}

static bool is_pointed_at(ExEditor *editor, const ExObjective *objective, const ExPointer *pointer)
{
    const ExWorld *world = ex_editor_get_world(editor);
    const ExMark *mark = ex_objective_find_mark(ex_editor_get_mission(editor), objective);
    const ExPile *pile = ex_scene_pick_pile(world, pointer->at);

    return (mark && ex_rect_contains(mark->area, pointer->tile)) ||
           (pile && g_strcmp0(pile->item, ex_objective_get_item(objective)) == 0);
}

void ex_goals_grab(ExEditor *editor, ExGesture *gesture)
{
    const GPtrArray *objectives = ex_editor_get_mission(editor)->objectives;
    const int corner = find_handle(editor, &gesture->start);
    g_autofree char *address = corner != NO_CORNER ? g_strdup(editor->chosen) : NULL;

    if (!address && ex_moving_select_under(editor, &gesture->start))
        return;
    for (guint i = objectives->len; !address && i-- > 0;) {
        if (is_pointed_at(editor, g_ptr_array_index(objectives, i), &gesture->start))
            address = ex_goals_dup_address(editor, "objectives", g_ptr_array_index(objectives, i));
    }
    ex_editor_choose(editor, address);
    if (!address && !(gesture->start.modifiers & GDK_SHIFT_MASK))
        ex_selection_clear(editor);
    if (get_chosen_mark(editor)) {
        gesture->state = g_memdup2(&(Drag){get_chosen_mark(editor)->area, corner}, sizeof(Drag));
        gesture->free_state = g_free;
    }
}

void ex_goals_grab_handle(ExEditor *editor, ExGesture *gesture)
{
    if (find_handle(editor, &gesture->start) != NO_CORNER)
        ex_goals_grab(editor, gesture);
}

void ex_goals_drag(ExEditor *editor, ExGesture *gesture)
{
    const Drag *drag = gesture->state;
    const ExMark *mark = get_chosen_mark(editor);
    const ExMap *map = editor->terrain->map;
    const ExPoint by = {gesture->now.tile.x - gesture->start.tile.x,
                        gesture->now.tile.y - gesture->start.tile.y};

    if (!drag || !mark || ex_point_equal(gesture->now.tile, gesture->previous.tile))
        return;

    const ExRect area =
        drag->corner == NO_CORNER
            ? ex_rect_shift(drag->area, by)
            : ex_rect_between(
                  ex_goals_get_corner(drag->area, (drag->corner + EX_GOAL_CORNERS / 2) % EX_GOAL_CORNERS),
                  ex_map_clamp_to_area(map, gesture->now.tile));
    g_autofree char *address = ex_goals_dup_address(editor, "marks", mark);
    if (ex_rect_covers(ex_map_get_area(map), area) && !ex_editor_get_state(editor, &ex_marks_mode)->is_locked)
        ex_edit_set_area(editor->document, address, area, NULL);
}
