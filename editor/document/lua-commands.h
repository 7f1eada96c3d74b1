/* The commands that Lua files add to the editor: those in the campaign's folder "commands", and the user's
 * own. */
#pragma once

#include "document/document.h"
#include "document/mask.h"
#include "script/script.h"

typedef struct {
    char *label;
    char *key;  /* as it was written, or NULL */
    char *file; /* a path within the campaign, or an absolute one */
    guint line;
} ExLuaCommand;

/* What a command is run on. */
typedef struct {
    const char *chapter;     /* may be NULL */
    const GArray *selection; /* the int32_t ids of placements */
    const char *chosen;      /* an address, or NULL */
    const ExMask *area;      /* may be NULL */
    ExPoint pointer;
} ExCommandTarget;

char *ex_lua_commands_dup_own_folder(void);

/* An array of ExLuaCommand. A file that fails gives none, and a problem. */
GPtrArray *ex_lua_commands_list(const ExRegistry *registry, const ExCampaign *campaign, ExProblems *problems);

/* One undo step, or no change if it fails. */
bool ex_lua_command_run(const ExLuaCommand *command, ExDocument *document, const ExRegistry *registry,
                        const ExCommandTarget *target, ExScriptPrint print, gpointer print_data,
                        GError **error);
