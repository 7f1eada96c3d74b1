#include "vapours.h"

#include "noise.h"

/* How much of a distance to the north shows as height. */
#define FORESHORTENING 0.5f
#define INSECTS 110

/* A ragged ball of vapour, in the space of the models. */
typedef struct {
    Vector centre;
    float radius;
    float alpha;
    float seed; /* of its outline, which changes smoothly with it */
} Puff;

typedef struct {
    Rgb shade, light;
    float softness; /* the share of a puff's radius over which it thins out */
} Vapour;

static Anchor project(const Picture *picture, Vector point)
{
    return (Anchor){picture->anchor.x + (int)lroundf(ART_SCALE * point.x),
                    picture->anchor.y - (int)lroundf(ART_SCALE * (point.z + FORESHORTENING * point.y))};
}

static void add_puff(Picture *picture, const Vapour *vapour, const Puff *puff)
{
    const Anchor centre = project(picture, puff->centre);
    const float radius = ART_SCALE * puff->radius;
    const int reach = (int)(1.4f * radius);

    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            const float billow = noise_layered(vector(1.9f * x / radius, 1.9f * y / radius, puff->seed), 3);
            const float out = plane_length(x, y) / radius + 0.36f * billow;
            /* The sun is at the upper left, of each puff and of the whole. */
            const float lit =
                0.62f - (0.26f * x + 0.38f * y) / radius - 0.3f * billow - 0.006f * puff->centre.x;

            picture_blend(picture, centre.x + x, centre.y + y,
                          colour_between(vapour->shade, vapour->light, lit),
                          puff->alpha * ease(1, 1 - vapour->softness, out));
        }
    }
}

static int compare_depths(gconstpointer a, gconstpointer b)
{
    const float first = ((const Puff *)a)->centre.y;
    const float second = ((const Puff *)b)->centre.y;

    return (first < second) - (first > second);
}

static void add_puffs(Picture *picture, const Vapour *vapour, GArray *puffs)
{
    g_array_sort(puffs, compare_depths);
    for (guint i = 0; i < puffs->len; i++)
        add_puff(picture, vapour, &g_array_index(puffs, Puff, i));
}

/* In one loop, each puff of a strand takes the place of the next. @shape gives the one at a share of the way
 * up. */
static Picture *paint_strands(Area area, const Vapour *vapour, int strands, int length,
                              Puff (*shape)(int strand, float up), float phase)
{
    Picture *picture = picture_new(area);
    g_autoptr(GArray) puffs = g_array_new(FALSE, FALSE, sizeof(Puff));

    for (int i = 0; i < strands * length; i++) {
        const int strand = i / length;
        const Puff puff = shape(strand, (i % length + fraction(phase + 0.382f * strand)) / length);

        g_array_append_val(puffs, puff);
    }
    add_puffs(picture, vapour, puffs);
    return picture;
}

static Puff shape_smoke(int strand, float up)
{
    const float curl = sinf(7 * up + 2.1f * strand) * (1 + 6 * up);

    return (Puff){vector(18 * up * up + curl, strand, 4 + 76 * up), 3.5f + 13 * up,
                  0.42f * ease(0, 0.08f, up) * ease(1, 0.15f, up), 9 * strand + 3 * up};
}

Picture *paint_smoke(float phase)
{
    static const Vapour smoke = {0x4e4a4a, 0xb4b0ac, 0.7f};

    return paint_strands((Area){-60, -210, 100, 10}, &smoke, 3, 5, shape_smoke, phase);
}

static Puff shape_cloud(int strand, float up)
{
    const float lump = noise_smooth(vector(6 * up, 3.3f * strand, 0.5f));
    const float girth = 14 + 13 * up + 14 * ease(0.18f, 0, up) + 6 * lump;
    const Vector centre = vector_around(strand * GOLDEN_ANGLE + 5.5f * up, girth, 4 + 235 * up);

    return (Puff){vector_offset(centre, 4 * sinf(7 * up), 0, 0), 16 + 7 * up + 5 * lump,
                  0.92f * ease(0, 0.08f, up) * ease(1, 0.7f, up), 9 * strand + 5 * up};
}

Picture *paint_pillar_of_cloud(float phase)
{
    static const Vapour cloud = {0x9aa2ba, 0xfffdf4, 0.36f};

    return paint_strands((Area){-160, -560, 160, 80}, &cloud, 7, 11, shape_cloud, phase);
}

static void add_speck(Picture *picture, Vector at, int size, Rgb colour, float alpha)
{
    const Anchor corner = project(picture, at);

    for (int i = 0; i < size * size; i++)
        picture_blend(picture, corner.x + i % size, corner.y + i / size, colour_from_rgb(colour), alpha);
}

Picture *paint_dust(float phase)
{
    static const Vapour dust = {0x94744e, 0xf0dcb4, 0.65f};
    const float spread = 1 - powf(0.9f - 0.9f * phase, 3);
    const float flight = 1.7f * phase + 0.1f;
    Picture *picture = picture_new((Area){-140, -130, 140, 80});
    g_autoptr(GArray) puffs = g_array_new(FALSE, FALSE, sizeof(Puff));

    for (int i = 0; i < 22; i++) {
        const float reach = sqrtf((i + 0.5f) / 22);
        const Puff puff = {vector_around(i * GOLDEN_ANGLE, 42 * reach * spread, (30 - 25 * reach) * spread),
                           (5 + 10 * spread) * (0.8f + 0.4f * noise_hash(i, 6, 0)),
                           0.75f * ease(1, 0.05f, phase), 5 * i + phase};

        g_array_append_val(puffs, puff);
    }
    add_puffs(picture, &dust, puffs);
    for (int chip = 0; chip < 14 && flight < 1; chip++) {
        const float force = 0.5f + 0.5f * noise_hash(chip, 7, 0);

        add_speck(
            picture,
            vector_around(chip * GOLDEN_ANGLE, 55 * force * flight, 110 * force * flight * (1 - flight)),
            3 + chip % 3, 0x6a4a32, 1);
    }
    return picture;
}

Picture *paint_insect_swarm(float phase)
{
    static const Vapour haze = {0x2c2a1c, 0x3c3a26, 1};
    Picture *picture = picture_new((Area){-120, -150, 120, 50});

    add_puff(picture, &haze, &(Puff){vector(0, 0, 24), 36, 0.26f, 0});
    /* Each goes round an orbit of its own, a whole number of times. */
    for (int i = 0; i < INSECTS; i++) {
        Random random = {.seed = 70 + i};
        const Vector home = vector_offset(random_in_ellipsoid(&random, vector(34, 28, 16)), 0, 0, 24);
        const float angle = random_between(&random, 0, FULL_TURN) + FULL_TURN * phase * (i % 2 ? 1 : -1);
        const float reach = random_between(&random, 4, 12);
        const Vector at = vector_add(home, vector_around(angle, reach, 0.4f * reach * sinf(2 * angle + i)));

        add_speck(picture, vector_offset(at, sinf(8 * angle) > 0 ? 0.5f : -0.5f, 0, 1), 2, 0xe8ecdc, 0.55f);
        add_speck(picture, at, 3 + (i % 4 == 0), 0x1c180e, 0.95f);
    }
    return picture;
}
