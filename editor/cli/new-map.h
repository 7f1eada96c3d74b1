/* What the commands that make a map share. */
#pragma once

#include "cli/cli.h"

#define EX_CLI_FORCE_MAP_OPTION(force) \
    { \
        "force", 0, 0, G_OPTION_ARG_NONE, (force), N_("Replace a map of that name") \
    }

typedef ExMap *(*ExMapMaker)(const ExCampaign *campaign, gconstpointer data, GError **error);

/* Saves what @make returns as the map @name of the campaign in @folder, with an empty mission of that name
 * if there is none. Only with @force does it replace a map. */
bool ex_cli_save_new_map(const char *folder, const char *name, bool force, ExMapMaker make,
                         gconstpointer data, GError **error);
