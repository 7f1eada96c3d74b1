#include "finery.h"

#include "attire.h"
#include "leaders.h"
#include "people.h"
#include "strangers.h"

#define GOLD 0xe8b438

static void paint_bead(Easel *easel, Vector centre, float radius, Rgb colour)
{
    easel_dab(easel, vector_offset(centre, 0.2f, 0.3f, 0), vector_all(radius + 0.4f),
              (Paint){0x2c1408, 0.75f, 0.1f});
    easel_dab(easel, centre, vector_all(radius), (Paint){colour, 1, 0});
    easel_dab(easel, vector_offset(centre, -0.3f * radius, -0.35f * radius, 0), vector_all(0.32f * radius),
              (Paint){0xfffce8, 0.8f, 0.25f * radius});
}

static void paint_beads(Easel *easel, const Curve *string, int count, float radius, Rgb colour)
{
    easel->masked = FALSE;
    for (int bead = 0; bead < count; bead++)
        paint_bead(easel, curve_along(string, bead / (count - 1.0f)), radius, colour);
}

void finery_paint_striped_mantle(Easel *easel, const Sitter *sitter)
{
    for (int side = -1; side <= 1; side += 2) {
        const Curve *stripe = CURVE(AT(38, 10), AT(39, 50), AT(42, 76), AT(43, 120));

        easel->mirror = side;
        easel_form(easel, CURVE(AT(17, 36), AT(34, 41), AT(57, 51), AT(70, 90), AT(16, 90), AT(19, 60)),
                   sitter->mantle, 4);
        easel_stroke(easel, stripe, 9, (Paint){LINEN, 0.9f, 0});
        easel_stroke(easel, stripe, 4, (Paint){MOSES_STRIPE, 0.95f, 0});
        sitter_paint_folds(easel, CURVE(AT(48, 44), AT(50, 84)), CURVE(AT(58, 50), AT(66, 84)),
                           sitter->mantle);
    }
    easel->mirror = 1;
}

void finery_paint_scales(Easel *easel, const Sitter *sitter)
{
    easel_form(easel, CURVE(AT(-24, 50), AT(0, 58), AT(24, 50), AT(32, 90), AT(-32, 90)), 0x4a2c14, 2);
    for (int row = 4; row >= 0; row--) {
        for (int column = -6; column <= 6; column++) {
            const float x = 5.2f * column + 2.6f * (row % 2);

            paint_bead(easel, vector(x, 60 + 4 * row - x * x / 80, 0), 2.6f, sitter->robe);
        }
    }
    for (int side = -1; side <= 1; side += 2) {
        easel->mirror = side;
        easel_form(easel, CURVE(AT(16, 39), AT(34, 43), AT(56, 52), AT(68, 90), AT(34, 90), AT(24, 60)),
                   sitter->mantle, 4);
        sitter_paint_folds(easel, CURVE(AT(22, 52), AT(32, 70), AT(40, 90)),
                           CURVE(AT(24, 46), AT(48, 52), AT(66, 70)), sitter->mantle);
        easel->masked = FALSE;
        paint_bead(easel, vector(25, 54, 0), 3.6f, GOLD);
    }
    easel->mirror = 1;
}

/* It is in the colour of the sitter's `braid`. */
void finery_paint_fleece(Easel *easel, const Sitter *sitter)
{
    easel->masked = FALSE;
    for (int tuft = 0; tuft < 520; tuft++) {
        const float along = random_between(&easel->random, 0, 1);
        const float depth = 1 - tuft / 520.0f;
        const float x = (tuft % 2 ? 1 : -1) * mix(18, 56, along);
        const float y = 38 + 12 * along + depth * mix(26, 9, along);
        const Curve *curl =
            CURVE(AT(x - 1.5f, y - 2), AT(x + 1.2f, y), AT(x + 0.6f, y + 3), AT(x - 1.6f, y + 3.6f));

        easel_stroke(easel, curl, 3.4f, (Paint){rgb_between(sitter->braid, 0x30180c, 0.45f), 0.7f, 0.3f});
        easel_stroke(
            easel, curl, 2,
            (Paint){rgb_between(sitter->braid, 0xfff4dc, random_between(&easel->random, 0, 0.25f)), 1, 0.1f});
    }
}

