/* The tool of the Scenes mode: dragging actors to where they go, and the goals of their walks. */
#include "document/billing.h"
#include "modes/course.h"
#include "modes/marks.h"
#include "modes/routines.h"
#include "modes/scene-commands.h"
#include "modes/scene-menus.h"
#include "modes/scenes-private.h"
#include "modes/stage.h"
#include "render/scene.h"

enum {
    /* A press that moves less than this is a click. */
    DRAG_PIXELS = 6,
    HINT_LIFT = 22
};

#define WALK_COLOR UINT32_C(0x8ff0a4ff)
#define SHOT_COLOR UINT32_C(0xdc8addff)
#define CHOSEN_COLOR UINT32_C(0xf9f06bff)
#define TROUBLE_COLOR UINT32_C(0xf66151ff)

typedef struct {
    int32_t goal; /* the clip whose goal is dragged, or 0 */
    bool has_actor;
} Drag;

/* Until there is a rehearsal, actors stand where they are placed. */
static const ExWorld *get_world(ExEditor *editor)
{
    return ex_scenes_get_world(editor) ? ex_scenes_get_world(editor) : ex_stage_get_start(editor);
}

static char *pick_actor(ExEditor *editor, const ExPointer *pointer)
{
    const ExWorld *world = get_world(editor);
    const ExCharacter *character = ex_scene_pick(world, world->tick, pointer->at);

    return character ? ex_billing_of_character(world, character) : NULL;
}

static bool has_goal(const ExSceneClip *clip)
{
    return (clip->kind == EX_CLIP_WALK || clip->kind == EX_CLIP_PLACE || clip->kind == EX_CLIP_SHOT) &&
           clip->x != EX_UNSET && clip->y != EX_UNSET;
}

/* The map shows the chosen clip and, except through the camera, the walks of the playhead's scene that have
 * yet to end. */
static bool is_shown(ExEditor *editor, const ExClipSlot *slot, const ExSceneSlot *current)
{
    return has_goal(slot->clip) &&
           ((slot->clip->kind != EX_CLIP_SHOT && !ex_scenes_looks_through_camera(editor) &&
             slot->end > ex_scenes_get_playhead(editor) &&
             ex_schedule_get_scene(ex_scenes_get_schedule(editor), slot->scene) == current) ||
            slot->clip->id == ex_scenes_get_chosen(editor));
}

static const ExClipSlot *pick_goal(ExEditor *editor, const ExPointer *pointer)
{
    const ExSchedule *schedule = ex_scenes_get_schedule(editor);
    const ExSceneSlot *current =
        schedule ? ex_schedule_find_scene_at(schedule, ex_scenes_get_playhead(editor)) : NULL;
    const ExClipSlot *found = NULL;

    for (guint i = 0; schedule && i < schedule->clips->len; i++) {
        const ExClipSlot *slot = ex_schedule_get_clip(schedule, i);

        if (is_shown(editor, slot, current) && (!found || slot->clip->id == ex_scenes_get_chosen(editor)) &&
            ex_mark_is_touched(ex_view_get_camera(editor->view), (ExPoint){slot->clip->x, slot->clip->y},
                               pointer))
            found = slot;
    }
    return found;
}

static bool find_selected(ExEditor *editor, const char *billing, guint *index)
{
    return g_ptr_array_find_with_equal_func(ex_scenes_get_state(editor)->actors, billing, g_str_equal, index);
}

static void select_alone(ExEditor *editor, const char *billing)
{
    GPtrArray *actors = ex_scenes_get_state(editor)->actors;

    if (find_selected(editor, billing, NULL))
        return;
    g_ptr_array_set_size(actors, 0);
    g_ptr_array_add(actors, g_strdup(billing));
}

static void press(ExEditor *editor, ExGesture *gesture)
{
    if (!ex_projection_is_at_home(editor))
        return;
    ex_scenes_set_playing(editor, false);

    g_autofree char *actor = pick_actor(editor, &gesture->start);
    const ExClipSlot *goal = pick_goal(editor, &gesture->start);
    /* Someone who has arrived is dragged on from there. */
    const bool takes_goal =
        goal && (!actor || (goal->clip->kind == EX_CLIP_WALK && goal->end > ex_scenes_get_playhead(editor)));
    Drag *drag = g_new(Drag, 1);

    *drag = (Drag){takes_goal ? goal->clip->id : 0, actor && !takes_goal};
    gesture->state = drag;
    gesture->free_state = g_free;
    if (drag->goal != 0)
        ex_scenes_choose_several(editor, &drag->goal, 1);
}

static bool has_moved(ExEditor *editor, const ExGesture *gesture)
{
    return ex_mark_measure(ex_view_get_camera(editor->view), gesture->start.at, gesture->now.at) >
           DRAG_PIXELS;
}

static void drag_on(ExEditor *editor, ExGesture *gesture)
{
    const Drag *drag = gesture->state;
    g_autofree char *actor =
        drag && drag->has_actor && has_moved(editor, gesture) ? pick_actor(editor, &gesture->start) : NULL;

    if (actor)
        select_alone(editor, actor);
}

