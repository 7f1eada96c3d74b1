/* A cutscene at the moment when it is moved on, as the files that play it share it. */
#pragma once

#include "story/performer.h"

typedef struct {
    ExScope scope;
    ExWorld *world;
    ExPerformance *performance;
    const ExCutscene *cutscene;
} ExShow;

/* Its length in ticks, or @otherwise if it has none. */
static inline uint32_t ex_scene_clip_count_ticks(const ExSceneClip *clip, uint32_t otherwise)
{
    return clip->duration_ms == EX_UNSET ? otherwise : ex_ticks_from_ms(clip->duration_ms);
}

static inline bool ex_scene_clip_has_tile(const ExSceneClip *clip)
{
    return clip->x != EX_UNSET && clip->y != EX_UNSET;
}

static inline bool ex_scene_clip_has_actor(const ExSceneClip *clip)
{
    return clip->cast || clip->character != 0 || clip->group;
}

static inline void ex_show_note_start(const ExShow *show, int32_t id)
{
    const ExPrompter *prompter = show->scope.story->prompter;

    if (prompter && prompter->started && !show->performance->is_visit)
        prompter->started(prompter->data, id);
}

static inline void ex_show_note_end(const ExShow *show, int32_t id, ExTrouble trouble)
{
    const ExPrompter *prompter = show->scope.story->prompter;

    if (prompter && prompter->ended && !show->performance->is_visit)
        prompter->ended(prompter->data, id, trouble);
}
