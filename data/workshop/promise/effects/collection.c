/* The campaign's fires, clouds and other wonders. */
#include "catalogue.h"
#include "promise/promise.h"

static const Effect effects[] = {
    {0},
};

const Collection effects_collection = {
    .name = "effects",
    .library = PATH_OF_PROMISE,
    .types_file = "effects.json",
    .effects = effects,
};
