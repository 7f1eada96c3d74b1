/* What the console's `help` and the editor's completion say of functions and events. */
#pragma once

#include "schema/registry.h"

/* Whether Lua can call @function while editing (EX_ROLE_EDIT) or playing (EX_ROLE_PLAY). */
static inline bool ex_function_works_in(const ExFunction *function, ExRole role)
{
    return function->role == role || function->role == EX_ROLE_ASK;
}

/* The one that works in @role, or else any that Lua has by that name, or NULL. */
const ExFunction *ex_help_find_function(const ExRegistry *registry, ExRole role, const char *name);

/* As in "move(ids, x, y)" and "spawn{type, x, y, …}". */
char *ex_help_dup_signature(const ExFunction *function);

/* Lines about a function or an event. With a @topic of NULL, they list all that work in @role. */
char *ex_help_describe(const ExRegistry *registry, ExRole role, const char *topic);
