#include "document/lua-text.h"

#include "base/text.h"
#include "document/lua-tokens.h"
#include "script/help.h"

#include <string.h>

static bool is_of_lua(ExToken name)
{
    return EX_TOKEN_IS(name, "and", "do", "else", "elseif", "end", "false", "function", "if", "in", "nil",
                       "not", "or", "repeat", "return", "then", "true", "until", "while", "break") ||
           EX_TOKEN_IS(name, "assert", "collectgarbage", "error", "getmetatable", "ipairs", "next", "pairs",
                       "pcall", "print", "rawequal", "rawget", "rawlen", "rawset", "select", "setmetatable",
                       "tonumber", "tostring", "type", "xpcall");
}

/* Gives the Tokens of the names that are called, and adds every other name to @defined. */
static GArray *list_calls(const char *text, GHashTable *defined)
{
    GArray *calls = g_array_new(FALSE, FALSE, sizeof(ExToken));
    ExToken before = {text, text};

    for (ExToken token = ex_token_read(text); *token.start;
         before = token, token = ex_token_read(token.end)) {
        if ((!g_ascii_isalpha(*token.start) && *token.start != '_') || is_of_lua(token))
            continue;

        const char next = *ex_token_read(token.end).start;
        if (!next || !strchr("({\"'", next) || EX_TOKEN_IS(before, "function"))
            g_hash_table_add(defined, g_strndup(token.start, (gsize)(token.end - token.start)));
        else if (!EX_TOKEN_IS(before, ".", ":"))
            g_array_append_val(calls, token);
    }
    return calls;
}

static char *guess_function(const ExRegistry *registry, GHashTable *defined, const char *name)
{
    ExGuess guess = {.typed = name};
    g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(defined), (GCompareFunc)strcmp);

    for (guint i = 0; i < registry->functions->len; i++) {
        const ExFunction *function = g_ptr_array_index(registry->functions, i);

        if (ex_function_is_for_lua(function))
            ex_guess_offer(&guess, function->name);
    }
    for (const GList *own = names; own; own = own->next)
        ex_guess_offer(&guess, own->data);
    return ex_guess_hint(&guess);
}

void ex_lua_check_calls(const ExRegistry *registry, const char *path, const char *text, ExProblems *problems)
{
    enum {
        MOST_WARNINGS = 10
    };
    g_autoptr(GHashTable) defined = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GArray) calls = list_calls(text, defined);
    const char *counted = text;
    guint line = 1;

    /* Through these, a script can define any name without spelling it. */
    if (g_hash_table_contains(defined, "_G") || g_hash_table_contains(defined, "_ENV"))
        return;
    for (guint i = 0, n_warnings = 0; i < calls->len && n_warnings < MOST_WARNINGS; i++) {
        const ExToken call = g_array_index(calls, ExToken, i);
        g_autofree char *name = g_strndup(call.start, (gsize)(call.end - call.start));

        if (g_hash_table_contains(defined, name) || ex_help_find_function(registry, EX_ROLE_PLAY, name))
            continue;
        for (; counted < call.start; counted++)
            line += *counted == '\n';

        g_autofree char *hint = guess_function(registry, defined, name);
        ex_problems_add(problems, EX_SEVERITY_WARNING, path, line, _("there is no function “%s”%s"), name,
                        hint);
        n_warnings++;
    }
}

static bool closes(ExToken token)
{
    return EX_TOKEN_IS(token, "end", "else", "elseif", "until", "}", ")");
}

bool ex_lua_line_closes(const char *line)
{
    return closes(ex_token_read(line));
}

static bool opens(const char *line)
{
    int depth = 0;

    for (ExToken token = ex_token_read(line); *token.start; token = ex_token_read(token.end)) {
        depth = MAX(depth - closes(token), 0);
        depth += EX_TOKEN_IS(token, "function", "do", "then", "else", "repeat", "{", "(");
    }
    return depth > 0;
}

int ex_lua_find_indent(const char *above, const char *line)
{
    int columns = 0;

    for (const char *at = above; *at == ' ' || *at == '\t'; at++)
        columns += *at == '\t' ? EX_LUA_INDENT : 1;
    return MAX(columns + EX_LUA_INDENT * (opens(above) - ex_lua_line_closes(line)), 0);
}
