/* Shows a moment of the Scenes mode's rehearsal in the view. */
#include "content/message.h"
#include "content/translation.h"
#include "document/billing.h"
#include "front/theme.h"
#include "modes/marks.h"
#include "modes/painting.h"
#include "modes/scenes-private.h"
#include "render/atmosphere.h"
#include "render/buildings.h"
#include "render/direction.h"
#include "render/scene.h"

enum {
    BAR_HEIGHT = 54, /* of the letterbox in player.css */
    /* Except through the camera, a fade dims the map in playback, and barely tinges it while one stages. */
    DEEPEST_PLAYED_FADE = 0xa0,
    DEEPEST_STAGED_FADE = 0x18
};

#define FRAME_COLOR UINT32_C(0xffffffe0)
#define MASK_COLOR UINT32_C(0x000000e0)
#define NOTICE_COLOR UINT32_C(0x241f31e0)

double ex_projection_get_fit(const ExCamera *view)
{
    return MIN((double)MAX(view->width, 1) / EX_SHOT_WIDTH, (double)MAX(view->height, 1) / EX_SHOT_HEIGHT);
}

static ExCamera find_shot(const ExWorld *world)
{
    const ExMission *stage = ex_campaign_find(world->campaign, &ex_mission_record, world->here, NULL);
    ExCamera camera = {ex_play_find_opening_view(world), stage->opening_view.zoom / 100.0, EX_SHOT_WIDTH,
                       EX_SHOT_HEIGHT, 1};

    ex_camera_confine(&camera, ex_map_get_area(world->place->terrain->map), 0);
    ex_direction_obey(&(ExViewer){0}, world, world->tick, NULL, &camera);
    return camera;
}

static void look_at_shot(ExEditor *editor, const ExWorld *world)
{
    const ExCamera shot = find_shot(world);

    ex_view_look_at(editor->view, shot.centre,
                    shot.zoom * ex_projection_get_fit(ex_view_get_camera(editor->view)));
}

/* The editor's own terrain serves until a patch or a visit makes it differ, so that the ground need not be
 * drawn afresh for each rehearsal. */
static void show_terrain(ExEditor *editor, ExProjection *projection, const ExTerrain *terrain)
{
    if (terrain != projection->terrain && !editor->play)
        ex_view_set_terrain(editor->view, terrain ? terrain : editor->terrain, EX_FORGET_TERRAIN);
    projection->terrain = terrain;
}

static void follow_visit(ExEditor *editor, ExProjection *projection, const char *visited)
{
    if (g_strcmp0(visited, projection->visited) == 0)
        return;
    if (!projection->visited)
        projection->home = *ex_view_get_camera(editor->view);
    g_free(projection->visited);
    projection->visited = g_strdup(visited);
    if (visited)
        look_at_shot(editor, projection->world);
    else if (!editor->play)
        ex_view_look_at(editor->view, projection->home.centre, projection->home.zoom);
}

void ex_projection_stop(ExEditor *editor)
{
    ExProjection *projection = &ex_scenes_get_state(editor)->projection;

    projection->world = NULL;
    show_terrain(editor, projection, NULL);
    follow_visit(editor, projection, NULL);
    if (projection->caption)
        ex_caption_update(projection->caption, NULL);
    if (!editor->play)
        ex_theme_apply(GTK_WIDGET(editor->view), NULL);
}

