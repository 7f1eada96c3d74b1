/* An order as a sentence, for lists that people read. */
#pragma once

#include "session/session.h"

/* Such as "Move Moses to (12, 40)", in the program's language. Characters are named as @session has them now,
 * so ask just before the order is obeyed. @names is as for ex_character_recall(). */
char *ex_order_describe(const ExOrder *order, const ExSession *session, GHashTable *names);

/* A character's name or, without one, its type and its id. It may be dead or absent. */
char *ex_character_describe(const ExWorld *world, int64_t id);

/* The same, but one of whom @world knows nothing goes by what @names, unless NULL, has for its int64_t id. */
char *ex_character_recall(const ExWorld *world, int64_t id, GHashTable *names);

/* The function that @order calls, or NULL. */
const ExFunction *ex_order_get_function(const ExOrder *order, const ExRegistry *registry);

/* What @order gives for one of the fields of its @function's arguments, or NULL. */
const ExValue *ex_order_get_argument(const ExOrder *order, const ExFunction *function, const ExField *field);

/* The same as int64_t ids, for a field of the kind numbers. NULL if it gives none that can be read. */
GArray *ex_order_dup_ids(const ExOrder *order, const ExFunction *function, const ExField *field);
