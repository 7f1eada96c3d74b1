#include "wildlife.h"

#include "gait.h"
#include "motions.h"
#include "poses.h"

#define MOUTH_RGB 0x8c2420
#define TOOTH_RGB 0xfaf4e4
#define SERPENT_SEGMENTS 22
#define QUAIL_SCALE 1.35f /* larger than life, to be seen against sand */

/* A frame of a lion's spring. */
typedef struct {
    float shift, lift, pitch;
    float paws; /* how far the forelegs swing forwards */
    float gape;
} Pounce;

/* A frame of a serpent's strike. */
typedef struct {
    float lunge, rise, gape;
} Strike;

static const Material lion_fur = {.colour = 0xcc9448, .mottle = 0xb87c38, .mottle_size = {4, 4, 4}};
static const Material lion_mane = {.colour = 0x5c3418, .mottle = 0x96602a, .mottle_size = {2.5f, 1, 1}};

static void add_lion_head(Model *model, Transform frame, float gape)
{
    const Material muzzle = matte(0xecd6a8);
    const Transform hinge = transform_pitch(transform_move(frame, vector(1.5f, 0, -1.9f)), -gape);
    Part *mane =
        model_add_in(model, frame, lion_mane, shape_ellipsoid(vector(-2.6f, 0, 0), vector(4.4f, 5.8f, 6.2f)));
    Part *head =
        model_add_in(model, frame, lion_fur, shape_ellipsoid(vector(1, 0, 0.3f), vector(3.7f, 3.3f, 3.3f)));
    Part *jaw =
        model_add_in(model, hinge, muzzle, shape_limb(vector(0, 0, 0), vector(3.7f, 0, -0.3f), 1.5f, 1.1f));

    mane->melt = 2;
    part_join(mane, shape_ellipsoid(vector(-5.5f, 0, -3.5f), vector(4.8f, 4.8f, 6)));
    part_roughen(mane, 1.1f, vector(2.6f, 1.3f, 1.3f));
    part_join(head, shape_limb(vector(3, 0, 0), vector(5.3f, 0, -0.6f), 2, 1.7f));
    part_paint(head, muzzle, shape_ball(vector(6, 0, -1.6f), 2.3f));
    part_paint(head, matte(0x3a221a), shape_ball(vector(6.9f, 0, 0.2f), 0.95f));
    part_paint(jaw, matte(MOUTH_RGB), shape_beyond(vector(0, 0, 1), 0.4f));
    for (int side = -1; side <= 1; side += 2) {
        part_join(head, shape_ball(vector(0.3f, 2.9f * side, 3.4f), 1.2f));
        part_paint(head, matte(BEAST_EYE_RGB), shape_ball(vector(3.7f, 1.7f * side, 1.5f), 0.7f));
        if (gape > 0)
            model_add_in(model, frame, matte(TOOTH_RGB),
                         shape_limb(vector(5.8f, side, -1.6f), vector(5.9f, side, -3.2f), 0.45f, 0.15f));
    }
}

static void add_lion_leg(Model *model, Leg leg)
{
    Part *part = model_add(model, lion_fur, shape_limb(leg.hip, leg.knee, leg.fore ? 2.7f : 3.5f, 1.6f));

    model_mark_foot(model, leg.foot);
    part_join(part, shape_limb(leg.knee, leg.foot, 1.55f, 1.3f));
    part_join(part, shape_ellipsoid(vector_offset(leg.foot, 0.8f, 0, 0), vector(2.2f, 1.7f, 1.3f)));
    part_paint(part, matte(0xe2bc7c), shape_ball(leg.foot, 2.8f));
}