void ex_projection_seek(ExEditor *editor, uint32_t tick)
{
    ExProjection *projection = &ex_scenes_get_state(editor)->projection;
    const ExWorld *world = ex_rehearsal_seek(ex_scenes_get_rehearsal(editor), tick);
    const char *visited = g_str_equal(world->here, world->chapter) ? NULL : world->here;

    projection->world = world;
    projection->tick = tick;
    projection->was_shown = true;
    show_terrain(editor, projection,
                 visited || world->place->patches->len > 0 ? world->place->terrain : NULL);
    follow_visit(editor, projection, visited);
    if (!projection->caption)
        projection->caption = ex_caption_new(editor->view);
    ex_theme_apply(GTK_WIDGET(editor->view), &editor->campaign->manifest->front.theme);
    ex_caption_set_compact(projection->caption, !ex_scenes_looks_through_camera(editor));
    ex_caption_set_scale(projection->caption, ex_projection_get_fit(ex_view_get_camera(editor->view)));
    ex_campaign_share_language(ex_scenes_get_state(editor)->run->snapshot, editor->campaign);
    ex_caption_update(projection->caption, world);
    if (ex_scenes_looks_through_camera(editor))
        look_at_shot(editor, world);
    ex_view_redraw(editor->view);
}

/* A line that the rehearsal does not reach is shown all the same, to be read and translated in place. */
static void show_unreached_line(const ExProjection *projection, const ExSchedule *schedule, int32_t playhead)
{
    for (guint i = 0; i < schedule->clips->len; i++) {
        const ExClipSlot *slot = ex_schedule_get_clip(schedule, i);
        const ExSceneClip *clip = slot->clip;

        if (slot->is_reached || playhead < slot->start || playhead >= slot->end ||
            (clip->kind != EX_CLIP_LINE && clip->kind != EX_CLIP_CHOICE))
            continue;

        g_autofree char *text = g_strdup(clip->text);
        ex_message_bind(&text, projection->world->vars);
        ex_caption_show(projection->caption, projection->world,
                        &(ExLine){.speaker = clip->character,
                                  .cast = clip->cast,
                                  .text = text,
                                  .mood = clip->mood,
                                  .answers = clip->answers});
        return;
    }
}

void ex_projection_renew(ExEditor *editor)
{
    const ExRehearsal *rehearsal = ex_scenes_get_rehearsal(editor);
    const ExSchedule *schedule = rehearsal && editor->current->mode == &ex_scenes_mode && !editor->play
                                     ? ex_scenes_get_schedule(editor)
                                     : NULL;

    if (schedule) {
        const int32_t playhead = ex_scenes_get_playhead(editor);
        const uint32_t tick = ex_schedule_get_tick(schedule, playhead);
        const uint32_t length = ex_rehearsal_get_length(rehearsal);
        /* Where nothing is played, the tick is already that of the next scene's first clips. */
        const bool is_idle = tick > 0 && ex_schedule_get_tick(schedule, playhead + 1) == tick;

        ex_projection_seek(editor, tick < length ? tick - is_idle : length);
        show_unreached_line(&ex_scenes_get_state(editor)->projection, schedule, playhead);
    } else {
        ex_projection_stop(editor);
    }
}

const ExWorld *ex_scenes_get_world(ExEditor *editor)
{
    return ex_scenes_get_state(editor)->projection.world;
}

bool ex_projection_is_at_home(ExEditor *editor)
{
    return !ex_scenes_get_state(editor)->projection.visited;
}

static void outline_shot(ExFrame *frame, const ExWorld *world)
{
    const ExCamera shot = find_shot(world);
    const ExVector corners[] = {
        {0, 0}, {EX_SHOT_WIDTH, 0}, {EX_SHOT_WIDTH, EX_SHOT_HEIGHT}, {0, EX_SHOT_HEIGHT}};
    ExVector points[G_N_ELEMENTS(corners) + 1];

    for (size_t i = 0; i < G_N_ELEMENTS(points); i++)
        points[i] = ex_camera_to_map(&shot, corners[i % G_N_ELEMENTS(corners)]);
    ex_mark_path(frame, points, G_N_ELEMENTS(points), FRAME_COLOR);
}

