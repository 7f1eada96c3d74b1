/* JSON in and out.
 *
 * The reader is our own because each value must know its line, a number must keep its digits, and
 * comments and trailing commas must read. It refuses whatever would lose data silently: a repeated
 * key, a second top-level value, "\u0000", a leading zero. */
#pragma once

#include "base/value.h"

/* Parses UTF-8 text. On failure, @line is where. */
ExValue *ex_json_parse(const char *text, guint *line, GError **error);

/* The canonical form of a file: a line for each top-level member, and a line for each item of a
 * list of objects, so that edits to different things merge line by line. */
GString *ex_json_write(const ExValue *value);

/* The same on a single line, with no line end. */
char *ex_json_write_line(const ExValue *value);
