#include "document/caret.h"

#include <string.h>

/* A bracket that is still open. */
typedef struct {
    bool is_table;
    const ExFunction *function; /* that is being called, if it is one of the registry's */
    const ExRecord *record;     /* whose fields a table names */
    const ExField *field;       /* of the present argument or member */
    guint n_commas;
    bool has_key;
} Bracket;

typedef struct {
    const ExRegistry *registry;
    ExRole role;
    GArray *brackets; /* the first stands for the top level */
    char *name;       /* the last token, if it was a name */
} Reading;

static Bracket *get_innermost(const Reading *reading)
{
    return &g_array_index(reading->brackets, Bracket, reading->brackets->len - 1);
}

static const ExField *get_positional(const ExFunction *function, guint index)
{
    return function && index < function->n_positional ? &function->arguments->fields[index] : NULL;
}

static const ExFunction *find_callee(const Reading *reading)
{
    return reading->name ? ex_help_find_function(reading->registry, reading->role, reading->name) : NULL;
}

static Bracket open_table(const Reading *reading)
{
    const Bracket *outer = get_innermost(reading);
    const ExFunction *callee = find_callee(reading);
    const ExField *field = outer->field;

    if (callee || (outer->function && !field))
        return (Bracket){true, .record = (callee ? callee : outer->function)->arguments};
    if (field && (field->kind == &ex_kind_record ||
                  (field->kind == &ex_kind_list && !outer->record && outer->is_table)))
        return (Bracket){true, .record = field->to};
    return (Bracket){true, .field = field};
}

static void read_mark(Reading *reading, const char *at)
{
    Bracket *innermost = get_innermost(reading);

    if (*at == '(') {
        const ExFunction *callee = find_callee(reading);

        g_array_append_vals(reading->brackets, &(Bracket){false, callee, .field = get_positional(callee, 0)},
                            1);
    } else if (*at == '{') {
        const Bracket table = open_table(reading);

        g_array_append_val(reading->brackets, table);
    } else if ((*at == ')' || *at == '}') && reading->brackets->len > 1) {
        g_array_set_size(reading->brackets, reading->brackets->len - 1);
    } else if (*at == ',' && (innermost->function || innermost->record)) {
        innermost->field = get_positional(innermost->function, ++innermost->n_commas);
        innermost->has_key = false;
    } else if (*at == '=' && innermost->record && reading->name && !innermost->has_key) {
        innermost->field = ex_record_find_field(innermost->record, reading->name, NULL);
        innermost->has_key = true;
    }
}

/* These return what follows a string or a comment, or NULL if it has not ended. */
static const char *skip_quoted(const char *start)
{
    const char *at = start + 1;

    while (*at && *at != *start && *at != '\n')
        at += at[0] == '\\' && at[1] ? 2 : 1;
    return *at ? at + 1 : NULL;
}

static const char *skip_prose(const char *start)
{
    const char *opening = *start == '-' ? start + strlen("--") : start;
    const size_t level = *opening == '[' ? strspn(opening + 1, "=") : 0;

    if (*opening != '[' || opening[1 + level] != '[')
        return strchr(opening, '\n');

    g_autofree char *closing = g_strdup_printf("]%.*s]", (int)level, opening + 1);
    const char *end = strstr(opening, closing);
    return end ? end + strlen(closing) : NULL;
}

static const char *skip_name(const char *at)
{
    while (g_ascii_isalnum(*at) || *at == '_')
        at++;
    return at;
}

static ExCaret read_all(Reading *reading, const char *at)
{
    while (*skip_name(at)) {
        const char *next = skip_name(at);
        const bool is_name = next != at;

        if (*at == '"' || *at == '\'') {
            next = skip_quoted(at);
            if (!next)
                return (ExCaret){at + 1, .is_in_string = true,
                                 .field = find_callee(reading) ? get_positional(find_callee(reading), 0)
                                                               : get_innermost(reading)->field};
        } else if (g_str_has_prefix(at, "--") || g_str_has_prefix(at, "[[") || g_str_has_prefix(at, "[=")) {
            next = skip_prose(at);
            if (!next)
                return (ExCaret){at + strlen(at), .is_in_comment = true};
        } else if (!is_name) {
            read_mark(reading, at);
            next = at + 1;
        }
        if (!g_ascii_isspace(*at)) {
            g_free(reading->name);
            reading->name = is_name ? g_strndup(at, (size_t)(next - at)) : NULL;
        }
        at = next;
    }

    const Bracket *innermost = get_innermost(reading);
    return (ExCaret){at, .field = innermost->field, .keys = innermost->has_key ? NULL : innermost->record};
}

ExCaret ex_caret_locate(const ExRegistry *registry, ExRole role, const char *before)
{
    g_autoptr(GArray) brackets = g_array_new(FALSE, TRUE, sizeof(Bracket));
    Reading reading = {registry, role, g_array_set_size(brackets, 1)};
    const ExCaret caret = read_all(&reading, before);

    g_free(reading.name);
    return caret;
}
