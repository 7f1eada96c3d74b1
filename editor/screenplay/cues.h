/* What one clean line of a screenplay looks like, taken alone. Private to this folder. */
#pragma once

#include "screenplay/speakers.h"

/* A line that may open a speech. */
typedef struct {
    char *name;
    char *manner;     /* what is in its brackets, or NULL */
    const char *text; /* the rest of the line */
    bool has_colon;
    bool is_forced; /* by Fountain's "@" */
} ExCue;

/* False unless the line starts with something like a name, and then has a colon or ends. */
bool ex_cue_read(const char *line, ExCue *cue);
void ex_cue_clear(ExCue *cue);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ExCue, ex_cue_clear)

/* Adds what is in any brackets at the start of @text to @manner, and returns the rest. "CONT'D" and "MORE"
 * only say where a page ended, and are dropped. */
const char *ex_cue_take_manner(const char *text, char **manner);

/* Cuts the last "[#12]" out of @line, for a writer may have typed on after it. Returns its number, or 0. */
int32_t ex_cue_take_tag(char *line);

/* Each of these returns the line's text without its mark, or NULL if it is not of that kind. */
const char *ex_cue_as_heading(const char *line);
const char *ex_cue_as_answer(const char *line);

/* Such as "CUT TO:". */
bool ex_cue_is_transition(const char *line);
/* Such as "Author", on Fountain's title page. */
bool ex_cue_is_title_key(const char *name);

/* Whether it has capitals, and no small letter. */
bool ex_cue_is_in_capitals(const char *name);
/* Whether neither its first word nor its last starts with a small letter. */
bool ex_cue_is_capitalised(const char *name);
bool ex_cue_ends_sentence(const char *text);
