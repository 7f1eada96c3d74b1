#include "chariot.h"

#include "gait.h"
#include "motions.h"
#include "soldiers.h"

#define TEAM_AHEAD 15.0f /* of the anchor, to the middle of a horse */
#define CAR_BEHIND 21.0f
#define WHEEL_RADIUS 9.5f
#define HALF_TRACK 12.5f
#define SPOKES 6
#define RIM_SEGMENTS 14
#define CREW_SCALE 0.88f

static const Material timber = {.colour = 0x5a361c};
static const Material gilding = {.colour = 0xe2b44c, .gloss = 0.8f};

static void add_horse_head(Model *model, Transform frame, Material coat)
{
    Part *head =
        model_add_in(model, frame, coat, shape_limb(vector(0, 0, 0), vector(6.6f, 0, -0.4f), 2.5f, 1.5f));
    Part *plume = model_add_in(model, frame, MATERIAL_TEAM,
                               shape_limb(vector(-2, 0, 2), vector(-7.5f, 0, 4.5f), 0.6f, 1.6f));

    part_paint(head, matte(0x3a2c26), shape_ball(vector(8.2f, 0, -0.4f), 1.9f));
    part_paint(head, MATERIAL_TEAM, shape_box(vector(4.8f, 0, 0), vector(0.45f, 4, 4)));
    part_paint(plume, matte(0xfaf6ea), shape_ball(vector(-9, 0, 5.2f), 2.2f));
    for (int side = -1; side <= 1; side += 2) {
        part_join(head,
                  shape_limb(vector(-1.4f, 1.4f * side, 1), vector(-3.6f, 1.9f * side, 2.2f), 0.7f, 0.3f));
        part_paint(head, matte(BEAST_EYE_RGB), shape_ball(vector(1.6f, 1.9f * side, 1), 0.7f));
    }
}

static void add_horse(Model *model, const Moment *moment, Rgb colour, Rgb hair)
{
    static const Gait gallop = {{0, 0.42f, 0.12f, 0.56f}, 0.72f, 1.3f, 0.28f, {8.2f, 2.5f, 20}, 9.6f};
    const Material coat = {.colour = colour, .gloss = 0.15f};
    const Material mane = {.colour = hair};
    const float surge = gait_sway(moment);
    const float stream = gait_is_moving(moment) ? 1 : 0;
    const Transform trunk = transform_pitch(transform_at(vector(0, 0, 22.5f + 0.8f * surge)), -0.07f * surge);
    const Vector poll = vector(15.5f + 1.5f * stream + surge, 0, 13 - 1.5f * stream);

    gait_collapse(model, moment, 22.5f, 5);
    model->frame = transform_scale(model->frame, vector(1, 1.12f, 1));

    Part *body =
        model_add_in(model, trunk, coat, shape_limb(vector(-7.5f, 0, 0.5f), vector(6.5f, 0, 0), 4.8f, 5));
    body->melt = 2;
    part_join(body, shape_limb(vector(8.5f, 0, 2), poll, 3.7f, 1.9f));
    part_paint(body, gilding, shape_box(vector(1, 0, 4), vector(5.6f, 9, 6.2f)));
    part_paint(body, MATERIAL_TEAM, shape_box(vector(1, 0, 4), vector(4.7f, 9, 5.2f)));
    part_paint(body, matte(0x1f8f8a), shape_box(vector(1, 0, 4), vector(0.8f, 9, 5.2f)));
    model_add_in(model, trunk, mane,
                 shape_limb(vector(7, 0, 6), vector_offset(poll, -1.8f, 0, 1), 1.2f, 1.3f));
    part_join(
        model_add_in(model, trunk, mane,
                     shape_limb(vector(-12, 0, 3), vector(-15, 0, 1 + stream), 0.9f, 1.5f)),
        shape_limb(vector(-15, 0, 1 + stream), vector(-16 - 4 * stream, surge, -9 + 7 * stream), 1.5f, 0.6f));
    add_horse_head(model, transform_pitch(transform_move(trunk, poll), -0.7f), coat);

    for (int number = 0; number < LEG_COUNT; number++) {
        const Leg leg = gait_pose_leg(&gallop, moment, number);
        Part *part = model_add(model, coat, shape_limb(leg.hip, leg.knee, leg.fore ? 2.3f : 3.4f, 1.1f));

        part_join(part, shape_limb(leg.knee, leg.foot, 1, 0.85f));
        part_join(part, shape_ball(leg.foot, 1.25f));
        part_paint(part, matte(0x2e241e), shape_ball(leg.foot, 1.7f));
    }
}

/* It lies in its frame's x and y. */
static void add_wheel(Model *model, Transform hub)
{
    for (int i = 0; i < RIM_SEGMENTS; i++)
        model_add_in(model, hub, timber,
                     shape_limb(vector_around(FULL_TURN * i / RIM_SEGMENTS, WHEEL_RADIUS - 0.8f, 0),
                                vector_around(FULL_TURN * (i + 1) / RIM_SEGMENTS, WHEEL_RADIUS - 0.8f, 0),
                                0.9f, 0.9f));
    for (int i = 0; i < SPOKES; i++)
        model_add_in(model, hub, matte(0x8a5a2c),
                     shape_limb(vector(0, 0, 0), vector_around(FULL_TURN * i / SPOKES, WHEEL_RADIUS - 1, 0),
                                0.6f, 0.45f));
    model_add_in(model, hub, gilding, shape_limb(vector(0, 0, -1.2f), vector(0, 0, 1.2f), 1.4f, 1.4f));
}

