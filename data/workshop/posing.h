/* Shorthand for tables of poses. */
#pragma once

#include "skeleton.h"

/* The swing of the right hip and the bend of its knee, then the left's. */
#define LEGS(right_swing, right_bend, left_swing, left_bend) \
    .legs = {{.swing = (right_swing), .spread = 0.08f, .bend = (right_bend)}, \
             {.swing = (left_swing), .spread = 0.08f, .bend = (left_bend)}}
#define STANDING LEGS(0.1f, 0.06f, -0.04f, 0)
#define BRACED LEGS(-0.2f, 0.1f, 0.35f, 0.3f)
#define LUNGING LEGS(-0.5f, 0.1f, 0.75f, 0.8f)
#define KNEELING(thigh) \
    .legs = {{.swing = (thigh), .spread = 0.1f, .bend = (thigh) + 1.6f, .tilt = -2.4f}, \
             {.swing = (thigh), .spread = 0.1f, .bend = (thigh) + 1.6f, .tilt = -2.4f}}
#define CROSS_LEGGED \
    .legs = {{.swing = 1.55f, .spread = 0.62f, .bend = 0.3f, .tuck = 1.6f}, \
             {.swing = 1.5f, .spread = 0.62f, .bend = 0.1f, .tuck = 1.8f}}
#define SPRAWLED(raised) \
    .legs = {{.swing = (raised), .spread = 0.16f, .bend = 0.1f, .tilt = -0.3f}, \
             {.swing = 0.3f + (raised), .spread = 0.2f, .bend = 0.65f, .tilt = -0.4f}}

/* A hand's place, then any other members of its Reach. */
#define RIGHT(...) .hands[SIDE_RIGHT] = {.place = __VA_ARGS__}
#define LEFT(...) .hands[SIDE_LEFT] = {.place = __VA_ARGS__}
#define BOTH(...) RIGHT(__VA_ARGS__), LEFT(__VA_ARGS__)
#define GUARDING LEFT({6.5f, -1, -4}, .turn = -0.35f)
