/* A portrait of each kind of person, dressed as their sprites are, in art/portraits. */
#pragma once

#include <glib.h>

gboolean portraits_write(const char *library, GError **error);
