#include "sitter.h"

void sitter_paint_folds(Easel *easel, const Curve *first, const Curve *second, Rgb cloth)
{
    easel_strands(easel, first, second, 9, 1.8f, rgb_between(cloth, 0x2a1420, 0.6f),
                  (Paint){rgb_between(cloth, 0xffffff, 0.2f), 0.55f, 0.7f});
}

static void paint_locks(Easel *easel, const Curve *first, const Curve *second, Rgb hair)
{
    easel_strands(easel, first, second, 70, 0.8f, rgb_between(hair, 0x100804, 0.45f),
                  (Paint){rgb_between(hair, 0xfff0d8, 0.22f), 0.7f, 0});
}

void sitter_paint_shoulders(Easel *easel, const Sitter *sitter)
{
    static const Rgb beads[] = {BRONZE, FAIENCE, BRONZE, EGYPT_RED, BRONZE};
    const float neck = sitter->face.jaw - 6;
    const Rgb allegiance = sitter->hostile ? EGYPT_RED : ISRAEL_BLUE;
    const Rgb braid = sitter->braid != 0 ? sitter->braid : allegiance;

    easel_form(easel,
               CURVE(AT(-neck, 15), AT(-neck - 1, 39), AT(-29, 49), AT(-51, 57), AT(-60, 90), AT(60, 90),
                     AT(51, 57), AT(29, 49), AT(neck + 1, 39), AT(neck, 15)),
               sitter->face.skin, 6);
    easel_dab(easel, vector(4, 35, 0), vector(17, 11, 0), (Paint){0x4a160e, 0.42f, 2.5f});
    for (int side = -1; side <= 1; side += 2)
        easel_stroke(easel, CURVE(AT(3 * side, 57), AT(14 * side, 55), AT(32 * side, 56)), 1.8f,
                     (Paint){0x4a160e, 0.3f, 1.2f});
    for (gsize i = 0; sitter->collar && i < G_N_ELEMENTS(beads); i++) {
        const float reach = 4.4f * i;

        easel_stroke(easel,
                     CURVE(AT(-20 - 1.3f * reach, 34 + 0.3f * reach), AT(-15 - reach, 48 + 0.7f * reach),
                           AT(0, 54 + reach), AT(15 + reach, 48 + 0.7f * reach),
                           AT(20 + 1.3f * reach, 34 + 0.3f * reach)),
                     4.2f, (Paint){beads[i], 1, 0});
    }
    if (sitter->robe != 0) {
        easel_form(easel,
                   CURVE(AT(-neck - 3, 41), AT(-31, 47), AT(-53, 56), AT(-62, 90), AT(62, 90), AT(53, 56),
                         AT(31, 47), AT(neck + 3, 41), AT(neck - 2, 52), AT(0, 60), AT(2 - neck, 52)),
                   sitter->robe, 5);
        sitter_paint_folds(easel, CURVE(AT(-42, 50), AT(-34, 84)), CURVE(AT(42, 50), AT(34, 84)),
                           sitter->robe);
        easel_stroke(easel,
                     CURVE(AT(-neck - 5, 38), AT(-neck, 54), AT(0, 63), AT(neck, 54), AT(neck + 5, 38)), 3,
                     (Paint){braid, 0.9f, 0});
    }
    for (int side = -1; side <= 1 && sitter->mantle != 0; side += 2) {
        easel->mirror = side;
        easel_form(easel, CURVE(AT(20, 42), AT(34, 46), AT(55, 55), AT(66, 90), AT(20, 90), AT(21, 60)),
                   sitter->mantle, 4);
        sitter_paint_folds(easel, CURVE(AT(30, 46), AT(28, 84)), CURVE(AT(50, 54), AT(56, 84)),
                           sitter->mantle);
        easel_stroke(easel, CURVE(AT(25, 34), AT(27, 60), AT(26, 96)), 4, (Paint){braid, 0.9f, 0});
    }
    easel->mirror = 1;
}

static gboolean is_hooded(const Sitter *sitter)
{
    return sitter->headwear == HEADWEAR_HEADCLOTH || sitter->headwear == HEADWEAR_STRIPED ||
           sitter->headwear == HEADWEAR_VEIL;
}

