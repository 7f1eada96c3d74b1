/* Where anything is used, and the edits that keep those uses right. An address here is that of a subject (see
 * subject.h). Scripts are searched, but never changed: a string in one may mean something else. */
#pragma once

#include "document/document.h"
#include "document/subject.h"

typedef enum {
    EX_USE_FIELD,
    EX_USE_TILES,
    EX_USE_SCRIPT, /* it only may be one */
} ExUseKind;

typedef struct {
    ExUseKind kind;
    char *address;        /* of the record that has the field; of the map; or the script's path */
    const ExField *field; /* NULL in a script */
    char *text;           /* what the field holds, or the script's line */
    char *place;          /* for people, such as "Elim › Character 12 “Aaron” › Routine" */
    guint number;         /* of tiles, or of the line */
    ExPoint tile;         /* the first */
    bool is_of_story;     /* see story-links.h */
} ExUse;

/* These two return arrays of ExUse. The second has every text that players see. */
GArray *ex_campaign_find_uses(const ExCampaign *campaign, const ExSubject *subject);
GArray *ex_campaign_find_texts(const ExCampaign *campaign);

/* The same without those that would go with it, if it were deleted. */
GArray *ex_campaign_find_dependants(const ExCampaign *campaign, const ExSubject *subject);

/* Fails, and says why, if its id cannot change. */
bool ex_subject_check_renaming(const ExSubject *subject, GError **error);

/* Changes an id, and every reference to it. A changed stock type becomes the campaign's own, and the stock
 * types that use it are changed to follow. Returns false, or else the new address in @renamed if that is
 * wanted. */
bool ex_edit_rename_to(ExDocument *document, const char *address, const char *new_id, char **renamed,
                       GError **error);

static inline bool ex_edit_rename(ExDocument *document, const char *address, const char *new_id,
                                  GError **error)
{
    return ex_edit_rename_to(document, address, new_id, NULL, error);
}

/* Deletes anything but a picture, a sound or a script. References to a type go to @heir, if that is given.
 * Otherwise those that may be empty are emptied, and the rest, with all of the story's, become problems. */
bool ex_edit_delete(ExDocument *document, const char *address, const char *heir, GError **error);
