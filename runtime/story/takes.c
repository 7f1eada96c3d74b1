#include "story/takes.h"

#include "story/clips.h"

static bool is_at(const ExCutscene *cutscene, const ExTake *take, guint scene_index, guint clip_index)
{
    const ExScene *scene =
        scene_index < cutscene->scenes->len ? ex_cutscene_get_scene(cutscene, scene_index) : NULL;

    return scene && clip_index < scene->clips->len &&
           ex_scene_get_clip(scene, clip_index)->id == take->clip &&
           ex_scene_get_clip(scene, clip_index)->kind == take->kind;
}

static bool find_again(const ExCutscene *cutscene, ExTake *take)
{
    for (take->scene_index = 0; take->scene_index < cutscene->scenes->len; take->scene_index++) {
        const guint n_clips = ex_cutscene_get_scene(cutscene, take->scene_index)->clips->len;

        for (take->clip_index = 0; take->clip_index < n_clips; take->clip_index++) {
            if (is_at(cutscene, take, take->scene_index, take->clip_index))
                return true;
        }
    }
    return false;
}

/* NULL for a take that is over. So is one whose clip the campaign has lost since the game was saved. */
static const ExSceneClip *get_clip(const ExShow *show, ExTake *take)
{
    if (take->standing != EX_TAKE_OVER && !is_at(show->cutscene, take, take->scene_index, take->clip_index) &&
        !find_again(show->cutscene, take))
        take->standing = EX_TAKE_OVER;
    return take->standing == EX_TAKE_OVER
               ? NULL
               : ex_scene_get_clip(ex_cutscene_get_scene(show->cutscene, take->scene_index),
                                   take->clip_index);
}

static bool has_more_to_say(const ExTake *take)
{
    return take->standing != EX_TAKE_OVER && (take->kind == EX_CLIP_LINE || take->kind == EX_CLIP_DO);
}

static void finish(const ExShow *show, ExTake *take, ExTrouble trouble)
{
    take->standing = EX_TAKE_OVER;
    ex_show_note_end(show, take->clip, trouble);
}

static void abandon(const ExShow *show, ExTake *take)
{
    const ExSceneClip *clip = get_clip(show, take);

    if (take->standing == EX_TAKE_PLAYING)
        finish(show, take, ex_clips_abandon(show, clip));
    take->standing = EX_TAKE_OVER;
}

void ex_takes_abandon_all(const ExShow *show)
{
    for (guint i = 0; i < show->performance->takes->len; i++)
        abandon(show, ex_performance_get_take(show->performance, i));
    ex_clips_clear_still(show);
}

static bool has_queue(const ExSceneClip *clip)
{
    return ex_scene_clip_get_track(clip) <= EX_TRACK_ACTOR;
}

static guint hash_track(gconstpointer data)
{
    const ExSceneClip *clip = data;
    const char *name = clip->cast ? clip->cast : clip->group;

    if (ex_scene_clip_get_track(clip) != EX_TRACK_ACTOR)
        return ex_scene_clip_get_track(clip);
    return name ? g_str_hash(name) : g_int64_hash(&clip->character);
}

static gboolean share_track(gconstpointer a, gconstpointer b)
{
    return ex_scene_clip_get_track(a) == ex_scene_clip_get_track(b) &&
           (ex_scene_clip_get_track(a) != EX_TRACK_ACTOR || ex_scene_clips_share_actor(a, b));
}

static void link_tracks(const ExShow *show)
{
    const ExPerformance *performance = show->performance;
    g_autoptr(GHashTable) last = g_hash_table_new(hash_track, share_track);

    for (guint i = 0; i < performance->takes->len; i++) {
        ExTake *take = ex_performance_get_take(performance, i);
        const ExSceneClip *clip = get_clip(show, take);

        take->after = 0;
        if (!clip || !has_queue(clip))
            continue;

        const guint before = GPOINTER_TO_UINT(g_hash_table_lookup(last, clip));
        if (before != 0 &&
            (ex_scene_clip_is_spoken(clip) ||
             ex_performance_get_take(performance, before - 1)->is_left_over == take->is_left_over))
            take->after = before;
        g_hash_table_insert(last, (gpointer)clip, GUINT_TO_POINTER(i + 1));
    }
}

