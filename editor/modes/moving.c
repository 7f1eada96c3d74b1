#include "modes/moving.h"

#include "document/placements.h"
#include "modes/absentees.h"
#include "modes/crowds.h"
#include "modes/moment.h"
#include "modes/people.h"
#include "modes/selection.h"
#include "modes/stage.h"
#include "render/scene.h"

#define HOVER_COLOR UINT32_C(0xffffffc0)

enum {
    /* With more in the mission than this, a selection moves only when it is dropped. */
    MOST_REPLACED_LIVE = 20000,
    MOST_OUTLINES = 1000
};

static const char *object_to_ground(const ExEditor *editor, const ExCharacterType *type, ExPoint at)
{
    /* From the margin, it must be able to walk in. */
    const ExPoint ground = ex_map_clamp_to_area(editor->terrain->map, at);

    if (!type)
        return _("Choose a character in the palette first");
    if (ex_point_distance_squared(at, ground) > 1)
        return _("That is off the map");
    if (ex_terrain_is_solid(editor->terrain, ground))
        return _("Something solid is in the way");
    if (!ex_can_stand(editor->terrain, ex_mobility_of(type), ground))
        return type->needs_water ? _("It needs water") : _("The water is too deep there");
    return NULL;
}

const char *ex_moving_find_objection(ExEditor *editor, const ExCharacterType *type, ExPoint at)
{
    const char *objection = object_to_ground(editor, type, at);

    if (objection)
        return objection;
    if (ex_place_get_occupant(ex_editor_get_world(editor)->place, at))
        return _("Someone is standing there already");
    return ex_place_get_occupant(ex_stage_get_start(editor)->place, at) ? _("Someone starts there") : NULL;
}

/* Someone who is being dragged, and where from. */
typedef struct {
    int32_t id;
    const ExCharacterType *type;
    ExRect area;
    ExDifficulties only_on;
} Mover;

typedef struct {
    GArray *ids;
    GArray *movers; /* in the mission's order */
    guint next;     /* of those, while they are being edited */
    ExPoint by;
    bool is_deferred; /* it is shown as outlines, and carried out on release */
} Move;

static void move_free(gpointer data)
{
    g_array_unref(((Move *)data)->ids);
    g_array_unref(((Move *)data)->movers);
    g_free(data);
}

bool ex_moving_select_under(ExEditor *editor, const ExPointer *pointer)
{
    const int32_t id = ex_selection_pick(editor, pointer);
    const bool adding = pointer->modifiers & GDK_SHIFT_MASK;

    if (id == 0 && ex_editor_get_moment(editor) &&
        ex_scene_pick(ex_editor_get_moment(editor), ex_editor_get_moment(editor)->tick, pointer->at))
        ex_editor_tell(editor, _("That one was made in play, and has no placement to edit"));
    if (id != 0 && adding)
        ex_selection_toggle(editor, id);
    else if (id != 0 && !ex_selection_has(editor, id))
        ex_selection_take_one(editor, id);
    return id != 0;
}

/* The selected, with its carrier in the place of each who is carried. */
static GArray *list_moving_ids(ExEditor *editor)
{
    g_autoptr(GPtrArray) placements = ex_selection_list(editor);
    const ExWorld *world = ex_editor_get_world(editor);
    GArray *ids = g_array_sized_new(FALSE, FALSE, sizeof(int32_t), placements->len);

    for (guint i = 0; i < placements->len; i++) {
        const ExPlacement *placement = g_ptr_array_index(placements, i);
        const ExCharacter *character = ex_placement_find_character(world, placement);
        const bool is_carried =
            character && character->activity == EX_CARRIED && placement->carried_by != EX_UNSET;

        g_array_append_vals(ids, is_carried ? &placement->carried_by : &placement->id, 1);
    }
    ex_ids_tidy(ids);
    return ids;
}

/* A press on someone starts to move the selection; without state, the gesture is a box. */
void ex_moving_press(ExEditor *editor, ExGesture *gesture)
{
    if (!ex_editor_may_edit(editor, &ex_characters_mode) || ex_crowds_grab_handle(editor, gesture) ||
        !ex_moving_select_under(editor, &gesture->start))
        return;

    const GPtrArray *placements = ex_editor_get_mission(editor)->characters;
    Move move = {list_moving_ids(editor), g_array_new(FALSE, FALSE, sizeof(Mover))};
    /* A play test takes an edit only as it ends. */
    move.is_deferred = move.ids->len > EX_MOST_DRAGGED_LIVE || ex_editor_get_moment(editor) ||
                       ex_editor_get_world(editor)->place->characters->len > MOST_REPLACED_LIVE;
    for (guint i = 0; i < placements->len; i++) {
        const ExPlacement *placement = g_ptr_array_index(placements, i);

        if (!ex_ids_contain(move.ids, placement->id))
            continue;
        move.is_deferred |= ex_placement_is_crowd(placement);
        g_array_append_vals(
            move.movers,
            &(Mover){placement->id,
                     ex_campaign_find(editor->campaign, &ex_character_type_record, placement->type, NULL),
                     ex_selection_get_shown_area(editor, placement), placement->only_on},
            1);
    }
    gesture->state = g_memdup2(&move, sizeof move);
    gesture->free_state = move_free;
}

static ExRect find_destination(const Mover *mover, ExPoint by)
{
    return (ExRect){mover->area.x + by.x, mover->area.y + by.y, mover->area.width, mover->area.height};
}

static bool is_crowd(const Mover *mover)
{
    return mover->area.width > 1 || mover->area.height > 1;
}

