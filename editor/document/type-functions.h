/* The console's functions that change types, and that find, rename and delete anything. */
#pragma once

#include "schema/registry.h"

void ex_type_functions_register(ExRegistry *registry);
