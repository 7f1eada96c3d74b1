#include "motions.h"

#include "poses.h"

static Pose pose_standing(void)
{
    return (Pose){
        .legs = {{.swing = 0.1f, .spread = 0.05f, .bend = 0.06f}, {.swing = -0.04f, .spread = 0.05f}},
        .arms = {{.swing = -0.08f, .spread = 0.22f, .bend = 0.4f},
                 {.swing = -0.08f, .spread = 0.22f, .bend = 0.4f}},
    };
}

static Pose pose_walking(float phase, float stride)
{
    const float cycle = FULL_TURN * phase;
    Pose pose = {.lean = 0.07f, .twist = 0.13f * sinf(cycle), .nod = -0.05f, .sway = sinf(cycle)};

    for (Side side = 0; side < SIDE_COUNT; side++) {
        const float step = cycle + (side == SIDE_LEFT ? 0 : HALF_TURN);
        const float lift = greater(0, cosf(step + 0.45f));

        pose.legs[side] = (LimbPose){.swing = stride * (0.46f * sinf(step) + 0.26f * lift) + 0.09f,
                                     .bend = 0.12f + 1.05f * stride * lift,
                                     .tilt = 0.3f * sinf(step) - 0.35f * lift};
        pose.arms[side] = (LimbPose){
            .swing = -0.45f * sinf(step) - 0.12f, .spread = 0.22f, .bend = 0.6f - 0.25f * sinf(step)};
    }
    return pose;
}

/* A busy arm keeps only a little of the swing that it would have had. */
static LimbPose arm_gripping(LimbPose free, Grip grip)
{
    switch (grip) {
    case GRIP_FREE:
        break;
    case GRIP_POLE:
    case GRIP_STAFF:
        return (LimbPose){.swing = 0.15f + 0.35f * free.swing,
                          .spread = 0.42f,
                          .bend = 1.5f,
                          .tilt = -0.06f + 0.2f * free.swing,
                          .tuck = -0.3f};
    case GRIP_BLADE:
        return (LimbPose){
            .swing = 0.5f * free.swing, .spread = 0.35f, .bend = 1.15f, .tilt = -0.5f + 0.4f * free.swing};
    case GRIP_BOW:
        return (LimbPose){.swing = 0.3f + 0.4f * free.swing,
                          .spread = 0.4f,
                          .bend = 1.2f,
                          .tilt = -0.2f + 0.3f * free.swing,
                          .tuck = -0.2f};
    case GRIP_SLING:
        free.tilt = HALF_TURN + 0.6f * free.swing;
        break;
    case GRIP_SHIELD:
        return (LimbPose){.swing = 0.1f + 0.2f * free.swing, .spread = 0.26f, .bend = 1.3f, .tilt = 0.05f};
    case GRIP_OVERHEAD:
        return (LimbPose){.swing = 3.1f, .spread = 0.36f, .bend = 0.1f, .tuck = 0.42f};
    }
    return free;
}

static const Pose *attack_poses(Grip right_hand, Grip left_hand)
{
    if (left_hand == GRIP_BOW)
        return poses_shoot;
    if (right_hand == GRIP_SLING)
        return poses_sling;
    return right_hand == GRIP_BLADE ? poses_slash : poses_thrust;
}

/* A breaststroke. Only what is above the water is drawn. */
static Pose pose_swimming(float phase)
{
    const float cycle = FULL_TURN * phase;
    const Reach stroke = {.place = {2.2f, 1.5f + 5 * sinf(cycle), 7.5f + 4.5f * cosf(cycle)}, .elbow = 0.6f};

    return (Pose){.topple = -1.3f,
                  .lean = -0.2f,
                  .nod = -0.8f,
                  .shift = -5,
                  .lift = 0.5f * sinf(cycle) - 8.5f,
                  .hands = {stroke, stroke}};
}

static Pose pose_of_body(const Moment *moment, float stride, Grip right_hand, Grip left_hand)
{
    static const Pose *const tables[ACTION_COUNT] = {
        [ACTION_IDLE] = poses_idle,
        [ACTION_DIE] = poses_die,
        [ACTION_DEAD] = &poses_die[DIE_FRAMES - 1],
        [ACTION_STOOP] = poses_stoop,
        [ACTION_RIDING] = &pose_riding,
        [ACTION_HIDE] = &pose_hiding,
        [ACTION_PRAY] = poses_pray,
        [ACTION_SIT] = &pose_sitting,
        [ACTION_GET_UP] = poses_get_up,
        [ACTION_SLEEP] = poses_sleep,
        [ACTION_EAT] = poses_eat,
        [ACTION_SACRIFICE] = poses_sacrifice,
        [ACTION_BUILD] = poses_build,
        [ACTION_JUMP] = poses_jump,
        [ACTION_CLIMB] = poses_climb,
    };

    if (tables[moment->action] != NULL)
        return tables[moment->action][moment->frame];
    if (moment->action == ACTION_ATTACK)
        return attack_poses(right_hand, left_hand)[moment->frame];
    if (moment->action == ACTION_SWIM)
        return pose_swimming(moment->phase);
    if (moment->action == ACTION_WALK || moment->action == ACTION_CARRY)
        return pose_walking(moment->phase, stride);
    return pose_standing();
}

gboolean motion_bears_load(const Moment *moment)
{
    return moment->action == ACTION_CARRY || moment->action == ACTION_HOLD;
}

float motion_fallen(const Moment *moment)
{
    if (moment->action == ACTION_DIE)
        return (moment->frame + 1.0f) / DIE_FRAMES;
    return moment->action == ACTION_DEAD ? 1 : 0;
}

/* Whether a staff or a jar would be in the way. */
static gboolean must_set_down(const Moment *moment, Grip grip)
{
    switch (moment->action) {
    case ACTION_STAND:
    case ACTION_WALK:
    case ACTION_IDLE:
    case ACTION_RIDING:
    case ACTION_JUMP:
    case ACTION_CLIMB:
        return FALSE;
    case ACTION_DIE:
    case ACTION_DEAD:
        return grip == GRIP_OVERHEAD;
    default:
        return grip == GRIP_OVERHEAD || grip == GRIP_STAFF;
    }
}

Pose pose_for(const Moment *moment, float stride, Grip right_hand, Grip left_hand)
{
    const gboolean whole_body = moment->action == ACTION_ATTACK || motion_fallen(moment) > 0;
    const gboolean walks = moment->action == ACTION_WALK;
    Pose pose = pose_of_body(moment, stride, right_hand, left_hand);

    pose.heading = moment->heading;
    pose.set_down = must_set_down(moment, right_hand);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Grip grip = pose.set_down ? GRIP_FREE : side == SIDE_RIGHT ? right_hand : left_hand;

        if (motion_bears_load(moment))
            pose.hands[side] = (Reach){.place = {1.6f, 1.2f, 12}, .elbow = 0.7f};
        if (grip != GRIP_FREE && !whole_body)
            pose.hands[side] = (Reach){0};
        pose.arms[side] = arm_gripping(walks ? pose.arms[side] : pose_standing().arms[side], grip);
        if (!walks)
            pose.arms[side].swing += pose.lean;
    }
    return pose;
}
