/* Reloads what other programs change in the folder of a window's campaign, once the editor is free for that.
 * It asks first about files that have unsaved changes here too. */
#pragma once

#include "app/window.h"

typedef struct ExReloader ExReloader;

/* For the window's present editor. */
ExReloader *ex_reloader_new(ExWindow *window);
void ex_reloader_free(ExReloader *reloader);
