#include "town.h"

#include "noise.h"

#define COURSE_HEIGHT 8.0f
#define STONE_LENGTH 15.0f
#define ARCH_SPRING 40.0f
#define ARCH_STONES 11
#define STRIPE_WIDTH 5.0f
#define AWNING_PANELS 4

static Colour pattern_plaster(Colour plain, Vector point)
{
    return pattern_worn_plaster(plain, vector(1.2f * (point.x + point.y), 0, 1.2f * point.z));
}

Material town_plaster(Rgb colour)
{
    return (Material){colour, rgb_between(colour, 0xf0e0c0, 0.25f), {14, 14, 14}, .pattern = pattern_plaster};
}

void town_add_pole(Model *model, Vector from, Vector to, float radius)
{
    model_add(model, MATERIAL_TIMBER, shape_limb(from, to, radius, radius));
}

static Part *add_stone(Model *model, Transform frame, Vector radii, float tone)
{
    const Material sandstone = {rgb_between(0xb08c60, 0xccac7c, tone), 0xd4b88c, {6, 6, 4}};
    Part *stone = model_add_in(model, frame, sandstone, shape_box(vector_all(0), radii));

    part_roughen(stone, 0.45f, vector_all(3.5f));
    return stone;
}

static void add_arch(Model *model, Bounds wall, float radius)
{
    const Transform centre = transform_at(vector(0, (wall.low.y + wall.high.y) / 2, ARCH_SPRING));
    const float depth = (wall.high.y - wall.low.y) / 2 + 1.5f;

    for (int i = 0; i < ARCH_STONES; i++) {
        const Transform turned = transform_pitch(centre, HALF_TURN * (i + 0.5f) / ARCH_STONES);

        add_stone(model, transform_move(turned, vector(radius + 4.5f, 0, 0)),
                  vector(4.5f, depth - 0.3f * (i % 2), 0.5f * HALF_TURN * (radius + 2) / ARCH_STONES), 1.5f);
    }
}

void town_add_stonework(Model *model, Bounds wall, float gateway)
{
    const float radius = gateway / 2;

    for (int course = 0; wall.low.z + course * COURSE_HEIGHT < wall.high.z; course++) {
        const float z = wall.low.z + (course + 0.5f) * COURSE_HEIGHT;
        const float rise = greater(0, z - ARCH_SPRING);
        const float gap =
            gateway > 0 ? sqrtf(greater(0, powf(radius + lesser(rise, 4), 2) - rise * rise)) : 0;

        for (int i = 0; wall.low.x + (i - 0.5f * (course % 2)) * STONE_LENGTH < wall.high.x; i++) {
            const float start = wall.low.x + (i - 0.5f * (course % 2)) * STONE_LENGTH;
            const float lot = noise_hash(i, course, (int)wall.low.x);
            float left = greater(wall.low.x, start);
            float right = lesser(wall.high.x, start + STONE_LENGTH);

            if (gap > 0 && left + right < 0)
                right = lesser(right, -gap);
            else if (gap > 0)
                left = greater(left, gap);
            if (right - left > 1)
                add_stone(
                    model,
                    transform_at(vector((left + right) / 2, (wall.low.y + wall.high.y) / 2 - 0.7f * lot, z)),
                    vector((right - left) / 2 - 0.2f, (wall.high.y - wall.low.y) / 2,
                           COURSE_HEIGHT / 2 - 0.2f),
                    lot);
        }
    }
    if (gateway > 0)
        add_arch(model, wall, radius);
}

static void add_opening(Model *model, Vector sill, float half_width, float height, Material within)
{
    masonry_add_block(model, within, vector_offset(sill, -half_width, -0.3f, 0),
                      vector_offset(sill, half_width, 1, height));
    masonry_add_block(model, MATERIAL_TIMBER, vector_offset(sill, -half_width - 3, -2, height),
                      vector_offset(sill, half_width + 3, 1, height + 2.4f));
    for (int side = -1; side <= 1; side += 2)
        town_add_pole(model, vector_offset(sill, side * half_width, -0.5f, 0),
                      vector_offset(sill, side * half_width, -0.5f, height), 0.9f);
}

void town_add_house(Model *model, Vector foot, Vector size, Rgb plaster, Rgb curtain)
{
    const Vector door = vector_offset(foot, -0.18f * size.x, 0, 0);

    masonry_add_block(model, town_plaster(plaster), vector_offset(foot, -size.x / 2, 0, 0),
                      vector_offset(foot, size.x / 2, size.y, size.z));
    masonry_add_block(model, matte(rgb_between(plaster, WOOL, 0.5f)),
                      vector_offset(foot, -size.x / 2 - 1.2f, -1.2f, size.z),
                      vector_offset(foot, size.x / 2 + 1.2f, size.y, size.z + 2.5f));
    for (int i = 0; i < (int)(size.x / 12); i++) {
        const Vector beam = vector_offset(foot, 12 * i + 8 - size.x / 2, 0, size.z - 8);

        town_add_pole(model, beam, vector_offset(beam, 0, -5, 0), 1.2f);
    }
    add_opening(model, door, 11, 48, MATERIAL_DARKNESS);
    model_add(model, matte(curtain),
              shape_drape((Drape){{vector_offset(door, -2, 0, 48), 9, 1.6f},
                                  {vector_offset(door, -7, 0, 3), 4, 1.8f},
                                  0.5f}));
    add_opening(model, vector_offset(foot, 0.26f * size.x, 0, 32), 5, 12, MATERIAL_DARKNESS);
    for (int side = -1; side <= 1 && size.z > 90; side += 2)
        add_opening(model, vector_offset(foot, 0.22f * side * size.x, 0, size.z - 32), 4.5f, 13,
                    MATERIAL_DARKNESS);
}

