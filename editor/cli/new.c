#include "cli/cli.h"
#include "terrain/starter.h"

static bool run(const ExRegistry *registry, char ***argv, GError **error)
{
    g_autofree char *title = NULL;
    gboolean force = FALSE;
    const GOptionEntry options[] = {
        {"title", 0, 0, G_OPTION_ARG_STRING, &title, N_("The campaign’s title; otherwise the folder’s name"),
         N_("TEXT")},
        {"force", 0, 0, G_OPTION_ARG_NONE, &force,
         N_("Use a folder that is not empty, replacing files of the same names")},
        {NULL},
    };

    if (!ex_cli_parse(&ex_cli_new, options, argv, 1, 1, error))
        return false;

    const char *folder = (*argv)[1];
    g_autofree char *absolute = g_canonicalize_filename(folder, NULL);
    if (!title)
        title = g_filename_display_basename(absolute);

    g_autoptr(ExDocument) document = ex_starter_create_playable(folder, title, force, error);
    if (document)
        g_printerr(_("Made “%s”, with the chapter “%s”.\n"), title, EX_FIRST_CHAPTER);
    return document != NULL;
}

const ExCliCommand ex_cli_new = {"new", N_("DIR"), N_("Makes a small campaign that plays at once."), run};
