/* The functions with which a script edits and inspects the regions of the open chapter's map. */
#pragma once

#include "schema/registry.h"

void ex_region_functions_register(ExRegistry *registry);
