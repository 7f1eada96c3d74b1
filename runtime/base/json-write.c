#include "base/json.h"

enum {
    INDENT = 2
};

static void write_text(GString *out, const char *text)
{
    g_string_append_c(out, '"');
    for (const char *at = text; *at;) {
        const char *plain = at;

        while ((uint8_t)*at >= ' ' && *at != '"' && *at != '\\')
            at++;
        g_string_append_len(out, plain, at - plain);
        if (*at == '\n')
            g_string_append(out, "\\n");
        else if (*at == '"' || *at == '\\')
            g_string_append_printf(out, "\\%c", *at);
        else if (*at)
            g_string_append_printf(out, "\\u%04x", (guint)*at);
        at += *at != '\0';
    }
    g_string_append_c(out, '"');
}

/* A list of objects takes several lines, and so does whatever holds one. */
static bool takes_lines(const ExValue *value)
{
    for (guint i = 0; i < ex_value_length(value); i++) {
        const ExValue *item = ex_value_item(value, i);

        if ((value->kind == EX_VALUE_LIST && item->kind == EX_VALUE_OBJECT) || takes_lines(item))
            return true;
    }
    return false;
}

static void start_line(GString *out, int depth)
{
    g_string_append_c(out, '\n');
    for (int i = 0; i < depth * INDENT; i++)
        g_string_append_c(out, ' ');
}

static void write_value(GString *out, const ExValue *value, int depth, bool spread)
{
    if (value->kind == EX_VALUE_NULL) {
        g_string_append(out, "null");
    } else if (value->kind == EX_VALUE_BOOL) {
        g_string_append(out, value->integer ? "true" : "false");
    } else if (value->kind == EX_VALUE_INT) {
        char digits[G_ASCII_DTOSTR_BUF_SIZE];

        g_snprintf(digits, sizeof digits, "%" G_GINT64_FORMAT, value->integer);
        g_string_append(out, digits);
    } else if (value->kind == EX_VALUE_NUMBER) {
        g_string_append(out, value->text);
    } else if (value->kind == EX_VALUE_TEXT) {
        write_text(out, value->text);
    } else {
        const bool is_object = value->kind == EX_VALUE_OBJECT;

        g_string_append_c(out, is_object ? '{' : '[');
        for (guint i = 0; i < value->items->len; i++) {
            const ExValue *item = ex_value_item(value, i);

            if (i > 0)
                g_string_append(out, spread ? "," : ", ");
            if (spread)
                start_line(out, depth + 1);
            if (is_object) {
                write_text(out, item->key);
                g_string_append(out, ": ");
            }
            write_value(out, item, depth + 1, spread && takes_lines(item));
        }
        if (spread)
            start_line(out, depth);
        g_string_append_c(out, is_object ? '}' : ']');
    }
}

GString *ex_json_write(const ExValue *value)
{
    GString *out = g_string_new(NULL);

    write_value(out, value, 0, true);
    return g_string_append_c(out, '\n');
}

char *ex_json_write_line(const ExValue *value)
{
    GString *out = g_string_new(NULL);

    write_value(out, value, 0, false);
    return g_string_free(out, FALSE);
}
