#include "lions.h"

#include "gait.h"

#define PAW_HEIGHT 1.2f
#define HALF_STEP 8.0f

/* clang-format off */
const Lion kojo = {1.27f, 1.08f, 0x7e5836, 0xe8a020, 1, 0x77726f, 0x3a383c};
const Lion amadi = {1.17f, 1, 0xb88e5e, 0xe0b030, 0.8f, 0x2e2824, 0x161418, .raggedness = 0.5f, .scarred = TRUE};
const Lion sefu = {1.07f, 0.96f, 0xd8a450, 0xc87820, 0.5f, 0xc06c26, 0x8c3c18};
const Lion mosi = {1, 0.9f, 0xb88c62, 0x9cb040, 0.66f, 0x7c4c28, 0x4a2a16, .weariness = 0.25f};
const Lion wekesa = {0.96f, 0.9f, 0xaeb0b4, 0xb89850, 0.85f, 0xffffff, 0xe0dcd6, .weariness = 0.3f};
const Lion aba = {1.02f, 0.92f, 0xf0dcb4, 0xd09030};
const Lion safara = {0.93f, 0.88f, 0xac7440, 0x88a838};
const Lion zabia = {0.93f, 0.9f, 0xd8b070, 0xa86428, .weariness = 0.2f};
const Lion denisha = {0.85f, 0.76f, 0xe4eaf0, 0x78a8c8, .weariness = 0.4f};
const Lion binta = {0.54f, 1.08f, 0xe2b872, 0xb87028, .cub = TRUE};
/* clang-format on */

/* A pose, as changes from standing square. Paws are numbered as a gait's legs are. */
typedef struct {
    Vector chest, hips, head;
    Vector paws[LEG_COUNT];
    float nod, look, tilt; /* of the head: down, left and over */
    float couched;         /* 1 lays the hocks on the ground */
    float tail_lift, tail_swing;
    float roll; /* of the whole body, about its spine */
    Expression expression;
} Stance;

static Stance trotting(float phase)
{
    static const float delays[LEG_COUNT] = {0, 0.42f, 0.5f, 0.92f};
    const float bounce = 0.45f * cosf(2 * FULL_TURN * phase);
    Stance stance = {.chest = {0, 0, bounce - 0.9f},
                     .hips = {0, 0, -0.9f - 0.5f * bounce},
                     .head = {1, 0, -1.6f},
                     .tail_lift = 0.35f,
                     .tail_swing = 0.4f * sinf(FULL_TURN * phase)};

    for (int i = 0; i < LEG_COUNT; i++) {
        const float step = FULL_TURN * (phase - delays[i]) + HALF_TURN / 2;

        stance.paws[i] = vector(HALF_STEP * sinf(step), 0, 3.4f * greater(0, cosf(step + 0.3f)));
    }
    return stance;
}

static Stance lying(void)
{
    return (Stance){.chest = {0, 0, -10},
                    .hips = {0, 1, -12},
                    .head = {-1.5f, 0, -6.8f},
                    .paws = {{6, -3.6f, 0}, {11.5f, 0, 0}, {6, 4.4f, 0}, {10.5f, 0, 0}},
                    .couched = 1,
                    .tail_swing = -1};
}

static Stance sleeping(float phase)
{
    Stance stance = lying();

    stance.chest.z += phase - 0.6f;
    stance.head = vector(0, -1.5f, -14);
    stance.look = -0.45f;
    stance.tilt = 0.2f;
    stance.expression = (Expression){.lids = 1, .droop = 0.5f};
    return stance;
}

static Stance rolling(float phase)
{
    const float wriggle = sinf(FULL_TURN * phase);

    return (Stance){.paws = {{2, -1, 3}, {2, -1, 3 + 3 * wriggle}, {0, 2, 2}, {3, 2, 3 - 3 * wriggle}},
                    .head = {0, 0, -4},
                    .nod = 0.5f,
                    .roll = 2.7f + 0.6f * wriggle,
                    .tail_swing = wriggle,
                    .expression = {.gape = 0.35f}};
}

