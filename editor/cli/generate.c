#include "cli/new-map.h"
#include "cli/options.h"
#include "terrain/generator.h"

typedef struct {
    const ExLandscape *landscape;
    ExPoint size;
} Request;

static ExMap *generate(const ExCampaign *campaign, gconstpointer data, GError **error)
{
    const Request *request = data;

    return ex_generate_map(campaign, request->landscape, request->size.x, request->size.y, error);
}

static bool run(const ExRegistry *registry, char ***argv, GError **error)
{
    g_autofree char *size_text = NULL;
    gboolean force = FALSE;
    g_autoptr(ExCliOptions) options = ex_cli_options_new((const GOptionEntry[]){
        {"size", 0, 0, G_OPTION_ARG_STRING, &size_text, N_("The size in tiles"), "WxH"},
        EX_CLI_FORCE_MAP_OPTION(&force),
        {NULL},
    });
    g_autoptr(ExLandscape) landscape = ex_landscape_new();
    Request request = {landscape};

    ex_cli_options_add_record(options, &ex_landscape_record);
    if (!ex_cli_parse(&ex_cli_generate, ex_cli_options_get_entries(options), argv, 2, 2, error) ||
        !ex_cli_options_apply(options, &ex_landscape_record, landscape, error))
        return false;
    if (!size_text)
        return ex_cli_misuse(error, _("%s is needed"), "--size");
    return ex_cli_parse_size(size_text, &request.size, error) &&
           ex_cli_save_new_map((*argv)[1], (*argv)[2], force, generate, &request, error);
}

const ExCliCommand ex_cli_generate = {
    "generate", N_("DIR NAME --size WxH"),
    N_("Generates a map and, if there is none, an empty mission of that name."), run};
