/* The language in which the editor shows cutscenes, briefings and play tests. It follows the catalogs as they
 * are edited or reloaded. The editor announces another with EX_CHANGED_OPTIONS. */
#pragma once

#include "modes/editor.h"

/* A code, EX_PSEUDO_LANGUAGE, or NULL for the author's. */
const char *ex_editor_get_language(ExEditor *editor);
void ex_editor_set_language(ExEditor *editor, const char *language);

/* Reads its catalogs again. */
void ex_editor_renew_language(ExEditor *editor);

/* Has the content that a play test is now on, which differs from one moment to another, speak it too. */
void ex_editor_share_language(ExEditor *editor);
