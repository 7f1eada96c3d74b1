/* A cutscene: scenes, one after another, of clips that run side by side.
 *
 * It belongs to a mission, which is its stage. A chapter is a cutscene if its mission `plays` one.
 *
 * A clip starts so long after its scene. On the tracks of dialogue, of the camera and of each actor, it also
 * waits for the clips before it in the scene's list. So when it really starts and ends is known only from
 * playing it; see session/rehearsal.h. story/takes.h says what becomes of clips that outlast their scene. */
#pragma once

#include "content/block.h"

enum {
    EX_LAST_SCENE_ID = 9999999,
    EX_LONGEST_CLIP_MS = 60 * 60 * 1000
};

typedef enum {
    EX_CLIP_LINE,   /* the speaker, text, mood, direction and voice */
    EX_CLIP_CHOICE, /* the same, with answers and a variable */
    EX_CLIP_WALK,   /* the actor, x, y and facing */
    EX_CLIP_PLACE,  /* the same, at once */
    EX_CLIP_ACT,    /* the actor, action, repeats and facing */
    EX_CLIP_SHOT,   /* x and y, or an actor to follow; zoom; and a duration or a speed */
    EX_CLIP_FADE,   /* color and percent */
    EX_CLIP_STILL,  /* picture, and the text as its caption */
    EX_CLIP_WAIT,
    EX_CLIP_VISIT, /* a change of map: the chapter's own cutscene plays, on its stage */
    EX_CLIP_DO,    /* steps, such as music, sound, weather or a patch */
} ExClipKind;

typedef enum {
    EX_TRACK_DIALOGUE,
    EX_TRACK_CAMERA,
    EX_TRACK_ACTOR, /* one for each */
    EX_TRACK_SOUND,
    EX_TRACK_STAGE, /* all the rest */
} ExTrack;

/* What ends a scene. The numbers are those of SetIndicator(). */
typedef enum {
    EX_ENDS_WITH_ALL,
    EX_ENDS_WITH_DIALOGUE,
    EX_ENDS_WITH_MOVEMENT,
    EX_ENDS_WITH_ACTION,
    EX_ENDS_WITH_CAMERA,
    EX_ENDS_ON_TIME,
} ExIndicator;

typedef enum {
    EX_IF_DEAD_LEAVE_OUT, /* its clips */
    EX_IF_DEAD_VOICE,     /* its lines are still heard */
    EX_IF_DEAD_CANCEL,    /* the whole cutscene */
} ExIfDead;

typedef enum {
    EX_IF_FAR_PLACE,
    EX_IF_FAR_WALK,
    EX_IF_FAR_STAY,
} ExIfFar;

typedef struct {
    ExNode node;
    /* The actor or the speaker is one of these three. A line with none is the narrator's. */
    char *cast;
    int64_t character;
    char *group;
    char *text;
    char *mood;
    char *direction;
    char *voice;
    GPtrArray *answers; /* ExReply */
    char *variable;
    char *action;
    char *picture;
    char *chapter;
    char *notes;
    GPtrArray *steps; /* ExBlock */
    int32_t id;
    ExClipKind kind;
    int32_t start_ms;
    int32_t duration_ms;
    int32_t x, y;
    int32_t facing;
    int32_t repeats;
    int32_t zoom;
    int32_t speed;
    int32_t percent;
    uint32_t color;
} ExSceneClip;

typedef struct {
    ExNode node;
    GPtrArray *conditions; /* ExBlock */
    int32_t scene;         /* or 0, to end the cutscene */
} ExBranch;

typedef struct {
    ExNode node;
    char *name;
    char *notes;
    GPtrArray *conditions; /* ExBlock */
    GPtrArray *clips;
    GPtrArray *branches;
    int32_t id;
    int32_t number; /* that SetScene() gave it, or EX_UNSET */
    ExIndicator ends;
    int32_t duration_ms;
} ExScene;

typedef struct {
    ExNode node;
    char *id;
    char *name;
    char *notes;
    GPtrArray *scenes;
    int32_t last_id; /* of its scenes and clips, which share their numbers and never use one again */
    ExIfDead if_dead;
    ExIfFar if_far;
    int32_t far;
    bool freezes_battle;
    bool freezes_timers;
} ExCutscene;

extern const ExChoice ex_clip_kind_choices[];
extern const ExChoice ex_indicator_choices[];
extern const ExRecord ex_scene_clip_record;
extern const ExRecord ex_branch_record;
extern const ExRecord ex_scene_record;
extern const ExRecord ex_cutscene_record;

static inline ExScene *ex_cutscene_get_scene(const ExCutscene *cutscene, guint index)
{
    return g_ptr_array_index(cutscene->scenes, index);
}

static inline ExSceneClip *ex_scene_get_clip(const ExScene *scene, guint index)
{
    return g_ptr_array_index(scene->clips, index);
}

static inline bool ex_scene_clip_is_spoken(const ExSceneClip *clip)
{
    return clip->kind == EX_CLIP_LINE || clip->kind == EX_CLIP_CHOICE;
}

/* The index of the scene with @id, or -1. */
int ex_cutscene_find_scene(const ExCutscene *cutscene, int32_t id);

/* Finds one among a mission's @cutscenes. */
const ExCutscene *ex_cutscene_find(const GPtrArray *cutscenes, const char *id, GError **error);

/* The id for a new scene or clip, which is then its last_id. */
int32_t ex_cutscene_get_next_id(const ExCutscene *cutscene);

/* The keys, between spaces, of the fields that a kind of clip uses. */
const char *ex_clip_kind_get_keys(ExClipKind kind);

ExTrack ex_scene_clip_get_track(const ExSceneClip *clip);
bool ex_scene_clips_share_actor(const ExSceneClip *a, const ExSceneClip *b);
