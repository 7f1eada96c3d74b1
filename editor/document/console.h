/* The functions that edit, and scripts that call them. */
#pragma once

#include "document/document.h"
#include "script/script.h"

/* Adds the functions that edit tiles, characters and any record. */
void ex_console_register(ExRegistry *registry);

/* Runs a script as one undo step. One that fails leaves the document as it was. @chapter may be NULL. */
bool ex_console_run(ExDocument *document, const ExRegistry *registry, const char *chapter, const char *name,
                    const char *script, ExScriptPrint print, gpointer print_data, GError **error);

/* Begins the step of a script, with a fresh allowance for ex_console_charge(). */
void ex_console_begin(ExDocument *document, const char *label);

/* For a function that goes over so many tiles, which costs far more than the instruction that calls it. It
 * fails once the script's allowance is spent, so one call always fits. */
bool ex_console_charge(ExDocument *document, size_t n_tiles, GError **error);