static bool never_meets(ExEditor *editor, const Mover *mover, const ExCharacter *other)
{
    const ExPlacement *placement =
        mover->only_on != 0
            ? ex_mission_find_placement(ex_editor_get_mission(editor), ex_character_get_placement(other))
            : NULL;

    return placement && !ex_difficulties_meet(mover->only_on, placement->only_on);
}

static bool is_free(ExEditor *editor, const ExWorld *world, const Move *move, const Mover *mover, ExPoint at)
{
    const ExCharacter *occupant = ex_place_get_occupant(world->place, at);

    return !occupant || ex_ids_contain(move->ids, ex_character_get_placement(occupant)) ||
           never_meets(editor, mover, occupant);
}

/* Whether a crowd fits is left until it is dropped. */
static bool can_move(ExEditor *editor, const Move *move, const Mover *mover, ExPoint by)
{
    const ExRect area = find_destination(mover, by);

    if (is_crowd(mover))
        return ex_rect_covers(ex_map_get_area(editor->terrain->map), area);

    const ExPoint at = {area.x, area.y};
    return !object_to_ground(editor, mover->type, at) &&
           is_free(editor, ex_editor_get_world(editor), move, mover, at) &&
           is_free(editor, ex_stage_get_start(editor), move, mover, at);
}

static bool put_next(ExPlacement *placement, gpointer data, GError **error)
{
    Move *move = data;

    placement->area = find_destination(&g_array_index(move->movers, Mover, move->next++), move->by);
    return true;
}

static void carry_out(ExEditor *editor, Move *move)
{
    move->next = 0;
    ex_edit_placements(editor->document, editor->chapter, move->ids, put_next, move, NULL);
}

/* The selection keeps its formation, and waits at the last place where all of it could stand. */
static void drag_selection(ExEditor *editor, ExGesture *gesture)
{
    Move *move = gesture->state;
    const ExPoint by = {gesture->now.tile.x - gesture->start.tile.x,
                        gesture->now.tile.y - gesture->start.tile.y};

    if (ex_point_equal(gesture->now.tile, gesture->previous.tile))
        return;
    for (guint i = 0; i < move->movers->len; i++) {
        if (!can_move(editor, move, &g_array_index(move->movers, Mover, i), by))
            return;
    }
    move->by = by;
    if (!move->is_deferred)
        carry_out(editor, move);
}

static void drop_selection(ExEditor *editor, Move *move)
{
    g_autoptr(GError) error = NULL;

    if (!move->is_deferred || ex_point_equal(move->by, (ExPoint){0}))
        return;
    for (guint i = 0; !error && i < move->movers->len; i++) {
        const Mover *mover = &g_array_index(move->movers, Mover, i);
        const ExPlacement *placement = ex_mission_find_placement(ex_editor_get_mission(editor), mover->id);
        const ExRect destination = find_destination(mover, move->by);

        if (is_crowd(mover))
            ex_crowds_check_room(editor, placement, destination, &error);
        else if (move->movers->len == 1 && destination.x == placement->x && destination.y == placement->y)
            ex_editor_tell(editor, _("It starts there already, so there is nothing to change"));
    }
    ex_editor_report(editor, error);
    if (!error)
        carry_out(editor, move);
}

static void close_box(ExEditor *editor, const ExGesture *gesture)
{
    if (!(gesture->start.modifiers & GDK_SHIFT_MASK))
        ex_selection_clear(editor);

    g_autoptr(GPtrArray) boxed = ex_editor_pick_characters(editor, gesture->start.at, gesture->now.at);
    ex_absentees_list(editor, ex_rect_between(gesture->start.tile, gesture->now.tile), editor->selection);
    ex_selection_add(editor, boxed);
}

void ex_moving_drag(ExEditor *editor, ExGesture *gesture)
{
    if (ex_crowds_own_gesture(gesture))
        ex_crowds_drag(editor, gesture);
    else if (gesture->state)
        drag_selection(editor, gesture);
}

void ex_moving_release(ExEditor *editor, ExGesture *gesture)
{
    if (ex_crowds_own_gesture(gesture))
        ex_crowds_release(editor, gesture);
    else if (gesture->state)
        drop_selection(editor, gesture->state);
    else
        close_box(editor, gesture);
}

/* A multitude shows as the box round it. */
static void preview_move(const Move *move, ExFrame *frame)
{
    ExRect bounds = {0};

    for (guint i = 0; move->is_deferred && i < move->movers->len; i++) {
        const ExRect area = find_destination(&g_array_index(move->movers, Mover, i), move->by);

        bounds = ex_rect_union(bounds, area);
        if (move->movers->len <= MOST_OUTLINES)
            ex_preview_tiles(frame, area);
    }
    if (move->movers->len > MOST_OUTLINES)
        ex_preview_tiles(frame, bounds);
}

void ex_moving_preview_hover(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                             const ExGesture *gesture, ExFrame *frame)
{
    const ExWorld *world = ex_editor_get_world(editor);
    const ExCharacter *character = ex_editor_pick_character(editor, pointer->at);
    const ExVector radii = {EX_TILE_PIXELS / 2.0, EX_TILE_PIXELS / 4.0};

    if (character)
        ex_frame_add_ellipse(frame, EX_LAYER_GROUND, ex_scene_locate(world, character, world->tick), radii, 2,
                             HOVER_COLOR);
}

void ex_moving_preview(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                       const ExGesture *gesture, ExFrame *frame)
{
    if (!gesture)
        ex_moving_preview_hover(editor, tool, pointer, gesture, frame);
    else if (ex_crowds_own_gesture(gesture))
        ex_crowds_preview(editor, tool, pointer, gesture, frame);
    else if (gesture->state)
        preview_move(gesture->state, frame);
    else
        ex_scene_add_selection_box(frame, gesture->start.at, pointer->at);
}
