#include "document/lua-tokens.h"

#include <string.h>

#define NAME_CHARACTERS G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_"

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

ExToken ex_token_read(const char *at)
{
    while (g_ascii_isspace(*at) || (at[0] == '-' && at[1] == '-')) {
        const char *comment_end = *at == '-' ? skip_brackets(at + 2) : at + 1;

        at = comment_end ? comment_end : at + strcspn(at, "\r\n");
    }

    const size_t length = strspn(at, NAME_CHARACTERS);
    const char *end = *at == '"' || *at == '\'' ? skip_quotes(at)
                      : length > 0              ? at + length
                                                : skip_brackets(at);
    return (ExToken){at, end ? end : at + (*at != '\0') + (at[0] == '.' && at[1] == '.')};
}

bool ex_token_is_among(ExToken token, const char *const *words)
{
    const size_t length = (size_t)(token.end - token.start);

    for (; *words; words++) {
        if (strlen(*words) == length && strncmp(*words, token.start, length) == 0)
            return true;
    }
    return false;
}

bool ex_token_is_string(ExToken token)
{
    return token.end - token.start > 1 && strchr("\"'[", *token.start);
}

static const char *read_number(const char *at, int base, int most_digits, gunichar *number)
{
    for (*number = 0; most_digits-- > 0 && g_ascii_isxdigit(*at) && g_ascii_xdigit_value(*at) < base; at++)
        *number = *number * (gunichar)base + (gunichar)g_ascii_xdigit_value(*at);
    return at;
}

/* @at is after the backslash. Returns what follows the escape. */
static const char *append_escape(const char *at, GString *bytes)
{
    static const char letters[] = "abfnrtv";
    const char *letter = strchr(letters, *at);
    gunichar number = 0;

    if (*at == 'z')
        return at + 1 + strspn(at + 1, " \t\r\n\f\v");
    if (*at == 'u' && at[1] == '{') {
        at = read_number(at + 2, 16, 8, &number);
        g_string_append_unichar(bytes, number);
        return at + (*at == '}');
    }
    if (*at == 'x' || g_ascii_isdigit(*at)) {
        at = *at == 'x' ? read_number(at + 1, 16, 2, &number) : read_number(at, 10, 3, &number);
        g_string_append_c(bytes, (char)number);
        return at;
    }
    g_string_append_c(bytes, letter ? "\a\b\f\n\r\t\v"[letter - letters] : *at);
    return at + 1;
}

void ex_token_append_string(ExToken token, GString *bytes)
{
    const bool is_long = *token.start == '[';
    const size_t delimiter = is_long ? strspn(token.start + 1, "=") + 2 : 1;
    const char *at = token.start + delimiter;

    for (at += is_long && *at == '\n'; at < token.end - delimiter;) {
        if (*at == '\\' && !is_long)
            at = append_escape(at + 1, bytes);
        else
            g_string_append_c(bytes, *at++);
    }
}
