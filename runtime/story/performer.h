/* Plays cutscenes, one at a time. Skipping is only running the same ticks without showing them.
 *
 * This has the order of cutscenes and of their scenes. takes.h has that of a scene's clips, and clips.h and
 * actors.h what each kind does. */
#pragma once

#include "sim/performance.h"
#include "story/story.h"

/* Why a clip did not do what it says. */
typedef enum {
    EX_TROUBLE_NONE,
    EX_TROUBLE_ABSENT,
    EX_TROUBLE_CARRIED,
    EX_TROUBLE_IMMOBILE,
    EX_TROUBLE_NO_WAY,
    EX_TROUBLE_BLOCKED,
    EX_TROUBLE_NO_ROOM,
    EX_TROUBLE_UNABLE,
    EX_TROUBLE_LEFT_BEHIND,
} ExTrouble;

/* Is told as each scene and clip starts and ends, by its id, except on a visit. Only the first changes
 * anything. Any may be NULL. */
typedef struct ExPrompter {
    void (*opening)(gpointer data); /* the chapter has started, and its first cutscene is about to */
    void (*started)(gpointer data, int32_t id);
    void (*ended)(gpointer data, int32_t id, ExTrouble trouble);
    void (*finished)(gpointer data); /* the cutscene */
    gpointer data;
    const ExScene *shortcut; /* its cutscene goes to this rather than past it or back; or NULL */
} ExPrompter;

extern const ExEventType ex_cutscene_started_event, ex_scene_started_event, ex_cutscene_ended_event;

/* Whether a tick would bring a skip nearer its end: a cutscene is under way, no question is open, and nothing
 * has failed. Whoever skips runs ticks for as long as this holds. */
bool ex_performer_can_skip(const ExWorld *world);

/* Fails, with its file and line, if that is false because the cutscene seems never to end. The game itself
 * can go on. */
bool ex_performer_check_skip(const ExWorld *world, GError **error);

/* Queues the cutscene that a chapter is, as its game starts, unless another has been given in its place. */
void ex_performer_open(ExWorld *world);

/* Moves the cutscene under way on by a tick. Returns what one that ends hands on to the next. */
ExStrain ex_performer_step(ExStory *story);

/* Starts the next cutscene, if one waits and none plays. A chapter that is a cutscene ends if none does. */
void ex_performer_call_next(ExStory *story, ExStrain strain);

void ex_performer_register(ExRegistry *registry);
