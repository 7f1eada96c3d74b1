#include "player/font-family.h"

#include <glib.h>
#include <string.h>

enum {
    LONGEST_FAMILY = 80
};

char *ex_font_family_quote(const char *name)
{
    g_autoptr(GString) kept = g_string_new(NULL);

    for (const char *at = name; at && *at && kept->len < LONGEST_FAMILY; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);

        if (g_unichar_isalnum(letter) || g_unichar_ismark(letter) ||
            (letter < 0x80 && strchr(" -_.+&", (int)letter)))
            g_string_append_unichar(kept, letter);
    }
    return *g_strstrip(kept->str) ? g_strdup_printf("\"%s\"", kept->str) : NULL;
}
