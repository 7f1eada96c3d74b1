/* What a campaign is made of: its libraries, its plugins and its type files. Each edit is one step. */
#pragma once

#include "document/document.h"

/* ExLibraryUse, by name. */
GPtrArray *ex_libraries_list_installed(void);

bool ex_campaign_uses_library(const ExCampaign *campaign, const ExLibraryUse *library);

/* Using one version of a library replaces any other. */
bool ex_edit_use_library(ExDocument *document, const ExLibraryUse *library, bool used, GError **error);

/* Adds @id to the list of ids @key of the record at @address, or takes it out. */
bool ex_edit_list_id(ExDocument *document, const char *address, const char *key, const char *id, bool listed,
                     GError **error);

guint ex_type_file_count(const ExTypeFile *types);

/* Takes @types, which is NULL for an empty file. It gets a free name that is like @name. */
bool ex_edit_add_type_file(ExDocument *document, const char *name, ExTypeFile *types, GError **error);

/* Reads a type file of another campaign, and copies in the pictures and sounds that it names and @campaign
 * lacks. It refuses one that has a type of which @campaign has its own. A thread may call it. */
ExTypeFile *ex_type_file_fetch(const ExCampaign *campaign, const char *path, GError **error);
