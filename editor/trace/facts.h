/* The live fields of someone in a game, in a designer's words. */
#pragma once

#include "session/session.h"
#include "trace/remarks.h"

/* An ExRemark for each, whose text is its label and whose detail is its value. The dead have a few, and those
 * who are not on the map have one. */
GArray *ex_facts_list(const ExSession *session, int64_t id);

/* Whom someone fights, flees, follows or has an errand with; or NULL. */
const ExCharacter *ex_facts_find_target(const ExWorld *world, const ExCharacter *character);
