#include "script/failure.h"

#include "base/limits.h"
#include "base/text.h"
#include "script/library.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_CAUSE = 2000
};

static char *describe_limit(const ExSandbox *sandbox)
{
    switch (sandbox->passed) {
    case EX_LIMIT_WORK:
        if (sandbox->is_listing)
            return g_strdup(_("the top level ran past its limit; it only defines commands, so do the work in "
                              "a command’s “run”"));
        return g_strdup_printf(_("the script ran past the limit of %d instructions; does a loop never end?"),
                               EX_MAX_SCRIPT_INSTRUCTIONS);
    case EX_LIMIT_MEMORY:
        return g_strdup_printf(_("the script needs more memory than the limit of %d MiB"), EX_MAX_SCRIPT_MIB);
    case EX_LIMIT_DEPTH:
        return g_strdup(_("stack overflow: calls are nested past the limit; does a function call itself "
                          "without end?"));
    default:
        return g_utf8_make_valid(sandbox->message, -1);
    }
}

static int to_text(lua_State *lua)
{
    ex_library_push_text(lua, 1, NULL);
    return 1;
}

/* A script may raise any value. Returns it as text that Lua owns, or NULL if it has none. */
static const char *read_message(lua_State *thread)
{
    lua_State *lua = ex_sandbox_of(thread)->lua;

    if (lua_type(thread, -1) == LUA_TSTRING)
        return lua_tostring(thread, -1);
    lua_pushcfunction(lua, to_text);
    lua_xmove(thread, lua, 1);
    return lua_pcall(lua, 1, 1, 0) == LUA_OK ? lua_tostring(lua, -1) : NULL;
}

/* Takes the "name:12: " off the front of @message, if it is there. Lua cuts a long name short. */
static const char *take_line(const char *message, const char *name, int *line)
{
    const size_t length = MIN(strlen(name), LUA_IDSIZE - 1);
    char *end = NULL;

    if (strncmp(message, name, length) != 0 || message[length] != ':')
        return message;

    const long number = strtol(message + length + 1, &end, 10);
    if (number <= 0 || number > INT_MAX || !g_str_has_prefix(end, ": "))
        return message;
    *line = (int)number;
    return end + strlen(": ");
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* The names are sorted so that the same one of two equally near misses always wins. */
static char *guess_function(lua_State *lua, const char *cause)
{
    static const char opening[] = "attempt to call a nil value (global '";

    if (!g_str_has_prefix(cause, opening))
        return g_strdup("");

    const char *start = cause + strlen(opening);
    g_autofree char *typed = g_strndup(start, strcspn(start, "'"));
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    ExGuess guess = {.typed = typed};

    lua_pushglobaltable(lua);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        if (lua_type(lua, -2) == LUA_TSTRING && lua_isfunction(lua, -1))
            g_ptr_array_add(names, (gpointer)lua_tostring(lua, -2));
    }
    g_ptr_array_sort(names, compare_names);
    for (guint i = 0; i < names->len; i++)
        ex_guess_offer(&guess, g_ptr_array_index(names, i));
    return ex_guess_hint(&guess);
}

static char *describe_mistake(lua_State *lua, const char *message, const char *name, int *line)
{
    if (!message)
        return g_strdup(_("the script raised an error that cannot be shown"));

    const char *cause = take_line(message, name, line);
    g_autofree char *hint = guess_function(lua, cause);
    g_autofree char *bytes =
        g_strdup_printf("%.*s%s%s", LONGEST_CAUSE, cause, strlen(cause) > LONGEST_CAUSE ? "…" : "", hint);
    return g_utf8_make_valid(bytes, -1);
}

void ex_failure_report(lua_State *thread, int status, const char *name, GError **error)
{
    const ExSandbox *sandbox = ex_sandbox_of(thread);
    const ExLimit limit = ex_sandbox_find_limit(thread, status);

    if (limit != EX_LIMIT_NONE)
        ex_sandbox_pass(thread, limit);

    const bool is_limit = limit != EX_LIMIT_NONE;
    const ExErrorCode code = is_limit ? EX_ERROR_LIMIT : EX_ERROR_SCRIPT;
    int line = is_limit ? sandbox->passed_at_line : ex_sandbox_line(thread);
    const char *message = is_limit ? NULL : read_message(thread);

    uselocale(sandbox->user_locale);
    g_autofree char *cause =
        is_limit ? describe_limit(sandbox) : describe_mistake(sandbox->lua, message, name, &line);
    if (line > 0)
        g_set_error(error, EX_ERROR, code, "%s:%d: %s", name, line, cause);
    else
        g_set_error(error, EX_ERROR, code, "%s: %s", name, cause);
    uselocale(sandbox->plain_locale);
}
