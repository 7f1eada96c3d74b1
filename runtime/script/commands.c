#include "script/commands.h"

#include "script/running.h"
#include "script/silence.h"
#include "script/values.h"

#include <string.h>

enum {
    TOP_LEVEL_INSTRUCTIONS = 50000,
    LARGEST_FILE_KIB = 256,
    MOST_COMMANDS = 50,
    LONGEST_TEXT = 120
};

#define FUNCTIONS_KEY "commands"

typedef struct {
    ExSource source;
    const char *label; /* NULL if they are only listed */
    const ExValue *argument;
} Request;

/* NULL if the table that is the first argument lacks it. */
static const char *push_text(lua_State *lua, const char *key)
{
    const int type = lua_getfield(lua, 1, key);

    if (type == LUA_TNIL)
        return NULL;
    if (type != LUA_TSTRING || lua_rawlen(lua, -1) == 0 || lua_rawlen(lua, -1) > LONGEST_TEXT ||
        !g_utf8_validate_len(lua_tostring(lua, -1), lua_rawlen(lua, -1), NULL))
        ex_sandbox_fail(lua, N_("command: “%s” must be a text of 1 to %d bytes"), key, LONGEST_TEXT);
    return lua_tostring(lua, -1);
}

/* The sandbox holds the list while the top level runs. */
static int define_command(lua_State *lua)
{
    const ExSandbox *sandbox = ex_sandbox_of(lua);

    if (!sandbox->is_listing)
        ex_sandbox_fail(lua, N_("command: this belongs at the top level of the file"));
    luaL_checktype(lua, 1, LUA_TTABLE);

    const char *label = push_text(lua, "label");
    const char *key = push_text(lua, "key");
    if (!label || lua_getfield(lua, 1, "run") != LUA_TFUNCTION)
        ex_sandbox_fail(lua, N_("command: give a “label”, and a function as “run”"));

    const int run = lua_gettop(lua);
    lua_getfield(lua, LUA_REGISTRYINDEX, FUNCTIONS_KEY);
    if (lua_getfield(lua, -1, label) != LUA_TNIL)
        ex_sandbox_fail(lua, N_("command: this file already has one called “%s”"), label);
    if (ex_value_length(sandbox->value) == MOST_COMMANDS)
        ex_sandbox_fail(lua, N_("command: a file may have at most %d"), MOST_COMMANDS);
    lua_pushvalue(lua, run);
    lua_setfield(lua, run + 1, label);

    ExValue *command = ex_value_new_object();
    ex_value_append(sandbox->value, command);
    ex_value_add(command, "label", ex_value_new_text(label));
    ex_value_add(command, "line", ex_value_new_int(ex_sandbox_line(lua)));
    if (key)
        ex_value_add(command, "key", ex_value_new_text(key));
    return 0;
}

static int serve(lua_State *lua)
{
    ExSandbox *sandbox = ex_sandbox_of(lua);
    const Request *request = lua_touserdata(lua, 1);

    ex_running_open(lua);
    lua_register(lua, "command", define_command);
    lua_newtable(lua);
    lua_setfield(lua, LUA_REGISTRYINDEX, FUNCTIONS_KEY);
    ex_running_load(lua, &request->source);
    ex_sandbox_hold(sandbox, ex_value_new_list());

    const int64_t work_left = sandbox->work_left;
    sandbox->work_left = (int64_t)TOP_LEVEL_INSTRUCTIONS * EX_COST_INSTRUCTION;
    sandbox->is_listing = true;
    lua_call(lua, 0, 0);
    sandbox->is_listing = false;
    if (!request->label)
        return 0;

    lua_getfield(lua, LUA_REGISTRYINDEX, FUNCTIONS_KEY);
    if (lua_getfield(lua, -1, request->label) != LUA_TFUNCTION)
        ex_sandbox_fail(lua, N_("there is no command “%s” here any more"), request->label);
    sandbox->work_left = work_left;
    ex_values_push(lua, request->argument);
    lua_call(lua, 1, 0);
    return 0;
}

static bool try_request(ExSandbox *sandbox, Request *request, GError **error)
{
    const char *name = request->source.name;

    if (strlen(request->source.text) > (size_t)LARGEST_FILE_KIB * 1024)
        return ex_fail(error, EX_ERROR_LIMIT, _("%s:1: a file of commands may have at most %d KiB"), name,
                       LARGEST_FILE_KIB);
    return ex_running_try(ex_running_new_thread(sandbox), serve, request, name, error);
}

ExValue *ex_commands_list(const ExRegistry *registry, const char *name, const char *text, GError **error)
{
    const ExScriptHost host = {registry, EX_ROLE_EDIT, .print = ex_print_nothing};
    g_autoptr(ExSandbox) sandbox = ex_sandbox_new(&host);

    return try_request(sandbox, &(Request){{name, text}}, error) ? g_steal_pointer(&sandbox->value) : NULL;
}

bool ex_commands_run(const ExScriptHost *host, const char *name, const char *text, const char *label,
                     const ExValue *argument, GError **error)
{
    g_autoptr(ExSandbox) sandbox = ex_sandbox_new(host);

    return try_request(sandbox, &(Request){{name, text}, label, argument}, error);
}
