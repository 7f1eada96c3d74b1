#include "content/cutscene.h"

#include "base/limits.h"
#include "base/text.h"
#include "content/action.h"
#include "content/cast.h"
#include "content/variable.h"

const ExChoice ex_clip_kind_choices[] = {
    /* Translators: kinds of clip. A line is spoken, and “Place” puts an actor somewhere at once. */
    {"line", N_("Line")},
    {"choice", N_("Choice")},
    {"walk", N_("Walk")},
    {"place", N_("Place")},
    /* Translators: a shot is what the camera shows. */
    {"act", N_("Action")},
    {"shot", N_("Shot")},
    {"fade", N_("Fade")},
    {"still", N_("Still picture")},
    {"wait", N_("Wait")},
    {"visit", N_("Change of map")},
    {"do", N_("Steps")},
    {0},
};

const ExChoice ex_indicator_choices[] = {
    {"all", N_("Everything")},
    {"dialogue", N_("Dialogue")},
    {"movement", N_("Movement")},
    {"action", N_("Actions")},
    {"camera", N_("Camera")},
    {"time", N_("Its duration")},
    {0},
};

static const ExChoice if_dead_choices[] = {
    {"leave_out", N_("Leave its clips out")},
    {"voice", N_("Keep only its lines")},
    {"cancel", N_("Do not play")},
    {0},
};

static const ExChoice if_far_choices[] = {
    {"place", N_("Bring it near at once")},
    {"walk", N_("Let it walk")},
    {"stay", N_("Leave it there")},
    {0},
};

#define ID_FIELD(Type) \
    EX_INT(Type, id, N_("Id"), .min = 1, .max = EX_LAST_SCENE_ID, .is_key = true, .required = true, \
           .read_only = true)
#define NOTES_FIELD(Type, where) EX_TEXT(Type, notes, N_("Notes"), .hidden = true, .help = (where))
#define TIME .min = 0, .max = EX_LONGEST_CLIP_MS, .unit = EX_UNIT_MILLISECONDS
#define COORDINATE .min = 0, .max = EX_MAP_MAX_SIZE - 1, .optional = true

static const ExField clip_fields[] = {
    ID_FIELD(ExSceneClip),
    EX_ENUM(ExSceneClip, kind, N_("Kind"), .choices = ex_clip_kind_choices),
    EX_INT(ExSceneClip, start_ms, N_("Start"), TIME,
           .help = N_("After the start of its scene. It also waits for those before it on its track.")),
    EX_INT(ExSceneClip, duration_ms, N_("Duration"), TIME, .optional = true,
           .help = N_("Without one, it takes as long as it needs.")),
    EX_REF(ExSceneClip, cast, N_("Cast member"), .to = &ex_cast_member_record),
    EX_INT(ExSceneClip, character, N_("Character"), .min = 0, .max = INT64_MAX, .names = &ex_placement_record,
           .help = N_("The id of a character or a crowd that is not in the cast.")),
    EX_ID(ExSceneClip, group, N_("Group"), .names = &ex_group_name_record),
    EX_TEXT(ExSceneClip, text, N_("Text"), .translatable = true),
    EX_ID(ExSceneClip, mood, N_("Mood"), .help = N_("Picks one of the speaker’s portraits.")),
    /* Translators: a stage direction, such as “whispering”. */
    EX_TEXT(ExSceneClip, direction, N_("Direction"),
            .help = N_("For the voice actor. Players do not see it.")),
    EX_PATH(ExSceneClip, voice, N_("Voice"), .medium = EX_MEDIUM_SOUND),
    EX_LIST(ExSceneClip, answers, N_("Answers"), .to = &ex_answer_record, .max = EX_MOST_ANSWERS),
    EX_ID(ExSceneClip, variable, N_("Variable"), .names = &ex_variable_record,
          .help = N_("It is set to the number of the answer, from 1.")),
    EX_INT(ExSceneClip, x, N_("X"), COORDINATE, .position = EX_POSITION_X),
    EX_INT(ExSceneClip, y, N_("Y"), COORDINATE, .position = EX_POSITION_Y),
    EX_INT(ExSceneClip, facing, N_("Facing"), .min = 0, .max = EX_FACINGS - 1, .optional = true,
           .help = N_("Sixteenths of a turn, clockwise from north.")),
    EX_REF(ExSceneClip, action, N_("Action"), .to = &ex_action_record),
    /* Translators: how many times. */
    EX_INT(ExSceneClip, repeats, N_("Times"), .min = 1, .max = 1000, .fallback = 1),
    EX_INT(ExSceneClip, zoom, N_("Zoom"), .min = 1, .max = EX_MOST_OPENING_ZOOM, .optional = true,
           .unit = EX_UNIT_PERCENT),
    EX_INT(ExSceneClip, speed, N_("Speed"), .min = 1, .max = 100000, .optional = true,
           .unit = EX_UNIT_PIXELS_A_SECOND, .help = N_("Of a shot that has no duration.")),
    EX_COLOR(ExSceneClip, color, N_("Colour")),
    /* Translators: how much of the view a fade hides. */
    EX_INT(ExSceneClip, percent, N_("Cover"), .min = 0, .max = 100, .fallback = 100, .unit = EX_UNIT_PERCENT,
           .help = N_("100 fades out, and 0 fades in.")),
    EX_PATH(ExSceneClip, picture, N_("Picture"), .medium = EX_MEDIUM_PICTURE),
    EX_REF(ExSceneClip, chapter, N_("Stage"), .to = &ex_mission_record,
           .help = N_("A cutscene with a map of its own. This one goes on when that has ended.")),
    EX_BLOCKS(ExSceneClip, steps, "do", ex_step_record, N_("Steps")),
    NOTES_FIELD(ExSceneClip, N_("What the screenplay has above this line, such as comments.")),
};

