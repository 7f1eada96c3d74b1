#include "face.h"

#define LASH_RGB 0x1c0e08

static Paint shade(const Face *face, float opacity, float softness)
{
    return (Paint){rgb_between(face->skin, 0x4a160e, 0.62f), opacity, softness};
}

static Paint light(const Face *face, float opacity, float softness)
{
    return (Paint){rgb_between(face->skin, 0xfff0d4, 0.62f), opacity, softness};
}

static void paint_skin(Easel *easel, const Face *face)
{
    const float jaw = face->jaw;

    easel_form(easel,
               CURVE(AT(0, -33), AT(19, -26), AT(24, -8), AT(24.5f, 7), AT(jaw, 24), AT(0.45f * jaw, 35.5f),
                     AT(0, 38), AT(-0.45f * jaw, 35.5f), AT(-jaw, 24), AT(-24.5f, 7), AT(-24, -8),
                     AT(-19, -26)),
               face->skin, 5);
    easel_fill(
        easel,
        CURVE(AT(19, -30), AT(17, -8), AT(20, 6), AT(14, 18), AT(12, 30), AT(2, 40), AT(32, 36), AT(32, -26)),
        shade(face, 0.36f, 3));
    easel_dab(easel, vector(-6, -16, 0), vector(10, 5, 0), light(face, 0.55f, 5));
    easel_dab(easel, vector(-14, 8.5f, 0), vector(5.5f, 2.6f, 0), light(face, 0.6f, 3));
    easel_dab(easel, vector(11, 9, 0), vector(3.5f, 2, 0), light(face, 0.25f, 3));
    easel_dab(easel, vector(-2, 33, 0), vector(4, 2, 0), light(face, 0.45f, 2));
    for (int side = -1; side <= 1; side += 2) {
        easel->mirror = side;
        easel_dab(easel, vector(14, 13, 0), vector(6, 4, 0), (Paint){0xc8442c, 0.24f, 5});
        easel_dab(easel, vector(10, -1.5f, 0), vector(7.5f, 4.2f, 0),
                  shade(face, 0.34f + 0.08f * side, 2.5f));
        easel_stroke(easel, CURVE(AT(22, 11), AT(17, 18), AT(15, 27)), 3,
                     shade(face, 0.1f + 0.3f * face->age, 2.5f));
        easel_stroke(easel, CURVE(AT(6.5f, 13), AT(10 + face->smile, 18), AT(12 + 1.5f * face->smile, 25)),
                     1.1f, shade(face, 0.15f + 0.4f * face->age + 0.2f * fabsf(face->smile), 0.6f));
        easel_stroke(easel, CURVE(AT(6, 4), AT(11, 6.3f), AT(17, 4.5f)), 0.8f,
                     shade(face, 0.15f + 0.5f * face->age, 0.4f));
        easel_stroke(easel, CURVE(AT(2.6f, -12), AT(2, -8), AT(2.8f, -4)), 0.8f,
                     shade(face, saturate(0.3f * face->frown), 0.3f));
        for (int line = -1; line <= 1; line++)
            easel_stroke(easel, CURVE(AT(18, 1 + line), AT(22.5f, 1 + 3 * line)), 0.6f,
                         shade(face, 0.55f * face->age, 0.2f));
    }
    easel->mirror = 1;
    for (int line = 0; line < 3; line++) {
        const float y = -13.5f - 3.2f * line;

        easel_stroke(easel, CURVE(AT(-15, y + 0.5f), AT(-7, y - 1), AT(0, y), AT(7, y - 1), AT(15, y + 0.5f)),
                     0.7f, shade(face, 0.6f * face->age * face->age, 0.3f));
    }
}

