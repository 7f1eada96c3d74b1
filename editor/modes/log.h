/* What the console shows: the latest lines that were typed, printed or told. It emits "changed" when the main
 * loop is next idle, so a script that prints without end costs one update. */
#pragma once

#include "modes/editor.h"

#define EX_TYPE_LOG (ex_log_get_type())
G_DECLARE_FINAL_TYPE(ExLog, ex_log, EX, LOG, GObject)

typedef enum {
    EX_LOG_TYPED,
    EX_LOG_PRINTED,
    EX_LOG_MESSAGE,
    EX_LOG_ERROR,
} ExLogKind;

typedef struct {
    ExLogKind kind;
    char *text;
    char *address; /* of the block that an error is about, or NULL */
} ExLogEntry;

enum {
    EX_LOG_MOST_LINES = 1000
};

/* The editor's own, which has its messages too. */
ExLog *ex_editor_get_log(ExEditor *editor);

/* These two may be called from any thread. The second is an ExScriptPrint. */
void ex_log_add(ExLog *self, ExLogKind kind, const char *text, const char *address);
void ex_log_print(const char *line, gpointer log);

/* An array of ExLogEntry: those that have not been taken yet. */
GPtrArray *ex_log_take(ExLog *self);
