#include "content/pseudo.h"

#include "content/message.h"

#include <string.h>

enum {
    LETTERS_A_FILLER = 4,
    FILLERS_A_WORD = 5
};

char *ex_pseudo_translate(const char *text)
{
    static const char plain[] = "acdeghijklnorstuwyzACDEGHIJKLNORSTUWYZ";
    static const char accented[] = "áçďéĝĥíĵķĺñóŕšţúŵýžÁÇĎÉĜĤÍĴĶĹÑÓŔŠŢÚŴÝŽ";
    GString *words = g_string_new("[");
    guint n_letters = 0;

    for (const char *at = text; *at;) {
        const size_t placeholder = ex_placeholder_measure(at);
        const char *end = placeholder > 0 ? at + placeholder : g_utf8_next_char(at);
        const char *letter = strchr(plain, *at);

        if (letter)
            g_string_append_unichar(words,
                                    g_utf8_get_char(g_utf8_offset_to_pointer(accented, letter - plain)));
        else
            g_string_append_len(words, at, end - at);
        n_letters++;
        at = end;
    }
    for (guint i = 0; i < n_letters / LETTERS_A_FILLER; i++)
        g_string_append(words, i % FILLERS_A_WORD == 0 ? " ~" : "~");
    return g_string_free(g_string_append_c(words, ']'), FALSE);
}
