#include "gait.h"

#include "motions.h"

gboolean gait_is_moving(const Moment *moment)
{
    return moment->action == ACTION_WALK || moment->action == ACTION_ATTACK_MOVING;
}

Leg gait_bend_leg(const Gait *gait, int number, float upper, float lower)
{
    const gboolean fore = number % 2 == 1;
    Leg leg = {.hip = vector_multiply(gait->hip, vector(fore ? 1 : -1, number < 2 ? -1 : 1, 1)),
               .fore = fore};

    leg.knee = vector_advance(leg.hip, vector(sinf(upper), 0, -cosf(upper)), gait->bone_length);
    leg.foot = vector_advance(leg.knee, vector(sinf(lower), 0, -cosf(lower)), gait->bone_length);
    return leg;
}

Leg gait_pose_leg(const Gait *gait, const Moment *moment, int number)
{
    const gboolean fore = number % 2 == 1;
    const float vigour = gait_is_moving(moment) ? 1 : 0;
    const float fallen = motion_fallen(moment);
    const float buckle = 1.3f * sinf(HALF_TURN * fallen) + fallen * (number < 2 ? 0.5f : 1);
    const float step = FULL_TURN * (moment->phase - gait->delays[number]);
    const float lift = vigour * gait->fold * greater(0, cosf(step + 0.3f)) + buckle;
    const float swing = vigour * gait->swing * sinf(step) + (1 - vigour) * (number < 2 ? 0.06f : -0.06f);

    return gait_bend_leg(gait, number, swing + (fore ? 0.55f * lift : -gait->hock - 0.2f * lift),
                         swing + (fore ? -0.8f * lift : 0.7f * gait->hock + 0.6f * lift));
}

float gait_bounce(const Moment *moment)
{
    return gait_is_moving(moment) ? cosf(2 * FULL_TURN * moment->phase) : 0;
}

float gait_sway(const Moment *moment)
{
    return gait_is_moving(moment) ? sinf(FULL_TURN * moment->phase) : 0;
}

void gait_collapse(Model *model, const Moment *moment, float height, float half_width)
{
    const float fallen = motion_fallen(moment);

    if (fallen == 0)
        return;

    /* It rears, goes down by the head, and comes to lie aslant with its back to the camera. */
    const float side = cosf(moment->heading) > -0.5f ? 1 : -1;
    const float pitch = fallen < 0.2f ? 0.12f : -0.12f - 0.2f * sinf(HALF_TURN * fallen);
    const Transform lowered =
        transform_move(model->frame, vector(0, 0, mix(height, half_width, ease(0.15f, 0.9f, fallen))));
    const Transform turned = transform_pitch(transform_yaw(lowered, 0.4f * fallen), pitch);

    model->frame = transform_move(transform_roll(turned, side * 1.6f * ease(0.3f, 0.95f, fallen)),
                                  vector(0, 0, -height));
}
