/* How friends let a walker by. */
#pragma once

#include "sim/walker.h"

/* Has the idle friend in the next tile step aside, or else change places, and takes that tile. Returns
 * false if the friend can do neither. */
bool ex_yielding_ask(const ExWalker *walker, int way);

/* The same for a walker with no other way in: a winding row of idle friends moves up to the nearest free
 * tile, however far that is. */
bool ex_yielding_squeeze_in(const ExWalker *walker, int way);

/* Looks for a ring of at most @most friends, from the one in the next tile, in which each waits for the
 * next and the last for the walker. If there is one, they all step at once. Two who meet head on are
 * the smallest ring. */
bool ex_yielding_rotate(const ExWalker *walker, int way, guint most);
