/* Where the scenes and clips of a cutscene lie on a timeline.
 *
 * Scenes lie in the order of their list, whether or not they are played in it, so that a condition or an
 * answer moves nothing out of a writer's hands. A position counts ticks along that line; a tick of the
 * rehearsal is found through the scene at a position. A schedule borrows its cutscene and its rehearsal. */
#pragma once

#include "session/rehearsal.h"

enum {
    /* A scene has at least this much room, so that its name can be read. */
    EX_LEAST_SCENE_ROOM = 2 * EX_TICKS_A_SECOND,
    /* A clip that takes no time has this much. */
    EX_INSTANT_ROOM = EX_TICKS_A_SECOND
};

typedef struct {
    const ExScene *scene;
    int32_t start, end; /* its room */
    int32_t length;     /* how much of that it plays for */
    uint32_t tick;      /* at which it starts; or would, if it is not reached */
    bool is_reached;
    const char *trouble;
} ExSceneSlot;

typedef struct {
    const ExSceneClip *clip;
    int32_t start, end;
    guint scene, row; /* indexes */
    guint lane;       /* of its row, for clips that overlap */
    bool is_reached;
    const char *trouble;
} ExClipSlot;

typedef struct {
    ExTrack track;
    char *billing; /* of an actor's track; otherwise NULL */
    guint first_lane, n_lanes;
} ExScheduleRow;

typedef struct {
    const ExCutscene *cutscene;
    GArray *scenes, *rows;
    GArray *clips; /* in the order of their starts */
    GHashTable *index;
    int32_t length;
    guint n_lanes;
} ExSchedule;

/* Times are worked out unless @rehearsal @is_current. One from before an edit still says how long each clip
 * takes. It may be NULL. */
ExSchedule *ex_schedule_new(const ExCampaign *campaign, const ExCutscene *cutscene,
                            const ExRehearsal *rehearsal, bool is_current);
void ex_schedule_free(ExSchedule *schedule);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExSchedule, ex_schedule_free)

static inline const ExSceneSlot *ex_schedule_get_scene(const ExSchedule *schedule, guint index)
{
    return &g_array_index(schedule->scenes, ExSceneSlot, index);
}

static inline const ExClipSlot *ex_schedule_get_clip(const ExSchedule *schedule, guint index)
{
    return &g_array_index(schedule->clips, ExClipSlot, index);
}

static inline const ExScheduleRow *ex_schedule_get_row(const ExSchedule *schedule, guint index)
{
    return &g_array_index(schedule->rows, ExScheduleRow, index);
}

/* These two give NULL for any other id. */
const ExSceneSlot *ex_schedule_find_scene(const ExSchedule *schedule, int32_t id);
const ExClipSlot *ex_schedule_find_clip(const ExSchedule *schedule, int32_t id);

/* The last scene goes on for ever. NULL if there is none. */
const ExSceneSlot *ex_schedule_find_scene_at(const ExSchedule *schedule, int32_t position);

uint32_t ex_schedule_get_tick(const ExSchedule *schedule, int32_t position);

/* False for a tick of a scene that is being played again. */
bool ex_schedule_find_position(const ExSchedule *schedule, uint32_t tick, int32_t *position);

static inline bool ex_clip_slot_is_instant(const ExClipSlot *slot)
{
    return slot->end - slot->start <= 2;
}

/* Where the room that it takes up ends. */
static inline int32_t ex_clip_slot_get_reach(const ExClipSlot *slot)
{
    return ex_clip_slot_is_instant(slot) ? slot->start + EX_INSTANT_ROOM : slot->end;
}

/* Whether its clips wait for each other. */
static inline bool ex_track_is_queue(ExTrack track)
{
    return track <= EX_TRACK_ACTOR;
}

/* Within what a field of a clip can hold. */
static inline int32_t ex_schedule_to_ms(int32_t ticks)
{
    return (int32_t)CLAMP((int64_t)ticks * 1000 / EX_TICKS_A_SECOND, 0, EX_LONGEST_CLIP_MS);
}
