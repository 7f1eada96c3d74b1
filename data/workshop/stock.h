/* The collections of the stock library. */
#pragma once

#include "collection.h"

extern const Collection stock_collection;
extern const Collection stock_effects_collection;
