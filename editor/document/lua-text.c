#include "document/lua-text.h"

#include "base/text.h"
#include "script/help.h"

#include <string.h>

#define NAME_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_"

/* A name, a number, a whole string, “..” or one other character. At the end of the text it is empty. */
typedef struct {
    const char *start;
    const char *end;
} Token;

/* The end of a long string or comment that starts at @at, or NULL if none does. */
static const char *skip_brackets(const char *at)
{
    const size_t level = *at == '[' ? strspn(at + 1, "=") : 0;

    if (*at != '[' || at[level + 1] != '[')
        return NULL;
    for (; *at; at++) {
        if (*at == ']' && strspn(at + 1, "=") == level && at[level + 1] == ']')
            return at + level + 2;
    }
    return at;
}

static const char *skip_quotes(const char *at)
{
    const char quote = *at++;

    while (*at && *at != quote)
        at += *at == '\\' && at[1] ? 2 : 1;
    return at + (*at != '\0');
}

static Token read_token(const char *at)
{
    while (g_ascii_isspace(*at) || (at[0] == '-' && at[1] == '-')) {
        const char *comment_end = *at == '-' ? skip_brackets(at + 2) : at + 1;

        at = comment_end ? comment_end : at + strcspn(at, "\r\n");
    }

    const size_t length = strspn(at, NAME_CHARACTERS);
    const char *end = *at == '"' || *at == '\'' ? skip_quotes(at)
                      : length > 0              ? at + length
                                                : skip_brackets(at);
    return (Token){at, end ? end : at + (*at != '\0') + (at[0] == '.' && at[1] == '.')};
}

static bool is_among(Token token, const char *const *words)
{
    const size_t length = (size_t)(token.end - token.start);

    for (; *words; words++) {
        if (strlen(*words) == length && strncmp(*words, token.start, length) == 0)
            return true;
    }
    return false;
}

#define IS(token, ...) is_among(token, (const char *const[]){__VA_ARGS__, NULL})

static bool is_of_lua(Token name)
{
    return IS(name, "and", "do", "else", "elseif", "end", "false", "function", "if", "in", "nil", "not", "or",
              "repeat", "return", "then", "true", "until", "while", "break") ||
           IS(name, "assert", "collectgarbage", "error", "getmetatable", "ipairs", "next", "pairs", "pcall",
              "print", "rawequal", "rawget", "rawlen", "rawset", "select", "setmetatable", "tonumber",
              "tostring", "type", "xpcall");
}

/* Gives the Tokens of the names that are called, and adds every other name to @defined. */
static GArray *list_calls(const char *text, GHashTable *defined)
{
    GArray *calls = g_array_new(FALSE, FALSE, sizeof(Token));
    Token before = {text, text};

    for (Token token = read_token(text); *token.start; before = token, token = read_token(token.end)) {
        if ((!g_ascii_isalpha(*token.start) && *token.start != '_') || is_of_lua(token))
            continue;

        const char next = *read_token(token.end).start;
        if (!next || !strchr("({\"'", next) || IS(before, "function"))
            g_hash_table_add(defined, g_strndup(token.start, (gsize)(token.end - token.start)));
        else if (!IS(before, ".", ":"))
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
        const Token call = g_array_index(calls, Token, i);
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

static bool closes(Token token)
{
    return IS(token, "end", "else", "elseif", "until", "}", ")");
}

bool ex_lua_line_closes(const char *line)
{
    return closes(read_token(line));
}

static bool opens(const char *line)
{
    int depth = 0;

    for (Token token = read_token(line); *token.start; token = read_token(token.end)) {
        depth = MAX(depth - closes(token), 0);
        depth += IS(token, "function", "do", "then", "else", "repeat", "{", "(");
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
