#include "document/console.h"

#include "base/files.h"
#include "cli/cli.h"
#include "script/prompt.h"

/* What a program reads from its output is only what a script prints, so no value is shown unasked. */
static char *to_script(const char *typed)
{
    char *script = ex_line_to_help(typed);

    return script ? script : g_strdup(typed);
}

static bool run(const ExRegistry *registry, char ***argv, GError **error)
{
    g_auto(GStrv) chunks = NULL;
    gboolean save = FALSE;
    const GOptionEntry options[] = {
        {"execute", 'e', 0, G_OPTION_ARG_STRING_ARRAY, &chunks, N_("Run this Lua instead of a file"), "LUA"},
        {"save", 0, 0, G_OPTION_ARG_NONE, &save, N_("Save afterwards, with every file in canonical form")},
        {NULL},
    };

    if (!ex_cli_parse(&ex_cli_console, options, argv, 1, 3, error))
        return false;

    const guint count = g_strv_length(*argv) - 1;
    if (count == (chunks ? 3 : 1))
        return ex_cli_misuse(error, _("give either -e or a Lua file"));

    g_autofree char *name = chunks ? g_strdup("-e") : g_filename_display_name((*argv)[count]);
    g_autofree char *typed = chunks ? g_strjoinv("\n", chunks) : NULL;
    g_autofree char *script = typed ? to_script(typed) : ex_file_read_text((*argv)[count], error);
    ExCampaign *campaign = script ? (save ? ex_cli_open_to_change : ex_cli_open)((*argv)[1], error) : NULL;
    if (!campaign)
        return false;

    g_autoptr(ExDocument) document = ex_document_new(campaign);
    const GPtrArray *chapters = campaign->manifest->chapters;
    const bool named = count == (chunks ? 2 : 3);
    /* A copy, because the script may change the list of chapters. */
    g_autofree char *chapter = g_strdup(named               ? (*argv)[2]
                                        : chapters->len > 0 ? g_ptr_array_index(chapters, 0)
                                                            : NULL);

    if ((named && !ex_campaign_find(campaign, &ex_mission_record, chapter, error)) ||
        !ex_console_run(document, registry, chapter, name, script, ex_cli_print_line, NULL, error))
        return false;
    if (!save && ex_campaign_is_modified(campaign))
        g_printerr("%s\n", _("The changes were not saved; --save keeps them."));
    return !save || ex_document_save(document, EX_SAVE_ALL, error);
}

const ExCliCommand ex_cli_console = {"console", N_("DIR [CHAPTER] (-e LUA | LUA_FILE)"),
                                     N_("Edits a campaign with Lua."), run};
