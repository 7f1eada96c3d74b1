/* Exporting a campaign: its package, and perhaps its web page. */
#pragma once

#include "base/progress.h"
#include "content/campaign.h"
#include "schema/registry.h"

typedef struct {
    const char *package; /* is replaced if it exists */
    const char *site;    /* the page's folder, or NULL for no page */
    bool force;          /* replaces other people's files in that folder */
} ExDestination;

/* The check with which an export starts, alone. It fails if it finds an error. */
bool ex_export_check(const ExCampaign *campaign, ExProblems *problems, ExProgress *progress, GError **error);

/* @campaign has no unsaved changes, for its files are taken from the disk. It is checked first, and what is
 * found is added to @problems. An error among those fails the export, and then, as after any other failure
 * before the package is complete, nothing has been written. */
bool ex_export(const ExRegistry *registry, const ExCampaign *campaign, const ExDestination *destination,
               ExProblems *problems, ExProgress *progress, GError **error);
