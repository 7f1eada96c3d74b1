/* One Lua state, and the budget of memory and work that it runs within.
 *
 * A Lua error is a longjmp, which skips g_autoptr. So a function that Lua calls owns nothing while it
 * calls anything here that takes a lua_State: what it needs lives in Lua, or is held by the sandbox.
 *
 * Passing a limit stops the sandbox for good: every later instruction fails, whoever catches it. */
#pragma once

#include "script/script.h"

#include <lauxlib.h>
#include <locale.h>
#include <lua.h>

/* The price of each kind of work, roughly in proportion to the time that it takes. */
typedef enum {
    EX_COST_BYTE_COPIED = 1,
    EX_COST_SLOT = 2, /* of a table, used or not, that Lua itself passes over */
    EX_COST_BYTE_READ = 8,
    EX_COST_STEP = 16, /* an item moved, or a step of a pattern */
    EX_COST_COMPARISON = 32,
    EX_COST_EFFORT = 32, /* of a place, which a function has spent */
    EX_COST_VALUE = 64,  /* converted to or from Lua */
    EX_COST_INSTRUCTION = 128,
    EX_COST_NUMBER_WRITTEN = 512,
} ExCost;

typedef enum {
    EX_LIMIT_NONE,
    EX_LIMIT_WORK,
    EX_LIMIT_MEMORY,
    EX_LIMIT_DEPTH,
    EX_LIMIT_COPY, /* of a value that leaves Lua; the sandbox's message says which */
} ExLimit;

typedef struct {
    const ExScriptHost *host;
    lua_State *lua;
    locale_t user_locale;
    locale_t plain_locale; /* current for as long as the sandbox is open */

    int64_t work_left;
    size_t bytes_used;
    const void *table_at_stake; /* the one being assigned to, all of which Lua visits if it grows */
    uint32_t toll;              /* by which all prices are multiplied; see meter.h */
    ExLimit passed;
    int passed_at_line;
    bool script_raised; /* the error on its way up comes from error(), whatever it says */

    bool is_listing;      /* the top level of a file of commands is running */
    bool is_defining;     /* the top level of a file of handlers is running */
    uint32_t n_constants; /* so many of the objects are from there, and can no longer change */

    uint32_t n_objects;
    uint32_t n_labels;
    uint64_t random_seed;
    uint64_t n_draws;

    /* Held here so that an error cannot leak them. */
    ExValue *value;
    char *message;
} ExSandbox;

/* Opens an empty state, and puts this thread in the C locale until the sandbox is freed. */
ExSandbox *ex_sandbox_new(const ExScriptHost *host);
void ex_sandbox_free(ExSandbox *sandbox);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExSandbox, ex_sandbox_free)

static inline ExSandbox *ex_sandbox_of(lua_State *lua)
{
    return *(ExSandbox **)lua_getextraspace(lua);
}

/* Takes @value, which may be NULL, and frees the one held before. */
void ex_sandbox_hold(ExSandbox *sandbox, ExValue *value);

/* Pays for @count pieces of work, and stops the script if it cannot. */
void ex_sandbox_charge(lua_State *lua, uint64_t count, ExCost cost);

/* Notes the first limit to be passed. The caller then raises an error, as the second does itself. */
void ex_sandbox_pass(lua_State *lua, ExLimit limit);
G_NORETURN void ex_sandbox_stop(lua_State *lua, ExLimit limit);

/* Raises an error that a script may catch. @format is marked with N_(), and translated here. */
G_NORETURN void ex_sandbox_fail(lua_State *lua, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* The same for a finished message, which it takes. */
G_NORETURN void ex_sandbox_raise(lua_State *lua, char *message);

/* The limit, if any, behind the error that is on top of the stack with this @status. */
ExLimit ex_sandbox_find_limit(lua_State *lua, int status);

/* The line that the script has reached, or 0. */
int ex_sandbox_line(lua_State *lua);

/* Two stand-ins for the address of a table or a function: its rank in order of creation, and a small
 * number that is given out when first asked for. */
uint32_t ex_sandbox_birth(lua_State *lua, int index);
uint32_t ex_sandbox_label(lua_State *lua, int index);

/* Whether the value at @index is a table that can no longer change... */
bool ex_sandbox_is_constant(lua_State *lua, int index);
/* ...or an upvalue of the Lua function there can no longer be assigned to. */
bool ex_sandbox_is_constant_upvalue(lua_State *lua, int index, int upvalue);

/* Raises the error for changing such a thing. @name may be NULL. */
G_NORETURN void ex_sandbox_refuse_change(lua_State *lua, const char *name);

/* Does so if the value at @index is such a table. */
static inline void ex_sandbox_check_changeable(lua_State *lua, int index)
{
    if (ex_sandbox_of(lua)->n_constants > 0 && ex_sandbox_is_constant(lua, index))
        ex_sandbox_refuse_change(lua, NULL);
}
