/* The variables that the open mission can use, as lists show them: its own, and then the campaign's. */
#pragma once

#include "content/variable.h"
#include "panels/roster.h"

typedef struct {
    const char *chapter; /* NULL for the campaign */
    const ExVariable *variable;
} ExVariableEntry;

/* These three are for an ExRosterClass, whose toggle says whether a variable is watched. */
guint ex_variable_entries_count(ExEditor *editor, gpointer unused);
void ex_variable_entries_fill(ExEditor *editor, guint index, ExRosterRow *row, gpointer unused);
void ex_variable_entries_watch(ExEditor *editor, guint index, bool on, gpointer unused);

ExVariableEntry ex_variable_entries_get(ExEditor *editor, guint index);
char *ex_variable_entry_dup_address(ExVariableEntry entry);

/* Its value in the play test, or else its first. NULL while the game is on another map than its own. */
char *ex_variable_entry_describe_value(ExEditor *editor, ExVariableEntry entry);
