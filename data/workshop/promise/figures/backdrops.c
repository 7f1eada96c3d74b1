#include "backdrops.h"

#include "attire.h"

typedef struct {
    Rgb sky, horizon, land;
    void (*paint)(Easel *easel, Rgb land, Rgb haze);
} Place;

static void paint_ridges(Easel *easel, Rgb land, Rgb haze, float roughness)
{
    for (int ridge = 0; ridge < 3; ridge++) {
        Curve line = {.count = MOST_CURVE_POINTS};

        for (int i = 0; i < line.count - 2; i++)
            line.points[i] =
                vector(7.0f * i - 10,
                       68 + 13 * ridge + 16 * noise_layered(vector(roughness * i, 5 * ridge, 0.5f), 2), 0);
        line.points[line.count - 2] = vector(150, 150, 0);
        line.points[line.count - 1] = vector(-20, 150, 0);
        easel_fill(easel, &line, (Paint){rgb_between(haze, land, 0.4f + 0.3f * ridge), 0.9f, 0.5f});
    }
}

static void paint_mountains(Easel *easel, Rgb land, Rgb haze)
{
    paint_ridges(easel, land, haze, 0.42f);
}

static void paint_hills(Easel *easel, Rgb land, Rgb haze)
{
    paint_ridges(easel, land, haze, 0.13f);
}

static void paint_stars(Easel *easel, Rgb land, Rgb haze)
{
    for (int star = 0; star < 50; star++) {
        const float across = random_between(&easel->random, 0, EASEL_SIZE);
        const float down = random_between(&easel->random, 0, 60);

        easel_dab(easel, vector(across, down, 0), vector_all(0.45f), (Paint){0xf0f0ff, 1 - down / 70, 0.1f});
    }
    paint_mountains(easel, land, haze);
}

static void paint_sea(Easel *easel, Rgb land, Rgb haze)
{
    easel_fill(easel, CURVE(AT(-10, 72), AT(-10, 72), AT(140, 72), AT(140, 72), AT(140, 140), AT(-10, 140)),
               (Paint){land, 1, 0.5f});
    easel_strands(easel, CURVE(AT(-30, 74), AT(160, 74)), CURVE(AT(-30, 116), AT(160, 116)), 40, 0.8f, land,
                  (Paint){haze, 0.6f, 0.3f});
}

static void paint_pyramids(Easel *easel, Rgb land, Rgb haze)
{
    static const Vector peaks[] = {{113, 56, 0}, {10, 64, 0}};

    for (gsize i = 0; i < G_N_ELEMENTS(peaks); i++) {
        const float x = peaks[i].x;
        const float y = peaks[i].y;

        easel_fill(easel,
                   CURVE(AT(x, y), AT(x, y), AT(x + 50, y + 55), AT(x + 50, y + 55), AT(x - 50, y + 55),
                         AT(x - 50, y + 55)),
                   (Paint){rgb_between(haze, land, 0.5f), 1, 0.3f});
        easel_fill(easel,
                   CURVE(AT(x, y), AT(x, y), AT(x + 50, y + 55), AT(x + 50, y + 55), AT(x + 8, y + 55),
                         AT(x + 8, y + 55)),
                   (Paint){rgb_between(land, 0x40283c, 0.35f), 1, 0.3f});
    }
    easel_dab(easel, vector(64, 122, 0), vector(130, 30, 0), (Paint){land, 1, 1});
}

static void paint_curtain(Easel *easel, Rgb land, Rgb haze)
{
    static const Rgb dyes[] = {HOLY_BLUE, HOLY_PURPLE, HOLY_SCARLET};

    for (int fold = 0; fold < 15; fold++) {
        const Curve *line = CURVE(AT(9.0f * fold, -120), AT(9.0f * fold, 250));

        easel_stroke(easel, line, 6.5f, (Paint){rgb_between(dyes[fold % 3], land, 0.35f), 0.9f, 2.5f});
        easel_stroke(easel, line, 0.6f, (Paint){haze, 0.3f, 0.6f});
    }
}

static void paint_rays(Easel *easel, Rgb land, Rgb haze)
{
    const Vector centre = vector(EASEL_SIZE / 2.0f, 50, 0);

    for (int ray = 0; ray < 34; ray++) {
        const Vector reach = vector_around(ray * GOLDEN_ANGLE, 110, 0);

        easel_stroke(easel, CURVE(AT(centre.x, centre.y), AT(centre.x + reach.x, centre.y + reach.y)),
                     1.5f + ray % 4, (Paint){land, 0.5f, 1.5f});
    }
    easel_dab(easel, centre, vector_all(46), (Paint){land, 0.9f, 16});
}

static const Place places[] = {
    [BACKDROP_DAY] = {0x2c64a0, 0xf4d8a4, 0x9c6848, paint_mountains},
    [BACKDROP_DUSK] = {0x202c54, 0xf4a058, 0x4c2c38, paint_mountains},
    [BACKDROP_STORM] = {0x24141c, 0xe86428, 0x2c141c, paint_mountains},
    [BACKDROP_NIGHT] = {0x0c142c, 0x6c88b4, 0x141c30, paint_stars},
    [BACKDROP_SEA] = {0x3c80b8, 0xfce8c0, 0x1c7890, paint_sea},
    [BACKDROP_HILLS] = {0x3878b0, 0xf0e8bc, 0x4c7038, paint_hills},
    [BACKDROP_EGYPT] = {0x14505c, 0xf8c870, 0xb47c44, paint_pyramids},
    [BACKDROP_SANCTUARY] = {0x140c20, 0xf0c060, 0x180c20, paint_curtain},
    [BACKDROP_GLORY] = {0xb86c18, 0xffd878, 0xfff8d8, paint_rays},
};

Easel *backdrop_paint(Backdrop backdrop)
{
    const Place *place = &places[backdrop];
    Easel *easel = easel_new(place->sky, place->horizon);

    place->paint(easel, place->land, place->horizon);
    return easel;
}

Rgb backdrop_get_glow(Backdrop backdrop)
{
    return places[backdrop].horizon;
}
