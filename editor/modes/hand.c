#include "modes/hand.h"

#include "modes/choice.h"
#include "modes/clip-ghost.h"
#include "modes/mask-marks.h"
#include "modes/painting.h"

struct ExHand {
    ExClipGhost *ghost;
    ExClip *upright; /* as it was picked up, once it has been turned. Turning from this loses nothing */
    ExOrientation orientation;
    char *stamp;
    const ExMode *mode_before;
    const ExTool *tool_before; /* of the Select mode */
};

static ExHand *hand_of(const ExEditor *editor)
{
    return ex_select_get_state(editor)->hand;
}

void ex_hand_free(ExHand *hand)
{
    ex_clip_ghost_free(hand->ghost);
    ex_clip_free(hand->upright);
    g_free(hand->stamp);
    g_free(hand);
}

void ex_hand_pick_up(ExEditor *editor, ExClip *clip, const char *stamp)
{
    ExSelectState *state = ex_select_get_state(editor);
    const ExHand *old = state->hand;
    const ExTool *tool = ex_editor_get_state(editor, &ex_select_mode)->tool;
    ExHand *hand = g_new(ExHand, 1);

    *hand = (ExHand){ex_clip_ghost_new(clip), .stamp = g_strdup(stamp),
                     .mode_before = old ? old->mode_before : editor->current->mode,
                     .tool_before = old ? old->tool_before : tool};
    if (hand->tool_before == &ex_select_mode.tools[EX_TOOL_PUT_DOWN])
        hand->tool_before = &ex_select_mode.tools[EX_TOOL_MARQUEE];
    g_clear_pointer(&state->hand, ex_hand_free);
    ex_editor_set_mode(editor, &ex_select_mode);
    state->hand = hand;
    ex_editor_set_tool(editor, &ex_select_mode.tools[EX_TOOL_PUT_DOWN]);
    gtk_widget_grab_focus(GTK_WIDGET(editor->view));
}

void ex_hand_let_go(ExEditor *editor)
{
    const ExHand *hand = hand_of(editor);

    if (!hand)
        return;

    const ExMode *mode = hand->mode_before;
    ex_editor_set_tool(editor, hand->tool_before);
    ex_editor_set_mode(editor, mode);
}

const char *ex_hand_get_stamp(const ExEditor *editor)
{
    return hand_of(editor) ? hand_of(editor)->stamp : NULL;
}

void ex_hand_follow(ExEditor *editor, guint changes)
{
    ExSelectState *state = ex_select_get_state(editor);

    if (state->hand && (changes & EX_CHANGED_TYPES))
        ex_clip_ghost_forget_types(state->hand->ghost);
    if (!state->hand || !(changes & EX_CHANGED_TOOL) || ex_select_is_using(editor, EX_TOOL_PUT_DOWN))
        return;
    if (editor->current->mode != &ex_select_mode)
        ex_editor_get_state(editor, &ex_select_mode)->tool = state->hand->tool_before;
    g_clear_pointer(&state->hand, ex_hand_free);
}

void ex_hand_reorient(ExEditor *editor, ExReorienting change)
{
    ExHand *hand = hand_of(editor);

    if (!hand)
        return;
    if (!hand->upright)
        hand->upright = g_steal_pointer(&hand->ghost->clip);
    hand->orientation = ex_orientation_change(hand->orientation, change);
    ex_clip_ghost_free(hand->ghost);
    hand->ghost = ex_clip_ghost_new(ex_clip_orient(editor->campaign, hand->upright, hand->orientation));
    ex_view_redraw(editor->view);
}

