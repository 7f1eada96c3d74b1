/* Things that people carry. Each is built round a frame, usually a hand's, and points up its z axis. */
#pragma once

#include "model.h"

void gear_add_staff(Model *model, Transform hand);
void gear_add_spear(Model *model, Transform hand);
void gear_add_sword(Model *model, Transform hand);

/* Shields belong in the left hand, and show the team's colour. */
void gear_add_round_shield(Model *model, Transform hand);
void gear_add_tall_shield(Model *model, Transform hand, Rgb hide);

void gear_add_helmet(Model *model, Transform head, Material material);
void gear_add_jar(Model *model, Transform base);
void gear_add_basket(Model *model, Transform base);
void gear_add_bundle(Model *model, Transform chest, Rgb cloth);
