/* Between a game's orders, which have the ids of that one game, and a playthrough's. Both are good only for
 * the moment at which they are asked. */
#pragma once

#include "content/playthrough.h"
#include "playthroughs/roll.h"
#include "session/session.h"

/* NULL for an order that is of no kind that a playthrough has. */
ExBid *ex_bid_from_order(const ExOrder *order, const ExSession *session, const ExRoll *roll);

/* Fails if nobody, or nothing, is found for it; with EX_ERROR_NOT_FOUND if they may yet be spawned. */
ExOrder *ex_bid_to_order(const ExBid *bid, const ExSession *session, const ExRoll *roll, GError **error);

/* The one character whom @who names, or of several, the first who is on the map. 0 on failure. */
int64_t ex_roll_find_one(const ExRoll *roll, const ExWorld *world, const ExValue *who, GError **error);
