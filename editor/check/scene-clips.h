/* What can be wrong with one clip of a cutscene, without playing it. */
#pragma once

#include "check/cache.h"
#include "content/cutscene.h"
#include "sim/world.h"

typedef struct {
    const ExFile *file;
    const ExWorld *world; /* at tick 0 */
    ExCheckCache *cache;
    ExProblems *problems;
    GHashTable *cast;   /* the ids of the members whom someone plays, on any difficulty */
    GHashTable *groups; /* the names of those that have anyone, or that a block names */
    GHashTable *placed; /* the placements, by their ids */
} ExClipChecker;

void ex_clip_checker_init(ExClipChecker *checker);
void ex_clip_checker_clear(ExClipChecker *checker);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ExClipChecker, ex_clip_checker_clear)

void ex_check_scene_clip(const ExClipChecker *checker, const ExSceneClip *clip);
