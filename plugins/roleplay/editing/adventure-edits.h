/* Edits of an adventure that touch more than one field. Each is one step. */
#pragma once

#include "document/document.h"
#include "roleplay/runtime/location.h"

/* Adds a location, a dialog, a sequence, a condition or a theme, and returns its id. A dialog starts with a
 * page and a sequence with a frame. */
char *ex_roleplay_edit_add_part(ExDocument *document, const ExRecord *record, const char *name,
                                GError **error);

/* Gives a type the value that its @copy has in the field @key. */
bool ex_roleplay_edit_take_field(ExDocument *document, const ExRecord *record, const void *copy,
                                 const char *key, GError **error);

/* Sets where a location is in the graph of exits. */
bool ex_roleplay_edit_move_location(ExDocument *document, const char *id, ExPoint position, GError **error);

/* Adds an exit, and the way back unless there is one. It goes by the free direction that is nearest to
 * @heading, whose y grows southwards. */
bool ex_roleplay_edit_connect(ExDocument *document, const char *from, const char *to, ExPoint heading,
                              GError **error);

/* Whether exits are all that name a location. If so, the second deletes it and them. */
bool ex_roleplay_is_only_walked_to(const ExCampaign *campaign, const char *location);
bool ex_roleplay_edit_delete_location(ExDocument *document, const char *id, GError **error);

/* Adds a small adventure that can be played and won as it is, with a chapter of its own, and returns
 * the id of that chapter. */
char *ex_roleplay_edit_start_adventure(ExDocument *document, GError **error);

/* An id like @stem that none of @items has. They are objects, exits or choices. */
char *ex_roleplay_make_item_id(const ExRecord *record, const GPtrArray *items, const char *stem);
