/* The console's functions that place and remove buildings. Each is one undo step. */
#pragma once

#include "schema/registry.h"

void ex_building_functions_register(ExRegistry *registry);
