#include "content/directions.h"

#include "content/action.h"
#include "content/cast.h"

#include <math.h>

enum {
    MOST_REPEATS = 1000,
    FASTEST_SHOT = 100000
};

typedef struct {
    ExNode node;
    ExValue *who;
    ExValue *action;
    ExValue *x, *y, *speed;
    char *text;
    char *voice;
    int32_t repeats;
} Arguments;

static const ExField scene_fields[] = {
    EX_INT(ExSceneDirection, number, N_("Scene"), .min = 0, .max = EX_LAST_SCENE_ID, .required = true,
           .help = N_("Scenes play in the order of their numbers.")),
    EX_ID(ExSceneDirection, cutscene, N_("Cutscene"),
          .help = N_("It is made if need be. Without one, it is the chapter’s own, or else its first.")),
};

static const ExField indicator_fields[] = {
    EX_INT(ExSceneDirection, number, N_("Indicator"), .min = EX_ENDS_WITH_DIALOGUE,
           .max = EX_ENDS_WITH_CAMERA, .required = true,
           .help = N_("1 is the dialogue, 2 the movement, 3 the actions and 4 the camera.")),
};

#define WHO_FIELD \
    EX_VALUE(Arguments, who, N_("Who"), .required = true, \
             .help = N_("The id of a character or of a member of the cast, or a list of characters."))
#define POINT_FIELDS \
    EX_VALUE(Arguments, x, N_("X"), .required = true, .help = N_("In pixels, 32 to a tile.")), \
        EX_VALUE(Arguments, y, N_("Y"), .required = true)

static const ExField dialogue_fields[] = {
    EX_TEXT(Arguments, text, N_("Text"), .required = true, .translatable = true),
    EX_PATH(Arguments, voice, N_("Voice"), .medium = EX_MEDIUM_SOUND, .help = N_("It may be nil, or empty.")),
    {.key = "speaker",
     .kind = &ex_kind_value,
     .offset = offsetof(Arguments, who),
     .size = sizeof(ExValue *),
     .label = N_("Speaker"),
     .help = N_("The id of a character or of a member of the cast. Without one, it is the narrator.")},
};
static const ExField movement_fields[] = {WHO_FIELD, POINT_FIELDS};
static const ExField action_fields[] = {
    WHO_FIELD,
    EX_VALUE(Arguments, action, N_("Action"), .required = true, .help = N_("Its id or its number.")),
    EX_INT(Arguments, repeats, N_("Times"), .min = 0, .max = MOST_REPEATS, .fallback = 1,
           .help = N_("It is played at least once.")),
};
static const ExField camera_fields[] = {
    POINT_FIELDS,
    EX_VALUE(Arguments, speed, N_("Speed"),
             .help = N_("In pixels a second. Without one, or with 0, it cuts.")),
};

const ExRecord ex_set_scene_arguments = EX_RECORD_PART(ExSceneDirection, "SetScene", scene_fields, 1);
const ExRecord ex_edit_scene_arguments = EX_RECORD(ExSceneDirection, "edit_scene", scene_fields, NULL);
const ExRecord ex_set_indicator_arguments =
    EX_RECORD(ExSceneDirection, "SetIndicator", indicator_fields, NULL);
const ExRecord ex_add_dialogue_arguments = EX_RECORD(Arguments, "AddDialogue", dialogue_fields, NULL);
const ExRecord ex_add_movement_arguments =
    EX_RECORD(Arguments, "AddCharacterMovement", movement_fields, NULL);
const ExRecord ex_add_action_arguments = EX_RECORD(Arguments, "AddCharacterAction", action_fields, NULL);
const ExRecord ex_add_camera_arguments = EX_RECORD(Arguments, "AddCameraMovement", camera_fields, NULL);

static bool is_given(const ExValue *value)
{
    return value && value->kind != EX_VALUE_NULL;
}

static bool read_number(const char *key, const ExValue *value, double *number, GError **error)
{
    if (!is_given(value))
        return ex_fail(error, EX_ERROR_INVALID, _("“%s” is missing"), key);
    if (value->kind != EX_VALUE_INT && value->kind != EX_VALUE_NUMBER) {
        g_autofree char *given = ex_value_describe(value);

        return ex_fail(error, EX_ERROR_INVALID, _("%s: %s is not a number"), key, given);
    }
    *number = value->kind == EX_VALUE_INT ? (double)value->integer : g_ascii_strtod(value->text, NULL);
    return true;
}

/* The camera may be aimed past the edge, where it stops anyway. */
static bool read_tile(const ExContext *context, const Arguments *arguments, ExSceneClip *clip, GError **error)
{
    const ExMap *map = ex_context_get_map(context, error);
    double x = 0;
    double y = 0;

    if (!map || !read_number("x", arguments->x, &x, error) || !read_number("y", arguments->y, &y, error))
        return false;

    const int width = map->width * EX_TILE_PIXELS;
    const int height = map->height * EX_TILE_PIXELS;
    if (clip->kind == EX_CLIP_WALK && (x < 0 || y < 0 || x >= width || y >= height))
        return ex_fail(error, EX_ERROR_INVALID, _("%g, %g is off the map, which has %d × %d pixels"), x, y,
                       width, height);
    clip->x = (int32_t)CLAMP(x, 0, width - 1) / EX_TILE_PIXELS;
    clip->y = (int32_t)CLAMP(y, 0, height - 1) / EX_TILE_PIXELS;
    return true;
}

