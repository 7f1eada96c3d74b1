#include "script/sandbox.h"

#include "base/limits.h"
#include "script/meter.h"

#include <stdalign.h>

enum {
    /* The instruction that makes a smaller block pays for it. */
    SMALLEST_CHARGED_BLOCK = 256,
    /* What a full collection costs, by the size of the heap. */
    BYTES_A_COLLECTED_SLOT = 4,
    /* Memory that runs out this many calls down has gone on the calls. */
    RUNAWAY_DEPTH = 100000,
    /* LUA_TUPVAL, in lobject.h. */
    TYPE_UPVALUE = LUA_NUMTYPES,
};

/* What precedes each block that Lua allocates. */
typedef struct {
    alignas(max_align_t) uint32_t birth;
    uint32_t label;
} Header;

static void *allocate(void *data, void *block, size_t old_size_or_type, size_t size)
{
    ExSandbox *sandbox = data;
    Header *header = block ? (Header *)block - 1 : NULL;
    const size_t others = sandbox->bytes_used - (block ? old_size_or_type : 0);

    if (size == 0) {
        if (block == sandbox->table_at_stake)
            sandbox->table_at_stake = NULL;
        sandbox->bytes_used = others;
        g_free(header);
        return NULL;
    }
    if (size > (size_t)EX_MAX_SCRIPT_MIB * EX_MIB - others) {
        /* Lua now collects everything and asks again, which a nearly full heap could repeat for ever. */
        sandbox->work_left -= (int64_t)(others / BYTES_A_COLLECTED_SLOT * EX_COST_SLOT);
        return NULL;
    }

    /* An allocator may not raise an error, so the next instruction is the one to notice a debt. */
    if (size >= SMALLEST_CHARGED_BLOCK)
        sandbox->work_left -= (int64_t)size * EX_COST_BYTE_COPIED;
    if (!ex_meter_charge_growth(sandbox, size))
        return NULL;
    sandbox->bytes_used = others + size;

    header = g_realloc(header, sizeof *header + size);
    if (!block && (old_size_or_type == LUA_TTABLE || old_size_or_type == LUA_TFUNCTION ||
                   old_size_or_type == TYPE_UPVALUE))
        *header = (Header){.birth = ++sandbox->n_objects};
    return header + 1;
}

ExSandbox *ex_sandbox_new(const ExScriptHost *host)
{
    ExSandbox *sandbox = g_new0(ExSandbox, 1);

    sandbox->host = host;
    sandbox->work_left = (int64_t)EX_MAX_SCRIPT_INSTRUCTIONS * EX_COST_INSTRUCTION;
    sandbox->toll = 1;
    sandbox->random_seed = host->seed;
    sandbox->plain_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    sandbox->user_locale = uselocale(sandbox->plain_locale);
    sandbox->lua = lua_newstate(allocate, sandbox);
    *(ExSandbox **)lua_getextraspace(sandbox->lua) = sandbox;
    return sandbox;
}

void ex_sandbox_free(ExSandbox *sandbox)
{
    lua_close(sandbox->lua);
    uselocale(sandbox->user_locale);
    freelocale(sandbox->plain_locale);
    ex_value_free(sandbox->value);
    g_free(sandbox->message);
    g_free(sandbox);
}

void ex_sandbox_hold(ExSandbox *sandbox, ExValue *value)
{
    ex_value_free(sandbox->value);
    sandbox->value = value;
}

void ex_sandbox_charge(lua_State *lua, uint64_t count, ExCost cost)
{
    ExSandbox *sandbox = ex_sandbox_of(lua);

    sandbox->work_left -= (int64_t)MIN(count, UINT32_MAX) * cost * sandbox->toll;
    if (G_UNLIKELY(sandbox->work_left < 0))
        ex_sandbox_stop(lua, EX_LIMIT_WORK);
}

void ex_sandbox_pass(lua_State *lua, ExLimit limit)
{
    ExSandbox *sandbox = ex_sandbox_of(lua);

    if (sandbox->passed == EX_LIMIT_NONE) {
        sandbox->passed = limit;
        sandbox->passed_at_line = ex_sandbox_line(lua);
    }
    sandbox->work_left = -1;
}

void ex_sandbox_stop(lua_State *lua, ExLimit limit)
{
    ex_sandbox_pass(lua, limit);
    lua_pushnil(lua);
    lua_error(lua);
    g_assert_not_reached();
}

