/* Opening terrain patches, and rubbing tiles out of them. */
#include "modes/patches.h"
#include "modes/requests.h"

#include "modes/choice.h"
#include "modes/mask-marks.h"
#include "modes/moment.h"
#include "sim/patches.h"

#define OPEN_COLOR UINT32_C(0xe5a50aff)
#define OPEN_FILL_COLOR UINT32_C(0xe5a50a18)
#define CLOSED_COLOR UINT32_C(0xffffffb0)
#define LABEL_COLOR UINT32_C(0x241f31d0)

typedef struct {
    ExNode node;
    int32_t size;
    bool square;
} Options;

static const ExField option_fields[] = {
    EX_BRUSH_SIZE_FIELD(Options, 5),
    EX_BOOL(Options, square, N_("Square")),
};

static const ExRecord options_record =
    EX_RECORD(Options, "patch_options", option_fields, N_("Patch options"));

enum {
    CHOOSE,
    RUB_OUT
};

typedef struct {
    char *open;
    GHashTable
        *flipped;      /* the addresses of those that are previewed otherwise than they start; may be NULL */
    GHashTable *masks; /* by id, as they are wanted; may be NULL */
    ExPatchDraft *draft;
} State;

static State *state_of(const ExEditor *editor)
{
    return ex_editor_get_state(editor, &ex_patches_mode)->own;
}

static void clear_state(void *data)
{
    State *state = data;

    g_free(state->open);
    g_clear_pointer(&state->flipped, g_hash_table_unref);
    g_clear_pointer(&state->masks, g_hash_table_unref);
}

const ExPatch *ex_patches_get_open(ExEditor *editor)
{
    return ex_mission_find_patch(ex_editor_get_mission(editor), state_of(editor)->open);
}

static void set_open(ExEditor *editor, const char *id)
{
    char *copy = g_strdup(id);

    g_free(state_of(editor)->open);
    state_of(editor)->open = copy;
}

void ex_patches_open(ExEditor *editor, const char *id)
{
    if (g_strcmp0(id, state_of(editor)->open) == 0)
        return;
    ex_editor_settle(editor);
    set_open(editor, id);
    ex_editor_choose(editor, NULL);
    ex_editor_renew_stamps(editor);
    ex_editor_announce(editor, EX_CHANGED_SELECTION);
}

void ex_patches_add(ExEditor *editor)
{
    g_autoptr(GError) error = NULL;

    ex_editor_settle(editor);
    if (!editor->terrain || !ex_editor_may_edit(editor, &ex_patches_mode))
        return;

    g_autofree char *id = ex_edit_add_patch(editor->document, editor->chapter, &error);
    if (id)
        ex_patches_open(editor, id);
    ex_editor_report(editor, error);
}

void ex_patches_delete(ExEditor *editor)
{
    ex_editor_settle(editor);
    if (!ex_patches_get_open(editor) || !ex_editor_may_edit(editor, &ex_patches_mode))
        return;

    g_autofree char *address = ex_address_of_patch(editor->chapter, state_of(editor)->open);
    ex_editor_delete(editor, address);
}

void ex_patches_rename(ExEditor *editor, const char *id)
{
    g_autoptr(GError) error = NULL;

    ex_editor_settle(editor);
    ex_document_begin(editor->document, _("Rename Patch"));

    const ExPatch *patch = ex_patches_get_open(editor);
    if (ex_edit_rename_patch(editor->document, editor->chapter, patch, id, &error))
        ex_patches_open(editor, patch->id);
    ex_document_finish(editor->document, !error);
    ex_editor_report(editor, error);
}

/* At the start, or else at the moment of a test that is set aside. */
static bool is_on(ExEditor *editor, const ExPatch *patch)
{
    const ExWorld *moment = ex_editor_get_moment(editor);

    return moment ? ex_patches_is_on(moment->place, patch) : patch->on;
}

bool ex_patches_is_previewed(ExEditor *editor, const ExPatch *patch)
{
    GHashTable *flipped = state_of(editor)->flipped;
    g_autofree char *address = ex_address_of_patch(editor->chapter, patch->id);

    return is_on(editor, patch) != (flipped && g_hash_table_contains(flipped, address));
}

void ex_patches_set_previewed(ExEditor *editor, const ExPatch *patch, bool previewed)
{
    State *state = state_of(editor);
    g_autofree char *address = ex_address_of_patch(editor->chapter, patch->id);

    if (!state->flipped)
        state->flipped = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    if (previewed == is_on(editor, patch))
        g_hash_table_remove(state->flipped, address);
    else
        g_hash_table_add(state->flipped, g_steal_pointer(&address));
    ex_editor_settle(editor);
    ex_editor_renew_stamps(editor);
    ex_editor_announce(editor, EX_CHANGED_SELECTION);
}

