/* A search over all that the window can do. Enter does what is chosen. */
#pragma once

#include "app/window.h"

GtkWindow *ex_command_palette_new(ExWindow *parent);
