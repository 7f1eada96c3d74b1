#include "lion-head.h"

#include "noise.h"

#define CREAM 0xfaf0dc
#define MARKING_RGB 0x24160f
#define MOUTH_RGB 0x5c1c1c
#define TONGUE_RGB 0xd8686c
#define SCAR_RGB 0xe8b8a0
#define FRONT_OF_FACE 9.0f
#define LOCK_JOINTS 4

typedef struct {
    Model *model;
    Transform frame;
    const Lion *lion;
    const Expression *expression;
    gboolean close_up;
    float snout; /* how far forwards the nose is */
    Part *skull;
} Head;

Material lion_fur(const Lion *lion, gboolean close_up)
{
    if (!close_up)
        return matte(lion->fur);
    return (Material){.colour = rgb_between(lion->fur, 0x402810, 0.12f),
                      .mottle = rgb_between(lion->fur, CREAM, 0.12f),
                      .mottle_size = {0.7f, 0.14f, 0.5f},
                      .glow = 0.16f};
}

Material lion_pale_fur(const Lion *lion)
{
    return (Material){.colour = rgb_between(lion->fur, CREAM, 0.6f), .glow = 0.15f};
}

static float nearness(Vector point, float y, float z, float width, float height)
{
    return ease(1.25f, 0.55f, plane_length((fabsf(point.y) - y) / width, (point.z - z) / height));
}

/* Pale round the mouth and beneath the eyes, and darker down the nose and the middle of the brow. */
static Colour pattern_face(Colour plain, Vector point)
{
    const float in_front = ease(0.5f, 2, point.x);
    const float pale =
        greater(greater(nearness(point, 0.7f, -2.2f, 1.6f, 1.25f), 0.6f * ease(-1.6f, -3.2f, point.z)),
                0.75f * nearness(point, 1.65f, 0.3f, 0.85f, 0.5f));
    const float dark =
        greater(nearness(point, 0, 0.1f, 0.85f, 1.1f), 0.8f * nearness(point, 0, 2.4f, 0.35f, 1.3f));

    return vector_mix(vector_mix(plain, vector_multiply(plain, vector(0.8f, 0.72f, 0.66f)), dark * in_front),
                      colour_from_rgb(CREAM), 0.8f * pale * in_front);
}

/* The point of the face that is seen at `y` and `z` from straight ahead. */
static Vector on_face(const Head *head, float y, float z)
{
    Vector point = vector(FRONT_OF_FACE, y, z);

    for (int step = 0; step < 24 && point.x > 0; step++)
        point.x -= 0.8f * part_distance(head->skull, point);
    return point;
}

/* Paints a tapering line between two places, whose x is not used. */
static void mark(const Head *head, Rgb colour, Vector from, Vector to, float first_radius, float last_radius)
{
    const int pieces = 5;

    for (int i = 0; i < pieces; i++) {
        const Vector start = vector_mix(from, to, (float)i / pieces);
        const Vector end = vector_mix(from, to, (i + 1.0f) / pieces);

        part_paint(head->skull, matte(colour),
                   shape_limb(on_face(head, start.y, start.z), on_face(head, end.y, end.z),
                              mix(first_radius, last_radius, (float)i / pieces),
                              mix(first_radius, last_radius, (i + 1.0f) / pieces)));
    }
}

static Part *add_skull(const Head *head)
{
    Material fur = lion_fur(head->lion, head->close_up);
    const float jowl = head->lion->mane > 0 || head->lion->cub ? 1 : 0.88f;

    fur.pattern = pattern_face;

    Part *skull = model_add_in(head->model, head->frame, fur,
                               shape_ellipsoid(vector(0, 0, 0.4f), vector(3.5f, 3.05f, 2.9f)));
    skull->melt = 0.8f;
    for (int side = -1; side <= 1; side += 2) {
        part_join(skull, shape_ellipsoid(vector(0.5f, 1.55f * jowl * side, -1), vector(2.5f, 1.75f, 2.2f)));
        part_join(skull, shape_limb(vector(2.1f, 0.2f * side, 0.9f),
                                    vector(head->snout - 0.9f, 0.3f * side, -0.7f), 1, 0.75f));
        part_join(skull, shape_limb(vector(2.2f, 0.9f * side, -1.4f),
                                    vector(head->snout - 1.2f, 0.85f * jowl * side, -1.7f), 1.2f, 1));
        part_join(skull,
                  shape_ball(vector(2.2f, 1.25f * side, 1.6f - 0.15f * head->expression->frown), 0.75f));
    }
    return skull;
}

