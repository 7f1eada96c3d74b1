#include "base/json.h"

#include "base/limits.h"

#include <errno.h>
#include <math.h>
#include <string.h>

enum {
    LONGEST_QUOTE = 40
};

typedef struct {
    const char *at;
    guint line;
    int depth;
    GError **error;
} Parser;

static ExValue *parse_value(Parser *parser);

static bool expected(Parser *parser, const char *what)
{
    if (*parser->at == '\0')
        return ex_fail(parser->error, EX_ERROR_INVALID, _("expected %s, but the file ends here"), what);
    if (g_str_has_prefix(parser->at, "<<<<<<<"))
        return ex_fail(parser->error, EX_ERROR_INVALID, _("the file holds an unresolved merge conflict"));

    /* A whole word, or else one character. */
    int letters = 0;
    while (letters < LONGEST_QUOTE && g_ascii_isalnum(parser->at[letters]))
        letters++;

    g_autofree char *found = g_utf8_substring(parser->at, 0, MAX(letters, 1));
    return ex_fail(parser->error, EX_ERROR_INVALID, _("expected %s, but found “%s”"), what, found);
}

static void advance(Parser *parser)
{
    const char passed = *parser->at++;

    parser->line += passed == '\n' || (passed == '\r' && *parser->at != '\n');
}

/* Passes white space and comments. */
static bool skip_blanks(Parser *parser)
{
    static const char no_break_space[] = "\xc2\xa0";

    for (;;) {
        if (g_ascii_isspace(*parser->at)) {
            advance(parser);
        } else if (strncmp(parser->at, no_break_space, 2) == 0) {
            parser->at += 2;
        } else if (strncmp(parser->at, "//", 2) == 0) {
            parser->at += strcspn(parser->at, "\r\n");
        } else if (strncmp(parser->at, "/*", 2) == 0) {
            const char *end = strstr(parser->at + 2, "*/");

            if (!end)
                return ex_fail(parser->error, EX_ERROR_INVALID, _("this comment is never closed"));
            while (parser->at < end + 2)
                advance(parser);
        } else {
            return true;
        }
    }
}

static bool is_code_unit(const char *text)
{
    bool matches = strncmp(text, "\\u", 2) == 0;

    for (int i = 2; matches && i < 6; i++)
        matches = g_ascii_isxdigit(text[i]);
    return matches;
}

/* Reads "\uXXXX"; 0 if that is not what stands here. */
static gunichar parse_code_unit(Parser *parser)
{
    gunichar unit = 0;

    if (!is_code_unit(parser->at))
        return 0;
    for (int i = 2; i < 6; i++)
        unit = unit * 16 + (gunichar)g_ascii_xdigit_value(parser->at[i]);
    parser->at += 6;
    return unit;
}

static bool parse_escape(Parser *parser, GString *text)
{
    static const char letters[] = "\"\\/bfnrt";
    static const char meanings[] = "\"\\/\b\f\n\r\t";
    const char *letter = parser->at[1] ? strchr(letters, parser->at[1]) : NULL;

    if (letter) {
        g_string_append_c(text, meanings[letter - letters]);
        parser->at += 2;
        return true;
    }
    if (!is_code_unit(parser->at)) {
        /* No escape at all: most likely a Windows path, so the backslash stands for itself. */
        g_string_append_c(text, *parser->at++);
        return true;
    }

    gunichar character = parse_code_unit(parser);
    if (character >= 0xd800 && character < 0xdc00) {
        const gunichar low = parse_code_unit(parser);

        character = low >= 0xdc00 && low < 0xe000 ? 0x10000 + ((character & 0x3ff) << 10) + (low & 0x3ff) : 0;
    }
    if (character == 0 || !g_unichar_validate(character))
        return ex_fail(parser->error, EX_ERROR_INVALID, _("this \\u escape is not a character"));
    g_string_append_unichar(text, character);
    return true;
}

static char *parse_text(Parser *parser)
{
    g_autoptr(GString) text = NULL;

    for (parser->at++;;) {
        const char *start = parser->at;
        const size_t plain = strcspn(start, "\"\\\r\n");

        parser->at += plain;
        if (*parser->at == '"' && !text) {
            parser->at++;
            return g_strndup(start, plain);
        }
        if (!text)
            text = g_string_new(NULL);
        g_string_append_len(text, start, (gssize)plain);
        if (*parser->at == '"') {
            parser->at++;
            return g_string_free(g_steal_pointer(&text), FALSE);
        }
        if (*parser->at != '\\')
            return ex_fail_null(parser->error, EX_ERROR_INVALID,
                                _("this text has no closing quotation mark"));
        if (!parse_escape(parser, text))
            return NULL;
    }
}

static bool skip_digits(Parser *parser)
{
    const size_t digits = strspn(parser->at, "0123456789");

    parser->at += digits;
    return digits > 0 || expected(parser, _("a digit"));
}

