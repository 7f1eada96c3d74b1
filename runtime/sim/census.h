/* Who is in a region, as scripts ask it. A place keeps the counts as people walk. */
#pragma once

#include "sim/world.h"

void ex_census_register(ExRegistry *registry);