/* The car is open behind. Its frame is on the middle of its floor. */
static void add_car(Model *model, Transform floor)
{
    Part *screen =
        model_add_in(model, floor, MATERIAL_TEAM,
                     shape_drape((Drape){.top = {{-1, 0, 14}, 9, 10.5f}, .hem = {{-1, 0, -1}, 8, 10}}));

    part_carve(screen,
               shape_drape((Drape){.top = {{-2, 0, 20}, 8.9f, 9.4f}, .hem = {{-2, 0, 0.4f}, 7.8f, 8.8f}}));
    part_carve(screen, shape_beyond(vector(-1, 0, 0.3f), 8.5f));
    part_paint(screen, gilding, shape_band(12.4f, 15));
    part_paint(screen, matte(0x1f8f8a), shape_band(10.4f, 11.6f));
    part_paint(screen, gilding, shape_ball(vector(8, 0, 5.5f), 2.6f));
    part_paint(screen, timber, shape_band(-2, 1.2f));
    model_add_in(model, floor, timber,
                 shape_limb(vector(-3, -HALF_TRACK, 0), vector(-3, HALF_TRACK, 0), 0.8f, 0.8f));
}

/* The crew ride in the car, and are thrown from the back of a wreck. */
static void add_crew(Model *model, const Moment *moment, Transform ground, Transform floor)
{
    const float fallen = motion_fallen(moment);
    Moment aboard = {.heading = moment->heading};

    if (fallen > 0) {
        aboard = *moment;
    } else if (moment->action == ACTION_ATTACK || moment->action == ACTION_ATTACK_MOVING) {
        aboard.frame = moment->frame + (moment->action == ACTION_ATTACK ? 1 : 0);
        aboard.action = ACTION_ATTACK;
    }
    for (int side = -1; side <= 1; side += 2) {
        const Vector station = transform_point(&floor, vector(side < 0 ? -3 : 0, 4.8f * side, 0.4f));
        const Vector thrown = vector(-CAR_BEHIND - 2 + 4 * side, 20 * side, 0);

        model->frame =
            transform_scale(transform_move(ground, vector_mix(station, thrown, ease(0.1f, 0.9f, fallen))),
                            vector_all(CREW_SCALE));
        model->n_feet = 0;
        (side < 0 ? build_egyptian_archer : build_charioteer)(model, &aboard);
    }
}

void build_egyptian_chariot(Model *model, const Moment *moment)
{
    const Transform ground = model->frame;
    const float fallen = motion_fallen(moment);
    const float wrecked = ease(0.1f, 0.9f, fallen);
    const float spin = gait_is_moving(moment) ? -2 * FULL_TURN / SPOKES * moment->phase : 0;
    const Transform floor = transform_pitch(
        transform_roll(
            transform_at(vector(-CAR_BEHIND, 0, WHEEL_RADIUS - 4.5f * wrecked + 0.4f * gait_bounce(moment))),
            0.4f * wrecked),
        -0.3f * wrecked);
    const Vector yoke = vector(TEAM_AHEAD + 5, 0, mix(27.5f, 3, wrecked));

    add_car(model, floor);
    model_add(model, timber, shape_limb(transform_point(&floor, vector(6, 0, 0)), yoke, 0.9f, 0.7f));
    for (int side = -1; side <= 1; side += 2) {
        const Transform hub = transform_move(floor, vector(-3, HALF_TRACK * side, 0));
        const float loose = side < 0 ? wrecked : 0;
        const Transform rolled =
            transform_at(vector_mix(hub.origin, vector(-CAR_BEHIND - 17, -6, 1.2f), loose));

        add_wheel(model,
                  transform_yaw(transform_roll(rolled, (90 * DEGREES + 0.4f * wrecked) * (1 - loose)), spin));
        if (fallen == 0)
            model_add(model, matte(0x3a2414),
                      shape_limb(vector(-CAR_BEHIND + 12, 4.8f, 33), vector(TEAM_AHEAD + 13, 6 * side, 30),
                                 0.25f, 0.25f));
    }
    for (int side = -1; side <= 1; side += 2) {
        Moment pace = *moment;

        pace.phase += side < 0 ? 0 : 0.1f;
        model->frame = transform_move(ground, vector(TEAM_AHEAD, (6.2f + 6 * wrecked) * side, 0));
        add_horse(model, &pace, side < 0 ? 0xeee6d6 : 0x7c4424, side < 0 ? 0xa89c8c : 0x241812);
    }
    add_crew(model, moment, ground, floor);

    /* A gallop leaves the ground, so no foot measures it. */
    model->n_feet = 0;
    model->footprint = 0.1f;
}
