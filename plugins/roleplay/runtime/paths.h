/* The three trees: of attributes, of items and of skills.
 *
 * Each of those types names its branch, such as "weapons.swords", and its path is that, a dot and its id. A
 * path names one of them, or a branch with all that is on it. An id alone will do too, and an empty path is
 * the whole tree. */
#pragma once

#include "roleplay/runtime/sheet-types.h"

const ExRecord *ex_roleplay_tree_get_record(ExRoleplayTree tree);

/* @leaf is a type of the tree's record. The first returns NULL for one at the root. */
const char *ex_roleplay_get_branch(ExRoleplayTree tree, const ExType *leaf);
char *ex_roleplay_dup_path(ExRoleplayTree tree, const ExType *leaf);

/* @path may be NULL. */
bool ex_roleplay_path_covers(const char *path, ExRoleplayTree tree, const ExType *leaf);

/* The const ExType that @path names, in the campaign's order. The array borrows them, and may be empty. */
GPtrArray *ex_roleplay_path_list(const ExCampaign *campaign, ExRoleplayTree tree, const char *path);

/* Fails, with a guess at what was meant, if it names nothing. */
bool ex_roleplay_path_check(const ExCampaign *campaign, ExRoleplayTree tree, const char *path,
                            GError **error);

/* The one that it names. Fails for a branch. */
const void *ex_roleplay_path_find(const ExCampaign *campaign, ExRoleplayTree tree, const char *path,
                                  GError **error);

/* Fails unless it is NULL, or ids with dots between them. */
bool ex_roleplay_path_check_spelling(const char *path, GError **error);
