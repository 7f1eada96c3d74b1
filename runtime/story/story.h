/* A mission's story, joined to a world: it runs the triggers, judges the objectives and plays the cutscenes.
 *
 * All that it decides goes into the world's plot. It keeps only indexes, so a story that is joined to a saved
 * game goes on exactly as the original. */
#pragma once

#include "content/phrase.h"
#include "sim/world.h"

typedef struct ExTriggers ExTriggers;

typedef struct {
    ExWorld *world;
    ExPhrasebook *book;
    const ExFile *file; /* of the venue */
    ExTriggers *triggers;
    int64_t work_left;
    const struct ExPrompter *prompter; /* or NULL; see performer.h */
} ExStory;

/* Where and when a block runs. */
typedef struct {
    ExStory *story;
    const ExFile *file;   /* the mission that has it */
    const ExEvent *event; /* or NULL */
    int64_t member;       /* of the innermost loop, or 0 */
} ExScope;

/* What blocks are charged. */
enum {
    EX_WORK_A_BLOCK = 10,
    EX_WORK_A_CHARACTER = 1,
    EX_WORK_A_TICK = 2000000,
    /* Each event that no trigger caused gives so much back, so that a crowd's events fit. */
    EX_WORK_AN_EVENT = 200
};

/* Borrows both. What is wrong with a trigger's events is the world's failure. */
ExStory *ex_story_new(const ExRegistry *registry, ExWorld *world);
void ex_story_free(ExStory *story);

/* Takes up the triggers of the world's venue, after that has changed. */
void ex_story_follow_venue(ExStory *story);

/* Whether any trigger waits for such an event. */
bool ex_story_listens(const ExStory *story, const ExEventType *type);

/* Has the world report the crossings of all marks, or of all regions, and not only those that triggers want.
 */
void ex_story_watch_all(ExStory *story, bool marks, bool regions);

/* Call this before the events of a tick or an order are heard. */
void ex_story_renew_work(ExStory *story);

/* Responds to the world's events from @first to just before @end. @round counts from 0, for those that no
 * trigger or handler caused. */
void ex_story_hear(ExStory *story, guint first, guint end, int round);

/* As a game starts, once the mission's script has run. */
void ex_story_start(ExStory *story);

void ex_story_step(ExStory *story);
bool ex_story_is_at_rest(const ExStory *story);

static inline bool ex_story_has_failed(const ExStory *story)
{
    return story->world->calls.failure != NULL;
}

/* Stops the game with an @error about @record, which is in the scope's file, unless it has stopped already.
 * Returns false. */
bool ex_story_fail(const ExScope *scope, const void *record, const GError *error);

/* The same with a cause of its own. */
bool ex_story_refuse(const ExScope *scope, const void *record, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Fails so when the tick's work is spent. */
bool ex_story_charge(const ExScope *scope, const void *record, int64_t work);

void ex_story_register(ExRegistry *registry);
