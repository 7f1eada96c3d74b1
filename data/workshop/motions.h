/* Chooses a person's pose for each moment of each action, and fits it to what the hands hold. */
#pragma once

#include "skeleton.h"

/* `stride` scales the steps: 1 for bare legs, less in a long robe. */
Pose pose_for(const Moment *moment, float stride, Grip right_hand, Grip left_hand);

/* Whether the arms are raised to a load, which the engine draws. */
gboolean motion_bears_load(const Moment *moment);

/* How far anyone or anything is through dying: 0 in other actions, and 1 in the last frame and when dead. */
float motion_fallen(const Moment *moment);
