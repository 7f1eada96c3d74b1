/* The window and the disk: opening and saving with progress, reloading, and recovery. */
#pragma once

#include "app/actions.h"

extern const ExWindowAction ex_problems_actions[];

/* These two show progress and Cancel if they take long. @error is left unset if they were cancelled. */
ExDocument *ex_files_open(ExWindow *window, const char *path, GError **error);

/* Unless @conflict is NULL, it saves nothing over another program's change, and puts the path there. */
bool ex_files_save(ExWindow *window, char **conflict, GError **error);

/* Starts to watch the folder of the window's editor and to keep a recovery copy, and offers any that a crash
 * has left. Stopping deletes the copy. */
void ex_files_start(ExWindow *window);
void ex_files_stop(ExWindow *window);

/* Up to a few of some paths, for a sentence. */
char *ex_files_name(const GPtrArray *paths);
