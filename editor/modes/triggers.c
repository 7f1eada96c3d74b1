#include "modes/triggers.h"

#include "document/block-mentions.h"
#include "modes/choice.h"
#include "modes/pointed.h"
#include "modes/spotlight.h"

#define PLATE_COLOR UINT32_C(0x241f31e0)

enum {
    OPEN_COLOR = 0x62a0ea,
    THING_COLOR = 0xff7800,
    HOVER_COLOR = 0xffffff,
    LABEL_LIFT = 28,
    MOST_MARKED = 40,
    PARTS_OF_AN_ADDRESS = 4 /* as in "missions/start/triggers/dawn" */
};

const ExTrigger *ex_triggers_get_open(ExEditor *editor)
{
    ExLocation at;

    return ex_editor_locate_chosen(editor, &at) && at.record == &ex_trigger_record ? at.data : NULL;
}

void ex_triggers_open(ExEditor *editor, guint index)
{
    const ExTrigger *trigger = ex_editor_get_mission(editor)->triggers->pdata[index];
    g_autofree char *address = ex_address_of_trigger(editor->chapter, trigger->id);

    ex_triggers_choose_folder(editor, NULL);
    ex_editor_choose(editor, address);
}

void ex_triggers_choose_folder(ExEditor *editor, const char *folder)
{
    ExTriggersState *state = ex_triggers_get_state(editor);
    g_autofree char *former = state->folder;

    state->folder = g_strdup(folder);
    if (g_strcmp0(former, state->folder) != 0)
        ex_editor_announce(editor, EX_CHANGED_SELECTION);
}

void ex_triggers_narrow(ExEditor *editor, const ExOperand *thing)
{
    ExTriggersState *state = ex_triggers_get_state(editor);
    g_autoptr(ExOperand) former = state->thing;
    g_autoptr(GArray) found =
        thing ? ex_mission_list_mentioning(editor->campaign, ex_editor_get_mission(editor), thing) : NULL;

    state->thing = thing ? ex_record_copy(&ex_operand_record, thing) : NULL;
    if (found && found->len > 0)
        ex_triggers_open(editor, g_array_index(found, guint, 0));
    if (former || thing)
        ex_editor_announce(editor, EX_CHANGED_SELECTION);
}

static void release(ExEditor *editor, ExGesture *gesture)
{
    const ExMap *map = editor->terrain->map;

    if (ex_point_equal(gesture->start.tile, gesture->now.tile)) {
        g_autoptr(ExOperand) thing = ex_editor_find_pointed(editor, &gesture->start);

        ex_triggers_narrow(editor, thing);
        return;
    }

    g_autoptr(ExOperand) mark =
        ex_editor_may_edit(editor, &ex_triggers_mode)
            ? ex_editor_add_mark(editor, ex_rect_between(ex_map_clamp_to_area(map, gesture->start.tile),
                                                         ex_map_clamp_to_area(map, gesture->now.tile)))
            : NULL;
    if (!mark)
        return;

    const ExWording wording = ex_editor_get_wording(editor);
    g_autoptr(ExTrigger) trigger = ex_trigger_new_about(
        &wording, ex_phrasebook_find(editor->book, EX_FAMILY_WHEN, "entered", NULL), mark);
    ex_triggers_narrow(editor, NULL);
    ex_triggers_add(editor, trigger);
}

static void preview(ExEditor *editor, const ExTool *tool, const ExPointer *pointer, const ExGesture *gesture,
                    ExFrame *frame)
{
    if (gesture && !ex_point_equal(gesture->start.tile, pointer->tile)) {
        ex_preview_tiles(frame, ex_rect_between(gesture->start.tile, pointer->tile));
        return;
    }

    const ExWording wording = ex_editor_get_wording(editor);
    g_autoptr(ExOperand) thing = ex_editor_find_pointed(editor, pointer);
    if (!thing || thing->mark)
        return;

    g_autofree char *name = ex_operand_describe(&wording, &(ExParameter){.sort = EX_SORT_NAME}, thing);
    if (thing->region == EX_UNSET)
        ex_spotlight_mark(editor, frame, thing, HOVER_COLOR);
    ex_frame_add_label(frame, &(ExLabel){name, .at = pointer->at, .color = EX_OPAQUE_WHITE,
                                         .background = PLATE_COLOR, .lift = LABEL_LIFT, .is_urgent = true});
}

