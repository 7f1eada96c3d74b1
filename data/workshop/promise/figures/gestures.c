#include "gestures.h"

#include "motions.h"
#include "posing.h"

#define PLANTED LEGS(-0.16f, 0.05f, 0.2f, 0.1f)

static const Pose poses_strike[STRIKE_FRAMES] = {
    {BRACED, .twist = -0.15f, RIGHT({7, 2, 0}, .tilt = 0.1f, .slide = 3), LEFT({5, 1, -6})},
    {BRACED, .twist = -0.4f, .lean = -0.06f, .sway = -0.3f, RIGHT({4, 3, 8}, .tilt = 0.5f, .slide = 8),
     LEFT({8, 1, -2})},
    {BRACED, .twist = -0.65f, .lean = -0.18f, .shift = -1.5f, .sway = -0.7f,
     RIGHT({-1, 3, 11}, .tilt = 0.95f, .slide = 11, .elbow = 0.7f), LEFT({10, 1, 2})},
    {LEGS(-0.2f, 0.2f, 0.6f, 0.5f), .twist = -0.2f, .lean = 0.02f, .shift = 1,
     RIGHT({5, 2, 11}, .tilt = -0.2f, .slide = 11, .elbow = 0.5f), LEFT({6, 3, -2})},
    {LUNGING, .twist = 0.4f, .lean = 0.32f, .nod = -0.25f, .shift = 3, .sway = 1,
     RIGHT({11.5f, 0, -1}, .tilt = -1.7f, .splay = -0.15f, .slide = 7), LEFT({-2, 5, -7})},
    {LUNGING, .twist = 0.45f, .lean = 0.36f, .nod = -0.28f, .shift = 3, .sway = 0.4f,
     RIGHT({11.5f, 0, -2}, .tilt = -1.72f, .splay = -0.15f, .slide = 7), LEFT({-2, 4, -8})},
    {BRACED, .twist = 0.15f, .lean = 0.15f, .shift = 1.5f, RIGHT({9, 1, -2}, .tilt = -0.9f, .slide = 4),
     LEFT({1, 3, -10})},
    {BRACED, .lean = 0.03f, RIGHT({7, 2.5f, -4}, .tilt = -0.2f), LEFT({2, 2, -10})},
};

static Pose pose_raising_hands(float phase)
{
    const float wind = sinf(FULL_TURN * phase);
    const float height = 10.4f + 0.5f * cosf(FULL_TURN * phase);

    return (Pose){PLANTED,
                  .lean = -0.1f,
                  .nod = -0.25f,
                  .sway = wind,
                  RIGHT({2.5f, 6.5f, height}, .splay = 0.06f, .elbow = 0.3f),
                  LEFT({2.5f, 6.5f, height}, .elbow = 0.3f)};
}

static Pose pose_raising_staff(float phase)
{
    const float strain = cosf(FULL_TURN * phase);

    return (Pose){BRACED,
                  .lean = -0.04f,
                  .twist = 0.25f,
                  .nod = -0.15f,
                  .sway = sinf(FULL_TURN * phase),
                  RIGHT({7.5f, 7.5f, 7 + 0.4f * strain}, .tilt = -0.5f, .splay = 0.5f, .slide = 6),
                  LEFT({5, 9.5f, 3 + 0.5f * strain})};
}

/* She springs from foot to foot, and beats the timbrel over her head as she lands. */
static Pose pose_dancing(float phase)
{
    const float swing = sinf(FULL_TURN * phase);
    const float spring = fabsf(swing);
    Pose pose = {.turn = 0.65f * swing,
                 .twist = 0.3f * swing,
                 .lean = 0.06f - 0.16f * spring,
                 .nod = -0.15f * spring,
                 .sway = 1.6f * cosf(FULL_TURN * phase),
                 .lift = 2 * spring * spring,
                 LEFT({2.5f, 0.5f + spring * (6.5f - swing), 12 - spring * (4 - 2 * swing)},
                      .splay = 0.6f * spring - 0.3f, .elbow = 0.6f),
                 RIGHT({2.5f, mix(-1.5f, 9.5f, spring), 12 - spring * (8 + 3 * swing)}, .elbow = 0.6f)};

    for (Side side = 0; side < SIDE_COUNT; side++) {
        const float kick = greater(0, side_sign(side) * swing);

        pose.legs[side] = (LimbPose){.swing = 0.25f - 0.3f * spring + 0.95f * kick,
                                     .spread = 0.1f,
                                     .bend = 0.5f - 0.45f * spring + 1.05f * kick,
                                     .tilt = -0.4f * spring};
    }
    return pose;
}

Gesture gesture_of(const Moment *moment)
{
    return moment->design != NULL ? *(const Gesture *)moment->design : GESTURE_NONE;
}

Pose gesture_pose(const Moment *moment, float stride, Grip right_hand, Grip left_hand)
{
    Pose pose = pose_for(moment, stride, right_hand, left_hand);

    switch (gesture_of(moment)) {
    case GESTURE_NONE:
        break;
    case GESTURE_GLANCE:
        pose.look = moment->frame == 0 ? 0.55f : -0.5f;
        pose.twist = 0.3f * pose.look;
        pose.sway = pose.look;
        break;
    case GESTURE_RAISE_HANDS:
        pose = pose_raising_hands(moment->phase);
        break;
    case GESTURE_RAISE_STAFF:
        pose = pose_raising_staff(moment->phase);
        break;
    case GESTURE_STRIKE:
        pose = poses_strike[moment->frame];
        break;
    case GESTURE_SHOW_TABLETS:
        pose.twist = 0;
        for (Side side = 0; side < SIDE_COUNT; side++)
            pose.hands[side] = (Reach){.place = {7, 1.2f, -8}};
        break;
    case GESTURE_DANCE:
        pose = pose_dancing(moment->phase);
        break;
    }
    pose.heading = moment->heading;
    return pose;
}
