#include "screenplay/text-file.h"

#include "base/files.h"

/* Any bytes would decode, so this rules out what is not text, damaged UTF-8, and the code pages of other
 * alphabets, in which most letters are beyond ASCII. */
static bool is_western(const char *bytes, gsize length)
{
    gsize n_letters = 0;
    gsize n_beyond = 0;
    gsize n_in_utf8 = 0;

    for (gsize i = 0; i < length; i++) {
        const bool is_beyond = (guchar)bytes[i] >= 0x80;

        if (bytes[i] == '\0')
            return false;
        n_letters += g_ascii_isalpha(bytes[i]);
        n_beyond += is_beyond;
        n_in_utf8 +=
            is_beyond && g_unichar_validate(g_utf8_get_char_validated(bytes + i, (gssize)(length - i)));
    }
    return n_beyond * 2 < n_letters && n_in_utf8 * 10 < n_beyond;
}

char *ex_screenplay_read_file(const char *path, GError **error)
{
    g_autoptr(GError) failure = NULL;
    char *text = ex_file_read_text(path, &failure);
    g_autoptr(GBytes) file = text ? NULL : ex_file_read(path, NULL);
    gsize length = 0;
    const char *bytes = file ? g_bytes_get_data(file, &length) : NULL;

    if (bytes && is_western(bytes, length))
        text = g_convert(bytes, (gssize)length, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);
    if (!text)
        g_propagate_error(error, g_steal_pointer(&failure));
    return text;
}
