#include "script/values.h"

#include "base/limits.h"
#include "script/keys.h"

#include <math.h>
#include <string.h>

enum {
    /* A saved game holds `vars` a few levels down, and must load again. */
    MAX_DEPTH = EX_MAX_NESTING - 4,
    /* What a copy is taken to weigh; fixed, so that the limit is the same on every machine. */
    BYTES_A_VALUE = 32,
    BYTES_A_TABLE = 64,
    BYTES_A_KEY = 48,
    SLOTS_A_LEVEL = 8,
    INSTRUCTIONS_A_FRACTION = 8,
    LONGEST_SHOWN_KEY = 40,
    MOST_SHOWN_LEVELS = 8,
};

/* One step of the way to a value. The first has no parent, and is `vars` or an argument. */
typedef struct Place {
    const struct Place *parent;
    const char *key; /* NULL for an item of a list */
    lua_Integer position;
    const void *table; /* the value here, if it is one */
    int depth;
} Place;

typedef struct {
    lua_State *lua;
    const char *function; /* whose arguments are read; NULL for `vars` */
    size_t bytes;
} Reader;

static void push_container(lua_State *lua, const ExValue *container)
{
    const int length = (int)ex_value_length(container);
    const bool is_list = container->kind == EX_VALUE_LIST;

    luaL_checkstack(lua, SLOTS_A_LEVEL, NULL);
    lua_createtable(lua, is_list ? length : 0, is_list ? 0 : length);
    for (int i = 0; i < length; i++) {
        const ExValue *item = ex_value_item(container, i);

        ex_values_push(lua, item);
        if (is_list)
            lua_rawseti(lua, -2, i + 1);
        else
            lua_setfield(lua, -2, item->key);
    }
}

void ex_values_push(lua_State *lua, const ExValue *value)
{
    ex_sandbox_charge(lua, 1, EX_COST_VALUE);
    switch (value->kind) {
    case EX_VALUE_NULL:
        lua_pushnil(lua);
        break;
    case EX_VALUE_BOOL:
        lua_pushboolean(lua, value->integer != 0);
        break;
    case EX_VALUE_INT:
        lua_pushinteger(lua, value->integer);
        break;
    case EX_VALUE_NUMBER:
        lua_pushnumber(lua, ex_value_to_double(value));
        break;
    case EX_VALUE_TEXT:
        lua_pushstring(lua, value->text);
        break;
    case EX_VALUE_LIST:
    case EX_VALUE_OBJECT:
        push_container(lua, value);
        break;
    }
}

static void describe_place(const Reader *reader, const Place *place, GString *text)
{
    if (!place->parent && reader->function) {
        /* Translators: the first is the name of a function. */
        g_string_append_printf(text, _("%s: argument %d"), reader->function, (int)place->position);
        return;
    }
    if (!place->parent) {
        g_string_append(text, "vars");
        return;
    }

    describe_place(reader, place->parent, text);
    if (place->depth > MOST_SHOWN_LEVELS)
        g_string_append(text, place->depth == MOST_SHOWN_LEVELS + 1 ? "…" : "");
    else if (place->key)
        g_string_append_printf(text, ".%.*s", LONGEST_SHOWN_KEY, place->key);
    else
        g_string_append_printf(text, "[%lld]", place->position);
}

G_NORETURN G_GNUC_PRINTF(3, 4) static void refuse(const Reader *reader, const Place *place,
                                                  const char *format, ...)
{
    const ExSandbox *sandbox = ex_sandbox_of(reader->lua);
    GString *message = g_string_new(NULL);
    va_list arguments;

    uselocale(sandbox->user_locale);
    describe_place(reader, place, message);
    g_string_append(message, ": ");
    va_start(arguments, format);
    g_string_append_vprintf(message, _(format), arguments);
    va_end(arguments);
    uselocale(sandbox->plain_locale);
    ex_sandbox_raise(reader->lua, g_string_free(message, FALSE));
}

/* Lua may hold one table or string in many places, and each becomes a copy. */
static void weigh(Reader *reader, const Place *place, size_t bytes)
{
    reader->bytes += bytes;
    if (reader->bytes <= (size_t)EX_MAX_SCRIPT_MIB * EX_MIB)
        return;
    ex_sandbox_pass(reader->lua, EX_LIMIT_COPY);
    refuse(reader, place,
           N_("the data is past the limit of %d MiB; a table counts again in each place that holds it"),
           EX_MAX_SCRIPT_MIB);
}

static bool is_text(Reader *reader, const Place *place, const char *bytes, size_t length)
{
    weigh(reader, place, length);
    ex_sandbox_charge(reader->lua, length, EX_COST_BYTE_READ);
    return g_utf8_validate_len(bytes, length, NULL);
}

