/* Which files make up a campaign's package: its own, but for clutter, and those of its libraries. */
#pragma once

#include "content/campaign.h"

typedef struct {
    char *name;           /* its path in the package */
    const char *path;     /* the end of that, which is its path in... */
    const ExStore *store; /* ...the campaign's store or a library's */
    bool is_needed;       /* the campaign's data names it; a script may yet use one that is not */
} ExPackedFile;

typedef struct {
    GArray *files;        /* ExPackedFile, sorted by name */
    GPtrArray *libraries; /* their stores */
} ExPackingList;

/* It borrows the campaign's store. A file that no package can hold is added to @problems instead. */
ExPackingList *ex_packing_list_new(const ExCampaign *campaign, ExProblems *problems);
void ex_packing_list_free(ExPackingList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExPackingList, ex_packing_list_free)

/* Adds a problem about a file that is left out, which is an error if it is needed. */
void ex_packed_file_report(const ExPackedFile *file, const char *cause, ExProblems *problems);
