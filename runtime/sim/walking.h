/* What a walker does at the end of each step.
 *
 * It takes the best free step towards its goal. If there is none, it queues behind its own group,
 * changes places with any other friend, or looks for a way round. At its camp it pushes a row of
 * those already there inwards, which keeps the camp round, or else settles. It gives up when it
 * has been held up too often by those who do not move.
 *
 * Every march ends: a walker only steps nearer than it has ever been, apart from a limited number
 * of detours and setbacks. */
#pragma once

#include "sim/world.h"

extern const ExEventType ex_halted_event;

void ex_walking_decide(ExWorld *world, ExCharacter *character);