void build_lion(Model *model, const Moment *moment)
{
    static const Gait lope = {{0, 0.42f, 0.5f, 0.92f}, 0.72f, 0.9f, 0.35f, {8.5f, 2.8f, 14.4f}, 6.8f};
    static const Pounce pounces[ATTACK_FRAMES] = {
        {-2, -1.5f, -0.08f, 0.6f, 0.1f}, {-4, -3, -0.12f, 1.05f, 0.3f},  {1, 1, 0.6f, 1.2f, 0.8f},
        {7, 2, 0.35f, 1.25f, 0.9f},      {7, -0.5f, -0.04f, 0.6f, 0.3f}, {3, 0, 0, 0.2f, 0},
    };
    const gboolean attacks = moment->action == ACTION_ATTACK;
    const Pounce pounce = attacks ? pounces[moment->frame] : (Pounce){0};
    const Vector haunch = vector(-lope.hip.x, 0, lope.hip.z);
    const Transform trunk = transform_at(vector(0, 0, 16 + 0.5f * gait_bounce(moment)));
    const Vector tuft = vector(-22, 3 * gait_sway(moment), attacks ? 5 : -3);

    gait_collapse(model, moment, 17, 5);
    model->frame = transform_move(transform_scale(model->frame, vector(1.08f, 1.2f, 1.08f)),
                                  vector_offset(haunch, pounce.shift, 0, pounce.lift));
    model->frame = transform_move(transform_pitch(model->frame, pounce.pitch), vector_scale(haunch, -1));
    model->footprint = 11;

    Part *body =
        model_add_in(model, trunk, lion_fur, shape_limb(vector(-8, 0, 0.8f), vector(6, 0, 0), 3.8f, 5.2f));
    part_join(body, shape_limb(vector(-11, 0, 2), vector(-17, 0, -4), 0.9f, 0.65f));
    part_join(body, shape_limb(vector(-17, 0, -4), tuft, 0.65f, 0.6f));
    part_paint(body, matte(0xe6c890), shape_box(vector(0, 0, -5), vector(9, 6, 2)));
    model_add_in(model, trunk, lion_mane, shape_ball(tuft, 1.5f));
    add_lion_head(model,
                  transform_pitch(transform_move(trunk, vector(14, 0, 4.6f)), 0.15f - 0.7f * pounce.pitch),
                  pounce.gape);
    for (int number = 0; number < LEG_COUNT; number++) {
        const float swipe = pounce.paws * (number < 2 ? 1.15f : 0.8f);
        const float brace = -pounce.pitch - 0.08f * pounce.shift;

        if (!attacks)
            add_lion_leg(model, gait_pose_leg(&lope, moment, number));
        else if (number % 2 == 1)
            add_lion_leg(
                model, gait_bend_leg(&lope, number, pounce.lift < -1 ? -0.4f * swipe : swipe, 1.2f * swipe));
        else
            add_lion_leg(model, gait_bend_leg(&lope, number, brace - lope.hock, brace + 0.25f));
    }
}

/* A point on a serpent, `along` it from 0 at the tail to 1 at the head. */
static Vector serpent_point(const Moment *moment, const Strike *strike, float along)
{
    const gboolean glides = moment->action == ACTION_WALK;
    const float fallen = motion_fallen(moment);
    const float wave = 11 * along + (glides ? FULL_TURN * moment->phase : 0) + 3 * fallen;
    const float neck = ease(0.6f, 1, along);
    const float length = glides ? 32 : mix(21, 28, fallen);

    return vector(length * (lesser(along, 0.8f + 0.2f * fallen) - 0.5f) + strike->lunge * neck * along,
                  (glides ? 4 : 6.5f) * sinf(wave) * (1 - neck), 1.3f + strike->rise * neck);
}

void build_serpent(Model *model, const Moment *moment)
{
    static const Strike strikes[ATTACK_FRAMES] = {{-1, 14, 0},   {-5, 15, 0.3f}, {-7, 14, 0.7f},
                                                  {15, 8, 0.9f}, {13, 5, 0.1f},  {5, 10, 0}};
    const Material scales = {.colour = 0x7a2c18, .gloss = 0.6f};
    const Material bands = {.colour = 0x24180f, .gloss = 0.6f};
    const float alive = ease(0.9f, 0.1f, motion_fallen(moment));
    const Strike strike = moment->action == ACTION_ATTACK ? strikes[moment->frame]
                          : moment->action == ACTION_WALK ? (Strike){4, 6, 0}
                                                          : (Strike){1, 13 * alive, 1 - alive};
    const Transform head = transform_at(serpent_point(moment, &strike, 1));

    model->footprint = 0.1f;
    for (int i = 0; i < SERPENT_SEGMENTS; i++) {
        const float along = (float)i / SERPENT_SEGMENTS;
        const float radius = mix(0.45f, 1.55f, ease(0, 0.35f, along));

        model_add(model, i % 3 == 0 ? bands : scales,
                  shape_limb(serpent_point(moment, &strike, along),
                             serpent_point(moment, &strike, along + 1.0f / SERPENT_SEGMENTS), radius,
                             radius));
    }
    if (strike.rise > 9) {
        Part *hood = model_add_in(model, head, scales,
                                  shape_ellipsoid(vector(-0.3f, 0, -2.8f), vector(1.7f, 3.6f, 3.8f)));

        part_paint(hood, matte(0xe8b850), shape_beyond(vector(1, 0, 0), 0.6f));
    }

    Part *skull = model_add_in(model, transform_pitch(head, 0.4f * strike.gape), scales,
                               shape_ellipsoid(vector(1.6f, 0, 0.5f), vector(2.9f, 1.9f, 1.3f)));
    for (int side = -1; side <= 1; side += 2)
        part_paint(skull, matte(0xf8d848), shape_ball(vector(2.6f, 1.2f * side, 1.2f), 0.6f));
    model_add_in(model, transform_pitch(head, -0.7f * strike.gape), matte(0xe89078),
                 shape_ellipsoid(vector(1.6f, 0, -0.3f), vector(2.4f, 1.3f, 0.6f)));
}