const ExRecord ex_scene_clip_record = EX_RECORD(ExSceneClip, "clip", clip_fields, N_("Clip"));

static const ExField branch_fields[] = {
    EX_BLOCKS(ExBranch, conditions, "if", ex_test_record, N_("If")),
    EX_INT(ExBranch, scene, N_("Go to"), .min = 0, .max = EX_LAST_SCENE_ID,
           .help = N_("The id of a scene. Without one, the cutscene ends.")),
};

const ExRecord ex_branch_record = EX_RECORD(ExBranch, "branch", branch_fields, N_("Branch"));

static const ExField scene_fields[] = {
    ID_FIELD(ExScene),
    EX_TEXT(ExScene, name, N_("Name")),
    EX_INT(ExScene, number, N_("Number"), .min = 0, .max = EX_LAST_SCENE_ID, .optional = true, .hidden = true,
           .help =
               N_("What SetScene() calls it. Without one, it is one more than that of the scene before.")),
    EX_ENUM(ExScene, ends, N_("Ends with"), .choices = ex_indicator_choices,
            .help = N_("The scene does not wait for its other clips.")),
    EX_INT(ExScene, duration_ms, N_("At least"), TIME),
    EX_BLOCKS(ExScene, conditions, "if", ex_test_record, N_("Only if"),
              .help = N_("Otherwise the scene is passed over.")),
    EX_LIST(ExScene, clips, N_("Clips"), .to = &ex_scene_clip_record, .hidden = true),
    EX_LIST(ExScene, branches, N_("Branches"), .to = &ex_branch_record, .hidden = true,
            .help = N_("As it ends, the first whose conditions hold says which scene is next.")),
    NOTES_FIELD(ExScene, N_("What the screenplay has after the scene’s last line.")),
};

const ExRecord ex_scene_record = EX_RECORD(ExScene, "scene", scene_fields, N_("Scene"));

static const ExField cutscene_fields[] = {
    EX_KEY(ExCutscene),
    EX_TEXT(ExCutscene, name, N_("Name")),
    EX_BOOL(ExCutscene, freezes_battle, N_("Freeze battle"), .fallback = true),
    EX_BOOL(ExCutscene, freezes_timers, N_("Freeze timers"), .fallback = true),
    EX_ENUM(ExCutscene, if_dead, N_("If an actor is dead"), .choices = if_dead_choices),
    EX_ENUM(ExCutscene, if_far, N_("If an actor is far"), .choices = if_far_choices),
    EX_INT(ExCutscene, far, N_("Far means"), .min = 1, .max = EX_MAP_MAX_SIZE, .fallback = 24,
           .unit = EX_UNIT_TILES, .help = N_("From where it first walks to.")),
    EX_INT(ExCutscene, last_id, N_("Last id"), .min = 0, .max = EX_LAST_SCENE_ID, .hidden = true,
           .help = N_("Of its scenes and clips. No id is used again, so a line keeps its voice.")),
    NOTES_FIELD(ExCutscene, N_("What the screenplay has before the first scene.")),
    EX_LIST(ExCutscene, scenes, N_("Scenes"), .to = &ex_scene_record, .hidden = true),
};

