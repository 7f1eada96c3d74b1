/* Selecting tiles, and dragging them with all that is on them. */
#include "modes/select.h"

#include "modes/clip-ghost.h"
#include "modes/hand.h"
#include "modes/marks.h"
#include "modes/mask-marks.h"
#include "modes/replace.h"

static const ExChoice scopes[] = {
    {"selection", N_("Selection")}, {"map", N_("This map")}, {"campaign", N_("All maps")}, {0}};

#define PART(member, ...) EX_BOOL(ExSelectOptions, member, __VA_ARGS__, .fallback = true)

static const ExField option_fields[] = {
    PART(ground, N_("Ground and tints")),
    PART(elevation, N_("Elevation")),
    PART(features, N_("Features")),
    PART(pictures, N_("Pictures")),
    PART(buildings, N_("Buildings")),
    PART(characters, N_("Characters"), .help = N_("With the routines that they follow.")),
    PART(others, N_("Everything else"), .help = N_("Items, sounds, animations, hazards, marks and patches.")),
    EX_BOOL(
        ExSelectOptions, fit, N_("Fit to the ground"),
        .help = N_(
            "What is put down rises or sinks to meet the ground there, instead of keeping its elevation.")),
    EX_BOOL(ExSelectOptions, everywhere, N_("Everywhere"), .help = N_("Not only where it is joined up.")),
    EX_REF(ExSelectOptions, find, N_("Find"), .to = &ex_ground_record, .required = true,
           .fallback_text = "grass"),
    EX_REF(ExSelectOptions, replacement, N_("Replace with"), .to = &ex_ground_record, .required = true,
           .fallback_text = "sand"),
    EX_REF(ExSelectOptions, find_feature, N_("Find"), .to = &ex_feature_record, .required = true,
           .fallback_text = "palm"),
    EX_REF(ExSelectOptions, replacement_feature, N_("Replace with"), .to = &ex_feature_record),
    EX_ENUM(ExSelectOptions, scope, N_("Look in"), .choices = scopes, .fallback = EX_SCOPE_MAP),
};

static const ExRecord options_record =
    EX_RECORD(ExSelectOptions, "select_options", option_fields, N_("Selection options"));

/* A gesture either outlines an area or, if it starts in the selected one, moves that. */
typedef struct {
    GArray *path; /* ExPoint; NULL for a move */
    ExHaul *haul; /* these two once a move has left its tile */
    ExClipGhost *ghost;
} Drag;

static void drag_free(gpointer data)
{
    Drag *drag = data;

    g_clear_pointer(&drag->path, g_array_unref);
    g_clear_pointer(&drag->haul, ex_haul_free);
    g_clear_pointer(&drag->ghost, ex_clip_ghost_free);
    g_free(drag);
}

static bool would_move(const ExEditor *editor, const ExPointer *pointer)
{
    return ex_mask_has(editor->area, pointer->tile) &&
           !(pointer->modifiers & (GDK_SHIFT_MASK | GDK_CONTROL_MASK));
}

static void press(ExEditor *editor, ExGesture *gesture)
{
    Drag *drag = g_new0(Drag, 1);

    if (!would_move(editor, &gesture->start))
        drag->path = g_array_new(FALSE, FALSE, sizeof(ExPoint));
    gesture->state = drag;
    gesture->free_state = drag_free;
}

static void drag_on(ExEditor *editor, ExGesture *gesture)
{
    Drag *drag = gesture->state;

    if (drag->path) {
        g_array_append_val(drag->path, gesture->now.tile);
    } else if (!drag->haul && editor->area && !ex_point_equal(gesture->start.tile, gesture->now.tile)) {
        drag->haul = ex_select_make_haul(editor);
        drag->ghost = ex_clip_ghost_new(ex_clip_new(drag->haul));
    }
}

static ExPoint get_offset(const ExGesture *gesture)
{
    return ex_haul_limit_offset(
        ((const Drag *)gesture->state)->haul,
        (ExPoint){gesture->now.tile.x - gesture->start.tile.x, gesture->now.tile.y - gesture->start.tile.y});
}

