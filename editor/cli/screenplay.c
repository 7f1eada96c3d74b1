#include "base/files.h"
#include "base/text.h"
#include "cli/cli.h"
#include "screenplay/export.h"
#include "screenplay/import.h"
#include "screenplay/text-file.h"
#include "screenplay/voices.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    char *cutscene, *speaker, *format, *output, *import;
    GStrv voices;
    gboolean adds_cast, saves;
} Options;

static void options_clear(Options *options)
{
    g_free(options->cutscene);
    g_free(options->speaker);
    g_free(options->format);
    g_free(options->output);
    g_free(options->import);
    g_strfreev(options->voices);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

/* Without --format, the extension of the output tells it, or else it is plain text. */
static bool choose_format(const Options *options, ExScreenplayFormat *format, GError **error)
{
    const char *dot = options->output ? strrchr(options->output, '.') : NULL;
    const char *name = options->format ? options->format : dot ? dot + 1 : "";

    for (const ExChoice *choice = ex_screenplay_formats; choice->name; choice++) {
        if (ex_text_same_name(name, choice->name)) {
            *format = (ExScreenplayFormat)(choice - ex_screenplay_formats);
            return true;
        }
    }
    *format = ex_text_same_name(name, "htm") ? EX_SCREENPLAY_HTML : EX_SCREENPLAY_TEXT;
    return !options->format || ex_text_same_name(name, "text") ||
           ex_cli_misuse(error, _("--format takes text, html or csv, not “%s”"), name);
}

static bool export(const ExCampaign *campaign, const ExExportOptions *options, const char *output,
                   GError **error)
{
    g_autofree char *text = ex_campaign_export_screenplay(campaign, options, error);

    if (text && !output)
        fputs(text, stdout);
    return text && (!output || ex_file_write(output, text, strlen(text), error));
}

static bool add_strangers(ExDocument *document, const ExReadingSource *source, GError **error)
{
    g_autoptr(ExReading) import = ex_reading_new(ex_document_get_campaign(document), source);

    for (guint i = 0; i < import->strangers->len; i++) {
        if (!ex_edit_add_speaker(document, import->strangers->pdata[i], error))
            return false;
        printf(_("“%s” joins the cast.\n"), (const char *)import->strangers->pdata[i]);
    }
    return true;
}

static bool import_file(ExDocument *document, const char *chapter, const Options *options, GError **error)
{
    g_autofree char *text = ex_screenplay_read_file(options->import, error);
    g_autofree char *name = g_filename_display_name(options->import);
    const ExReadingSource source = {text, name, chapter, options->cutscene, chapter || options->cutscene};

    if (!text)
        return false;
    if (!text[strspn(text, " \t\r\n")])
        return ex_fail(error, EX_ERROR_INVALID, _("%s: the file is empty"), name);
    if (options->adds_cast && !add_strangers(document, &source, error))
        return false;

    g_autoptr(ExReading) import = ex_reading_new(ex_document_get_campaign(document), &source);
    ex_cli_print_problems(import->problems);
    if (ex_problems_find_error(import->problems, NULL))
        return ex_fail(error, EX_ERROR_INVALID, "%s",
                       import->strangers->len > 0
                           ? _("nothing was changed; --add-cast adds unknown speakers to the cast")
                           : _("nothing was changed"));
    if (!ex_edit_apply_reading(document, import, error))
        return false;

    g_autofree char *summary = ex_revision_summarise(&import->revision);
    puts(summary);
    for (guint i = 0; import->revision.revoiced && i < import->revision.revoiced->len; i++)
        printf("  %s\n", (const char *)import->revision.revoiced->pdata[i]);
    return true;
}

static bool attach_voices(ExDocument *document, const char *chapter, const Options *options, GError **error)
{
    const ExVoiceSource source = {(const char *const *)options->voices, chapter, options->cutscene,
                                  options->saves};
    g_autoptr(ExVoices) voices = ex_voices_gather(ex_document_get_campaign(document), &source, NULL, error);

    if (!voices)
        return false;

    g_autofree char *summary = ex_voices_summarise(voices);
    g_autofree char *report = ex_voices_report(voices);
    puts(summary);
    if (report)
        puts(report);
    return !options->saves || ex_edit_attach_voices(document, voices, error);
}

static bool check_usage(const Options *options, GError **error)
{
    const bool edits = options->import || options->voices;

    if (edits && (options->speaker || options->format || options->output))
        return ex_cli_misuse(error,
                             _("--speaker, --format and -o are for exporting, not for --import or --voices"));
    if (options->saves && !edits)
        return ex_cli_misuse(error, _("--save needs --import or --voices"));
    return !options->adds_cast || options->import || ex_cli_misuse(error, _("--add-cast needs --import"));
}

static bool run(const ExRegistry *registry, char ***argv, GError **error)
{
    g_auto(Options) options = {0};
    const GOptionEntry entries[] = {
        {"cutscene", 0, 0, G_OPTION_ARG_STRING, &options.cutscene, N_("Only this cutscene"), N_("ID")},
        {"speaker", 0, 0, G_OPTION_ARG_STRING, &options.speaker, N_("Only this speaker’s lines"), N_("ID")},
        {"format", 0, 0, G_OPTION_ARG_STRING, &options.format, N_("How to write it"), "text|html|csv"},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options.output, N_("Write it to this file"), N_("FILE")},
        {"import", 0, 0, G_OPTION_ARG_FILENAME, &options.import, N_("Merge a revised screenplay"),
         N_("FILE")},
        {"add-cast", 0, 0, G_OPTION_ARG_NONE, &options.adds_cast, N_("Add its unknown speakers to the cast")},
        {"voices", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options.voices,
         N_("Attach the recordings in a folder"), N_("DIR")},
        {"save", 0, 0, G_OPTION_ARG_NONE, &options.saves, N_("Keep what --import or --voices does")},
        {NULL},
    };
    ExScreenplayFormat format = EX_SCREENPLAY_TEXT;

    if (!ex_cli_parse(&ex_cli_screenplay, entries, argv, 1, 2, error) || !check_usage(&options, error) ||
        !choose_format(&options, &format, error))
        return false;

    ExCampaign *campaign = (options.saves ? ex_cli_open_to_change : ex_cli_open)((*argv)[1], error);
    if (!campaign)
        return false;

    g_autoptr(ExDocument) document = ex_document_new(campaign);
    const char *chapter = (*argv)[2];
    if (!options.import && !options.voices)
        return export(campaign, &(ExExportOptions){chapter, options.cutscene, options.speaker, format},
                      options.output, error);

    g_autoptr(GArray) episodes = ex_campaign_list_episodes(campaign, chapter, options.cutscene, error);
    if (!episodes || (options.import && !import_file(document, chapter, &options, error)) ||
        (options.voices && !attach_voices(document, chapter, &options, error)))
        return false;
    if (!options.saves)
        g_printerr("%s\n", _("The changes were not saved; --save keeps them."));
    return !options.saves || ex_document_save(document, EX_SAVE_CHANGED, error);
}

const ExCliCommand ex_cli_screenplay = {
    "screenplay", N_("CAMPAIGN [CHAPTER]"),
    N_("Exports the lines of cutscenes, or imports revisions and voices."), run};
