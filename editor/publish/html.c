#include "publish/html.h"

#include <string.h>

void ex_html_add(GString *html, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *escaped = g_markup_vprintf_escaped(format, arguments);
    va_end(arguments);
    g_string_append(html, escaped);
}

/* The style sheet keeps the line ends within a paragraph. */
void ex_html_add_paragraphs(GString *html, const char *text)
{
    g_auto(GStrv) paragraphs = g_regex_split_simple("\\R\\s*\\R", text ? text : "", 0, 0);

    for (char **paragraph = paragraphs; *paragraph; paragraph++) {
        if (*g_strstrip(*paragraph))
            ex_html_add(html, "<p>%s</p>\n", *paragraph);
    }
}

/* Fontconfig's names for what CSS has keywords for. */
static const char *find_generic_family(const char *family)
{
    static const char *const names[][2] = {
        {"serif", "serif"},     {"sans", "sans-serif"},     {"sans-serif", "sans-serif"},
        {"mono", "monospace"},  {"monospace", "monospace"}, {"cursive", "cursive"},
        {"fantasy", "fantasy"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        if (g_ascii_strcasecmp(family, names[i][0]) == 0)
            return names[i][1];
    }
    return NULL;
}

void ex_css_add_font(GString *css, const char *family, const char *fallback)
{
    const char *generic = family ? find_generic_family(family) : NULL;

    if (!family || generic) {
        g_string_append(css, generic ? generic : fallback);
        return;
    }
    /* Besides a quote, "</style>" would end the string. */
    g_string_append_c(css, '"');
    for (const char *at = family; *at; at++) {
        if (g_ascii_ispunct(*at) || g_ascii_iscntrl(*at))
            g_string_append_printf(css, "\\%x ", (unsigned)*at);
        else
            g_string_append_c(css, *at);
    }
    g_string_append_printf(css, "\", %s", fallback);
}

char *ex_html_to_language_tag(const char *code)
{
    g_autofree char *tag = code ? g_strdelimit(g_strndup(code, strcspn(code, ".@")), "_", '-') : NULL;

    return tag && g_regex_match_simple("^[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*$", tag, G_REGEX_DOLLAR_ENDONLY, 0)
               ? g_steal_pointer(&tag)
               : g_strdup("und");
}
