#include "art/install.h"
#include "cli/options.h"

/* In the order of their table, so that none outdates another. */
static bool give_options(const ExCliOptions *given, ExArtOptions *options, GError **error)
{
    for (size_t i = 0; i < ex_art_options_record.n_fields; i++) {
        const ExField *field = &ex_art_options_record.fields[i];
        g_autoptr(ExValue) value = ex_cli_options_dup_value(given, field);
        g_autoptr(GError) cause = NULL;

        if (value && !ex_art_options_give(options, field->key, value, &cause))
            return ex_cli_misuse(error, "--%s", cause->message);
    }
    return true;
}

static bool install(const ExArt *art, const char *folder, const char *id, GError **error)
{
    ExCampaign *campaign = ex_cli_open_to_change(folder, error);

    if (!campaign)
        return false;

    g_autoptr(ExDocument) document = ex_document_new(campaign);
    g_autoptr(ExArtFiles) files = ex_art_write_files(art, campaign, id, NULL, error);
    g_autofree char *added = files ? ex_art_add_types(art, files, document, error) : NULL;
    if (!added || !ex_document_save(document, EX_SAVE_CHANGED, error))
        return false;

    g_autofree char *summary = ex_art_describe(art);
    g_autofree char *line =
        g_strdup_printf("%s %s: %s", ex_art_kind_get_record(art->options->kind)->name, added, summary);
    ex_cli_print_line(line, NULL);
    return true;
}

static bool run(const ExRegistry *registry, char ***argv, GError **error)
{
    g_autofree char *id = NULL;
    g_autoptr(ExArtOptions) options = ex_art_options_new();
    g_autoptr(ExCliOptions) given = ex_cli_options_new((const GOptionEntry[]){
        {"as", 0, 0, G_OPTION_ARG_STRING, &id, N_("The new type’s id; without one, it is made from the name"),
         N_("ID")},
        {NULL},
    });

    ex_cli_options_add_every_field(given, &ex_art_options_record);
    if (!ex_cli_parse(&ex_cli_import_art, ex_cli_options_get_entries(given), argv, 2, 2, error) ||
        !give_options(given, options, error))
        return false;

    g_autoptr(ExArtSource) source = ex_art_source_load((*argv)[2], error);
    g_autoptr(ExArt) art = source ? ex_art_new(source, options) : NULL;
    if (art && art->failure) {
        g_autofree char *name = g_filename_display_basename((*argv)[2]);

        return ex_fail(error, art->failure->code, "%s: %s", name, art->failure->message);
    }
    return art && install(art, (*argv)[1], id, error);
}

const ExCliCommand ex_cli_import_art = {
    "import-art", N_("DIR FILE"),
    N_("Makes a type from a picture or a sound, and guesses what the options leave out."), run};
