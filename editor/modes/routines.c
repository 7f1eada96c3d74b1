#include "modes/routines.h"

#include "document/routines.h"
#include "modes/choice.h"
#include "modes/moving.h"
#include "modes/routine-edits.h"
#include "modes/routine-marks.h"
#include "modes/routine-tools.h"
#include "modes/selection.h"

/* The parts of a routine's address. */
enum {
    LIST_PART = 2,
    ROUTINE_PART
};

typedef struct {
    char *current;
    int32_t walker;
    bool is_drawing;
    ExLegs *legs;
    ExGhost *ghost;
} State;

typedef struct {
    ExNode node;
    bool shows_others;
} Options;

static const ExField option_fields[] = {
    EX_BOOL(Options, shows_others, N_("Show other routines"), .fallback = true),
};

static const ExRecord options_record =
    EX_RECORD(Options, "routine_options", option_fields, N_("Routine options"));

static State *get_state(ExEditor *editor)
{
    return ex_editor_get_state(editor, &ex_routines_mode)->own;
}

static void clear_state(void *data)
{
    State *state = data;

    g_clear_pointer(&state->ghost, ex_ghost_free);
    g_clear_pointer(&state->legs, ex_legs_free);
    g_free(state->current);
}

const ExRoutine *ex_routines_get_current(ExEditor *editor)
{
    const char *id = get_state(editor)->current;

    return id && editor->terrain && ex_editor_get_mission(editor)
               ? ex_routine_find(ex_editor_get_mission(editor)->routines, id, NULL)
               : NULL;
}

const ExRoutinePoint *ex_routines_get_chosen_point(ExEditor *editor)
{
    const int index = ex_routines_get_chosen_index(editor);

    return index == EX_NO_POINT ? NULL : ex_routine_get_point(ex_routines_get_current(editor), (guint)index);
}

int ex_routines_get_chosen_index(ExEditor *editor)
{
    const ExRoutine *routine = ex_routines_get_current(editor);
    ExLocation location;

    return routine && ex_editor_locate_chosen(editor, &location) && location.list == routine->points
               ? (int)location.index
               : EX_NO_POINT;
}

static void set_current(ExEditor *editor, const char *id)
{
    State *state = get_state(editor);
    char *copy = g_strdup(id);

    if (state->ghost && g_strcmp0(id, state->current) != 0)
        ex_ghost_restart(state->ghost);
    g_free(state->current);
    state->current = copy;
}

void ex_routines_choose(ExEditor *editor, const char *id, int index)
{
    const bool keeps_selection = editor->selection->len > 0 && index == EX_NO_POINT;
    g_autofree char *address =
        id && !keeps_selection ? ex_address_of_routine(editor->chapter, id, index) : NULL;

    set_current(editor, id);
    get_state(editor)->is_drawing = false;
    if (g_strcmp0(address, editor->chosen) != 0)
        ex_editor_choose(editor, address);
    else
        ex_editor_announce(editor, EX_CHANGED_SELECTION);
}

const ExPlacement *ex_routines_find_walker(ExEditor *editor, const ExRoutine *routine)
{
    const GPtrArray *placements = ex_editor_get_mission(editor)->characters;
    const int32_t preferred = get_state(editor)->walker;
    const ExPlacement *walker = NULL;

    for (guint i = 0; i < placements->len; i++) {
        const ExPlacement *placement = g_ptr_array_index(placements, i);

        if ((!walker || placement->id == preferred) && g_strcmp0(placement->routine, routine->id) == 0)
            walker = placement;
    }
    return walker;
}

ExLegs *ex_routines_get_legs(ExEditor *editor)
{
    State *state = get_state(editor);

    if (!state->legs)
        state->legs = ex_legs_new(editor);
    return state->legs;
}

bool ex_routines_is_drawing(ExEditor *editor)
{
    return get_state(editor)->is_drawing && ex_routines_get_chosen_point(editor);
}

void ex_routines_note_drawing(ExEditor *editor)
{
    get_state(editor)->is_drawing = true;
}

bool ex_routines_shows_others(ExEditor *editor)
{
    return ((const Options *)ex_editor_get_state(editor, &ex_routines_mode)->options)->shows_others ||
           editor->current->tool->press == ex_routine_link_press;
}

ExGhost *ex_routines_get_ghost(ExEditor *editor)
{
    return get_state(editor)->ghost;
}

void ex_routines_set_ghost(ExEditor *editor, bool walks)
{
    State *state = get_state(editor);

    g_clear_pointer(&state->ghost, ex_ghost_free);
    state->ghost = walks ? ex_ghost_new(editor) : NULL;
    ex_editor_announce(editor, EX_CHANGED_OPTIONS);
}

/* Whatever chooses a routine or a point makes that routine current. */
static void follow_chosen(ExEditor *editor)
{
    g_auto(GStrv) parts = g_strsplit(editor->chosen ? editor->chosen : "", "/", -1);

    if (g_strv_length(parts) > ROUTINE_PART && g_str_equal(parts[LIST_PART], "routines"))
        set_current(editor, parts[ROUTINE_PART]);
}