static ExValue *read_scalar(Reader *reader, const Place *place)
{
    lua_State *lua = reader->lua;

    switch (lua_type(lua, -1)) {
    case LUA_TNIL:
        return ex_value_new_null();
    case LUA_TBOOLEAN:
        return ex_value_new_bool(lua_toboolean(lua, -1));
    case LUA_TNUMBER:
        if (lua_isinteger(lua, -1))
            return ex_value_new_int(lua_tointeger(lua, -1));
        if (!isfinite(lua_tonumber(lua, -1)))
            refuse(reader, place, N_("a number must be finite, and this one is infinite or not a number"));
        ex_sandbox_charge(lua, INSTRUCTIONS_A_FRACTION, EX_COST_INSTRUCTION);
        return ex_value_new_number(lua_tonumber(lua, -1));
    case LUA_TSTRING:
        if (!is_text(reader, place, lua_tostring(lua, -1), lua_rawlen(lua, -1)))
            refuse(reader, place, N_("text must be UTF-8 with no zero byte"));
        return ex_value_new_text(lua_tostring(lua, -1));
    default:
        refuse(reader, place, N_("a function is not data; use numbers, text, booleans and tables"));
    }
}

static void check_nesting(const Reader *reader, const Place *place)
{
    for (const Place *outer = place->parent; outer; outer = outer->parent) {
        if (outer->table == place->table)
            refuse(reader, place, N_("the table contains itself"));
    }
    if (place->depth >= MAX_DEPTH) {
        ex_sandbox_pass(reader->lua, EX_LIMIT_COPY);
        refuse(reader, place, N_("tables are nested past the limit of %d levels"), MAX_DEPTH);
    }
}

static void check_keys(Reader *reader, const Place *place, const ExKeys *keys)
{
    if (keys->n_others == 0)
        return;

    const ExKeyKind first = keys->others[0].kind;
    const ExKeyKind last = keys->others[keys->n_others - 1].kind;
    if (last == EX_KEY_POSITION)
        refuse(reader, place, N_("the list has a gap at item %lld"), keys->n_listed + 1);
    if (last == EX_KEY_TEXT && (keys->n_listed > 0 || first == EX_KEY_POSITION))
        refuse(reader, place, N_("a table must be a list or have named members, not both"));
    if (first != EX_KEY_TEXT || last != EX_KEY_TEXT)
        refuse(reader, place, N_("keys must be text, or the numbers 1, 2, 3 and so on"));

    for (size_t i = 0; i < keys->n_others; i++) {
        weigh(reader, place, BYTES_A_KEY);
        if (!is_text(reader, place, keys->others[i].text, (size_t)keys->others[i].integer))
            refuse(reader, place, N_("a key must be UTF-8 with no zero byte"));
    }
}

static void read_into(Reader *reader, Place *place, ExValue *parent);

static void read_table(Reader *reader, Place *place, ExValue *parent)
{
    lua_State *lua = reader->lua;
    const int table = lua_gettop(lua);

    place->table = lua_topointer(lua, table);
    check_nesting(reader, place);
    weigh(reader, place, BYTES_A_TABLE);
    luaL_checkstack(lua, SLOTS_A_LEVEL, NULL);

    const ExKeys *keys = ex_keys_push(lua, table);
    check_keys(reader, place, keys);

    /* It joins its parent while still empty, so that the sandbox holds all of it if an item fails. */
    ExValue *container = keys->n_others > 0 ? ex_value_new_object() : ex_value_new_list();
    ex_value_add(parent, place->key, container);
    for (lua_Integer position = 1; position <= keys->n_listed; position++) {
        lua_rawgeti(lua, table, position);
        read_into(reader, &(Place){place, .position = position, .depth = place->depth + 1}, container);
    }
    for (size_t i = 0; i < keys->n_others; i++) {
        ex_keys_push_key(lua, table + 1, &keys->others[i]);
        lua_rawget(lua, table);
        read_into(reader, &(Place){place, keys->others[i].text, .depth = place->depth + 1}, container);
    }
    lua_pop(lua, 1);
}

/* Pops a value and adds it to @parent. */
static void read_into(Reader *reader, Place *place, ExValue *parent)
{
    ex_sandbox_charge(reader->lua, 1, EX_COST_VALUE);
    weigh(reader, place, BYTES_A_VALUE);
    if (lua_istable(reader->lua, -1))
        read_table(reader, place, parent);
    else
        ex_value_add(parent, place->key, read_scalar(reader, place));
    lua_pop(reader->lua, 1);
}

void ex_values_read_arguments(lua_State *lua, const char *function)
{
    ExSandbox *sandbox = ex_sandbox_of(lua);
    Reader reader = {lua, function};

    ex_sandbox_hold(sandbox, ex_value_new_list());
    for (int i = 1; i <= lua_gettop(lua); i++) {
        lua_pushvalue(lua, i);
        read_into(&reader, &(Place){.position = i}, sandbox->value);
    }
}

void ex_values_read_vars(lua_State *lua)
{
    ExSandbox *sandbox = ex_sandbox_of(lua);
    Reader reader = {lua};
    Place top = {0};

    if (!lua_istable(lua, -1))
        refuse(&reader, &top, N_("it must stay a table"));
    ex_sandbox_hold(sandbox, ex_value_new_list());
    read_into(&reader, &top, sandbox->value);
    ex_sandbox_hold(sandbox, g_ptr_array_steal_index(sandbox->value->items, 0));

    if (ex_value_length(sandbox->value) == 0)
        ex_sandbox_hold(sandbox, NULL);
    else if (sandbox->value->kind != EX_VALUE_OBJECT)
        refuse(&reader, &top, N_("it must have named members, as in vars.count = 1"));
}