/* How far a quail has left the ground for the air, from 0 to 1. */
static float airborne(const Moment *moment)
{
    switch (moment->action) {
    case ACTION_FLY:
        return 1;
    case ACTION_TAKE_OFF:
        return ease(-0.3f, 0.6f, moment->phase);
    case ACTION_LAND:
        return ease(1.05f, 0.2f, moment->phase);
    default:
        return 0.6f * motion_fallen(moment);
    }
}

static void add_wings(Model *model, Transform trunk, float spread, float flap)
{
    const Material feathers = {
        .colour = 0x6a4424, .mottle = 0xa87c48, .mottle_size = {2, 0.8f, 1}, .glow = 0.3f};

    for (int side = -1; side <= 1; side += 2) {
        const Transform shoulder = transform_roll(transform_move(trunk, vector(0.8f, 2.2f * side, 1.2f)),
                                                  side * mix(-0.9f, flap, spread));
        const Transform swept = transform_yaw(shoulder, side * mix(1.4f, 0.25f, spread));
        const float length = mix(3, 4.8f, spread);
        Part *wing =
            model_add_in(model, swept, feathers,
                         shape_ellipsoid(vector(0, side * 0.85f * length, 0), vector(2.2f, length, 0.7f)));

        part_paint(wing, matte(0x3e2816), shape_beyond(vector(0, side, 0), 1.4f * length));
    }
}

void build_quail(Model *model, const Moment *moment)
{
    const Material plumage = {.colour = 0x5a3a1e, .mottle = 0xc09858, .mottle_size = {1.6f, 0.5f, 0.6f}};
    const float spread = airborne(moment);
    const float fallen = motion_fallen(moment);
    const float peck = moment->action == ACTION_IDLE ? (moment->frame % 2 == 1 ? 1 : 0.5f) : 0;
    const float flare = moment->action == ACTION_FLY || fallen > 0 ? 0 : 0.5f * spread;
    const Transform trunk = transform_pitch(transform_at(vector(0, 0, 5.4f + 0.3f * gait_bounce(moment))),
                                            0.2f - 0.25f * spread + flare - 0.8f * peck);
    const Transform neck = transform_move(
        trunk, vector(3.8f + spread + 0.6f * gait_bounce(moment) + peck, 0, 3 - 1.6f * spread - 1.5f * peck));

    model->frame = transform_scale(model->frame, vector_all(QUAIL_SCALE));
    gait_collapse(model, moment, 5.4f, 2.8f);
    model->footprint = 4.5f;

    Part *body =
        model_add_in(model, trunk, plumage, shape_ellipsoid(vector(0, 0, 0), vector(4.5f, 3.3f, 3.2f)));
    part_join(body, shape_limb(vector(-3, 0, 0.3f), vector(-6, 0, 0), 1.7f, 0.6f));
    part_paint(body, matte(0xe2b878), shape_ball(vector(3, 0, -2), 3.5f));

    Part *head = model_add_in(model, neck, matte(0x6a4424),
                              shape_limb(vector(-1, 0, -1.6f), vector(0, 0, 0), 1.9f, 1.7f));
    part_paint(head, matte(0xf4e8c8), shape_band(0.5f, 1));
    part_paint(head, matte(0xf4e8c8), shape_ball(vector(1.4f, 0, -1.3f), 1.2f));
    model_add_in(model, neck, matte(0x33281e),
                 shape_limb(vector(1.5f, 0, 0), vector(2.8f, 0, -0.4f), 0.55f, 0.15f));
    for (int side = -1; side <= 1; side += 2) {
        const Vector foot = vector_mix(vector(0.4f + 1.8f * side * gait_sway(moment), side, 0.3f),
                                       vector(-3, side, 2), spread);

        part_paint(head, matte(BEAST_EYE_RGB), shape_ball(vector(0.8f, 1.35f * side, 0.2f), 0.5f));
        part_join(model_add(model, matte(0xc87c50), shape_limb(vector(0, side, 3), foot, 0.35f, 0.3f)),
                  shape_limb(foot, vector_offset(foot, 1.2f, 0, 0), 0.3f, 0.25f));
    }
    add_wings(model, trunk, spread,
              fallen > 0 ? mix(1, -1.1f, fallen) : 0.15f + 0.9f * cosf(FULL_TURN * moment->phase + 0.4f));
}