static void add_eye(const Head *head, int side)
{
    const Expression *expression = head->expression;
    const float size = head->lion->cub ? 1.25f : head->lion->mane > 0 ? 1 : 1.08f;
    const float lids =
        greater(expression->lids, head->lion->weariness * (1 - 0.6f * saturate(expression->smile)));
    const Transform socket =
        transform_yaw(transform_move(head->frame, on_face(head, 1.62f * side, 0.85f)), 0.42f * side);
    const Transform frame =
        transform_scale(transform_roll(socket, side * (0.16f + 0.2f * expression->frown)), vector_all(size));
    const float brim = mix(0.42f, -0.3f, lids);
    Part *eye = model_add_in(head->model, frame, matte(MARKING_RGB),
                             shape_ellipsoid(vector(-0.1f, 0, 0), vector(0.42f, 0.84f, 0.56f)));

    if (head->close_up) {
        part_paint(eye, (Material){.colour = head->lion->iris, .glow = 0.6f},
                   shape_ellipsoid(vector(0.2f, 0, 0.03f), vector(1, 0.5f, 0.42f)));
        part_paint(eye, matte(0x100804), shape_ball(vector(0.32f, -0.04f * side, 0.06f), 0.24f));
        part_paint(eye, (Material){.colour = 0xffffff, .glow = 1},
                   shape_ball(vector(0.29f, -0.14f, 0.15f), 0.09f));
    }

    const Vector up = vector(0, -0.3f * side * expression->frown, 1);
    part_paint(eye, matte(MARKING_RGB), shape_beyond(up, brim - 0.11f));
    part_paint(eye, lion_fur(head->lion, head->close_up), shape_beyond(up, brim));
    if (expression->smile > 0)
        part_paint(eye, lion_pale_fur(head->lion),
                   shape_ellipsoid(vector(0, 0, -0.75f), vector(2, 1.3f, 0.5f * expression->smile)));
}

static void add_ear(const Head *head, int side)
{
    const float droop = head->expression->droop;
    const float size = (head->lion->cub ? 1.2f : 1) * (head->close_up ? 0.92f : 1.2f);
    const Vector root = vector(0.9f * head->lion->mane - 0.3f * droop, side * (2.55f + 0.75f * droop),
                               3 + 0.3f * head->lion->mane - 1.1f * droop);
    const Transform turned = transform_yaw(transform_move(head->frame, root), side * (0.35f + 0.4f * droop));
    const Transform frame =
        transform_scale(transform_roll(turned, -side * (0.5f + 0.8f * droop)), vector_all(size));
    Part *ear = model_add_in(head->model, frame, lion_fur(head->lion, head->close_up),
                             shape_ellipsoid(vector_all(0), vector(0.65f, 1.15f, 1.35f)));

    part_carve(ear, shape_ellipsoid(vector(0.65f, 0, 0), vector(0.6f, 0.65f, 0.85f)));
    part_paint(ear, matte(rgb_between(head->lion->fur, 0x4a2a22, 0.6f)),
               shape_ellipsoid(vector(0.4f, 0, 0), vector(0.7f, 0.7f, 0.9f)));
    part_paint(ear, matte(rgb_between(head->lion->fur, MARKING_RGB, 0.55f)),
               shape_beyond(vector(-1, 0, 0), 0.35f));
}

static void add_nose(const Head *head)
{
    const Material leather = {.colour = head->lion->cub           ? 0xa86058
                                        : head->lion->mane > 0.5f ? 0x34221e
                                                                  : 0x70403a,
                              .gloss = 0.2f};
    const Transform frame = transform_move(head->frame, on_face(head, 0, -0.8f));
    Part *nose = model_add_in(head->model, frame, leather,
                              shape_ellipsoid(vector(-0.3f, 0, 0.12f), vector(0.55f, 0.95f, 0.3f)));

    nose->melt = 0.4f;
    part_join(nose, shape_limb(vector(-0.2f, 0, 0), vector(-0.05f, 0, -0.55f), 0.4f, 0.14f));
    for (int side = -1; side <= 1; side += 2)
        part_paint(nose, matte(0x140c08), shape_ball(vector(0.12f, 0.48f * side, -0.12f), 0.27f));
}

