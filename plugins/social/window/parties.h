/* Between the parties of the graph, which go by addresses, and those of a game's model, which have numbers.
 */
#pragma once

#include "social/runtime/society.h"

/* The circle of a persona or a group, or 0. @address may be NULL. */
int64_t ex_social_find_circle(const ExSocialModel *model, const char *address);

/* That of the group or the persona that @party is or has, or NULL. */
char *ex_social_address_party(const ExSocialModel *model, int64_t party);

/* What a circle thinks of another. Where its members know only some of the others, it is a sample. */
bool ex_social_find_attitude(const ExSocialModel *model, int64_t circle, ExSocialQuantity quantity,
                             int32_t *value);
