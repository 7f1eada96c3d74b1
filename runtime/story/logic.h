/* The blocks for what Lua has operators for: variables, comparisons, arithmetic and luck. */
#pragma once

#include "schema/registry.h"

void ex_logic_register(ExRegistry *registry);
