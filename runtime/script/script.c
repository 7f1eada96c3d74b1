#include "script/script.h"

#include "script/failure.h"
#include "script/library.h"
#include "script/meter.h"
#include "script/values.h"

#include <string.h>

enum {
    /* Low enough that a script can read and set every tile of a map of 512 × 512. */
    INSTRUCTIONS_A_CALL = 3
};

/* Trades the held arguments for the result. Returns a message if the function fails. */
static char *call_with_held(ExSandbox *sandbox, const char *name)
{
    const ExScriptHost *host = sandbox->host;
    g_autoptr(GError) error = NULL;

    uselocale(sandbox->user_locale);
    ex_sandbox_hold(
        sandbox, ex_registry_call(host->registry, host->role, host->context, name, sandbox->value, &error));
    uselocale(sandbox->plain_locale);
    return sandbox->value ? NULL : g_steal_pointer(&error->message);
}

static int call_function(lua_State *lua)
{
    ExSandbox *sandbox = ex_sandbox_of(lua);
    const ExFunction *function = lua_touserdata(lua, lua_upvalueindex(1));

    ex_sandbox_charge(lua, INSTRUCTIONS_A_CALL, EX_COST_INSTRUCTION);
    ex_values_read_arguments(lua, function->name);

    char *message = call_with_held(sandbox, function->name);
    if (message)
        ex_sandbox_raise(lua, message);
    ex_values_push(lua, sandbox->value);
    ex_sandbox_hold(sandbox, NULL);
    return lua_isnil(lua, -1) ? 0 : 1;
}

static void bind_functions(lua_State *lua, const ExRegistry *registry)
{
    for (guint i = 0; i < registry->functions->len; i++) {
        const ExFunction *function = g_ptr_array_index(registry->functions, i);

        lua_pushlightuserdata(lua, (void *)function);
        lua_pushcclosure(lua, call_function, 1);
        lua_setglobal(lua, function->name);
    }
}

static void load_text(lua_State *lua, const char *name, const char *text)
{
    /* The line break stays, so that the lines keep their numbers. */
    const char *code = g_str_has_prefix(text, "#!") ? text + strcspn(text, "\r\n") : text;

    if (luaL_loadbufferx(lua, code, strlen(code), lua_pushfstring(lua, "=%s", name), "t") != LUA_OK)
        lua_error(lua);
}

/* All of a run that can fail. Leaves the new `vars` held by the sandbox. */
static int run(lua_State *lua)
{
    const ExScriptHost *host = ex_sandbox_of(lua)->host;
    const char *name = lua_touserdata(lua, 1);
    const char *text = lua_touserdata(lua, 2);

    ex_library_open(lua);
    bind_functions(lua, host->registry);
    if (host->vars && *host->vars)
        ex_values_push(lua, *host->vars);
    else
        lua_newtable(lua);
    lua_setglobal(lua, "vars");

    load_text(lua, name, text);
    lua_call(lua, 0, 0);

    if (host->vars) {
        lua_pushglobaltable(lua);
        lua_pushliteral(lua, "vars");
        lua_rawget(lua, -2);
        ex_values_read_vars(lua);
    }
    return 0;
}

bool ex_script_run(const ExScriptHost *host, const char *name, const char *text, GError **error)
{
    g_autoptr(ExSandbox) sandbox = ex_sandbox_new(host);
    int n_results = 0;

    ex_meter_start(sandbox->lua);

    /* A thread that fails keeps its stack, so even running out of memory has a line. It never yields. */
    lua_State *thread = lua_newthread(sandbox->lua);
    lua_pushcfunction(thread, run);
    lua_pushlightuserdata(thread, (void *)name);
    lua_pushlightuserdata(thread, (void *)text);

    const int status = lua_resume(thread, NULL, 2, &n_results);
    if (status != LUA_OK) {
        ex_failure_report(thread, status, name, error);
        return false;
    }
    if (host->vars) {
        ex_value_free(*host->vars);
        *host->vars = g_steal_pointer(&sandbox->value);
    }
    return true;
}