const ExRecord ex_cutscene_record = EX_RECORD(ExCutscene, "cutscene", cutscene_fields, N_("Cutscene"));

int ex_cutscene_find_scene(const ExCutscene *cutscene, int32_t id)
{
    for (guint i = 0; i < cutscene->scenes->len; i++) {
        if (ex_cutscene_get_scene(cutscene, i)->id == id)
            return (int)i;
    }
    return -1;
}

const ExCutscene *ex_cutscene_find(const GPtrArray *cutscenes, const char *id, GError **error)
{
    ExGuess guess = {.typed = id ? id : ""};

    for (guint i = 0; i < cutscenes->len; i++) {
        const ExCutscene *cutscene = g_ptr_array_index(cutscenes, i);

        if (g_str_equal(cutscene->id, guess.typed))
            return cutscene;
    }
    for (guint i = 0; i < cutscenes->len; i++)
        ex_guess_offer(&guess, ((const ExCutscene *)g_ptr_array_index(cutscenes, i))->id);

    g_autofree char *hint = ex_guess_hint(&guess);
    return ex_fail_null(error, EX_ERROR_NOT_FOUND, _("there is no cutscene “%s”%s"), guess.typed, hint);
}

int32_t ex_cutscene_get_next_id(const ExCutscene *cutscene)
{
    int32_t last = cutscene->last_id;

    for (guint i = 0; i < cutscene->scenes->len; i++) {
        const ExScene *scene = ex_cutscene_get_scene(cutscene, i);

        last = MAX(last, scene->id);
        for (guint n = 0; n < scene->clips->len; n++)
            last = MAX(last, ex_scene_get_clip(scene, n)->id);
    }
    return last + 1;
}

const char *ex_clip_kind_get_keys(ExClipKind kind)
{
    static const char *const keys[] = {
        [EX_CLIP_LINE] = "cast character text mood direction voice start_ms duration_ms",
        [EX_CLIP_CHOICE] = "cast character text mood direction voice answers variable start_ms",
        [EX_CLIP_WALK] = "cast character group x y facing start_ms duration_ms",
        [EX_CLIP_PLACE] = "cast character group x y facing start_ms",
        [EX_CLIP_ACT] = "cast character group action repeats facing start_ms duration_ms",
        [EX_CLIP_SHOT] = "x y cast character zoom start_ms duration_ms speed",
        [EX_CLIP_FADE] = "color percent start_ms duration_ms",
        [EX_CLIP_STILL] = "picture text start_ms duration_ms",
        [EX_CLIP_WAIT] = "start_ms duration_ms",
        [EX_CLIP_VISIT] = "chapter start_ms",
        [EX_CLIP_DO] = "do start_ms",
    };

    return keys[kind];
}

static bool is_heard(const ExSceneClip *clip)
{
    static const char *const functions[] = {
        "play_sound", "place_sound", "remove_sound", "play_music", "stop_music", "set_playlist", NULL};

    return clip->steps->len > 0 &&
           g_strv_contains(functions, ((const ExBlock *)g_ptr_array_index(clip->steps, 0))->name);
}

ExTrack ex_scene_clip_get_track(const ExSceneClip *clip)
{
    switch (clip->kind) {
    case EX_CLIP_LINE:
    case EX_CLIP_CHOICE:
        return EX_TRACK_DIALOGUE;
    case EX_CLIP_WALK:
    case EX_CLIP_PLACE:
    case EX_CLIP_ACT:
        return EX_TRACK_ACTOR;
    case EX_CLIP_SHOT:
        return EX_TRACK_CAMERA;
    default:
        return clip->kind == EX_CLIP_DO && is_heard(clip) ? EX_TRACK_SOUND : EX_TRACK_STAGE;
    }
}

bool ex_scene_clips_share_actor(const ExSceneClip *a, const ExSceneClip *b)
{
    return g_strcmp0(a->cast, b->cast) == 0 && a->character == b->character &&
           g_strcmp0(a->group, b->group) == 0;
}
