#include "gallery.h"

#include "amorites.h"
#include "attire.h"
#include "donkey-portrait.h"
#include "finery.h"
#include "folk.h"
#include "leaders.h"
#include "likeness.h"
#include "palette.h"
#include "people.h"
#include "strangers.h"

#define PORTRAIT_COLOURS 256

/* clang-format off */

/* Those with several portraits keep their features, and vary in the rest. */
#define MOSES(name, place, shine, lean, ...) \
    {{.id = (name), .headwear = HEADWEAR_NONE, .hair_length = 38, .robe = 0x4c382c, .mantle = MOSES_RED, \
      .braid = MOSES_STRIPE, .turn = 5.5f, .tilt = (lean), \
      .face = {0xc88c5c, 0xf4f0e8, 0x5c4424, .jaw = 21, .nose = 1.2f, .brows = 4.6f, .beard = 30, .age = 1, __VA_ARGS__}}, \
     (place), 1.02f, 1, 2.3f, (shine), finery_paint_striped_mantle, finery_paint_staff}

#define AARON_FACE(length) \
    .face = {0xd4a070, 0xb0aca4, 0x6c4c24, .jaw = 20, .nose = 1.16f, .brows = 3.2f, .beard = (length), .age = 0.9f, \
             .frown = -1.4f, .open = 0.92f, .smile = 0.35f}

#define PRIESTLY \
    .headwear = HEADWEAR_NONE, .cloth = BLEACHED_LINEN, .trim = HOLY_BLUE, .hair_length = 18, .robe = BLEACHED_LINEN

#define PHARAOH(name, place, ...) \
    {{.id = (name), .headwear = HEADWEAR_NONE, .cloth = 0xe8b438, .trim = LAPIS, .collar = TRUE, .turn = -4, \
      .hair_length = 44, \
      .face = {0xb0744a, BLACK_HAIR, 0x40240e, .jaw = 22, .nose = 1.14f, .brows = 3, .age = 0.6f, .kohl = 4, __VA_ARGS__}}, \
     (place), 1.04f, 1, .crown = finery_paint_nemes}

