#include "document/scene-functions.h"

#include "content/directions.h"
#include "document/edits.h"
#include "sim/character.h"

#define SCENE_KEY "ex-scene-address"
#define FIRST_CUTSCENE "cutscene"

/* Where the next clips go. */
typedef struct {
    char *cutscene; /* the address */
    int32_t scene;
} Bookmark;

static void bookmark_free(gpointer bookmark)
{
    g_free(((Bookmark *)bookmark)->cutscene);
    g_free(bookmark);
}

static const ExMission *find_mission(const ExContext *context, GError **error)
{
    return ex_context_get_map(context, error)
               ? ex_campaign_find(context->campaign, &ex_mission_record, context->chapter, error)
               : NULL;
}

static const ExCutscene *resolve(const ExContext *context, const char *address)
{
    ExLocation location;

    return ex_address_resolve(context->campaign, address, &location, NULL) ? location.data : NULL;
}

/* Returns its address. A chapter that has no story yet becomes the cutscene that it is given. */
static char *open_cutscene(const ExContext *context, const ExMission *mission, const char *named,
                           GError **error)
{
    const char *first =
        mission->cutscenes->len > 0 ? ((const ExCutscene *)mission->cutscenes->pdata[0])->id : FIRST_CUTSCENE;
    g_autoptr(ExValue) id = ex_value_new_text(named ? named : mission->plays ? mission->plays : first);
    g_autofree char *chapter = ex_address_of_mission(context->chapter);
    const bool becomes_one =
        !named && mission->cutscenes->len + mission->objectives->len + mission->triggers->len == 0;

    if (!ex_cutscene_find(mission->cutscenes, id->text, NULL)) {
        g_autoptr(ExValue) item = ex_value_new_object();

        ex_value_add(item, "id", ex_value_copy(id));
        if (!ex_document_insert(context->document, chapter, "cutscenes", item, error) ||
            (becomes_one && !ex_document_set(context->document, chapter, "plays", id, error)))
            return NULL;
    }
    return g_strdup_printf("%s/cutscenes/%s", chapter, id->text);
}

/* Sets aside @count ids, and returns the first, or 0. */
static int32_t take_ids(const ExContext *context, const char *cutscene, guint count, GError **error)
{
    const int32_t first = ex_cutscene_get_next_id(resolve(context, cutscene));

    return ex_edit_set_int(context->document, cutscene, "last_id", (int64_t)first + count - 1, error) ? first
                                                                                                      : 0;
}

static int32_t add_scene(const ExContext *context, const char *cutscene, int32_t number, guint index,
                         GError **error)
{
    const int32_t id = take_ids(context, cutscene, 1, error);
    g_autoptr(ExValue) item = ex_value_new_object();
    g_autofree char *address = g_strdup_printf("%s/scenes/%d", cutscene, id);

    ex_value_add(item, "id", ex_value_new_int(id));
    ex_value_add(item, "number", ex_value_new_int(number));
    return id != 0 && ex_document_insert(context->document, cutscene, "scenes", item, error) &&
                   ex_document_move(context->document, address, index, error)
               ? id
               : 0;
}

static const Bookmark *turn_to(const ExContext *context, const ExSceneDirection *direction, GError **error)
{
    const ExMission *mission = find_mission(context, error);
    g_autofree char *cutscene = mission ? open_cutscene(context, mission, direction->cutscene, error) : NULL;
    guint index = 0;

    if (!cutscene)
        return NULL;

    const int32_t scene = ex_directions_find_scene(resolve(context, cutscene), direction->number, &index)
                              ? ex_cutscene_get_scene(resolve(context, cutscene), index)->id
                              : add_scene(context, cutscene, direction->number, index, error);
    if (scene == 0)
        return NULL;

    Bookmark *bookmark = g_memdup2(&(Bookmark){g_steal_pointer(&cutscene), scene}, sizeof(Bookmark));
    g_object_set_data_full(G_OBJECT(context->document), SCENE_KEY, bookmark, bookmark_free);
    return bookmark;
}

