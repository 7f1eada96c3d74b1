#include "skeleton.h"

#define THIGH_LENGTH 9.8f
#define SHIN_LENGTH 9.6f
#define ANKLE_HEIGHT 1.5f
#define HIP_WIDTH 2.2f
#define WAIST_ABOVE_HIPS 3.4f
#define SHOULDERS_ABOVE_WAIST 8.0f
#define HEAD_ABOVE_WAIST 15.6f
#define UPPER_ARM_LENGTH 6.4f
#define FOREARM_LENGTH 6.0f

/* Heads are enlarged, lifted and tipped away from the camera, which would otherwise see little of the face.
 */
#define HEAD_SCALE 1.14f
#define HEAD_LIFT (4 * DEGREES)
#define HEAD_TIP (16 * DEGREES)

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
        return (LimbPose){.swing = 0.15f + 0.35f * free.swing,
                          .spread = 0.42f,
                          .bend = 1.5f,
                          .tilt = -0.06f + 0.2f * free.swing,
                          .tuck = -0.3f};
    case GRIP_BLADE:
        return (LimbPose){
            .swing = 0.5f * free.swing, .spread = 0.35f, .bend = 1.15f, .tilt = -0.5f + 0.4f * free.swing};
    case GRIP_SHIELD:
        return (LimbPose){.swing = 0.1f + 0.2f * free.swing, .spread = 0.26f, .bend = 1.3f, .tilt = 0.05f};
    case GRIP_OVERHEAD:
        return (LimbPose){.swing = 3.1f, .spread = 0.36f, .bend = 0.1f, .tuck = 0.42f};
    }
    return free;
}

Pose pose_for(const Moment *moment, float stride, Grip right_hand, Grip left_hand)
{
    Pose pose = moment->action == ACTION_WALK ? pose_walking(moment->phase, stride) : pose_standing();

    pose.heading = moment->heading;
    pose.arms[SIDE_RIGHT] = arm_gripping(pose.arms[SIDE_RIGHT], right_hand);
    pose.arms[SIDE_LEFT] = arm_gripping(pose.arms[SIDE_LEFT], left_hand);
    return pose;
}

/* Hangs two bones from `socket`. Elbows fold forwards (`fold` 1) and knees backwards (-1). */
static Limb hang_limb(Transform socket, const LimbPose *pose, Side side, float upper, float lower, float fold)
{
    const Transform root =
        transform_roll(transform_pitch(socket, pose->swing), side_sign(side) * pose->spread);
    const Transform middle =
        transform_roll(transform_move(root, vector(0, 0, -upper)), -side_sign(side) * pose->spread);
    const Transform folded =
        transform_roll(transform_pitch(middle, fold * pose->bend), -side_sign(side) * pose->tuck);
    const Transform end = transform_move(folded, vector(0, 0, -lower));

    return (Limb){root.origin, middle.origin, end.origin,
                  transform_pitch(transform_at(end.origin), pose->tilt)};
}

static Limb hang_leg(Transform hips, const Pose *pose, Side side)
{
    return hang_limb(transform_move(hips, vector(0, side_sign(side) * HIP_WIDTH, 0)), &pose->legs[side], side,
                     THIGH_LENGTH, SHIN_LENGTH, -1);
}

Skeleton skeleton_pose(const Pose *pose, float shoulder_width)
{
    const float lowest_ankle = lesser(hang_leg(TRANSFORM_IDENTITY, pose, SIDE_RIGHT).end.z,
                                      hang_leg(TRANSFORM_IDENTITY, pose, SIDE_LEFT).end.z);
    Skeleton skeleton = {.hips = transform_at(vector(0, 0, ANKLE_HEIGHT - lowest_ankle)), .sway = pose->sway};
    const Transform spine =
        transform_pitch(transform_move(skeleton.hips, vector(0, 0, WAIST_ABOVE_HIPS)), -pose->lean);
    const Transform neck = transform_move(spine, vector(0.7f, 0, HEAD_ABOVE_WAIST));
    const Transform tipped =
        transform_yaw(transform_roll(transform_yaw(neck, -pose->heading), -HEAD_TIP), pose->heading);

    skeleton.chest = transform_yaw(spine, pose->twist);
    skeleton.head = transform_scale(transform_pitch(tipped, HEAD_LIFT - pose->nod), vector_all(HEAD_SCALE));
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Transform shoulder = transform_move(
            skeleton.chest, vector(0, side_sign(side) * shoulder_width, SHOULDERS_ABOVE_WAIST));

        skeleton.legs[side] = hang_leg(skeleton.hips, pose, side);
        skeleton.arms[side] =
            hang_limb(shoulder, &pose->arms[side], side, UPPER_ARM_LENGTH, FOREARM_LENGTH, 1);
    }
    return skeleton;
}
