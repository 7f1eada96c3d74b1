/* Keeps a document's recovery copy up to date, on a thread, for as long as it has unsaved work. */
#pragma once

#include "document/recovery.h"

enum {
    /* From the first change that the copy lacks to the next writing, whatever happens in between. */
    EX_AUTOSAVE_DELAY_MS = 5000
};

typedef struct ExAutosave ExAutosave;

/* Is called when writing starts to fail, and not for each failure after that. */
typedef void (*ExAutosaveFailed)(const GError *error, gpointer data);

ExAutosave *ex_autosave_new(ExDocument *document, guint delay_ms, ExAutosaveFailed failed, gpointer data);

/* Deletes the copy: the work has been saved or given up. */
void ex_autosave_free(ExAutosave *autosave);

/* Takes a copy that has just been restored, as the one to keep up to date. */
void ex_autosave_adopt(ExAutosave *autosave, ExRecovery *recovery);

/* Whether the copy has all that is unsaved. */
bool ex_autosave_is_at_rest(const ExAutosave *autosave);
