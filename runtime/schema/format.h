/* A record as the bytes of a file, which starts with the number of its format. */
#pragma once

#include "schema/record.h"

/* The format that this version writes. Raising it needs a migration in format.c. */
enum {
    EX_FORMAT = 1
};

GBytes *ex_format_write(const ExRecord *record, const void *data);

/* Adds what is wrong with the file to @problems, and returns NULL if it cannot be used. */
void *ex_format_read(const ExRecord *record, GBytes *bytes, const char *file, ExProblems *problems);

/* The same for those who stop at the first error. */
void *ex_format_parse(const ExRecord *record, GBytes *bytes, const char *file, GError **error);
