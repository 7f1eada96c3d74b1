/* A script that stands outside a game and drives it, as a playthrough does.
 *
 * It has one Lua state for the whole game, in the same sandbox as any script. It waits by calling a function
 * that runs the game's ticks, and each of those gives it some of its budget back. It reads `vars`, but what
 * it does to them is lost. */
#pragma once

#include "script/script.h"

/* The owner keeps the last four up to date. */
typedef struct ExPilot {
    const ExRegistry *registry;
    /* Carries out any of the registry's functions, among which "wait" with no time passes one tick. Returning
     * NULL without an error ends the script, which is then no failure. */
    ExValue *(*call)(struct ExPilot *pilot, const ExFunction *function, const ExValue *arguments, guint line,
                     GError **error);
    const ExFunction *wait;
    ExScriptPrint print;
    gpointer print_data;

    ExValue *vars;
    uint32_t tick;
    uint32_t clock; /* those of the ticks that timeouts count */
    guint effort;   /* of the last call; see sim/effort.h */
} ExPilot;

/* The registry's "wait_until" is carried out here, for it takes a function. The error reads "name:line:
 * cause". */
bool ex_pilot_run(ExPilot *pilot, const char *name, const char *text, GError **error);
