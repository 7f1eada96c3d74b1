#include "locks.h"

#define LOCK_POINTS 7
#define ROOT_RGB 0x1c1418
#define SHEEN_RGB 0xfff4dc

typedef struct {
    Rgb colour;
    float width;
    float wave;
    float length; /* as a share of the guides' */
    int count;
} Tresses;

static Curve shifted(Curve line, float across, float down)
{
    for (int i = 0; i < line.count; i++)
        line.points[i] = vector_offset(line.points[i], across, down, 0);
    return line;
}

static void paint_lock(Easel *easel, const Curve *line, float width, Rgb colour)
{
    /* Pale hair takes far more light before it shows a sheen than dark hair does. */
    const float sheen = mix(0.16f, 0.8f, colour_from_rgb(colour).y * colour_from_rgb(colour).y);
    const Curve shadow = shifted(*line, 0.6f * easel->mirror, 0.9f);

    easel_stroke(easel, &shadow, width + 0.4f, (Paint){rgb_between(colour, ROOT_RGB, 0.6f), 0.5f, 0.5f});
    easel_stroke(easel, line, width, (Paint){colour, 0.95f, 0.05f});
    for (int hair = 0; hair < 4; hair++) {
        const Curve strand = shifted(*line, 0.2f * width * (hair - 1.7f) * easel->mirror,
                                     random_between(&easel->random, -1, 1));
        const Rgb tone =
            hair < 2 ? rgb_between(colour, SHEEN_RGB, sheen) : rgb_between(colour, ROOT_RGB, 0.35f);

        easel_stroke(easel, &strand, 0.4f, (Paint){tone, 0.6f, 0});
    }
}

/* The locks nearest the tips come first, so that those from the roots lie over them. */
static void paint_tresses(Easel *easel, const Curve *first, const Curve *second, Tresses tresses)
{
    easel->masked = FALSE;
    for (int i = 0; i < tresses.count; i++) {
        const float across = fraction(i * GOLDEN_ANGLE / FULL_TURN);
        const float start = (1 - tresses.length) * saturate(1.1f - 1.35f * i / tresses.count);
        const float lag = 2.5f * across + random_between(&easel->random, 0, 1.6f);
        const float flick = random_between(&easel->random, -1, 1);
        Curve line = {.count = LOCK_POINTS};

        for (int j = 0; j < LOCK_POINTS; j++) {
            const float grown = (float)j / (LOCK_POINTS - 1);
            const float along = start + tresses.length * grown;
            const float swing = tresses.wave * (grown * sinf(13 * along + lag) + flick * grown * grown);

            line.points[j] =
                vector_offset(vector_mix(curve_along(first, along), curve_along(second, along), across),
                              swing, 0.3f * swing, 0);
        }

        const float shade = 0.1f + 0.005f * easel->mirror * line.points[LOCK_POINTS / 2].x;
        paint_lock(
            easel, &line, tresses.width,
            rgb_between(tresses.colour, 0x3c3038, (shade + random_between(&easel->random, -0.08f, 0.1f))));
    }
}

void locks_paint_nape(Easel *easel, const Sitter *sitter, float wave)
{
    const float end = sitter->hair_length + 6;

    for (int side = -1; side <= 1; side += 2) {
        easel->mirror = side;
        paint_tresses(easel, CURVE(AT(27, -20), AT(31 + wave, 0.4f * end - 8), AT(29 + 4 * wave, end)),
                      CURVE(AT(20, -20), AT(20, 0.4f * end), AT(16, end)),
                      (Tresses){rgb_between(sitter->face.hair, ROOT_RGB, 0.22f), 4.5f, wave, 0.6f, 26});
    }
    easel->mirror = 1;
}

void locks_paint_hair(Easel *easel, const Sitter *sitter, float wave)
{
    const float end = sitter->hair_length > 20 ? sitter->hair_length : 4;

    for (int side = -1; side <= 1; side += 2) {
        easel->mirror = side;
        paint_tresses(
            easel,
            CURVE(AT(-2, -37), AT(16, -36.5f), AT(28 + wave, -19), AT(30 + 2 * wave, mix(-14, end, 0.55f)),
                  AT(29 + 3 * wave, end + 3)),
            CURVE(AT(-1, -25), AT(11, -23), AT(21, -12), AT(25, mix(-10, end, 0.5f)), AT(25.5f, end + 2)),
            (Tresses){sitter->face.hair, 4.2f, wave, 0.5f, 46});
    }
    easel->mirror = 1;
}

void locks_paint_beard(Easel *easel, const Face *face, float wave)
{
    const float end = 40 + face->beard;
    const float lip = 30 + face->parting;
    const float width = lesser(4.2f, 2 + 0.14f * face->beard);

    for (int side = -1; side <= 1; side += 2) {
        const Curve *between =
            CURVE(AT(15, 21), AT(13, mix(24, end, 0.35f)), AT(10, mix(24, end, 0.7f)), AT(4, end + 1));

        easel->mirror = side;
        paint_tresses(easel, CURVE(AT(24.5f, 5), AT(24.5f, 22), AT(20, mix(22, end, 0.62f)), AT(9, end - 1)),
                      between, (Tresses){face->hair, width, wave, 0.42f, 44});
        paint_tresses(easel, CURVE(AT(11, lip - 1), AT(10, mix(lip, end, 0.5f)), AT(4, end + 1)),
                      CURVE(AT(0, lip), AT(0, mix(lip, end, 0.5f)), AT(-1, end + 3)),
                      (Tresses){face->hair, width, wave, 0.55f, 20});
    }
    for (int side = -1; side <= 1; side += 2) {
        const float droop = 27 - 3 * face->smile + 0.35f * face->beard;

        easel->mirror = side;
        paint_tresses(easel, CURVE(AT(0.5f, 18.4f), AT(7, 18.6f), AT(13, 22), AT(16, droop)),
                      CURVE(AT(0, 20.4f), AT(5, 21), AT(10, 23), AT(12.5f, droop + 1)),
                      (Tresses){face->hair, 0.6f * width, 0.3f * wave, 0.8f, 7});
    }
    easel->mirror = 1;
}
