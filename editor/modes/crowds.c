#include "modes/crowds.h"

#include "base/limits.h"
#include "modes/marks.h"
#include "modes/moving.h"
#include "modes/selection.h"
#include "modes/stage.h"
#include "sim/crowd.h"

#define HANDLE_COLOR UINT32_C(0xffffffff)
#define PLATE_COLOR UINT32_C(0x201c1cd8)
#define REFUSAL_PLATE_COLOR UINT32_C(0xc01c28f0)

enum {
    N_CORNERS = 4,
    HANDLE_REACH_PIXELS = 10,
    LABEL_LIFT = 18,
};

/* A crowd as it would be if the button were released. */
typedef struct {
    ExPlacement *crowd; /* without an id if it is new */
    ExPoint pivot;      /* the corner tile that stays */
    ExPoint grip;       /* from the pointer's tile to the corner tile that moves */
    int room;
    GError *objection;
} Draft;

static void draft_free(gpointer data)
{
    Draft *draft = data;

    ex_placement_free(draft->crowd);
    g_clear_error(&draft->objection);
    g_free(draft);
}

static void start_draft(ExGesture *gesture, Draft draft)
{
    gesture->state = g_memdup2(&draft, sizeof draft);
    gesture->free_state = draft_free;
}

bool ex_crowds_own_gesture(const ExGesture *gesture)
{
    return gesture && gesture->free_state == draft_free;
}

static const ExPlacement *find_selected_crowd(ExEditor *editor)
{
    const ExPlacement *only = ex_selection_get_only(editor);

    return only && ex_placement_is_crowd(only) ? only : NULL;
}

/* Corners are numbered in reading order, so that opposite ones add up to 3. */
static ExPoint get_corner_tile(ExRect area, int corner)
{
    return (ExPoint){area.x + corner % 2 * (area.width - 1), area.y + corner / 2 * (area.height - 1)};
}

static ExVector locate_handle(ExRect area, int corner)
{
    return ex_tile_get_corner((ExPoint){area.x + corner % 2 * area.width, area.y + corner / 2 * area.height});
}

bool ex_crowds_grab_handle(ExEditor *editor, ExGesture *gesture)
{
    const ExPlacement *crowd = find_selected_crowd(editor);
    const ExRect area = crowd ? ex_selection_get_shown_area(editor, crowd) : (ExRect){0};

    for (int corner = 0; crowd && corner < N_CORNERS; corner++) {
        const ExPoint tile = get_corner_tile(area, corner);

        if (ex_mark_measure(ex_view_get_camera(editor->view), locate_handle(area, corner),
                            gesture->start.at) <= HANDLE_REACH_PIXELS) {
            start_draft(gesture, (Draft){ex_record_copy(&ex_placement_record, crowd),
                                         get_corner_tile(area, N_CORNERS - 1 - corner),
                                         {tile.x - gesture->start.tile.x, tile.y - gesture->start.tile.y}});
            return true;
        }
    }
    return false;
}

void ex_crowds_press(ExEditor *editor, ExGesture *gesture)
{
    const ExCharacterOptions *options = ex_editor_get_state(editor, &ex_characters_mode)->options;

    if (ex_crowds_grab_handle(editor, gesture))
        return;

    ExPlacement *crowd = ex_record_new(&ex_placement_record);
    crowd->type = g_strdup(editor->current->choice);
    crowd->team = g_strdup(options->team);
    for (guint i = 0; i < options->mix->len; i++)
        g_ptr_array_add(crowd->mix, ex_record_copy(&ex_share_record, g_ptr_array_index(options->mix, i)));
    ex_selection_clear(editor);
    start_draft(gesture, (Draft){crowd, ex_map_clamp_to_area(editor->terrain->map, gesture->start.tile)});
}

/* Those who are selected are in nobody's way. */
static ExCrowd *survey(ExEditor *editor, const ExPlacement *crowd, GError **error)
{
    return ex_map_check_area(editor->terrain->map, crowd->area, error)
               ? ex_crowd_new(ex_stage_get_start(editor)->place, crowd, editor->selection, error)
               : NULL;
}

static bool check_count(int count, int room, GError **error)
{
    return count <= room || ex_fail(error, EX_ERROR_INVALID,
                                    _("A crowd of %'d does not fit: there is room for %'d"), count, room);
}

bool ex_crowds_check_room(ExEditor *editor, const ExPlacement *crowd, ExRect area, GError **error)
{
    ExPlacement moved = *crowd;

    moved.area = area;
    g_autoptr(ExCrowd) surveyed = survey(editor, &moved, error);
    return surveyed && check_count(crowd->count, ex_crowd_get_room(surveyed), error);
}