static Vector sagged(Vector back, Vector front, float along)
{
    return vector_offset(vector_mix(back, front, along), 0, 0, -2.5f * sinf(HALF_TURN * along));
}

void town_add_awning(Model *model, Vector back, Vector front, float width, Rgb stripe)
{
    const int stripes = (int)(width / STRIPE_WIDTH);

    for (int i = 0; i < stripes; i++) {
        const Material cloth = {.colour = i % 2 == 0 ? stripe : WOOL, .glow = 0.4f};
        const Transform strip = transform_at(vector((i + 0.5f - stripes / 2.0f) * STRIPE_WIDTH, 0,
                                                    -1.5f * sinf(HALF_TURN * (i + 0.5f) / stripes)));

        for (int panel = 0; panel < AWNING_PANELS; panel++) {
            const Vector from = sagged(back, front, (float)panel / AWNING_PANELS);
            const Vector span = vector_subtract(sagged(back, front, (panel + 1.0f) / AWNING_PANELS), from);
            const Transform frame = transform_roll(transform_move(strip, vector_advance(from, span, 0.5f)),
                                                   atanf(span.z / span.y));

            model_add_in(
                model, frame, cloth,
                shape_box(vector_all(0), vector(STRIPE_WIDTH / 2, vector_length(span) / 2 + 0.1f, 0.25f)));
        }
        part_carve(model_add_in(model, transform_move(strip, front), cloth,
                                shape_ellipsoid(vector_all(0), vector(0.54f * STRIPE_WIDTH, 0.5f, 4))),
                   shape_beyond(vector(0, 0, 1), 0.2f));
    }
}

void town_add_basket(Model *model, Vector foot, float radius, Rgb fruit)
{
    const Transform frame = transform_scale(transform_at(foot), vector_all(radius / 6));
    Part *basket =
        model_add_in(model, frame, matte(0xa87838), shape_ellipsoid(vector(0, 0, 4.5f), vector(6, 6, 5.5f)));

    part_carve(basket, shape_beyond(vector(0, 0, 1), 4.5f));
    part_paint(basket, matte(0x6c4420), shape_stripes(vector(0, 0, 1), 0, 0.4f, 1.2f));
    for (int i = 0; i < 22; i++)
        model_add_in(
            model, frame,
            (Material){.colour = rgb_between(fruit, SAFFRON, 0.3f * fraction(0.62f * i)), .gloss = 0.25f},
            shape_ball(vector_around(i * GOLDEN_ANGLE, sqrtf(i), 8.4f - 0.17f * i), 1.35f));
}

void town_add_sack(Model *model, Vector foot, Rgb filling)
{
    const Transform frame = transform_at(foot);
    Part *sack =
        model_add_in(model, frame, matte(0xc0a478), shape_ellipsoid(vector(0, 0, 5), vector(7, 7, 8.5f)));

    part_join(sack, shape_ellipsoid(vector(0, 0, 12), vector(6.6f, 6.6f, 1.8f)));
    part_roughen(sack, 0.6f, vector(2.5f, 2.5f, 7));
    model_add_in(model, frame, matte(filling), shape_limb(vector(0, 0, 11), vector(0, 0, 16.5f), 5.6f, 0.8f));
}

void town_add_stall(Model *model, Vector foot, float turn, Rgb stripe)
{
    static const Rgb fruits[] = {0xb82c24, 0x78a030, 0xe88420, 0x582848};
    const Transform frame = model->frame;

    model->frame = transform_yaw(transform_move(frame, foot), turn);
    town_add_awning(model, vector(0, 18, 66), vector(0, -18, 52), 70, stripe);
    for (int side = -1; side <= 1; side += 2) {
        town_add_pole(model, vector(33 * side, -16, 0), vector(33 * side, -16, 54), 1);
        town_add_pole(model, vector(33 * side, 17, 0), vector(33 * side, 17, 67), 1);
    }
    masonry_add_block(model, MATERIAL_TIMBER, vector(-31, -14, 0), vector(31, 6, 17));
    masonry_add_block(model, matte(0x9c7448), vector(-32, -16, 17), vector(32, 7, 18.5f));
    town_add_rug(model, transform_roll(transform_at(vector(0, -16, 10.5f)), HALF_TURN / 2), 50, 15, stripe);
    for (gsize i = 0; i < G_N_ELEMENTS(fruits); i++)
        town_add_basket(model, vector(15.0f * i - 22.5f, -7, 18.5f), 6.5f,
                        fruits[(i + stripe) % G_N_ELEMENTS(fruits)]);
    model->frame = frame;
}

static Colour pattern_lozenges(Colour plain, Vector point)
{
    const float from_middle = fabsf(remainderf(point.x, 10)) + fabsf(remainderf(point.y, 10));

    if (from_middle < 1.4f)
        return colour_from_rgb(SAFFRON);
    return fabsf(from_middle - 3.8f) < 0.5f ? colour_from_rgb(WOOL) : plain;
}

void town_add_rug(Model *model, Transform frame, float length, float width, Rgb field)
{
    Part *rug = model_add_in(model, frame, matte(0x3c2830),
                             shape_box(vector_all(0), vector(length / 2, width / 2, 0.4f)));

    part_paint(rug, matte(SAFFRON), shape_box(vector_all(0), vector(length / 2 - 1.2f, width / 2 - 1.2f, 1)));
    part_paint(rug, (Material){.colour = field, .pattern = pattern_lozenges},
               shape_box(vector_all(0), vector(length / 2 - 2, width / 2 - 2, 1)));
}
