#include "script/keys.h"

#include "script/library.h"
#include "script/meter.h"

#include <stdlib.h>
#include <string.h>

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* The stack of an iterator. */
enum {
    TABLE = 1,
    PREVIOUS,
};

static ExKey read_key(lua_State *lua, int index)
{
    switch (lua_type(lua, index)) {
    case LUA_TNUMBER: {
        const lua_Integer integer = lua_tointeger(lua, index);

        return (ExKey){integer > 0 ? EX_KEY_POSITION : EX_KEY_NUMBER, .number = lua_tonumber(lua, index),
                       .integer = integer};
    }
    case LUA_TSTRING:
        return (ExKey){EX_KEY_TEXT, .text = lua_tostring(lua, index),
                       .integer = (int64_t)lua_rawlen(lua, index)};
    case LUA_TBOOLEAN:
        return (ExKey){EX_KEY_BOOL, .integer = lua_toboolean(lua, index)};
    default:
        return (ExKey){EX_KEY_OBJECT, .integer = ex_sandbox_birth(lua, index)};
    }
}

static int compare_keys(const void *left, const void *right)
{
    const ExKey *a = left;
    const ExKey *b = right;
    int order = COMPARE(a->kind, b->kind);

    if (order == 0 && a->kind == EX_KEY_NUMBER)
        order = COMPARE(a->number, b->number);
    else if (order == 0 && a->kind == EX_KEY_TEXT)
        order = memcmp(a->text, b->text, (size_t)MIN(a->integer, b->integer));
    return order != 0 ? order : COMPARE(a->integer, b->integer);
}

/* Pays for finding the place of @key among others. */
static void charge_comparisons(lua_State *lua, const ExKey *key, guint count)
{
    ex_sandbox_charge(lua, count, EX_COST_COMPARISON);
    if (key->kind == EX_KEY_TEXT)
        ex_sandbox_charge(lua, count * (uint64_t)key->integer, EX_COST_BYTE_COPIED);
}

/* Pushes a nil, with which lua_next starts. */
static void start_walk(lua_State *lua, int table)
{
    ex_sandbox_charge(lua, ex_meter_count_slots(lua, table), EX_COST_SLOT);
    lua_pushnil(lua);
}

static size_t count_keys(lua_State *lua, int table)
{
    size_t count = 0;

    for (start_walk(lua, table); lua_next(lua, table); lua_pop(lua, 1))
        count++;
    ex_sandbox_charge(lua, count, EX_COST_COMPARISON);
    return count;
}

static bool has_position(lua_State *lua, int table, lua_Integer position)
{
    const bool present = lua_rawgeti(lua, table, position) != LUA_TNIL;

    lua_pop(lua, 1);
    return present;
}

static void gather_others(lua_State *lua, int table, ExKeys *keys)
{
    const guint depth = g_bit_storage(keys->n_others);
    uint32_t count = 0;

    lua_createtable(lua, (int)keys->n_others, 0);
    for (start_walk(lua, table); lua_next(lua, table); lua_pop(lua, 1)) {
        ExKey key = read_key(lua, -2);

        if (key.kind == EX_KEY_POSITION && key.integer <= keys->n_listed)
            continue;
        charge_comparisons(lua, &key, depth);
        key.anchor = count + 1;
        keys->others[count++] = key;
        lua_pushvalue(lua, -2);
        lua_rawseti(lua, -4, key.anchor);
    }
    lua_setiuservalue(lua, -2, 1);
    qsort(keys->others, keys->n_others, sizeof(ExKey), compare_keys);
}

const ExKeys *ex_keys_push(lua_State *lua, int index)
{
    const int table = lua_absindex(lua, index);
    lua_Integer n_listed = 0;

    while (has_position(lua, table, n_listed + 1))
        n_listed++;

    const size_t n_others = count_keys(lua, table) - (size_t)n_listed;
    ExKeys *keys = lua_newuserdatauv(lua, sizeof *keys + n_others * sizeof(ExKey), 1);
    keys->n_listed = n_listed;
    keys->n_others = n_others;
    if (n_others > 0)
        gather_others(lua, table, keys);
    return keys;
}

void ex_keys_push_key(lua_State *lua, int index, const ExKey *key)
{
    lua_getiuservalue(lua, index, 1);
    lua_rawgeti(lua, -1, key->anchor);
    lua_remove(lua, -2);
}

