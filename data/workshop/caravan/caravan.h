/* The collection of the campaign "The Lost Caravan". */
#pragma once

#include "collection.h"

extern const Collection caravan_collection;
