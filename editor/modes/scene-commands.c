#include "modes/scene-commands.h"

#include "document/billing.h"
#include "modes/scenes-private.h"

bool ex_scenes_apply(ExEditor *editor, const ExRecut *recut, const char *label)
{
    g_autofree char *address = ex_scenes_dup_address(editor);
    g_autoptr(GError) error = NULL;

    if (!ex_editor_may_edit(editor, &ex_scenes_mode))
        return false;
    ex_editor_settle(editor);

    const bool is_done = ex_edit_recut(editor->document, address, recut, label, &error);
    ex_editor_report(editor, error);
    return is_done;
}

static const ExSceneSlot *find_chosen_scene(ExEditor *editor)
{
    const ExSchedule *schedule = ex_scenes_get_schedule(editor);

    return schedule ? ex_schedule_find_scene(schedule, ex_scenes_get_chosen(editor)) : NULL;
}

static guint index_of(ExEditor *editor, const ExSceneSlot *slot)
{
    return (guint)(slot - ex_schedule_get_scene(ex_scenes_get_schedule(editor), 0));
}

/* The chosen clips, or all those of the chosen scene; NULL for none. */
static GArray *copy_chosen(ExEditor *editor)
{
    const ExSceneSlot *scene = find_chosen_scene(editor);
    g_autoptr(GArray) ids = g_array_copy((GArray *)ex_scenes_list_chosen(editor));

    if (ids->len == 0)
        return NULL;
    for (guint i = 0; scene && i < scene->scene->clips->len; i++)
        g_array_append_val(ids, ex_scene_get_clip(scene->scene, i)->id);

    g_autoptr(GArray) loose = ex_loose_clips_copy(ex_scenes_get_schedule(editor), ids);
    return loose->len > 0 ? g_steal_pointer(&loose) : NULL;
}

static ExLooseClip *get_loose(const GArray *loose, guint index)
{
    return &g_array_index(loose, ExLooseClip, index);
}

/* They all go to @scene, unless that is 0. */
static void move_loose(const GArray *loose, int32_t by, int32_t scene, bool as_copies)
{
    for (guint i = 0; i < loose->len; i++) {
        get_loose(loose, i)->start += by;
        get_loose(loose, i)->scene = scene;
        if (as_copies)
            get_loose(loose, i)->clip->id = 0;
    }
}

static void put(ExEditor *editor, ExRecut *recut, const GArray *loose, bool displaces, const char *label)
{
    g_autoptr(GArray) ids = ex_recut_put_clips(recut, ex_scenes_get_schedule(editor), loose, displaces);

    if (ex_scenes_apply(editor, recut, label))
        ex_scenes_choose_several(editor, &g_array_index(ids, int32_t, 0), ids->len);
}

void ex_scenes_shift(ExEditor *editor, int32_t by, guint from, guint to, bool copies)
{
    g_autoptr(GArray) loose = find_chosen_scene(editor) ? NULL : copy_chosen(editor);

    if (!loose)
        return;

    const ExSchedule *schedule = ex_scenes_get_schedule(editor);
    const char *heir =
        ex_schedule_get_row(schedule, from)->billing ? ex_schedule_get_row(schedule, to)->billing : NULL;
    g_autoptr(ExRecut) recut = ex_recut_new(schedule->cutscene);
    for (guint i = 0; heir && i < loose->len; i++) {
        if (ex_schedule_find_clip(schedule, get_loose(loose, i)->clip->id)->row == from)
            ex_billing_give(heir, get_loose(loose, i)->clip);
    }
    if (!copies)
        ex_recut_delete_clips(recut, ex_scenes_list_chosen(editor));
    move_loose(loose, MAX(by, -get_loose(loose, 0)->start), 0, copies);
    put(editor, recut, loose, true, copies ? _("Copy Clips") : _("Move Clips"));
}