static void add_jaw(const Head *head)
{
    const float gape = head->expression->gape;
    const float length = head->snout - 2.7f;
    const Transform hinge = transform_pitch(transform_move(head->frame, vector(1.2f, 0, -2.35f)), -gape);
    Part *jaw = model_add_in(head->model, hinge, lion_pale_fur(head->lion),
                             shape_limb(vector(0, 0, 0), vector(length, 0, -0.5f), 1.45f, 1));

    part_paint(jaw, matte(gape > 0 ? MOUTH_RGB : MARKING_RGB),
               shape_beyond(vector(0.14f, 0, 1), gape > 0 ? 0.3f : 0.22f));
    if (gape == 0)
        return;
    model_add_in(head->model, hinge, (Material){.colour = TONGUE_RGB, .glow = 0.3f},
                 shape_ellipsoid(vector(length + (head->expression->licks ? 1 : -0.3f), 0, 0.35f),
                                 vector(1.35f, 0.7f, 0.35f)));
    for (int side = -1; side <= 1 && gape > 0.4f; side += 2) {
        const Material ivory = {.colour = 0xfffaea, .glow = 0.5f};
        const Vector gum = vector(head->snout - 0.9f, 0.9f * side, -2.4f);

        model_add_in(head->model, head->frame, ivory,
                     shape_limb(gum, vector_offset(gum, 0, 0, -1.25f), 0.3f, 0.07f));
        model_add_in(head->model, hinge, ivory,
                     shape_limb(vector(length + 0.5f, 0.6f * side, 0), vector(length + 0.7f, 0.68f * side, 1),
                                0.24f, 0.06f));
    }
}

static void add_markings(const Head *head, int side)
{
    const Expression *expression = head->expression;
    const Rgb shade = rgb_between(head->lion->fur, MARKING_RGB, 0.55f);
    const Vector lip = vector(0, 0.8f * side, -2.4f);
    const Vector cheek = vector(0, 1.5f * side, -2.3f + 0.15f * expression->smile);
    const Vector arch = vector(0, 1.5f * side, 1.85f - 0.1f * expression->frown);

    mark(head, MARKING_RGB, vector(0, 0, -1.3f), vector(0, 0, -2), 0.07f, 0.08f);
    mark(head, MARKING_RGB, vector(0, 0, -2), lip, 0.08f, 0.11f);
    mark(head, MARKING_RGB, lip, cheek, 0.11f, 0.12f);
    mark(head, MARKING_RGB, cheek,
         vector(0, (1.95f + 0.3f * expression->smile) * side, -2.3f + 0.9f * expression->smile), 0.12f,
         0.07f);
    mark(head, shade, vector(0, 1.05f * side, 0.7f), vector(0, 1.1f * side, -0.1f), 0.17f, 0.04f);
    mark(head, shade, vector(0, 0.7f * side, 1.85f - 0.55f * expression->frown), arch, 0.17f, 0.12f);
    mark(head, shade, arch, vector(0, 2.2f * side, 1.65f + 0.3f * expression->frown), 0.12f, 0.03f);
    for (int i = 0; i < 3 && expression->frown > 0.5f; i++)
        mark(head, shade, vector(0, 0.1f * side, 0.1f + 0.35f * i),
             vector(0, 0.75f * side, -0.05f + 0.45f * i), 0.07f, 0.03f);
    for (int i = 0; i < 9; i++) {
        const int row = i / 3;
        const Vector spot =
            on_face(head, side * (0.85f + 0.3f * (i % 3)), -1.45f - 0.27f * row + 0.05f * (i % 3));

        part_paint(head->skull, matte(shade), shape_ball(spot, 0.065f));
        if (i % 3 == 1)
            model_add_in(
                head->model, head->frame, (Material){.colour = CREAM, .glow = 0.8f},
                shape_limb(spot, vector_offset(spot, 0, 2.3f * side, -0.1f - 0.5f * row), 0.014f, 0.002f));
    }
    for (int i = 0; i < 7 && head->lion->cub; i++)
        part_paint(
            head->skull, matte(rgb_between(head->lion->fur, shade, 0.5f)),
            shape_ball(on_face(head, side * (0.35f + 0.24f * i), 2.3f + 0.45f * fraction(0.62f * i)), 0.12f));
}