/* The portrait ends after the first two of its four rows of stones. */
void finery_paint_breastplate(Easel *easel, const Sitter *sitter)
{
    static const Rgb threads[] = {HOLY_BLUE, HOLY_SCARLET, HOLY_PURPLE};
    static const Rgb stones[] = {0xd02820, 0xe8e060, 0x20a060, 0x20b890, 0x2848d0, 0xe8f0ff};

    easel_form(easel,
               CURVE(AT(-22, 43), AT(-42, 49), AT(-44, 90), AT(44, 90), AT(42, 49), AT(22, 43), AT(0, 50)),
               GOLD, 3);
    for (int thread = 0; thread < 9; thread++)
        easel_stroke(
            easel,
            CURVE(AT(-110, 52 + 3.4f * thread), AT(0, 45 + 3.4f * thread), AT(110, 52 + 3.4f * thread)), 1.5f,
            (Paint){threads[thread % 3], 0.85f, 0});
    easel_form(easel,
               CURVE(AT(-19, 53), AT(-19, 53), AT(19, 53), AT(19, 53), AT(19, 95), AT(19, 95), AT(-19, 95),
                     AT(-19, 95)),
               GOLD, 1.5f);
    for (int i = 0; i < (int)G_N_ELEMENTS(stones); i++) {
        const int row = i / 3;

        paint_bead(easel, vector(11.5f * (i % 3 - 1), 59.5f + 9 * row, 0), 3.5f, stones[i]);
    }
    for (int side = -1; side <= 1; side += 2) {
        paint_beads(easel, CURVE(AT(18 * side, 55), AT(27 * side, 54), AT(35 * side, 48)), 8, 1, GOLD);
        paint_bead(easel, vector(36 * side, 46, 0), 5, GOLD);
        paint_bead(easel, vector(36 * side, 46, 0), 3.2f, 0x241c28);
    }
}

void finery_paint_necklace(Easel *easel, const Sitter *sitter)
{
    paint_beads(easel, CURVE(AT(-15, 43), AT(-10, 52), AT(0, 55.5f), AT(10, 52), AT(15, 43)), 15, 1.3f, GOLD);
    paint_bead(easel, vector(0, 58, 0), 2.2f, FAIENCE);
}

/* Linen that is wound round and round, up to `height` above the eyes. */
static void paint_windings(Easel *easel, Rgb cloth, float height, float width)
{
    easel_form(easel,
               CURVE(AT(0, -height), AT(0.7f * width, 3 - height), AT(width, 15 - height), AT(28, -16),
                     AT(0, -19), AT(-28, -16), AT(-width, 15 - height), AT(-0.7f * width, 3 - height)),
               cloth, 5);
    for (int turn = 0; turn < 6; turn++) {
        const float y = -25 - 4.5f * turn;
        const float slant = turn % 2 ? 3 : -2;

        easel_stroke(easel, CURVE(AT(-44, y + 9 + slant), AT(0, y), AT(44, y + 9 - slant)), 1.1f,
                     (Paint){rgb_between(cloth, 0x2a1420, 0.6f), 0.45f, 0.6f});
    }
}

void finery_paint_cap(Easel *easel, const Sitter *sitter)
{
    paint_windings(easel, sitter->cloth, 49, 25);
    sitter_paint_band(easel, sitter->trim, 17, 6);
}

void finery_paint_mitre(Easel *easel, const Sitter *sitter)
{
    paint_windings(easel, sitter->cloth, 51, 34);
    sitter_paint_band(easel, sitter->trim, 17, 5);
    easel_form(easel,
               CURVE(AT(-17, -15), AT(-17, -15), AT(0, -16.5f), AT(17, -15), AT(17, -15), AT(17, -25),
                     AT(17, -25), AT(0, -28), AT(-17, -25), AT(-17, -25)),
               GOLD, 1.5f);
    easel_stroke(easel, CURVE(AT(-16, -24), AT(-4, -26), AT(8, -26)), 1.4f, (Paint){0xfff8d0, 0.9f, 0.4f});

    /* The engraving is too fine to read. */
    for (int letter = 0; letter < 8; letter++) {
        const float x = 3.2f * letter - 12 + (letter > 4 ? 1.6f : 0);

        easel_stroke(easel, CURVE(AT(x - 1, -23), AT(x + 0.8f, -22.6f), AT(x + 0.8f, -19.5f - letter % 2)),
                     0.8f, (Paint){0x5c340c, 0.9f, 0});
    }
}

void finery_paint_crown(Easel *easel, const Sitter *sitter)
{
    paint_windings(easel, sitter->cloth, 49, 24);
    for (int point = -2; point <= 2; point++) {
        const float x = 11.5f * point;
        const float y = -23 + x * x / 200;

        easel_form(easel,
                   CURVE(AT(x - 6, y), AT(x - 6, y), AT(1.22f * x, y - 21), AT(1.22f * x, y - 21),
                         AT(x + 6, y), AT(x + 6, y)),
                   GOLD, 1.6f);
    }
    sitter_paint_band(easel, GOLD, 16, 9);
    paint_beads(easel, CURVE(AT(-23, -18.4f), AT(0, -20.6f), AT(23, -18.4f)), 5, 2.1f, sitter->trim);
}

