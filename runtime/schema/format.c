#include "schema/format.h"

#include "base/json.h"
#include "base/text.h"

#define FORMAT_KEY "format"

/* Entry n rewrites a file of format n, holding @record, as format n + 1. */
typedef void (*Migration)(const ExRecord *record, ExValue *file);
static const Migration migrations[EX_FORMAT] = {NULL};

GBytes *ex_format_write(const ExRecord *record, const void *data)
{
    g_autoptr(ExValue) file = ex_record_write(record, data);
    ExValue *format = ex_value_new_int(EX_FORMAT);

    format->key = g_strdup(FORMAT_KEY);
    g_ptr_array_insert(file->items, 0, format);
    return g_string_free_to_bytes(ex_json_write(file));
}

/* Takes the format number out of @file and brings the rest up to date. */
static bool migrate(const ExRecord *record, ExValue *file, ExReader *reader)
{
    guint index = 0;
    const bool given = g_ptr_array_find(file->items, ex_value_find(file, FORMAT_KEY), &index);
    g_autoptr(ExValue) member = given ? g_ptr_array_steal_index(file->items, index) : NULL;
    const ExValue *second = ex_value_find(file, FORMAT_KEY);
    int64_t format = 0;

    if (second) {
        ex_reader_fail(reader, second, _("the key “%s” is given twice"), FORMAT_KEY);
        return false;
    }
    if (!member) {
        ex_reader_fail(reader, file, _("“format” is missing; the file should start with \"format\": %d"),
                       EX_FORMAT);
        return false;
    }

    const size_t mark = ex_reader_enter_key(reader, FORMAT_KEY);
    const bool numbered = ex_reader_int(reader, member, 1, INT32_MAX, &format);
    ex_reader_leave(reader, mark);
    if (numbered && format > EX_FORMAT)
        ex_reader_fail(
            reader, member,
            _("the file has format %d, from a newer Exodus Studio; this one reads up to format %d"),
            (int)format, EX_FORMAT);
    for (; numbered && format > 0 && format < EX_FORMAT; format++)
        migrations[format](record, file);
    return numbered && format == EX_FORMAT;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): reading its lines cuts it up. */
static bool find_conflict_marker(char *text, guint *number)
{
    ExLines lines = {text};

    for (const char *line; (line = ex_lines_next(&lines));) {
        if (g_str_has_prefix(line, "<<<<<<<")) {
            *number = lines.number;
            return true;
        }
    }
    return false;
}

static ExValue *parse_bytes(GBytes *bytes, guint *line, GError **error)
{
    g_autofree char *text = ex_text_decode(bytes, line, error);
    ExValue *value = text ? ex_json_parse(text, line, error) : NULL;

    if (!text || value || !find_conflict_marker(text, line))
        return value;
    g_clear_error(error);
    return ex_fail_null(error, EX_ERROR_INVALID,
                        _("a merge conflict starts here; keep one side of it, and take out its markers"));
}

void *ex_format_read(const ExRecord *record, GBytes *bytes, const char *file, ExProblems *problems)
{
    g_auto(ExReader) reader = ex_reader_start(problems, file);
    g_autoptr(GError) error = NULL;
    guint line = 0;
    g_autoptr(ExValue) value = parse_bytes(bytes, &line, &error);

    if (!value) {
        ex_problems_add(problems, EX_SEVERITY_ERROR, file, line, "%s", error->message);
        return NULL;
    }
    if (!ex_reader_expect_container(&reader, value, EX_VALUE_OBJECT) || !migrate(record, value, &reader))
        return NULL;
    return ex_record_read(record, value, &reader);
}

void *ex_format_parse(const ExRecord *record, GBytes *bytes, const char *file, GError **error)
{
    g_autoptr(ExProblems) problems = ex_problems_new();
    void *data = ex_format_read(record, bytes, file, problems);

    if (!data)
        ex_problem_to_error(ex_problems_find_error(problems, NULL), error);
    return data;
}
