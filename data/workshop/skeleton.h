/* The joints of a person, and the poses that move them.
 *
 * Bodies, clothes and gear all hang on a Skeleton, so a new action needs nothing but a new Pose. Angles
 * are in radians, and a pose of all zeroes stands straight with its arms hanging. */
#pragma once

#include "sheet.h"

typedef enum {
    SIDE_RIGHT,
    SIDE_LEFT,
    SIDE_COUNT,
} Side;

typedef struct {
    float swing;  /* forwards, from the hip or the shoulder */
    float spread; /* outwards */
    float bend;   /* of the knee or the elbow */
    float tilt;   /* lifts the toes, or tips back what the hand holds */
    float tuck;   /* turns the shin or the forearm inwards */
} LimbPose;

typedef struct {
    float heading; /* tells the head where the camera is */
    float lean;    /* forwards, from the waist */
    float twist;   /* of the shoulders, to the left */
    float nod;
    float sway; /* of hanging cloth, from -1 to 1 */
    LimbPose legs[SIDE_COUNT];
    LimbPose arms[SIDE_COUNT];
} Pose;

/* How a hand is kept busy, whatever the rest of the body does. */
typedef enum {
    GRIP_FREE,
    GRIP_POLE,
    GRIP_BLADE,
    GRIP_SHIELD,
    GRIP_OVERHEAD,
} Grip;

typedef struct {
    Vector root, middle, end; /* hip, knee and ankle, or shoulder, elbow and hand */
    Transform tip;            /* at `end`: the foot, or what the hand holds */
} Limb;

typedef struct {
    Transform hips;  /* always upright */
    Transform chest; /* from the waist */
    Transform head;  /* from its centre */
    Limb legs[SIDE_COUNT];
    Limb arms[SIDE_COUNT];
    float sway;
} Skeleton;

static inline float side_sign(Side side)
{
    return side == SIDE_LEFT ? 1 : -1;
}

/* `stride` scales the steps: 1 for bare legs, less in a long robe. */
Pose pose_for(const Moment *moment, float stride, Grip right_hand, Grip left_hand);

/* Places the joints, with the lower foot on the ground. */
Skeleton skeleton_pose(const Pose *pose, float shoulder_width);
