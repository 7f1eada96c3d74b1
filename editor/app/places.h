/* Where a user's campaigns are: the usual folder, the recent ones, and their copies of ours. */
#pragma once

#include "base/progress.h"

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

/* The user's own copy of a campaign whose @original comes with the program. It is made on first use, which
 * any thread may do. */
char *ex_places_get_copy(const char *original, ExProgress *progress, GError **error);
