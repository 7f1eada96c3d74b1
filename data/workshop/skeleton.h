/* The joints of a person, and the poses that move them.
 *
 * Bodies, clothes and gear all hang on a Skeleton, so a new action needs nothing but new poses. Angles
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

/* Where a hand goes and how it holds things. A place that is not zero overrides the arm's angles. */
typedef struct {
    Vector place; /* from the shoulder: forwards, outwards and up */
    float tilt;   /* tips back what it holds */
    float splay;  /* tips it outwards */
    float turn;   /* spins it to the left */
    float slide;  /* pushes it through the hand */
    float elbow;  /* raises the elbow */
} Reach;

typedef struct {
    float heading; /* tells the head where the camera is */
    float lean;    /* forwards, from the waist */
    float twist;   /* of the shoulders, to the left */
    float nod;
    float look; /* of the head, to the left */
    float sway; /* of hanging cloth, from -1 to 1 */
    LimbPose legs[SIDE_COUNT];
    LimbPose arms[SIDE_COUNT];
    Reach hands[SIDE_COUNT];

    /* These move the whole body about its hips, in this order. */
    float turn;   /* to the left */
    float topple; /* backwards */
    float roll;   /* about the spine, to the left */
    float shift;  /* forwards */
    float lift;   /* off the ground */

    gboolean eyes_shut;
    gboolean loaded;   /* an arrow is on the string, or a stone in the sling */
    gboolean set_down; /* a staff or a jar is on the ground, to free the hands */
} Pose;

/* How a hand is kept busy, whatever the rest of the body does. */
typedef enum {
    GRIP_FREE,
    GRIP_POLE,
    GRIP_STAFF,
    GRIP_BLADE,
    GRIP_BOW,
    GRIP_SLING,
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
    Transform ground; /* the model's own, however the body lies; set by skeleton_settle() */
    Pose pose;
} Skeleton;

static inline float side_sign(Side side)
{
    return side == SIDE_LEFT ? 1 : -1;
}

/* Places the joints, with the lower foot on the ground. */
Skeleton skeleton_pose(const Pose *pose, float shoulder_width);

/* Stretches the model's frame by `build`, turns it as the pose asks, and lowers it until some part of the
 * body rests on the ground. */
void skeleton_settle(Skeleton *skeleton, Model *model, Vector build);
