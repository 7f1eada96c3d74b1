/* Runs the program exodus, as a user does. */
#pragma once

#include "support/support.h"

/* A folder to work in, which holds the sample campaign as "sample", and what the last command wrote. */
typedef struct {
    char *folder;
    char *out;
    char *err;
} Shell;

void shell_add_test(const char *path, void (*test)(Shell *shell, gconstpointer data));

/* Checks the exit status. @arguments are split as a shell would split them. */
void shell_run(Shell *shell, int status, const char *arguments);

/* The same with a copy of the program. */
void shell_run_program(Shell *shell, const char *path, int status, const char *arguments);

/* The same for a command that must fail with a message that has @cause, and print no result. */
void shell_fail(Shell *shell, int status, const char *arguments, const char *cause);

/* The same for one that must succeed and print JSON. */
ExValue *shell_query(Shell *shell, const char *arguments);
