#include "story/playwright.h"

#include "content/directions.h"
#include "sim/performance.h"

#define SCRIPTS_CUTSCENE "script"

enum {
    MOST_CLIPS = 100000,
    MOST_SCENES = 10000,
    FIRST_SCENE = 1
};

static ExPerformance *find_draft(const ExWorld *world)
{
    for (guint i = world->plot.performances->len; i-- > 0;) {
        ExPerformance *performance = g_ptr_array_index(world->plot.performances, i);

        if (performance->standing == EX_PERFORMANCE_DRAFT && performance->own->len > 0)
            return performance;
    }
    return NULL;
}

void ex_playwright_finish(ExWorld *world)
{
    ExPerformance *draft = find_draft(world);

    if (draft)
        draft->standing = EX_PERFORMANCE_QUEUED;
}

static ExPerformance *open_draft(ExWorld *world, GError **error)
{
    ExPerformance *draft = find_draft(world);

    if (draft)
        return draft;
    draft = ex_performance_queue(world, SCRIPTS_CUTSCENE, error);
    if (!draft)
        return NULL;

    ExCutscene *cutscene = ex_record_new(&ex_cutscene_record);
    cutscene->id = g_strdup(SCRIPTS_CUTSCENE);
    /* The script knows where its actors are. */
    cutscene->if_far = EX_IF_FAR_WALK;
    g_ptr_array_add(draft->own, cutscene);
    draft->standing = EX_PERFORMANCE_DRAFT;
    return draft;
}

static ExScene *turn_to(ExPerformance *draft, int32_t number, GError **error)
{
    ExCutscene *cutscene = g_ptr_array_index(draft->own, 0);
    guint index = 0;

    if (!ex_directions_find_scene(cutscene, number, &index)) {
        if (cutscene->scenes->len >= MOST_SCENES)
            return ex_fail_null(error, EX_ERROR_LIMIT, _("this would pass the limit of %d scenes"),
                                MOST_SCENES);

        ExScene *scene = ex_record_new(&ex_scene_record);
        scene->id = ++cutscene->last_id;
        scene->number = number;
        g_ptr_array_insert(cutscene->scenes, (gint)index, scene);
    }
    draft->scene_index = index;
    return ex_cutscene_get_scene(cutscene, index);
}

static ExScene *open_scene(ExWorld *world, GError **error)
{
    ExPerformance *draft = open_draft(world, error);
    const ExCutscene *cutscene = draft ? g_ptr_array_index(draft->own, 0) : NULL;

    if (!cutscene)
        return NULL;
    return draft->scene_index < cutscene->scenes->len ? ex_cutscene_get_scene(cutscene, draft->scene_index)
                                                      : turn_to(draft, FIRST_SCENE, error);
}

static ExValue *set_scene(const ExContext *context, const void *arguments, GError **error)
{
    ExPerformance *draft = open_draft(context->world, error);

    return draft && turn_to(draft, ((const ExSceneDirection *)arguments)->number, error) ? ex_value_new_null()
                                                                                         : NULL;
}

static ExValue *set_indicator(const ExContext *context, const void *arguments, GError **error)
{
    ExScene *scene = open_scene(context->world, error);

    if (scene)
        scene->ends = (ExIndicator)((const ExSceneDirection *)arguments)->number;
    return scene ? ex_value_new_null() : NULL;
}

static bool check_actor(const ExWorld *world, const ExSceneClip *clip, GError **error)
{
    const int64_t id = clip->character;
    ExCharacter *character = NULL;

    return (id == 0 && ex_scene_clip_get_track(clip) != EX_TRACK_ACTOR) || clip->cast ||
           (id > 0 && id <= EX_MAX_PLACEMENT_ID &&
            ex_mission_find_placement(ex_world_get_venue_mission(world), (int32_t)id)) ||
           ex_world_find_character(world, id, &character, error);
}

static ExValue *add(const ExContext *context, ExClipKind kind, const void *arguments, GError **error)
{
    g_autoptr(GPtrArray) clips = ex_directions_make_clips(context, kind, arguments, error);

    for (guint i = 0; clips && i < clips->len; i++) {
        if (!check_actor(context->world, g_ptr_array_index(clips, i), error))
            return NULL;
    }

    ExScene *scene = clips ? open_scene(context->world, error) : NULL;
    if (!scene)
        return NULL;

    ExCutscene *cutscene = g_ptr_array_index(find_draft(context->world)->own, 0);
    if ((guint)cutscene->last_id - cutscene->scenes->len + clips->len > MOST_CLIPS)
        return ex_fail_null(error, EX_ERROR_LIMIT, _("this would pass the limit of %d clips"), MOST_CLIPS);
    for (guint i = 0; i < clips->len; i++) {
        ((ExSceneClip *)g_ptr_array_index(clips, i))->id = ++cutscene->last_id;
        g_ptr_array_add(scene->clips, g_steal_pointer(&clips->pdata[i]));
    }
    return ex_value_new_null();
}

static ExValue *add_dialogue(const ExContext *context, const void *arguments, GError **error)
{
    return add(context, EX_CLIP_LINE, arguments, error);
}

static ExValue *add_movement(const ExContext *context, const void *arguments, GError **error)
{
    return add(context, EX_CLIP_WALK, arguments, error);
}

static ExValue *add_action(const ExContext *context, const void *arguments, GError **error)
{
    return add(context, EX_CLIP_ACT, arguments, error);
}

static ExValue *add_camera(const ExContext *context, const void *arguments, GError **error)
{
    return add(context, EX_CLIP_SHOT, arguments, error);
}

static const ExFunction functions[] = {
    EX_DIRECTION_FUNCTIONS(EX_ROLE_PLAY, ex_set_scene_arguments,
                           N_("Says which scene the next clips go into. Their cutscene plays once this "
                              "script or handler has ended."))};

void ex_playwright_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
}
