#include "script/library.h"

#include "base/limits.h"
#include "script/meter.h"

#include <lualib.h>

/* A table of these ends with {0}. */
typedef struct {
    const char *name;
    void (*charge)(lua_State *lua); /* pays in advance, by the arguments; NULL if there is no need */
    lua_CFunction replacement;
} Entry;

enum {
    ENTRY_UPVALUE = 1,
    STOCK_UPVALUE = 2,
};

/* Even an argument that should be a number may be a long string to be read as one. */
static void charge_texts_from(lua_State *lua, int first, ExCost cost)
{
    for (int i = first; i <= lua_gettop(lua); i++) {
        if (lua_type(lua, i) == LUA_TSTRING)
            ex_sandbox_charge(lua, lua_rawlen(lua, i), cost);
    }
}

static void charge_texts(lua_State *lua)
{
    charge_texts_from(lua, 1, EX_COST_BYTE_READ);
}

static void charge_texts_lightly(lua_State *lua)
{
    charge_texts_from(lua, 1, EX_COST_BYTE_COPIED);
}

/* For functions that go straight to one part of their first argument. */
static void charge_options(lua_State *lua)
{
    charge_texts_from(lua, 2, EX_COST_BYTE_READ);
}

static void charge_span(lua_State *lua, lua_Integer first, lua_Integer last, ExCost cost)
{
    if (first < last)
        ex_sandbox_charge(lua, (uint64_t)last - (uint64_t)first, cost);
}

static lua_Integer length_of_first(lua_State *lua)
{
    return (lua_Integer)lua_rawlen(lua, 1);
}

static void charge_rawset(lua_State *lua)
{
    ex_sandbox_check_changeable(lua, 1);
    charge_texts_lightly(lua);
    ex_meter_note_assignment(lua, 1, 2);
}

static void charge_rep(lua_State *lua)
{
    const lua_Integer count = MAX(luaL_checkinteger(lua, 2), 0);
    size_t length = 0;
    size_t separator_length = 0;

    luaL_checklstring(lua, 1, &length);
    luaL_optlstring(lua, 3, "", &separator_length);
    if ((double)count * (double)(length + separator_length) > EX_MAX_SCRIPT_MIB * EX_MIB)
        ex_sandbox_stop(lua, EX_LIMIT_MEMORY);
    charge_options(lua);
    ex_sandbox_charge(lua, (uint64_t)count, EX_COST_BYTE_READ);
}

static void charge_concat(lua_State *lua)
{
    charge_options(lua);
    charge_span(lua, luaL_optinteger(lua, 3, 1), luaL_optinteger(lua, 4, length_of_first(lua)),
                EX_COST_NUMBER_WRITTEN);
}

static void charge_unpack(lua_State *lua)
{
    charge_options(lua);
    charge_span(lua, luaL_optinteger(lua, 2, 1), luaL_optinteger(lua, 3, length_of_first(lua)), EX_COST_STEP);
}

static void charge_move(lua_State *lua)
{
    enum {
        DESTINATION = 5
    };

    ex_sandbox_check_changeable(lua, lua_isnoneornil(lua, DESTINATION) ? 1 : DESTINATION);
    charge_options(lua);
    charge_span(lua, luaL_checkinteger(lua, 2), luaL_checkinteger(lua, 3), EX_COST_VALUE);
}

/* Pays for shifting the items after the position that is the second argument. */
static void charge_shift(lua_State *lua)
{
    if (lua_type(lua, 2) == LUA_TSTRING)
        ex_sandbox_charge(lua, lua_rawlen(lua, 2), EX_COST_BYTE_READ);
    if (lua_tointeger(lua, 2) > 0)
        charge_span(lua, lua_tointeger(lua, 2), length_of_first(lua), EX_COST_STEP);
}

static void charge_remove(lua_State *lua)
{
    ex_sandbox_check_changeable(lua, 1);
    charge_shift(lua);
}

static void charge_insert(lua_State *lua)
{
    ex_sandbox_check_changeable(lua, 1);
    if (lua_gettop(lua) > 2)
        charge_shift(lua);
}

