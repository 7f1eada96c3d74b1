/* New campaigns. */
#pragma once

#include "document/document.h"

#define EX_FIRST_CHAPTER "start"

/* Makes and saves a campaign with one empty mission on a level map. @folder must be empty or new. */
ExDocument *ex_starter_create_blank(const char *folder, const char *title, int width, int height,
                                    GError **error);

/* Makes and saves a small campaign that plays at once: a coast, a family on it, and manna to gather. With
 * @force, it replaces those files of the folder that have the same names. */
ExDocument *ex_starter_create_playable(const char *folder, const char *title, bool force, GError **error);

/* Adds a mission on a new level map of its own, and returns its id. */
char *ex_starter_add_chapter(ExDocument *document, const char *title, int width, int height, GError **error);

/* The same on @map, which it takes. */
char *ex_starter_add_chapter_on(ExDocument *document, const char *title, ExMap *map, GError **error);
