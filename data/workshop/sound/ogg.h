/* Ogg Vorbis files. */
#pragma once

#include "clip.h"

/* The same clip always gives the same bytes. */
gboolean ogg_write(const Clip *clip, const char *path, GError **error);
