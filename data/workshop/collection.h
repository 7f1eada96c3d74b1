/* A collection is art that is drawn into one library or campaign, and whose sprites one types file
 * describes. */
#pragma once

#include "effects.h"
#include "ground.h"
#include "sheet.h"
#include "still.h"

#define STOCK_LIBRARY "library/desert-1"
#define PATH_OF_PROMISE "campaigns/path-of-promise"

typedef struct {
    const char *name;
    const char *library;    /* the folder that holds its art/ and types/, under data/ */
    const char *types_file; /* in types/; it is not written for a collection without sprites */

    /* Any of these may be NULL. A table ends with an entry whose id is NULL. */
    const Ground *grounds;
    const Sheet *sheets;
    const Effect *effects;
    const Still *stills;
    gboolean (*write_portraits)(const char *library, GError **error);
} Collection;

/* Whether `name` is one of its grounds, sprites, characters, effects or stills, or "portraits". */
gboolean collection_includes(const Collection *collection, const char *name);

/* Draws what is named, or everything if nothing is, and writes the types file. Missing sprites are drawn
 * unasked, because that file lists them all. */
gboolean collection_write(const Collection *collection, const char *data_folder, const char *const *names,
                          GError **error);
