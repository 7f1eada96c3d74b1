/* The collections of the campaign "The Path of Promise". Each is listed in its own folder's collection.c. */
#pragma once

#include "collection.h"

extern const Collection figures_collection;
extern const Collection furnishings_collection;
extern const Collection scenery_collection;
extern const Collection effects_collection;
extern const Collection signs_collection;
