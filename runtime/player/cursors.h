/* The game's own cursors, which are drawn in data/icons/cursors. */
#pragma once

#include <gtk/gtk.h>

#define EX_CURSOR_MOVE "ex-move"
#define EX_CURSOR_ASSAULT "ex-assault"
#define EX_CURSOR_HAND "ex-hand"
#define EX_CURSOR_ATTACK "ex-attack"
#define EX_CURSOR_LIFT "ex-lift"
#define EX_CURSOR_RIDE "ex-ride"
#define EX_CURSOR_BUILD "ex-build"
#define EX_CURSOR_POINT "ex-point"
#define EX_CURSOR_FORBIDDEN "ex-forbidden"

/* One of those, or one of the desktop's by its CSS name. The display owns it. */
GdkCursor *ex_cursor_get(const char *name);