/* A whole team or type would light up the map. */
static void draw(ExEditor *editor, ExFrame *frame)
{
    const ExTrigger *trigger = ex_triggers_get_open(editor);
    const ExOperand *thing = ex_triggers_get_state(editor)->thing;
    g_autoptr(GPtrArray) operands = trigger ? ex_trigger_list_operands(trigger) : g_ptr_array_new();
    g_autoptr(GHashTable) marked = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < operands->len && g_hash_table_size(marked) < MOST_MARKED; i++) {
        const ExOperand *operand = operands->pdata[i];
        g_autofree char *id = NULL;
        const ExRecord *record = ex_operand_get_named(operand, &id);

        if (record ? !operand->team && !operand->type &&
                         g_hash_table_add(marked, g_strconcat(record->name, "/", id, NULL))
                   : operand->x != EX_UNSET)
            ex_spotlight_mark(editor, frame, operand, OPEN_COLOR);
    }
    if (thing)
        ex_spotlight_mark(editor, frame, thing, THING_COLOR);
}

static bool has_folder(const ExMission *mission, const char *folder)
{
    for (guint i = 0; i < mission->triggers->len; i++) {
        if (ex_trigger_is_within(mission->triggers->pdata[i], folder))
            return true;
    }
    return false;
}

/* While there are any, one is open: after a deletion the next, and after an undone renaming the same. */
static void follow(ExEditor *editor, guint changes)
{
    ExTriggersState *state = ex_triggers_get_state(editor);

    if (changes & EX_CHANGED_CHAPTER) {
        g_clear_pointer(&state->thing, ex_operand_free);
        g_clear_pointer(&state->folder, g_free);
        state->index = 0;
    }
    if (editor->current->mode != &ex_triggers_mode || !editor->terrain ||
        !(changes & (EX_CHANGED_CONTENT | EX_CHANGED_SELECTION | EX_CHANGED_TOOL)))
        return;

    const ExWording wording = ex_editor_get_wording(editor);
    const guint count = wording.mission->triggers->len;
    ExLocation at;
    if (changes & EX_CHANGED_CONTENT && state->thing && ex_operand_is_astray(&wording, state->thing))
        g_clear_pointer(&state->thing, ex_operand_free);
    if (changes & EX_CHANGED_CONTENT && state->folder && !has_folder(wording.mission, state->folder))
        g_clear_pointer(&state->folder, g_free);
    if (ex_editor_locate_chosen(editor, &at))
        state->index = at.index;
    else if (changes != EX_CHANGED_SELECTION && count > 0)
        ex_triggers_open(editor, MIN(state->index, count - 1));
}

static bool key(ExEditor *editor, guint keyval)
{
    if (keyval == GDK_KEY_Escape)
        ex_triggers_narrow(editor, NULL);
    else if (keyval == GDK_KEY_Insert)
        ex_triggers_add(editor, NULL);
    else if (keyval == GDK_KEY_Delete || keyval == GDK_KEY_KP_Delete || keyval == GDK_KEY_BackSpace)
        ex_triggers_delete(editor);
    else
        return false;
    return true;
}

static void reveal(ExEditor *editor, const char *address)
{
    ExTriggersState *state = ex_triggers_get_state(editor);
    g_auto(GStrv) parts = g_strsplit(address, "/", PARTS_OF_AN_ADDRESS + 1);
    g_autofree char *trigger = ex_address_of_trigger(editor->chapter, parts[PARTS_OF_AN_ADDRESS - 1]);

    g_clear_pointer(&state->thing, ex_operand_free);
    g_clear_pointer(&state->folder, g_free);
    ex_editor_choose(editor, trigger);
    g_free(state->revealed);
    state->revealed = g_strconcat(trigger, "/", parts[PARTS_OF_AN_ADDRESS], NULL);
    ex_editor_announce(editor, EX_CHANGED_SELECTION);
}

static void clear_state(void *data)
{
    ExTriggersState *state = data;

    ex_operand_free(state->thing);
    g_free(state->folder);
    g_free(state->revealed);
}

static const ExTool tools[] = {
    {N_("Triggers on the Map"), "ex-triggers-symbolic", 's',
     N_("Click something to list its triggers. Drag an area for a new one."), "", .only_looks = true,
     .release = release, .preview = preview},
};

const ExMode ex_triggers_mode = {
    .label = N_("Triggers"),
    .icon = "ex-triggers-symbolic",
    .shortcut = "<Shift>l",
    .lists = "triggers",
    .options = &ex_no_arguments,
    .tools = tools,
    .n_tools = G_N_ELEMENTS(tools),
    .points_by_pixel = true,
    .has_own_inspector = true,
    .state_size = sizeof(ExTriggersState),
    .clear_state = clear_state,
    .follow = follow,
    .draw = draw,
    .key = key,
    .reveal = reveal,
};
