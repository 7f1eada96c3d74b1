/* The pillar by night, the mountain and the bush. */
#include "render.h"
#include "strokes.h"
#include "wonders.h"

#define PILLAR_HEIGHT 560.0f
#define PILLAR_PITCH 120.0f /* from one of its coils to the next */

/* How hot a place is: a flame begins at 0, and is white at 1. */
typedef float (*Heat)(Vector at, float phase);

static Colour colour_of_heat(float heat)
{
    static const Rgb scale[] = {0xb81e08, 0xf05a0c, 0xff9a1c, 0xffd04c, 0xfff0a8, 0xfffff4};
    const int last = G_N_ELEMENTS(scale) - 1;
    const float position = saturate(heat) * 0.999f * last;

    return colour_between(scale[(int)position], scale[(int)position + 1], fraction(position));
}

static void add_blaze(Picture *picture, Heat measure, float phase, float alpha)
{
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            const float heat = measure(place_of(picture, x, y), phase);

            picture_blend(picture, x, y, colour_of_heat(heat), alpha * ease(-0.03f, 0.24f, heat));
        }
    }
}

/* From -1 to 1: licking tongues about @grain wide, which climb @rise in a loop. */
static float find_tongues(Vector at, float grain, float rise, float phase)
{
    const Vector point = vector(at.x / grain, at.y / grain / 2.4f, 0);
    const Vector drift = vector(0, rise / grain / 2.4f, 0);
    const float eddy =
        noise_drifting(vector(0.8f * point.x, 1.7f * point.y, 9), vector_scale(drift, 1.3f), 2, phase);

    return noise_drifting(vector_offset(point, 0.55f * eddy, 0, 0), drift, 3, phase);
}

/* They wind upwards from within an upright cylinder, whose radius and height are @size's x and y. */
static void add_sparks(Picture *picture, int count, Vector size, float phase)
{
    for (int spark = 0; spark < count; spark++) {
        const float life = fraction(phase + noise_hash(spark, 1, 0));
        Vector ends[2];

        for (int end = 0; end < 2; end++) {
            const float age = life + 0.05f * end;
            const float bearing = spark * GOLDEN_ANGLE + 1.3f * age;

            ends[end] =
                vector(size.x * mix(0.5f, 1, noise_hash(spark, 2, 0)) * (0.7f + 0.3f * age) * cosf(bearing),
                       size.y * (0.76f * noise_hash(spark, 3, 0) + 0.2f * age), 0);
        }
        stroke_streak(picture, ends[0], ends[1], 0.5f + 0.7f * noise_hash(spark, 4, 0),
                      colour_of_heat(0.95f - 0.6f * life), ease(0, 0.1f, life) * ease(1, 0.6f, life));
    }
}

static float get_pillar_radius(float height)
{
    return 50 + 34 * expf(-greater(height, 0) / 34) + 18 * ease(120, PILLAR_HEIGHT, height);
}

/* Coils of flame wind up round a white core. */
static float measure_pillar(Vector at, float phase)
{
    const float up = at.y / PILLAR_HEIGHT;
    const float sway = 6 * saturate(2 * up) * sinf(FULL_TURN * (1.4f * up - phase));
    const float across = (at.x - sway) / get_pillar_radius(at.y);
    const float out = plane_length(across, lesser(at.y - 8, 0) / 34);

    if (out > 1.9f)
        return -1;

    const float round = asinf(CLAMP(across / 2, -1, 1));
    const float tongues = find_tongues(vector(115 * round - 0.2f * at.y, at.y, 0), 14, 170, phase);
    const float coil = sinf(FULL_TURN * (at.y / PILLAR_PITCH - 0.9f * round - phase) + 1.8f * tongues);
    const float body = 1 - powf(out / (1.16f + 0.07f * coil), 1.5f);
    const float thinning = 1.7f * powf(saturate((up - 0.62f) / 0.5f), 1.9f);

    return 0.86f * body + 0.13f * coil * saturate(0.4f + out) + 0.15f * ease(0.25f, 0, up) * saturate(body) -
           thinning + tongues * (0.26f + 0.3f * out + 0.5f * thinning) * ease(-50, 30, at.y) + 0.05f;
}

Picture *paint_great_fire(float phase)
{
    Picture *picture = picture_new((Area){-170, -630, 170, 76});

    stroke_glow(picture, vector(0, 270, 0), vector(165, 360, 0), 0xff8420, 0.62f);
    stroke_glow(picture, vector_all(0), vector(168, 74, 0), 0xffb040, 0.9f);
    stroke_glow(picture, vector_all(0), vector(120, 52, 0), 0xfff0b0, 0.9f);
    add_blaze(picture, measure_pillar, phase, 1);
    add_sparks(picture, 130, vector(135, 620, 0), phase);
    return picture;
}

