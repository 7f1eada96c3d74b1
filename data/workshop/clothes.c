#include "clothes.h"

#define BORDER_HEIGHT 2.0f
#define MANTLE_SLACK 0.75f /* how far it stands off the robe */

#define FOLDED_HIP_HEIGHT 14.5f /* below this, cloth lies on the legs instead of hanging round them */

static const Vector creases = {1.6f, 1.6f, 4};

/* The trunk as cloth covers it, `slack` further out than a close fit. */
static Part *add_trunk(Model *model, const Skeleton *skeleton, Material cloth, float girth, float slack)
{
    const float shoulder = 3.3f * girth;
    Part *trunk = model_add_in(
        model, skeleton->chest, cloth,
        shape_ellipsoid(vector(0.1f, 0, 4), vector(3.1f * girth + slack, 4.2f * girth + slack, 6.2f)));

    trunk->melt = 1.5f;
    part_join(trunk, shape_limb(vector(0, -shoulder, 8), vector(0, shoulder, 8), 1.9f + slack, 1.9f + slack));
    part_roughen(trunk, 0.25f, creases);
    return trunk;
}

Part *clothes_add_bodice(Model *model, const Skeleton *skeleton, Material cloth, float girth)
{
    return add_trunk(model, skeleton, cloth, girth, 0);
}

void clothes_add_sleeves(Model *model, const Skeleton *skeleton, Material cloth, float length)
{
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Limb *arm = &skeleton->arms[side];
        const Vector upper_end = vector_mix(arm->middle, arm->root, greater(0, -length));
        Part *sleeve = model_add(model, cloth, shape_limb(arm->root, upper_end, 2, 1.9f));

        if (length > 0)
            part_join(sleeve, shape_limb(arm->middle, vector_mix(arm->middle, arm->end, length), 1.7f, 1.9f));
        part_roughen(sleeve, 0.25f, vector_all(1.6f));
    }
}

/* Cloth from the waist whose hem opens to take in both legs. */
static Drape drape_over_legs(const Skeleton *skeleton, float hem, float girth, float slack)
{
    const Limb *right = &skeleton->legs[SIDE_RIGHT];
    const Limb *left = &skeleton->legs[SIDE_LEFT];
    const Vector right_edge = vector_mix(right->middle, right->end, hem);
    const Vector left_edge = vector_mix(left->middle, left->end, hem);
    const float front = greater(right_edge.x, left_edge.x);
    const float back = lesser(right_edge.x, left_edge.x);
    const float flare = 0.9f * hem + slack;
    const float collapse = 1 - 0.25f * fabsf(sinf(skeleton->pose.topple));

    return (Drape){
        .top = {vector_offset(skeleton->chest.origin, 0, 0, 0.6f), 2.8f * girth + slack,
                3.7f * girth + slack},
        .hem = {vector((front + back) / 2, 0, lesser(right_edge.z, left_edge.z)),
                (3.6f + 0.3f * (front - back) + flare) * collapse, 5 + flare},
        .fold_depth = 0.42f + 0.15f * hem,
        .sway = skeleton->pose.sway,
    };
}

/* Melts the thighs into hanging cloth, so that a raised knee pushes it out instead of through it. */
static void push_with_knees(Part *cloth, const Skeleton *skeleton, const Drape *drape, float radius)
{
    cloth->melt = 1.2f;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Limb *leg = &skeleton->legs[side];

        part_join(cloth, shape_limb(vector_mix(leg->root, leg->middle, 0.3f), leg->middle, radius, radius));
        part_join(cloth,
                  shape_limb(leg->middle, vector_mix(leg->middle, leg->end, 0.5f), radius, radius - 0.2f));
    }
    part_carve(cloth, shape_beyond(vector(0, 0, -1), -drape->hem.centre.z));
}

static gboolean has_folded_legs(const Skeleton *skeleton)
{
    return skeleton->hips.origin.z < FOLDED_HIP_HEIGHT && skeleton->pose.topple < 0.5f;
}

