/* Edits of a campaign's Lua files and catalogs. Each is one step. */
#pragma once

#include "content/script-file.h"
#include "document/document.h"

#define EX_COMMANDS_FOLDER "commands"

typedef enum {
    EX_SCRIPT_START,
    EX_SCRIPT_HANDLERS,
    EX_SCRIPT_COMMAND,
} ExScriptKind;

static inline bool ex_path_is_of_commands(const char *path)
{
    return g_str_has_prefix(path, EX_COMMANDS_FOLDER "/");
}

/* The campaign holds a readable script at @path. The history keeps only the part that differs. */
void ex_edit_write_script(ExDocument *document, const char *path, const char *text);

/* The same for a catalog, which is made if there is none, and removed if @text is NULL. */
void ex_edit_write_catalog(ExDocument *document, const char *path, const char *text);

/* Makes a script from a template under a free name, and returns its path. A start script or handlers become
 * those of @chapter; if it names a file that is missing, that is the one made. */
char *ex_edit_add_script(ExDocument *document, ExScriptKind kind, const char *chapter, GError **error);

/* Makes a script that no mission runs, at a path that is free. */
void ex_edit_put_script(ExDocument *document, const char *path, const char *text);

/* Missions follow. @wanted may lack its extension. Returns the new path. */
char *ex_edit_rename_script(ExDocument *document, const char *path, const char *wanted, GError **error);

/* The missions that named it then name none. */
bool ex_edit_delete_script(ExDocument *document, const char *path, GError **error);

/* A mission that runs the script, @preferred if that does; or NULL. @kind is optional. */
const ExFile *ex_script_find_mission(const ExCampaign *campaign, const char *path, const char *preferred,
                                     ExScriptKind *kind);