void ex_takes_line_up(const ExShow *show, guint index)
{
    ExPerformance *performance = show->performance;
    const ExScene *scene = ex_cutscene_get_scene(show->cutscene, index);
    bool keeps_still = false;
    guint n_kept = 0;

    for (guint i = 0; i < performance->takes->len; i++) {
        ExTake *take = ex_performance_get_take(performance, i);

        /* A scene that comes round again starts afresh, so that nothing piles up. */
        if (take->scene_index == index)
            abandon(show, take);
        if (take->standing == EX_TAKE_OVER)
            continue;
        take->is_left_over = true;
        keeps_still |= take->clip == performance->still;
        *ex_performance_get_take(performance, n_kept++) = *take;
    }
    g_array_set_size(performance->takes, n_kept);
    if (!keeps_still)
        ex_clips_clear_still(show);
    for (guint i = 0; i < scene->clips->len; i++) {
        const ExSceneClip *clip = ex_scene_get_clip(scene, i);
        const ExTake take = {.clip = clip->id,
                             .scene_index = index,
                             .clip_index = i,
                             .due = show->world->tick + ex_ticks_from_ms(clip->start_ms),
                             .kind = (uint16_t)clip->kind};

        g_array_append_val(performance->takes, take);
    }
    link_tracks(show);
}

void ex_takes_follow_edit(const ExShow *show)
{
    ExPerformance *performance = show->performance;
    const int index = ex_cutscene_find_scene(show->cutscene, performance->scene);

    if (index < 0 || performance->standing != EX_PERFORMANCE_PLAYING)
        return;

    const ExScene *scene = ex_cutscene_get_scene(show->cutscene, (guint)index);
    g_autoptr(GArray) former = g_array_copy(performance->takes);
    guint n_left_over = 0;
    while (n_left_over < former->len && g_array_index(former, ExTake, n_left_over).is_left_over)
        n_left_over++;
    g_array_set_size(performance->takes, n_left_over);
    performance->scene_index = (guint)index;
    for (guint i = 0; i < scene->clips->len; i++) {
        const ExSceneClip *clip = ex_scene_get_clip(scene, i);
        ExTake take = {.clip = clip->id, .kind = (uint16_t)clip->kind};

        for (guint n = n_left_over; n < former->len; n++) {
            if (g_array_index(former, ExTake, n).clip == take.clip &&
                g_array_index(former, ExTake, n).kind == take.kind)
                take = g_array_index(former, ExTake, n);
        }
        take.scene_index = (guint)index;
        take.clip_index = i;
        if (take.standing == EX_TAKE_WAITING)
            take.due = performance->scene_start + ex_ticks_from_ms(clip->start_ms);
        g_array_append_val(performance->takes, take);
    }
    link_tracks(show);
}

/* Those that are left over come first. */
static void take_over_track(const ExShow *show, const ExSceneClip *clip)
{
    for (guint i = 0; i < show->performance->takes->len; i++) {
        ExTake *take = ex_performance_get_take(show->performance, i);

        if (!take->is_left_over)
            return;

        const ExSceneClip *other = get_clip(show, take);
        if (other && share_track(clip, other))
            abandon(show, take);
    }
}

static void begin(const ExShow *show, ExTake *take)
{
    take->standing = EX_TAKE_PLAYING;
    take->start = show->world->tick;
    ex_show_note_start(show, take->clip);
}

static void play(const ExShow *show, ExTake *take)
{
    const ExSceneClip *clip = get_clip(show, take);
    const bool is_new = take->standing == EX_TAKE_WAITING;
    ExTrouble trouble = EX_TROUBLE_NONE;

    if (!clip)
        return;
    if (is_new && !take->is_left_over && take->after == 0 && has_queue(clip) &&
        !ex_scene_clip_is_spoken(clip))
        take_over_track(show, clip);
    if (is_new)
        begin(show, take);
    if ((is_new ? ex_clips_start : ex_clips_continue)(show, clip, take, &trouble))
        finish(show, take, trouble);
}

