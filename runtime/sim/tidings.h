/* What the chapter's triggers and handlers hear of a visit (see travel.h).
 *
 * They hear nothing while it lasts, for their steps would act on the wrong stage. What concerns them is kept
 * as a tiding until the return: the events at home that they had yet to hear, changes of the campaign's
 * variables, and the loading of a saved game. */
#pragma once

#include "sim/world.h"

extern const ExRecord ex_tiding_record;

/* Whether they may hear @event now. */
static inline bool ex_tidings_admit(const ExWorld *world, const ExEvent *event)
{
    return !event->is_abroad && !ex_world_is_abroad(world);
}

/* Keeps one that they may not, if it concerns them. */
void ex_tidings_keep(ExWorld *world, const ExEvent *event);

/* Keeps a change of one of the campaign's variables for each former venue, to hear of on the return there. */
void ex_tidings_spread(ExWorld *world, const ExEvent *event);

/* NULL if there is none of that name. */
typedef const ExEventType *(*ExEventTypeFind)(const char *name, gconstpointer data);

/* Reports those that were kept, once the game is home. Returns whether there were any. */
bool ex_tidings_release(ExWorld *world, ExEventTypeFind find, gconstpointer data);
