/* What document.c, which makes steps, shares with history.c, which goes through them. */
#pragma once

#include "document/command.h"

typedef struct {
    char *label;
    GPtrArray *commands;
    bool merges;
    guint64 merge_key;
    size_t bytes;
    guint64 serial;
} ExStep;

struct _ExDocument { /* NOLINT(bugprone-reserved-identifier) */
    GObject parent_instance;
    ExCampaign *campaign;
    GPtrArray *done;   /* ExStep, the latest last */
    GPtrArray *undone; /* ExStep, the next to redo last */
    ExStep *open;
    GArray *marks; /* for each begin still open, the number of commands before it */
    guint64 last_revision;
    struct ExPatchDraft *draft;
    ExCampaign *frozen; /* the last snapshot between two steps, or NULL */

    /* A state of the campaign goes by the serial of the step that led to it. */
    guint64 last_serial;
    guint64 first_state; /* the one before the oldest step that is kept */
    guint64 saved_state;
};

static inline ExStep *ex_steps_get_last(const GPtrArray *steps)
{
    return steps->len > 0 ? g_ptr_array_index(steps, steps->len - 1) : NULL;
}

/* Does or undoes a command, and says so. */
void ex_history_exchange(ExDocument *self, ExCommand *command);

void ex_history_stop_merging(ExDocument *self);
void ex_history_keep_to_budget(ExDocument *self);
void ex_history_note_whether_saved(ExDocument *self);