static void paint_eye(Easel *easel, const Face *face, int side)
{
    const float top = -3.1f * face->open;
    const float bottom = 2.5f - 0.7f * greater(0, face->smile);
    const float inner_top = 0.8f * top + 0.25f * face->frown;

    /* The head is turned aside, but the eyes look at the viewer. */
    const Vector pupil = vector(11 - 0.2f * easel->turn * side, -0.4f, 0);

    easel_mask(easel, CURVE(AT(5.2f, 1.1f), AT(5.2f, 1.1f), AT(8, inner_top), AT(13, top), AT(17, 0.2f),
                            AT(17, 0.2f), AT(13.5f, bottom), AT(9, bottom - 0.2f)));
    easel_dab(easel, pupil, vector(9, 6, 0), (Paint){side < 0 ? 0xf4eadc : 0xdccabc, 1, 0});
    easel_dab(easel, pupil, vector(3.1f, 3.1f, 0), (Paint){LASH_RGB, 1, 0});
    easel_dab(easel, vector_offset(pupil, 0, 0.3f, 0), vector(2.4f, 2.3f, 0), (Paint){face->iris, 1, 0.2f});
    easel_dab(easel, pupil, vector(1.35f, 1.35f, 0), (Paint){0x080404, 1, 0});
    easel_dab(easel, vector(11, top - 0.6f, 0), vector(8, 1.8f, 0), (Paint){LASH_RGB, 0.5f, 0.8f});
    easel_dab(easel, vector_offset(pupil, -1.1f * side, -0.6f, 0), vector(0.75f, 0.7f, 0),
              (Paint){0xffffff, 1, 0});

    easel->masked = FALSE;
    easel_stroke(easel,
                 CURVE(AT(5, 1.2f), AT(8, inner_top), AT(13, top), AT(17, 0),
                       AT(18 + face->kohl, 0.5f - 0.3f * face->kohl)),
                 1.2f + 0.15f * face->kohl, (Paint){LASH_RGB, 0.95f, 0});
    easel_stroke(easel, CURVE(AT(6, 1.6f), AT(9, bottom), AT(13.5f, bottom + 0.1f), AT(17, 0.5f)), 0.55f,
                 (Paint){LASH_RGB, 0.35f + 0.12f * face->kohl, 0});
    easel_stroke(easel, CURVE(AT(6, inner_top + 0.6f), AT(11.5f, top - 2), AT(17.5f, -1.8f)), 0.7f,
                 shade(face, 0.6f, 0.2f));
}

static void paint_brow(Easel *easel, const Face *face, int side)
{
    const float raised = side < 0 ? face->doubt : 0;
    const Curve *line = CURVE(AT(3, -6.8f + face->frown), AT(8, -8 + 0.45f * face->frown - 0.7f * raised),
                              AT(14.5f, -9 - raised), AT(20.5f, -5.6f - 0.3f * face->frown - 0.5f * raised));
    Curve above = *line;
    Curve below = *line;

    for (int i = 0; i < line->count; i++) {
        above.points[i].y -= face->brows * (0.5f - 0.1f * i);
        below.points[i].y += face->brows * (0.5f - 0.1f * i);
    }
    easel_stroke(easel, line, face->brows, (Paint){rgb_between(face->hair, LASH_RGB, 0.3f), 0.92f, 0.15f});
    easel_strands(easel, &above, &below, (int)(5 * face->brows), 0.55f,
                  rgb_between(face->hair, LASH_RGB, 0.2f), (Paint){face->hair, 0.8f, 0});
}

