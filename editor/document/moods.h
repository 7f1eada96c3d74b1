/* Edits of the portraits of a member of the cast. Each is one step. A @mood of NULL is its usual one. */
#pragma once

#include "content/cast.h"
#include "document/document.h"

/* Adds the mood if it is new. @path may be NULL. */
bool ex_edit_set_portrait(ExDocument *document, const char *member, const char *mood, const char *path,
                          GError **error);

/* A mood like @name, which may be any text, that @member does not have. */
char *ex_mood_make_id(const ExCastMember *member, const char *name);

/* The member's lines in that mood follow. */
bool ex_edit_rename_mood(ExDocument *document, const char *member, const char *mood, const char *name,
                         GError **error);

/* Lines in that mood then show the usual portrait. */
bool ex_edit_remove_mood(ExDocument *document, const char *member, const char *mood, GError **error);
