/* Edits of many items of one list at once. Each is one command and one change, however many they are. */
#pragma once

#include "document/document.h"

/* Changes @item, which is a copy of the one at @index. It leaves the id alone, and keeps each field within
 * its range. */
typedef bool (*ExItemEdit)(void *item, guint index, gpointer data, GError **error);

/* In both, @indexes are guints that ascend, into the list @key of the record at @address. */

bool ex_document_edit_items(ExDocument *self, const char *address, const char *key, const GArray *indexes,
                            ExItemEdit edit, gpointer data, GError **error);
bool ex_document_remove_items(ExDocument *self, const char *address, const char *key, const GArray *indexes,
                              GError **error);