static bool has_turn(const ExShow *show, const ExTake *take, guint index)
{
    return take->due <= show->world->tick &&
           (take->after == 0 || take->after > index ||
            ex_performance_get_take(show->performance, take->after - 1)->standing == EX_TAKE_OVER);
}

static bool is_stage_clear(const ExShow *show, const ExTake *visit)
{
    for (guint i = 0; i < show->performance->takes->len; i++) {
        const ExTake *take = ex_performance_get_take(show->performance, i);

        if (take->is_left_over
                ? has_more_to_say(take)
                : take->standing == EX_TAKE_PLAYING || (take->standing == EX_TAKE_WAITING && take < visit))
            return false;
    }
    return true;
}

static const ExSceneClip *start_visit(const ExShow *show, ExTake *visit)
{
    const ExSceneClip *clip = get_clip(show, visit);

    for (ExTake *take = ex_performance_get_take(show->performance, 0); take->is_left_over && take < visit;
         take++)
        abandon(show, take);
    ex_clips_clear_still(show);
    if (clip)
        begin(show, visit);
    return clip;
}

const ExSceneClip *ex_takes_step(const ExShow *show, bool with_left_overs)
{
    ExTake *visit = NULL;

    for (guint i = 0; i < show->performance->takes->len && !ex_story_has_failed(show->scope.story); i++) {
        ExTake *take = ex_performance_get_take(show->performance, i);

        if (take->standing == EX_TAKE_OVER || (take->is_left_over && !with_left_overs))
            continue;
        if (take->kind == EX_CLIP_VISIT && take->standing == EX_TAKE_WAITING)
            visit = visit ? visit : take;
        else if (take->standing == EX_TAKE_PLAYING ||
                 (has_turn(show, take, i) && !(visit && take->due >= visit->due)))
            play(show, take);
    }
    return visit && visit->due <= show->world->tick && is_stage_clear(show, visit) ? start_visit(show, visit)
                                                                                   : NULL;
}

static ExIndicator get_indicator(const ExTake *take)
{
    switch (take->kind) {
    case EX_CLIP_LINE:
    case EX_CLIP_CHOICE:
        return EX_ENDS_WITH_DIALOGUE;
    case EX_CLIP_WALK:
    case EX_CLIP_PLACE:
        return EX_ENDS_WITH_MOVEMENT;
    case EX_CLIP_ACT:
        return EX_ENDS_WITH_ACTION;
    case EX_CLIP_SHOT:
        return EX_ENDS_WITH_CAMERA;
    default:
        return EX_ENDS_WITH_ALL;
    }
}

bool ex_takes_are_done(const ExShow *show, ExIndicator indicator)
{
    bool has_kind = indicator == EX_ENDS_ON_TIME;
    bool are_all_over = true;

    /* The last are the likeliest to be unfinished. */
    for (guint i = show->performance->takes->len; i-- > 0;) {
        const ExTake *take = ex_performance_get_take(show->performance, i);
        const bool counts = indicator == EX_ENDS_WITH_ALL || get_indicator(take) == indicator;

        if (take->is_left_over)
            break;
        if (take->standing != EX_TAKE_OVER &&
            (counts || take->kind == EX_CLIP_CHOICE || take->kind == EX_CLIP_VISIT))
            return false;
        has_kind |= counts;
        are_all_over &= take->standing == EX_TAKE_OVER;
    }
    return has_kind || are_all_over;
}

bool ex_takes_have_more_to_say(const ExShow *show)
{
    for (guint i = 0; i < show->performance->takes->len; i++) {
        if (has_more_to_say(ex_performance_get_take(show->performance, i)))
            return true;
    }
    return false;
}

bool ex_takes_end_with_visit(const ExShow *show)
{
    for (guint i = 0; i < show->performance->takes->len; i++) {
        if (ex_performance_get_take(show->performance, i)->standing == EX_TAKE_WAITING)
            return false;
    }
    return true;
}
