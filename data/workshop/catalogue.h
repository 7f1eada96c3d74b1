/* Every sprite that the workshop draws, in the order in which sprites.json lists them. */
#pragma once

#include "sheet.h"

/* Ends with an entry whose id is NULL. */
extern const Sheet catalogue[];

/* Writes types/sprites.json. Every sheet must have been drawn. */
gboolean catalogue_write(const char *library, GError **error);
