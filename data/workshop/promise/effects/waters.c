/* Water in the air, as thousands of drops that each fly their own arc. */
#include "strokes.h"
#include "wonders.h"

#define CLEFT_HEIGHT 84.0f
#define POOL_Y (-58.0f)

static Colour colour_of_water(float froth)
{
    return froth < 0.5f ? colour_between(0x1c7ca0, 0x6cd0dc, 2 * froth)
                        : colour_between(0x6cd0dc, 0xffffff, 2 * froth - 1);
}

/* Where a drop is, which leaves @from at @speed and would drop by @fall in a time of 1. */
static Vector fly(Vector from, Vector speed, float fall, float time)
{
    return vector_offset(vector_advance(from, speed, time), 0, -fall * time * time, 0);
}

static void add_pool(Picture *picture, float phase)
{
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            const Vector at = place_of(picture, x, y);
            const Vector flat = vector(at.x / 104, (at.y - POOL_Y) / 50, 0);
            const float out = vector_length(flat) + 0.16f * noise_smooth(vector_scale(flat, 2.5f));
            const float churn = noise_drifting(vector(at.x / 11, at.y / 6, 0), vector(0, -1.5f, 1), 2, phase);
            const float ring = sinf(FULL_TURN * (4 * out - phase) + 3 * churn);

            picture_blend(picture, x, y, colour_of_water(1.15f - 1.1f * out + 0.13f * ring + 0.45f * churn),
                          0.92f * ease(0.95f, 0.66f, out));
        }
    }
}

static void add_jet(Picture *picture, float phase)
{
    enum {
        DROPS = 1500
    };

    for (int drop = 0; drop < DROPS; drop++) {
        Random random = {.seed = drop};
        /* The first are the broad, blue body of it, and the last are white flecks. */
        const float fineness = (float)drop / DROPS;
        const float aside = random_between(&random, -1, 1) * random_between(&random, 0.4f, 1);
        const float lift = random_between(&random, 20, 50 + 55 * fineness);
        const float life = fraction(phase + random_between(&random, 0, 1));
        const Vector from = vector(9 * aside, CLEFT_HEIGHT + random_between(&random, -9, 6), 0);
        const Vector speed = vector(aside * (36 + 40 * fineness * fineness), lift, 0);
        const float fall = CLEFT_HEIGHT - POOL_Y + lift + random_between(&random, -10, 10);
        const float froth = 0.15f + 0.7f * fineness - 0.2f * aside + random_between(&random, -0.15f, 0.35f);

        stroke_streak(picture, fly(from, speed, fall, greater(life - 0.11f, 0)), fly(from, speed, fall, life),
                      mix(4, 0.5f, sqrtf(fineness)), colour_of_water(froth), 0.7f);
    }
}

Picture *paint_gush(float phase)
{
    Picture *picture = picture_new((Area){-116, -130, 116, 116});

    add_pool(picture, phase);
    add_jet(picture, phase);
    stroke_glow(picture, vector(0, POOL_Y + 10, 0), vector(74, 36, 0), 0xffffff, 0.8f);
    for (int drop = 0; drop < 260; drop++) {
        const float life = fraction(phase + noise_hash(drop, 1, 1));
        const float force = 0.3f + 0.7f * noise_hash(drop, 2, 1);
        const Vector way = vector_around(drop * GOLDEN_ANGLE, force, 0);
        const Vector from = vector(34 * way.x, POOL_Y + 8 * way.y, 0);
        const Vector speed = vector(62 * way.x, 130 * force + 26 * way.y, 0);

        stroke_streak(picture, fly(from, speed, 130 * force, life - 0.05f),
                      fly(from, speed, 130 * force, life), 0.6f + noise_hash(drop, 3, 1), colour_of_water(1),
                      ease(1, 0.7f, life));
    }
    return picture;
}

Picture *paint_spray(float phase)
{
    enum {
        PLUMES = 17,
        DROPS = 4400
    };
    const float time = 0.04f + phase;
    Picture *picture = picture_new((Area){-250, -290, 250, 70});

    stroke_glow(picture, vector_all(0), vector(90 + 100 * time, 30 + 32 * time, 0), 0xf0ffff,
                ease(0, 0.15f, time) * ease(1, 0.4f, time));
    for (int drop = 0; drop < DROPS; drop++) {
        Random random = {.seed = drop};
        const int plume = drop % PLUMES;
        const float fineness = (float)drop / DROPS;
        const float aside = 2 * (plume + noise_hash(plume, 9, 0)) / PLUMES - 1;
        const float force = sqrtf(random_between(&random, 0, 1)) * (0.5f + 0.5f * noise_hash(plume, 8, 0));
        const float lift = force * (1 - 0.85f * fabsf(aside));
        const Vector stray = random_in_ellipsoid(&random, vector(18, 50, 0));
        const Vector from = vector(30 * aside + 0.25f * stray.x, 0.2f * stray.y, 0);
        const Vector speed = vector_add(vector(200 * aside * force, 900 * lift, 0), stray);
        const float fall = 820 * lift;
        const Vector at = fly(from, speed, fall, time);
        const float alpha = ease(-0.05f, 0.1f, time) * ease(1, 0.45f, time) * ease(-16, 0, at.y);

        if (fineness < 0.06f)
            stroke_glow(picture, at, vector_all(13 + 24 * time), 0xa8dce8, 0.3f * alpha);
        else
            stroke_streak(picture, fly(from, speed, fall, time - 0.03f), at,
                          mix(3.2f, 0.3f, sqrtf(fineness)) * (1 - 0.4f * time),
                          colour_of_water(0.5f + 0.5f * fineness + 0.5f * force - 0.01f * stray.x),
                          0.75f * alpha);
    }
    return picture;
}
