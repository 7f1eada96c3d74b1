/* The console's functions for replacing ground and for stamps. */
#pragma once

#include "schema/registry.h"

void ex_area_functions_register(ExRegistry *registry);
