#include "schema/registry.h"

#include "base/text.h"
#include "schema/invoke.h"
#include "schema/plugin.h"

static const ExField no_fields[1];

const ExRecord ex_no_arguments = {.name = "nothing", .size = 1, .fields = no_fields, .plain = true};

ExRegistry *ex_registry_new(void)
{
    ExRegistry *registry = g_new(ExRegistry, 1);

    *registry = (ExRegistry){g_ptr_array_new(), g_ptr_array_new(), g_ptr_array_new(),
                             g_ptr_array_new(), g_ptr_array_new(), g_hash_table_new(NULL, NULL)};
    return registry;
}

void ex_registry_free(ExRegistry *registry)
{
    g_ptr_array_unref(registry->records);
    g_ptr_array_unref(registry->files);
    g_ptr_array_unref(registry->functions);
    g_ptr_array_unref(registry->events);
    g_ptr_array_unref(registry->importers);
    g_hash_table_unref(registry->owners);
    g_free(registry);
}

static void add_record(ExRegistry *registry, const ExRecord *record)
{
    if (g_ptr_array_find(registry->records, record, NULL))
        return;
    /* It stands in the list meanwhile, for it may hold others of its own kind. */
    g_ptr_array_add(registry->records, (gpointer)record);
    for (size_t i = 0; i < record->n_fields; i++) {
        const ExField *field = &record->fields[i];

        if (field->to && field->kind != &ex_kind_id && field->kind != &ex_kind_ids)
            add_record(registry, field->to);
    }
    g_ptr_array_remove(registry->records, (gpointer)record);
    g_ptr_array_add(registry->records, (gpointer)record);
}

void ex_registry_add_file(ExRegistry *registry, const ExRecord *record)
{
    add_record(registry, record);
    g_ptr_array_add(registry->files, (gpointer)record);
}

void ex_registry_add_functions(ExRegistry *registry, const ExFunction *functions, size_t n_functions)
{
    for (size_t i = 0; i < n_functions; i++)
        g_ptr_array_add(registry->functions, (gpointer)&functions[i]);
}

void ex_registry_add_event(ExRegistry *registry, const ExEventType *event)
{
    g_ptr_array_add(registry->events, (gpointer)event);
}

void ex_registry_add_importer(ExRegistry *registry, const ExImporter *importer)
{
    g_ptr_array_add(registry->importers, (gpointer)importer);
}

const ExRecord *ex_registry_find_file(const ExRegistry *registry, const char *name, GError **error)
{
    ExGuess guess = {.typed = name};

    for (guint i = 0; i < registry->files->len; i++) {
        const ExRecord *record = g_ptr_array_index(registry->files, i);

        if (ex_text_same_name(record->name, name))
            return record;
        ex_guess_offer(&guess, record->name);
    }

    g_autofree char *hint = ex_guess_hint(&guess);
    return ex_fail_null(error, EX_ERROR_NOT_FOUND, _("there is no kind of file called “%s”%s"), name, hint);
}

static const ExFunction *find_function(const ExRegistry *registry, ExRole role, const char *name,
                                       GError **error)
{
    const char *cause = N_("there is no such function");

    for (guint i = 0; i < registry->functions->len; i++) {
        const ExFunction *function = g_ptr_array_index(registry->functions, i);

        if (*function->name != *name || !g_str_equal(function->name, name) ||
            !ex_function_is_for_lua(function))
            continue;
        if (function->role == role || function->role == EX_ROLE_ASK)
            return function;
        cause = function->role == EX_ROLE_EDIT ? N_("this works only while editing")
                                               : N_("this works only while playing");
    }
    return ex_fail_null(error, EX_ERROR_NOT_FOUND, "%s", _(cause));
}

/* Turns f(10, 12, {ground = "grass"}) into {x = 10, y = 12, ground = "grass"}. The object borrows. */
static bool name_arguments(const ExFunction *function, const ExValue *arguments, ExValue *positional,
                           GPtrArray *members, GError **error)
{
    const guint count = ex_value_length(arguments);

    for (guint i = 0; i < count; i++) {
        const ExValue *argument = ex_value_item(arguments, i);
        const bool is_table = argument->kind == EX_VALUE_OBJECT ||
                              (argument->kind == EX_VALUE_LIST && ex_value_length(argument) == 0);
        const bool all_named =
            argument->kind == EX_VALUE_OBJECT && count == 1 && function->n_positional > 0 &&
            (function->n_positional > 1 || ex_value_get(argument, function->arguments->fields[0].key));

        if (is_table && i == count - 1 && (i >= function->n_positional || all_named)) {
            g_ptr_array_extend(members, argument->items, NULL, NULL);
        } else if (i < function->n_positional) {
            positional[i] = *argument;
            positional[i].key = (char *)function->arguments->fields[i].key;
            g_ptr_array_add(members, &positional[i]);
        } else {
            return ex_fail(error, EX_ERROR_INVALID,
                           _("argument %u is one too many; further ones go by name in a table"), i + 1);
        }
    }
    return true;
}

static ExValue *call_function(const ExFunction *function, const ExContext *context, const ExValue *arguments,
                              ExInvoke invoke, GError **error)
{
    g_autofree ExValue *positional = g_new0(ExValue, function->n_positional + 1);
    g_autoptr(GPtrArray) members = g_ptr_array_new();
    const ExValue named = {.kind = EX_VALUE_OBJECT, .items = members};

    if (!name_arguments(function, arguments, positional, members, error))
        return NULL;

    void *parsed = ex_record_parse(function->arguments, &named, error);
    ExValue *result = parsed ? invoke(function, context, parsed, error) : NULL;
    ex_record_free(function->arguments, parsed);
    return result;
}

ExValue *ex_registry_invoke(const ExRegistry *registry, ExRole role, const ExContext *context,
                            const char *name, const ExValue *arguments, ExInvoke invoke, GError **error)
{
    const ExFunction *function = find_function(registry, role, name, error);
    const char *plugin = function ? ex_registry_get_plugin(registry, function) : NULL;
    const bool is_usable =
        function && (!plugin || ex_plugin_check_on(plugin, registry->list_plugins_on(context), error));
    ExValue *result = is_usable ? call_function(function, context, arguments, invoke, error) : NULL;

    if (!result)
        g_prefix_error(error, "%s: ", name);
    return result;
}

static ExValue *invoke_plainly(const ExFunction *function, const ExContext *context, const void *arguments,
                               GError **error)
{
    return function->call(context, arguments, error);
}

ExValue *ex_registry_call(const ExRegistry *registry, ExRole role, const ExContext *context, const char *name,
                          const ExValue *arguments, GError **error)
{
    return ex_registry_invoke(registry, role, context, name, arguments, invoke_plainly, error);
}