/* It is scene 1 until another is set, and again if that has gone or is of another chapter. */
static const Bookmark *find_bookmark(const ExContext *context, GError **error)
{
    const Bookmark *bookmark = g_object_get_data(G_OBJECT(context->document), SCENE_KEY);
    ExLocation location;

    if (bookmark && ex_address_resolve(context->campaign, bookmark->cutscene, &location, NULL) &&
        g_strcmp0(location.file->id, context->chapter) == 0 &&
        ex_cutscene_find_scene(location.data, bookmark->scene) >= 0)
        return bookmark;
    return turn_to(context, &(ExSceneDirection){.number = 1}, error);
}

static char *address_of_scene(const Bookmark *bookmark)
{
    return bookmark ? g_strdup_printf("%s/scenes/%d", bookmark->cutscene, bookmark->scene) : NULL;
}

static ExValue *finish(const ExContext *context, bool succeeded)
{
    return ex_document_finish(context->document, succeeded) ? ex_value_new_null() : NULL;
}

static ExValue *set_scene(const ExContext *context, const void *arguments, GError **error)
{
    ex_document_begin(context->document, _("Add Scene"));
    return finish(context, turn_to(context, arguments, error) != NULL);
}

static ExValue *set_indicator(const ExContext *context, const void *arguments, GError **error)
{
    g_autoptr(ExValue) ends =
        ex_value_new_text(ex_indicator_choices[((const ExSceneDirection *)arguments)->number].name);

    ex_document_begin(context->document, _("Edit"));

    g_autofree char *scene = address_of_scene(find_bookmark(context, error));
    return finish(context, scene && ex_document_set(context->document, scene, "ends", ends, error));
}

/* Whom the mission's script spawns cannot be known. */
static bool check_actor(const ExMission *mission, const ExSceneClip *clip, GError **error)
{
    const int64_t id = clip->character;
    const int64_t placement = id < EX_CROWD_IDS ? id : id / EX_CROWD_IDS;

    return clip->cast || (id == 0 && ex_scene_clip_get_track(clip) != EX_TRACK_ACTOR) ||
           (id >= EX_FIRST_SPAWNED_ID && id < EX_CROWD_IDS) ||
           (placement > 0 && placement <= EX_MAX_PLACEMENT_ID &&
            ex_mission_find_placement(mission, (int32_t)placement)) ||
           ex_fail(error, EX_ERROR_NOT_FOUND, _("there is no character with the id %lld"), (long long)id);
}

static bool insert_clips(const ExContext *context, const GPtrArray *clips, GError **error)
{
    const Bookmark *bookmark = find_bookmark(context, error);
    g_autofree char *scene = address_of_scene(bookmark);
    const int32_t first = bookmark ? take_ids(context, bookmark->cutscene, clips->len, error) : 0;

    for (guint i = 0; first != 0 && i < clips->len; i++) {
        ExSceneClip *clip = g_ptr_array_index(clips, i);

        clip->id = first + (int32_t)i;
        if (!check_actor(find_mission(context, NULL), clip, error) ||
            !ex_document_insert_copy(context->document, scene, "clips", clip, error))
            return false;
    }
    return first != 0;
}

static ExValue *add(const ExContext *context, ExClipKind kind, const void *arguments, GError **error)
{
    g_autoptr(GPtrArray) clips = ex_directions_make_clips(context, kind, arguments, error);

    ex_document_begin(context->document, _("Add Clip"));
    return finish(context, clips && insert_clips(context, clips, error));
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
    EX_DIRECTION_FUNCTIONS(EX_ROLE_EDIT, ex_edit_scene_arguments,
                           N_("Says which scene of the chapter’s cutscene the next clips go into, and makes "
                              "it if need be. A chapter "
                              "without objectives, triggers or cutscenes becomes a cutscene."))};

void ex_scene_functions_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
}
