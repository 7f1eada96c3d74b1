/* Someone who sits for a portrait, and all of them but the face. The easel's origin is between the eyes. */
#pragma once

#include "face.h"

#define ISRAEL_BLUE 0x3f68b8
#define EGYPT_RED 0xbc3426
#define BRONZE 0xcf9a3c
#define FAIENCE 0x1f8f8a

typedef enum {
    HEADWEAR_HEADCLOTH,
    HEADWEAR_STRIPED,
    HEADWEAR_VEIL,
    HEADWEAR_TURBAN,
    HEADWEAR_HELMET,
    HEADWEAR_BAND,
    HEADWEAR_NONE,
} Headwear;

typedef struct {
    const char *id;
    Face face;
    Headwear headwear;
    Rgb cloth, trim;   /* of the headwear */
    float hair_length; /* how far below the eyes it falls */
    Rgb robe;          /* or 0 for bare shoulders */
    Rgb mantle;        /* or 0 for none */
    Rgb braid;         /* that edges them, or 0 for the colour of its side */
    gboolean curly;
    gboolean collar;
    gboolean hostile;
    Rgb sky, horizon;
    float turn, tilt;
} Sitter;

/* These are in the order in which they are painted, with the face after the shoulders. */

/* What shows behind the neck. */
void sitter_paint_nape(Easel *easel, const Sitter *sitter);
void sitter_paint_shoulders(Easel *easel, const Sitter *sitter);

/* Parted in the middle, and falling past the temples. */
void sitter_paint_hair(Easel *easel, const Sitter *sitter);
void sitter_paint_curls(Easel *easel, Rgb hair);
void sitter_paint_headwear(Easel *easel, const Sitter *sitter);

/* Round the brow, with its lower edge `height` above the eyes. */
void sitter_paint_band(Easel *easel, Rgb colour, float height, float thickness);

/* Creases in cloth, which run between two guides with as many points. */
void sitter_paint_folds(Easel *easel, const Curve *first, const Curve *second, Rgb cloth);
