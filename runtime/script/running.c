#include "script/running.h"

#include "content/context.h"
#include "schema/invoke.h"
#include "script/failure.h"
#include "script/keys.h"
#include "script/library.h"
#include "script/meter.h"
#include "script/values.h"
#include "sim/tracer.h"

#include <string.h>

enum {
    /* Low enough that a script can read and set every tile of a map of 512 × 512. */
    INSTRUCTIONS_A_CALL = 3,
    INSTRUCTIONS_A_PLAYING_CALL = 20
};

/* Trades the held arguments for the result. Returns a message if the function fails. */
static char *call_with_held(ExSandbox *sandbox, const char *name)
{
    const ExScriptHost *host = sandbox->host;
    g_autoptr(GError) error = NULL;

    uselocale(sandbox->user_locale);
    ex_sandbox_hold(sandbox, ex_registry_invoke(host->registry, host->role, host->context, name,
                                                sandbox->value, ex_tracer_invoke, &error));
    uselocale(sandbox->plain_locale);
    return sandbox->value ? NULL : g_steal_pointer(&error->message);
}

static int call_function(lua_State *lua)
{
    ExSandbox *sandbox = ex_sandbox_of(lua);
    const ExFunction *function = lua_touserdata(lua, lua_upvalueindex(1));

    if (sandbox->is_listing)
        ex_sandbox_fail(lua, N_("%s: the top level only defines commands; call this from a command’s “run”"),
                        function->name);
    if (sandbox->is_defining && function->role != EX_ROLE_ASK)
        ex_sandbox_fail(lua,
                        N_("%s: the top level of the handlers only defines things; call this from a "
                           "function, such as on_started"),
                        function->name);
    ex_sandbox_charge(lua, function->role == EX_ROLE_PLAY ? INSTRUCTIONS_A_PLAYING_CALL : INSTRUCTIONS_A_CALL,
                      EX_COST_INSTRUCTION);
    ex_values_read_arguments(lua, function->name);

    const ExContext *context = sandbox->host->context;
    const ExPlace *place = context && context->world ? context->world->place : NULL;
    const guint effort = place ? place->effort : 0;
    char *message = call_with_held(sandbox, function->name);

    /* The next charge notices any debt, when the message can no longer leak. */
    if (place)
        sandbox->work_left -= (int64_t)(place->effort - effort) * EX_COST_EFFORT;
    if (message)
        ex_sandbox_raise(lua, message);
    ex_values_push(lua, sandbox->value);
    ex_sandbox_hold(sandbox, NULL);
    return lua_isnil(lua, -1) && !function->returns ? 0 : 1;
}

void ex_running_open(lua_State *lua)
{
    const ExRegistry *registry = ex_sandbox_of(lua)->host->registry;

    ex_library_open(lua);
    for (guint i = 0; i < registry->functions->len; i++) {
        const ExFunction *function = g_ptr_array_index(registry->functions, i);

        if (!ex_function_is_for_lua(function))
            continue;
        lua_pushlightuserdata(lua, (void *)function);
        lua_pushcclosure(lua, call_function, 1);
        lua_setglobal(lua, function->name);
    }
}

void ex_running_load(lua_State *lua, const ExSource *source)
{
    const char *text = source->text;
    /* The line break stays, so that the lines keep their numbers. */
    const char *code = g_str_has_prefix(text, "#!") ? text + strcspn(text, "\r\n") : text;

    if (luaL_loadbufferx(lua, code, strlen(code), lua_pushfstring(lua, "=%s", source->name), "t") != LUA_OK)
        lua_error(lua);
}

void ex_running_push_vars(lua_State *lua)
{
    const ExScriptHost *host = ex_sandbox_of(lua)->host;

    if (host->vars && *host->vars)
        ex_values_push(lua, *host->vars);
    else
        lua_newtable(lua);
    lua_setglobal(lua, "vars");
}

static int read_vars(lua_State *lua)
{
    lua_pushglobaltable(lua);
    lua_pushliteral(lua, "vars");
    lua_rawget(lua, -2);
    ex_values_read_vars(lua);
    return 0;
}

void ex_running_list_functions(lua_State *lua)
{
    ExSandbox *sandbox = ex_sandbox_of(lua);

    lua_pushglobaltable(lua);
    const int globals = lua_gettop(lua);
    const ExKeys *keys = ex_keys_push(lua, globals);

    ex_sandbox_hold(sandbox, ex_value_new_object());
    for (size_t i = 0; i < keys->n_others; i++) {
        const ExKey *key = &keys->others[i];
        lua_Debug function;

        ex_keys_push_key(lua, globals + 1, key);
        if (lua_rawget(lua, globals) == LUA_TFUNCTION && !lua_iscfunction(lua, -1) &&
            key->kind == EX_KEY_TEXT && g_utf8_validate_len(key->text, (gsize)key->integer, NULL) &&
            lua_getinfo(lua, ">S", &function))
            ex_value_add(sandbox->value, key->text, ex_value_new_int(function.linedefined));
        lua_settop(lua, globals + 1);
    }
    lua_pop(lua, 2);
}

lua_State *ex_running_new_thread(ExSandbox *sandbox)
{
    ex_meter_start(sandbox->lua);

    /* A thread that fails keeps its stack, so even running out of memory has a line. It never yields. */
    return lua_newthread(sandbox->lua);
}

bool ex_running_try(lua_State *thread, lua_CFunction step, void *data, const char *name, GError **error)
{
    const ExSandbox *sandbox = ex_sandbox_of(thread);
    int n_results = 0;

    uselocale(sandbox->plain_locale);
    lua_pushcfunction(thread, step);
    lua_pushlightuserdata(thread, data);

    const int status = lua_resume(thread, NULL, 1, &n_results);
    if (status != LUA_OK)
        ex_failure_report(thread, status, name, error);
    uselocale(sandbox->user_locale);
    return status == LUA_OK;
}

bool ex_running_keep_vars(lua_State *thread, const char *name, GError **error)
{
    ExSandbox *sandbox = ex_sandbox_of(thread);

    if (!ex_running_try(thread, read_vars, NULL, name, error))
        return false;
    ex_value_free(*sandbox->host->vars);
    *sandbox->host->vars = g_steal_pointer(&sandbox->value);
    return true;
}
