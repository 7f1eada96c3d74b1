/* The list of stock sounds and music, from which their files and types/sounds.json are written. */
#pragma once

#include <glib.h>

gboolean catalogue_has(const char *id);

/* Makes those with some @ids or, if there are none, all. */
gboolean catalogue_write(const char *library, const char *const *ids, GError **error);
