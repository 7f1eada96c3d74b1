/* Writes an album's files, and the types/sounds.json that describes them. */
#pragma once

#include "album.h"

gboolean catalogue_has(const Album *album, const char *id);

/* Makes those with some @ids or, if there are none, all. */
gboolean catalogue_write(const Album *album, const char *folder, const char *const *ids, GError **error);
