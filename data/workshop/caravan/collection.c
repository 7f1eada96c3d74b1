/* The backgrounds, figures and items of the adventure. */
#include "caravan.h"
#include "catalogue.h"
#include "cave.h"
#include "goods.h"
#include "places.h"
#include "townsfolk.h"

#define VIEW_WIDTH 960
#define VIEW_HEIGHT 540

#define BACKGROUND(name) \
    { \
#name, NULL, VIEW_WIDTH, VIEW_HEIGHT, compose_##name, .quality = 76 \
    }

#define FIGURE(file, name) \
    {(file), NULL, 170, 320, compose_##name, &(const Framing){FRAMING_FIGURE}, .colours = 160}, \
    { \
        (file), "portraits", 192, 192, compose_##name, &(const Framing){FRAMING_PORTRAIT}, .quality = 80 \
    }

static const Sheet sheets[] = {
    ITEM(sword), ITEM(shield), ITEM(cloak), ITEM(sling), ITEM(salve),
    ITEM(lamp),  ITEM(rope),   ITEM(key),   ITEM(coins), {0},
};

static const Still stills[] = {
    BACKGROUND(gate),
    BACKGROUND(market),
    BACKGROUND(shop),
    BACKGROUND(well),
    BACKGROUND(cave),
    {"awning", NULL, VIEW_WIDTH, VIEW_HEIGHT, compose_awning, .colours = 48},
    {"cave-mouth", NULL, VIEW_WIDTH, VIEW_HEIGHT, compose_cave_mouth, .colours = 20},
    {"opening", NULL, 176, 132, compose_cave_opening, .colours = 64},
    FIGURE("merchant", merchant),
    FIGURE("old-woman", old_woman),
    FIGURE("guard", guard),
    FIGURE("driver", driver),
    {"chest", NULL, 150, 156, compose_chest, .colours = 96},
    {"chest-open", NULL, 150, 156, compose_open_chest, .colours = 96},
    {"jar", NULL, 80, 120, compose_jar, .colours = 96},
    {0},
};

const Collection caravan_collection = {
    .name = "caravan",
    .library = "campaigns/lost-caravan",
    .types_file = "item-sprites.json",
    .sheets = sheets,
    .stills = stills,
};
