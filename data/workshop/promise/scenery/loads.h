/* Things to carry. Each is about as large as the stock firewood, and as flat underneath, since it is drawn on
 * a carrier's raised hands as well as on the ground. */
#pragma once

#include "sheet.h"

void build_kneading_trough(Model *model, const Moment *moment);
void build_coffin(Model *model, const Moment *moment);
void build_water_jar(Model *model, const Moment *moment);
void build_branch(Model *model, const Moment *moment);
void build_manna_basket(Model *model, const Moment *moment);
void build_planks(Model *model, const Moment *moment);
void build_cloth_bale(Model *model, const Moment *moment);
void build_hides(Model *model, const Moment *moment);
void build_gold_chest(Model *model, const Moment *moment);
void build_silver_chest(Model *model, const Moment *moment);
void build_bronze_ingots(Model *model, const Moment *moment);
void build_oil_jar(Model *model, const Moment *moment);
void build_great_stone(Model *model, const Moment *moment);