static void follow(ExEditor *editor, guint changes)
{
    State *state = get_state(editor);
    const bool is_current = editor->current->mode == &ex_routines_mode;

    if (changes & EX_CHANGED_TERRAIN && state->legs)
        ex_legs_forget(state->legs);
    if (changes & EX_CHANGED_CHAPTER)
        set_current(editor, NULL);
    if (changes & EX_CHANGED_SELECTION)
        follow_chosen(editor);
    if (changes & (EX_CHANGED_SELECTION | EX_CHANGED_TOOL) && is_current) {
        const ExPlacement *only = ex_selection_get_only(editor);

        /* Picking a routine for someone who is selected must not bring their present one back. */
        if (only && (only->id != state->walker || changes & EX_CHANGED_TOOL))
            ex_routines_attend(editor, only);
    }
    if (changes & EX_CHANGED_CHAPTER || !is_current || editor->play)
        g_clear_pointer(&state->ghost, ex_ghost_free);
}

void ex_routines_attend(ExEditor *editor, const ExPlacement *placement)
{
    get_state(editor)->walker = placement->id;
    if (placement->routine || editor->current->tool->press == ex_routine_draw_press)
        set_current(editor, placement->routine);
}

static void let_go(ExEditor *editor, const ExPointer *pointer)
{
    ex_selection_clear(editor);
    ex_routines_choose(editor, NULL, EX_NO_POINT);
}

static void step_choice(ExEditor *editor, int by)
{
    const ExRoutine *routine = ex_routines_get_current(editor);
    const int count = routine ? (int)routine->points->len : 0;
    const int index = ex_routines_get_chosen_index(editor);

    if (count > 0)
        ex_routines_choose(editor, routine->id, index == EX_NO_POINT ? 0 : (index + by + count) % count);
}

static bool handle_key(ExEditor *editor, guint keyval)
{
    const bool deletes =
        keyval == GDK_KEY_Delete || keyval == GDK_KEY_KP_Delete || keyval == GDK_KEY_BackSpace;

    if (deletes && ex_routines_get_chosen_point(editor))
        ex_routines_delete_point(editor);
    else if (keyval == GDK_KEY_Escape)
        let_go(editor, NULL);
    else if (keyval == GDK_KEY_g)
        ex_routines_set_ghost(editor, !ex_routines_get_ghost(editor));
    else if (keyval == GDK_KEY_bracketleft || keyval == GDK_KEY_bracketright)
        step_choice(editor, keyval == GDK_KEY_bracketleft ? -1 : 1);
    else if (keyval == GDK_KEY_braceleft || keyval == GDK_KEY_braceright)
        ex_routines_reorder_point(editor, keyval == GDK_KEY_braceleft ? -1 : 1);
    else
        return false;
    return true;
}

static void draw(ExEditor *editor, ExFrame *frame)
{
    if (get_state(editor)->ghost)
        ex_ghost_draw(get_state(editor)->ghost, frame);
}

static const ExTool tools[] = {
    {N_("Draw Route"), "ex-pencil-symbolic", 'd',
     N_("Click a character, and then where it goes. Drag a point to move it, or a leg to add one. "
        "Right-click to finish."),
     "shows_others", .press = ex_routine_draw_press, .drag = ex_routine_draw_drag,
     .release = ex_routine_draw_release, .preview = ex_routine_draw_preview,
     .report = ex_routine_draw_report},
    {N_("Assign Routine"), "ex-assign-symbolic", 'a',
     N_("Click a character to give it the current routine, or to take that away."), "",
     .press = ex_routine_assign_press, .preview = ex_moving_preview_hover},
    {N_("Link Point"), "ex-link-symbolic", 'l',
     N_("Click a point, and then the point of another routine that it waits for, or the character that is "
        "its target."),
     "", .press = ex_routine_link_press, .release = ex_routine_link_release,
     .preview = ex_routine_link_preview},
    {N_("Select and Move"), "ex-select-symbolic", 's',
     N_("Click a point or a character, or drag a box round characters. Drag to move."), "",
     .press = ex_routine_select_press, .drag = ex_routine_select_drag, .release = ex_routine_select_release,
     .preview = ex_routine_select_preview},
    {N_("Delete Points"), "ex-erase-symbolic", 'e', N_("Click a point to remove it."), "",
     .press = ex_routine_erase_press, .preview = ex_routine_erase_preview},
};

const ExMode ex_routines_mode = {
    .label = N_("Routines"),
    .icon = "ex-routines-symbolic",
    .shortcut = "7",
    .lists = "routines",
    .options = &options_record,
    .tools = tools,
    .n_tools = G_N_ELEMENTS(tools),
    .points_by_pixel = true,
    .selects_characters = true,
    .has_own_inspector = true,
    .character_keys = "name routine",
    .state_size = sizeof(State),
    .clear_state = clear_state,
    .follow = follow,
    .secondary = let_go,
    .show = ex_routine_marks_draw,
    .draw = draw,
    .key = handle_key,
};
