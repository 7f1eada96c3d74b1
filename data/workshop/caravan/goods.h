/* What the adventurer finds and buys. The items are sprites, which serve as their icons too. */
#pragma once

#include "still.h"

void build_item_sword(Model *model, const Moment *moment);
void build_item_shield(Model *model, const Moment *moment);
void build_item_cloak(Model *model, const Moment *moment);
void build_item_sling(Model *model, const Moment *moment);
void build_item_salve(Model *model, const Moment *moment);
void build_item_lamp(Model *model, const Moment *moment);
void build_item_rope(Model *model, const Moment *moment);
void build_item_key(Model *model, const Moment *moment);
void build_item_coins(Model *model, const Moment *moment);

Shot compose_chest(Model *model, const void *design);
Shot compose_open_chest(Model *model, const void *design);
Shot compose_jar(Model *model, const void *design);
