/* The commands of the Scenes mode that add clips, and that take them from the map. */
#include "content/cast.h"
#include "document/billing.h"
#include "document/cutscenes.h"
#include "modes/scene-commands.h"
#include "modes/scenes-private.h"
#include "modes/stage.h"

#include <math.h>

#define NARRATOR "narrator"

void ex_scenes_add_cutscene(ExEditor *editor)
{
    if (!editor->terrain || !ex_editor_may_edit(editor, &ex_scenes_mode))
        return;

    g_autoptr(GError) error = NULL;
    g_autofree char *name =
        g_strdup_printf(_("Cutscene %u"), ex_editor_get_mission(editor)->cutscenes->len + 1);
    g_autofree char *id = ex_edit_add_cutscene(editor->document, editor->chapter, name, &error);

    ex_editor_report(editor, error);
    if (id)
        ex_scenes_open(editor, id);
}

static ExSceneClip *add_loose(ExEditor *editor, GArray *loose, const char *preset, const char *billing)
{
    ExSceneClip *clip =
        ex_scene_clip_new_preset(editor->campaign, editor->book, ex_editor_get_mission(editor), preset);

    ex_billing_give(billing, clip);
    g_array_append_vals(loose, &(ExLooseClip){clip, ex_scenes_get_playhead(editor)}, 1);
    return clip;
}

static ExSceneClip *get_loose(const GArray *loose, guint index)
{
    return g_array_index(loose, ExLooseClip, index).clip;
}

static GArray *make_for_actors(ExEditor *editor, const char *preset)
{
    const GPtrArray *actors = ex_scenes_get_state(editor)->actors;
    GArray *loose = ex_loose_clips_new();

    for (guint i = 0; i < actors->len; i++)
        add_loose(editor, loose, preset, g_ptr_array_index(actors, i));
    return loose;
}

/* A mission without a cutscene gets one, in the same step. */
static void put_in(ExEditor *editor, const GArray *loose)
{
    if (loose->len == 0 || !ex_editor_may_edit(editor, &ex_scenes_mode))
        return;

    g_autofree char *label =
        g_strdup_printf(_("Add %s"), _(ex_clip_kind_choices[get_loose(loose, 0)->kind].label));
    const bool is_spoken = ex_scene_clip_is_spoken(get_loose(loose, 0));
    g_autoptr(GArray) ids = NULL;
    bool is_done = false;

    ex_editor_settle(editor);
    ex_document_begin(editor->document, label);
    if (!ex_scenes_get_cutscene(editor))
        ex_scenes_add_cutscene(editor);
    if (ex_scenes_get_cutscene(editor)) {
        g_autoptr(ExRecut) recut = ex_recut_new(ex_scenes_get_cutscene(editor));

        ids = ex_recut_put_clips(recut, ex_scenes_get_schedule(editor), loose, false);
        is_done = ex_scenes_apply(editor, recut, label);
    }
    if (!ex_document_finish(editor->document, is_done) || !ids)
        return;
    ex_scenes_get_state(editor)->prompts = is_spoken;
    if (is_spoken)
        ex_scenes_choose(editor, g_array_index(ids, int32_t, 0));
    else
        ex_scenes_choose_several(editor, &g_array_index(ids, int32_t, 0), ids->len);
}

static void set_goal(const ExEditor *editor, ExSceneClip *clip, ExPoint tile)
{
    const ExPoint goal = ex_map_clamp_to_area(editor->terrain->map, tile);

    clip->x = goal.x;
    clip->y = goal.y;
}

static void frame_view(ExEditor *editor, ExSceneClip *shot, bool follows)
{
    const ExCamera *view = ex_view_get_camera(editor->view);
    const long percent = lround(100 * view->zoom / ex_projection_get_fit(view));

    shot->zoom = (int32_t)CLAMP(percent, 1, EX_MOST_OPENING_ZOOM);
    if (!follows) {
        ex_billing_give("", shot);
        set_goal(editor, shot, ex_tile_at(view->centre));
    }
}

static bool may_point(ExEditor *editor)
{
    if (!ex_projection_is_at_home(editor))
        ex_editor_tell(editor, _("The view shows another stage. Double-click its clip to edit it."));
    return ex_projection_is_at_home(editor);
}

