/* The text view of the screenplay. It colours speakers, marks problems, shows each line's id, reading time
 * and voice in its margin, and completes names with Tab. It edits nothing but its own text. */
#pragma once

#include "screenplay/import.h"

#include <gtk/gtk.h>

#define EX_TYPE_MANUSCRIPT (ex_manuscript_get_type())
G_DECLARE_FINAL_TYPE(ExManuscript, ex_manuscript, EX, MANUSCRIPT, GtkTextView)

/* Changes only what differs, so that the cursor and the scrolling stay. */
void ex_manuscript_set_text(ExManuscript *self, const char *text);
char *ex_manuscript_dup_text(ExManuscript *self);

/* Takes @reading, which is of its present text, or NULL. */
void ex_manuscript_annotate(ExManuscript *self, const ExCampaign *campaign, ExReading *reading);
const ExReading *ex_manuscript_get_reading(ExManuscript *self);

/* Lines count from 1. */
guint ex_manuscript_get_cursor_line(ExManuscript *self);
void ex_manuscript_go_to_line(ExManuscript *self, guint line);

/* Of the scene or the clip at the cursor, or 0. */
int32_t ex_manuscript_get_id(ExManuscript *self);
/* Does nothing if it has no such line. */
void ex_manuscript_go_to_id(ExManuscript *self, int32_t id);

/* The speaker whose name is being typed, or NULL. */
const ExSpeaker *ex_manuscript_suggest(ExManuscript *self);

/* Gives every line of the unknown speaker @name to @label. */
void ex_manuscript_rename_speaker(ExManuscript *self, const char *name, const char *label);
