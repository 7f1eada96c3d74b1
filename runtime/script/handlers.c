#include "script/handlers.h"

#include "base/limits.h"
#include "script/running.h"
#include "script/values.h"

enum {
    INSTRUCTIONS_A_CALL = 20
};

struct ExHandlers {
    ExSandbox *sandbox;
    lua_State *thread;
    const char *name;
};

typedef struct {
    const char *function;
    const ExValue *argument;
} Call;

static int refuse_vars(lua_State *lua)
{
    ex_sandbox_fail(lua, N_("vars: the top level of the handlers only defines things; use this in a "
                            "function, such as on_started"));
}

/* What stands for `vars` at the top level, which runs again and again. */
static void withhold_vars(lua_State *lua)
{
    lua_newuserdatauv(lua, 0, 0);
    lua_newtable(lua);
    lua_pushcfunction(lua, refuse_vars);
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, refuse_vars);
    lua_setfield(lua, -2, "__newindex");
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    lua_setmetatable(lua, -2);
    lua_setglobal(lua, "vars");
}

static int assign_global(lua_State *lua)
{
    const char *name = lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : NULL;

    if (g_strcmp0(name, "vars") != 0)
        ex_sandbox_refuse_change(lua, name);
    lua_setglobal(lua, name);
    return 0;
}

/* Pushes an empty table that shows the globals, so that an assignment to one is caught with its name. */
static void push_window(lua_State *lua)
{
    lua_newtable(lua);
    lua_newtable(lua);
    lua_pushglobaltable(lua);
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, assign_global);
    lua_setfield(lua, -2, "__newindex");
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    lua_setmetatable(lua, -2);
}

static int define(lua_State *lua)
{
    ExSandbox *sandbox = ex_sandbox_of(lua);

    ex_running_open(lua);
    withhold_vars(lua);
    ex_running_load(lua, lua_touserdata(lua, 1));
    lua_pushvalue(lua, -1);
    sandbox->is_defining = true;
    lua_call(lua, 0, 0);
    sandbox->is_defining = false;
    sandbox->n_constants = sandbox->n_objects;

    /* All the file's functions share its one upvalue, _ENV. */
    push_window(lua);
    lua_setupvalue(lua, -2, 1);
    ex_running_push_vars(lua);
    return 0;
}

ExHandlers *ex_handlers_open(const ExScriptHost *host, const char *name, const char *text, GError **error)
{
    g_autoptr(ExHandlers) handlers = g_new(ExHandlers, 1);
    ExSandbox *sandbox = ex_sandbox_new(host);

    *handlers = (ExHandlers){sandbox, ex_running_new_thread(sandbox), name};
    return ex_running_try(handlers->thread, define, &(ExSource){name, text}, name, error)
               ? g_steal_pointer(&handlers)
               : NULL;
}

void ex_handlers_free(ExHandlers *handlers)
{
    ex_sandbox_free(handlers->sandbox);
    g_free(handlers);
}

static int list(lua_State *lua)
{
    ex_running_list_functions(lua);
    return 0;
}

ExValue *ex_handlers_list(ExHandlers *handlers, GError **error)
{
    return ex_running_try(handlers->thread, list, NULL, handlers->name, error)
               ? g_steal_pointer(&handlers->sandbox->value)
               : NULL;
}

static int call(lua_State *lua)
{
    ExSandbox *sandbox = ex_sandbox_of(lua);
    const Call *wanted = lua_touserdata(lua, 1);
    const int64_t work_left = sandbox->work_left;

    lua_getglobal(lua, wanted->function);
    /* The argument comes free, so that a budget that is spent runs out on a line of the function. */
    sandbox->work_left = INT64_MAX;
    if (wanted->argument)
        ex_values_push(lua, wanted->argument);
    sandbox->work_left = work_left;
    lua_call(lua, wanted->argument ? 1 : 0, 0);
    return 0;
}

bool ex_handlers_call(ExHandlers *handlers, const char *function, const ExValue *argument, bool is_fresh,
                      GError **error)
{
    ExSandbox *sandbox = handlers->sandbox;
    const int64_t instructions = is_fresh ? EX_SCRIPT_INSTRUCTIONS_AN_EVENT : -INSTRUCTIONS_A_CALL;

    sandbox->work_left = MIN(sandbox->work_left + instructions * EX_COST_INSTRUCTION,
                             (int64_t)EX_MAX_SCRIPT_INSTRUCTIONS * EX_COST_INSTRUCTION);
    return ex_running_try(handlers->thread, call, &(Call){function, argument}, handlers->name, error);
}

bool ex_handlers_keep_vars(ExHandlers *handlers, GError **error)
{
    return ex_running_keep_vars(handlers->thread, handlers->name, error);
}

static int take_vars(lua_State *lua)
{
    ex_running_push_vars(lua);
    return 0;
}

bool ex_handlers_take_vars(ExHandlers *handlers, GError **error)
{
    return ex_running_try(handlers->thread, take_vars, NULL, handlers->name, error);
}
