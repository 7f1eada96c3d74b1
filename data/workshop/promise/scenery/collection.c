/* The campaign's grounds, features, buildings and things to carry. */
#include "camp.h"
#include "catalogue.h"
#include "dwellings.h"
#include "growth.h"
#include "landmarks.h"
#include "loads.h"
#include "monuments.h"
#include "orchard.h"
#include "promise/promise.h"
#include "ramparts.h"
#include "repertoire.h"
#include "soils.h"

/* An outline would show where two lengths of wall meet, and would dirty the manna. */
static const Finish seamless = {.occlusion_reach = 3.5f};

#define STRUCTURE(name, look, count) \
    { \
        .id = #name, .folder = "buildings", .build = build_##name, \
        .design = &(const Building){LAYER_EXTERIOR}, .finish = &(look), .variants = (count), .frames = 1 \
    }

static const Ground grounds[] = {
    {"silt", paint_silt, 1},
    {"field", paint_field, 1},
    {"seabed", paint_seabed, 1},
    {"granite", paint_granite, 1},
    {"basalt", paint_basalt, 1},
    {"meadow", paint_meadow, 1},
    {0},
};

static const Sheet sheets[] = {
    FEATURE(olive, foliage, TREE_VARIANTS),
    FEATURE(fig, foliage, TREE_VARIANTS),
    FEATURE(pomegranate, foliage, TREE_VARIANTS),
    FEATURE(oak, foliage, TREE_VARIANTS),
    FEATURE(tamarisk, foliage, TREE_VARIANTS),
    FEATURE(vine, foliage, SCENERY_VARIANTS),
    FEATURE(papyrus, foliage, SCENERY_VARIANTS),
    FEATURE(wheat, wisps, SCENERY_VARIANTS),
    FEATURE(coral, foliage, CORAL_VARIANTS),
    {.id = "manna",
     .build = build_manna,
     .finish = &seamless,
     .variants = SCENERY_VARIANTS,
     .frames = GLITTER_FRAMES,
     .frame_ms = 190,
     .shadowless = TRUE},
    FEATURE(crag, stone, CRAG_VARIANTS),
    FEATURE(cairn, stone, 3),
    FEATURE(boundary_stone, stone, 3),
    FEATURE(brick_stack, stone, SCENERY_VARIANTS),
    FEATURE(jars, stone, SCENERY_VARIANTS),
    FEATURE(obelisk, stone, 1),
    {.id = "banner",
     .build = build_banner,
     .finish = &stone,
     .variants = BANNER_VARIANTS,
     .frames = FLUTTER_FRAMES,
     .frame_ms = 140},
    STRUCTURE(hut, stone, DWELLING_VARIANTS),
    BUILDING("hut_back", hut, LAYER_BACK),
    BUILDING("hut_front", hut, LAYER_FRONT),
    STRUCTURE(villa, stone, 2),
    STRUCTURE(granary, stone, 1),
    STRUCTURE(pylon, stone, 1),
    STRUCTURE(pyramid, stone, 1),
    STRUCTURE(egyptian_tomb, stone, 1),
    STRUCTURE(colossus, stone, 1),
    STRUCTURE(throne, stone, 1),
    STRUCTURE(house, stone, DWELLING_VARIANTS),
    STRUCTURE(tower, stone, 1),
    STRUCTURE(city_gate, stone, 1),
    STRUCTURE(wall_across, seamless, 1),
    STRUCTURE(wall_down, seamless, 1),
    STRUCTURE(horeb_rock, stone, 1),
    STRUCTURE(memorial, stone, 1),
    STRUCTURE(tabernacle_sockets, stone, 1),
    STRUCTURE(tabernacle_frame, stone, 1),
    OBJECT(kneading_trough, 1),
    OBJECT(coffin, 1),
    OBJECT(water_jar, 1),
    OBJECT(branch, 1),
    OBJECT(manna_basket, 1),
    OBJECT(planks, 1),
    OBJECT(cloth_bale, 1),
    OBJECT(hides, 1),
    OBJECT(gold_chest, 1),
    OBJECT(silver_chest, 1),
    OBJECT(bronze_ingots, 1),
    OBJECT(oil_jar, 1),
    OBJECT(great_stone, 1),
    OBJECT(bronze_serpent, 1),
    OBJECT(broken_tablets, 1),
    OBJECT(serpent_site, FLICKER_FRAMES),
    {0},
};

const Collection scenery_collection = {
    .name = "scenery",
    .library = PATH_OF_PROMISE,
    .types_file = "scenery-sprites.json",
    .grounds = grounds,
    .sheets = sheets,
};
