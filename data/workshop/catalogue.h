/* The finishes, and shorthand for the entries in a collection's table of sheets. That for characters is in
 * repertoire.h. */
#pragma once

#include "buildings.h"
#include "collection.h"

static const Finish figure = {.outline = 0.58f, .occlusion_reach = 1.6f};
static const Finish stone = {.outline = 0.4f, .occlusion_reach = 3.5f};
static const Finish foliage = {.outline = 0.22f, .occlusion_reach = 3};
static const Finish wisps = {.outline = 0.08f, .occlusion_reach = 1.5f};

#define FEATURE(name, look, count) \
    { \
        .id = #name, .build = build_##name, .finish = &(look), .variants = (count), .frames = 1 \
    }

#define BUILDING(name, model, ...) \
    { \
        .id = (name), .folder = "buildings", .build = build_##model, \
        .design = &(const Building){__VA_ARGS__}, .finish = &stone, .variants = 1, .frames = 1 \
    }

#define ENTERED(name, model, ...) \
    BUILDING(name, model, LAYER_EXTERIOR, __VA_ARGS__), \
        BUILDING(name "_back", model, LAYER_BACK, __VA_ARGS__), \
        BUILDING(name "_front", model, LAYER_FRONT, __VA_ARGS__)

#define ITEM(name) \
    { \
        .id = "item_" #name, .folder = "items", .build = build_item_##name, .finish = &figure, \
        .variants = 1, .frames = 1 \
    }
