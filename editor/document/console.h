/* The functions that edit, and scripts that call them. */
#pragma once

#include "document/document.h"
#include "script/script.h"

/* A registry of everything in the runtime and the editor. */
ExRegistry *ex_editor_registry_new(void);

/* Runs a script as one undo step. One that fails leaves the document as it was. @chapter may be NULL. */
bool ex_console_run(ExDocument *document, const ExRegistry *registry, const char *chapter, const char *name,
                    const char *script, ExScriptPrint print, gpointer print_data, GError **error);
