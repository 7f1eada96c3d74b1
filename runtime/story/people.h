/* The characters that an operand stands for. */
#pragma once

#include "story/story.h"

/* Whether its source is some characters, and not a value that may hold their ids. */
bool ex_people_are_named(const ExOperand *operand);

/* Their int64_t ids, in order. A character or a crowd that is named has its dead and its absent too; any
 * other set has only those who are on the map. */
GArray *ex_people_list(const ExScope *scope, const ExOperand *operand, GError **error);

/* Visits those who are on the map, in no order. For a set that is named, it makes no list and charges no
 * work. */
bool ex_people_foreach(const ExScope *scope, const ExOperand *operand, ExCharacterVisit visit, gpointer data,
                       GError **error);

/* Whether one is among them, without making the list. It is true of the dead as of the living. */
bool ex_people_include(const ExScope *scope, const ExOperand *operand, int64_t id, bool *included,
                       GError **error);

/* Where someone is, or lies. */
bool ex_people_locate(const ExWorld *world, int64_t id, ExPoint *at);

/* Of someone who is alive or dead, or whose leaving is the scope's event. NULL for anyone else. */
const ExCharacterType *ex_people_find_type(const ExScope *scope, int64_t id);
