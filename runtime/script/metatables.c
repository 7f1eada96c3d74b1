/* setmetatable installs a copy that scripts cannot reach, so that three events can never get in:
 * __gc runs unmetered, __mode shows when the collector ran, and __len would mislead the prices. */
#include "script/library.h"

static const char *const plain_events[] = {
    "__add", "__band", "__bnot", "__bor", "__bxor",     "__close", "__concat",    "__div",
    "__eq",  "__idiv", "__le",   "__lt",  "__mod",      "__mul",   "__name",      "__pairs",
    "__pow", "__shl",  "__shr",  "__sub", "__tostring", "__unm",   "__metatable",
};

enum {
    TABLE = 1,
    ORIGINAL,
    COPIES,
    COPY,
};

static int push_raw_field(lua_State *lua, int index, const char *name)
{
    const int table = lua_absindex(lua, index);

    lua_pushstring(lua, name);
    return lua_rawget(lua, table);
}

/* A copy's __metatable is its original, unless the script gave one to protect it. */
static bool is_protected(lua_State *lua)
{
    const int top = lua_gettop(lua);
    bool protected = false;

    if (lua_getmetatable(lua, TABLE)) {
        push_raw_field(lua, -1, "__metatable");
        lua_rawget(lua, COPIES);
        protected = !lua_rawequal(lua, -1, -2);
    }
    lua_settop(lua, top);
    return protected;
}

static int index_fallback(lua_State *lua)
{
    ex_sandbox_charge(lua, 1, EX_COST_INSTRUCTION);
    lua_gettable(lua, lua_upvalueindex(1));
    return 1;
}

static int assign_to_fallback(lua_State *lua)
{
    ex_sandbox_charge(lua, 1, EX_COST_INSTRUCTION);
    ex_sandbox_check_changeable(lua, lua_upvalueindex(1));
    lua_settable(lua, lua_upvalueindex(1));
    return 0;
}

static int refuse_call(lua_State *lua)
{
    ex_sandbox_fail(lua, N_("__call must be a function"));
}

/* Where an event's handler is a table, Lua follows a chain of them within one instruction, and a ring
 * of __call for minutes. So the copy holds only functions: @forward stands in for anything else. */
static void copy_chained_event(lua_State *lua, const char *event, lua_CFunction forward)
{
    const int type = push_raw_field(lua, ORIGINAL, event);

    if (type != LUA_TNIL && type != LUA_TFUNCTION)
        lua_pushcclosure(lua, forward, 1);
    lua_setfield(lua, COPY, event);
}

/* All the objects of a class share one copy, which each new object brings up to date. */
static void push_copy(lua_State *lua)
{
    lua_pushvalue(lua, ORIGINAL);
    if (lua_rawget(lua, COPIES) == LUA_TNIL) {
        lua_newtable(lua);
        lua_replace(lua, COPY);
        lua_pushvalue(lua, ORIGINAL);
        lua_pushvalue(lua, COPY);
        lua_rawset(lua, COPIES);
    }
    ex_sandbox_charge(lua, G_N_ELEMENTS(plain_events), EX_COST_VALUE);
    for (size_t i = 0; i < G_N_ELEMENTS(plain_events); i++) {
        push_raw_field(lua, ORIGINAL, plain_events[i]);
        lua_setfield(lua, COPY, plain_events[i]);
    }
    copy_chained_event(lua, "__index", index_fallback);
    copy_chained_event(lua, "__newindex", assign_to_fallback);
    copy_chained_event(lua, "__call", refuse_call);
    if (push_raw_field(lua, COPY, "__metatable") == LUA_TNIL) {
        lua_pushvalue(lua, ORIGINAL);
        lua_setfield(lua, COPY, "__metatable");
    }
    lua_settop(lua, COPY);
}

int ex_lua_setmetatable(lua_State *lua)
{
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    ex_sandbox_check_changeable(lua, TABLE);
    luaL_argexpected(lua, lua_isnil(lua, ORIGINAL) || lua_istable(lua, ORIGINAL), ORIGINAL, "nil or table");
    lua_settop(lua, ORIGINAL);
    ex_library_push_notes(lua, "metatable copies");
    if (is_protected(lua))
        ex_sandbox_fail(lua, N_("cannot change a protected metatable"));

    if (lua_isnil(lua, ORIGINAL))
        lua_pushnil(lua);
    else
        push_copy(lua);
    lua_setmetatable(lua, TABLE);
    lua_settop(lua, TABLE);
    return 1;
}
