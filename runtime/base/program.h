/* What every program does first, and where its data is. */
#pragma once

#include "base/error.h"

/* Sets up the locale and gettext. */
void ex_program_init(void);

/* A path within the data folder: the source tree's for a program that runs from the build folder,
 * and otherwise the installed one. */
char *ex_program_data_path(const char *relative);

/* The path of another of the programs, from the same build or installation as this one. */
char *ex_program_find_sibling(const char *name);

/* The processor time that this process has used, in all its threads. */
double ex_program_processor_ms(void);