void sitter_paint_nape(Easel *easel, const Sitter *sitter)
{
    const float length = sitter->hair_length;

    if (is_hooded(sitter))
        easel_form(easel, CURVE(AT(0, -36), AT(28, -18), AT(35, 58), AT(-35, 58), AT(-28, -18)),
                   rgb_between(sitter->cloth, 0x24120a, 0.62f), 4);
    if (length == 0)
        return;
    easel_form(easel,
               CURVE(AT(0, -36), AT(25, -25), AT(31, 0), AT(30, length), AT(12, length + 3),
                     AT(-12, length + 3), AT(-30, length), AT(-31, 0), AT(-25, -25)),
               rgb_between(sitter->face.hair, 0x24120a, 0.25f), 3);
    paint_locks(easel, CURVE(AT(-28, -14), AT(-31, 8), AT(-30, length + 6)),
                CURVE(AT(28, -14), AT(31, 8), AT(30, length + 6)), sitter->face.hair);
}

void sitter_paint_hair(Easel *easel, const Sitter *sitter)
{
    const float end = sitter->hair_length > 20 ? sitter->hair_length : 1;

    for (int side = -1; side <= 1; side += 2) {
        const Curve *outer =
            CURVE(AT(0, -39), AT(20, -33), AT(30, -14), AT(32, mix(-14, end, 0.6f)), AT(31, end + 2));
        const Curve *inner =
            CURVE(AT(0, -24), AT(12, -19), AT(21, -10), AT(24, mix(-10, end, 0.5f)), AT(24, end + 2));

        easel->mirror = side;
        easel_form(easel,
                   CURVE(AT(-0.5f, -39), AT(-0.5f, -39), AT(19, -33), AT(29, -15),
                         AT(32, mix(-14, end, 0.7f)), AT(28, end + 1), AT(23.5f, end - 2), AT(22, -8),
                         AT(13, -18), AT(-0.5f, -24), AT(-0.5f, -24)),
                   sitter->face.hair, 2.5f);
        easel->masked = FALSE;
        paint_locks(easel, outer, inner, sitter->face.hair);
    }
    easel->mirror = 1;
}

void sitter_paint_curls(Easel *easel, Rgb hair)
{
    const int count = 220;

    easel->masked = FALSE;
    for (int i = 0; i < count; i++) {
        const float bearing = random_between(&easel->random, -195 * DEGREES, 15 * DEGREES);
        const float reach = random_between(&easel->random, mix(0.85f, 0.5f, -sinf(bearing)), 1);
        const float tone = random_between(&easel->random, 0, 0.3f) - 0.1f * cosf(bearing);
        const Vector centre = vector(31 * reach * cosf(bearing), 35 * reach * sinf(bearing) - 4, 0);
        const float x = centre.x;
        const float y = centre.y;

        easel_dab(easel, centre, vector(3, 3, 0), (Paint){rgb_between(hair, 0x100804, 0.35f), 0.9f, 0});
        easel_stroke(easel,
                     CURVE(AT(x - 1, y + 2), AT(x - 2.2f, y - 0.5f), AT(x, y - 2.2f), AT(x + 2, y - 0.6f)),
                     1.2f, (Paint){rgb_between(hair, 0xf0b878, tone), 0.9f, 0});
    }
}

void sitter_paint_band(Easel *easel, Rgb colour, float height, float thickness)
{
    const float low = -height;
    const float high = low - thickness;

    easel_form(easel,
               CURVE(AT(-29, low + 4), AT(-16, low + 0.8f), AT(0, low), AT(16, low + 0.8f), AT(29, low + 4),
                     AT(28, high + 4), AT(16, high + 0.8f), AT(0, high), AT(-16, high + 0.8f),
                     AT(-28, high + 4)),
               colour, 1.2f);
    for (int x = -26; x <= 26; x += 4)
        easel_stroke(easel, CURVE(AT(x - 1.5f, low + 4), AT(x + 1.5f, high - 1)), 0.6f,
                     (Paint){0x24120a, 0.3f, 0.2f});
}

