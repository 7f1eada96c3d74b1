/* What sets one portrait's sitter apart from another. Each is an Adorn, of likeness.h. */
#pragma once

#include "sitter.h"

/* These go over the shoulders. */
void finery_paint_striped_mantle(Easel *easel, const Sitter *sitter);
void finery_paint_scales(Easel *easel, const Sitter *sitter);
void finery_paint_fleece(Easel *easel, const Sitter *sitter);
void finery_paint_breastplate(Easel *easel, const Sitter *sitter);
void finery_paint_necklace(Easel *easel, const Sitter *sitter);

/* These go over the head, in the sitter's `cloth` and `trim`. */
void finery_paint_cap(Easel *easel, const Sitter *sitter);
void finery_paint_mitre(Easel *easel, const Sitter *sitter);
void finery_paint_crown(Easel *easel, const Sitter *sitter);
void finery_paint_nemes(Easel *easel, const Sitter *sitter);
void finery_paint_horns(Easel *easel, const Sitter *sitter);
void finery_paint_crest(Easel *easel, const Sitter *sitter);
void finery_paint_coins(Easel *easel, const Sitter *sitter);
void finery_paint_brooch(Easel *easel, const Sitter *sitter);
void finery_paint_staff(Easel *easel, const Sitter *sitter);