/* With a key on top, pushes its value. If that has been cleared, pops the key instead. */
static bool push_value(lua_State *lua)
{
    ex_sandbox_charge(lua, 1, EX_COST_STEP);
    lua_pushvalue(lua, -1);
    if (lua_rawget(lua, TABLE) != LUA_TNIL)
        return true;
    lua_pop(lua, 2);
    return false;
}

static size_t find_first_after(lua_State *lua, const ExKeys *keys, const ExKey *previous)
{
    size_t low = 0;

    charge_comparisons(lua, previous, g_bit_storage(keys->n_others));
    for (size_t high = keys->n_others; low < high;) {
        const size_t middle = low + (high - low) / 2;

        if (compare_keys(&keys->others[middle], previous) <= 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The start of a traversal counts as position 0, which is before every key. */
static ExKey read_previous(lua_State *lua)
{
    return lua_isnil(lua, PREVIOUS) ? (ExKey){EX_KEY_POSITION} : read_key(lua, PREVIOUS);
}

/* Returns the key and value after PREVIOUS, or a nil, going by the keys at @index. */
static int step(lua_State *lua, int index)
{
    const ExKeys *keys = lua_touserdata(lua, index);
    const ExKey previous = read_previous(lua);

    for (int64_t done = previous.integer; previous.kind == EX_KEY_POSITION && done < keys->n_listed; done++) {
        lua_pushinteger(lua, done + 1);
        if (push_value(lua))
            return 2;
    }
    for (size_t i = find_first_after(lua, keys, &previous); i < keys->n_others; i++) {
        charge_comparisons(lua, &keys->others[i], 1);
        ex_keys_push_key(lua, index, &keys->others[i]);
        if (push_value(lua))
            return 2;
    }
    lua_pushnil(lua);
    return 1;
}

static int iterate(lua_State *lua)
{
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    lua_settop(lua, PREVIOUS);
    return step(lua, lua_upvalueindex(1));
}

int ex_lua_pairs(lua_State *lua)
{
    if (luaL_getmetafield(lua, TABLE, "__pairs") != LUA_TNIL) {
        lua_pushvalue(lua, TABLE);
        lua_call(lua, 1, 3);
        return 3;
    }
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    ex_keys_push(lua, TABLE);
    lua_pushcclosure(lua, iterate, 1);
    lua_pushvalue(lua, TABLE);
    lua_pushnil(lua);
    return 3;
}

/* Asking whether a table is empty is common, so the first key is found without sorting. */
static int push_first(lua_State *lua)
{
    ExKey first = {0};

    lua_pushnil(lua);

    const int result = lua_gettop(lua);
    for (start_walk(lua, TABLE); lua_next(lua, TABLE); lua_pop(lua, 1)) {
        const ExKey key = read_key(lua, -2);

        charge_comparisons(lua, &key, 1);
        if (lua_isnil(lua, result) || compare_keys(&key, &first) < 0) {
            first = key;
            lua_copy(lua, -2, result);
        }
    }
    return !lua_isnil(lua, result) && push_value(lua) ? 2 : 1;
}

/* Notes the value on top as the keys of TABLE, and pops it. */
static void note_keys(lua_State *lua, int notes)
{
    lua_pushvalue(lua, TABLE);
    lua_insert(lua, -2);
    lua_rawset(lua, notes);
}

/* The sorted keys are kept from one call to the next, until a traversal of that table starts or ends. */
int ex_lua_next(lua_State *lua)
{
    luaL_checktype(lua, TABLE, LUA_TTABLE);
    lua_settop(lua, PREVIOUS);
    ex_library_push_notes(lua, "traversals");

    const int notes = lua_gettop(lua);
    const ExKey previous = read_previous(lua);
    if (lua_isnil(lua, PREVIOUS)) {
        lua_pushnil(lua);
        note_keys(lua, notes);
    }
    if (previous.kind == EX_KEY_POSITION && previous.integer < LUA_MAXINTEGER) {
        lua_pushinteger(lua, previous.integer + 1);
        if (push_value(lua))
            return 2;
    }
    if (lua_isnil(lua, PREVIOUS))
        return push_first(lua);

    lua_pushvalue(lua, TABLE);
    if (lua_rawget(lua, notes) == LUA_TNIL) {
        ex_keys_push(lua, TABLE);
        lua_pushvalue(lua, -1);
        note_keys(lua, notes);
    }
    if (step(lua, lua_gettop(lua)) == 2)
        return 2;
    lua_pushnil(lua);
    note_keys(lua, notes);
    return 1;
}
