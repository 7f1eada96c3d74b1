/* The names in a zip, as the programs of every system write them. */
#include "base/zip-private.h"

char *ex_zip_show_path(const char *path)
{
    enum {
        MOST_SHOWN = 120
    };
    GString *shown = g_string_new(NULL);

    for (const char *at = path; *at && shown->len < MOST_SHOWN; at = g_utf8_next_char(at))
        g_string_append_unichar(shown, g_unichar_iscntrl(g_utf8_get_char(at)) ? '?' : g_utf8_get_char(at));
    return g_string_free(shown, FALSE);
}

/* Many programs write UTF-8 without saying so, and other text is hardly ever valid as that. */
static char *to_utf8(const char *name)
{
    char *converted =
        g_utf8_validate(name, -1, NULL) ? NULL : g_convert(name, -1, "UTF-8", "CP437", NULL, NULL, NULL);

    return converted ? converted : g_utf8_make_valid(name, -1);
}

char *ex_zip_decode_name(const char *name, GError **error)
{
    g_autofree char *text = g_strdelimit(to_utf8(name), "\\", '/');
    g_auto(GStrv) parts = g_strsplit(text, "/", -1);
    g_autoptr(GString) path = g_string_new(NULL);
    const bool has_drive = g_ascii_isalpha(text[0]) && text[1] == ':';

    if (text[0] == '/' || has_drive || g_strv_contains((const char *const *)parts, "..")) {
        g_autofree char *shown = ex_zip_show_path(text);

        return ex_fail_null(error, EX_ERROR_INVALID, _("the path “%s” leads out of the package"), shown);
    }
    for (char **part = parts; *part; part++) {
        if (**part && !g_str_equal(*part, "."))
            g_string_append_printf(path, "%s%s", *part, part[1] ? "/" : "");
    }
    return g_string_free(g_steal_pointer(&path), FALSE);
}
