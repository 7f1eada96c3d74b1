/* A wait for work on a thread: a screen that takes all input and, if the work lasts, shows its progress and a
 * Cancel button. Taking the screen off cancels the work, and waits for the thread. */
#pragma once

#include "base/progress.h"
#include "front/screens.h"

#include <adwaita.h>

#define EX_TYPE_WAIT (ex_wait_get_type())
G_DECLARE_FINAL_TYPE(ExWaitScreen, ex_wait, EX, WAIT, AdwBin)

typedef struct {
    const char *heading; /* marked with N_() */
    bool (*work)(gpointer data, ExProgress *progress, GError **error);
    /* On the main thread, once the screen is off. @error is NULL if the work is done. */
    void (*finish)(gpointer data, const GError *error);
    GDestroyNotify release;
} ExLabour;

/* Takes @data. */
void ex_wait_for(ExScreens *screens, const ExLabour *labour, gpointer data);

/* Whether the work gave up because the player asked it to. */
bool ex_wait_was_cancelled(const GError *error);
