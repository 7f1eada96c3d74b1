/* Uses exodus-player itself, in a process of its own, as a person does: with the X server's pointer and keys.
 * Widgets are found as in hands.h, through eyes.c. */
#pragma once

#include "ui/hands.h"

typedef struct Guest Guest;

typedef struct {
    gulong window; /* 0 if the widget is not on show */
    ExPoint middle;
    int width;
    bool is_enabled;
    bool is_mirrored;
} Sighting;

/* Its XDG folders are "config", "data", "state" and "cache" in @home, where it also works. Arguments end with
 * NULL. */
Guest *guest_start(const char *home, ...) G_GNUC_NULL_TERMINATED;

/* Waits for it to end by itself, frees it, and returns its exit status. */
int guest_await_exit(Guest *guest);

Sighting guest_look_for(Guest *guest, const char *name);
/* Waits for it. */
Sighting guest_find(Guest *guest, const char *name);

/* Runs xdotool, and waits until the program has seen what that did. */
void guest_do(Guest *guest, const char *format, ...) G_GNUC_PRINTF(2, 3);

void guest_click(Guest *guest, const char *name);
/* So many pixels from its middle. */
void guest_click_beside(Guest *guest, const char *name, int right, int down);

/* Drags a file from a window of the test's own to a widget. */
void guest_drop(Guest *guest, const char *path, const char *name);
