/* The lions, their prey and their country. Palettes are small, and rare actions face one way or four, to
 * keep the example light. */
#include "catalogue.h"
#include "finds.h"
#include "lions.h"
#include "prey.h"
#include "pride.h"
#include "savanna.h"
#include "views.h"

#define TROT_FRAMES 6
#define PORTRAIT_SIZE 192

#define ANIMAL(model, name, suffix, what, directions, length, time) \
    { \
        .id = #name suffix, .subject = #name, .build = (model), .design = &(name), .finish = &figure, \
        .variants = 1, .character = TRUE, .colours = 24, .action = (what), .ways = (directions), \
        .frames = (length), .frame_ms = (time) \
    }

#define FEAT(name, ...) ANIMAL(build_pride_lion, name, __VA_ARGS__)

#define LION(name) \
    FEAT(name, "_stand", ACTION_STAND, 8, 1, 0), FEAT(name, "_walk", ACTION_WALK, 8, TROT_FRAMES, 0), \
        FEAT(name, "_lie", ACTION_SIT, 8, 1, 0), FEAT(name, "_sleep", ACTION_SLEEP, 1, 2, 1200), \
        FEAT(name, "_eat", ACTION_EAT, 4, 2, 350), FEAT(name, "_roar", ACTION_ROAR, 1, ROAR_FRAMES, 300), \
        FEAT(name, "_swipe", ACTION_ATTACK, 4, SWIPE_FRAMES, 180), \
        FEAT(name, "_nuzzle", ACTION_NUZZLE, 4, 2, 600), FEAT(name, "_dead", ACTION_DEAD, 1, 1, 0)

#define LEAPING_LION(name) LION(name), FEAT(name, "_jump", ACTION_JUMP, 4, LEAP_FRAMES, 160)

#define PREY(name) \
    ANIMAL(build_grazer, name, "_stand", ACTION_STAND, 8, 1, 0), \
        ANIMAL(build_grazer, name, "_walk", ACTION_WALK, 8, TROT_FRAMES, 0), \
        ANIMAL(build_grazer, name, "_graze", ACTION_EAT, 4, 1, 0), \
        ANIMAL(build_grazer, name, "_dead", ACTION_DEAD, 1, 1, 0)

#define SCENERY(name, look, count) \
    { \
        .id = #name, .build = build_##name, .finish = &(look), .variants = (count), .frames = 1, \
        .colours = 32 \
    }

#define PORTRAIT(name, suffix, mood) \
    { \
#name suffix, "portraits", PORTRAIT_SIZE, PORTRAIT_SIZE, compose_lion_portrait, \
            &(const Sitting){&(name), (mood) }, .quality = 74 \
    }

#define PORTRAITS(name) \
    PORTRAIT(name, "", MOOD_CALM), PORTRAIT(name, "-happy", MOOD_HAPPY), PORTRAIT(name, "-sad", MOOD_SAD)

#define PORTRAITS_WITH_ANGER(name) PORTRAITS(name), PORTRAIT(name, "-angry", MOOD_ANGRY)

static const Ground grounds[] = {
    {"savanna", paint_savanna, 1, .colours = 40},
    {"dry_grass", paint_dry_grass, 1, .colours = 40},
    {"mud", paint_mud, 1, .colours = 40},
    {0},
};

static const Sheet sheets[] = {
    LION(kojo),
    LION(aba),
    LEAPING_LION(sefu),
    LEAPING_LION(amadi),
    LION(denisha),
    LEAPING_LION(safara),
    LION(wekesa),
    LION(zabia),
    LEAPING_LION(binta),
    FEAT(binta, "_roll", ACTION_ROLL, 1, 6, 200),
    LION(mosi),
    PREY(springbok),
    PREY(oryx),
    PREY(zebra),
    PREY(wildebeest),
    PREY(elephant_calf),
    SCENERY(tall_grass, wisps, SCENERY_VARIANTS),
    SCENERY(shade_tree, foliage, 1),
    SCENERY(dead_tree, stone, 2),
    SCENERY(termite_mound, stone, 2),
    SCENERY(kopje, stone, 3),
    ITEM(bone),
    ITEM(stick),
    ITEM(bermuda_grass),
    ITEM(meat),
    ITEM(carcass),
    ITEM(herb),
    {0},
};

static const Still stills[] = {
    PORTRAITS_WITH_ANGER(kojo),
    PORTRAITS(aba),
    PORTRAITS_WITH_ANGER(sefu),
    PORTRAITS_WITH_ANGER(amadi),
    PORTRAITS(denisha),
    PORTRAITS(safara),
    PORTRAITS(wekesa),
    PORTRAITS(zabia),
    PORTRAITS(binta),
    PORTRAITS_WITH_ANGER(mosi),
    {"title", "menus", 1440, 810, compose_pride_title, .quality = 72},
    {"journey", "menus", 1200, 800, compose_pride_journey, .quality = 66},
    {0},
};

const Collection pride_collection = {
    .name = "pride",
    .library = "campaigns/prince-of-pride",
    .types_file = "sprites.json",
    .grounds = grounds,
    .sheets = sheets,
    .stills = stills,
};
