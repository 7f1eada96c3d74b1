/* Where a walker is in its input, so that a complaint can name the file, the line and the field. */
#pragma once

#include "schema/field.h"

struct ExReader {
    ExProblems *problems;
    const char *file; /* NULL if the input came from no file */
    GString *path;    /* such as "characters[3].type" */
    guint n_errors;
    bool strict; /* an unknown key is a mistake, not something to keep */
};

ExReader ex_reader_start(ExProblems *problems, const char *file);
void ex_reader_clear(ExReader *reader);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ExReader, ex_reader_clear)

/* Each extends the path, and returns the mark that ex_reader_leave() cuts it back to. */
size_t ex_reader_enter_key(ExReader *reader, const char *key);
size_t ex_reader_enter_index(ExReader *reader, guint index);
void ex_reader_leave(ExReader *reader, size_t mark);

void ex_reader_report(ExReader *reader, ExSeverity severity, const ExValue *value, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

#define ex_reader_fail(reader, value, ...) ex_reader_report((reader), EX_SEVERITY_ERROR, (value), __VA_ARGS__)

/* Reports that @value is not @what. */
void ex_reader_expected(ExReader *reader, const ExValue *value, const char *what);

/* Whether @value is a list or an object, as @kind asks. Lua cannot tell the two apart when they are
 * empty, and so neither does this. */
bool ex_reader_expect_container(ExReader *reader, const ExValue *value, ExValueKind kind);

/* Reads 12, 12.0 or "12". */
bool ex_reader_int(ExReader *reader, const ExValue *value, int64_t min, int64_t max, int64_t *integer);