void ex_scenes_trim(ExEditor *editor, int32_t clip, int32_t start, int32_t end)
{
    g_autoptr(ExRecut) recut = ex_recut_new(ex_scenes_get_cutscene(editor));

    ex_recut_trim_clip(recut, ex_scenes_get_schedule(editor), clip, start, end);
    ex_scenes_apply(editor, recut, _("Trim Clip"));
}

void ex_scenes_add_scene(ExEditor *editor)
{
    const ExSchedule *schedule = ex_scenes_get_schedule(editor);

    if (!schedule) {
        ex_scenes_add_cutscene(editor);
        return;
    }

    const ExSceneSlot *current = ex_schedule_find_scene_at(schedule, ex_scenes_get_playhead(editor));
    g_autoptr(ExRecut) recut = ex_recut_new(schedule->cutscene);
    const int32_t id = ex_recut_add_scene(recut, current ? index_of(editor, current) + 1 : 0);
    if (ex_scenes_apply(editor, recut, _("Add Scene")))
        ex_scenes_choose(editor, id);
}

void ex_scenes_split(ExEditor *editor)
{
    const ExSchedule *schedule = ex_scenes_get_schedule(editor);
    const int32_t playhead = ex_scenes_get_playhead(editor);
    const ExSceneSlot *current = schedule ? ex_schedule_find_scene_at(schedule, playhead) : NULL;

    if (!current || playhead == current->start) {
        ex_editor_tell(editor, _("Put the playhead within a scene to split it there."));
        return;
    }

    g_autoptr(ExRecut) recut = ex_recut_new(schedule->cutscene);
    const int32_t id = ex_recut_split_scene(recut, schedule, playhead);
    if (ex_scenes_apply(editor, recut, _("Split Scene")))
        ex_scenes_choose(editor, id);
}

void ex_scenes_move_scene(ExEditor *editor, int32_t scene, guint index)
{
    g_autoptr(ExRecut) recut = ex_recut_new(ex_scenes_get_cutscene(editor));

    ex_recut_move_scene(recut, scene, index);
    if (ex_scenes_apply(editor, recut, _("Move Scene")))
        ex_scenes_choose(editor, scene);
}

void ex_scenes_copy(ExEditor *editor)
{
    ExScenesState *state = ex_scenes_get_state(editor);
    GArray *loose = copy_chosen(editor);

    if (!loose) {
        ex_editor_tell(editor, _("Choose some clips on the timeline first."));
        return;
    }
    g_clear_pointer(&state->clipboard, g_array_unref);
    state->clipboard = loose;
}

void ex_scenes_cut(ExEditor *editor)
{
    ex_scenes_copy(editor);
    ex_scenes_delete(editor);
}

void ex_scenes_paste(ExEditor *editor)
{
    const GArray *loose = ex_scenes_get_state(editor)->clipboard;
    const ExSchedule *schedule = ex_scenes_get_schedule(editor);
    const int32_t playhead = ex_scenes_get_playhead(editor);

    if (!loose || !schedule) {
        ex_editor_tell(editor, loose ? _("Add a cutscene to paste into.") : _("No clips have been copied."));
        return;
    }

    const ExSceneSlot *current = ex_schedule_find_scene_at(schedule, playhead);
    g_autoptr(ExRecut) recut = ex_recut_new(schedule->cutscene);
    move_loose(loose, playhead - get_loose(loose, 0)->start, current ? current->scene->id : 0, true);
    put(editor, recut, loose, false, _("Paste"));
}

void ex_scenes_duplicate(ExEditor *editor)
{
    if (ex_scenes_get_chosen(editor) == 0)
        return;

    const ExSchedule *schedule = ex_scenes_get_schedule(editor);
    g_autoptr(ExRecut) recut = ex_recut_new(schedule->cutscene);
    if (find_chosen_scene(editor)) {
        const int32_t id = ex_recut_duplicate_scene(recut, ex_scenes_get_chosen(editor));

        if (ex_scenes_apply(editor, recut, _("Duplicate Scene")))
            ex_scenes_choose(editor, id);
        return;
    }

    g_autoptr(GArray) loose = copy_chosen(editor);
    const ExClipSlot *last = ex_schedule_find_clip(schedule, get_loose(loose, loose->len - 1)->clip->id);
    int32_t end = 0;
    for (guint i = 0; i < loose->len; i++)
        end = MAX(end, get_loose(loose, i)->start + get_loose(loose, i)->length);
    /* A tick early, they go before whatever follows their originals. */
    move_loose(loose, MAX(end - get_loose(loose, 0)->start - 1, 0),
               ex_schedule_get_scene(schedule, last->scene)->scene->id, true);
    put(editor, recut, loose, false, _("Duplicate"));
}

