/* A list of what is wrong with some files, and where. */
#pragma once

#include "base/error.h"

typedef enum {
    EX_SEVERITY_ERROR,
    EX_SEVERITY_WARNING,
    EX_SEVERITY_NOTE, /* it may well be meant */
} ExSeverity;

typedef struct {
    ExSeverity severity;
    char *file; /* NULL for input that came from no file */
    guint line; /* 0 if it is about the whole file */
    char *cause;
} ExProblem;

/* Holds ExProblem. */
typedef GPtrArray ExProblems;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExProblems, g_ptr_array_unref)

ExProblems *ex_problems_new(void);
void ex_problems_add(ExProblems *problems, ExSeverity severity, const char *file, guint line,
                     const char *format, ...) G_GNUC_PRINTF(5, 6);

/* The first error that is about @file, or about any file if that is NULL. */
const ExProblem *ex_problems_find_error(const ExProblems *problems, const char *file);

/* "error", "warning" or "note": part of the output format, and so not translated. */
const char *ex_severity_name(ExSeverity severity);

/* "file:line: error: cause". */
char *ex_problem_format(const ExProblem *problem);

/* Sets @error to "file:line: cause" and returns false. */
bool ex_problem_to_error(const ExProblem *problem, GError **error);