/* A crown of fires, of which the tallest is in the middle and the outer ones stand lower on the slopes. */
static float measure_summit(Vector at, float phase)
{
    const float across = at.x / 190;
    const float base = -18 + 16 * across * across + 26 * noise_layered(vector(at.x / 34, 0, 2), 2);
    const float peaks = 0.8f + 0.2f * cosf(at.x / 15);
    const float up = (at.y - base) / (50 + 250 * expf(-2.6f * across * across) * peaks);
    const float body = lesser(1 - up, 0.75f + 14 * up * (1.2f - fabsf(across))) - powf(fabsf(across), 4);

    if (body < -0.8f)
        return -1;
    return 0.85f * lesser(body, 1 + (at.y - base - 36) / 44) +
           find_tongues(at, 17, 110, phase) * (0.5f + 0.55f * saturate(up)) - 0.04f;
}

Picture *paint_mountain_fire(float phase)
{
    Picture *picture = picture_new((Area){-250, -370, 250, 90});

    stroke_glow(picture, vector(0, 90, 0), vector(230, 175, 0), 0xff6418, 0.6f);
    stroke_glow(picture, vector_all(0), vector(245, 85, 0), 0xff8c28, 0.8f);
    add_blaze(picture, measure_summit, phase, 1);
    add_sparks(picture, 70, vector(190, 350, 0), phase);
    return picture;
}

static float measure_bush(Vector at, float phase)
{
    const float up = saturate((at.y - 36) / 150);
    const float out = plane_length(at.x / (62 * (1 - 0.72f * up)), (at.y - 40) / (at.y > 40 ? 140 : 46));

    return 0.95f * (1 - out * out) + find_tongues(at, 13, 85, phase) * (0.6f + 0.7f * up);
}

/* Only the hottest of the tongues pass before the leaves. */
static float measure_licks(Vector at, float phase)
{
    const float out = plane_length(at.x / 54, (at.y - 40) / 52);

    return 2.2f * find_tongues(vector_offset(at, 300, 0, 0), 10, 85, phase) - 0.3f - powf(out, 4);
}

static void add_leaves(Picture *picture)
{
    static const Finish finish = {.outline = 0.3f, .occlusion_reach = 2};
    g_autoptr(Model) model = model_new();
    Random random = {.seed = 32};

    for (int i = 0; i < 26; i++) {
        const Vector way = vector_towards(i * GOLDEN_ANGLE, asinf(0.22f + 0.76f * i / 26));
        const Vector fork = vector_offset(vector_scale(way, 8), 0, 0, 4);
        const Vector tip = vector_advance(fork, vector_multiply(way, vector(1, 0.8f, 1.4f)),
                                          random_between(&random, 13, 19));
        Part *branch = model_add(model, matte(0x5a3a20), shape_limb(vector_all(0), fork, 1.2f, 0.8f));

        part_join(branch, shape_limb(fork, tip, 0.8f, 0.35f));
        for (int leaf = 0; leaf < 13; leaf++) {
            const Vector stalk = vector_mix(fork, tip, 0.25f + leaf / 16.0f);
            const Vector blade = vector_unit(vector_add(way, random_in_ellipsoid(&random, vector_all(2))));
            const Material green = {.colour = rgb_between(0x2c8a30, 0x8cd848, random_between(&random, 0, 1)),
                                    .glow = 0.6f};

            model_add(
                model, green,
                shape_limb(vector_advance(stalk, blade, 1.8f), vector_advance(stalk, blade, 4), 1.15f, 0.4f));
        }
    }

    g_autoptr(Picture) bush = render_sprite(model, &finish);
    for (int y = 0; y < bush->height; y++) {
        for (int x = 0; x < bush->width; x++) {
            const Pixel pixel = picture_get(bush, x, y);

            picture_blend(picture, x - bush->anchor.x + picture->anchor.x,
                          y - bush->anchor.y + picture->anchor.y, pixel.colour, pixel.alpha);
        }
    }
}

Picture *paint_burning_bush(float phase)
{
    Picture *picture = picture_new((Area){-104, -220, 104, 48});

    stroke_glow(picture, vector(0, 66, 0), vector(102, 112, 0), 0xffa030, 0.55f);
    stroke_glow(picture, vector_all(0), vector(100, 46, 0), 0xffc860, 0.8f);
    add_blaze(picture, measure_bush, phase, 1);
    add_leaves(picture);
    add_blaze(picture, measure_licks, phase, 0.7f);
    add_sparks(picture, 16, vector(70, 210, 0), phase);
    return picture;
}

/* Three stars flash in turn, and then it rests. */
Picture *paint_glint(float phase)
{
    static const struct {
        Vector at;
        float size, time;
    } stars[] = {{{2, 20, 0}, 24, 0.2f}, {{-15, 6, 0}, 12, 0.42f}, {{16, 34, 0}, 14, 0.6f}};
    Picture *picture = picture_new((Area){-40, -56, 40, 16});

    for (gsize i = 0; i < G_N_ELEMENTS(stars); i++) {
        const float size = 1 + stars[i].size * ease(0.24f, 0, fabsf(phase - stars[i].time));

        /* The amber sets it off from pale sand. */
        stroke_glow(picture, stars[i].at, vector_all(0.8f * size), 0xe89a18, 0.75f);
        stroke_glow(picture, stars[i].at, vector(size, 0.15f * size, 0), 0xffffff, 1);
        stroke_glow(picture, stars[i].at, vector(0.15f * size, size, 0), 0xffffff, 1);
        stroke_glow(picture, stars[i].at, vector_all(0.36f * size), 0xffffff, 1);
    }
    return picture;
}
