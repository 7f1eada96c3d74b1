/* A route is a GArray of ExPoint: each tile on the way, with both ends. */
#pragma once

#include "nav/passage.h"

/* In tiles, where a diagonal step is √2. */
double ex_route_get_length(const GArray *route);

/* The sum of ex_passage_get_time() over its steps. */
uint64_t ex_route_get_time(const GArray *route, const ExPassage *passage);

/* Builds a route step by step, and replaces any recent stretch by a straighter one that costs less. */
typedef struct ExTrail ExTrail;

/* Borrows @passage. */
ExTrail *ex_trail_new(const ExPassage *passage);
void ex_trail_free(ExTrail *trail);

void ex_trail_start(ExTrail *trail, ExPoint at);

/* Each of the @count steps must be open. */
void ex_trail_extend(ExTrail *trail, const uint8_t *ways, guint count);

/* Returns the route, and sets @cost to the sum of ex_passage_get_cost() over its steps. */
GArray *ex_trail_finish(ExTrail *trail, uint64_t *cost);
