/* Where a user's campaigns are: the usual folder, the recent ones, and their copy of the example. */
#pragma once

#include "base/error.h"

char *ex_places_get_campaigns_folder(void);

/* A folder in @parent, named after @title, that holds nobody's files. */
char *ex_places_find_free_folder(const char *parent, const char *title);

/* A path as it is shown, with "~" for the home folder. */
char *ex_places_abbreviate(const char *path);

typedef struct {
    char *folder;
    char *title;
} ExRecent;

/* An array of ExRecent, the latest first, without those that have gone. */
GArray *ex_places_list_recent(void);
void ex_places_note_recent(const char *folder, const char *title);

/* The user's own copy of the bundled example, which is made on first use. */
char *ex_places_get_example(GError **error);