static Stance choose_stance(const Moment *moment)
{
    static const Stance roars[ROAR_FRAMES] = {
        {.chest = {-1, 0, -1}, .head = {-1.5f, 0, -1.5f}, .nod = 0.15f, .expression = {.gape = 0.2f}},
        {.chest = {1, 0, 0},
         .head = {1.5f, 0, 2},
         .nod = -0.55f,
         .tail_lift = 0.9f,
         .expression = {.gape = 0.95f}},
        {.chest = {1, 0, 0},
         .head = {2, 0, 2.4f},
         .nod = -0.7f,
         .tail_lift = 1.1f,
         .expression = {.gape = 1.1f}},
        {.head = {1, 0, 1}, .nod = -0.35f, .tail_lift = 0.6f, .expression = {.gape = 0.6f}},
    };
    static const Stance swipes[SWIPE_FRAMES] = {
        {.chest = {-2, 0, 2},
         .hips = {-1, 0, -2},
         .head = {-3, 0, 3},
         .paws[1] = {7, -5, 19},
         .tail_lift = 0.8f,
         .expression = {.gape = 0.5f}},
        {.chest = {3, 0, 0},
         .hips = {2, 0, -1},
         .head = {3, 0, 0},
         .paws[1] = {17, -1, 11},
         .tail_lift = 1,
         .expression = {.gape = 0.8f}},
        {.chest = {2, 0, -2},
         .hips = {1, 0, 0},
         .head = {2, 0, -3},
         .paws[1] = {11, 3, 2},
         .tail_lift = 0.5f,
         .expression = {.gape = 0.2f}},
    };
    static const Stance leaps[LEAP_FRAMES] = {
        {.chest = {-1, 0, -6}, .hips = {-1, 0, -3}, .head = {0, 0, -7}, .tail_lift = 0.6f},
        {.chest = {0, 0, 10},
         .hips = {1, 0, 2},
         .head = {-2, 0, 12},
         .paws = {{-5, 0, 1}, {8, 0, 17}, {-4, 0, 1}, {9, 0, 15}}},
        {.chest = {1, 0, 10},
         .hips = {0, 0, 10},
         .head = {2, 0, 10},
         .paws = {{-9, 0, 15}, {12, 0, 16}, {-8, 0, 14}, {11, 0, 15}},
         .tail_lift = 0.9f},
        {.chest = {1, 0, -2},
         .hips = {1, 0, 5},
         .head = {2, 0, -3},
         .paws = {{-2, 0, 8}, {5, 0, 0}, {0, 0, 7}, {3, 0, 0}},
         .tail_lift = 1.3f},
    };
    const float beat = cosf(FULL_TURN * moment->phase);

    switch (moment->action) {
    case ACTION_WALK:
        return trotting(moment->phase);
    case ACTION_SIT:
        return lying();
    case ACTION_SLEEP:
    case ACTION_DEAD:
        return sleeping(moment->phase);
    case ACTION_ROLL:
        return rolling(moment->phase);
    case ACTION_ROAR:
        return roars[moment->frame];
    case ACTION_ATTACK:
        return swipes[moment->frame];
    case ACTION_JUMP:
        return leaps[moment->frame];
    case ACTION_EAT:
        return (Stance){.chest = {0, 0, -4},
                        .head = {0.5f, 0, beat - 11.5f},
                        .paws = {[1] = {3, -1, 0}, [3] = {2, 1, 0}},
                        .nod = 0.55f,
                        .expression = {.gape = 0.25f + 0.25f * beat}};
    case ACTION_NUZZLE:
        return (Stance){.chest = {1.5f, 0, -1},
                        .hips = {1, 0, 0},
                        .head = {3.5f, beat, -2.5f + beat},
                        .nod = -0.25f * beat,
                        .tilt = 0.35f * beat,
                        .tail_lift = 1.1f,
                        .tail_swing = 0.3f * beat,
                        .expression = {.gape = 0.2f, .lids = 0.8f, .licks = beat > 0}};
    default:
        return (Stance){.tail_swing = 0.25f};
    }
}

/* Where two bones of one `length` meet between their ends, bent forwards for a `way` of 1. */
static Vector find_joint(Vector top, Vector bottom, float length, float way)
{
    const Vector span = vector_subtract(bottom, top);
    const float slack = sqrtf(greater(0, length * length - vector_dot(span, span) / 4));
    const Vector joint =
        vector_advance(vector_mix(top, bottom, 0.5f), vector_unit(vector(-span.z, 0, span.x)), way * slack);

    return vector(joint.x, joint.y, greater(joint.z, 1.8f));
}

static void add_leg(Model *model, const Lion *lion, Material fur, const Stance *stance, int number,
                    Vector girdle)
{
    const gboolean fore = number % 2 == 1;
    const float side = number < 2 ? -1 : 1;
    const float bulk = mix(1, lion->girth, 0.8f);
    const Vector top =
        vector_offset(girdle, fore ? 1 : 0.2f, (fore ? 2.1f : 1.5f) * bulk * side, fore ? 0 : -1.1f);
    const Vector paw =
        vector_add(vector((fore ? 8 : -10) + 0.9f * side, 2.6f * side, PAW_HEIGHT), stance->paws[number]);
    const Vector ankle =
        fore ? vector_offset(paw, -0.6f, 0, 0.8f)
             : vector_offset(paw, mix(-1.6f, -5, stance->couched), 0, 4.2f * (1 - stance->couched));
    const Vector joint = fore ? find_joint(top, ankle, 6.9f, -1) : find_joint(top, ankle, 5.5f, 1);
    Part *leg = model_add(model, fur, shape_limb(top, joint, (fore ? 3 : 3.5f) * bulk, 2.05f * bulk));

    leg->melt = 1;
    part_join(leg, shape_limb(joint, ankle, 1.95f * bulk, (fore ? 1.45f : 1.15f) * bulk));
    part_join(leg, shape_limb(ankle, paw, 1.15f * bulk, 1.2f * bulk));
    part_join(leg, shape_ellipsoid(vector_offset(paw, 0.8f, 0, 0), vector(2.1f, 1.7f * bulk, PAW_HEIGHT)));
    part_paint(leg, lion_pale_fur(lion), shape_ball(vector_offset(paw, 1.7f, 0, -0.3f), 2));
    for (int i = 0; i < 3 && lion->scarred; i++)
        part_paint(leg, matte(0x6c3424),
                   shape_limb(vector_offset(top, 1.5f * i - 1, 3 * side, 1.5f),
                              vector_offset(top, 1.5f * i - 2, 3 * side, -2.5f), 0.5f, 0.45f));
    model_mark_foot(model, paw);
}

