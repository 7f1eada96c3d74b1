/* table.sort, as a stable merge sort: Lua's own picks its pivots by the clock. */
#include "script/library.h"

enum {
    LIST = 1,
    COMES_BEFORE,
    ITEMS, /* the list as it was, whatever the comparison does to it */
};

static bool comes_before(lua_State *lua, uint32_t a, uint32_t b)
{
    const int top = lua_gettop(lua);
    bool before = false;

    ex_sandbox_charge(lua, 1, EX_COST_COMPARISON);
    lua_pushvalue(lua, COMES_BEFORE);
    const bool is_text = lua_rawgeti(lua, ITEMS, a) == LUA_TSTRING;
    lua_rawgeti(lua, ITEMS, b);
    if (lua_isnil(lua, COMES_BEFORE)) {
        if (is_text)
            ex_sandbox_charge(lua, MIN(lua_rawlen(lua, -1), lua_rawlen(lua, -2)), EX_COST_BYTE_READ);
        before = lua_compare(lua, -2, -1, LUA_OPLT);
    } else {
        lua_call(lua, 2, 1);
        before = lua_toboolean(lua, -1);
    }
    lua_settop(lua, top);
    return before;
}

/* Sorts positions in ITEMS. @spare has room for half of them. */
static void merge_sort(lua_State *lua, uint32_t *order, uint32_t *spare, size_t count)
{
    const size_t half = count / 2;

    if (count < 2)
        return;
    merge_sort(lua, order, spare, half);
    merge_sort(lua, order + half, spare, count - half);

    for (size_t i = 0; i < half; i++)
        spare[i] = order[i];
    for (size_t left = 0, right = half, out = 0; left < half; out++) {
        if (right < count && comes_before(lua, order[right], spare[left]))
            order[out] = order[right++];
        else
            order[out] = spare[left++];
    }
}

int ex_lua_sort(lua_State *lua)
{
    luaL_checktype(lua, LIST, LUA_TTABLE);
    ex_sandbox_check_changeable(lua, LIST);
    if (!lua_isnoneornil(lua, COMES_BEFORE))
        luaL_checktype(lua, COMES_BEFORE, LUA_TFUNCTION);
    lua_settop(lua, COMES_BEFORE);

    const size_t count = lua_rawlen(lua, LIST);
    ex_sandbox_charge(lua, count, EX_COST_VALUE);
    lua_createtable(lua, (int)count, 0);

    uint32_t *order = lua_newuserdatauv(lua, (count + count / 2) * sizeof *order, 0);
    for (uint32_t i = 0; i < count; i++) {
        order[i] = i + 1;
        lua_geti(lua, LIST, i + 1);
        lua_rawseti(lua, ITEMS, i + 1);
    }
    merge_sort(lua, order, order + count, count);
    for (uint32_t i = 0; i < count; i++) {
        lua_rawgeti(lua, ITEMS, order[i]);
        lua_seti(lua, LIST, i + 1);
    }
    return 0;
}
