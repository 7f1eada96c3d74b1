/* Flow fields that a navigator keeps from one restoring of a world to the next, for a crowd's field across a
 * large map takes tens of milliseconds to spread. It drops those whose ground changes. */
#pragma once

#include "nav/flow.h"
#include "nav/navigator.h"

/* Takes @flow, which is of one of its passages as that is now. */
void ex_navigator_keep_flow(ExNavigator *navigator, ExFlow *flow);

/* Gives back one that has no more than @rings, or NULL. */
ExFlow *ex_navigator_take_flow(ExNavigator *navigator, ExMobility mobility, ExPoint goal, uint32_t rings);
