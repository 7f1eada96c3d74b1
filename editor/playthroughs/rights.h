/* What a player's controls can order, beyond what session/lapse.h sees to. */
#pragma once

#include "content/playthrough.h"
#include "session/session.h"

/* Makes those of some int64_t @ids who are on the map the first argument of @order, as a player's selection
 * has them. Of an action's, it keeps those whose types list it. */
void ex_rights_select(const ExSession *session, ExOrder *order, const GArray *ids);

/* Fails if no control gives @order, whoever it is for. */
bool ex_rights_check(const ExSession *session, const ExOrder *order, GError **error);

/* The kind of a player's order that calls @function, or EX_N_BID_KINDS. */
ExBidKind ex_bid_kind_of(const char *function);