static const Likeness likenesses[] = {
    MOSES("moses", BACKDROP_DUSK, 0, -0.02f, .frown = 0.7f, .open = 0.92f, .smile = 0.1f),
    MOSES("moses_angry", BACKDROP_STORM, 0, 0.04f, .frown = 4.4f, .open = 0.92f, .smile = -0.9f, .parting = 4),
    MOSES("moses_sad", BACKDROP_NIGHT, 0, -0.1f, .frown = -4.6f, .open = 0.5f, .smile = -0.8f),
    MOSES("moses_shining", BACKDROP_GLORY, 1, 0, .frown = -1.2f, .open = 1.02f, .smile = 0.45f),

    {{.id = "aaron", AARON_FACE(19), .headwear = HEADWEAR_TURBAN, .cloth = BLEACHED_LINEN, .hair_length = 24,
      .robe = LINEN, .mantle = AARON_TEAL, .braid = 0xe8b848, .turn = 4, .tilt = 0.05f},
     BACKDROP_DAY, 0.97f, 1.05f, 1.2f},
    {{.id = "high_priest", AARON_FACE(9), PRIESTLY, .turn = 3},
     BACKDROP_SANCTUARY, 0.97f, 1.02f, 1.2f, .dress = finery_paint_breastplate, .crown = finery_paint_mitre},
    {{.id = "eleazar", PRIESTLY, .turn = -3.5f,
      .face = {0xc8905c, 0x6c645c, 0x3c2814, .jaw = 22, .nose = 1, .brows = 3, .beard = 7, .age = 0.5f,
               .frown = 0.6f, .open = 1}},
     BACKDROP_SANCTUARY, 1.04f, 0.96f, 0.8f, .dress = finery_paint_breastplate, .crown = finery_paint_mitre},
    {{.id = "miriam", .headwear = HEADWEAR_VEIL, .cloth = MIRIAM_SAFFRON, .trim = 0xb02c50, .hair_length = 44,
      .robe = MIRIAM_PURPLE, .braid = MIRIAM_SAFFRON, .turn = 4.5f, .tilt = -0.08f,
      .face = {0xd8a478, MIRIAM_HAIR, 0x5c3818, 0xb05850, .jaw = 18, .nose = 0.84f, .brows = 1.8f, .age = 0.62f,
               .kohl = 1.6f, .frown = -0.7f, .open = 0.98f, .smile = 0.85f}},
     BACKDROP_SEA, 0.99f, 0.95f, 0.5f, .dress = finery_paint_necklace, .crown = finery_paint_coins},
    {{.id = "joshua", .headwear = HEADWEAR_HELMET, .cloth = BRONZE, .trim = JOSHUA_GREEN, .hair_length = 22,
      .robe = BRONZE, .mantle = JOSHUA_GREEN, .braid = LINEN, .turn = 5.5f,
      .face = {0xd09864, BLACK_HAIR, 0x54602c, .jaw = 21.5f, .nose = 0.98f, .brows = 3, .beard = 1.5f,
               .age = 0.15f, .frown = 1.2f, .open = 0.98f, .smile = 0.25f}},
     BACKDROP_DAY, 0.98f, 1, 0.9f, .dress = finery_paint_scales, .crown = finery_paint_crest},
    {{.id = "caleb", .headwear = HEADWEAR_BAND, .trim = CALEB_OCHRE, .hair_length = 23, .robe = 0x4e3220,
      .mantle = CALEB_OCHRE, .braid = 0xe4d4b0, .turn = 3.5f, .tilt = 0.06f,
      .face = {0xc48856, CALEB_HAIR, 0x4c3018, .jaw = 23.5f, .nose = 1.18f, .brows = 3.8f, .beard = 11, .age = 0.6f,
               .doubt = 1.4f, .open = 0.78f, .smile = 0.9f, .parting = 2.6f}},
     BACKDROP_HILLS, 1.1f, 0.97f, 1.7f, .dress = finery_paint_fleece},
    {{.id = "hur", .headwear = HEADWEAR_BAND, .trim = 0x6a4226, .hair_length = 26, .robe = 0x6a4a34,
      .mantle = 0x963c28, .turn = -4.5f, .tilt = 0.07f,
      .face = {0xb88054, 0xccc8c4, 0x3c2c1c, .jaw = 22, .nose = 1.3f, .brows = 2.6f, .beard = 13, .age = 0.95f,
               .frown = -2, .open = 0.7f, .smile = 0.6f}},
     BACKDROP_DAY, 1.08f, 0.93f, 0.5f},
    PHARAOH("pharaoh", BACKDROP_EGYPT, .frown = 1.2f, .doubt = 2.4f, .open = 0.72f, .smile = -0.3f),
    PHARAOH("pharaoh_angry", BACKDROP_STORM, .frown = 4.2f, .open = 0.9f, .smile = -0.9f, .parting = 3.4f),

    {{.id = "levite", PRIESTLY, .turn = 4, .tilt = -0.04f,
      .face = {HEBREW_SKIN, BLACK_HAIR, 0x5c3818, .jaw = 19, .nose = 1.1f, .brows = 2.6f, .beard = 9, .age = 0.3f,
               .frown = -0.6f, .open = 1.02f, .smile = 0.15f}},
     BACKDROP_SANCTUARY, 0.95f, 1.04f, 0.9f, .crown = finery_paint_cap},
    {{.id = "child", .headwear = HEADWEAR_NONE, .hair_length = 17, .curly = TRUE, .robe = 0xe8b850, .turn = 3,
      .tilt = 0.1f,
      .face = {0xe0ac80, 0x3c2414, 0x5c3414, 0xc87060, .jaw = 18, .nose = 0.72f, .brows = 1.7f, .frown = -1,
               .open = 1.3f, .smile = 1.2f, .parting = 2}},
     BACKDROP_DAY, 1.04f, 0.8f, 1.4f},
    {{.id = "old_woman", .headwear = HEADWEAR_VEIL, .cloth = OLD_WOMAN_SHAWL, .trim = 0x9c98a0, .hair_length = 22,
      .robe = 0x9c7c5c, .turn = 4, .tilt = 0.08f,
      .face = {0xc89468, 0xe4e0da, 0x4c3c2c, .jaw = 17.5f, .nose = 1, .brows = 1.6f, .age = 1.3f, .frown = -2.2f,
               .open = 0.72f, .smile = 0.35f}},
     BACKDROP_DUSK, 1, 0.9f, 0.4f},
    {{.id = "dancer", .headwear = HEADWEAR_BAND, .trim = BLEACHED_LINEN, .hair_length = 52, .robe = 0xd8483c,
      .braid = BLEACHED_LINEN, .turn = -4, .tilt = 0.11f,
      .face = {0xe0ac80, BLACK_HAIR, 0x6c4018, 0xc05450, .jaw = 17, .nose = 0.72f, .brows = 1.6f, .kohl = 2,
               .frown = -1, .open = 1.05f, .smile = 1.1f, .parting = 2.6f}},
     BACKDROP_SEA, 0.96f, 0.93f, 1.6f, .dress = finery_paint_necklace, .crown = finery_paint_coins},
    {{.id = "scout", .headwear = HEADWEAR_VEIL, .cloth = SCOUT_CLOAK, .trim = 0x444a30, .hair_length = 14,
      .robe = 0xc0a070, .mantle = SCOUT_CLOAK, .turn = -6, .tilt = -0.04f,
      .face = {0xc48c5c, BLACK_HAIR, 0x6c5020, .jaw = 19, .nose = 1.12f, .brows = 2.8f, .beard = 3, .age = 0.45f,
               .frown = -0.8f, .doubt = 1.6f, .open = 0.92f, .smile = -0.3f}},
     BACKDROP_HILLS, 0.96f, 1.03f, 0.9f},
    {{.id = "egyptian", .headwear = HEADWEAR_NONE, .hair_length = 27, .collar = TRUE, .turn = -3.5f, .tilt = -0.05f,
      .face = {EGYPTIAN_SKIN, 0x1a1618, 0x40240e, .jaw = 21, .nose = 1.02f, .brows = 2.2f, .age = 0.4f, .kohl = 3,
               .frown = -2, .open = 1, .smile = -0.25f}},
     BACKDROP_EGYPT, 1.02f, 0.97f, 0.15f},
    {{.id = "chieftain", .headwear = HEADWEAR_TURBAN, .cloth = CHIEFTAIN_ORANGE, .trim = FAIENCE, .hair_length = 22,
      .robe = LINEN, .mantle = CHIEFTAIN_INDIGO, .braid = CHIEFTAIN_ORANGE, .turn = -4, .tilt = 0.05f,
      .face = {0xb0744a, SILVER_HAIR, 0x4c3018, .jaw = 22.5f, .nose = 1.25f, .brows = 3.6f, .beard = 17, .age = 1,
               .frown = -1.2f, .open = 0.74f, .smile = 0.85f}},
     BACKDROP_DAY, 1.1f, 0.96f, 1.6f, .crown = finery_paint_brooch},
    {{.id = "balaam", .headwear = HEADWEAR_TURBAN, .cloth = CHIEFTAIN_ORANGE, .trim = HOLY_PURPLE, .hair_length = 32,
      .robe = LINEN, .mantle = CHIEFTAIN_INDIGO, .braid = CHIEFTAIN_ORANGE, .turn = -6, .tilt = -0.06f,
      .face = {0xc0905c, 0xa4a09c, 0x707838, .jaw = 18, .nose = 1.3f, .brows = 3, .beard = 23, .age = 0.85f,
               .kohl = 1.5f, .frown = 1.2f, .doubt = 3.2f, .open = 0.95f, .smile = -0.2f}},
     BACKDROP_DUSK, 0.92f, 1.08f, 0.6f, .crown = finery_paint_brooch},
    {{.id = "amorite", .headwear = HEADWEAR_HELMET, .cloth = 0x8c6c44, .trim = EGYPT_RED, .hair_length = 28,
      .robe = 0x8c6c44, .mantle = AMORITE_WINE, .hostile = TRUE, .turn = -5,
      .face = {AMORITE_SKIN, BLACK_HAIR, 0x4c3018, .jaw = 20, .nose = 1.22f, .brows = 3.4f, .beard = 15, .age = 0.4f,
               .frown = 2.8f, .open = 0.8f, .smile = -0.4f}},
     BACKDROP_DUSK, 0.97f, 1.02f, 0.7f, .dress = finery_paint_scales},
    {{.id = "king", .headwear = HEADWEAR_NONE, .cloth = KING_PURPLE, .trim = HOLY_SCARLET, .hair_length = 34,
      .robe = 0xe8b438, .mantle = KING_PURPLE, .hostile = TRUE, .turn = -4.5f, .tilt = -0.03f,
      .face = {AMORITE_SKIN, 0x201820, 0x543018, .jaw = 22, .nose = 1.25f, .brows = 3.5f, .beard = 19, .age = 0.65f,
               .kohl = 1.5f, .frown = 2.6f, .doubt = 1.6f, .open = 0.78f, .smile = -0.55f}},
     BACKDROP_DUSK, 1.04f, 1, 2, .dress = finery_paint_scales, .crown = finery_paint_crown},
    {{.id = "giant", .headwear = HEADWEAR_HELMET, .cloth = 0x8c6c44, .trim = 0xa02824, .hair_length = 38,
      .braid = 0x64503c, .turn = -3,
      .face = {GIANT_SKIN, GIANT_HAIR, 0x8c6420, .jaw = 25, .nose = 1.4f, .brows = 5, .beard = 18, .age = 0.7f,
               .frown = 4, .open = 0.62f, .smile = -0.6f, .parting = 3}},
     BACKDROP_STORM, 1.24f, 1.08f, 2.2f, .dress = finery_paint_fleece, .crown = finery_paint_horns},
    {{.id = "angel", .headwear = HEADWEAR_NONE, .hair_length = 34, .robe = 0xfffcf0, .braid = 0xe8b438, .turn = 1.5f,
      .face = {0xdca870, 0xd8b060, 0xa87418, .jaw = 21, .nose = 0.98f, .brows = 2.4f, .frown = 0.3f, .open = 1, .smile = 0.2f}},
     BACKDROP_GLORY, 0.97f, 1.02f, 1.8f, .glory = 0.9f},
    {{.id = "donkey", .turn = -4, .tilt = 0.12f}, BACKDROP_HILLS, 1, 1, .instead = donkey_portrait_paint},
};
/* clang-format on */

gboolean gallery_write(const char *library, GError **error)
{
    for (gsize i = 0; i < G_N_ELEMENTS(likenesses); i++) {
        g_autoptr(Picture) picture = likeness_paint(&likenesses[i]);
        g_autofree char *path = g_strdup_printf("%s/art/portraits/%s.png", library, likenesses[i].sitter.id);

        if (!palette_save(picture, PICTURE_COLOURS, PORTRAIT_COLOURS, path, error))
            return FALSE;
    }
    return TRUE;
}
