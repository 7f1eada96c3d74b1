#include "script/script.h"

#include "script/running.h"

static int compile(lua_State *lua)
{
    ex_running_load(lua, lua_touserdata(lua, 1));
    return 0;
}

/* Leaves the script's functions held by the sandbox. */
static int run(lua_State *lua)
{
    ex_running_open(lua);
    ex_running_push_vars(lua);
    ex_running_load(lua, lua_touserdata(lua, 1));
    lua_call(lua, 0, 0);
    ex_running_list_functions(lua);
    return 0;
}

static bool refuse_handlers(const ExValue *functions, const char *name, GError **error)
{
    for (guint i = 0; i < ex_value_length(functions); i++) {
        const ExValue *function = ex_value_item(functions, i);

        if (g_str_has_prefix(function->key, EX_HANDLER_PREFIX))
            return ex_fail(error, EX_ERROR_SCRIPT,
                           _("%s:%d: nothing would call %s, for this script runs only once; put it in the "
                             "file that the mission names as its “handlers”"),
                           name, (int)function->integer, function->key);
    }
    return true;
}

bool ex_script_run(const ExScriptHost *host, const char *name, const char *text, GError **error)
{
    g_autoptr(ExSandbox) sandbox = ex_sandbox_new(host);
    lua_State *thread = ex_running_new_thread(sandbox);

    if (!ex_running_try(thread, run, &(ExSource){name, text}, name, error) ||
        (host->role == EX_ROLE_PLAY && !refuse_handlers(sandbox->value, name, error)))
        return false;
    return !host->vars || ex_running_keep_vars(thread, name, error);
}

bool ex_script_check_syntax(const char *name, const char *text, GError **error)
{
    const ExScriptHost host = {0};
    g_autoptr(ExSandbox) sandbox = ex_sandbox_new(&host);

    return ex_running_try(ex_running_new_thread(sandbox), compile, &(ExSource){name, text}, name, error);
}
