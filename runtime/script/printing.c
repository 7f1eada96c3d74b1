/* tostring, print and string.format, none of which shows an address. */
#include "content/message.h"
#include "script/library.h"

#include <math.h>
#include <string.h>

enum {
    /* With one more for each byte, these hold a run to 100,000 lines or 10 MB. */
    INSTRUCTIONS_A_LINE = 100,
    INSTRUCTIONS_A_CONVERSION = 2,
};

static bool is_object(lua_State *lua, int index)
{
    return lua_istable(lua, index) || lua_isfunction(lua, index);
}

static void push_label(lua_State *lua, int index)
{
    const int name_type = luaL_getmetafield(lua, index, "__name");
    const char *kind = name_type == LUA_TSTRING ? lua_tostring(lua, -1) : luaL_typename(lua, index);

    lua_pushfstring(lua, "%s: %I", kind, (lua_Integer)ex_sandbox_label(lua, index));
    if (name_type != LUA_TNIL)
        lua_remove(lua, -2);
}

static bool has_own_text(lua_State *lua, int index)
{
    if (luaL_getmetafield(lua, index, "__tostring") == LUA_TNIL)
        return false;
    lua_pop(lua, 1);
    return true;
}

const char *ex_library_push_text(lua_State *lua, int index, size_t *length)
{
    const int value = lua_absindex(lua, index);

    ex_sandbox_charge(lua, INSTRUCTIONS_A_CONVERSION, EX_COST_INSTRUCTION);
    if (is_object(lua, value) && !has_own_text(lua, value))
        push_label(lua, value);
    else if (lua_type(lua, value) == LUA_TNUMBER && isnan(lua_tonumber(lua, value)))
        lua_pushliteral(lua, "nan"); /* Its sign depends on the processor. */
    else
        luaL_tolstring(lua, value, NULL);
    return lua_tolstring(lua, -1, length);
}

int ex_lua_tostring(lua_State *lua)
{
    luaL_checkany(lua, 1);
    ex_library_push_text(lua, 1, NULL);
    return 1;
}

static void deliver(const ExSandbox *sandbox, const char *bytes, size_t length)
{
    g_autofree char *valid = g_utf8_make_valid(bytes, (gssize)length);
    g_autofree char *line = ex_message_unpack(valid, NULL, NULL);

    uselocale(sandbox->user_locale);
    sandbox->host->print(line, sandbox->host->print_data);
    uselocale(sandbox->plain_locale);
}

int ex_lua_print(lua_State *lua)
{
    const ExSandbox *sandbox = ex_sandbox_of(lua);
    const int count = lua_gettop(lua);
    luaL_Buffer line;

    luaL_buffinit(lua, &line);
    for (int i = 1; i <= count; i++) {
        if (i > 1)
            luaL_addchar(&line, '\t');
        ex_library_push_text(lua, i, NULL);
        luaL_addvalue(&line);
    }
    ex_sandbox_charge(lua, INSTRUCTIONS_A_LINE + luaL_bufflen(&line), EX_COST_INSTRUCTION);
    if (sandbox->host->print)
        deliver(sandbox, luaL_buffaddr(&line), luaL_bufflen(&line));
    return 0;
}

/* Puts text in the place of an argument that @conversion would show as an address. */
static void prepare_argument(lua_State *lua, int index, char conversion)
{
    ex_sandbox_charge(lua, INSTRUCTIONS_A_CONVERSION, EX_COST_INSTRUCTION);
    if (conversion == 's')
        ex_library_push_text(lua, index, NULL);
    else if (conversion == 'p' && is_object(lua, index))
        lua_pushfstring(lua, "%I", (lua_Integer)ex_sandbox_label(lua, index));
    else if (conversion == 'p')
        lua_pushliteral(lua, "(null)");
    else
        return;
    lua_replace(lua, index);
}

int ex_lua_format(lua_State *lua)
{
    const int count = lua_gettop(lua);
    size_t length = 0;
    const char *original = luaL_checklstring(lua, 1, &length);
    luaL_Buffer buffer;
    char *format = memcpy(luaL_buffinitsize(lua, &buffer, length), original, length);
    int argument = 1;

    for (size_t at = 0; at < length && argument < count; at++) {
        if (original[at] != '%' || original[++at] == '%')
            continue;
        at += strspn(original + at, "-+ #0123456789.");
        prepare_argument(lua, ++argument, original[at]);
        if (original[at] == 'p')
            format[at] = 's';
    }
    luaL_pushresultsize(&buffer, length);
    lua_replace(lua, 1);

    const int n_results = ex_library_call_stock(lua);
    ex_sandbox_charge(lua, lua_rawlen(lua, -1), EX_COST_STEP);
    return n_results;
}
