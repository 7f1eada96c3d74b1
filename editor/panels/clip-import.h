/* Brings a file from outside the campaign into the chosen clip of a cutscene: a still's picture, or a voice.
 */
#pragma once

#include "modes/editor.h"

/* Asks for the file. */
void ex_clip_import_ask(ExEditor *editor);

/* Copies the file into the campaign, as a job, and has the clip name it. */
void ex_clip_import_file(ExEditor *editor, const char *path);
