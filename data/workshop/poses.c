#include "poses.h"

#include "posing.h"

const Pose poses_thrust[] = {
    {BRACED, .twist = -0.25f, RIGHT({2, 3.5f, 2}, .tilt = -0.9f, .slide = -3), GUARDING},
    {BRACED, .twist = -0.6f, .lean = -0.08f, .shift = -1, RIGHT({-4, 3.5f, 5}, .tilt = -1.45f, .slide = -1),
     GUARDING},
    {LEGS(0, 0.4f, 0.6f, 0.5f), .twist = -0.8f, .lean = -0.16f, .shift = -2,
     RIGHT({-6.5f, 3.5f, 5.5f}, .tilt = -1.58f, .slide = -1), GUARDING},
    {LUNGING, .twist = 0.5f, .lean = 0.32f, .nod = -0.25f, .shift = 3, .sway = 1,
     RIGHT({11, 0.5f, 2}, .tilt = -1.7f, .splay = -0.15f, .slide = -7), LEFT({1, 2, -6})},
    {LUNGING, .twist = 0.6f, .lean = 0.4f, .nod = -0.3f, .shift = 3.5f, .sway = 0.5f,
     RIGHT({10, 0.5f, 0}, .tilt = -1.76f, .splay = -0.15f, .slide = -7), LEFT({0, 2, -6.5f})},
    {BRACED, .lean = 0.1f, .shift = 1, RIGHT({4.5f, 3, -0.5f}, .tilt = -0.9f, .slide = -3), GUARDING},
};

const Pose poses_slash[] = {
    {BRACED, .twist = -0.2f, RIGHT({5, 3, 2}, .tilt = 0.1f), GUARDING},
    {BRACED, .twist = -0.55f, .lean = -0.1f, .shift = -1, RIGHT({0, 3, 9}, .tilt = 0.45f, .elbow = 0.6f),
     GUARDING},
    {LEGS(0, 0.4f, 0.6f, 0.5f), .twist = -0.7f, .lean = -0.18f, .shift = -1.5f,
     RIGHT({-2, 2.5f, 10}, .tilt = 0.95f, .elbow = 0.8f), GUARDING},
    {LUNGING, .twist = 0.4f, .lean = 0.3f, .nod = -0.25f, .shift = 4, .sway = 1,
     RIGHT({11.5f, 0, 1}, .tilt = -1.25f, .splay = -0.3f), LEFT({1, 2, -6})},
    {LUNGING, .twist = 0.75f, .lean = 0.45f, .nod = -0.3f, .shift = 4.5f, .sway = 0.5f,
     RIGHT({7, -3, -8}, .tilt = -2.2f, .splay = -0.8f), LEFT({-1, 2, -6.5f})},
    {BRACED, .twist = 0.15f, .lean = 0.12f, .shift = 1.5f, RIGHT({6, 1.5f, -6}, .tilt = -1), GUARDING},
};

const Pose poses_shoot[] = {
    {BRACED, .twist = -0.4f, RIGHT({-2, 0.5f, 5}, .elbow = 1.6f), LEFT({7, -1, -4}, .tilt = -0.4f)},
    {BRACED, .twist = -0.6f, .loaded = TRUE, RIGHT({10.5f, -2, 1}), LEFT({11, -4, 0}, .splay = -0.3f)},
    {BRACED, .twist = -1.15f, .lean = -0.1f, .loaded = TRUE, RIGHT({5, 1.6f, 3}, .elbow = 0.9f),
     LEFT({12, -3.5f, 3.4f}, .tilt = 0.1f, .splay = -0.2f)},
    {BRACED, .twist = -1.25f, .lean = -0.13f, .shift = -0.5f, RIGHT({-1, 4, 4}, .elbow = 0.3f),
     LEFT({12.4f, -3, 3.4f}, .splay = -0.2f)},
    {BRACED, .twist = -1.1f, .lean = -0.05f, RIGHT({-4, 4, 1}),
     LEFT({12, -3, 1.5f}, .tilt = -0.2f, .splay = -0.2f)},
    {BRACED, .twist = -0.5f, RIGHT({0, 3, -8}), LEFT({8.5f, 0, -4}, .tilt = -0.35f)},
};

