/* Characters as a playthrough names them, which no harmless edit changes.
 *
 * A “who” is a number, a text, or a list of those. A text has items between commas:
 *
 *   4, 7-9          placed characters, or whole crowds, by their ids
 *   12[1-5, 8]      members of a crowd
 *   moses, Hur      a member of the cast, or whoever has that name
 *   camel[1-3]      the first three of a type that the story has spawned */
#pragma once

#include "base/value.h"

typedef struct {
    const char *word;    /* a name; or with numbers, a type. NULL if there is none */
    int64_t crowd;       /* or 0 */
    int64_t first, last; /* both are included; 0 for a name */
} ExWhoPart;

typedef void (*ExWhoVisit)(const ExWhoPart *part, gpointer data);

/* Fails if @who is not written so. NULL names nobody. @visit may be NULL. */
bool ex_who_foreach(const ExValue *who, ExWhoVisit visit, gpointer data, GError **error);