static void move(ExEditor *editor, ExGesture *gesture)
{
    const ExPoint by = get_offset(gesture);
    g_autoptr(ExHaul) haul = g_steal_pointer(&((Drag *)gesture->state)->haul);

    /* The step has a name of its own. */
    ex_editor_settle(editor);
    ex_edit_shift(editor->document, haul, by, ex_select_get_options(editor)->fit);
    ex_editor_set_area(editor, ex_mask_copy(haul->area, by, ex_map_get_area(haul->map)));
}

/* Takes @tiles. */
static void combine(ExEditor *editor, ExMask *tiles, GdkModifierType modifiers)
{
    g_autoptr(ExMask) owned = tiles;

    if (modifiers & GDK_CONTROL_MASK)
        ex_editor_set_area(editor, ex_mask_subtract(editor->area, tiles));
    else if (modifiers & GDK_SHIFT_MASK)
        ex_editor_set_area(editor, ex_mask_add(editor->area, tiles));
    else
        ex_editor_set_area(editor, g_steal_pointer(&owned));
}

static ExMask *make_mask(const ExEditor *editor, const ExGesture *gesture)
{
    const GArray *path = ((const Drag *)gesture->state)->path;
    const ExMap *map = editor->terrain->map;
    const ExRect whole = ex_map_get_area(map);
    const ExPoint tile = gesture->now.tile;

    if (gesture->tool->variant == EX_TOOL_SAME_GROUND)
        return ex_select_get_options(editor)->everywhere ? ex_mask_new_alike(map, tile)
                                                         : ex_mask_new_joined(map, tile, whole, NULL);
    /* A plain click selects none. */
    if (!path || (path->len == 1 && !(gesture->start.modifiers & (GDK_SHIFT_MASK | GDK_CONTROL_MASK))))
        return NULL;
    if (gesture->tool->variant == EX_TOOL_LASSO)
        return ex_mask_new_outlined(&g_array_index(path, ExPoint, 0), path->len, whole);
    return ex_mask_new_rectangle(ex_rect_intersect(ex_rect_between(gesture->start.tile, tile), whole));
}

static void release(ExEditor *editor, ExGesture *gesture)
{
    if (((const Drag *)gesture->state)->haul)
        move(editor, gesture);
    else
        combine(editor, make_mask(editor, gesture), gesture->start.modifiers);
}

static void preview_lasso(const GArray *path, ExFrame *frame)
{
    g_autofree ExVector *points = g_new(ExVector, path->len + 1);

    for (guint i = 0; i <= path->len; i++)
        points[i] = ex_tile_get_centre(g_array_index(path, ExPoint, i < path->len ? i : 0));
    ex_mark_path(frame, points, path->len + 1, EX_OPAQUE_WHITE);
}

static void preview(ExEditor *editor, const ExTool *tool, const ExPointer *pointer, const ExGesture *gesture,
                    ExFrame *frame)
{
    const Drag *drag = gesture ? gesture->state : NULL;

    if (drag && drag->haul) {
        const ExRect place = ex_rect_shift(drag->haul->frame, get_offset(gesture));

        ex_clip_ghost_draw(drag->ghost, frame, (ExPoint){place.x, place.y}, EX_ALL_PARTS);
    } else if (drag && drag->path && tool->variant == EX_TOOL_LASSO) {
        preview_lasso(drag->path, frame);
    } else {
        const bool is_spanning = drag && tool->variant == EX_TOOL_MARQUEE;

        ex_preview_tiles(frame,
                         ex_rect_between(is_spanning ? gesture->start.tile : pointer->tile, pointer->tile));
    }
}

static char *report(ExEditor *editor)
{
    const ExMask *area = editor->area;

    if (!area)
        return NULL;
    return g_strdup_printf(
        ngettext("%'zu tile selected, in %d × %d", "%'zu tiles selected, in %d × %d", area->count),
        area->count, area->bounds.width, area->bounds.height);
}

