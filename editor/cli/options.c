#include "cli/options.h"

#include "base/words.h"
typedef struct {
    const char *key;
    char *option; /* the key, with dashes */
    char *text;   /* NULL unless it is given */
} Setting;

struct ExCliOptions {
    GArray *entries;
    GPtrArray *settings;
};

static void setting_free(gpointer setting)
{
    g_free(((Setting *)setting)->text);
    g_free(((Setting *)setting)->option);
    g_free(setting);
}

static gboolean has_key(gconstpointer setting, gconstpointer key)
{
    return g_str_equal(((const Setting *)setting)->key, key);
}

ExCliOptions *ex_cli_options_new(const GOptionEntry *own)
{
    ExCliOptions *options = g_new(ExCliOptions, 1);

    *options = (ExCliOptions){g_array_new(TRUE, TRUE, sizeof(GOptionEntry)),
                              g_ptr_array_new_with_free_func(setting_free)};
    for (; own->long_name; own++)
        g_array_append_vals(options->entries, own, 1);
    return options;
}

void ex_cli_options_free(ExCliOptions *options)
{
    g_array_unref(options->entries);
    g_ptr_array_unref(options->settings);
    g_free(options);
}

static bool takes_numbers(const ExField *field)
{
    return field->kind == &ex_kind_rect || field->kind == &ex_kind_amounts;
}

static const char *get_placeholder(const ExField *field)
{
    if (field->kind == &ex_kind_int)
        return field->unit == EX_UNIT_PERCENT ? "0-100" : "N";
    if (field->kind == &ex_kind_bool)
        return "yes|no";
    if (field->kind == &ex_kind_color)
        return "RRGGBB";
    return takes_numbers(field) ? "N,N,..." : field->choices ? N_("NAME") : N_("TEXT");
}

static void add_field(ExCliOptions *options, const ExField *field)
{
    if (g_ptr_array_find_with_equal_func(options->settings, field->key, has_key, NULL))
        return;

    Setting *setting = g_new(Setting, 1);
    *setting = (Setting){field->key, g_strdelimit(g_strdup(field->key), "_", '-')};
    g_ptr_array_add(options->settings, setting);

    const GOptionEntry entry = {setting->option,
                                0,
                                0,
                                G_OPTION_ARG_STRING,
                                &setting->text,
                                field->help ? field->help : field->label,
                                get_placeholder(field)};
    g_array_append_val(options->entries, entry);
}

void ex_cli_options_add_record(ExCliOptions *options, const ExRecord *record)
{
    for (const ExField *field = record->fields; field < record->fields + record->n_fields; field++) {
        if (field->kind == &ex_kind_int || field->kind == &ex_kind_enum)
            add_field(options, field);
    }
}

void ex_cli_options_add_every_field(ExCliOptions *options, const ExRecord *record)
{
    for (const ExField *field = record->fields; field < record->fields + record->n_fields; field++) {
        if (!field->hidden)
            add_field(options, field);
    }
}

ExValue *ex_cli_options_dup_value(const ExCliOptions *options, const ExField *field)
{
    guint index = 0;
    const char *text = g_ptr_array_find_with_equal_func(options->settings, field->key, has_key, &index)
                           ? ((const Setting *)g_ptr_array_index(options->settings, index))->text
                           : NULL;

    if (!text || !takes_numbers(field))
        return text ? ex_value_new_text(text) : NULL;
    return ex_words_split(text);
}

const GOptionEntry *ex_cli_options_get_entries(const ExCliOptions *options)
{
    return &g_array_index(options->entries, GOptionEntry, 0);
}

bool ex_cli_options_apply(const ExCliOptions *options, const ExRecord *record, void *data, GError **error)
{
    for (guint i = 0; i < options->settings->len; i++) {
        const Setting *setting = g_ptr_array_index(options->settings, i);
        const ExField *field = ex_record_find_field(record, setting->key, NULL);
        g_autoptr(GError) cause = NULL;

        if (!setting->text)
            continue;
        if (!field)
            return ex_cli_misuse(error, _("--%s does not apply to this kind of file"), setting->key);
        if (!ex_field_set(field, data, &(ExValue){.kind = EX_VALUE_TEXT, .text = setting->text}, &cause))
            return ex_cli_misuse(error, "--%s", cause->message);
    }
    return true;
}
