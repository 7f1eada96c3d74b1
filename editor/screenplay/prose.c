#include "screenplay/prose.h"

#include <string.h>

#define ESCAPED "\\[(>→"

enum {
    NO_BREAK_SPACE = 0xa0,
    SOFT_HYPHEN = 0xad,
    ZERO_WIDTH_SPACE = 0x200b,
    NARROW_NO_BREAK_SPACE = 0x202f,
    BYTE_ORDER_MARK = 0xfeff
};

GStrv ex_prose_split_lines(const char *text)
{
    static const char paragraph_end[] = "\u2029";
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    const char *start = text;

    for (const char *at = text;; at++) {
        const bool ends_paragraph =
            *at == *paragraph_end && strncmp(at, paragraph_end, strlen(paragraph_end)) == 0;

        if (*at != '\0' && *at != '\n' && *at != '\r' && !ends_paragraph)
            continue;

        g_autofree char *line = g_strndup(start, (gsize)(at - start));
        g_strv_builder_add(lines, line);
        if (*at == '\0')
            return g_strv_builder_end(lines);
        at += ends_paragraph ? strlen(paragraph_end) - 1 : at[0] == '\r' && at[1] == '\n';
        start = at + 1;
    }
}

static char *normalise(const char *text, GNormalizeMode mode)
{
    return g_str_is_ascii(text) ? g_strdup(text) : g_utf8_normalize(text, -1, mode);
}

static bool is_among(gunichar character, const char *characters)
{
    return character != 0 && g_utf8_strchr(characters, -1, character);
}

char *ex_prose_clean(const char *text)
{
    g_autofree char *composed = normalise(text ? text : "", G_NORMALIZE_NFC);
    GString *clean = g_string_sized_new(strlen(composed));
    gunichar gap = 0;
    gunichar previous = 0;

    for (const char *at = composed; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);

        if (character == SOFT_HYPHEN || character == ZERO_WIDTH_SPACE || character == BYTE_ORDER_MARK)
            continue;
        if (g_unichar_isspace(character) || g_unichar_iscntrl(character)) {
            gap = character;
            continue;
        }
        if (gap && previous) {
            const bool binds = (gap == NO_BREAK_SPACE || gap == NARROW_NO_BREAK_SPACE) &&
                               (is_among(character, "?!:;»") || is_among(previous, "«"));

            g_string_append_unichar(clean, binds ? gap : ' ');
        }
        g_string_append_len(clean, at, g_utf8_next_char(at) - at);
        gap = 0;
        previous = character;
    }
    return g_string_free(clean, FALSE);
}

char *ex_prose_fold(const char *text)
{
    const char *given = text ? text : "";
    g_autofree char *small = g_str_is_ascii(given) ? g_ascii_strdown(given, -1) : g_utf8_casefold(given, -1);
    g_autofree char *apart = normalise(small, G_NORMALIZE_NFKD);
    GString *folded = g_string_sized_new(strlen(apart));

    for (const char *at = apart; *at; at = g_utf8_next_char(at)) {
        if (g_unichar_isalnum(g_utf8_get_char(at)))
            g_string_append_len(folded, at, g_utf8_next_char(at) - at);
    }
    return g_string_free(folded, FALSE);
}

/* @at is within @line. */
static bool needs_backslash(const char *line, const char *at)
{
    switch (*at) {
    case '\\':
        return true;
    case '(':
        return at == line;
    case '[':
        return at[1] == '#';
    case '>':
        return at > line && at[-1] == '-';
    default:
        return g_str_has_prefix(at, "→");
    }
}

char *ex_prose_escape(const char *text)
{
    g_auto(GStrv) lines = ex_prose_split_lines(text ? text : "");
    GString *escaped = g_string_new(NULL);

    for (char **line = lines; *line; line++) {
        g_autofree char *clean = ex_prose_clean(*line);

        if (line > lines)
            g_string_append(escaped, "\\n");
        for (const char *at = clean; *at; at++) {
            if (needs_backslash(clean, at))
                g_string_append_c(escaped, '\\');
            g_string_append_c(escaped, *at);
        }
    }
    return g_string_free(escaped, FALSE);
}

char *ex_prose_unescape(const char *text)
{
    GString *plain = g_string_new(NULL);

    for (const char *at = text ? text : ""; *at; at++) {
        const bool breaks = at[0] == '\\' && at[1] == 'n';

        if (breaks || (at[0] == '\\' && is_among(g_utf8_get_char(at + 1), ESCAPED)))
            at++;
        g_string_append_c(plain, breaks ? '\n' : *at);
    }
    return g_string_free(plain, plain->len == 0);
}

guint ex_prose_count_words(const char *text)
{
    guint count = 0;
    bool is_counted = false;

    for (const char *at = text ? text : ""; *at; at = g_utf8_next_char(at)) {
        const gunichar character = g_utf8_get_char(at);

        if (g_unichar_isspace(character)) {
            is_counted = false;
        } else if (g_unichar_isalnum(character) && !is_counted) {
            is_counted = true;
            count++;
        }
    }
    return count;
}

void ex_prose_append(char **text, const char *separator, const char *more)
{
    if (!more || !*more)
        return;

    char *longer = *text && **text ? g_strconcat(*text, separator, more, NULL) : g_strdup(more);
    g_free(*text);
    *text = longer;
}
