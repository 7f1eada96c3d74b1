#include "script/pilot.h"

#include "base/limits.h"
#include "script/running.h"
#include "script/values.h"
#include "sim/ticks.h"

#include <math.h>

enum {
    INSTRUCTIONS_A_CALL = 20,
    /* Enough to look at each of a small army in every tick. */
    INSTRUCTIONS_A_TICK = 20000
};

typedef struct {
    ExScriptHost host; /* first, so that the sandbox leads here */
    ExPilot *pilot;
    ExSource source;
    bool is_ended;
} Flight;

static Flight *get_flight(lua_State *lua)
{
    return (Flight *)ex_sandbox_of(lua)->host;
}

/* Trades the held arguments for the result. Returns a message if the function fails. */
static char *call_with_held(lua_State *lua, const ExFunction *function)
{
    ExSandbox *sandbox = ex_sandbox_of(lua);
    ExPilot *pilot = get_flight(lua)->pilot;
    g_autoptr(GError) error = NULL;

    uselocale(sandbox->user_locale);
    ex_sandbox_hold(sandbox,
                    pilot->call(pilot, function, sandbox->value, (guint)ex_sandbox_line(lua), &error));
    uselocale(sandbox->plain_locale);
    return error ? g_steal_pointer(&error->message) : NULL;
}

static void call(lua_State *lua, const ExFunction *function)
{
    ExSandbox *sandbox = ex_sandbox_of(lua);
    Flight *flight = get_flight(lua);
    const uint32_t before = flight->pilot->tick;
    char *message = call_with_held(lua, function);
    const int64_t earned = (int64_t)(flight->pilot->tick - before) * INSTRUCTIONS_A_TICK;

    if (message)
        ex_sandbox_raise(lua, message);
    /* As a limit does, this gets past any pcall. */
    if (!sandbox->value) {
        flight->is_ended = true;
        ex_sandbox_stop(lua, EX_LIMIT_WORK);
    }
    sandbox->work_left = MIN(sandbox->work_left + earned * EX_COST_INSTRUCTION,
                             (int64_t)EX_MAX_SCRIPT_INSTRUCTIONS * EX_COST_INSTRUCTION);
    ex_sandbox_charge(lua, flight->pilot->effort, EX_COST_EFFORT);
    if (function->asks == EX_SORT_NONE) {
        const int64_t work_left = sandbox->work_left;

        /* The script has not asked for the copy, so it comes free. */
        sandbox->work_left = INT64_MAX;
        ex_running_push_vars(lua);
        sandbox->work_left = work_left;
    }
}

static int call_function(lua_State *lua)
{
    const ExFunction *function = lua_touserdata(lua, lua_upvalueindex(1));

    ex_sandbox_charge(lua, INSTRUCTIONS_A_CALL, EX_COST_INSTRUCTION);
    ex_values_read_arguments(lua, function->name);
    call(lua, function);
    ex_values_push(lua, ex_sandbox_of(lua)->value);
    return lua_isnil(lua, -1) ? 0 : 1;
}

static bool holds(lua_State *lua)
{
    lua_pushvalue(lua, 1);
    lua_call(lua, 0, 1);

    const bool truth = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return truth;
}

static int wait_until(lua_State *lua)
{
    const ExPilot *pilot = get_flight(lua)->pilot;
    const uint32_t start = pilot->clock;
    const double timeout = luaL_optnumber(lua, 2, HUGE_VAL);

    if (!lua_isfunction(lua, 1))
        ex_sandbox_fail(lua, N_("wait_until: the condition is a function, as in function() return … end"));
    while (!holds(lua)) {
        if (pilot->clock - start >= timeout * EX_TICKS_A_SECOND)
            ex_sandbox_fail(lua, N_("wait_until: the condition is still false after %g s"), timeout);
        ex_sandbox_hold(ex_sandbox_of(lua), ex_value_new_list());
        call(lua, pilot->wait);
    }
    return 0;
}

static int fly(lua_State *lua)
{
    const Flight *flight = get_flight(lua);
    const GPtrArray *functions = flight->pilot->registry->functions;

    ex_running_open(lua);
    for (guint i = 0; i < functions->len; i++) {
        const ExFunction *function = g_ptr_array_index(functions, i);

        if (!ex_function_is_for_lua(function))
            continue;
        lua_pushlightuserdata(lua, (void *)function);
        lua_pushcclosure(lua, g_str_equal(function->name, "wait_until") ? wait_until : call_function, 1);
        lua_setglobal(lua, function->name);
    }
    ex_running_push_vars(lua);
    ex_running_load(lua, &flight->source);
    lua_call(lua, 0, 0);
    return 0;
}

bool ex_pilot_run(ExPilot *pilot, const char *name, const char *text, GError **error)
{
    Flight flight = {{pilot->registry, EX_ROLE_PLAY, .vars = &pilot->vars, pilot->print, pilot->print_data},
                     pilot,
                     {name, text}};
    g_autoptr(ExSandbox) sandbox = ex_sandbox_new(&flight.host);
    g_autoptr(GError) failure = NULL;

    if (ex_running_try(ex_running_new_thread(sandbox), fly, NULL, name, &failure) || flight.is_ended)
        return true;
    g_propagate_error(error, g_steal_pointer(&failure));
    return false;
}
