/* Edits of a campaign's playthroughs, in either form. Each is one step, and each that makes a file returns
 * its path. A name is an id, which no other playthrough has. */
#pragma once

#include "content/playthrough.h"
#include "document/document.h"

/* NULL if there is none of that name. */
const ExFile *ex_campaign_find_playthrough(const ExCampaign *campaign, const char *name);

/* @stem, with a number after it if it is taken. */
char *ex_playthrough_suggest_name(const ExCampaign *campaign, const char *stem);

/* The name for what someone has typed. @own is the path of a playthrough that may have it already, or NULL.
 */
char *ex_playthrough_make_name(const ExCampaign *campaign, const char *typed, const char *own,
                               GError **error);

/* Adds a copy of @playthrough. */
char *ex_edit_add_playthrough(ExDocument *document, const char *name, const ExPlaythrough *playthrough,
                              GError **error);

/* Adds a script for @chapter, from a template. */
char *ex_edit_add_lua_playthrough(ExDocument *document, const char *chapter, GError **error);

/* Puts a copy of @playthrough in the place of one that is no script, and under @name. */
char *ex_edit_change_playthrough(ExDocument *document, const char *path, const char *name,
                                 const ExPlaythrough *playthrough, GError **error);

char *ex_edit_rename_playthrough(ExDocument *document, const char *path, const char *name, GError **error);
bool ex_edit_delete_playthrough(ExDocument *document, const char *path, GError **error);
