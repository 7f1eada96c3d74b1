#include "document/mentions.h"

#include "base/text.h"

#include <string.h>

/* A string or a comment: what it says, and what follows it. */
typedef struct {
    const char *from, *to;
    const char *next;
} Span;

/* As in [[text]] and [==[text]==]. Its @from is NULL if none starts here. */
static Span read_long(const char *at)
{
    const size_t level = *at == '[' ? strspn(at + 1, "=") : 0;

    if (*at != '[' || at[1 + level] != '[')
        return (Span){0};

    g_autofree char *closing = g_strdup_printf("]%.*s]", (int)level, at + 1);
    const char *from = at + level + 2;
    const char *end = strstr(from, closing);
    const char *to = end ? end : from + strlen(from);
    return (Span){from, to, end ? end + strlen(closing) : to};
}

static Span read_quoted(const char *at)
{
    const char *to = at + 1;

    while (*to && *to != *at && *to != '\n')
        to += to[0] == '\\' && to[1] ? 2 : 1;
    return (Span){at + 1, to, *to == *at ? to + 1 : to};
}

static const char *skip_comment(const char *text)
{
    const Span span = read_long(text);

    return span.from ? span.next : text + strcspn(text, "\n");
}

static bool is_in_word(char letter)
{
    return g_ascii_isalnum(letter) || letter == '_';
}

static bool starts_words(const char *source, const char *at, const char *words)
{
    return strncmp(at, words, strlen(words)) == 0 && (at == source || !is_in_word(at[-1])) &&
           !is_in_word(at[strlen(words)]);
}

/* @code may be NULL. */
static GArray *find(const char *source, const char *wanted, const char *code)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(guint));
    guint line = 1;
    guint last_found = 0;

    for (const char *at = source; *at;) {
        const Span string = *at == '"' || *at == '\'' ? read_quoted(at) : read_long(at);
        g_autofree char *text =
            string.from ? g_strndup(string.from, (size_t)(string.to - string.from)) : NULL;
        const char *next = text ? string.next : at + 1;

        if (at[0] == '-' && at[1] == '-')
            next = skip_comment(at + 2);
        if (line != last_found &&
            (text ? ex_text_same_title(text, wanted) : code && starts_words(source, at, code))) {
            g_array_append_val(lines, line);
            last_found = line;
        }
        for (; at < next; at++)
            line += *at == '\n';
    }
    return lines;
}

bool ex_script_has_name(const char *source, const char *name)
{
    for (const char *at = source; *at;) {
        const Span string = *at == '"' || *at == '\'' ? read_quoted(at) : read_long(at);
        size_t length = 0;

        while (g_ascii_isalnum(at[length]) || at[length] == '_')
            length++;
        if (length == strlen(name) && strncmp(at, name, length) == 0)
            return true;
        if (at[0] == '-' && at[1] == '-')
            at = skip_comment(at + 2);
        else
            at = string.from ? string.next : at + MAX(length, 1);
    }
    return false;
}

GArray *ex_script_find_string(const char *source, const char *wanted)
{
    return find(source, wanted, NULL);
}

GArray *ex_script_find_variable(const char *source, const char *name)
{
    g_autofree char *code = g_strconcat("vars.", name, NULL);

    return find(source, name, code);
}
