#include "base/json.h"
#include "schema/describe.h"

static void write_kind(GString *page, const ExField *field)
{
    if (field->choices) {
        g_string_append(page, field->kind == &ex_kind_subset ? "a list of " : "");
        for (const ExChoice *choice = field->choices; choice->name; choice++)
            g_string_append_printf(page, "%s`%s`", choice == field->choices ? "" : ", ", choice->name);
    } else if (field->kind == &ex_kind_int && (field->min != 0 || field->max != 0)) {
        g_string_append_printf(page, "%lld to %lld", (long long)field->min, (long long)field->max);
    } else if (field->kind == &ex_kind_amounts) {
        g_string_append_printf(page, "list, each %lld to %lld", (long long)field->min, (long long)field->max);
    } else {
        g_string_append(page, field->kind->name);
    }
    if (field->unit != EX_UNIT_NONE)
        g_string_append_printf(page, " %s", ex_unit_name(field->unit));
    if (field->to)
        g_string_append_printf(page, ": [%s](#%s)", field->to->name, field->to->name);
}

/* Ends a paragraph or a cell. */
static void write_plugin(GString *page, const char *plugin)
{
    if (plugin)
        g_string_append_printf(page, " ([Plugin](plugins.md) `%s`)", plugin);
}

static void write_fields(GString *page, const ExRecord *record)
{
    void *defaults = ex_record_new(record);

    if (record->n_fields > 0)
        g_string_append(page, "\n| Field | Holds | Default | Meaning |\n|---|---|---|---|\n");
    for (size_t i = 0; i < record->n_fields; i++) {
        const ExField *field = &record->fields[i];
        g_autoptr(ExValue) value = ex_field_write(field, defaults);
        g_autofree char *fallback = ex_json_write_line(value);
        const bool is_empty = value->kind == EX_VALUE_NULL ||
                              g_strv_contains((const char *[]){"\"\"", "[]", "{}", NULL}, fallback);

        g_string_append_printf(page, "| `%s` | ", field->key);
        write_kind(page, field);
        g_string_append_printf(page, " | %s | %s",
                               field->required ? "required"
                               : is_empty      ? ""
                                               : fallback,
                               field->help ? field->help : field->label);
        write_plugin(page, field->plugin);
        g_string_append(page, " |\n");
    }
    ex_record_free(record, defaults);
}

static void write_function(GString *page, const ExFunction *function, const char *plugin)
{
    g_string_append_printf(page, "\n### `%s%s", function->name,
                           function->n_positional == 0 && function->arguments->n_fields > 0 ? "{…}" : "(");
    for (guint i = 0; i < function->n_positional; i++)
        g_string_append_printf(page, "%s%s", i > 0 ? ", " : "", function->arguments->fields[i].key);
    if (function->n_positional > 0 && function->n_positional < function->arguments->n_fields)
        g_string_append(page, ", {…}");
    if (function->n_positional > 0 || function->arguments->n_fields == 0)
        g_string_append_c(page, ')');
    g_string_append_printf(page, "`\n\n%s", function->help);
    if (function->returns)
        g_string_append_printf(page, " Returns %s.", function->returns);
    if (function->sentence)
        g_string_append_printf(page, " As a block: “%s”.", function->sentence);
    write_plugin(page, plugin);
    g_string_append_c(page, '\n');
    write_fields(page, function->arguments);
}

char *ex_describe_reference(const ExRegistry *registry)
{
    static const char *const headings[] = {
        [EX_ROLE_ASK] = "Functions at any time",    [EX_ROLE_EDIT] = "Functions while editing",
        [EX_ROLE_PLAY] = "Functions while playing", [EX_ROLE_LOGIC] = "Blocks for triggers alone",
        [EX_ROLE_TIMER] = "Timers of triggers",     [EX_ROLE_AIM] = "Kinds of objective",
    };
    GString *page =
        g_string_new("# Reference\n\n`exodus reference` writes this page from the program’s own tables.\n");

    for (guint role = 0; role < G_N_ELEMENTS(headings); role++) {
        g_string_append_printf(page, "\n## %s\n", headings[role]);
        for (guint i = 0; i < registry->functions->len; i++) {
            const ExFunction *function = g_ptr_array_index(registry->functions, i);

            if (function->role == role)
                write_function(page, function, ex_registry_get_plugin(registry, function));
        }
    }

    g_string_append(page, "\n## Events\n\nA mission’s [handlers](scripts.md#handlers) hear each as `on_` and "
                          "its name.\n\n| Event | When |\n|---|---|\n");
    for (guint i = 0; i < registry->events->len; i++) {
        const ExEventType *event = g_ptr_array_index(registry->events, i);

        g_string_append_printf(page, "| `%s` | %s", event->name, event->help);
        write_plugin(page, ex_registry_get_plugin(registry, event));
        g_string_append(page, " |\n");
    }

    g_string_append(page, "\n## Records\n");
    for (guint i = 0; i < registry->records->len; i++) {
        const ExRecord *record = g_ptr_array_index(registry->records, i);

        g_string_append_printf(page, "\n### %s\n\n%s\n", record->name,
                               record->help ? record->help : record->label);
        write_fields(page, record);
    }
    return g_string_free(page, FALSE);
}
