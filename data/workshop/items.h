/* Things that lie on the ground to be picked up. They are larger than life, to be seen beside a person, and
 * each has something dark or strongly coloured that sets it off from sand. */
#pragma once

#include "sheet.h"

void build_item_manna(Model *model, const Moment *moment);
void build_item_bread(Model *model, const Moment *moment);
void build_item_dates(Model *model, const Moment *moment);
void build_item_quail_meat(Model *model, const Moment *moment);
void build_item_water_skin(Model *model, const Moment *moment);
void build_item_balm(Model *model, const Moment *moment);
void build_item_torch(Model *model, const Moment *moment);
void build_item_scroll(Model *model, const Moment *moment);
void build_item_gold(Model *model, const Moment *moment);
void build_item_silver(Model *model, const Moment *moment);
void build_item_linen(Model *model, const Moment *moment);