/* It stands out from the face, so it turns further. */
static void paint_nose(Easel *easel, const Face *face)
{
    const float tip = 0.35f * easel->turn;
    const float wing = 5.4f * face->nose;
    const float base = 11 + 5 * face->nose;

    easel_fill(easel,
               CURVE(AT(2, -4), AT(2 + 0.6f * tip, 4), AT(2.6f + tip, base - 4), AT(wing + 2.5f, base),
                     AT(wing + 0.5f, 7), AT(5, -1)),
               shade(face, 0.5f, 1.1f));
    easel_stroke(easel, CURVE(AT(-3.6f, -1), AT(-3.4f, 6), AT(-wing + 0.6f, base - 4)), 1.4f,
                 shade(face, 0.2f, 1));
    easel_dab(easel, vector(1.2f + 0.5f * tip, base + 0.6f, 0), vector(wing - 0.6f, 1.7f, 0),
              shade(face, 0.6f, 0.9f));
    easel_dab(easel, vector(tip, base - 3, 0), vector(3.4f, 2.6f, 0), (Paint){0xc8442c, 0.18f, 1.5f});
    easel_stroke(easel, CURVE(AT(-0.6f, -4), AT(-0.6f + 0.6f * tip, 4), AT(tip - 0.8f, base - 3)), 1.9f,
                 light(face, 0.7f, 0.9f));
    easel_dab(easel, vector(tip - 0.9f, base - 3.6f, 0), vector(1.4f, 1.1f, 0), light(face, 0.9f, 0.7f));
    for (int side = -1; side <= 1; side += 2) {
        easel_stroke(easel,
                     CURVE(AT(side * (wing - 1), base - 4.6f), AT(side * (wing + 0.3f), base - 1.8f),
                           AT(side * (wing - 1.2f), base)),
                     0.85f, shade(face, 0.8f, 0.15f));
        easel_dab(easel, vector(side * 0.54f * wing + 0.5f * tip, base - 0.3f, 0),
                  vector(1.5f * face->nose, 0.75f, 0), (Paint){0x38140c, 0.85f, 0.2f});
    }
}

static void paint_mouth(Easel *easel, const Face *face)
{
    const Rgb lips = face->lips != 0 ? face->lips : rgb_between(face->skin, 0x9c3428, 0.5f);
    const float half = 8.4f + 1.4f * face->smile;
    const float right = 24.3f - 2.4f * face->smile;
    const float left = right - 0.6f * face->doubt;
    const float lower = 24.5f + face->parting;

    easel_dab(easel, vector(0.6f, lower + 5, 0), vector(5, 1.2f, 0), shade(face, 0.5f, 1.1f));
    easel_fill(easel,
               CURVE(AT(-half, left), AT(0, 23.5f), AT(half, right), AT(4.4f, lower + 2.7f),
                     AT(0, lower + 3.5f), AT(-4.4f, lower + 2.7f)),
               (Paint){lips, 1, 0.25f});
    easel_fill(easel,
               CURVE(AT(-half, left), AT(-2.4f, 21.6f), AT(0, 22.2f), AT(2.4f, 21.6f), AT(half, right),
                     AT(0, 24.6f)),
               (Paint){rgb_between(lips, 0x40120c, 0.35f), 1, 0.1f});
    easel_dab(easel, vector(-1.2f, lower + 1.6f, 0), vector(2.8f, 0.55f, 0), light(face, 0.6f, 0.5f));
    if (face->parting > 0) {
        easel_mask(easel, CURVE(AT(-half, left), AT(0, 23.8f), AT(half, right), AT(4, lower - 0.2f),
                                AT(-4, lower - 0.2f)));
        easel_dab(easel, vector(0, 25, 0), vector(12, 7, 0), (Paint){0x34100c, 1, 0});
        easel_dab(easel, vector(0, 24, 0), vector(half - 1.6f, 2.4f, 0), (Paint){0xf4ead8, 1, 0.2f});
        easel->masked = FALSE;
    }
    easel_stroke(easel,
                 CURVE(AT(-half - 0.8f, left - 0.5f * face->smile), AT(-4, 23.9f), AT(0, 24.2f), AT(4, 23.9f),
                       AT(half + 0.8f, right - 0.5f * face->smile)),
                 0.85f, (Paint){0x38120c, 0.9f, 0});
}

