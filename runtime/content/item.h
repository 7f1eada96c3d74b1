/* Inventory: the kinds of item, and some of one kind on a tile or in the store. */
#pragma once

#include "content/difficulty.h"
#include "content/types.h"

enum {
    EX_MOST_ITEMS = 1000000000
};

typedef struct {
    EX_TYPE_MEMBERS;
    char *description;
    char *sprite;
    char *sound;
    int32_t health;
    int32_t experience;
    bool cures;
    bool quenches;
    bool lights;
    EX_ROOM(24);
} ExItem;

typedef struct {
    ExNode node;
    char *item;
    int32_t count;
    ExDifficulties only_on;
} ExStock;

typedef struct {
    ExNode node;
    char *item;
    int32_t count;
    int32_t id;
    int32_t x, y;
    ExDifficulties only_on;
} ExPile;

extern ExRecord ex_item_record;
extern const ExRecord ex_stock_record;
extern const ExRecord ex_pile_record;

/* An ExStock as a game has it, without the difficulties. */
extern const ExRecord ex_amount_record;

/* Whether using it does anything by itself. Others are only gathered, or matter to a script. */
bool ex_item_has_effect(const ExItem *item);
