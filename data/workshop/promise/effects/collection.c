/* The campaign's fires, clouds and other wonders. */
#include "promise/promise.h"
#include "wonders.h"

static const Effect effects[] = {
    {"great_fire", paint_great_fire, 18, 65, .colours = 96, .vast = TRUE},
    {"great_cloud", paint_great_cloud, 18, 110, .colours = 256, .vast = TRUE},
    {"burning_bush", paint_burning_bush, 14, 70, .colours = 160},
    {"mountain_fire", paint_mountain_fire, 12, 80, .colours = 80, .vast = TRUE},
    {"mountain_smoke", paint_mountain_smoke, 14, 120, .colours = 200, .vast = TRUE},
    {"glory", paint_glory, 12, 140, .colours = 256, .vast = TRUE},
    {"gush", paint_gush, 10, 55, .colours = 64},
    {"spray", paint_spray, 14, 80, .colours = 40, .vast = TRUE},
    {"chasm", paint_chasm, 1, 1000, .colours = 256},
    {"glint", paint_glint, 20, 90},
    {0},
};

const Collection effects_collection = {
    .name = "effects",
    .library = PATH_OF_PROMISE,
    .types_file = "effects.json",
    .effects = effects,
};