static void add_tail(Model *model, const Lion *lion, Material fur, const Stance *stance, Vector hips)
{
    const int joints = lion->cub ? 5 : 7;
    Vector joint = vector_offset(hips, -3.2f, 0, 1.6f);

    for (int i = 0; i < joints; i++) {
        const float along = (float)i / joints;
        const float pitch =
            stance->tail_lift - 0.7f - 0.7f * sinf(FULL_TURN * 0.7f * along) + 0.7f * along * along;
        Vector next =
            vector_advance(joint, vector_towards(HALF_TURN - 2 * stance->tail_swing * along, pitch), 2.2f);

        next.z = greater(next.z, 1);
        model_add(model, fur, shape_limb(joint, next, mix(0.95f, 0.6f, along), mix(0.9f, 0.55f, along)));
        if (i == joints - 1)
            model_add(model, matte(lion->mane > 0 ? lion->mane_back : rgb_between(lion->fur, 0x2a1a10, 0.7f)),
                      shape_limb(joint, next, 0.8f, 1.3f));
        joint = next;
    }
}

static void add_lion(Model *model, const Moment *moment, gboolean close_up)
{
    const Lion *lion = moment->design;
    const Stance stance = choose_stance(moment);
    const Material fur = lion_fur(lion, close_up);
    const Vector chest = vector_add(vector(6.5f, 0, 15.2f), stance.chest);
    const Vector hips = vector_add(vector(-9, 0, 16), stance.hips);
    const Vector head = vector_add(vector(16, 0, 20.5f + lion->mane - 3 * lion->weariness), stance.head);
    const Vector stretch = lion->cub ? vector(0.9f, 1.2f, 0.95f) : vector(1, 1.12f, 1);
    const float head_size = lion->cub ? 1.65f : lion->mane > 0 ? 1.22f : 1.18f;

    model->footprint = 10 * lion->size;
    model->frame = transform_scale(model->frame, vector_scale(stretch, lion->size));
    if (stance.roll != 0)
        model->frame =
            transform_move(transform_roll(transform_move(model->frame, vector(0, 0, 6)), -stance.roll),
                           vector(0, 0, -15.5f));

    Part *trunk =
        model_add(model, fur, shape_ellipsoid(chest, vector(6, 4.3f * lion->girth, 5.6f * lion->girth)));
    trunk->melt = 2;
    part_join(trunk,
              shape_limb(vector_offset(chest, -3, 0, -0.3f), hips, 4.6f * lion->girth, 3.8f * lion->girth));
    part_join(trunk, shape_limb(vector_offset(chest, 2, 0, 1), vector_offset(head, -2, 0, -0.6f),
                                3.8f * lion->girth, 2.9f));
    part_paint(trunk, lion_pale_fur(lion),
               shape_limb(vector_offset(chest, 0, 0, -7.6f * lion->girth),
                          vector_offset(hips, 2, 0, -6 * lion->girth), 4, 3.6f));
    part_paint(trunk, lion_pale_fur(lion),
               shape_limb(vector_offset(chest, 5, 0, -3), vector_offset(head, 0, 0, -4), 2.6f, 2.6f));
    for (int number = 0; number < LEG_COUNT; number++)
        add_leg(model, lion, fur, &stance, number, number % 2 == 1 ? chest : hips);
    add_tail(model, lion, fur, &stance, hips);

    /* The map's camera looks down, so the chin is raised to show the face. */
    const Transform neck = transform_scale(transform_at(head), vector_divide(vector_all(head_size), stretch));
    const Transform turned =
        transform_pitch(transform_yaw(neck, stance.look), (close_up ? 0 : 0.12f) - stance.nod);
    lion_add_head(model, transform_roll(turned, stance.tilt), lion, &stance.expression, close_up);
}

void build_pride_lion(Model *model, const Moment *moment)
{
    add_lion(model, moment, FALSE);
}

void build_pride_lion_close_up(Model *model, const Moment *moment)
{
    add_lion(model, moment, TRUE);
}
