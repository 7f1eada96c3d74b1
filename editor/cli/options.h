/* Options that are made from field tables: each number or choice of a record, under its own key. */
#pragma once

#include "cli/cli.h"

typedef struct ExCliOptions ExCliOptions;

/* Starts with a command's own options, which end with {NULL}. */
ExCliOptions *ex_cli_options_new(const GOptionEntry *own);
void ex_cli_options_free(ExCliOptions *options);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExCliOptions, ex_cli_options_free)

/* Records that have a key in common share its option. */
void ex_cli_options_add_record(ExCliOptions *options, const ExRecord *record);

/* The same for fields of every kind, but for those that are hidden. */
void ex_cli_options_add_every_field(ExCliOptions *options, const ExRecord *record);

/* After parsing, what was given for a field, or NULL. */
ExValue *ex_cli_options_dup_value(const ExCliOptions *options, const ExField *field);

/* For ex_cli_parse(). */
const GOptionEntry *ex_cli_options_get_entries(const ExCliOptions *options);

/* After parsing, sets the fields that were given. One that is not @record's is wrong usage. */
bool ex_cli_options_apply(const ExCliOptions *options, const ExRecord *record, void *data, GError **error);