/* Someone alone ends up under the pointer, wherever on its body it was taken. The rest keep their distance.
 */
static ExPoint measure_move(ExEditor *editor, const ExGesture *gesture)
{
    const ExWorld *world = get_world(editor);
    const ExCharacter *taken = ex_scene_pick(world, world->tick, gesture->start.at);
    const ExPoint from = taken ? ex_character_get_tile(taken) : gesture->start.tile;

    return (ExPoint){gesture->now.tile.x - from.x, gesture->now.tile.y - from.y};
}

static void select_boxed(ExEditor *editor, const ExGesture *gesture)
{
    const ExWorld *world = get_world(editor);
    g_autoptr(GPtrArray) boxed = ex_scene_pick_box(world, world->tick, gesture->start.at, gesture->now.at);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    GPtrArray *actors = ex_scenes_get_state(editor)->actors;

    for (guint i = 0; i < actors->len; i++)
        g_hash_table_add(seen, g_ptr_array_index(actors, i));
    for (guint i = 0; i < boxed->len; i++) {
        g_autofree char *billing = ex_billing_of_character(world, g_ptr_array_index(boxed, i));

        if (billing && !g_hash_table_contains(seen, billing)) {
            g_hash_table_add(seen, billing);
            g_ptr_array_add(actors, g_steal_pointer(&billing));
        }
    }
}

static void select_by(ExEditor *editor, const ExGesture *gesture)
{
    GPtrArray *actors = ex_scenes_get_state(editor)->actors;
    g_autofree char *actor = pick_actor(editor, &gesture->start);
    guint index = 0;

    if (!(gesture->now.modifiers & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)))
        g_ptr_array_set_size(actors, 0);
    if (actor && find_selected(editor, actor, &index))
        g_ptr_array_remove_index(actors, index);
    else if (actor)
        g_ptr_array_add(actors, g_steal_pointer(&actor));
    else if (has_moved(editor, gesture))
        select_boxed(editor, gesture);
    ex_scenes_choose(editor, 0);
}

static void release(ExEditor *editor, ExGesture *gesture)
{
    if (!gesture->state)
        return;
    drag_on(editor, gesture);

    const Drag drag = *(const Drag *)gesture->state;
    const ExGesture ended = *gesture;
    const ExPoint move = measure_move(editor, gesture);

    /* The step has a name of its own. */
    ex_editor_settle(editor);
    if (drag.goal != 0 && has_moved(editor, &ended))
        ex_scenes_move_goal(editor, drag.goal, ended.now.tile);
    else if (drag.has_actor && has_moved(editor, &ended) && (move.x != 0 || move.y != 0))
        ex_scenes_move_actors(editor, ended.now.modifiers & GDK_SHIFT_MASK ? "place" : "walk", move);
    else if (drag.goal == 0)
        select_by(editor, &ended);
}

static void preview_move(ExEditor *editor, const ExGesture *gesture, ExFrame *frame)
{
    const GPtrArray *actors = ex_scenes_get_state(editor)->actors;
    const ExPoint move = measure_move(editor, gesture);

    for (guint i = 0; i < actors->len; i++) {
        ExPoint from;

        if (ex_billing_locate(g_ptr_array_index(actors, i), get_world(editor), &from))
            ex_mark_arrow(frame, ex_tile_get_centre(from),
                          ex_tile_get_centre((ExPoint){from.x + move.x, from.y + move.y}), CHOSEN_COLOR);
    }
}

static void add_hint(ExFrame *frame, const ExPointer *pointer, const char *text)
{
    ex_frame_add_label(frame, &(ExLabel){text, .at = pointer->at, .color = 0xffffffff,
                                         .background = 0x241f31e0, .lift = HINT_LIFT, .is_urgent = true});
}

static void preview(ExEditor *editor, const ExTool *tool, const ExPointer *pointer, const ExGesture *gesture,
                    ExFrame *frame)
{
    const Drag *drag = gesture ? gesture->state : NULL;

    if (!gesture && ex_projection_is_at_home(editor)) {
        g_autofree char *actor = pick_actor(editor, pointer);
        g_autofree char *name =
            actor ? ex_billing_describe(actor, editor->campaign, ex_editor_get_mission(editor)) : NULL;

        if (name)
            add_hint(frame, pointer, name);
    }
    if (!drag || !has_moved(editor, gesture))
        return;
    if (drag->goal == 0 && !drag->has_actor) {
        ex_scene_add_selection_box(frame, gesture->start.at, pointer->at);
        return;
    }
    ex_preview_tiles(frame, ex_rect_of_point(pointer->tile));
    if (drag->has_actor) {
        preview_move(editor, gesture, frame);
        add_hint(frame, pointer, pointer->modifiers & GDK_SHIFT_MASK ? C_("verb", "Place") : _("Walk"));
    } else {
        ex_mark_handle(frame, ex_tile_get_centre(pointer->tile), CHOSEN_COLOR);
    }
}