static void paint_beard(Easel *easel, const Face *face)
{
    const float end = 38 + face->beard;
    const Rgb dark = rgb_between(face->hair, LASH_RGB, 0.45f);
    const Paint sheen = {rgb_between(face->hair, 0xfff0d8, 0.24f), 0.7f, 0};
    const Curve *middle =
        CURVE(AT(0, 28), AT(0, mix(28, end, 0.4f)), AT(0, mix(28, end, 0.7f)), AT(0, end + 2));

    easel_fill(easel,
               CURVE(AT(-25, 2), AT(-21, 11), AT(-13, 19), AT(0, 19), AT(13, 19), AT(21, 11), AT(25, 2),
                     AT(22, 26), AT(0, 38), AT(-22, 26)),
               (Paint){face->hair, 0.55f, 1.6f});
    easel_form(easel,
               CURVE(AT(-24.5f, 0), AT(-21, 14), AT(-13, 22), AT(-8, 29), AT(0, 30), AT(8, 29), AT(13, 22),
                     AT(21, 14), AT(24.5f, 0), AT(25.5f, 15), AT(21, mix(22, end, 0.45f)), AT(11, end - 4),
                     AT(0, end), AT(-11, end - 4), AT(-21, mix(22, end, 0.45f)), AT(-25.5f, 15)),
               face->hair, 3);
    easel->masked = FALSE;
    for (int side = -1; side <= 1; side += 2) {
        const Curve *edge = CURVE(AT(24.5f, 5), AT(24, 22), AT(18, mix(22, end, 0.65f)), AT(7, end));
        const Curve *between =
            CURVE(AT(13, 19), AT(12, mix(24, end, 0.35f)), AT(9, mix(24, end, 0.7f)), AT(3, end + 2));

        easel->mirror = side;
        easel_strands(easel, edge, between, 70, 0.7f, dark, side < 0 ? sheen : (Paint){face->hair, 0.7f, 0});
        easel_strands(easel, between, middle, 50, 0.7f, dark, sheen);
    }
    easel->mirror = 1;
}

static void paint_moustache(Easel *easel, const Face *face)
{
    const float droop = 27 - 3 * face->smile + 0.2f * face->beard;

    for (int side = -1; side <= 1; side += 2) {
        const Curve *upper = CURVE(AT(0.5f, 18), AT(6, 18), AT(11.5f, 21), AT(14, droop));
        const Curve *lower = CURVE(AT(0, 21.5f), AT(4, 22), AT(9, 23), AT(12, droop + 1));

        easel->mirror = side;
        easel_stroke(easel, CURVE(AT(-1, 19.8f), AT(5, 20), AT(10.5f, 22), AT(13, droop)), 4,
                     (Paint){rgb_between(face->hair, LASH_RGB, 0.2f), 1, 0.2f});
        easel_strands(easel, upper, lower, 30, 0.6f, rgb_between(face->hair, LASH_RGB, 0.3f),
                      (Paint){rgb_between(face->hair, 0xfff0d8, 0.2f), 0.8f, 0});
    }
    easel->mirror = 1;
}

void face_paint(Easel *easel, const Face *face)
{
    for (int side = -1; side <= 1; side += 2) {
        easel->mirror = side;
        easel_form(easel, CURVE(AT(22, -1), AT(26.5f, -3), AT(28, 3), AT(25.5f, 12), AT(22, 13)), face->skin,
                   1.5f);
        easel_stroke(easel, CURVE(AT(25, 0), AT(26.2f, 3), AT(24.5f, 9)), 1.2f, shade(face, 0.7f, 0.3f));
    }
    easel->mirror = 1;
    paint_skin(easel, face);
    paint_nose(easel, face);
    if (face->beard > 0)
        paint_beard(easel, face);
    paint_mouth(easel, face);
    if (face->beard > 0)
        paint_moustache(easel, face);
    for (int side = -1; side <= 1; side += 2) {
        easel->mirror = side;
        paint_eye(easel, face, side);
        paint_brow(easel, face, side);
    }
    easel->mirror = 1;
}