Part *clothes_add_lap(Model *model, const Skeleton *skeleton, Material cloth, Material border, float hem,
                      float slack)
{
    Part *lap = model_add(model, cloth,
                          shape_ellipsoid(vector_offset(skeleton->hips.origin, 0, 0, 1),
                                          vector(3.5f + slack, 4.4f + slack, 4.2f + slack)));

    lap->melt = 2;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Limb *leg = &skeleton->legs[side];
        const Vector knee = vector_mix(leg->middle, leg->root, greater(0, -1.5f * hem));
        const Vector edge = vector_mix(knee, leg->end, greater(0, hem - 0.15f));

        part_join(lap, shape_limb(leg->root, knee, 2.6f + slack, 2.3f + slack));
        if (hem > 0)
            part_join(lap, shape_limb(knee, edge, 2 + slack, 2.2f + slack));
        part_paint(lap, border,
                   shape_ball(vector_mix(edge, hem > 0 ? leg->end : leg->middle, 0.3f), 2.8f + slack));
    }
    if (hem > 0)
        part_join(lap, shape_limb(skeleton->hips.origin,
                                  vector_mix(skeleton->legs[SIDE_RIGHT].middle,
                                             skeleton->legs[SIDE_LEFT].middle, 0.5f),
                                  2.8f + slack, 2.3f + slack));
    part_roughen(lap, 0.3f, vector_all(2));
    return lap;
}

Part *clothes_add_skirt(Model *model, const Skeleton *skeleton, Material cloth, float hem, float girth)
{
    if (has_folded_legs(skeleton))
        return clothes_add_lap(model, skeleton, cloth, MATERIAL_TEAM, hem, 0);

    const Drape drape = drape_over_legs(skeleton, hem, girth, 0);
    const float border = drape.hem.centre.z + 0.9f;
    Part *skirt = model_add(model, cloth, shape_drape(drape));

    push_with_knees(skirt, skeleton, &drape, 1.95f);
    part_paint(skirt, MATERIAL_TEAM, shape_band(border, border + BORDER_HEIGHT));
    return skirt;
}

Part *clothes_add_overskirt(Model *model, const Skeleton *skeleton, Material cloth, Material border,
                            float hem, float slack)
{
    if (has_folded_legs(skeleton))
        return clothes_add_lap(model, skeleton, cloth, border, hem, slack);

    const Drape drape = drape_over_legs(skeleton, hem, 1, slack);
    Part *skirt = model_add(model, cloth, shape_drape(drape));

    push_with_knees(skirt, skeleton, &drape, 1.95f + slack);
    part_paint(skirt, border, shape_band(0, drape.hem.centre.z + BORDER_HEIGHT));
    return skirt;
}

void clothes_add_sash(Model *model, const Skeleton *skeleton, float girth)
{
    const float depth = 3.3f * girth + 0.2f;
    const float width = 4.2f * girth + 0.2f;
    Part *sash = model_add_in(
        model, skeleton->chest, MATERIAL_TEAM,
        shape_drape((Drape){.top = {{0, 0, 2.1f}, depth, width}, .hem = {{0, 0, -0.9f}, depth, width}}));

    part_join(sash, shape_limb(vector(depth - 0.3f, 1, 0),
                               vector(depth + 0.9f, 1.5f + skeleton->pose.sway, -6.5f), 0.85f, 1));
    part_roughen(sash, 0.2f, vector(3, 3, 0.8f));
}

void clothes_add_baldric(Model *model, const Skeleton *skeleton)
{
    const Vector across = vector(0, 0.72f, 0.69f);
    Part *band = add_trunk(model, skeleton, MATERIAL_TEAM, 1, 0.4f);

    part_carve(band, shape_beyond(across, 5.3f));
    part_carve(band, shape_beyond(vector_scale(across, -1), -2.2f));
}

void clothes_add_mantle(Model *model, const Skeleton *skeleton, Material cloth, Material trim, float hem)
{
    const Drape drape = drape_over_legs(skeleton, hem, 1.04f, MANTLE_SLACK);
    Part *halves[] = {add_trunk(model, skeleton, cloth, 1, MANTLE_SLACK),
                      has_folded_legs(skeleton) ? clothes_add_lap(model, skeleton, cloth, cloth,
                                                                  lesser(hem, HEM_KILT), MANTLE_SLACK)
                                                : model_add(model, cloth, shape_drape(drape))};

    for (gsize i = 0; i < G_N_ELEMENTS(halves); i++) {
        part_carve(halves[i], shape_box(vector(10, 0, 0), vector(10.5f, 1.8f + 0.4f * i, 40)));
        for (Side side = 0; side < SIDE_COUNT; side++)
            part_paint(halves[i], trim,
                       shape_box(vector(0, 2.7f * side_sign(side), 0), vector(20, 0.85f, 40)));
    }
    if (!has_folded_legs(skeleton))
        part_paint(halves[1], trim, shape_band(0, drape.hem.centre.z + 1.2f));
}

