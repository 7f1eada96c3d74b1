/* Which of its ways forwards a walker takes, given who is about.
 *
 * Alone, it takes the cheapest, with a whim of its own between those that are much the same. In a crowd
 * it keeps to its file: it is loath to turn across others or to brush past them, would rather wait
 * a moment for whoever is ahead, and moves over for those who wait to come in. Flow fields lead everyone to
 * the same corner, and without this a wide pass would be used a few abreast. */
#pragma once

#include "sim/walker.h"

/* Whether the walker need not think at all, because straight on is as good as any way and nobody is put
 * out. It needs no more of the walker than its cost, and is so for most steps of a march. */
bool ex_steering_may_carry_on(const ExWalker *walker);

/* Sets the walker's best way, and returns the one to take, which may be held by someone who is worth
 * waiting for. Returns EX_NO_WAY if it can take none. */
int ex_steering_choose(ExWalker *walker);
