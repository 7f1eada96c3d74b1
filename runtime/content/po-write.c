/* Writing a catalog, laid out as gettext's own tools do it. */
#include "content/po.h"

#include <string.h>

enum {
    WIDTH = 79,
    QUOTES = 2
};

static void append_escaped(GString *out, const char *start, const char *end)
{
    static const char specials[] = "\n\t\r\a\b\f\v\\\"";

    for (const char *at = start; at < end; at++) {
        const char *special = strchr(specials, *at);

        if (special)
            g_string_append_c(out, '\\');
        g_string_append_c(out, special ? "ntrabfv\\\""[special - specials] : *at);
    }
}

/* Where a line of @room characters ends: after a line break, or else after the last space that fits. */
static const char *find_break(const char *text, glong room)
{
    const char *last_space = NULL;

    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        room -= strchr("\n\t\\\"", *at) ? 2 : 1;
        if (room < 0 && last_space)
            return last_space + 1;
        if (*at == '\n')
            return at + 1;
        if (*at == ' ')
            last_space = at;
    }
    return text + strlen(text);
}

static void append_text(GString *out, const char *prefix, const char *keyword, const char *text)
{
    if (!text)
        return;

    const glong room = WIDTH - QUOTES - (glong)strlen(prefix);
    const bool fits = !*find_break(text, room - (glong)strlen(keyword) - 1);
    g_string_append_printf(out, "%s%s \"", prefix, keyword);
    for (const char *end = NULL; *text; text = end) {
        end = find_break(text, room);
        if (!fits)
            g_string_append_printf(out, "\"\n%s\"", prefix);
        append_escaped(out, text, end);
    }
    g_string_append(out, "\"\n");
}

static void append_comments(GString *out, const char *mark, const char *text)
{
    while (text) {
        const size_t length = strcspn(text, "\n");

        g_string_append_printf(out, "%s%s%.*s\n", mark, length > 0 ? " " : "", (int)length, text);
        text = text[length] ? text + length + 1 : NULL;
    }
}

static void append_entry(GString *out, const ExPoEntry *entry)
{
    const char *prefix = entry->is_obsolete ? "#~ " : "";
    const char *former = entry->is_obsolete ? "#~| " : "#| ";

    if (out->len > 0)
        g_string_append_c(out, '\n');
    if (entry->written) {
        g_string_append_printf(out, "%s\n", entry->written);
        return;
    }
    append_comments(out, "#", entry->notes);
    append_comments(out, "#.", entry->hints);
    append_comments(out, "#:", entry->places);
    if (entry->is_fuzzy || entry->flags)
        g_string_append_printf(out, "#%s%s%s\n", entry->is_fuzzy ? ", fuzzy" : "", entry->flags ? ", " : "",
                               entry->flags ? entry->flags : "");
    append_text(out, former, "msgctxt", entry->former_context);
    append_text(out, former, "msgid", entry->former_id);
    append_text(out, former, "msgid_plural", entry->former_plural);
    append_text(out, prefix, "msgctxt", entry->context);
    append_text(out, prefix, "msgid", entry->id);
    append_text(out, prefix, "msgid_plural", entry->plural);
    for (guint i = 0; i < MAX(entry->forms->len, 1); i++) {
        g_autofree char *keyword = entry->plural ? g_strdup_printf("msgstr[%u]", i) : g_strdup("msgstr");

        append_text(out, prefix, keyword, ex_po_entry_get_form(entry, i));
    }
}

char *ex_po_write(const ExPo *po)
{
    GString *out = g_string_new(NULL);

    if (po->header->forms->len > 0)
        append_entry(out, po->header);
    for (guint i = 0; i < po->entries->len; i++)
        append_entry(out, g_ptr_array_index(po->entries, i));
    if (po->trailer)
        g_string_append_printf(out, "\n%s\n", po->trailer);
    return g_string_free(out, FALSE);
}
