/* Importing and exporting screenplays, attaching voices, and find and replace. */
#pragma once

#include "app/actions.h"

extern const ExWindowAction ex_screenplay_actions[];

/* What follows once files are chosen. */
void ex_window_import_screenplay(ExWindow *self, const char *path);
void ex_window_attach_voices(ExWindow *self, const char *const *paths);