static void pick_wanted(ExEditor *editor, ExGesture *gesture)
{
    ex_replace_pick(editor, &gesture->now, false);
}

static void secondary(ExEditor *editor, const ExPointer *pointer)
{
    if (ex_replace_is_open(editor))
        ex_replace_pick(editor, pointer, true);
    else
        ex_hand_let_go(editor);
}

static bool key(ExEditor *editor, guint keyval)
{
    if (ex_hand_take_key(editor, keyval))
        return true;
    if (ex_replace_is_open(editor) && keyval == GDK_KEY_Escape)
        ex_editor_set_tool(editor, &ex_select_mode.tools[EX_TOOL_MARQUEE]);
    else if (ex_replace_is_open(editor) && (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter))
        ex_replace_all(editor);
    else if (keyval == GDK_KEY_Delete || keyval == GDK_KEY_KP_Delete || keyval == GDK_KEY_BackSpace)
        ex_select_delete(editor);
    else
        return false;
    return true;
}

static void draw(ExEditor *editor, ExFrame *frame)
{
    ex_replace_draw(editor, frame);
    ex_hand_draw(editor, frame);
}

static void follow(ExEditor *editor, guint changes)
{
    const Drag *drag = editor->gesture.free_state == drag_free ? editor->gesture.state : NULL;

    if (drag && drag->ghost && (changes & EX_CHANGED_TYPES))
        ex_clip_ghost_forget_types(drag->ghost);
    ex_hand_follow(editor, changes);
    ex_replace_follow(editor, changes);
}

static void clear_state(void *data)
{
    ExSelectState *state = data;

    g_clear_pointer(&state->hand, ex_hand_free);
    g_clear_pointer(&state->matches, ex_matches_free);
}

/* The mode has no layer of its own: what it changes is left out by the layer that it is in. */
#define SELECTING \
    .only_looks = true, .press = press, .drag = drag_on, .release = release, .preview = preview, \
    .report = report
#define REPLACING .only_looks = true, .press = pick_wanted, .preview = preview, .report = ex_replace_report
#define REPLACE_HINT N_("Click what to find, and right-click what replaces it. Enter replaces all.")

static const ExTool tools[] = {
    {N_("Select Rectangle"), "ex-area-symbolic", 'r',
     N_("Drag to select; Shift adds, and Ctrl subtracts. Drag the selection to move it."), "",
     EX_TOOL_MARQUEE, SELECTING},
    {N_("Lasso"), "ex-lasso-symbolic", 'l', N_("Draw round some tiles; Shift adds, and Ctrl subtracts."), "",
     EX_TOOL_LASSO, SELECTING},
    {N_("Select Same Ground"), "ex-wand-symbolic", 'w',
     N_("Click a patch of ground; Shift adds, and Ctrl subtracts."), "everywhere", EX_TOOL_SAME_GROUND,
     SELECTING},
    {N_("Put Down"), "ex-clip-symbolic", 'p',
     N_("Click to put down what you paste, or a stamp. With Shift, it stays in hand."), "", EX_TOOL_PUT_DOWN,
     .only_looks = true, .release = ex_hand_release},
    {N_("Replace Ground"), "ex-replace-ground-symbolic", 'g', REPLACE_HINT, "find replacement scope",
     EX_TOOL_REPLACE_GROUND, REPLACING},
    {N_("Replace Features"), "ex-replace-features-symbolic", 'f', REPLACE_HINT,
     "find_feature replacement_feature scope", EX_TOOL_REPLACE_FEATURES, REPLACING},
};

const ExMode ex_select_mode = {
    .label = N_("Select"),
    .icon = "ex-marquee-symbolic",
    .shortcut = "0",
    .options = &options_record,
    .tools = tools,
    .n_tools = G_N_ELEMENTS(tools),
    .has_own_inspector = true,
    .state_size = sizeof(ExSelectState),
    .clear_state = clear_state,
    .follow = follow,
    .secondary = secondary,
    .draw = draw,
    .key = key,
};
