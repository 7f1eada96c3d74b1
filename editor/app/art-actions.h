/* The window's ways into the art importer: an action, and dropping files. */
#pragma once

#include "app/actions.h"

extern const ExWindowAction ex_art_actions[];

void ex_window_take_drops(ExWindow *self);
