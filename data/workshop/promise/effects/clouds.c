/* The pillar by day, the mountain's smoke and the glory. */
#include "billows.h"
#include "strokes.h"
#include "wonders.h"

static float vary(int strand, float up)
{
    return noise_smooth(vector(5 * up, 3.3f * strand, 0.5f));
}

static Billow shape_pillar(int strand, float up)
{
    const float lump = vary(strand, up);
    const float girth = 36 + 26 * ease(0.2f, 0, up) + 26 * ease(0.25f, 1, up) + 22 * lump;
    const Vector centre =
        vector_around(strand * GOLDEN_ANGLE + 4.5f * up, girth, 570 * up * ease(-0.2f, 0.24f, up));

    return (Billow){vector_offset(centre, 10 * sinf(7 * up), 0, 0),
                    34 + 10 * up + 16 * lump + 8 * ease(0.2f, 0, up),
                    ease(-0.01f, 0.1f, up) * ease(1.03f, 0.6f, up)};
}

static float light_pillar(Vector at)
{
    return 0.58f * ease(75, 0, fabsf(at.x)) * ease(520, 60, at.y);
}

Picture *paint_great_cloud(float phase)
{
    static const Cloud cloud = {8,        10,           shape_pillar, 120,     0x7884ac,
                                0xfffef8, light_pillar, 0xf2c288,     0xffe6a0};
    Picture *picture = picture_new((Area){-160, -650, 190, 90});

    stroke_glow(picture, vector(40, -12, 0), vector(148, 66, 0), 0x281c34, 0.4f);
    stroke_glow(picture, vector(0, 8, 0), vector(140, 62, 0), 0xf4f0ec, 1);
    billows_paint(picture, &cloud, phase);
    return picture;
}

static Billow shape_smoke(int strand, float up)
{
    const float lump = vary(strand, up);
    const float girth = sqrtf((strand + 0.5f) / 17) * (150 + 35 * up) + 40 * lump;
    const Vector centre =
        vector_around(strand * GOLDEN_ANGLE + 1.6f * up, girth, 10 + (470 - 1.1f * girth) * up);

    return (Billow){vector(centre.x + 36 * up * up, 0.5f * centre.y, centre.z),
                    (42 + 22 * up + 20 * lump) * mix(0.6f, 1, ease(0, 0.2f, up)),
                    ease(-0.02f, 0.22f, up) * ease(1.04f, 0.66f, up)};
}

static float light_smoke(Vector at)
{
    return 0.75f * ease(1, 0, plane_length(at.x / 290, at.y / 340));
}

Picture *paint_mountain_smoke(float phase)
{
    static const Cloud cloud = {17, 5, shape_smoke, 150, 0x141018, 0x80767a, light_smoke, 0x9c2c10, 0xff9a30};
    Picture *picture = picture_new((Area){-290, -520, 310, 70});

    billows_paint(picture, &cloud, phase);
    return picture;
}

/* It wells up in the middle, and rolls outwards over the roof. */
static Billow shape_glory(int strand, float up)
{
    const float lump = vary(strand, up);
    const float tier = (float)(strand % 4) / 3;
    const Vector centre = vector_around(strand * GOLDEN_ANGLE + 0.5f * up, mix(215, 110, tier) * up,
                                        mix(88, 170, tier * tier) - 14 * up);

    return (Billow){vector(centre.x, 0.34f * centre.y, centre.z + 22 * lump), 40 - 12 * up + 14 * lump,
                    ease(0, 0.18f, up) * ease(1.04f, 0.68f, up)};
}

static float light_glory(Vector at)
{
    return 0.15f + 1.2f * ease(1, 0, plane_length(at.x / 210, (at.y - 90) / 170));
}

static void add_rays(Picture *picture, Vector centre, Vector radii, float phase)
{
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            const Vector offset = vector_subtract(place_of(picture, x, y), centre);
            const Vector way = vector_scale(vector_unit(offset), 7);
            const float ray = noise_smooth(vector_add(way, vector_around(FULL_TURN * phase, 0.3f, 0)));
            const float out = plane_length(offset.x / radii.x, offset.y / radii.y);

            picture_blend(picture, x, y, colour_between(0xfffbe0, 0xffd870, out),
                          ease(1, 0.25f, out) * (0.35f + 0.55f * ease(-0.2f, 0.5f, ray)));
        }
    }
}

Picture *paint_glory(float phase)
{
    static const Cloud cloud = {24, 4, shape_glory, 110, 0xa898b8, 0xffffff, light_glory, 0xf4b058, 0xffeca0};
    Picture *picture = picture_new((Area){-260, -360, 260, 90});

    add_rays(picture, vector(0, 115, 0), vector(258, 204, 0), phase);
    billows_paint(picture, &cloud, phase);
    stroke_glow(picture, vector(0, 100, 0), vector(130, 85, 0), 0xfffff0,
                0.7f + 0.1f * sinf(FULL_TURN * phase));
    return picture;
}
