/* The clips of actors: walks, placings and actions. Each ends a fight, and interrupts a routine or an errand.
 *
 * None waits for ever. An actor who cannot do as it is told is done, and the clip has a trouble. */
#pragma once

#include "story/show.h"

/* Those on the stage whom a clip names, by the order of their ids. The array borrows them. */
GPtrArray *ex_actors_list(const ExShow *show, const ExSceneClip *clip);

/* Whether a clip names some characters who are all dead or gone. A voice is never that. */
bool ex_actors_are_dead(const ExShow *show, const ExSceneClip *clip);

/* Sees to those who are far from where they first walk to, as a cutscene starts within a mission. */
void ex_actors_gather(const ExShow *show);

/* Takes them from what they are doing: in a mission until the cutscene ends, and otherwise for good. */
void ex_actors_free(const ExShow *show, const GPtrArray *actors);

/* Gives it the facing of the clip, if that has one. */
void ex_actors_turn(const ExSceneClip *clip, ExCharacter *actor);

/* These two return whether the clip is over, and may then set @trouble. */
bool ex_actors_start(const ExShow *show, const ExSceneClip *clip, ExTake *take, ExTrouble *trouble);
bool ex_actors_continue(const ExShow *show, const ExSceneClip *clip, ExTake *take, ExTrouble *trouble);

/* What is wrong with a walk so far. */
ExTrouble ex_actors_judge_walk(const ExShow *show, const ExSceneClip *clip);
