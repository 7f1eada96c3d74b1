/* The sheets of fire, smoke and the like, which are painted rather than modelled, and cast no shadow. They
 * are kept in art/effects/, and described in types/effects.json. */
#pragma once

#include "sheet.h"

gboolean effects_include(const char *name);

/* Draws those that are named, or all if none is, and any that are missing. */
gboolean effects_write(const char *library, const char *const *names, GError **error);
