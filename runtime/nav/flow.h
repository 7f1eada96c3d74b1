/* A flow field: the cost of the quickest route from each tile to one goal, shared by all who go there.
 *
 * It spreads from the goal only as far as it is asked. Its answers are exact, so they depend on
 * neither the order of the questions nor on whether it was thrown away and built again. */
#pragma once

#include "nav/passage.h"

#define EX_UNREACHABLE UINT32_MAX

typedef struct ExFlow ExFlow;

/* @goal can be stood on. The field borrows @terrain, which must not change under it. */
ExFlow *ex_flow_new(const ExTerrain *terrain, ExMobility mobility, ExPoint goal);
void ex_flow_free(ExFlow *flow);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExFlow, ex_flow_free)

/* In the units of ex_step_cost(). */
uint32_t ex_flow_get_cost(ExFlow *flow, ExPoint from);

size_t ex_flow_get_bytes(const ExFlow *flow);
