/* A sprite's pictures, and single cells cut from them. No GL is needed. */
#pragma once

#include "content/picture.h"

typedef struct {
    const ExSprite *sprite;
    GdkPixbuf *picture;
    GdkPixbuf *mask;   /* may be NULL */
    GdkPixbuf *shadow; /* may be NULL */
} ExSheet;

/* Premultiplied RGBA, trimmed to what shows, within a border of one clear pixel. */
typedef struct {
    ExRect bounds; /* from the anchor, in its own pixels; empty if nothing shows */
    float scale;   /* its pixels to a map pixel */
    uint8_t *pixels;
} ExCell;

ExSheet *ex_sheet_load(const ExCampaign *campaign, const ExSprite *sprite, GError **error);
void ex_sheet_free(ExSheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExSheet, ex_sheet_free)

/* @shrink is a power of two: 1 asks for two pixels to a map pixel, 2 for one, and so on. Art that is
 * not that fine comes as it is. */
ExCell ex_sheet_cut_picture(const ExSheet *sheet, int row, int frame, int shrink, uint32_t team);
ExCell ex_sheet_cut_shadow(const ExSheet *sheet, int row, int frame, int shrink);
void ex_cell_clear(ExCell *cell);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ExCell, ex_cell_clear)