/* A lock grows out from the mane's core, and then falls back and down. `depth` is 0 round the face. */
static void add_lock(const Head *head, Random *random, float bearing, float depth)
{
    const Lion *lion = head->lion;
    const Vector outward = vector(0, sinf(bearing), cosf(bearing));
    const float beneath = saturate(-outward.z);
    const float wildness = 0.22f + lion->raggedness;
    const float swell = lion->mane * 1.7f * sinf(2.6f * depth);
    const float length = mix(1.4f, 3.9f, lion->mane) * (0.75f + 0.75f * beneath * beneath + 0.3f * depth) *
                         random_between(random, 0.75f, 1.1f + lion->raggedness);
    const Rgb tone = rgb_between(lion->mane_front, lion->mane_back,
                                 1.7f * depth + 0.3f * beneath + random_between(random, -0.3f, 0.3f));
    const float thickness = head->close_up ? 0.27f : 1.2f;
    Vector joint = vector(mix(0.7f + 0.7f * saturate(outward.z) - 0.7f * fabsf(outward.y * outward.z),
                              -1 - 6 * lion->mane, depth),
                          outward.y * (3.05f + swell),
                          outward.z * (2.9f + 0.6f * beneath + swell * (1 + 1.4f * beneath)) - 0.1f -
                              2 * lion->mane * depth * depth);
    Vector growth = vector_add(vector_offset(outward, -0.15f - depth, 0, 0),
                               random_in_ellipsoid(random, vector_all(wildness)));

    for (int i = 0; i < LOCK_JOINTS; i++) {
        const Vector next = vector_advance(joint, vector_unit(growth), length / LOCK_JOINTS);
        const float along = (float)i / LOCK_JOINTS;
        const float further = (i + 1.0f) / LOCK_JOINTS;

        model_add_in(head->model, head->frame, (Material){.colour = tone, .glow = 0.15f},
                     shape_limb(joint, next, thickness * (1 - 0.9f * along * along),
                                thickness * (1 - 0.9f * further * further)));
        joint = next;
        growth = vector_offset(vector_unit(growth), -0.22f * (1 - beneath), 0, -0.36f);
    }
}

static void add_mane(const Head *head)
{
    const float mane = head->lion->mane;
    const int locks = head->close_up ? 1800 : 56;
    Random random = {.seed = (int)(head->lion->fur % 997)};

    part_join(model_add_in(head->model, head->frame, matte(head->lion->mane_back),
                           shape_ellipsoid(vector(-1.6f - 2 * mane, 0, -0.5f),
                                           vector(1.5f + 3 * mane, 3 + 1.7f * mane, 3.2f + 1.8f * mane))),
              shape_ellipsoid(vector(-2 - 2 * mane, 0, -2.5f - 2 * mane),
                              vector(1.5f + 2 * mane, 2 + 1.8f * mane, 2 + 2.4f * mane)));
    for (int i = 0; i < locks; i++)
        add_lock(head, &random, i * GOLDEN_ANGLE, powf((float)i / locks, 1.4f));
}

void lion_add_head(Model *model, Transform frame, const Lion *lion, const Expression *expression,
                   gboolean close_up)
{
    Head head = {model, frame, lion, expression, close_up, .snout = lion->cub ? 5 : 6.1f};

    head.skull = add_skull(&head);
    add_nose(&head);
    add_jaw(&head);
    for (int side = -1; side <= 1; side += 2) {
        add_eye(&head, side);
        add_ear(&head, side);
        if (close_up)
            add_markings(&head, side);
    }
    for (int i = 0; i < 2 && lion->scarred; i++)
        mark(&head, SCAR_RGB, vector(0, -1.1f - 0.55f * i, 2.5f - 0.3f * i), vector(0, -2 - 0.5f * i, -0.9f),
             0.13f, 0.06f);
    if (lion->mane > 0)
        add_mane(&head);
}
