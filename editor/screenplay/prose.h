/* The text of a screenplay, as word processors leave it and as the reader wants it. */
#pragma once

#include "base/error.h"

/* The lines of a text, whichever line ends it has. They are counted as GtkTextBuffer counts them. */
GStrv ex_prose_split_lines(const char *text);

/* On one line, with composed accents, single plain spaces and nothing invisible. A no-break space stays only
 * beside the punctuation that French sets off with one. NULL gives the empty text. */
char *ex_prose_clean(const char *text);

/* Only the letters and digits, small and without accents: what names are compared by. */
char *ex_prose_fold(const char *text);

/* Clean, with a backslash before whatever the reader would take for markup, and "\n" for a line break. */
char *ex_prose_escape(const char *text);
/* NULL if nothing is left. */
char *ex_prose_unescape(const char *text);

guint ex_prose_count_words(const char *text);

/* Adds @more to a text that may be NULL, after @separator if there is something to separate. */
void ex_prose_append(char **text, const char *separator, const char *more);
