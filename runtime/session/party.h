/* Bringing characters together for a head start. Private to this folder. */
#pragma once

#include "session/session.h"

/* Puts them on the free tiles nearest to @at, without their orders and routines. The two lists are as in
 * ExHeadStart. It is no order, so only a game that is being started may do this. */
bool ex_party_bring(ExSession *session, const GArray *placements, const GPtrArray *cast, ExPoint at,
                    GError **error);
