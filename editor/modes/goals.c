/* Making objectives by pointing. goal-marks.c draws them. */
#include "modes/goals.h"

#include "document/objective-facts.h"
#include "document/placements.h"
#include "modes/choice.h"
#include "modes/marks.h"
#include "modes/moving.h"
#include "modes/people.h"
#include "modes/selection.h"
#include "render/scene.h"
#include "sim/looting.h"

enum {
    USUAL_AREA_RADIUS = 2,
    LEAST_BOX = 6 /* view pixels */
};

typedef struct {
    ExNode node;
    bool optional;
} Options;

static const ExField option_fields[] = {
    EX_BOOL(Options, optional, N_("Make it optional"), .help = N_("The mission can be won without it.")),
};
static const ExRecord options_record = EX_RECORD(Options, "goal_options", option_fields, N_("Goal options"));

const void *ex_goals_get_chosen(ExEditor *editor, const ExRecord *record)
{
    ExLocation location;

    return ex_editor_locate_chosen(editor, &location) && location.record == record ? location.data : NULL;
}

char *ex_goals_dup_address(const ExEditor *editor, const char *key, const void *data)
{
    g_autofree char *owner = ex_address_of_mission(editor->chapter);
    g_autofree char *id = ex_record_dup_key(ex_record_find_field(&ex_mission_record, key, NULL)->to, data);

    return g_strjoin("/", owner, key, id, NULL);
}

/* Takes both. */
static void choose_new(ExEditor *editor, char *address, GError *error)
{
    ex_editor_report(editor, error);
    if (address)
        ex_editor_choose(editor, address);
    g_clear_error(&error);
    g_free(address);
}

static void add(ExEditor *editor, ExObjectiveDraft draft)
{
    const ExPhase *phase = ex_goals_get_chosen(editor, &ex_phase_record);
    const ExObjective *sibling = ex_goals_get_chosen(editor, &ex_objective_record);
    GError *error = NULL;

    draft.phase = phase ? phase->id : sibling ? sibling->phase : NULL;

    char *address = ex_edit_add_objective(editor->document, editor->chapter, &draft, &error);
    choose_new(editor, address, error);
}

static void add_pointed(ExEditor *editor, ExObjectiveDraft draft)
{
    draft.optional = ((const Options *)editor->current->options)->optional;
    add(editor, draft);
}

static bool may_add(ExEditor *editor)
{
    ex_editor_settle(editor);
    return editor->terrain && ex_editor_may_edit(editor, &ex_goals_mode);
}

static ExRect surround(const ExEditor *editor, ExPoint at)
{
    const ExMap *map = editor->terrain->map;

    return ex_rect_intersect(ex_rect_grow(ex_rect_of_point(ex_map_clamp_to_area(map, at)), USUAL_AREA_RADIUS),
                             ex_map_get_area(map));
}

void ex_goals_add_objective(ExEditor *editor, ExAim aim)
{
    if (!may_add(editor))
        return;

    const ExRect in_view = ex_camera_get_tiles(ex_view_get_camera(editor->view));
    const ExPoint middle = ex_map_clamp_to_area(
        editor->terrain->map, (ExPoint){in_view.x + in_view.width / 2, in_view.y + in_view.height / 2});
    add(editor, (ExObjectiveDraft){aim, editor->selection, surround(editor, middle),
                                   ex_terrain_get_tile(editor->terrain, middle).region});
}

static void add_plain(ExEditor *editor,
                      char *(*edit)(ExDocument *document, const char *chapter, GError **error))
{
    GError *error = NULL;
    char *address = may_add(editor) ? edit(editor->document, editor->chapter, &error) : NULL;

    choose_new(editor, address, error);
}

void ex_goals_add_phase(ExEditor *editor)
{
    add_plain(editor, ex_edit_add_phase);
}

void ex_goals_add_counter(ExEditor *editor)
{
    add_plain(editor, ex_edit_add_counter);
}

static ExRect get_dragged_area(const ExEditor *editor, const ExPointer *from, const ExPointer *to)
{
    const ExMap *map = editor->terrain->map;

    return ex_point_equal(from->tile, to->tile)
               ? surround(editor, to->tile)
               : ex_rect_between(ex_map_clamp_to_area(map, from->tile), ex_map_clamp_to_area(map, to->tile));
}

static bool is_click(ExEditor *editor, const ExGesture *gesture)
{
    return ex_mark_measure(ex_view_get_camera(editor->view), gesture->start.at, gesture->now.at) < LEAST_BOX;
}

/* A click on someone says who is to go, and any other gesture where. */
static void add_reach(ExEditor *editor, ExGesture *gesture)
{
    if (gesture->state || (is_click(editor, gesture) && ex_moving_select_under(editor, &gesture->start)))
        return;
    add_pointed(editor, (ExObjectiveDraft){EX_AIM_REACH, editor->selection,
                                           get_dragged_area(editor, &gesture->start, &gesture->now)});
}

static void preview_reach(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                          const ExGesture *gesture, ExFrame *frame)
{
    if (!gesture && ex_selection_pick(editor, pointer))
        ex_moving_preview_hover(editor, tool, pointer, gesture, frame);
    else if (!gesture || !gesture->state)
        ex_preview_tiles(frame, gesture ? get_dragged_area(editor, &gesture->start, pointer)
                                        : ex_rect_of_point(pointer->tile));
}

static GPtrArray *pick_box(ExEditor *editor, const ExGesture *gesture)
{
    return ex_editor_pick_characters(editor, gesture->start.at, gesture->now.at);
}

