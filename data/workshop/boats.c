#include "boats.h"

#include "motions.h"
#include "noise.h"
#include "people.h"

#define HALF_LENGTH 29.0f
#define SEGMENTS 12
#define REED 0xd2b262
#define DRY_REED 0xa98a42
#define ROPE 0x5c3c20

/* A point on a bundle of reeds, `along` it from -1 at the stern to 1 at the bow, and `out` from the keel. */
static Vector bundle_point(float along, float out)
{
    const float end = along * along;

    return vector(HALF_LENGTH * along * (1 - 0.08f * end), 4.1f * out * (1 - end),
                  0.4f + 0.55f * out * out * (1 - end) + (along < 0 ? 13 : 10) * end * end);
}

static float bundle_radius(float along)
{
    return 2.7f - 1.2f * along * along;
}

static void add_bundle(Model *model, float out)
{
    const Material reeds = {.colour = REED, .mottle = DRY_REED, .mottle_size = {9, 0.7f, 0.7f}};
    Part *bundle = model_add(model, reeds, shape_ball(bundle_point(0, out), bundle_radius(0)));

    for (int segment = 0; segment < SEGMENTS; segment++) {
        const float from = 2.0f * segment / SEGMENTS - 1;
        const float to = 2.0f * (segment + 1) / SEGMENTS - 1;

        part_join(bundle, shape_limb(bundle_point(from, out), bundle_point(to, out), bundle_radius(from),
                                     bundle_radius(to)));
    }
    part_paint(bundle, matte(ROPE), shape_stripes(vector(1, 0, 0), 0, 0.8f, 7));
    for (int end = -1; end <= 1; end += 2)
        part_paint(bundle, MATERIAL_TEAM, shape_ball(bundle_point(0.9f * end, 0), 4.4f));
}

/* The ends of the reeds spread like a papyrus flower. */
static void add_umbel(Model *model, float end)
{
    const Vector root = bundle_point(end, 0);

    model_add(model, matte(0x9aa04e), shape_limb(root, vector_offset(root, 1.2f * end, 0, 3.4f), 1.2f, 2.4f));
}

/* Loose reeds, which drift apart where a boat has gone down. */
static void add_flotsam(Model *model, float sunk)
{
    Random random = {.seed = 14};

    for (int i = 0; i < 12; i++) {
        const Vector place = vector_multiply(random_in_disc(&random, 24 * sunk), vector(1, 0.7f, 0));
        const Vector along = vector_towards(random_between(&random, -0.9f, 0.9f), 0);

        model_add(model, matte(i % 2 ? REED : DRY_REED),
                  shape_limb(vector_advance(place, along, -4), vector_advance(place, along, 4), 0.8f, 0.6f));
    }
}

void build_boat(Model *model, const Moment *moment)
{
    const float sunk = motion_fallen(moment);
    const Transform hull = transform_roll(
        transform_pitch(transform_move(model->frame, vector(0, 0, -8 * sunk)), 0.42f * sunk), 0.4f * sunk);

    if (sunk > 0)
        add_flotsam(model, sunk);
    model->frame = hull;
    for (int out = -2; out <= 2; out++)
        add_bundle(model, out);
    add_umbel(model, -1);
    add_umbel(model, 1);
    model_add(model, matte(0xb5603c), shape_ellipsoid(vector(16, 0, 6), vector(3, 3, 3.6f)));
    model_add(model, matte(0x8a6a3c), shape_ellipsoid(vector(11.5f, -2, 4), vector(2.8f, 2.6f, 1.8f)));

    model->frame = transform_move(hull, vector(-14, 0, 3 - 55 * sunk * sunk));
    build_boatman(model, moment);
    model->footprint = 0.1f;
}
