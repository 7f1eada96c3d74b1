/* What a revised screenplay has done to its cutscenes. */
#pragma once

#include "base/error.h"

/* Merges add to it. Start with {0}. */
typedef struct {
    guint added, changed, removed; /* lines */
    guint kept_scenes;             /* though the text has no heading for them */
    GPtrArray *revoiced; /* NULL, or the lines that no longer match their voices, as they are written */
    GPtrArray *details;  /* NULL, or a text for each line that is added, changed or removed */
} ExRevision;

void ex_revision_clear(ExRevision *revision);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ExRevision, ex_revision_clear)

/* Such as "2 lines added, 1 changed, 0 removed." */
char *ex_revision_summarise(const ExRevision *revision);
