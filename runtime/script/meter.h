/* Charges each Lua instruction for the work that it is about to do.
 *
 * Counting is not enough: one instruction may compare two strings of many megabytes, or copy a million
 * arguments. Lua's interface does not tell which instruction is next, what its constant is, or how much room
 * a table has, so this module, and no other, reads those facts from structures that are private to Lua 5.4.
 */
#pragma once

#include "script/sandbox.h"

/* Threads that are made afterwards are metered too. */
void ex_meter_start(lua_State *lua);

/* The slots of the table at @index, empty ones included; 0 for anything else. */
size_t ex_meter_count_slots(lua_State *lua, int index);

/* Call this before an assignment to what is at @index. @key is the index of its key, or 0 for a constant.
 *
 * Lua's hash of a number has no seed, so keys can be chosen to share one chain, which every look-up then
 * walks. A long chain raises the sandbox's toll. */
void ex_meter_note_assignment(lua_State *lua, int index, int key);

/* Pays for any table that grows into a new block of @size bytes. Returns false if it must not, as that alone
 * would take too long. */
bool ex_meter_charge_growth(ExSandbox *sandbox, size_t size);

/* The C library finds the remainder of two floats a bit at a time. 0 for numbers of ordinary sizes. */
uint64_t ex_meter_count_remainder_steps(double dividend, double divisor);
