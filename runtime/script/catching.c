/* error, pcall and xpcall, which catch a script's mistakes but never a limit. */
#include "script/library.h"

enum {
    INSTRUCTIONS_A_CATCH = 10
};

/* Calls the function at @index with all that is above it. */
static bool try_call(lua_State *lua, int index)
{
    ExSandbox *sandbox = ex_sandbox_of(lua);
    const locale_t user_locale = sandbox->user_locale;

    /* A script can read the message that it catches, and the language must not change what it does. */
    sandbox->user_locale = sandbox->plain_locale;
    const int status = lua_pcall(lua, lua_gettop(lua) - index, LUA_MULTRET, 0);
    sandbox->user_locale = user_locale;

    if (status == LUA_OK)
        return true;

    const ExLimit limit = ex_sandbox_find_limit(lua, status);
    if (limit != EX_LIMIT_NONE)
        ex_sandbox_stop(lua, limit);
    ex_sandbox_charge(lua, INSTRUCTIONS_A_CATCH, EX_COST_INSTRUCTION);
    if (lua_type(lua, -1) == LUA_TSTRING)
        ex_sandbox_charge(lua, lua_rawlen(lua, -1), EX_COST_BYTE_COPIED);
    return false;
}

/* The first slot is kept for the outcome, as the results may leave no room to push it. */
static int finish(lua_State *lua, bool succeeded)
{
    if (!succeeded) {
        lua_pushboolean(lua, false);
        lua_replace(lua, 1);
    }
    return lua_gettop(lua);
}

int ex_lua_error(lua_State *lua)
{
    ex_sandbox_of(lua)->script_raised = true;
    return ex_library_call_stock(lua);
}

int ex_lua_pcall(lua_State *lua)
{
    luaL_checkany(lua, 1);
    lua_pushboolean(lua, true);
    lua_insert(lua, 1);
    return finish(lua, try_call(lua, 2));
}

/* The handler runs after the stack has unwound: Lua would run it unmetered if a limit were the error. */
int ex_lua_xpcall(lua_State *lua)
{
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_pushboolean(lua, true);
    lua_pushvalue(lua, 2);
    lua_remove(lua, 2);
    lua_rotate(lua, 1, 2);
    if (try_call(lua, 3)) {
        lua_remove(lua, 2);
        return finish(lua, true);
    }
    try_call(lua, 2);
    lua_settop(lua, 2);
    return finish(lua, false);
}
