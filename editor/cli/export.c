#include "publish/export.h"

#include "cli/cli.h"
#include "cli/interruption.h"
#include "publish/site-folder.h"

typedef struct {
    const ExRegistry *registry;
    const ExCampaign *campaign;
    ExDestination destination;
    ExProblems *problems;
    GError **error;
    bool is_done;
} Export;

static void run_export(gpointer data, ExProgress *progress)
{
    Export *self = data;

    self->is_done =
        ex_export(self->registry, self->campaign, &self->destination, self->problems, progress, self->error);
}

static void tell(const char *format, const char *path)
{
    g_autofree char *shown = g_filename_display_name(path);

    g_printerr(format, shown);
}

static bool run(const ExRegistry *registry, char ***argv, GError **error)
{
    g_autofree char *output = NULL;
    g_autofree char *site = NULL;
    gboolean force = FALSE;
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The package to write"), N_("FILE.exodus")},
        {"site", 0, 0, G_OPTION_ARG_FILENAME, &site, N_("Also write a web page into this folder"), N_("DIR")},
        {"force", 0, 0, G_OPTION_ARG_NONE, &force,
         N_("Let the web page replace other files of the same names")},
        {NULL},
    };

    if (!ex_cli_parse(&ex_cli_export, options, argv, 1, 1, error))
        return false;
    if (!output || !*output)
        return ex_cli_misuse(error, _("%s is needed"), "-o");
    if (site && !*site)
        return ex_cli_misuse(error, _("--site takes a folder"));

    g_autoptr(ExProblems) problems = ex_problems_new();
    g_autoptr(ExCampaign) campaign = ex_campaign_open((*argv)[1], error);
    Export export = {registry, campaign, {output, site, force}, problems, error};
    if (campaign)
        ex_run_interruptibly(run_export, &export);
    ex_cli_print_problems(problems);
    if (!export.is_done)
        return false;

    g_autofree char *page = site ? g_build_filename(site, EX_SITE_PAGE, NULL) : NULL;
    tell(_("Wrote the package %s.\n"), output);
    if (page)
        tell(_("Wrote the web page %s.\n"), page);
    return true;
}

const ExCliCommand ex_cli_export = {"export", N_("DIR -o FILE.exodus"),
                                    N_("Checks a campaign, and writes its package and its web page."), run};
