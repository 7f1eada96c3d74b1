#include "schema/reader.h"

#include <math.h>

/* A file that is wrong on every line needs no more than this to show it. */
enum {
    MOST_PROBLEMS = 1000
};

ExReader ex_reader_start(ExProblems *problems, const char *file)
{
    return (ExReader){.problems = problems, .file = file, .path = g_string_new(NULL)};
}

void ex_reader_clear(ExReader *reader)
{
    g_string_free(reader->path, TRUE);
}

size_t ex_reader_enter_key(ExReader *reader, const char *key)
{
    const size_t mark = reader->path->len;

    if (mark > 0)
        g_string_append_c(reader->path, '.');
    g_string_append(reader->path, key);
    return mark;
}

size_t ex_reader_enter_index(ExReader *reader, guint index)
{
    const size_t mark = reader->path->len;
    char text[sizeof "[4294967295]"];

    g_snprintf(text, sizeof text, "[%u]", index);
    g_string_append(reader->path, text);
    return mark;
}

void ex_reader_leave(ExReader *reader, size_t mark)
{
    g_string_truncate(reader->path, mark);
}

void ex_reader_report(ExReader *reader, ExSeverity severity, const ExValue *value, const char *format, ...)
{
    va_list arguments;

    reader->n_errors += severity == EX_SEVERITY_ERROR;
    if (reader->problems->len >= MOST_PROBLEMS && (severity != EX_SEVERITY_ERROR || reader->n_errors > 1))
        return;

    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    ex_problems_add(reader->problems, severity, reader->file, value->line, "%s%s%s", reader->path->str,
                    reader->path->len > 0 ? ": " : "", cause);
}

void ex_reader_expected(ExReader *reader, const ExValue *value, const char *what)
{
    g_autofree char *found = ex_value_describe(value);

    ex_reader_fail(reader, value, _("expected %s, but found %s"), what, found);
}

bool ex_reader_expect_container(ExReader *reader, const ExValue *value, ExValueKind kind)
{
    if (value->kind == kind || (ex_value_is_container(value) && ex_value_length(value) == 0))
        return true;
    ex_reader_expected(reader, value, kind == EX_VALUE_LIST ? _("a list") : _("an object"));
    return false;
}

static bool parse_whole_number(const ExValue *value, int64_t *integer)
{
    const double largest_exact = 0x1p53;
    char *end = NULL;

    if (value->kind == EX_VALUE_INT) {
        *integer = value->integer;
        return true;
    }
    if (value->kind != EX_VALUE_NUMBER && value->kind != EX_VALUE_TEXT)
        return false;

    g_autofree char *text = g_strstrip(g_strdup(value->text));
    if (g_ascii_string_to_signed(text, 10, INT64_MIN, INT64_MAX, integer, NULL))
        return true;

    const double number = g_ascii_strtod(text, &end);
    if (end == text || *end != '\0' || number != floor(number) || fabs(number) > largest_exact)
        return false;
    *integer = (int64_t)number;
    return true;
}

bool ex_reader_int(ExReader *reader, const ExValue *value, int64_t min, int64_t max, int64_t *integer)
{
    if (!parse_whole_number(value, integer)) {
        ex_reader_expected(reader, value, _("a whole number"));
        return false;
    }
    if (*integer < min || *integer > max) {
        ex_reader_fail(reader, value, _("%lld is outside the limits of %lld to %lld"), (long long)*integer,
                       (long long)min, (long long)max);
        return false;
    }
    return true;
}
