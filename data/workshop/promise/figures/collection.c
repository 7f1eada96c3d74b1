/* The campaign's people, animals and portraits. */
#include "catalogue.h"
#include "promise/promise.h"

static const Sheet sheets[] = {
    {0},
};

const Collection figures_collection = {
    .name = "figures",
    .library = PATH_OF_PROMISE,
    .types_file = "figures-sprites.json",
    .sheets = sheets,
};
