/* Every key, from the tables of actions, modes and tools. */
#pragma once

#include "app/window.h"

GtkWindow *ex_shortcuts_window_new(ExWindow *parent);
