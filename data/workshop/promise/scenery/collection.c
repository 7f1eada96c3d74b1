/* The campaign's grounds, features, buildings and things to carry. */
#include "catalogue.h"
#include "promise/promise.h"

static const Sheet sheets[] = {
    {0},
};

const Collection scenery_collection = {
    .name = "scenery",
    .library = PATH_OF_PROMISE,
    .types_file = "scenery-sprites.json",
    .sheets = sheets,
};
