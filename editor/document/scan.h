/* One look through a campaign's folder, for watcher.c to run on a thread. */
#pragma once

#include "content/disk.h"

typedef struct {
    ExCampaign *snapshot;
    GHashTable *former_stamps;

    /* What it finds. */
    GHashTable *folders; /* the absolute paths of all that are not hidden */
    GHashTable *stamps;  /* of every file */
    GPtrArray *media;    /* the paths that the campaign names, and whose stamps have changed */
    GPtrArray *arrivals;
} ExScan;

/* Takes @snapshot. @former_stamps are those of the scan before, or NULL. */
ExScan *ex_scan_new(ExCampaign *snapshot, GHashTable *former_stamps);
void ex_scan_free(ExScan *scan);

void ex_scan_run(ExScan *scan);