static void charge_codepoint(lua_State *lua)
{
    const lua_Integer length = length_of_first(lua);
    const lua_Integer first = luaL_optinteger(lua, 2, 1);
    const lua_Integer last = luaL_optinteger(lua, 3, first);

    charge_options(lua);
    charge_span(lua, first < 0 ? MAX(first + length, 0) : first, last < 0 ? last + length : MIN(last, length),
                EX_COST_BYTE_READ);
}

/* The iterator of utf8.codes skips any number of continuation bytes. */
static void charge_next_code(lua_State *lua)
{
    size_t length = 0;
    const char *text = luaL_checklstring(lua, 1, &length);

    charge_options(lua);
    for (size_t at = (size_t)lua_tointeger(lua, 2); at < length && (text[at] & 0xc0) == 0x80; at++)
        ex_sandbox_charge(lua, 1, EX_COST_BYTE_READ);
}

int ex_library_call_stock(lua_State *lua)
{
    return lua_tocfunction(lua, lua_upvalueindex(STOCK_UPVALUE))(lua);
}

/* The real function runs in this one's frame, so its errors keep their name and line. */
static int call_entry(lua_State *lua)
{
    const Entry *entry = lua_touserdata(lua, lua_upvalueindex(ENTRY_UPVALUE));

    if (entry->charge)
        entry->charge(lua);

    const int n_results = entry->replacement ? entry->replacement(lua) : ex_library_call_stock(lua);
    ex_sandbox_charge(lua, (uint64_t)n_results, EX_COST_STEP);
    return n_results;
}

/* Replaces the stock function on top of the stack with the one that scripts see. */
static void wrap(lua_State *lua, const Entry *entry)
{
    lua_pushlightuserdata(lua, (void *)entry);
    lua_insert(lua, -2);
    lua_pushcclosure(lua, call_entry, 2);
}

static int codes(lua_State *lua)
{
    static const Entry iterator = {"", charge_next_code};
    const int n_results = ex_library_call_stock(lua);

    lua_pushvalue(lua, -n_results);
    wrap(lua, &iterator);
    lua_replace(lua, -n_results - 1);
    return n_results;
}

static int select_values(lua_State *lua)
{
    if (lua_type(lua, 1) == LUA_TSTRING)
        ex_sandbox_charge(lua, lua_rawlen(lua, 1), EX_COST_BYTE_READ);
    return ex_library_call_stock(lua);
}

static int do_nothing(lua_State *lua)
{
    return 0;
}

static void charge_remainder(lua_State *lua)
{
    charge_texts(lua);
    ex_sandbox_charge(lua, ex_meter_count_remainder_steps(lua_tonumber(lua, 1), lua_tonumber(lua, 2)),
                      EX_COST_STEP);
}

static const Entry base_entries[] = {
    {"_VERSION"},
    {"assert"},
    {"collectgarbage", NULL, do_nothing},
    {"error", charge_options, ex_lua_error},
    {"getmetatable"},
    {"ipairs"},
    {"next", charge_options, ex_lua_next},
    {"pairs", NULL, ex_lua_pairs},
    {"pcall", NULL, ex_lua_pcall},
    {"print", NULL, ex_lua_print},
    {"rawequal", charge_texts_lightly},
    {"rawget", charge_texts_lightly},
    {"rawlen"},
    {"rawset", charge_rawset},
    {"select", NULL, select_values},
    {"setmetatable", NULL, ex_lua_setmetatable},
    {"tonumber", charge_texts},
    {"tostring", NULL, ex_lua_tostring},
    {"type"},
    {"xpcall", NULL, ex_lua_xpcall},
    {0},
};

static const Entry math_entries[] = {
    {"abs", charge_texts},
    {"acos", charge_texts},
    {"asin", charge_texts},
    {"atan", charge_texts},
    {"ceil", charge_texts},
    {"cos", charge_texts},
    {"deg", charge_texts},
    {"exp", charge_texts},
    {"floor", charge_texts},
    {"fmod", charge_remainder},
    {"huge"},
    {"log", charge_texts},
    {"max", charge_texts},
    {"maxinteger"},
    {"min", charge_texts},
    {"mininteger"},
    {"modf", charge_texts},
    {"pi"},
    {"rad", charge_texts},
    {"random", charge_texts, ex_lua_random},
    {"randomseed", charge_texts, ex_lua_randomseed},
    {"sin", charge_texts},
    {"sqrt", charge_texts},
    {"tan", charge_texts},
    {"tointeger", charge_texts},
    {"type"},
    {"ult", charge_texts},
    {0},
};

