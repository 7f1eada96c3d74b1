/* The campaign's portraits, in art/portraits. Everyone is dressed as their sprite is. */
#pragma once

#include <glib.h>

gboolean gallery_write(const char *library, GError **error);
