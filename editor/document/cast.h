/* Edits of the cast. Each is one step. A member is a type, so own-types.h and usages.h do the rest. */
#pragma once

#include "content/cast.h"
#include "document/document.h"

/* Adds a member, in a colour that few others have, and returns its id. @character_type is NULL for a voice
 * that is never on the stage. */
char *ex_edit_add_cast_member(ExDocument *document, const char *name, const char *character_type,
                              GError **error);

/* Has a named character play the member with its name, which is added if there is none. Returns its id. */
char *ex_edit_add_to_cast(ExDocument *document, const char *chapter, int32_t placement, GError **error);

/* Puts a member on a tile as a copy of @like, or moves the character who plays it there. Returns its id, or
 * 0. */
int32_t ex_edit_place_member(ExDocument *document, const char *chapter, const char *member,
                             const ExPlacement *like, GError **error);

/* The member that has @name in any letter case, or NULL. */
const ExCastMember *ex_cast_find_by_name(const ExCampaign *campaign, const char *name);

/* The first character of @mission who plays @member, or NULL. */
const ExPlacement *ex_cast_find_player(const ExMission *mission, const char *member);