static ExValue *parse_number(Parser *parser)
{
    const char *start = parser->at;

    parser->at += *parser->at == '-';
    if (parser->at[0] == '0' && g_ascii_isdigit(parser->at[1]))
        return ex_fail_null(parser->error, EX_ERROR_INVALID, _("a number cannot start with 0"));
    if (!skip_digits(parser))
        return NULL;

    const char *whole_end = parser->at;
    if (*parser->at == '.') {
        parser->at++;
        if (!skip_digits(parser))
            return NULL;
    }
    if (g_ascii_tolower(*parser->at) == 'e') {
        parser->at += parser->at[1] == '+' || parser->at[1] == '-' ? 2 : 1;
        if (!skip_digits(parser))
            return NULL;
    }

    errno = 0;
    const int64_t integer = g_ascii_strtoll(start, NULL, 10);
    if (parser->at == whole_end && errno == 0)
        return ex_value_new_int(integer);
    if (!isfinite(g_ascii_strtod(start, NULL)))
        return ex_fail_null(parser->error, EX_ERROR_INVALID, _("this number is too large"));
    return ex_value_new_take(EX_VALUE_NUMBER, g_strndup(start, (size_t)(parser->at - start)));
}

static bool parse_word(Parser *parser, const char *word)
{
    if (g_ascii_strncasecmp(parser->at, word, strlen(word)) != 0)
        return false;
    parser->at += strlen(word);
    return true;
}

static ExValue *parse_member(Parser *parser)
{
    const guint line = parser->line;

    if (*parser->at != '"') {
        expected(parser, _("a key in quotation marks"));
        return NULL;
    }

    g_autofree char *key = parse_text(parser);
    if (!key || !skip_blanks(parser) || (*parser->at != ':' && !expected(parser, "“:”")))
        return NULL;
    parser->at++;

    ExValue *member = parse_value(parser);
    if (member) {
        member->key = g_steal_pointer(&key);
        member->line = line;
    }
    return member;
}

static bool check_keys(Parser *parser, const ExValue *object)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

    for (guint i = 0; i < ex_value_length(object); i++) {
        const ExValue *member = ex_value_item(object, i);

        if (!g_hash_table_add(seen, member->key)) {
            parser->line = member->line;
            return ex_fail(parser->error, EX_ERROR_INVALID, _("the key “%s” is given twice"), member->key);
        }
    }
    return true;
}

static ExValue *parse_container(Parser *parser)
{
    const bool is_object = *parser->at == '{';
    const char closer = is_object ? '}' : ']';
    g_autoptr(ExValue) container = is_object ? ex_value_new_object() : ex_value_new_list();

    if (++parser->depth > EX_MAX_NESTING)
        return ex_fail_null(parser->error, EX_ERROR_LIMIT, _("nested deeper than the limit of %d levels"),
                            EX_MAX_NESTING);
    parser->at++;
    for (;;) {
        if (!skip_blanks(parser))
            return NULL;
        if (*parser->at == closer)
            break;

        ExValue *item = is_object ? parse_member(parser) : parse_value(parser);
        if (!item)
            return NULL;
        g_ptr_array_add(container->items, item);
        if (!skip_blanks(parser))
            return NULL;
        if (*parser->at == ',')
            parser->at++;
        else if (*parser->at != closer && !expected(parser, is_object ? _("“,” or “}”") : _("“,” or “]”")))
            return NULL;
    }
    parser->at++;
    parser->depth--;
    return is_object && !check_keys(parser, container) ? NULL : g_steal_pointer(&container);
}

static ExValue *parse_value(Parser *parser)
{
    ExValue *value = NULL;

    if (!skip_blanks(parser))
        return NULL;

    const guint line = parser->line;
    if (*parser->at == '{' || *parser->at == '[') {
        value = parse_container(parser);
    } else if (*parser->at == '"') {
        char *text = parse_text(parser);

        value = text ? ex_value_new_take(EX_VALUE_TEXT, text) : NULL;
    } else if (*parser->at == '-' || g_ascii_isdigit(*parser->at)) {
        value = parse_number(parser);
    } else if (parse_word(parser, "true")) {
        value = ex_value_new_bool(true);
    } else if (parse_word(parser, "false")) {
        value = ex_value_new_bool(false);
    } else if (parse_word(parser, "null")) {
        value = ex_value_new_null();
    } else {
        expected(parser, _("a value"));
    }
    if (value)
        value->line = line;
    return value;
}

ExValue *ex_json_parse(const char *text, guint *line, GError **error)
{
    Parser parser = {.at = text, .line = 1, .error = error};
    g_autoptr(ExValue) value = parse_value(&parser);
    const bool whole =
        value && skip_blanks(&parser) && (*parser.at == '\0' || expected(&parser, _("the end of the file")));

    *line = parser.line;
    return whole ? g_steal_pointer(&value) : NULL;
}
