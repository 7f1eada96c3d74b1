/* What the files of the manuscript share. */
#pragma once

#include "panels/manuscript.h"

enum {
    EX_MANUSCRIPT_MARGIN = 128
};

/* A heading or a speech. Its lines count from 0, and follow typing until the text is read again. */
typedef struct {
    int line, last_line;
    const ExDraftEntry *entry;
    const ExSceneClip *clip; /* or NULL */
    int reading_ms;
    bool is_measured, overflows;
} ExManuscriptRow;

struct _ExManuscript { /* NOLINT(bugprone-reserved-identifier) */
    GtkTextView parent_instance;
    ExReading *reading;
    GArray *rows;
};

/* The one that has a line, or NULL. */
ExManuscriptRow *ex_manuscript_find_row(ExManuscript *self, int line);

void ex_manuscript_style(ExManuscript *self);
void ex_manuscript_snapshot_layer(GtkTextView *view, GtkTextViewLayer layer, GtkSnapshot *snapshot);
gboolean ex_manuscript_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                     GtkTooltip *tooltip);
