/* The Tabernacle before it is furnished, the four things that the player carries into it, and the loom. */
#include "catalogue.h"
#include "loom.h"
#include "promise/promise.h"

#define FURNISHING(name) BUILDING(#name, name, LAYER_EXTERIOR)

static const Sheet sheets[] = {
    BUILDING("empty_tabernacle_back", empty_tabernacle, LAYER_BACK),
    BUILDING("empty_tabernacle_front", empty_tabernacle, LAYER_FRONT),
    FURNISHING(ark_of_testimony),
    FURNISHING(table_of_bread),
    FURNISHING(lampstand),
    FURNISHING(incense_altar),
    FURNISHING(loom),
    {0},
};

const Collection furnishings_collection = {
    .name = "furnishings",
    .library = PATH_OF_PROMISE,
    .types_file = "furnishings-sprites.json",
    .sheets = sheets,
};
