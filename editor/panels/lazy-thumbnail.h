/* Thumbnails of types that cost nothing until they are seen. Each is loaded once the window is idle, and kept
 * for as long as its type and the campaign's pictures stay the same. */
#pragma once

#include "modes/editor.h"

/* Returns a new reference. It shows nothing for a type that has no picture. */
GdkPaintable *ex_lazy_thumbnail_get(ExEditor *editor, const ExRecord *record, const ExType *type);

/* A hash that changes whenever the thumbnail of a type may have. */
uint64_t ex_thumbnail_sign(const ExEditor *editor, const ExRecord *record, const ExType *type);
