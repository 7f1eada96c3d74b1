/* The steps that a script and a file of handlers share. */
#pragma once

#include "script/sandbox.h"

typedef struct {
    const char *name;
    const char *text;
} ExSource;

/* A thread that is charged for its work. */
lua_State *ex_running_new_thread(ExSandbox *sandbox);

/* Calls @step with @data as its one argument. A thread that has failed cannot be used again. */
bool ex_running_try(lua_State *thread, lua_CFunction step, void *data, const char *name, GError **error);

/* Replaces the host's `vars` with the global. */
bool ex_running_keep_vars(lua_State *thread, const char *name, GError **error);

/* The rest raise Lua errors, so only such a step calls them. */

/* Fills the globals with the library and the registry's functions. */
void ex_running_open(lua_State *lua);

/* Pushes the text as a function. */
void ex_running_load(lua_State *lua, const ExSource *source);

/* Sets the global `vars` from the host's. */
void ex_running_push_vars(lua_State *lua);

/* Leaves held an object with a member for each global function of the script's own, by the order of their
 * names. Each is the line where the function starts. */
void ex_running_list_functions(lua_State *lua);
