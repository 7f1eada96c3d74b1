/* The window's commands for a player's recordings. */
#pragma once

#include "app/actions.h"

extern const ExWindowAction ex_recording_actions[];

/* Without a campaign, it first opens the recording's own, if that is among the recent ones. */
void ex_window_open_recording(ExWindow *self, const char *path);
