/* Edits of the two lists of a mission's briefing. A list's @key is "passages" or "questions". */
#pragma once

#include "document/document.h"

/* The address of the item at @index. */
char *ex_address_of_briefing_item(const char *chapter, const char *key, guint index);

/* Adds an empty item at the end. */
bool ex_edit_add_briefing_item(ExDocument *document, const char *chapter, const char *key, GError **error);
