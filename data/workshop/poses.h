/* People's poses, one for each frame of an action. The moments in types/characters.json count these frames.
 */
#pragma once

#include "skeleton.h"

#define ATTACK_FRAMES 6 /* the blow falls, or the shot leaves, as the fourth begins */
#define DIE_FRAMES 6
#define IDLE_FRAMES 4
#define STOOP_FRAMES 4
#define PRAY_FRAMES 4
#define GET_UP_FRAMES 3
#define SLEEP_FRAMES 2
#define EAT_FRAMES 6
#define SACRIFICE_FRAMES 6
#define BUILD_FRAMES 4
#define JUMP_FRAMES 4
#define CLIMB_FRAMES 4

extern const Pose poses_thrust[ATTACK_FRAMES];
extern const Pose poses_slash[ATTACK_FRAMES];
extern const Pose poses_shoot[ATTACK_FRAMES];
extern const Pose poses_sling[ATTACK_FRAMES];
extern const Pose poses_die[DIE_FRAMES];
extern const Pose poses_idle[IDLE_FRAMES];
extern const Pose poses_stoop[STOOP_FRAMES];
extern const Pose poses_pray[PRAY_FRAMES];
extern const Pose poses_get_up[GET_UP_FRAMES];
extern const Pose poses_sleep[SLEEP_FRAMES];
extern const Pose poses_eat[EAT_FRAMES];
extern const Pose poses_sacrifice[SACRIFICE_FRAMES];
extern const Pose poses_build[BUILD_FRAMES];
extern const Pose poses_jump[JUMP_FRAMES];
extern const Pose poses_climb[CLIMB_FRAMES];
extern const Pose pose_riding;
extern const Pose pose_hiding;
extern const Pose pose_sitting;
