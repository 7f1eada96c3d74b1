#include "base/text.h"

#include <string.h>

enum {
    MAX_ID_LENGTH = 64
};

static const char *utf16_encoding(const uint8_t *bytes, size_t length)
{
    if (length < 2)
        return NULL;
    if ((bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] != 0 && bytes[1] == 0))
        return "UTF-16LE";
    if ((bytes[0] == 0xfe && bytes[1] == 0xff) || (bytes[0] == 0 && bytes[1] != 0))
        return "UTF-16BE";
    return NULL;
}

char *ex_text_decode(GBytes *bytes, guint *line, GError **error)
{
    static const char mark[] = "\xef\xbb\xbf";
    size_t length = 0;
    const char *text = g_bytes_get_data(bytes, &length);
    const char *encoding = utf16_encoding((const uint8_t *)text, length);
    g_autofree char *converted = NULL;
    const char *end = NULL;

    *line = 1;
    if (length == 0)
        return g_strdup("");
    if (encoding) {
        converted = g_convert(text, (gssize)length, "UTF-8", encoding, NULL, &length, NULL);
        if (!converted)
            return ex_fail_null(error, EX_ERROR_INVALID, _("the file starts as UTF-16 text, but is damaged"));
        text = converted;
    }
    if (length >= strlen(mark) && memcmp(text, mark, strlen(mark)) == 0) {
        text += strlen(mark);
        length -= strlen(mark);
    }
    if (!g_utf8_validate_len(text, length, &end)) {
        for (const char *at = text; at < end; at++)
            *line += *at == '\n';
        return ex_fail_null(error, EX_ERROR_INVALID,
                            _("byte 0x%02X is not UTF-8 text; save the file as UTF-8"), (uint8_t)*end);
    }
    return g_strndup(text, length);
}

char *ex_lines_next(ExLines *lines)
{
    while (*lines->rest) {
        char *line = lines->rest;
        char *end = line + strcspn(line, "\r\n");

        lines->number++;
        lines->rest = end + (end[0] == '\r' && end[1] == '\n' ? 2 : end[0] != '\0');
        *end = '\0';
        if (*g_strstrip(line))
            return line;
    }
    return NULL;
}

static const char *skip_separators(const char *text)
{
    return text + strspn(text, "_- ");
}

bool ex_text_same_name(const char *a, const char *b)
{
    for (a = skip_separators(a), b = skip_separators(b); *a && *b;) {
        if (g_ascii_tolower(*a) != g_ascii_tolower(*b))
            return false;
        a = skip_separators(a + 1);
        b = skip_separators(b + 1);
    }
    return *a == *b;
}

static char *fold(const char *text)
{
    g_autofree char *folded = g_utf8_casefold(text, -1);

    return g_utf8_normalize(folded, -1, G_NORMALIZE_DEFAULT);
}

bool ex_text_same_title(const char *a, const char *b)
{
    if (g_str_is_ascii(a) && g_str_is_ascii(b))
        return ex_text_same_name(a, b);

    g_autofree char *first = fold(a);
    g_autofree char *second = fold(b);
    return ex_text_same_name(first, second);
}

bool ex_text_is_id(const char *text)
{
    const size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_-");

    return length > 0 && length <= MAX_ID_LENGTH && text[length] == '\0';
}

char *ex_text_to_id(const char *title, const char *fallback)
{
    enum {
        ROOM_FOR_A_NUMBER = 8
    };
    g_autofree char *valid = g_utf8_make_valid(title, -1);
    g_autofree char *ascii = g_str_to_ascii(valid, "C");
    g_autoptr(GString) id = g_string_new(NULL);
    bool gap = false;

    for (const char *at = ascii; *at && id->len < MAX_ID_LENGTH - ROOM_FOR_A_NUMBER; at++) {
        const bool kept = g_ascii_isalnum(*at) || *at == '_';

        if (kept && gap && id->len > 0)
            g_string_append_c(id, '-');
        if (kept)
            g_string_append_c(id, g_ascii_tolower(*at));
        gap = !kept;
    }
    return g_strdup(id->len > 0 ? id->str : fallback);
}

char *ex_text_to_sentence(const char *message)
{
    char *valid = g_utf8_make_valid(message, -1);

    if (*valid == '\0' || valid[strcspn(valid, " :/.")] != ' ')
        return valid;

    GString *sentence = g_string_new(g_utf8_next_char(valid));
    g_string_prepend_unichar(sentence, g_unichar_totitle(g_utf8_get_char(valid)));
    g_free(valid);
    return g_string_free(sentence, FALSE);
}

/* Edits between two names, a swap of neighbours counting as one. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    int table[MAX_ID_LENGTH + 1][MAX_ID_LENGTH + 1] = {{0}};

    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                table[i][j] = i + j;
                continue;
            }
            int best = table[i - 1][j - 1] + (g_ascii_tolower(a[i - 1]) != g_ascii_tolower(b[j - 1]));
            best = MIN(best, MIN(table[i - 1][j], table[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = MIN(best, table[i - 2][j - 2] + 1);
            table[i][j] = best;
        }
    }
    return table[a_length][b_length];
}

void ex_guess_offer(ExGuess *guess, const char *candidate)
{
    const size_t typed_length = strlen(guess->typed);
    const size_t length = strlen(candidate);

    if (typed_length > MAX_ID_LENGTH || length > MAX_ID_LENGTH)
        return;

    const int distance = edit_distance(guess->typed, (int)typed_length, candidate, (int)length);
    if (distance <= (int)(MAX(typed_length, length) / 3) && (!guess->best || distance < guess->distance)) {
        guess->best = candidate;
        guess->distance = distance;
    }
}

char *ex_guess_hint(const ExGuess *guess)
{
    /* Translators: this is added to the end of an error message. */
    return guess->best ? g_strdup_printf(_("; did you mean “%s”?"), guess->best) : g_strdup("");
}
