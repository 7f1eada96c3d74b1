/* What the campaign's people do beyond the stock actions. A sheet names a gesture as its design, and the
 * gesture then reshapes the pose of the sheet's action. */
#pragma once

#include "skeleton.h"

#define GLANCE_FRAMES 2
#define RAISED_FRAMES 4
#define STRIKE_FRAMES 8 /* the staff lands as the fifth begins */
#define DANCE_FRAMES 8

typedef enum {
    GESTURE_NONE,
    GESTURE_GLANCE,
    GESTURE_RAISE_HANDS,
    GESTURE_RAISE_STAFF,
    GESTURE_STRIKE,
    GESTURE_SHOW_TABLETS,
    GESTURE_DANCE,
} Gesture;

Gesture gesture_of(const Moment *moment);

/* As pose_for(), with the moment's gesture. */
Pose gesture_pose(const Moment *moment, float stride, Grip right_hand, Grip left_hand);
