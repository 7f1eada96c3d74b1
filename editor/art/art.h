/* A source as some options make it: sliced, keyed and laid out as the campaign wants it. Nothing is written
 * yet, and nothing of a campaign is read, so any thread can make one. */
#pragma once

#include "art/slices.h"
#include "art/source.h"
#include "content/types.h"

typedef struct {
    ExArtSource *source;
    ExArtOptions *options; /* with all that was not given guessed */
    GError *failure;       /* why these options make nothing, or NULL; the rest goes as far as it got */

    /* Only pictures have these. */
    GdkPixbuf *keyed;
    ExSlices *cells;
    GdkPixbuf *sheet;    /* in the layout of a sprite, a ground or a tile sheet */
    GdkPixbuf *standing; /* for a character that has a walk, which is then the sheet */
    GdkPixbuf *shadow;   /* these two are NULL unless a shadow is asked for */
    GdkPixbuf *standing_shadow;
    ExSprite *sprite; /* the sheet's numbers; for a ground too, whose variations are its variants */
    ExPoint box;      /* the size of the source's largest cell */
    int front;        /* the direction nearest to south that is not mirrored */
    ExRect ink;       /* round all that the sheet's cells show, in its pixels from the anchor */
    uint32_t color;   /* from afar */
} ExArt;

ExArt *ex_art_new(ExArtSource *source, const ExArtOptions *options);
void ex_art_free(ExArt *art);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExArt, ex_art_free)

/* What it makes, in a line: “4 directions, 3 frames, 32 × 48 pixels”. It has not failed. */
char *ex_art_describe(const ExArt *art);
