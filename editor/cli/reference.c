#include "cli/cli.h"
#include "schema/describe.h"

static bool run(const ExRegistry *registry, char ***argv, GError **error)
{
    g_autofree char *kind = NULL;
    const GOptionEntry options[] = {
        {"schema", 0, 0, G_OPTION_ARG_STRING, &kind,
         N_("Print the JSON Schema of a campaign, types, map, mission or save file"), N_("KIND")},
        {NULL},
    };

    if (!ex_cli_parse(&ex_cli_reference, options, argv, 0, 0, error))
        return false;
    if (!kind) {
        g_autofree char *page = ex_describe_reference(registry);

        ex_cli_print_line(g_strchomp(page), NULL);
        return true;
    }

    const ExRecord *record = ex_registry_find_file(registry, kind, error);
    g_autoptr(ExValue) schema = record ? ex_describe_json_schema(record) : NULL;
    if (schema)
        ex_cli_print_json(schema);
    return schema != NULL;
}

const ExCliCommand ex_cli_reference = {
    "reference", NULL, N_("Prints the reference of all script functions and file fields."), run};
