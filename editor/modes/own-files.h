/* The pictures and sounds that the editor has itself put in the campaign's folder, and which are not news. */
#pragma once

#include "modes/editor.h"

/* Call this once the file is written. @path may be NULL. */
void ex_own_files_add(ExEditor *editor, const char *path);

/* Whether the file is still as the editor wrote it. */
bool ex_own_files_have(ExEditor *editor, const char *path);