static bool assess(ExEditor *editor, Draft *draft, GError **error)
{
    const ExCharacterOptions *options = ex_editor_get_state(editor, &ex_characters_mode)->options;
    ExPlacement *crowd = draft->crowd;

    if (!crowd->type)
        return ex_fail(error, EX_ERROR_INVALID, _("Choose a character in the palette first"));
    if (!ex_placement_is_crowd(crowd))
        return ex_fail(error, EX_ERROR_INVALID, _("Drag out an area for the crowd"));

    g_autoptr(ExCrowd) surveyed = survey(editor, crowd, error);
    if (!surveyed)
        return false;
    draft->room = ex_crowd_get_room(surveyed);
    if (draft->room == 0)
        return ex_fail(error, EX_ERROR_INVALID, _("They cannot stand there"));

    const int by_density =
        (int)CLAMP(((int64_t)draft->room * options->density + 50) / 100, 1, EX_MAX_CHARACTERS);
    if (crowd->id == 0)
        crowd->count = options->count != EX_UNSET ? options->count : by_density;
    return check_count(crowd->count, draft->room, error);
}

void ex_crowds_drag(ExEditor *editor, ExGesture *gesture)
{
    Draft *draft = gesture->state;
    const ExPoint corner = {gesture->now.tile.x + draft->grip.x, gesture->now.tile.y + draft->grip.y};

    draft->crowd->area =
        ex_rect_intersect(ex_rect_between(draft->pivot, ex_map_clamp_to_area(editor->terrain->map, corner)),
                          ex_map_get_area(editor->terrain->map));
    g_clear_error(&draft->objection);
    assess(editor, draft, &draft->objection);
}

/* A side that grows goes first, so that the crowd fits its area after each edit. */
static void resize(ExEditor *editor, const ExPlacement *crowd)
{
    g_autofree char *address = ex_address_of_placement(editor->chapter, crowd->id);
    const int height = ex_mission_find_placement(ex_editor_get_mission(editor), crowd->id)->height;

    ex_document_begin(editor->document, _("Resize Crowd"));
    ex_edit_set_int(editor->document, address, "height", MAX(crowd->height, height), NULL);
    ex_edit_set_int(editor->document, address, "width", crowd->width, NULL);
    ex_edit_set_int(editor->document, address, "height", crowd->height, NULL);
    ex_edit_set_int(editor->document, address, "x", crowd->x, NULL);
    ex_edit_set_int(editor->document, address, "y", crowd->y, NULL);
    ex_document_end(editor->document);
}

void ex_crowds_release(ExEditor *editor, ExGesture *gesture)
{
    Draft *draft = gesture->state;

    if (!draft->objection && draft->crowd->id != 0) {
        resize(editor, draft->crowd);
    } else if (!draft->objection) {
        const int32_t id = ex_edit_place(editor->document, editor->chapter, draft->crowd, &draft->objection);

        if (id != 0)
            ex_selection_toggle(editor, id);
    }
    ex_editor_report(editor, draft->objection);
}

void ex_crowds_preview(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                       const ExGesture *gesture, ExFrame *frame)
{
    const Draft *draft = ex_crowds_own_gesture(gesture) ? gesture->state : NULL;

    ex_preview_tiles(frame, draft ? draft->crowd->area : ex_rect_of_point(pointer->tile));
    if (!draft || !ex_placement_is_crowd(draft->crowd))
        return;

    const ExPlacement *crowd = draft->crowd;
    g_autofree char *text = draft->objection
                                ? g_strdup(draft->objection->message)
                                : g_strdup_printf(_("%'d in %d × %d tiles, with room for %'d"), crowd->count,
                                                  crowd->width, crowd->height, draft->room);
    if (draft->objection)
        ex_frame_fill_tiles(frame, EX_LAYER_GROUND, crowd->area, EX_REFUSED_COLOR);
    ex_frame_add_label(frame, &(ExLabel){.text = text,
                                         .at = pointer->at,
                                         .color = EX_OPAQUE_WHITE,
                                         .background = draft->objection ? REFUSAL_PLATE_COLOR : PLATE_COLOR,
                                         .lift = LABEL_LIFT});
}

const char *ex_crowds_find_overruled(const ExEditor *editor)
{
    const ExCharacterOptions *options = ex_editor_get_state(editor, &ex_characters_mode)->options;

    return options->count == EX_UNSET ? NULL : "density";
}

void ex_crowds_draw(ExEditor *editor, ExFrame *frame)
{
    const ExPlacement *crowd = find_selected_crowd(editor);
    const ExGestureStep press = editor->current->tool->press;
    const bool takes_handles = press == ex_crowds_press || press == ex_moving_press;

    for (int corner = 0; crowd && takes_handles && !editor->gesture.tool && corner < N_CORNERS; corner++)
        ex_mark_handle(frame, locate_handle(ex_selection_get_shown_area(editor, crowd), corner),
                       HANDLE_COLOR);
}