static const Entry string_entries[] = {
    {"byte", charge_options},
    {"char", charge_texts},
    {"find", charge_options, ex_lua_find},
    {"format", charge_texts, ex_lua_format},
    {"gmatch", charge_options, ex_lua_gmatch},
    {"gsub", charge_options, ex_lua_gsub},
    {"len"},
    {"lower", charge_texts},
    {"match", charge_options, ex_lua_match},
    {"pack", charge_texts},
    {"packsize", charge_texts},
    {"rep", charge_rep},
    {"reverse", charge_texts},
    {"sub", charge_options},
    {"unpack", charge_texts},
    {"upper", charge_texts},
    {0},
};

/* What makes "10" + 1 a number. */
static const Entry string_metatable_entries[] = {
    {"__add", charge_texts},     {"__div", charge_texts}, {"__idiv", charge_texts},
    {"__mod", charge_remainder}, {"__mul", charge_texts}, {"__pow", charge_texts},
    {"__sub", charge_texts},     {"__unm", charge_texts}, {0},
};

static const Entry table_entries[] = {
    {"concat", charge_concat}, {"insert", charge_insert},   {"move", charge_move},     {"pack"},
    {"remove", charge_remove}, {"sort", NULL, ex_lua_sort}, {"unpack", charge_unpack}, {0},
};

static const Entry utf8_entries[] = {
    {"char", charge_texts},
    {"charpattern"},
    {"codepoint", charge_codepoint},
    {"codes", NULL, codes},
    {"len", charge_texts},
    {"offset", charge_texts_lightly},
    {0},
};

/* Replaces the stock table on top of the stack with one that has only @entries. */
static void keep_entries(lua_State *lua, const Entry *entries)
{
    lua_newtable(lua);
    for (const Entry *entry = entries; entry->name; entry++) {
        if (lua_getfield(lua, -2, entry->name) == LUA_TFUNCTION)
            wrap(lua, entry);
        lua_setfield(lua, -2, entry->name);
    }
    lua_remove(lua, -2);
}

static void push_library(lua_State *lua, lua_CFunction open_stock, const Entry *entries)
{
    lua_pushcfunction(lua, open_stock);
    lua_call(lua, 0, 1);
    keep_entries(lua, entries);
}

static void replace_string_metatable(lua_State *lua)
{
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    keep_entries(lua, string_metatable_entries);
    lua_getglobal(lua, LUA_STRLIBNAME);
    lua_setfield(lua, -2, "__index");
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}

/* With an upvalue, it is an object that has a birth. */
static void add_own(lua_State *lua, const char *name, lua_CFunction function)
{
    lua_pushnil(lua);
    lua_pushcclosure(lua, function, 1);
    lua_setglobal(lua, name);
}

void ex_library_open(lua_State *lua)
{
    push_library(lua, luaopen_base, base_entries);
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
    lua_setglobal(lua, LUA_GNAME);
    add_own(lua, "help", ex_lua_help);
    add_own(lua, "inspect", ex_lua_inspect);

    push_library(lua, luaopen_math, math_entries);
    lua_setglobal(lua, LUA_MATHLIBNAME);
    push_library(lua, luaopen_string, string_entries);
    lua_setglobal(lua, LUA_STRLIBNAME);
    push_library(lua, luaopen_table, table_entries);
    lua_setglobal(lua, LUA_TABLIBNAME);
    push_library(lua, luaopen_utf8, utf8_entries);
    lua_setglobal(lua, LUA_UTF8LIBNAME);
    replace_string_metatable(lua);
}

void ex_library_push_notes(lua_State *lua, const char *name)
{
    if (luaL_getsubtable(lua, LUA_REGISTRYINDEX, name))
        return;
    lua_newtable(lua);
    lua_pushliteral(lua, "k");
    lua_setfield(lua, -2, "__mode");
    lua_setmetatable(lua, -2);
}
