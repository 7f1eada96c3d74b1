/* What a lion can pick up. */
#pragma once

#include "sheet.h"

void build_item_bone(Model *model, const Moment *moment);
void build_item_stick(Model *model, const Moment *moment);
void build_item_bermuda_grass(Model *model, const Moment *moment);
void build_item_meat(Model *model, const Moment *moment);
void build_item_carcass(Model *model, const Moment *moment);
void build_item_herb(Model *model, const Moment *moment);