const Pose poses_sling[] = {
    {BRACED, .twist = -0.3f, .loaded = TRUE, RIGHT({2, 3, 8}, .tilt = -1.2f, .splay = 0.7f),
     LEFT({7, -1, -2})},
    {BRACED, .twist = -0.5f, .lean = -0.05f, .loaded = TRUE,
     RIGHT({0, 1, 11.5f}, .tilt = -0.2f, .splay = -1.25f), LEFT({10, 0, 1})},
    {LEGS(0, 0.4f, 0.65f, 0.5f), .twist = -0.85f, .lean = -0.22f, .shift = -2, .loaded = TRUE,
     RIGHT({-7, 2, 8}, .tilt = 1.75f), LEFT({11, 0, 4})},
    {LUNGING, .twist = 0.45f, .lean = 0.25f, .nod = -0.25f, .shift = 2.5f, .sway = 1,
     RIGHT({9, 0, 8}, .tilt = -1), LEFT({-2, 3, -6})},
    {LUNGING, .twist = 0.8f, .lean = 0.45f, .nod = -0.35f, .shift = 3.5f,
     RIGHT({9, -3, -6}, .tilt = -2.1f, .splay = -0.3f), LEFT({-5, 3, -6})},
    {BRACED, .twist = 0.2f, .lean = 0.12f, .shift = 1, RIGHT({4, 1, -10}, .tilt = -3)},
};

/* The body turns as it falls, so that it does not lie end on to the camera. */
const Pose poses_die[] = {
    {BRACED, .lean = -0.3f, .nod = -0.35f, .shift = 1, .sway = 1, .eyes_shut = TRUE,
     RIGHT({5, 6, 1}, .tilt = 0.2f, .splay = 0.2f), LEFT({5, 6, -1})},
    {LEGS(0.35f, 0.9f, 0.65f, 1), .lean = 0.25f, .nod = 0.35f, .turn = 0.15f, .topple = 0.12f,
     .eyes_shut = TRUE, RIGHT({4, 5, -6}, .splay = 0.3f), LEFT({4.5f, -2, -4})},
    {LEGS(0.3f, 0.9f, 0.6f, 1.1f), .lean = 0.15f, .turn = 0.3f, .topple = 0.6f, .eyes_shut = TRUE,
     RIGHT({8, 6, 0}, .splay = 0.3f), LEFT({7, 6, -2})},
    {LEGS(0.2f, 0.6f, 0.55f, 0.9f), .lean = 0.1f, .nod = 0.2f, .turn = 0.42f, .topple = 1.2f,
     .eyes_shut = TRUE, RIGHT({6, 8, 4}, .splay = 0.3f), LEFT({6, 8, -1}, .turn = -0.3f)},
    {SPRAWLED(0.3f), .turn = 0.5f, .topple = 1.57f, .sway = -1, .eyes_shut = TRUE,
     RIGHT({1, 9, 5}, .splay = 0.25f), LEFT({1.5f, 8, -5}, .turn = -0.5f)},
    {SPRAWLED(0), .look = -0.35f, .turn = 0.5f, .topple = 1.57f, .eyes_shut = TRUE,
     RIGHT({-1.4f, 8, 5}, .splay = 0.2f, .slide = -6, .elbow = 0.2f), LEFT({-1.2f, 7, -7}, .turn = -0.65f)},
};

/* A look each way, with a free hand shading the eyes. */
const Pose poses_idle[] = {
    {STANDING, .look = 0.4f, .twist = 0.1f, LEFT({5.5f, -1, 0})},
    {LEGS(0.2f, 0.3f, -0.04f, 0), .look = 0.7f, .twist = 0.3f, .nod = -0.1f, .sway = 0.4f,
     LEFT({4.5f, -0.5f, 9}, .elbow = 0.6f)},
    {LEGS(0, 0, 0.2f, 0.3f), .look = -0.6f, .twist = -0.3f, .nod = -0.1f, .sway = -0.4f,
     LEFT({4, -5, 9}, .elbow = 0.6f)},
    {STANDING, .look = -0.3f, .twist = -0.1f, LEFT({4.5f, 0, -6})},
};

