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
#define KNEE_RADIUS 1.9f
#define TRUNK_RADIUS 3.0f

/* Heads are enlarged, lifted and tipped away from the camera, which would otherwise see little of the face.
 */
#define HEAD_SCALE 1.14f
#define HEAD_LIFT (4 * DEGREES)
#define HEAD_TIP (16 * DEGREES)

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

/* Bends an arm so that its hand comes as near as it can to where it is wanted. */
static Limb reach_out(Vector shoulder, const Reach *reach, Side side)
{
    const Vector mirror = vector(1, side_sign(side), 1);
    const Vector along = vector_unit(vector_multiply(reach->place, mirror));
    const float span = lesser(vector_length(reach->place), UPPER_ARM_LENGTH + FOREARM_LENGTH - 0.1f);
    const float to_elbow =
        (span * span + UPPER_ARM_LENGTH * UPPER_ARM_LENGTH - FOREARM_LENGTH * FOREARM_LENGTH) / (2 * span);
    const float off_line = sqrtf(greater(0, UPPER_ARM_LENGTH * UPPER_ARM_LENGTH - to_elbow * to_elbow));
    const Vector outwards = vector_multiply(vector(-0.5f, 0.6f, reach->elbow - 0.7f), mirror);
    const Vector aside = vector_unit(vector_advance(outwards, along, -vector_dot(outwards, along)));
    const Vector hand = vector_advance(shoulder, along, span);
    const Transform held =
        transform_roll(transform_pitch(transform_at(hand), reach->tilt), -side_sign(side) * reach->splay);

    return (Limb){shoulder, vector_advance(vector_advance(shoulder, along, to_elbow), aside, off_line), hand,
                  transform_move(transform_yaw(held, reach->turn), vector(0, 0, reach->slide))};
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
    Skeleton skeleton = {.hips = transform_at(vector(0, 0, ANKLE_HEIGHT - lowest_ankle)), .pose = *pose};
    const Transform spine =
        transform_pitch(transform_move(skeleton.hips, vector(0, 0, WAIST_ABOVE_HIPS)), -pose->lean);
    const Transform neck = transform_move(spine, vector(0.7f, 0, HEAD_ABOVE_WAIST));
    const float heading = pose->heading + pose->turn;
    const Transform tipped = transform_yaw(
        transform_roll(transform_yaw(neck, -heading), -HEAD_TIP * cosf(pose->topple)), heading + pose->look);

    skeleton.chest = transform_yaw(spine, pose->twist);
    skeleton.head = transform_scale(transform_pitch(tipped, HEAD_LIFT - pose->nod), vector_all(HEAD_SCALE));
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Transform shoulder = transform_move(
            skeleton.chest, vector(0, side_sign(side) * shoulder_width, SHOULDERS_ABOVE_WAIST));

        skeleton.legs[side] = hang_leg(skeleton.hips, pose, side);
        skeleton.arms[side] =
            vector_length(pose->hands[side].place) > 0
                ? reach_out(shoulder.origin, &pose->hands[side], side)
                : hang_limb(shoulder, &pose->arms[side], side, UPPER_ARM_LENGTH, FOREARM_LENGTH, 1);
    }
    return skeleton;
}

/* How far above the ground the lowest part of the body is, when it is placed in `frame`. */
static float clearance(const Skeleton *skeleton, const Transform *frame, float stature)
{
    float lowest = lesser(transform_point(frame, skeleton->hips.origin).z,
                          transform_point(frame, skeleton->head.origin).z) -
                   TRUNK_RADIUS * stature;

    for (Side side = 0; side < SIDE_COUNT; side++) {
        lowest = lesser(lowest, transform_point(frame, skeleton->legs[side].end).z - ANKLE_HEIGHT * stature);
        lowest =
            lesser(lowest, transform_point(frame, skeleton->legs[side].middle).z - KNEE_RADIUS * stature);
    }
    return lowest;
}

void skeleton_settle(Skeleton *skeleton, Model *model, Vector build)
{
    const Pose *pose = &skeleton->pose;
    const Transform turned = transform_yaw(
        transform_pitch(transform_yaw(transform_at(vector(pose->shift, 0, 0)), pose->turn), pose->topple),
        pose->roll);
    Transform body = transform_move(transform_scale(turned, build), vector_scale(skeleton->hips.origin, -1));

    body.origin.z += pose->lift - clearance(skeleton, &body, build.z);
    model->frame = transform_compose(model->frame, body);
    skeleton->ground = transform_scale(transform_invert(body), build);
}
