/* Lua in a sandbox, bound to the registry.
 *
 * Lua keeps nothing: each run has a fresh state, and only the table `vars` outlives it. A run reaches
 * no file, process, clock or address, gives the same result on every machine, and is stopped at the
 * limits of base/limits.h, which count work and not time. */
#pragma once

#include "schema/registry.h"

/* What a function that handles an event has before the event's name. */
#define EX_HANDLER_PREFIX "on_"

typedef void (*ExScriptPrint)(const char *line, gpointer user_data);

typedef struct {
    const ExRegistry *registry; /* each of its functions becomes a global */
    ExRole role;                /* EX_ROLE_EDIT or EX_ROLE_PLAY */
    const ExContext *context;
    uint64_t seed; /* of math.random */
    /* An object, or NULL when empty. A run that succeeds replaces it, with its keys in order. */
    ExValue **vars;
    ExScriptPrint print;
    gpointer print_data;
} ExScriptHost;

/* Runs Lua text. The error reads "name:line: cause". In a game, it is one to define a handler. */
bool ex_script_run(const ExScriptHost *host, const char *name, const char *text, GError **error);

bool ex_script_check_syntax(const char *name, const char *text, GError **error);
