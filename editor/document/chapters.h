/* Edits of a campaign's list of chapters. Each is one step. */
#pragma once

#include "document/document.h"
#include "schema/registry.h"

/* Its title, or else its id. */
const char *ex_chapter_get_label(const ExCampaign *campaign, const char *id);

/* The ids of the missions on a map. The array borrows them. */
GPtrArray *ex_campaign_list_missions_on(const ExCampaign *campaign, const char *map);

/* Whether deleting the chapter would delete its map too. */
bool ex_chapter_owns_map(const ExCampaign *campaign, const char *id);

/* Adds an empty mission on a map that is there already, as the last chapter, and returns its id. */
char *ex_edit_add_chapter(ExDocument *document, const char *title, const char *map, GError **error);

/* The copy follows the original, and shares its map unless it @copies_map. @title may be NULL. Returns its
 * id. */
char *ex_edit_duplicate_chapter(ExDocument *document, const char *id, const char *title, bool copies_map,
                                GError **error);

bool ex_edit_set_chapter_title(ExDocument *document, const char *id, const char *title, GError **error);

/* @index counts from 0, and may be past the end. */
bool ex_edit_move_chapter(ExDocument *document, const char *id, guint index, GError **error);

/* Takes a mission out of the order of play, or puts it at the end of that. */
bool ex_edit_list_chapter(ExDocument *document, const char *id, bool is_listed, GError **error);

/* Deletes its mission too, and its map if no other mission is on that. A broken file is only unlisted. A camp
 * is deleted and duplicated as a chapter is, and the chapters that it followed are left without one. */
bool ex_edit_delete_chapter(ExDocument *document, const char *id, GError **error);

/* The script functions for these, and for resizing a map. */
void ex_chapter_functions_register(ExRegistry *registry);
