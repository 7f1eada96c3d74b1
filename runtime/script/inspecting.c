/* inspect and help, which print for people. */
#include "script/help.h"
#include "script/keys.h"
#include "script/library.h"

#include <string.h>

enum {
    MOST_LEVELS = 4,
    MOST_ITEMS = 100,
    LONGEST_LINE = 80,
    LONGEST_TOPIC = 64,
    INDENT = 2,
    SLOTS_A_LEVEL = 8,
    INSTRUCTIONS_AN_ITEM = 20,
    INSTRUCTIONS_A_HELP = 10000,
};

static void push_shown(lua_State *lua, int index, int level);

static bool is_name(const ExKey *key)
{
    bool fits = key->kind == EX_KEY_TEXT && key->integer > 0 && !g_ascii_isdigit(key->text[0]);

    for (int64_t i = 0; fits && i < key->integer; i++)
        fits = g_ascii_isalnum(key->text[i]) || key->text[i] == '_';
    return fits;
}

/* Pushes "key = value". The table's keys follow it on the stack. */
static void push_member(lua_State *lua, int table, const ExKey *key, int level)
{
    ex_keys_push_key(lua, table + 1, key);
    if (is_name(key)) {
        lua_pushfstring(lua, "%s = ", key->text);
    } else {
        push_shown(lua, -1, MOST_LEVELS);
        lua_pushfstring(lua, "[%s] = ", lua_tostring(lua, -1));
        lua_remove(lua, -2);
    }
    lua_insert(lua, -2);
    lua_rawget(lua, table);
    push_shown(lua, -1, level + 1);
    lua_remove(lua, -2);
    lua_concat(lua, 2);
}

static void start_line(luaL_Buffer *text, int level)
{
    luaL_addchar(text, '\n');
    for (int i = 0; i < level * INDENT; i++)
        luaL_addchar(text, ' ');
}

/* Replaces the texts from @first to the top with one, in braces. */
static void join(lua_State *lua, int first, int level, bool is_tall)
{
    const int last = lua_gettop(lua);
    luaL_Buffer text;

    luaL_buffinit(lua, &text);
    luaL_addchar(&text, '{');
    for (int i = first; i <= last; i++) {
        if (i > first)
            luaL_addstring(&text, is_tall ? "," : ", ");
        if (is_tall)
            start_line(&text, level + 1);
        luaL_addstring(&text, lua_tostring(lua, i));
    }
    if (is_tall)
        start_line(&text, level);
    luaL_addchar(&text, '}');
    luaL_pushresult(&text);
    lua_insert(lua, first);
    lua_settop(lua, first);
}

/* Replaces the table on top of the stack. A list of plain values stays on one line, however long. */
static void show_table(lua_State *lua, int level)
{
    const int table = lua_gettop(lua);
    const ExKeys *keys = ex_keys_push(lua, table);
    const lua_Integer count = keys->n_listed + (lua_Integer)keys->n_others;
    bool is_plain_list = keys->n_others == 0;
    size_t length = 0;

    for (lua_Integer i = 0; i < MIN(count, MOST_ITEMS); i++) {
        if (i < keys->n_listed) {
            is_plain_list &= lua_rawgeti(lua, table, i + 1) != LUA_TTABLE;
            push_shown(lua, -1, level + 1);
            lua_remove(lua, -2);
        } else {
            push_member(lua, table, &keys->others[i - keys->n_listed], level);
        }
        length += lua_rawlen(lua, -1) + strlen(", ");
    }
    if (count > MOST_ITEMS)
        lua_pushfstring(lua, "… (+%I)", count - MOST_ITEMS);
    join(lua, table + 2, level, length > LONGEST_LINE && !is_plain_list);
    lua_replace(lua, table);
    lua_settop(lua, table);
}

static void push_shown(lua_State *lua, int index, int level)
{
    ex_sandbox_charge(lua, INSTRUCTIONS_AN_ITEM, EX_COST_INSTRUCTION);
    luaL_checkstack(lua, MOST_ITEMS + SLOTS_A_LEVEL, NULL);
    if (lua_type(lua, index) == LUA_TSTRING) {
        ex_sandbox_charge(lua, lua_rawlen(lua, index), EX_COST_BYTE_READ);
        lua_pushfstring(lua, "\"%s\"", lua_tostring(lua, index));
    } else if (!lua_istable(lua, index)) {
        ex_library_push_text(lua, index, NULL);
    } else if (level >= MOST_LEVELS) {
        lua_pushliteral(lua, "{…}");
    } else {
        lua_pushvalue(lua, index);
        show_table(lua, level);
    }
}

int ex_lua_inspect(lua_State *lua)
{
    const int count = lua_gettop(lua);

    for (int i = 1; i <= count; i++) {
        push_shown(lua, i, 0);
        lua_replace(lua, i);
    }
    return count > 0 ? ex_lua_print(lua) : 0;
}

/* NULL unless the argument is a name, or one of the registry's functions. */
static const char *read_topic(lua_State *lua)
{
    if (lua_type(lua, 1) == LUA_TSTRING)
        return lua_rawlen(lua, 1) <= LONGEST_TOPIC ? lua_tostring(lua, 1) : NULL;
    if (!lua_iscfunction(lua, 1) || !lua_getupvalue(lua, 1, 1))
        return NULL;

    const GPtrArray *functions = ex_sandbox_of(lua)->host->registry->functions;
    const ExFunction *function = lua_touserdata(lua, -1);
    return g_ptr_array_find((GPtrArray *)functions, function, NULL) ? function->name : NULL;
}

int ex_lua_help(lua_State *lua)
{
    ExSandbox *sandbox = ex_sandbox_of(lua);
    const bool has_topic = lua_gettop(lua) > 0;
    const char *topic = has_topic ? read_topic(lua) : NULL;

    ex_sandbox_charge(lua, INSTRUCTIONS_A_HELP, EX_COST_INSTRUCTION);
    if (has_topic && !topic)
        ex_sandbox_fail(lua, N_("help: give one of the game’s functions or its name, as in help(spawn)"));
    uselocale(sandbox->user_locale);
    g_free(sandbox->message);
    sandbox->message = ex_help_describe(sandbox->host->registry, sandbox->host->role, topic);
    uselocale(sandbox->plain_locale);
    lua_settop(lua, 0);
    lua_pushstring(lua, sandbox->message);
    return ex_lua_print(lua);
}
