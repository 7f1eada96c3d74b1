#include "donkey-portrait.h"

#define HIDE 0x948a80
#define PALE 0xece4d4
#define DARK 0x342a26
#define HALTER 0xa8362a

static void paint_fur(Easel *easel, const Curve *first, const Curve *second)
{
    easel_strands(easel, first, second, 90, 0.5f, 0x5c544c, (Paint){0xc8c0b4, 0.35f, 0});
}

static void paint_ear(Easel *easel)
{
    easel_form(easel, CURVE(AT(7, -14), AT(11, -33), AT(29, -51), AT(29, -51), AT(28, -30), AT(18, -11)),
               HIDE, 2.5f);
    easel_stroke(easel, CURVE(AT(13, -14), AT(19, -30), AT(27, -46)), 8, (Paint){PALE, 0.7f, 1});
    easel_stroke(easel, CURVE(AT(13, -14), AT(19, -30), AT(27, -46)), 4, (Paint){0x6c4c48, 0.8f, 1});
    easel_dab(easel, vector(29, -50, 0), vector_all(6), (Paint){DARK, 0.9f, 3});
}

static void paint_eye(Easel *easel)
{
    const Vector centre = vector(16, 7, 0);

    easel_dab(easel, centre, vector(7.5f, 6.5f, 0), (Paint){PALE, 0.85f, 2});
    easel_dab(easel, centre, vector(4.4f, 3.8f, 0), (Paint){0x140c08, 1, 0.1f});
    easel_dab(easel, vector_offset(centre, 0, 1.4f, 0), vector(2.6f, 1.5f, 0), (Paint){0x6a4020, 0.8f, 0.6f});
    easel_dab(easel, vector_offset(centre, -1.3f * easel->mirror, -1, 0), vector_all(0.95f),
              (Paint){0xffffff, 1, 0});
    easel_stroke(easel, CURVE(AT(10, 8), AT(14, 3), AT(19, 3.6f), AT(23, 7)), 1.4f,
                 (Paint){0x140c08, 0.9f, 0});
    easel_stroke(easel, CURVE(AT(8, -2.5f), AT(14, -2), AT(21, 1.5f)), 1.4f, (Paint){DARK, 0.45f, 0.8f});
}

void donkey_portrait_paint(Easel *easel, const Sitter *sitter)
{
    easel_form(easel,
               CURVE(AT(0, -12), AT(24, 0), AT(44, 36), AT(74, 56), AT(74, 90), AT(-24, 90), AT(-20, 40)),
               rgb_between(HIDE, DARK, 0.15f), 6);
    paint_fur(easel, CURVE(AT(0, 20), AT(-10, 80)), CURVE(AT(28, 6), AT(70, 76)));
    easel->masked = FALSE;
    easel_stroke(easel, CURVE(AT(14, -12), AT(30, 4), AT(46, 34), AT(64, 50)), 8, (Paint){DARK, 1, 0.3f});

    easel->tilt = sitter->tilt;
    easel->turn = sitter->turn;
    for (int side = -1; side <= 1; side += 2) {
        easel->mirror = side;
        paint_ear(easel);
    }
    easel->mirror = 1;
    easel_form(easel,
               CURVE(AT(0, -20), AT(17, -14), AT(24, 6), AT(21, 26), AT(16, 42), AT(16, 56), AT(0, 66),
                     AT(-16, 56), AT(-16, 42), AT(-21, 26), AT(-24, 6), AT(-17, -14)),
               HIDE, 5);
    paint_fur(easel, CURVE(AT(-18, -16), AT(-20, 12), AT(-12, 42)),
              CURVE(AT(18, -16), AT(20, 12), AT(12, 42)));
    easel_stroke(easel, CURVE(AT(-1, -10), AT(-1, 44)), 8, (Paint){PALE, 0.3f, 4});
    easel_dab(easel, vector(0, 55, 0), vector(21, 15, 0), (Paint){PALE, 0.95f, 3});
    easel_stroke(easel, CURVE(AT(-14, 56), AT(-7, 60), AT(0, 60.5f), AT(7, 60), AT(14, 56)), 1.2f,
                 (Paint){DARK, 0.85f, 0.1f});
    easel_stroke(easel, CURVE(AT(-44, 44), AT(-16, 36), AT(0, 33), AT(16, 36), AT(44, 44)), 4.2f,
                 (Paint){HALTER, 1, 0});
    for (int side = -1; side <= 1; side += 2) {
        easel->mirror = side;
        easel_stroke(easel, CURVE(AT(10, 45), AT(8.5f, 50), AT(5, 53)), 4, (Paint){DARK, 0.9f, 0.4f});
        easel_stroke(easel, CURVE(AT(25, 6), AT(20, 24), AT(15, 40)), 3, (Paint){HALTER, 1, 0});
        paint_eye(easel);
    }
    easel->mirror = 1;
    easel->masked = FALSE;
    easel_strands(easel, CURVE(AT(-5, -29), AT(-8, -2)), CURVE(AT(5, -29), AT(7, -2)), 70, 1.3f, 0x140c08,
                  (Paint){0x5c5048, 0.9f, 0});
}
