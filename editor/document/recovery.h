/* Recovery copies: the unsaved files of a campaign, kept in the user's state folder against a crash.
 *
 * Each is a folder with those files and an index, which is written through the journal. Whoever uses one
 * holds a lock on it, which ends with the process. So a copy that can be claimed has been left behind. */
#pragma once

#include "document/document.h"

/* One that this process holds. */
typedef struct {
    char *location;

    /* As they were when it was claimed. If the first three cannot be read, they are empty, and @damage says
     * why.
     */
    char *folder; /* of its campaign */
    char *title;
    gint64 time; /* in seconds since 1970 */
    char *damage;

    /* Private. */
    int lock;
    void *index;
} ExRecovery;

/* Starts an empty one for the campaign in @folder. */
ExRecovery *ex_recovery_new(const char *folder, GError **error);

/* Claims those that were left behind, of the campaign in @folder or else of all. The latest is first. */
GPtrArray *ex_recovery_claim_all(const char *folder);

/* NULL if it has gone, or is someone else's. */
ExRecovery *ex_recovery_claim(const char *location);

/* The first leaves it on disk. */
void ex_recovery_free(ExRecovery *recovery);
void ex_recovery_delete(ExRecovery *recovery);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExRecovery, ex_recovery_free)

/* Makes it hold what is unsaved in @campaign, all or none. */
bool ex_recovery_write(ExRecovery *recovery, const ExCampaign *campaign, GError **error);

/* The paths of its files that have changed in the campaign's folder since. The array borrows them. */
GPtrArray *ex_recovery_find_overtaken(const ExRecovery *recovery, const ExCampaign *campaign);

/* An array of ExFile, in which those without data were deleted. It is slow, and needs no main thread. */
GPtrArray *ex_recovery_read(const ExRecovery *recovery, ExProgress *progress, GError **error);

/* Takes those files out of the array and puts them into the campaign, as one step that is not saved. */
bool ex_document_restore(ExDocument *self, GPtrArray *files, GError **error);
