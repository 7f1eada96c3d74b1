/* From a catalog's bytes to UTF-8. */
#include "base/text.h"
#include "content/po.h"

#include <string.h>

/* It is ASCII in every charset that a catalog may have. */
static char *find_charset(const char *text, size_t length, int *start, int *end)
{
    g_autoptr(GRegex) regex =
        g_regex_new("^[ \\t]*(?:msgstr[ \\t]*)?\"Content-Type:[^\"\\n]*charset=([\\w.:-]+)",
                    G_REGEX_RAW | G_REGEX_CASELESS | G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;

    if (length == 0 || !g_regex_match_full(regex, text, (gssize)length, 0, 0, &match, NULL))
        return NULL;
    g_match_info_fetch_pos(match, 1, start, end);
    return g_match_info_fetch(match, 1);
}

static bool is_utf8(const char *charset)
{
    return !charset || ex_text_same_name(charset, "UTF-8");
}

/* Files that name the first of each pair are written in the second, which has more characters. The yen of
 * Shift JIS would also take the place of every backslash. */
static const char *widen(const char *charset)
{
    static const char *const pairs[][2] = {
        {"ISO-8859-1", "CP1252"}, {"SHIFT_JIS", "CP932"}, {"GB2312", "GBK"}};

    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        if (ex_text_same_name(charset, pairs[i][0]))
            return pairs[i][1];
    }
    return charset;
}

static guint count_lines(const char *text, size_t length)
{
    guint count = 1;

    for (size_t i = 0; i < length; i++)
        count += text[i] == '\n';
    return count;
}

static char *convert(GBytes *bytes, guint *line, GError **error)
{
    size_t length = 0;
    const char *raw = g_bytes_get_data(bytes, &length);
    int start = 0;
    int end = 0;
    g_autofree char *charset = find_charset(raw, length, &start, &end);
    g_autoptr(GError) failure = NULL;

    /* A file that is valid UTF-8 is that, whatever its header was left saying. */
    char *text = ex_text_decode(bytes, line, &failure);
    if (text || is_utf8(charset) || g_str_equal(charset, "CHARSET")) {
        if (!text)
            g_propagate_error(error, g_steal_pointer(&failure));
        return text;
    }

    size_t n_read = 0;
    size_t n_written = 0;
    g_clear_error(&failure);
    text = g_convert(raw, (gssize)length, "UTF-8", widen(charset), &n_read, &n_written, &failure);
    if (text && n_read == length && g_utf8_validate_len(text, n_written, NULL))
        return text;
    g_free(text);
    if (g_error_matches(failure, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION)) {
        *line = count_lines(raw, (size_t)start);
        return ex_fail_null(error, EX_ERROR_UNSUPPORTED,
                            _("the charset “%s” is not known; save the file as UTF-8"), charset);
    }
    *line = n_read < length ? count_lines(raw, n_read) : *line;
    return ex_fail_null(error, EX_ERROR_INVALID,
                        _("this is not text in %s, as the header says; save the file as UTF-8"), charset);
}

char *ex_po_decode(GBytes *bytes, guint *line, GError **error)
{
    g_autofree char *text = convert(bytes, line, error);
    int start = 0;
    int end = 0;
    g_autofree char *charset = text ? find_charset(text, strlen(text), &start, &end) : NULL;

    return is_utf8(charset) ? g_steal_pointer(&text)
                            : g_strdup_printf("%.*sUTF-8%s", start, text, text + end);
}
