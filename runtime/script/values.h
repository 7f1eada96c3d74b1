/* Values into and out of Lua. Both directions are charged to the budget, and ignore metatables.
 *
 * What cannot leave Lua is a Lua error that names its place, such as "vars.hero.path". */
#pragma once

#include "script/sandbox.h"

void ex_values_push(lua_State *lua, const ExValue *value);

/* Both leave their result as the sandbox's held value. The first makes a list of the whole stack. */
void ex_values_read_arguments(lua_State *lua, const char *function);
/* Makes an object of the value on top of the stack, or NULL if that is an empty table. */
void ex_values_read_vars(lua_State *lua);
