/* What the map shows of the player's orders. */
#pragma once

#include "player/commander.h"
#include "render/frame.h"

/* A ring round the goal of an order. It closes and fades as @left goes from 1 to 0. */
void ex_order_marks_add_ring(ExFrame *frame, ExPoint goal, bool is_hostile, double left);

/* The path that is being set, and the orders that wait for the end of the pause. */
void ex_order_marks_add(ExFrame *frame, const ExCommander *commander, double moment);
