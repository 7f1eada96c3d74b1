/* The functions that tell characters where to go, or to stay. */
#pragma once

#include "sim/world.h"

void ex_orders_register(ExRegistry *registry);
