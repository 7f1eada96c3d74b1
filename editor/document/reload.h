/* Taking in the files that other programs have changed.
 *
 * It is one undo step, after which those files count as saved, so the history before it stays valid. A file
 * that has errors leaves the open data alone. */
#pragma once

#include "content/disk.h"
#include "document/document.h"

/* What to do about a file that has unsaved changes here too. */
typedef enum {
    EX_TAKE_THEIRS,
    EX_KEEP_MINE,    /* saving then replaces theirs */
    EX_DECIDE_LATER, /* saving asks */
} ExResolution;

/* The paths of such files among some ExArrival. The array borrows them. */
GPtrArray *ex_reload_find_conflicts(const ExCampaign *campaign, const GPtrArray *arrivals);

/* Takes the files out of @arrivals, and adds to @taken the paths of those that it has used, which it borrows.
 */
void ex_document_reload(ExDocument *self, GPtrArray *arrivals, ExResolution resolution, GPtrArray *taken);

/* Has the views read their pictures, sounds and scripts again. */
void ex_document_reload_media(ExDocument *self);