/* Its middle is under the pointer or, without one, in the middle of the view. */
static ExPasting plan_pasting(ExEditor *editor, const ExPointer *pointer)
{
    const ExClipGhost *ghost = hand_of(editor)->ghost;
    const ExMap *piece = &ghost->clip->clipped_map;
    const ExPoint tile = pointer ? pointer->tile : ex_tile_at(ex_view_get_camera(editor->view)->centre);
    const ExMap *map = editor->terrain->map;

    /* What is as large as the map is meant to cover it. */
    const bool is_whole = piece->width == map->width && piece->height == map->height;
    return (ExPasting){is_whole ? (ExPoint){0}
                                : (ExPoint){tile.x - piece->width / 2, tile.y - piece->height / 2},
                       ex_select_get_parts(editor, ghost->mask != NULL), ex_select_get_options(editor)->fit};
}

static void select_pasted(ExEditor *editor, const ExPasted *pasted)
{
    if (pasted->characters->len > 0 && editor->current->mode->selects_characters) {
        g_array_set_size(editor->selection, 0);
        g_array_append_vals(editor->selection, pasted->characters->data, pasted->characters->len);
        ex_editor_announce(editor, EX_CHANGED_SELECTION);
    } else if (pasted->thing) {
        g_auto(GStrv) parts = g_strsplit(pasted->thing, "/", -1);

        if (ex_mode_find_for_list(parts[2]) == editor->current->mode)
            ex_editor_reveal(editor, pasted->thing);
    }
}

static void put_down(ExEditor *editor, const ExPointer *pointer, bool keeps)
{
    const ExHand *hand = hand_of(editor);
    const ExPasting pasting = plan_pasting(editor, pointer);
    g_auto(ExPasted) pasted = {0};
    g_autoptr(GError) error = NULL;

    ex_document_begin(editor->document, hand->stamp ? _("Place Stamp") : _("Paste"));
    ex_document_finish(editor->document, ex_edit_paste(editor->document, editor->chapter, hand->ghost->clip,
                                                       &pasting, &pasted, &error));
    ex_editor_report(editor, error);
    if (pasted.remarks)
        ex_editor_tell(editor, pasted.remarks);
    if (error || keeps || hand->stamp)
        return;

    const ExMask *mask = hand->ghost->mask;
    if (mask && hand->mode_before == &ex_select_mode)
        ex_editor_set_area(editor, ex_mask_copy(mask, pasting.at, ex_map_get_area(editor->terrain->map)));
    ex_hand_let_go(editor);
    select_pasted(editor, &pasted);
}

void ex_hand_release(ExEditor *editor, ExGesture *gesture)
{
    const ExPointer pointer = gesture->now;

    /* The step has a name of its own, and the mode may change after it. */
    ex_editor_settle(editor);
    if (hand_of(editor))
        put_down(editor, &pointer, pointer.modifiers & GDK_SHIFT_MASK);
    else
        ex_editor_tell(editor, _("There is nothing to put down. Paste something, or choose a stamp."));
}

bool ex_hand_take_key(ExEditor *editor, guint keyval)
{
    const guint letter = gdk_keyval_to_lower(keyval);

    if (!hand_of(editor))
        return false;
    if (keyval == GDK_KEY_Escape)
        ex_hand_let_go(editor);
    else if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
        put_down(editor, ex_editor_get_pointer(editor), false);
    else if (letter == GDK_KEY_x || letter == GDK_KEY_y)
        ex_hand_reorient(editor, letter == GDK_KEY_x ? EX_FLIP_ACROSS : EX_FLIP_DOWN);
    else if (letter == GDK_KEY_z)
        ex_hand_reorient(editor, keyval == letter ? EX_TURN_RIGHT : EX_TURN_LEFT);
    else
        return false;
    return true;
}

void ex_hand_draw(ExEditor *editor, ExFrame *frame)
{
    const ExHand *hand = hand_of(editor);

    if (!hand)
        return;

    const ExPasting pasting = plan_pasting(editor, ex_editor_get_pointer(editor));
    ex_clip_ghost_draw(hand->ghost, frame, pasting.at, pasting.parts);
    ex_painting_add_notice(frame, _("Click to put it down. X and Y flip, Z turns, Esc lets go."),
                           EX_AREA_COLOR);
}