GPtrArray *ex_patches_list_shown(ExEditor *editor)
{
    const ExMission *mission = ex_editor_get_mission(editor);
    const ExPatch *open = ex_patches_get_open(editor);
    GPtrArray *shown = g_ptr_array_new_with_free_func(g_free);

    for (guint i = 0; mission && i < mission->patches->len; i++) {
        const ExPatch *patch = g_ptr_array_index(mission->patches, i);
        ExPatch *twin = g_memdup2(patch, sizeof *patch);

        twin->on = patch == open || ex_patches_is_previewed(editor, patch);
        g_ptr_array_add(shown, twin);
    }
    return shown;
}

bool ex_patches_may_edit_map(ExEditor *editor)
{
    const ExPatch *open = ex_patches_get_open(editor);
    g_autofree char *message =
        open ? g_strdup_printf(_("That changes the map itself. Close the patch “%s” first."), open->id)
             : NULL;

    if (message)
        ex_editor_tell(editor, message);
    return !open;
}

static bool paints_patches(const ExMode *mode)
{
    return mode == &ex_tiles_mode || mode == &ex_elevation_mode || mode == &ex_features_mode ||
           mode == &ex_patches_mode;
}

bool ex_patches_begin_gesture(ExEditor *editor, const ExTool *tool)
{
    const ExPatch *open = ex_patches_get_open(editor);

    if (!open || tool->only_looks || !paints_patches(editor->current->mode))
        return true;
    if (!ex_editor_may_edit(editor, &ex_patches_mode))
        return false;
    state_of(editor)->draft =
        ex_patch_draft_new(editor->document, editor->chapter, open->id, editor->terrain);
    return true;
}

void ex_patches_end_gesture(ExEditor *editor, bool keep)
{
    g_autoptr(ExPatchDraft) draft = g_steal_pointer(&state_of(editor)->draft);

    if (draft && !(keep && ex_patch_draft_store(draft)))
        ex_editor_renew_stamps(editor);
    if (draft && keep && ex_patch_draft_has_leftovers(draft))
        ex_editor_tell(editor,
                       _("A patch holds no tints or variations. Close it to paint those on the map."));
}

static void follow(ExEditor *editor, guint changes)
{
    State *state = state_of(editor);
    const ExMode *mode = editor->current->mode;
    const bool has_left = (changes & EX_CHANGED_TOOL) && !paints_patches(mode) && mode != &ex_buildings_mode;

    if (has_left && state->open) {
        g_autofree char *message = g_strdup_printf(
            _("The patch “%s” has been closed. You are editing the map itself."), state->open);

        ex_editor_tell(editor, message);
    }
    if (changes & (EX_CHANGED_CONTENT | EX_CHANGED_TERRAIN))
        g_clear_pointer(&state->masks, g_hash_table_unref);
    if (has_left || (changes & EX_CHANGED_CHAPTER) ||
        ((changes & EX_CHANGED_CONTENT) && !ex_patches_get_open(editor)))
        ex_patches_open(editor, NULL);
}

static const ExMask *get_mask(ExEditor *editor, const ExPatch *patch)
{
    State *state = state_of(editor);

    if (!state->masks)
        state->masks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)ex_mask_free);
    if (!g_hash_table_contains(state->masks, patch->id))
        g_hash_table_insert(state->masks, g_strdup(patch->id),
                            ex_patch_make_mask(patch, editor->terrain->map));
    return g_hash_table_lookup(state->masks, patch->id);
}

static void outline(ExEditor *editor, ExFrame *frame, guint index, uint32_t color, uint32_t fill)
{
    const ExStamps *stamps = &editor->terrain->stamps;

    ex_mark_mask(frame, get_mask(editor, ex_stamps_get_patch(stamps, index)->patch), (ExPoint){0}, color,
                 fill);
    for (guint i = 0; i < stamps->sites->len; i++) {
        if (ex_stamps_get_site(stamps, i)->patch == (int)index)
            ex_frame_outline_tiles(frame, EX_LAYER_TOP, ex_stamps_get_site(stamps, i)->area, 2, color);
    }
}

static int find_open(const ExEditor *editor)
{
    const char *open = state_of(editor)->open;

    return open ? ex_stamps_find_patch(&editor->terrain->stamps, open, NULL) : EX_NO_PATCH;
}

static void show(ExEditor *editor, ExFrame *frame)
{
    if (find_open(editor) != EX_NO_PATCH)
        outline(editor, frame, (guint)find_open(editor), OPEN_COLOR,
                editor->current->mode == &ex_patches_mode ? OPEN_FILL_COLOR : 0);
}

