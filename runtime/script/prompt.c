#include "script/prompt.h"

#include "script/script.h"

#include <string.h>

char *ex_line_to_help(const char *line)
{
    g_autoptr(GRegex) asking = g_regex_new("^\\s*help(?:\\s+([A-Za-z0-9_]+))?\\s*$", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;

    if (g_regex_match(asking, line, 0, &match)) {
        g_autofree char *topic = g_match_info_fetch(match, 1);

        return topic && *topic ? g_strdup_printf("help(\"%s\")", topic) : g_strdup("help()");
    }
    return NULL;
}

char *ex_line_to_script(const char *line)
{
    char *help = ex_line_to_help(line);

    if (help)
        return help;

    g_autofree char *returned = g_strconcat("return ", line, NULL);
    g_autofree char *shown = g_strconcat("inspect(", line, "\n)", NULL);
    return ex_script_check_syntax("", returned, NULL) && ex_script_check_syntax("", shown, NULL)
               ? g_steal_pointer(&shown)
               : g_strdup(line);
}

bool ex_line_is_unfinished(const char *line)
{
    g_autofree char *script = ex_line_to_script(line);
    g_autoptr(GError) error = NULL;

    return !ex_script_check_syntax("", script, &error) && g_str_has_suffix(error->message, "<eof>");
}

char *ex_message_split(const char *message, guint *line, const char **cause)
{
    for (const char *colon = strchr(message, ':'); colon; colon = strchr(colon + 1, ':')) {
        const size_t n_digits = strspn(colon + 1, "0123456789");

        if (n_digits > 0 && g_str_has_prefix(colon + 1 + n_digits, ": ")) {
            *line = (guint)MIN(g_ascii_strtoull(colon + 1, NULL, 10), G_MAXINT);
            *cause = colon + 1 + n_digits + strlen(": ");
            return g_strndup(message, (size_t)(colon - message));
        }
    }
    return NULL;
}
