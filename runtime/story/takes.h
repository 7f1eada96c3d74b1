/* When the clips of a scene play.
 *
 * A scene always waits for its choices and its visits. Any other clip that outlasts it is left over, and goes
 * on at its own time: lines are still spoken, before those of the next scene, and steps are still done. On
 * the track of an actor or of the camera, the first clip of a later scene ends what is left over.
 *
 * A visit has the stage to itself. It waits for the clips before it in the list, and for any that are
 * playing. Those after it that start no sooner wait for its end. */
#pragma once

#include "story/show.h"

/* Leaves over what is unfinished, and lines up the clips of the scene at @index. */
void ex_takes_line_up(const ExShow *show, guint index);

/* Ends and starts those that are due. Each is to be looked at only once in a tick. Returns a visit whose turn
 * has come, which is then playing until the next call; or NULL. */
const ExSceneClip *ex_takes_step(const ExShow *show, bool with_left_overs);

/* Whether the clips that end a scene are over. If it has none of that kind, all are waited for. */
bool ex_takes_are_done(const ExShow *show, ExIndicator indicator);

/* Whether any line or step is still to come. */
bool ex_takes_have_more_to_say(const ExShow *show);

/* Whether nothing is left but a visit that is playing. */
bool ex_takes_end_with_visit(const ExShow *show);

void ex_takes_abandon_all(const ExShow *show);

/* Lines the scene that is playing up again after an edit. Clips that have begun go on, those that wait get
 * their new times, and new ones join in. Of @show, it needs only the performance and the cutscene. */
void ex_takes_follow_edit(const ExShow *show);
