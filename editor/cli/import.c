#include "cli/new-map.h"
#include "cli/options.h"
#include "terrain/importer.h"

typedef struct {
    const ExImporter *importer;
    const char *path;
    void *settings;
} Request;

static ExMap *read_map(const ExCampaign *campaign, gconstpointer data, GError **error)
{
    const Request *request = data;
    g_autoptr(ExImport) import =
        ex_import_new(request->importer, campaign, request->path, request->settings, error);

    return import ? ex_import_run(import, NULL, error) : NULL;
}

static bool run(const ExRegistry *registry, char ***argv, GError **error)
{
    g_autofree char *name = NULL;
    gboolean force = FALSE;
    g_autoptr(ExCliOptions) options = ex_cli_options_new((const GOptionEntry[]){
        {"as", 0, 0, G_OPTION_ARG_STRING, &name, N_("The name of the map and its mission"), N_("NAME")},
        EX_CLI_FORCE_MAP_OPTION(&force),
        {NULL},
    });

    for (guint i = 0; i < registry->importers->len; i++)
        ex_cli_options_add_record(options, ((const ExImporter *)registry->importers->pdata[i])->options);
    if (!ex_cli_parse(&ex_cli_import, ex_cli_options_get_entries(options), argv, 2, 2, error))
        return false;
    if (!name)
        return ex_cli_misuse(error, _("%s is needed"), "--as");

    const ExImporter *importer = ex_importer_find(registry, (*argv)[2], error);
    if (!importer)
        return false;

    const Request request = {importer, (*argv)[2], ex_record_new(importer->options)};
    const bool done = ex_cli_options_apply(options, importer->options, request.settings, error) &&
                      ex_cli_save_new_map((*argv)[1], name, force, read_map, &request, error);
    ex_record_free(importer->options, request.settings);
    return done;
}

const ExCliCommand ex_cli_import = {
    "import", N_("DIR FILE --as NAME"),
    N_("Imports a map and adds, if there is none, an empty mission of that name."), run};