void ex_scenes_delete(ExEditor *editor)
{
    if (ex_scenes_get_chosen(editor) == 0)
        return;

    const bool is_scene = find_chosen_scene(editor) != NULL;
    g_autoptr(ExRecut) recut = ex_recut_new(ex_scenes_get_cutscene(editor));
    if (is_scene)
        ex_recut_delete_scene(recut, ex_scenes_get_chosen(editor));
    else
        ex_recut_delete_clips(recut, ex_scenes_list_chosen(editor));
    if (ex_scenes_apply(editor, recut, is_scene ? _("Delete Scene") : _("Delete Clips")))
        ex_scenes_choose(editor, 0);
}

void ex_scenes_choose_all(ExEditor *editor)
{
    const ExSchedule *schedule = ex_scenes_get_schedule(editor);
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int32_t));

    for (guint i = 0; schedule && i < schedule->clips->len; i++)
        g_array_append_val(ids, ex_schedule_get_clip(schedule, i)->clip->id);
    ex_scenes_choose_several(editor, (const int32_t *)(gconstpointer)ids->data, ids->len);
}

void ex_scenes_activate(ExEditor *editor)
{
    const ExSchedule *schedule = ex_scenes_get_schedule(editor);
    const ExClipSlot *slot = schedule ? ex_schedule_find_clip(schedule, ex_scenes_get_chosen(editor)) : NULL;

    if (slot && slot->clip->kind == EX_CLIP_VISIT && slot->clip->chapter) {
        ex_editor_open_chapter(editor, slot->clip->chapter);
        return;
    }
    ex_scenes_get_state(editor)->prompts = ex_scenes_get_chosen(editor) != 0;
    ex_editor_announce(editor, EX_CHANGED_SELECTION);
}

bool ex_scenes_take_key(ExEditor *editor, guint keyval)
{
    const ExSchedule *schedule = ex_scenes_get_schedule(editor);

    switch (gdk_keyval_to_lower(keyval)) {
    case GDK_KEY_space:
        ex_scenes_set_playing(editor, !ex_scenes_is_playing(editor));
        break;
    case GDK_KEY_k:
        ex_scenes_add(editor, "shot", NULL);
        break;
    case GDK_KEY_d:
        ex_scenes_add(editor, "line", NULL);
        break;
    case GDK_KEY_n:
        ex_scenes_add_scene(editor);
        break;
    case GDK_KEY_b:
        ex_scenes_split(editor);
        break;
    case GDK_KEY_c:
        ex_scenes_look_through_camera(editor, !ex_scenes_looks_through_camera(editor));
        break;
    case GDK_KEY_comma:
    case GDK_KEY_period:
        ex_scenes_set_playhead(editor, ex_scenes_get_playhead(editor) + (keyval == GDK_KEY_comma ? -1 : 1));
        break;
    case GDK_KEY_Home:
    case GDK_KEY_End:
        ex_scenes_set_playhead(editor, keyval == GDK_KEY_End && schedule ? schedule->length : 0);
        break;
    case GDK_KEY_Delete:
    case GDK_KEY_KP_Delete:
    case GDK_KEY_BackSpace:
        ex_scenes_delete(editor);
        break;
    case GDK_KEY_Escape:
        g_ptr_array_set_size(ex_scenes_get_state(editor)->actors, 0);
        ex_scenes_set_playing(editor, false);
        ex_scenes_choose(editor, 0);
        break;
    default:
        return false;
    }
    return true;
}
