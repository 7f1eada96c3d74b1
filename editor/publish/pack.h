/* Writes a package. Its bytes depend on nothing but the names and the contents of its files. */
#pragma once

#include "base/staged-file.h"
#include "publish/packing-list.h"

/* @progress goes from @start to 1. A file that cannot be read is added to @problems and left out, so the
 * caller looks there before it commits @package. */
bool ex_pack(const ExPackingList *list, ExStagedFile *package, ExProblems *problems, ExProgress *progress,
             double start, GError **error);