static void paint_hood(Easel *easel, const Sitter *sitter)
{
    const gboolean veil = sitter->headwear == HEADWEAR_VEIL;
    const float brow = veil ? -28 : -16;
    const float cheek = veil ? 28 : 23.5f;
    const float flare = sitter->headwear == HEADWEAR_STRIPED ? 46 : 39;

    easel_form(easel,
               CURVE(AT(0, -42), AT(21, -36), AT(32, -15), AT(flare - 2, 20), AT(flare + 2, 52), AT(29, 66),
                     AT(cheek + 1, 36), AT(cheek + 1, 8), AT(cheek - 3, brow + 7), AT(0, brow),
                     AT(3 - cheek, brow + 7), AT(-cheek - 1, 8), AT(-cheek - 1, 36), AT(-29, 66),
                     AT(-flare - 2, 52), AT(2 - flare, 20), AT(-32, -15), AT(-21, -36)),
               sitter->cloth, 4);
    for (int y = -38; y < 66 && sitter->headwear == HEADWEAR_STRIPED; y += 9)
        easel_stroke(easel, CURVE(AT(-90, y + 22), AT(-28, y + 5), AT(0, y), AT(28, y + 5), AT(90, y + 22)),
                     4.2f, (Paint){EGYPT_RED, 0.85f, 0});
    for (int side = -1; side <= 1; side += 2) {
        easel->mirror = side;
        sitter_paint_folds(easel, CURVE(AT(24, -22), AT(27, 15), AT(28, 64)),
                           CURVE(AT(29, -22), AT(flare - 3, 15), AT(flare + 1, 60)), sitter->cloth);
        sitter_paint_folds(easel, CURVE(AT(0, -44), AT(3, -32), AT(4, -20)),
                           CURVE(AT(6, -43), AT(21, -33), AT(28, -16)), sitter->cloth);
        if (veil)
            easel_stroke(easel,
                         CURVE(AT(-14, -26.5f), AT(0, -29.5f), AT(25.5f, -22), AT(30.5f, 8), AT(30.5f, 36),
                               AT(32, 80)),
                         2.6f, (Paint){sitter->trim, 1, 0});
    }
    easel->mirror = 1;
    if (!veil)
        sitter_paint_band(easel, sitter->trim, sitter->headwear == HEADWEAR_STRIPED ? 15 : 21, 5);
}

static void paint_turban(Easel *easel, Rgb cloth)
{
    easel_form(easel, CURVE(AT(0, -46), AT(21, -40), AT(28, -22), AT(0, -20), AT(-28, -22), AT(-21, -40)),
               cloth, 4);
    sitter_paint_folds(easel, CURVE(AT(-24, -36), AT(0, -44), AT(22, -40)),
                       CURVE(AT(-26, -24), AT(0, -32), AT(26, -28)), cloth);
    for (int side = -1; side <= 1; side += 2) {
        easel->mirror = side;
        easel_form(easel,
                   CURVE(AT(-29, -8), AT(-32, -20), AT(-20, -29), AT(6, -36), AT(25, -35), AT(28, -28),
                         AT(8, -20), AT(-14, -15)),
                   cloth, 3);
        sitter_paint_folds(easel, CURVE(AT(-32, -20), AT(-4, -32), AT(28, -35)),
                           CURVE(AT(-30, -10), AT(-2, -19), AT(28, -28)), cloth);
    }
    easel->mirror = 1;
}

static void paint_helmet(Easel *easel, const Sitter *sitter)
{
    easel_form(easel,
               CURVE(AT(0, -52), AT(0, -52), AT(11, -43), AT(25, -31), AT(29, -13), AT(0, -17), AT(-29, -13),
                     AT(-25, -31), AT(-11, -43)),
               sitter->cloth, 7);
    easel_stroke(easel, CURVE(AT(-3, -47), AT(-13, -34), AT(-16, -18)), 4, (Paint){0xfff4c8, 0.85f, 1.6f});
    easel_stroke(easel, CURVE(AT(4, -46), AT(12, -33), AT(14, -16)), 5, (Paint){0x5a3010, 0.45f, 2.5f});
    sitter_paint_band(easel, sitter->trim, 15, 6);
    for (int x = -22; x <= 22; x += 11)
        easel_dab(easel, vector(x, -18 + x * x / 250.0f, 0), vector(1.3f, 1.3f, 0), (Paint){0xf4d078, 1, 0});
}

void sitter_paint_headwear(Easel *easel, const Sitter *sitter)
{
    if (is_hooded(sitter))
        paint_hood(easel, sitter);
    else if (sitter->headwear == HEADWEAR_TURBAN)
        paint_turban(easel, sitter->cloth);
    else if (sitter->headwear == HEADWEAR_HELMET)
        paint_helmet(easel, sitter);
    else if (sitter->headwear == HEADWEAR_BAND)
        sitter_paint_band(easel, sitter->trim, 20, 4.5f);
}