/* Darkens all that a player would not see. A little shows, for one who pans to frame another shot. */
static void mask_shot(ExFrame *frame, const ExWorld *world)
{
    const ExCamera shot = find_shot(world);
    const ExVector start = ex_camera_to_map(&frame->camera, (ExVector){0, 0});
    const ExVector end =
        ex_camera_to_map(&frame->camera, (ExVector){frame->camera.width, frame->camera.height});
    const ExVector from = ex_camera_to_map(&shot, (ExVector){0, BAR_HEIGHT});
    const ExVector to = ex_camera_to_map(&shot, (ExVector){EX_SHOT_WIDTH, EX_SHOT_HEIGHT - BAR_HEIGHT});
    const ExVector sides[][2] = {{start, {end.x, from.y}},
                                 {{start.x, to.y}, end},
                                 {{start.x, from.y}, {from.x, to.y}},
                                 {{to.x, from.y}, {end.x, to.y}}};

    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        if (sides[i][0].x < sides[i][1].x && sides[i][0].y < sides[i][1].y)
            ex_frame_fill_box(frame, EX_LAYER_TOP, sides[i][0], sides[i][1], MASK_COLOR);
    }
}

static GByteArray *mark_actors(const ExScenesState *state, const ExWorld *world)
{
    GByteArray *marks = g_byte_array_new();

    for (guint a = 0; !state->projection.visited && a < state->actors->len; a++) {
        g_autoptr(GPtrArray) members = ex_billing_list_characters(g_ptr_array_index(state->actors, a), world);

        for (guint i = 0; i < members->len; i++)
            ex_scene_mark(marks, world, g_ptr_array_index(members, i));
    }
    return marks;
}

static void add_notice(ExEditor *editor, ExFrame *frame, bool is_faded_out)
{
    const ExSceneSlot *slot =
        ex_schedule_find_scene_at(ex_scenes_get_schedule(editor), ex_scenes_get_playhead(editor));

    if (ex_scenes_is_playing(editor))
        return;
    if (!ex_projection_is_at_home(editor))
        ex_painting_add_notice(frame, _("Another stage. Double-click its clip to edit it."), NOTICE_COLOR);
    else if (slot && !slot->is_reached)
        ex_painting_add_notice(frame, _("This scene is not reached with these answers and variables."),
                               NOTICE_COLOR);
    else if (is_faded_out && ex_scenes_get_playhead(editor) > 0)
        ex_painting_add_notice(frame, _("The screen is faded out here."), NOTICE_COLOR);
}

static void soften_fade(ExFrame *frame, uint32_t deepest)
{
    frame->fade = (frame->fade & ~UINT32_C(0xff)) | (frame->fade & 0xff) * deepest / 0xff;
}

bool ex_scenes_fill_frame(ExEditor *editor, ExFrame *frame)
{
    const ExScenesState *state = ex_scenes_get_state(editor);
    const ExWorld *world = state->projection.world;

    if (!world || !ex_scenes_get_cutscene(editor))
        return false;

    const double behind = ex_scenes_is_playing(editor) ? state->projection.tick - state->playback.moment : 0;
    const double moment = world->tick - behind;
    g_autoptr(GByteArray) marks = mark_actors(state, world);

    frame->time_ms = ex_scenes_is_playing(editor) ? 1 + (int64_t)(moment * 1000 / EX_TICKS_A_SECOND) : 0;
    ex_direction_color(frame, world, moment);

    const bool is_faded_out = (frame->fade & 0xff) == 0xff;
    if (!ex_scenes_looks_through_camera(editor))
        soften_fade(frame, ex_scenes_is_playing(editor) ? DEEPEST_PLAYED_FADE : DEEPEST_STAGED_FADE);
    ex_scene_add_features(frame);
    ex_scene_add_buildings(frame, world, moment);
    ex_scene_add_characters(frame, world, moment, marks);
    ex_atmosphere_add(frame, world, moment);
    if (ex_scenes_looks_through_camera(editor))
        mask_shot(frame, world);
    else
        outline_shot(frame, world);
    add_notice(editor, frame, is_faded_out);
    if (ex_projection_is_at_home(editor) && !ex_scenes_is_playing(editor) &&
        !ex_scenes_looks_through_camera(editor) && !ex_editor_get_state(editor, &ex_marks_mode)->is_hidden)
        ex_marks_mode.show(editor, frame);
    return true;
}