static void draw(ExEditor *editor, ExFrame *frame)
{
    const ExStamps *stamps = &editor->terrain->stamps;

    for (guint i = 0; !editor->current->is_hidden && i < stamps->patches->len; i++) {
        const ExLaidPatch *laid = ex_stamps_get_patch(stamps, i);
        const ExVector top = {(laid->bounds.x + laid->bounds.width / 2.0) * EX_TILE_PIXELS,
                              (double)laid->bounds.y * EX_TILE_PIXELS};

        if ((int)i != find_open(editor))
            outline(editor, frame, i, CLOSED_COLOR, 0);
        if (!ex_rect_is_empty(laid->bounds))
            ex_frame_add_label(frame, &(ExLabel){laid->patch->id, .at = top, .color = EX_OPAQUE_WHITE,
                                                 .background = LABEL_COLOR});
    }
}

static bool covers(ExEditor *editor, guint index, ExPoint at)
{
    const ExStamps *stamps = &editor->terrain->stamps;
    bool found = ex_mask_has(get_mask(editor, ex_stamps_get_patch(stamps, index)->patch), at);

    for (guint i = 0; i < stamps->sites->len; i++)
        found |= ex_stamps_get_site(stamps, i)->patch == (int)index &&
                 ex_rect_contains(ex_stamps_get_site(stamps, i)->area, at);
    return found;
}

/* It starts under the open one, so that more clicks go through all that overlap. */
static void choose_at(ExEditor *editor, const ExPointer *pointer)
{
    const ExStamps *stamps = &editor->terrain->stamps;
    const guint count = stamps->patches->len;
    const guint start = (guint)MAX(find_open(editor), 0);
    const char *found = NULL;

    for (guint i = 1; !found && i <= count; i++) {
        const guint index = (start + count - i) % count;

        if (covers(editor, index, pointer->tile))
            found = ex_stamps_get_patch(stamps, index)->patch->id;
    }
    ex_patches_open(editor, found);
}

static void choose(ExEditor *editor, ExGesture *gesture)
{
    choose_at(editor, &gesture->now);
}

static ExBrush brush_of(const ExEditor *editor)
{
    const Options *options = editor->current->options;

    return (ExBrush){options->size, options->square};
}

static void ask_for_patch(ExEditor *editor, ExGesture *gesture)
{
    if (!state_of(editor)->draft)
        ex_editor_tell(editor, _("Open a patch first: choose one in the list."));
}

static void rub_out(ExEditor *editor, ExGesture *gesture)
{
    ExPatchDraft *draft = state_of(editor)->draft;
    const ExMask *mask = draft ? get_mask(editor, ex_patches_get_open(editor)) : NULL;
    g_autoptr(GArray) centres = ex_line_list_tiles(gesture->previous.tile, gesture->now.tile);
    ExRect reached = {0};

    for (guint i = 0; mask && i < centres->len; i++) {
        const ExPoint centre = g_array_index(centres, ExPoint, i);
        const ExRect dab = ex_rect_intersect(ex_brush_get_bounds(brush_of(editor), centre), mask->bounds);

        reached = ex_rect_union(reached, dab);
        EX_FOREACH_TILE (at, dab) {
            if (ex_mask_has(mask, at) && ex_brush_get_weight(brush_of(editor), centre, at) > 0)
                ex_patch_draft_rub_out(draft, at);
        }
    }
    if (!ex_rect_is_empty(reached))
        ex_terrain_touch(editor->terrain, reached);
}

static void preview(ExEditor *editor, const ExTool *tool, const ExPointer *pointer, const ExGesture *gesture,
                    ExFrame *frame)
{
    ex_preview_stroke(frame, tool->variant == RUB_OUT ? brush_of(editor) : (ExBrush){1}, pointer->tile,
                      pointer->tile);
}

static bool key(ExEditor *editor, guint keyval)
{
    const bool closes = keyval == GDK_KEY_Escape && state_of(editor)->open;

    if (closes)
        ex_patches_open(editor, NULL);
    return closes;
}

static void reveal(ExEditor *editor, const char *address)
{
    g_auto(GStrv) parts = g_strsplit(address, "/", -1);

    ex_patches_open(editor, parts[3]);
}

static const ExTool tools[] = {
    {N_("Open Patch"), "ex-select-symbolic", 'o',
     N_("Click a patch to open it. Then paint it in Tiles, Elevation and Features."), "", CHOOSE,
     .only_looks = true, .release = choose, .preview = preview},
    {N_("Rub Out"), "ex-erase-symbolic", 'e', N_("Drag to take tiles out of the open patch."), "size square",
     RUB_OUT, .press = ask_for_patch, .drag = rub_out, .preview = preview},
};

const ExMode ex_patches_mode = {
    .label = N_("Patches"),
    .icon = "ex-patches-symbolic",
    .shortcut = "<Shift>t",
    .lists = "patches",
    .options = &options_record,
    .tools = tools,
    .n_tools = G_N_ELEMENTS(tools),
    .has_own_inspector = true,
    .state_size = sizeof(State),
    .clear_state = clear_state,
    .follow = follow,
    .secondary = choose_at,
    .show = show,
    .draw = draw,
    .key = key,
    .reveal = reveal,
};
