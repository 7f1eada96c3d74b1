/* What the list of triggers shows: folders and their triggers, or those that were searched for. */
#pragma once

#include "modes/triggers.h"
#include "panels/roster.h"

typedef struct {
    guint index;  /* of the trigger, or of the folder's first */
    guint count;  /* of the folder's triggers; 0 for a trigger */
    int depth;    /* how many folders it is in */
    char *folder; /* NULL for a trigger */
} ExTriggerRow;

typedef struct {
    GArray *rows;
    GHashTable *folded;   /* the names of folders */
    GHashTable *troubled; /* the ids of triggers with problems */
    bool is_searched;
} ExTriggerRows;

ExTriggerRows ex_trigger_rows_start(void);
void ex_trigger_rows_clear(ExTriggerRows *self);

void ex_trigger_rows_renew(ExTriggerRows *self, ExEditor *editor);
/* Opens the folders round @trigger, from the next renewal. Returns whether any was closed. */
bool ex_trigger_rows_unfold(ExTriggerRows *self, const ExTrigger *trigger);
void ex_trigger_rows_note_problems(ExTriggerRows *self, ExEditor *editor);

/* NULL if an edit has taken it away since. */
const ExTrigger *ex_trigger_rows_get(const ExTriggerRows *self, ExEditor *editor, guint index);
void ex_trigger_rows_fill(const ExTriggerRows *self, ExEditor *editor, guint index, ExRosterRow *row);
