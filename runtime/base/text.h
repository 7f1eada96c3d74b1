/* Text as people save and type it. */
#pragma once

#include "base/error.h"

/* Returns the bytes of a text file as UTF-8 with no byte-order mark. UTF-16 is converted, marked
 * or not. On failure, @line is where the text stops making sense. */
char *ex_text_decode(GBytes *bytes, guint *line, GError **error);

/* Cuts a text into lines, in place, whichever system's line ends it has. Start with {text}. */
typedef struct {
    char *rest;
    guint number; /* of the last line taken, from 1 */
} ExLines;

/* The next line that is not blank, without the space round it, or NULL. */
char *ex_lines_next(ExLines *lines);

/* Whether two keys or enum names are the same but for letter case, "_", "-" and spaces. */
bool ex_text_same_name(const char *a, const char *b);

/* The same for names in any language, whichever way their accents are encoded. */
bool ex_text_same_title(const char *a, const char *b);

/* An id is 1 to 64 lower-case letters, digits, "_" and "-", so it is a file name on every system. */
bool ex_text_is_id(const char *text);

/* The id closest to a title: "Red Sea!" gives "red-sea". @fallback serves if nothing is left. */
char *ex_text_to_id(const char *title, const char *fallback);

/* A message as a window shows it: valid UTF-8, with a capital unless it starts with a path or a key. */
char *ex_text_to_sentence(const char *message);

/* Finds the likeliest intended name for one that was not found. Start with {.typed = name}. */
typedef struct {
    const char *typed;
    const char *best; /* NULL until a near miss is offered */
    int distance;
} ExGuess;

void ex_guess_offer(ExGuess *guess, const char *candidate);

/* "; did you mean “sand”?", or the empty text. */
char *ex_guess_hint(const ExGuess *guess);