void ex_scenes_add(ExEditor *editor, const char *preset, const char *billing)
{
    const GPtrArray *actors = ex_scenes_get_state(editor)->actors;
    const char *first = actors->len > 0 ? g_ptr_array_index(actors, 0) : "";
    g_autoptr(GArray) loose = ex_loose_clips_new();
    ExSceneClip *clip = add_loose(editor, loose, preset, "");
    const bool is_acted = ex_scene_clip_get_track(clip) == EX_TRACK_ACTOR;

    if (is_acted && !billing && actors->len == 0) {
        ex_editor_tell(editor, _("Click an actor on the map first, or drag it to where it should go."));
        return;
    }
    if ((is_acted || clip->kind == EX_CLIP_SHOT) && !may_point(editor))
        return;
    if (is_acted || ex_scene_clip_is_spoken(clip))
        ex_billing_give(billing ? billing : first, clip);
    if (ex_scene_clip_is_spoken(clip) && !*(billing ? billing : first) &&
        ex_campaign_find(editor->campaign, &ex_cast_member_record, NARRATOR, NULL))
        clip->cast = g_strdup(NARRATOR);
    if (clip->kind == EX_CLIP_SHOT)
        frame_view(editor, clip, false);
    for (guint i = 1; is_acted && !billing && i < actors->len; i++)
        add_loose(editor, loose, preset, g_ptr_array_index(actors, i));
    for (guint i = 0; is_acted && i < loose->len; i++) {
        if (clip->kind == EX_CLIP_ACT)
            get_loose(loose, i)->facing = EX_FACING_SOUTH;
        else
            set_goal(editor, get_loose(loose, i), ex_tile_at(ex_view_get_camera(editor->view)->centre));
    }
    put_in(editor, loose);
}

void ex_scenes_move_actors(ExEditor *editor, const char *preset, ExPoint by)
{
    const ExWorld *world =
        ex_scenes_get_world(editor) ? ex_scenes_get_world(editor) : ex_stage_get_start(editor);
    const GPtrArray *actors = ex_scenes_get_state(editor)->actors;
    g_autoptr(GArray) loose = ex_loose_clips_new();

    for (guint i = 0; i < actors->len; i++) {
        ExPoint from;

        if (ex_billing_locate(g_ptr_array_index(actors, i), world, &from))
            set_goal(editor, add_loose(editor, loose, preset, g_ptr_array_index(actors, i)),
                     (ExPoint){from.x + by.x, from.y + by.y});
    }
    put_in(editor, loose);
}

void ex_scenes_add_action(ExEditor *editor, const char *action)
{
    g_autoptr(GArray) loose = make_for_actors(editor, "act");

    for (guint i = 0; i < loose->len; i++)
        get_loose(loose, i)->action = g_strdup(action);
    put_in(editor, loose);
}

void ex_scenes_add_facing(ExEditor *editor, int32_t facing)
{
    g_autoptr(GArray) loose = make_for_actors(editor, "act");

    for (guint i = 0; i < loose->len; i++)
        get_loose(loose, i)->facing = facing;
    put_in(editor, loose);
}

void ex_scenes_add_following(ExEditor *editor)
{
    g_autoptr(GArray) loose = make_for_actors(editor, "shot");

    g_array_set_size(loose, MIN(loose->len, 1));
    if (loose->len > 0)
        frame_view(editor, get_loose(loose, 0), true);
    put_in(editor, loose);
}

void ex_scenes_move_goal(ExEditor *editor, int32_t clip, ExPoint to)
{
    g_autoptr(ExRecut) recut = ex_recut_new(ex_scenes_get_cutscene(editor));

    set_goal(editor, ex_recut_find_clip(recut, clip), to);
    ex_scenes_apply(editor, recut, _("Move Goal"));
}

void ex_scenes_reframe(ExEditor *editor)
{
    const ExCutscene *cutscene = ex_scenes_get_cutscene(editor);
    g_autoptr(ExRecut) recut = cutscene ? ex_recut_new(cutscene) : NULL;
    ExSceneClip *shot = recut ? ex_recut_find_clip(recut, ex_scenes_get_chosen(editor)) : NULL;

    if (!shot || shot->kind != EX_CLIP_SHOT || !may_point(editor))
        return;
    frame_view(editor, shot, false);
    ex_scenes_apply(editor, recut, _("Reframe Shot"));
}