void ex_sandbox_fail(lua_State *lua, const char *format, ...)
{
    const ExSandbox *sandbox = ex_sandbox_of(lua);
    va_list arguments;

    uselocale(sandbox->user_locale);
    va_start(arguments, format);
    char *message = g_strdup_vprintf(_(format), arguments);
    va_end(arguments);
    uselocale(sandbox->plain_locale);
    ex_sandbox_raise(lua, message);
}

void ex_sandbox_raise(lua_State *lua, char *message)
{
    ExSandbox *sandbox = ex_sandbox_of(lua);

    g_free(sandbox->message);
    sandbox->message = message;
    luaL_error(lua, "%s", message);
    g_assert_not_reached();
}

/* Lua gives its two kinds of stack overflow no status of their own. */
static bool is_stack_overflow(lua_State *lua)
{
    const char *message = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "";

    return g_str_has_suffix(message, ": stack overflow") || g_str_has_suffix(message, "C stack overflow");
}

ExLimit ex_sandbox_find_limit(lua_State *lua, int status)
{
    ExSandbox *sandbox = ex_sandbox_of(lua);
    const bool script_raised = sandbox->script_raised;
    lua_Debug frame;

    sandbox->script_raised = false;
    if (sandbox->passed != EX_LIMIT_NONE)
        return sandbox->passed;
    if (status == LUA_ERRMEM && sandbox->work_left < 0)
        return EX_LIMIT_WORK;
    if (status == LUA_ERRMEM)
        return lua_getstack(lua, RUNAWAY_DEPTH, &frame) ? EX_LIMIT_DEPTH : EX_LIMIT_MEMORY;
    if (script_raised)
        return EX_LIMIT_NONE;
    return status == LUA_ERRERR || is_stack_overflow(lua) ? EX_LIMIT_DEPTH : EX_LIMIT_NONE;
}

int ex_sandbox_line(lua_State *lua)
{
    lua_Debug frame;

    for (int level = 0; lua_getstack(lua, level, &frame); level++) {
        if (lua_getinfo(lua, "l", &frame) && frame.currentline > 0)
            return frame.currentline;
    }
    return 0;
}

/* NULL for a C function without upvalues, which is a bare pointer to its code. The iterator of ipairs
 * is the only one that a script can reach. */
static Header *find_header(lua_State *lua, int index)
{
    if (lua_iscfunction(lua, index)) {
        if (!lua_getupvalue(lua, index, 1))
            return NULL;
        lua_pop(lua, 1);
    }
    return (Header *)lua_topointer(lua, index) - 1;
}

uint32_t ex_sandbox_birth(lua_State *lua, int index)
{
    const Header *header = find_header(lua, index);

    return header ? header->birth : 0;
}

uint32_t ex_sandbox_label(lua_State *lua, int index)
{
    Header *header = find_header(lua, index);

    if (header && header->label == 0)
        header->label = ++ex_sandbox_of(lua)->n_labels;
    return header ? header->label : 0;
}

bool ex_sandbox_is_constant(lua_State *lua, int index)
{
    return lua_istable(lua, index) && ex_sandbox_birth(lua, index) <= ex_sandbox_of(lua)->n_constants;
}

bool ex_sandbox_is_constant_upvalue(lua_State *lua, int index, int upvalue)
{
    return ((const Header *)lua_upvalueid(lua, index, upvalue) - 1)->birth <= ex_sandbox_of(lua)->n_constants;
}

void ex_sandbox_refuse_change(lua_State *lua, const char *name)
{
    ExSandbox *sandbox = ex_sandbox_of(lua);

    uselocale(sandbox->user_locale);
    g_free(sandbox->message);
    sandbox->message = name ? g_strdup_printf(_("only vars outlives a call, so “%s” cannot be changed here; "
                                                "use vars.%s, or a local of this function"),
                                              name, name)
                            : g_strdup(_("only vars outlives a call, so a table from the top level cannot be "
                                         "changed; change a copy of it"));
    uselocale(sandbox->plain_locale);
    /* luaL_error() would give the caller's line when this comes from the meter. */
    lua_pushstring(lua, sandbox->message);
    lua_error(lua);
    g_assert_not_reached();
}