void finery_paint_nemes(Easel *easel, const Sitter *sitter)
{
    easel_form(easel,
               CURVE(AT(-3.6f, 36), AT(3.6f, 36), AT(5.2f, 56), AT(5.2f, 56), AT(-5.2f, 56), AT(-5.2f, 56)),
               0x20243c, 1.5f);
    for (int plait = 0; plait < 6; plait++)
        easel_stroke(easel, CURVE(AT(-8, 38 + 3 * plait), AT(0, 39.5f + 3 * plait), AT(8, 38 + 3 * plait)),
                     0.6f, (Paint){GOLD, 0.7f, 0});
    for (int side = -1; side <= 1; side += 2) {
        easel->mirror = side;
        easel_form(easel,
                   CURVE(AT(18, -38), AT(33, -29), AT(44, -2), AT(54, 34), AT(54, 34), AT(36, 45), AT(36, 45),
                         AT(33, 80), AT(19, 80), AT(20, 34), AT(24.5f, 12), AT(23, -14)),
                   sitter->cloth, 3.5f);
        for (int y = -30; y < 78; y += 7)
            easel_stroke(easel, CURVE(AT(-10, y + 6), AT(36, y), AT(84, y - 4)), 3.4f,
                         (Paint){sitter->trim, 0.9f, 0});
        easel_stroke(easel, CURVE(AT(25, -20), AT(27, 12), AT(24, 46)), 7, (Paint){0x140c1c, 0.45f, 3});
    }
    easel->mirror = 1;
    easel_form(easel,
               CURVE(AT(0, -43), AT(20, -39), AT(28, -24), AT(26, -11), AT(0, -16), AT(-26, -11),
                     AT(-28, -24), AT(-20, -39)),
               sitter->cloth, 4);
    for (int stripe = -3; stripe <= 3; stripe++)
        easel_stroke(easel, CURVE(AT(7.6f * stripe, 4), AT(7.8f * stripe, -28), AT(3.5f * stripe, -62)), 3.6f,
                     (Paint){sitter->trim, 0.9f, 0});
    sitter_paint_band(easel, GOLD, 14, 4.5f);
    easel_form(easel,
               CURVE(AT(0, -39), AT(4.8f, -34), AT(3.8f, -26), AT(1.5f, -17), AT(-1.5f, -17), AT(-3.8f, -26),
                     AT(-4.8f, -34)),
               GOLD, 1.2f);
    easel_stroke(easel, CURVE(AT(0, -35), AT(0, -20)), 2.4f, (Paint){HOLY_SCARLET, 1, 0});
    easel->masked = FALSE;
    paint_bead(easel, vector(0, -38, 0), 2, GOLD);
}

void finery_paint_horns(Easel *easel, const Sitter *sitter)
{
    for (int side = -1; side <= 1; side += 2) {
        easel->mirror = side;
        easel_form(
            easel,
            CURVE(AT(20, -32), AT(34, -35), AT(41, -50), AT(41, -50), AT(44, -34), AT(37, -24), AT(25, -22)),
            0xe8dab4, 2);
    }
    easel->mirror = 1;
}

void finery_paint_crest(Easel *easel, const Sitter *sitter)
{
    easel_form(easel,
               CURVE(AT(1, -44), AT(-5, -54), AT(-24, -56), AT(-40, -40), AT(-45, -16), AT(-45, -16),
                     AT(-32, -36), AT(-16, -45)),
               BLEACHED_LINEN, 2);
    easel_strands(easel, CURVE(AT(-2, -54), AT(-30, -54), AT(-46, -18)),
                  CURVE(AT(1, -44), AT(-24, -42), AT(-43, -18)), 30, 0.5f, 0x8c8078,
                  (Paint){0xffffff, 0.7f, 0});
}

void finery_paint_coins(Easel *easel, const Sitter *sitter)
{
    paint_beads(easel, CURVE(AT(-22, -15), AT(-12, -20), AT(0, -21.5f), AT(12, -20), AT(22, -15)), 11, 1.6f,
                GOLD);
    for (int side = -1; side <= 1; side += 2)
        paint_beads(easel, CURVE(AT(25 * side, 13), AT(25.5f * side, 21)), 3, 1.7f, GOLD);
}

void finery_paint_brooch(Easel *easel, const Sitter *sitter)
{
    easel->masked = FALSE;
    paint_bead(easel, vector(0, -24, 0), 4.4f, GOLD);
    paint_bead(easel, vector(0, -24, 0), 2.7f, sitter->trim);
}

void finery_paint_staff(Easel *easel, const Sitter *sitter)
{
    const Rgb wood = 0x74482a;

    easel->tilt = 0;
    easel_form(easel,
               CURVE(AT(-54, 90), AT(-53, 30), AT(-54, -10), AT(-52, -32), AT(-57, -40), AT(-66, -37),
                     AT(-67, -44), AT(-54, -47), AT(-45.5f, -34), AT(-47.5f, -8), AT(-46.5f, 30),
                     AT(-47.5f, 90)),
               wood, 1.5f);
    easel_strands(easel, CURVE(AT(-54, -40), AT(-53, 80)), CURVE(AT(-47, -40), AT(-47, 80)), 16, 0.5f,
                  0x2c180c, (Paint){0xb88c58, 0.6f, 0});
}