Part *clothes_add_hood(Model *model, const Skeleton *skeleton, Material cloth, float opening)
{
    Part *hood = model_add_in(model, skeleton->head, cloth,
                              shape_ellipsoid(vector(-0.4f, 0, 0.8f), vector(3.7f, 3.45f, 3.5f)));

    hood->melt = 1.2f;
    part_carve(hood, shape_ellipsoid(vector(opening, 0, -1.6f), vector(4.5f, 4, 3.8f)));
    return hood;
}

void clothes_add_circlet(Model *model, const Skeleton *skeleton, Material material, float height)
{
    const Transform level = transform_pitch(skeleton->head, 0.1f);
    Part *circlet = model_add_in(model, level, material,
                                 shape_ellipsoid(vector(-0.15f, 0, height), vector(3.85f, 3.6f, 1.6f)));

    part_carve(circlet, shape_beyond(vector(0, 0, 1), height + 0.45f));
    part_carve(circlet, shape_beyond(vector(0, 0, -1), 0.5f - height));
}

void clothes_add_headcloth(Model *model, const Skeleton *skeleton, Material cloth, Material cord)
{
    Part *hood = clothes_add_hood(model, skeleton, cloth, 3.4f);

    part_join(hood, shape_drape((Drape){.top = {{-1, 0, 0.6f}, 2.7f, 3},
                                        .hem = {{-2.9f, 0, -5.2f}, 2.7f, 4.1f},
                                        .fold_depth = 0.3f,
                                        .sway = 0.4f * skeleton->pose.sway}));
    clothes_add_circlet(model, skeleton, cord, 2.5f);
}

void clothes_add_turban(Model *model, const Skeleton *skeleton, Material cloth)
{
    for (int turn = 0; turn < 3; turn++) {
        const Transform wound =
            transform_roll(transform_pitch(skeleton->head, 0.12f), turn % 2 ? 0.22f : -0.16f);
        const float radius = 3.85f - 0.25f * turn * turn;

        model_add_in(
            model, wound, cloth,
            shape_ellipsoid(vector(-0.1f, 0, 2.3f + 0.7f * turn), vector(radius, radius - 0.25f, 1.4f)));
    }
}

/* It sits behind the hairline and falls down the back, leaving chin and neck bare. */
void clothes_add_veil(Model *model, const Skeleton *skeleton, Material cloth, Material band)
{
    /* It hangs from the head, and must not swing through the chest when she looks up. */
    const float hem = -5.4f + 12 * lesser(0, skeleton->pose.nod + 0.05f);
    Part *hood = clothes_add_hood(model, skeleton, cloth, 3);

    part_join(hood, shape_ellipsoid(vector(-0.7f, 0, 0.9f), vector(3.7f, 3.5f, 3.55f)));
    part_join(hood, shape_drape((Drape){.top = {{-1.8f, 0, 0.6f}, 2.2f, 2.9f},
                                        .hem = {{hem, 0.6f * skeleton->pose.sway, -10}, 1.7f, 3.7f},
                                        .fold_depth = 0.35f,
                                        .sway = 0.5f * skeleton->pose.sway}));
    part_carve(hood, shape_beyond(vector(1, 0, 0.1f), 1.9f));
    part_paint(hood, band, shape_box(vector(2, 0, 3), vector(1.3f, 5, 3)));
    part_paint(hood, band, shape_band(-11, -8.8f));
}

void clothes_add_striped_headcloth(Model *model, const Skeleton *skeleton, Material cloth, Material stripe)
{
    Part *hood = clothes_add_hood(model, skeleton, cloth, 3.4f);

    for (Side side = 0; side < SIDE_COUNT; side++) {
        const float sign = side_sign(side);

        part_join(hood, shape_limb(vector(-1.4f, 1.3f * sign, 0.6f), vector(-2.2f, 2.9f * sign, -3.2f), 2.1f,
                                   1.6f));
    }
    part_paint(hood, stripe, shape_stripes(vector(-0.15f, 0, 1), 1.1f, 1.1f, 2.2f));
    part_paint(hood, MATERIAL_BRONZE, shape_box(vector(3, 0, 2.2f), vector(1.6f, 3, 0.6f)));
}
