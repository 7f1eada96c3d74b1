/* The collection of the campaign "Prince of Pride". */
#pragma once

#include "collection.h"

extern const Collection pride_collection;
