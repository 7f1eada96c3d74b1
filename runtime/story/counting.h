/* The functions that count, sift and place sets of characters, which blocks have no loops for. */
#pragma once

#include "schema/registry.h"

void ex_counting_register(ExRegistry *registry);
