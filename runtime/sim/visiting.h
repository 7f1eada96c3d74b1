/* Who is in a building.
 *
 * Nothing counts them as they walk: a count is a look at the building's tiles. For its events, each
 * building is looked at a few times a second. */
#pragma once

#include "sim/world.h"

extern const ExRecord ex_visit_record;
extern const ExEventType ex_building_entered_event;
extern const ExEventType ex_building_emptied_event;

/* Notes who starts indoors, which is no event. */
void ex_visiting_start(ExWorld *world);

void ex_visiting_step(ExWorld *world);
bool ex_visiting_is_at_rest(const ExWorld *world);
void ex_visiting_register(ExRegistry *registry);