static bool read_speed(const Arguments *arguments, ExSceneClip *clip, GError **error)
{
    double speed = 0;

    if (is_given(arguments->speed) && !read_number("speed", arguments->speed, &speed, error))
        return false;
    if (speed < 0)
        return ex_fail(error, EX_ERROR_INVALID, _("a speed cannot be below 0"));
    if (speed > 0)
        clip->speed = (int32_t)lround(CLAMP(speed, 1, FASTEST_SHOT));
    return true;
}

static const ExAction *find_action(const ExCampaign *campaign, const ExValue *value, GError **error)
{
    if (!is_given(value))
        return ex_fail_null(error, EX_ERROR_INVALID, _("“%s” is missing"), "action");
    if (value->kind == EX_VALUE_TEXT)
        return ex_campaign_find(campaign, &ex_action_record, value->text, error);

    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, &ex_action_record);
    for (guint i = 0; value->kind == EX_VALUE_INT && i < ids->len; i++) {
        const ExAction *action =
            ex_campaign_find(campaign, &ex_action_record, g_ptr_array_index(ids, i), NULL);

        if (action->number != EX_UNSET && action->number == value->integer)
            return action;
    }

    g_autofree char *given = ex_value_describe(value);
    return ex_fail_null(error, EX_ERROR_NOT_FOUND, _("%s is neither the id nor the number of an action"),
                        given);
}

static bool read_clip(const ExContext *context, const Arguments *arguments, ExSceneClip *clip, GError **error)
{
    if (clip->kind == EX_CLIP_LINE) {
        clip->text = g_strdup(arguments->text);
        clip->voice = g_strdup(arguments->voice);
        return clip->text || clip->voice || ex_fail(error, EX_ERROR_INVALID, _("“%s” is missing"), "text");
    }
    if (clip->kind != EX_CLIP_ACT)
        return read_tile(context, arguments, clip, error) && read_speed(arguments, clip, error);

    const ExAction *action = find_action(context->campaign, arguments->action, error);
    clip->action = action ? g_strdup(action->id) : NULL;
    clip->repeats = MAX(arguments->repeats, 1);
    return action != NULL;
}

static void clip_free(gpointer clip)
{
    ex_record_free(&ex_scene_clip_record, clip);
}

typedef struct {
    ExNode node;
    GArray *who;
} Troupe;

static const ExField troupe_fields[] = {EX_NUMBERS(Troupe, who, N_("Who"))};
static const ExRecord troupe_record = EX_RECORD(Troupe, "who", troupe_fields, NULL);

/* Each character of a list has a clip of its own, though only the first speaks. */
static bool cast_characters(const ExValue *who, GPtrArray *clips, GError **error)
{
    Troupe *troupe = ex_record_new(&troupe_record);
    const ExSceneClip *first = g_ptr_array_index(clips, 0);
    const bool is_valid = ex_field_set(troupe_fields, troupe, who, error);

    g_ptr_array_set_size(clips, troupe->who->len == 0 && first->kind != EX_CLIP_LINE ? 0 : 1);
    for (guint i = 0; i < troupe->who->len && (i == 0 || first->kind != EX_CLIP_LINE); i++) {
        if (i > 0)
            g_ptr_array_add(clips, ex_record_copy(&ex_scene_clip_record, first));
        ((ExSceneClip *)g_ptr_array_index(clips, i))->character = g_array_index(troupe->who, int64_t, i);
    }
    ex_record_free(&troupe_record, troupe);
    return is_valid;
}

GPtrArray *ex_directions_make_clips(const ExContext *context, ExClipKind kind, const void *arguments,
                                    GError **error)
{
    const ExValue *given = ((const Arguments *)arguments)->who;
    /* A speaker may come third, or by its name in a table there. */
    const ExValue *named = given && given->kind == EX_VALUE_OBJECT ? ex_value_get(given, "speaker") : NULL;
    const ExValue *who = named ? named : given;
    g_autoptr(GPtrArray) clips = g_ptr_array_new_with_free_func(clip_free);
    ExSceneClip *clip = ex_record_new(&ex_scene_clip_record);

    clip->kind = kind;
    g_ptr_array_add(clips, clip);
    if (!read_clip(context, arguments, clip, error))
        return NULL;
    if (!is_given(who))
        return ex_scene_clip_get_track(clip) != EX_TRACK_ACTOR
                   ? g_steal_pointer(&clips)
                   : ex_fail_null(error, EX_ERROR_INVALID, _("“%s” is missing"), "who");
    if (who->kind != EX_VALUE_TEXT)
        return cast_characters(who, clips, error) ? g_steal_pointer(&clips) : NULL;

    const ExCastMember *member =
        ex_campaign_find(context->campaign, &ex_cast_member_record, who->text, error);
    clip->cast = member ? g_strdup(member->id) : NULL;
    return member ? g_steal_pointer(&clips) : NULL;
}

bool ex_directions_find_scene(const ExCutscene *cutscene, int32_t number, guint *index)
{
    int32_t own = 0;

    for (*index = 0; *index < cutscene->scenes->len; ++*index) {
        const ExScene *scene = ex_cutscene_get_scene(cutscene, *index);

        own = scene->number == EX_UNSET ? own + 1 : scene->number;
        if (own >= number)
            return own == number;
    }
    return false;
}
