/* Items that a plugin gives a meaning of its own, when the player or the story uses one on a character. */
#pragma once

#include "schema/plugin.h"
#include "sim/world.h"

typedef struct {
    /* Whether the other two stand in for the core's rules, for this item. */
    bool (*claims)(const ExItem *item);
    bool (*would_help)(const ExWorld *world, const ExItem *item, const ExCharacter *character);
    /* The store has one. It takes that out, if it is used up, and may call ex_inventory_apply(). */
    void (*use)(ExWorld *world, const ExItem *item, ExCharacter *character);
} ExItemRules;

/* Takes an ExItemRules. */
extern const ExExtensionPoint ex_item_rules_point;
