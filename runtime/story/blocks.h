/* Running single blocks: calls of registered functions, and conditions.
 *
 * A call that needs someone who is not to be had, such as the first of an empty group, is passed over, and
 * such a condition is false. */
#pragma once

#include "story/story.h"

/* Sets @arguments to a record of the phrase's function, or to NULL if the call is to be passed over. */
bool ex_phrase_read_arguments(const ExScope *scope, const ExPhrase *phrase, const GPtrArray *operands,
                              void **arguments, GError **error);

/* Returns null for a call that is passed over. */
ExValue *ex_phrase_call(const ExScope *scope, const ExPhrase *phrase, const GPtrArray *operands,
                        GError **error);

/* The rest stop the game, with the block's place, if they fail. */

const ExPhrase *ex_block_find_phrase(const ExScope *scope, ExFamily family, const ExBlock *block);

/* Whether all of some conditions hold. */
bool ex_conditions_hold(const ExScope *scope, const GPtrArray *conditions);

/* For a step that has a function to call. */
bool ex_block_call(const ExScope *scope, const ExPhrase *phrase, const ExBlock *step);
