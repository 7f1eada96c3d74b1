/* The keys of a table in one fixed order, since Lua's own depends on addresses and the clock:
 * positive integers, other numbers, strings by their bytes, false and true, and then tables and
 * functions from the oldest. */
#pragma once

#include "script/sandbox.h"

typedef enum {
    EX_KEY_POSITION, /* a positive integer */
    EX_KEY_NUMBER,
    EX_KEY_TEXT,
    EX_KEY_BOOL,
    EX_KEY_OBJECT,
} ExKeyKind;

typedef struct {
    ExKeyKind kind;
    uint32_t anchor; /* where the list of keys keeps the key itself */
    union {
        lua_Number number;
        const char *text;
    };
    int64_t integer; /* the key if it is one, the length of a text, or the birth of an object */
} ExKey;

typedef struct {
    lua_Integer n_listed; /* the keys 1 to this are present, and are left out of the others */
    size_t n_others;
    ExKey others[];
} ExKeys;

/* Pushes the keys of the table at @index, as one value that Lua owns. */
const ExKeys *ex_keys_push(lua_State *lua, int index);

/* Pushes one of the others, of the keys that are at @index. */
void ex_keys_push_key(lua_State *lua, int index, const ExKey *key);
