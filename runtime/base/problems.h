/* A list of what is wrong with some files, and where. */
#pragma once

#include "base/error.h"
#include "base/geometry.h"

typedef enum {
    EX_SEVERITY_ERROR,
    EX_SEVERITY_WARNING,
    EX_SEVERITY_NOTE, /* it may well be meant */
} ExSeverity;

typedef struct {
    ExSeverity severity;
    char *file; /* NULL for input that came from no file */
    guint line; /* 0 if it is about the whole file, or about a record that was not read from it */
    char *cause;
    const void *subject; /* the record that it is about, or NULL; only for comparing */
    char *address;       /* of that record, once the checker has looked it up */
    ExRect tiles;        /* empty unless it is somewhere on a map */
} ExProblem;

/* Holds ExProblem. */
typedef GPtrArray ExProblems;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExProblems, g_ptr_array_unref)

ExProblems *ex_problems_new(void);
ExProblem *ex_problems_add(ExProblems *problems, ExSeverity severity, const char *file, guint line,
                           const char *format, ...) G_GNUC_PRINTF(5, 6);
ExProblem *ex_problems_add_copy(ExProblems *problems, const ExProblem *problem);

/* The line to cite: the first for a whole file, and 0 for a record that is on none yet. */
guint ex_problem_get_line(const ExProblem *problem);

/* The first error that is about @file, or about any file if that is NULL. */
const ExProblem *ex_problems_find_error(const ExProblems *problems, const char *file);

/* "error", "warning" or "note": part of the output format, and so not translated. */
const char *ex_severity_name(ExSeverity severity);

/* "file:line: error: cause". */
char *ex_problem_format(const ExProblem *problem);

/* Sets @error to "file:line: cause" and returns false. */
bool ex_problem_to_error(const ExProblem *problem, GError **error);
