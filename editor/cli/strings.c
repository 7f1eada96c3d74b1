#include "base/package.h"
#include "cli/cli.h"
#include "strings/catalogs.h"

static void print_progress(const ExCampaign *campaign)
{
    g_autoptr(GPtrArray) places = ex_campaign_list_po(campaign);

    for (guint i = 0; i < places->len; i++) {
        const ExPoPlace *place = g_ptr_array_index(places, i);
        g_autoptr(ExPo) po = ex_campaign_read_po(campaign, place, NULL);

        if (!po)
            continue;

        const ExTally tally = ex_po_tally(po);
        g_autofree char *shown = g_filename_display_name(place->path);
        /* Translators: a file, and then numbers of texts. */
        g_autofree char *line = g_strdup_printf(_("%s: %u of %u translated, %u fuzzy"), shown,
                                                tally.translated, tally.total, tally.fuzzy);
        ex_cli_print_line(line, NULL);
    }
}

static bool run(const ExRegistry *registry, char ***argv, GError **error)
{
    g_autofree char *language = NULL;
    const GOptionEntry options[] = {
        {"add", 0, 0, G_OPTION_ARG_STRING, &language,
         N_("Start a catalog for a language, such as es or pt_BR"), N_("LANGUAGE")},
        {NULL},
    };

    if (!ex_cli_parse(&ex_cli_strings, options, argv, 1, 1, error))
        return false;

    g_autofree char *code = language ? ex_language_normalize(language) : NULL;
    if (language && !code)
        return ex_cli_misuse(error, _("“%s” is no code of a language, such as es or pt_BR"), language);

    ExCampaign *campaign = ex_cli_open((*argv)[1], error);
    if (!campaign)
        return false;

    g_autoptr(ExDocument) document = ex_document_new(campaign);
    g_autoptr(ExProblems) problems = ex_problems_new();
    const bool is_done = ex_store_get_package(campaign->store)
                             ? ex_package_update_catalogs(campaign, registry, code, problems, error)
                             : ex_edit_update_catalogs(document, registry, code, problems, error) &&
                                   ex_document_save(document, EX_SAVE_CHANGED, error);
    ex_cli_print_problems(problems);
    if (!is_done || !ex_catalogs_drop_marks(campaign, error))
        return false;
    print_progress(campaign);
    return problems->len == 0;
}

const ExCliCommand ex_cli_strings = {
    "strings", N_("CAMPAIGN"), N_("Extracts a campaign’s text, and merges it into its translations."), run};