const Pose poses_stoop[] = {
    {LEGS(0.25f, 0.5f, 0.45f, 0.6f), .lean = 0.4f, .nod = 0.1f, .shift = -1, BOTH({4, 0, -9})},
    {LEGS(0.95f, 1.8f, 1.25f, 1.75f), .lean = 0.85f, .nod = -0.3f, .shift = -3, BOTH({5, 0.5f, -11})},
    {LEGS(1.05f, 2, 1.35f, 1.95f), .lean = 0.95f, .nod = -0.35f, .shift = -3, BOTH({4.5f, -2.5f, -11})},
    {LEGS(0.35f, 0.7f, 0.55f, 0.8f), .lean = 0.3f, .shift = -1, BOTH({6.5f, -2.5f, -5})},
};

const Pose poses_pray[] = {
    {KNEELING(0.3f), .lean = -0.12f, .nod = -0.4f, .eyes_shut = TRUE, BOTH({5, 6, 9.5f})},
    {KNEELING(0.4f), .lean = 0.05f, .nod = -0.15f, .eyes_shut = TRUE, BOTH({7.5f, 3, 5})},
    {KNEELING(0.7f), .lean = 0.6f, .nod = 0.15f, .shift = -2, .eyes_shut = TRUE, BOTH({7, -3.6f, -2})},
    {KNEELING(0.45f), .lean = 0.15f, .nod = 0.1f, .shift = -0.5f, .eyes_shut = TRUE, BOTH({7, 0, 1})},
};

const Pose poses_get_up[] = {
    {LEGS(1.9f, 2.2f, 1.7f, 2.4f), .lean = 0.55f, .nod = -0.2f, .shift = -2, RIGHT({1, 3, -12}),
     LEFT({6, 0, -5})},
    {LEGS(0.1f, 1.7f, 1.45f, 1.6f), .lean = 0.5f, .nod = -0.25f, .shift = -1, RIGHT({2, 2, -10}),
     LEFT({3.5f, -1.5f, -8.5f})},
    {LEGS(0.2f, 0.6f, 0.5f, 0.7f), .lean = 0.28f, .nod = -0.15f},
};

const Pose poses_sleep[] = {
    {LEGS(0.4f, 0.8f, 0.55f, 0.95f), .lean = 0.15f, .turn = 1.1f, .topple = 1.52f, .roll = -1.15f,
     .eyes_shut = TRUE, RIGHT({4, -1, 6}), LEFT({5.5f, -6, 1})},
    {LEGS(0.4f, 0.8f, 0.55f, 0.95f), .lean = 0.13f, .turn = 1.1f, .topple = 1.52f, .roll = -1.07f,
     .eyes_shut = TRUE, RIGHT({4, -1, 6}), LEFT({5.8f, -6, 1.3f})},
};

const Pose poses_eat[] = {
    {STANDING, .nod = 0.25f, RIGHT({7, -2, -5})},
    {STANDING, .nod = 0.15f, .lean = 0.08f, RIGHT({6, -4, 3.4f}), LEFT({5, -3, -5})},
    {STANDING, .nod = -0.1f, RIGHT({7.5f, -2, -1}), LEFT({5, -3, -5})},
    {STANDING, .nod = 0.2f, .lean = 0.1f, RIGHT({6, -4, 3.2f}), LEFT({5, -3, -5})},
    {STANDING, .nod = -0.2f, .lean = -0.04f, .eyes_shut = TRUE, RIGHT({7.5f, -1, -2}), LEFT({4.5f, -3, -7})},
    {STANDING, RIGHT({5, 0, -8})},
};

