/* The standard library that scripts get: Lua's own functions with a price on their work, and
 * replacements for those that would escape the budget or differ from one run to the next. */
#pragma once

#include "script/sandbox.h"

/* Fills the globals. What is not listed in library.c does not exist. */
void ex_library_open(lua_State *lua);

/* Pushes the value at @index as tostring shows it, and returns that text. */
const char *ex_library_push_text(lua_State *lua, int index, size_t *length);

/* Pushes a table, private to the run, that notes something about other tables without keeping them. */
void ex_library_push_notes(lua_State *lua, const char *name);

/* Calls Lua's own version of the running function, with the stack as it is. */
int ex_library_call_stock(lua_State *lua);

/* The replacements, by file. catching.c: */
int ex_lua_error(lua_State *lua);
int ex_lua_pcall(lua_State *lua);
int ex_lua_xpcall(lua_State *lua);

/* inspecting.c, which Lua lacks: */
int ex_lua_help(lua_State *lua);
int ex_lua_inspect(lua_State *lua);

/* keys.c: */
int ex_lua_next(lua_State *lua);
int ex_lua_pairs(lua_State *lua);

/* metatables.c: */
int ex_lua_setmetatable(lua_State *lua);

/* patterns.c: */
int ex_lua_find(lua_State *lua);
int ex_lua_gmatch(lua_State *lua);
int ex_lua_gsub(lua_State *lua);
int ex_lua_match(lua_State *lua);

/* printing.c: */
int ex_lua_format(lua_State *lua);
int ex_lua_print(lua_State *lua);
int ex_lua_tostring(lua_State *lua);

/* random.c: */
int ex_lua_random(lua_State *lua);
int ex_lua_randomseed(lua_State *lua);

/* sort.c: */
int ex_lua_sort(lua_State *lua);