/* Only the chosen walk is worth a search for its route. */
static void draw_way(ExEditor *editor, ExFrame *frame, const ExSceneClip *clip, ExPoint from, uint32_t color)
{
    const ExPoint to = {clip->x, clip->y};
    g_autofree char *billing = ex_billing_of_clip(clip);
    g_autoptr(GPtrArray) walkers = clip->id == ex_scenes_get_chosen(editor)
                                       ? ex_billing_list_characters(billing, get_world(editor))
                                       : NULL;
    const ExCharacterType *type =
        walkers && walkers->len > 0
            ? ex_campaign_find(editor->campaign, &ex_character_type_record,
                               ex_world_get_type(get_world(editor), g_ptr_array_index(walkers, 0))->id, NULL)
            : NULL;
    const ExRect area = ex_map_get_area(editor->terrain->map);
    const ExTrip *trip = type && ex_rect_contains(area, from) && ex_rect_contains(area, to)
                             ? ex_legs_get_trip(ex_routines_get_legs(editor), type, from, to)
                             : NULL;

    if (trip && trip->route && !trip->objection) {
        g_autoptr(GArray) corners = ex_leg_trace(&(ExLeg){from, to, .trip = trip}, frame->camera.zoom);

        ex_mark_path(frame, &g_array_index(corners, ExVector, 0), corners->len, color);
    } else {
        ex_mark_arrow(frame, ex_tile_get_centre(from), ex_tile_get_centre(to), color);
    }
}

/* @last is the actor's walk or placing before this one, or NULL. */
static void draw_clip(ExEditor *editor, ExFrame *frame, const ExClipSlot *slot, const ExClipSlot *last)
{
    const ExSceneClip *clip = slot->clip;
    const int32_t playhead = ex_scenes_get_playhead(editor);
    const uint32_t usual = clip->kind == EX_CLIP_SHOT ? SHOT_COLOR : WALK_COLOR;
    const uint32_t color = slot->trouble                              ? TROUBLE_COLOR
                           : clip->id == ex_scenes_get_chosen(editor) ? CHOSEN_COLOR
                                                                      : usual;
    g_autofree char *billing = ex_billing_of_clip(clip);
    const bool is_after_last = last && (last->end > playhead || slot->end <= playhead);
    ExPoint from = is_after_last ? (ExPoint){last->clip->x, last->clip->y} : (ExPoint){0};

    if (clip->kind == EX_CLIP_WALK &&
        (is_after_last || ex_billing_locate(billing, get_world(editor), &from)) &&
        !ex_point_equal(from, (ExPoint){clip->x, clip->y}))
        draw_way(editor, frame, clip, from, color);
    ex_mark_handle(frame, ex_tile_get_centre((ExPoint){clip->x, clip->y}), color);
}

void ex_directing_draw(ExEditor *editor, ExFrame *frame)
{
    const ExSchedule *schedule = ex_scenes_get_schedule(editor);

    if (!schedule || !ex_projection_is_at_home(editor) || ex_scenes_is_playing(editor))
        return;

    const ExSceneSlot *current = ex_schedule_find_scene_at(schedule, ex_scenes_get_playhead(editor));
    g_autofree const ExClipSlot **last = g_new0(const ExClipSlot *, schedule->rows->len);
    for (guint i = 0; i < schedule->clips->len; i++) {
        const ExClipSlot *slot = ex_schedule_get_clip(schedule, i);

        if (is_shown(editor, slot, current))
            draw_clip(editor, frame, slot, last[slot->row]);
        if (has_goal(slot->clip) && slot->is_reached)
            last[slot->row] = slot;
    }
}

/* GTK loses track of a button that is still down as a menu opens, so this waits for the release. */
static void open_menu(ExEditor *editor, ExGesture *gesture)
{
    const ExPointer *pointer = &gesture->now;
    g_autofree char *actor = ex_projection_is_at_home(editor) ? pick_actor(editor, pointer) : NULL;

    ex_scenes_set_playing(editor, false);
    if (actor)
        select_alone(editor, actor);
    ex_view_redraw(editor->view);

    g_autoptr(GMenuModel) menu = actor ? ex_scene_menu_for_actor(editor, actor) : ex_scene_menu_for_adding();
    ex_scene_menu_pop_up(editor, menu, GTK_WIDGET(editor->view),
                         ex_camera_to_view(ex_view_get_camera(editor->view), pointer->at));
}

const ExTool ex_directing_menu_tool = {N_("Menu"), .only_looks = true, .release = open_menu};

const ExTool ex_directing_tool = {
    N_("Direct"),
    "ex-scenes-symbolic",
    'v',
    N_("Drag an actor to where it walks, or with Shift appears. Right-click it to speak or act. Frame the "
       "view "
       "and press K for a shot."),
    "",
    .press = press,
    .drag = drag_on,
    .release = release,
    .preview = preview,
};
