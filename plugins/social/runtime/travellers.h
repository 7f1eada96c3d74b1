/* Minds that go with their characters to another map (sim/transfer.h), whose model numbers types in its own
 * way.
 *
 * A traveller keeps its persona and its values. Its attitudes towards individuals who share a persona are
 * lost, unless they come too. */
#pragma once

#include "social/runtime/society-private.h"

void ex_social_travellers_depart(ExWorld *world);
void ex_social_travellers_arrive(ExWorld *world);

/* True between those two, while groups have only some of their members. */
bool ex_social_travellers_are_under_way(const ExWorld *world);
