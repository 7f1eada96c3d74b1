/* What a mission's story names and points at: its triggers, objectives, counters, variables and cutscenes.
 *
 * A link of the story outlasts what it names, as a listed problem. Emptying it would change its meaning
 * without a word: an event at a deleted mark would be one at any mark. So nothing new may take such an id by
 * chance. */
#pragma once

#include "content/variable.h"
#include "document/document.h"
#include "document/mask.h"

/* Whether the references in @field stay when what they name is deleted. */
bool ex_field_is_story_link(const ExRecord *holder, const ExField *field);

/* The kind of record within its file that a field of @data names, or NULL. */
const ExRecord *ex_field_get_named(const ExRecord *holder, const ExField *field, const void *data);

/* The number that such a field holds, or 0. */
int64_t ex_field_get_named_number(const ExField *field, const void *data);

/* The set of the ids, as text, of the items of @record that it names. */
GHashTable *ex_story_list_named(const ExMission *mission, const ExRecord *record);
bool ex_story_names_number(GHashTable *named, int64_t number);

/* The first number from @number on that is not in such a set. */
int64_t ex_story_skip_named(GHashTable *named, int64_t number);

/* The tile that a variable starts with. False if it has none. */
bool ex_variable_get_tile(const ExVariable *variable, ExPoint *tile);
void ex_variable_set_tile(ExVariable *variable, ExPoint tile);

/* Moves the tiles that it gives within @area. */
void ex_edit_shift_story(ExDocument *document, const ExFile *mission_file, const ExMask *area, ExPoint by);