/* A bowl of fire is lifted to the sky, then laid down with a bow. */
const Pose poses_sacrifice[] = {
    {STANDING, .nod = 0.2f, BOTH({7.5f, -2.4f, -5})},
    {STANDING, .lean = -0.05f, .nod = -0.15f, BOTH({10, -2.4f, 3})},
    {BRACED, .lean = -0.18f, .nod = -0.45f, BOTH({6, -2.4f, 10.5f})},
    {BRACED, .lean = -0.2f, .nod = -0.5f, .eyes_shut = TRUE, BOTH({5.5f, -2.4f, 11})},
    {LEGS(0, 0.4f, 0.55f, 0.6f), .lean = 0.3f, .nod = 0.1f, BOTH({11, -2.4f, -3})},
    {LEGS(0.1f, 1.7f, 1.45f, 1.6f), .lean = 0.55f, .nod = 0.2f, .eyes_shut = TRUE, BOTH({9, -2.4f, -7})},
};

const Pose poses_build[] = {
    {BRACED, .lean = 0.2f, .twist = -0.2f, RIGHT({6, 2, 3}, .tilt = 0.1f), LEFT({7, -2, -7})},
    {BRACED, .lean = 0.02f, .twist = -0.5f, .nod = 0.2f, RIGHT({0, 2.5f, 10}, .tilt = 1, .elbow = 0.7f),
     LEFT({8, -2, -7})},
    {LEGS(0.05f, 0.6f, 0.7f, 0.85f), .lean = 0.62f, .twist = 0.3f, .sway = 0.7f,
     RIGHT({7, -2, -8.5f}, .tilt = -1.65f), LEFT({6, -1, -9})},
    {LEGS(0, 0.45f, 0.6f, 0.7f), .lean = 0.48f, .twist = 0.15f, RIGHT({8, -1, -4.5f}, .tilt = -1),
     LEFT({6, -1, -9})},
};

const Pose poses_jump[] = {
    {LEGS(0.65f, 1.25f, 0.75f, 1.3f), .lean = 0.45f, .nod = -0.3f, BOTH({-6, 3, -8})},
    {LEGS(-0.2f, 0.3f, 0.15f, 0.5f), .lean = 0.05f, .nod = -0.2f, .lift = 8, .sway = 1, BOTH({6, 3, 9})},
    {LEGS(0.45f, 1.2f, 0.8f, 1.3f), .lean = 0.15f, .lift = 12, .sway = -1, BOTH({3, 9, 4})},
    {LEGS(0.55f, 1.1f, 0.75f, 1.15f), .lean = 0.35f, .nod = -0.2f, BOTH({7, 4, -5})},
};

const Pose poses_climb[] = {
    {LEGS(1.15f, 1.45f, -0.15f, 0.2f), .lean = 0.5f, .nod = -0.55f, .twist = -0.2f, .sway = 1,
     RIGHT({6, 1, -5}), LEFT({8, 1, 8})},
    {LEGS(0.55f, 0.8f, 0.3f, 1.2f), .lean = 0.58f, .nod = -0.55f, RIGHT({7.5f, 1.5f, 3}), LEFT({8, 1, 0})},
    {LEGS(-0.15f, 0.2f, 1.15f, 1.45f), .lean = 0.5f, .nod = -0.55f, .twist = 0.2f, .sway = -1,
     RIGHT({8, 1, 8}), LEFT({6, 1, -5})},
    {LEGS(0.3f, 1.2f, 0.55f, 0.8f), .lean = 0.58f, .nod = -0.55f, RIGHT({8, 1, 0}), LEFT({7.5f, 1.5f, 3})},
};

/* With crossed legs a rider suits both a hump and a deck, and has no far leg to be hidden behind either. */
const Pose pose_riding = {CROSS_LEGGED, .lean = 0.05f, BOTH({7, -2.5f, -7})};
const Pose pose_sitting = {CROSS_LEGGED, .lean = 0.18f, .nod = -0.1f, BOTH({5.5f, 1.5f, -9})};
const Pose pose_hiding = {
    LEGS(1.25f, 2.6f, 1.6f, 2.55f), .lean = 0.9f, .nod = -0.45f, .shift = -4, RIGHT({3, 1, -11}),
    LEFT({6, -3, 5}, .elbow = 0.3f)};
