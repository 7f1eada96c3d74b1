/* How a character that steps from tile to tile is seen to move. It is a pure function of the character's last
 * two steps and the moment, so it keeps no state and the world never depends on it.
 *
 * What is shown is the mean of where the steps had it over the last few ticks. That rounds corners, eases
 * starts and stops, and glides over short pauses, at the price of trailing by a third of a tile. */
#pragma once

#include "render/camera.h"
#include "sim/world.h"

typedef struct {
    ExVector feet; /* in map pixels */
    int facing;
    bool is_walking;
    double walked; /* pixels in all; it wraps round with the character's own count */
    uint32_t luck; /* its own for life, to choose its looks by */
} ExPose;

static inline uint32_t ex_gait_get_luck(int64_t id)
{
    return (uint32_t)ex_hash_mix(0, (uint64_t)id);
}

ExPose ex_gait_get_pose(const ExCharacterType *type, const ExCharacter *character, double moment);

/* Its feet to within a few pixels, without easing, for a small part of the cost. */
ExVector ex_gait_estimate_feet(const ExCharacter *character, double moment);

/* The column of a sprite's sheet: by the distance walked if it has a stride, and otherwise by the clock. */
int ex_gait_get_frame(const ExPose *pose, const ExSprite *sprite, double moment);

/* The ticks after the end of its last step in which a character of this type comes to rest. */
double ex_gait_get_easing(const ExCharacterType *type);
