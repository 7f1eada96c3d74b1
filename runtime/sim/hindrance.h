/* What a walker does when it cannot go forwards.
 *
 * It has an idle friend make way, or changes places with one who meets it head on. It pushes into its camp
 * or settles there. It sleeps in a queue until someone ahead moves, or goes round whoever will not, and
 * gives up when there is no way round. */
#pragma once

#include "sim/walker.h"

/* All its ways forwards are held. Returns false if it has other ways forwards now, and must choose again. */
bool ex_hindrance_overcome(ExWalker *walker);

/* Sleeps until someone in a way forwards moves, or for @ticks. */
void ex_hindrance_sleep(const ExWalker *walker, guint ticks);

/* Waits a moment for room to step. */
void ex_hindrance_pause(const ExWalker *walker);

/* Looks for a detour, or waits, or gives up. */
void ex_hindrance_get_round(const ExWalker *walker);
