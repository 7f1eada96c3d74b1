/* Choosing, moving, resizing and erasing things with the pointer. */
#include "base/text.h"
#include "modes/marks.h"
#include "modes/requests.h"
#include "modes/things.h"

#define CHOSEN_COLOR UINT32_C(0x62a0eaff)
#define CASING_COLOR UINT32_C(0x241f31d0)
#define HOVER_COLOR UINT32_C(0xffffffc0)

enum {
    N_CORNERS = 4,
    NO_CORNER = -1,
    REFUSAL_LIFT = 14
};

typedef struct {
    ExRect area; /* as it was grabbed */
    int corner;  /* the one that is dragged, clockwise from the north-west */
    GError *refusal;
    ExRect refused;
} Drag;

static void drag_free(gpointer data)
{
    g_clear_error(&((Drag *)data)->refusal);
    g_free(data);
}

static ExPoint get_corner_tile(ExRect area, int corner)
{
    const bool is_east = corner == 1 || corner == 2;

    return (ExPoint){area.x + (is_east ? area.width - 1 : 0), area.y + (corner >= 2 ? area.height - 1 : 0)};
}

static ExVector locate_handle(ExRect area, int corner)
{
    return ex_tile_get_corner(
        get_corner_tile((ExRect){area.x, area.y, area.width + 1, area.height + 1}, corner));
}

static int find_handle(ExEditor *editor, const ExThing *thing, const ExPointer *pointer)
{
    enum {
        REACH = 9 /* view pixels */
    };

    for (int corner = 0; ex_record_has_size(thing->record) && corner < N_CORNERS; corner++) {
        if (ex_mark_measure(ex_view_get_camera(editor->view), locate_handle(thing->area, corner),
                            pointer->at) <= REACH)
            return corner;
    }
    return NO_CORNER;
}

void ex_things_draw(ExEditor *editor, ExFrame *frame)
{
    ExThing thing;

    if (!ex_things_get_chosen(editor, &thing) || ex_rect_is_empty(thing.area))
        return;
    ex_frame_outline_tiles(frame, EX_LAYER_TOP, thing.area, 5, CASING_COLOR);
    ex_frame_outline_tiles(frame, EX_LAYER_TOP, thing.area, 3, CHOSEN_COLOR);
    for (int corner = 0; ex_record_has_size(thing.record) && corner < N_CORNERS; corner++)
        ex_mark_handle(frame, locate_handle(thing.area, corner), EX_OPAQUE_WHITE);
}

void ex_things_grab(ExEditor *editor, ExGesture *gesture)
{
    ExThing thing;
    const int corner =
        ex_things_get_chosen(editor, &thing) ? find_handle(editor, &thing, &gesture->start) : NO_CORNER;
    const bool found = corner != NO_CORNER || ex_things_pick(editor, gesture->start.tile, &thing);
    g_autofree char *address = found ? ex_thing_get_address(editor, &thing) : NULL;

    ex_editor_choose(editor, address);
    if (!found)
        return;
    gesture->state = g_memdup2(&(Drag){thing.area, corner}, sizeof(Drag));
    gesture->free_state = drag_free;
}

static ExRect find_destination(const ExMap *map, const Drag *drag, const ExGesture *gesture)
{
    const ExPoint by = {gesture->now.tile.x - gesture->start.tile.x,
                        gesture->now.tile.y - gesture->start.tile.y};

    if (drag->corner == NO_CORNER)
        return ex_rect_shift(drag->area, by);
    return ex_rect_between(get_corner_tile(drag->area, (drag->corner + N_CORNERS / 2) % N_CORNERS),
                           ex_map_clamp_to_area(map, gesture->now.tile));
}

/* It waits at the last place where it could be. */
void ex_things_drag(ExEditor *editor, ExGesture *gesture)
{
    Drag *drag = gesture->state;
    ExThing thing;

    if (!drag || ex_point_equal(gesture->now.tile, gesture->previous.tile) ||
        !ex_things_get_chosen(editor, &thing))
        return;

    g_autofree char *address = g_strdup(editor->chosen);
    /* A shallow twin, which owns nothing. */
    g_autofree void *moved = g_memdup2(thing.data, thing.record->size);
    drag->refused = find_destination(editor->terrain->map, drag, gesture);
    ex_record_set_area(thing.record, moved, drag->refused);
    g_clear_error(&drag->refusal);
    if (ex_thing_check(editor, &thing, moved, &drag->refusal))
        ex_edit_set_area(editor->document, address, drag->refused, &drag->refusal);
}

void ex_things_release(ExEditor *editor, ExGesture *gesture)
{
    if (gesture->state)
        ex_editor_report(editor, ((const Drag *)gesture->state)->refusal);
}

void ex_things_erase(ExEditor *editor, ExGesture *gesture)
{
    ExThing thing;

    if (!ex_things_pick(editor, gesture->now.tile, &thing))
        return;

    g_autofree char *address = ex_thing_get_address(editor, &thing);
    const bool is_in_use = ex_editor_is_in_use(editor, address);
    ex_editor_choose(editor, is_in_use ? address : NULL);
    if (is_in_use)
        ex_editor_tell(editor, _("This one is in use. Press Delete to see where."));
    else
        ex_document_remove(editor->document, address, NULL);
}

void ex_things_show_refusal(ExFrame *frame, ExRect tiles, const GError *error)
{
    g_autofree char *text = ex_text_to_sentence(error->message);
    const ExVector foot = {(tiles.x + tiles.width / 2.0) * EX_TILE_PIXELS,
                           (double)(tiles.y + tiles.height) * EX_TILE_PIXELS};

    ex_frame_fill_tiles(frame, EX_LAYER_TOP, tiles, EX_REFUSED_COLOR);
    ex_frame_add_label(frame, &(ExLabel){text, .at = foot, .color = EX_OPAQUE_WHITE,
                                         .background = EX_REFUSED_COLOR | UINT8_MAX, .lift = -REFUSAL_LIFT,
                                         .is_urgent = true});
}

void ex_things_preview_hover(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                             const ExGesture *gesture, ExFrame *frame)
{
    const Drag *drag = gesture ? gesture->state : NULL;
    ExThing thing;

    if (drag && drag->refusal)
        ex_things_show_refusal(frame, drag->refused, drag->refusal);
    else if (!drag && ex_things_pick(editor, pointer->tile, &thing))
        ex_frame_outline_tiles(frame, EX_LAYER_TOP, thing.area, 2, HOVER_COLOR);
}