/* A box round a fight takes only the side that the objective is about, if it has any of that. */
static void add_boxed(ExEditor *editor, const ExGesture *gesture, GArray *ids)
{
    const ExWorld *world = ex_editor_get_world(editor);
    const bool wants_own = gesture->tool->variant == EX_AIM_PROTECT;
    g_autoptr(GPtrArray) characters = pick_box(editor, gesture);

    for (int pass = 0; pass < 2 && ids->len == 0; pass++) {
        for (guint i = 0; i < characters->len; i++) {
            const ExCharacter *character = g_ptr_array_index(characters, i);
            const int32_t id = ex_character_get_placement(character);
            const bool is_new = ids->len == 0 || g_array_index(ids, int32_t, ids->len - 1) != id;

            if (is_new && (pass > 0 || ex_looting_is_looter(world, character) != wants_own))
                g_array_append_val(ids, id);
        }
    }
    ex_ids_tidy(ids);
}

static void add_people(ExEditor *editor, ExGesture *gesture)
{
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int32_t));
    const int32_t clicked = ex_selection_pick(editor, &gesture->start);

    if (!is_click(editor, gesture))
        add_boxed(editor, gesture, ids);
    else if (ex_selection_has(editor, clicked))
        g_array_append_vals(ids, editor->selection->data, editor->selection->len);
    else if (clicked != 0)
        g_array_append_val(ids, clicked);
    if (ids->len > 0)
        add_pointed(editor, (ExObjectiveDraft){(ExAim)gesture->tool->variant, ids});
    else
        ex_editor_tell(editor, _("Nobody is there. Click a character, or drag round several."));
}

static void preview_people(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                           const ExGesture *gesture, ExFrame *frame)
{
    if (!gesture)
        ex_moving_preview_hover(editor, tool, pointer, gesture, frame);
    else if (!gesture->state)
        ex_scene_add_selection_box(frame, gesture->start.at, pointer->at);
}

static void add_gather(ExEditor *editor, ExGesture *gesture)
{
    const ExPile *pile = ex_scene_pick_pile(ex_editor_get_world(editor), gesture->now.at);
    g_autofree char *item = pile ? g_strdup(pile->item) : NULL;

    if (item)
        add_pointed(editor, (ExObjectiveDraft){EX_AIM_GATHER, .item = item});
    else
        ex_editor_tell(editor, _("Click a pile of items. The Inventory mode places them."));
}

static void preview_gather(ExEditor *editor, const ExTool *tool, const ExPointer *pointer,
                           const ExGesture *gesture, ExFrame *frame)
{
    const ExPile *pile = ex_scene_pick_pile(ex_editor_get_world(editor), pointer->at);

    if (pile)
        ex_preview_tiles(frame, ex_rect_of_point((ExPoint){pile->x, pile->y}));
}

static void close_box(ExEditor *editor, ExGesture *gesture)
{
    g_autoptr(GPtrArray) characters =
        gesture->state || is_click(editor, gesture) ? NULL : pick_box(editor, gesture);

    if (characters)
        ex_selection_add(editor, characters);
}

/* The address may be that of something within an objective. */
static void reveal(ExEditor *editor, const char *address)
{
    g_auto(GStrv) parts = g_strsplit(address, "/", -1);
    g_autofree char *own = g_strjoin("/", parts[0], parts[1], parts[2], parts[3], NULL);

    ex_editor_choose(editor, own);

    const ExObjective *objective = ex_goals_get_chosen(editor, &ex_objective_record);
    if (objective)
        ex_editor_bring_into_view(editor, ex_goals_locate(editor, objective));
}

/* Whoever was left selected in another mode would become the subject of the next objective. */
static void follow(ExEditor *editor, guint changes)
{
    bool *was_current = ex_editor_get_state(editor, &ex_goals_mode)->own;
    const bool is_current = editor->current->mode == &ex_goals_mode;
    const bool is_entered = is_current && !*was_current;

    *was_current = is_current;
    if (is_entered)
        ex_selection_clear(editor);
}

static const ExTool tools[] = {
    {N_("Reach"), "ex-reach-symbolic", 'r',
     N_("Drag out a place for the player’s people to reach. For only some of them, click those first."),
     "optional", .press = ex_goals_grab_handle, .drag = ex_goals_drag, .release = add_reach,
     .preview = preview_reach},
    {N_("Defeat"), "ex-defeat-symbolic", 'k',
     N_("Click a character who must be defeated, or drag round several."), "optional", EX_AIM_DEFEAT,
     .release = add_people, .preview = preview_people},
    {N_("Protect"), "ex-protect-symbolic", 'p',
     N_("Click a character who must stay alive, or drag round several."), "optional", EX_AIM_PROTECT,
     .release = add_people, .preview = preview_people},
    {N_("Gather"), "ex-inventory-symbolic", 'g', N_("Click a pile of the item that must be gathered."),
     "optional", .release = add_gather, .preview = preview_gather},
    {N_("Select and Move"), "ex-select-symbolic", 's',
     N_("Drag a place to move it, or a corner to resize it. Select the characters for the next objective."),
     "", .press = ex_goals_grab, .drag = ex_goals_drag, .release = close_box, .preview = preview_people},
};

const ExMode ex_goals_mode = {
    .label = N_("Goals"),
    .icon = "ex-goals-symbolic",
    .shortcut = "<Shift>g",
    .lists = "objectives phases counters",
    .options = &options_record,
    .tools = tools,
    .n_tools = G_N_ELEMENTS(tools),
    .points_by_pixel = true,
    .selects_characters = true,
    .has_own_inspector = true,
    .character_keys = "name team groups",
    .state_size = sizeof(bool),
    .follow = follow,
    .draw = ex_goals_draw,
    .reveal = reveal,
};
