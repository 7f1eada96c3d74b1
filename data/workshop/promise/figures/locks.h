/* Hair and beards, painted lock by lock. */
#pragma once

#include "sitter.h"

/* `wave` is how far a lock swings from side to side. */
void locks_paint_nape(Easel *easel, const Sitter *sitter, float wave);
void locks_paint_hair(Easel *easel, const Sitter *sitter, float wave);

/* It goes over the flat beard of face_paint(). */
void locks_paint_beard(Easel *easel, const Face *face, float wave);
