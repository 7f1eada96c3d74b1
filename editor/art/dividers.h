/* Cells that are marked out in cyan, by lines between them or by a box round each. They may differ in size.
 */
#pragma once

#include "art/slices.h"

/* The key colour is transparent in @pixels already. Blank cells are left out. Fails if there are no dividers.
 */
ExSlices *ex_slices_new_divided(const ExPixels *pixels, GError **error);
