/* Things that people carry. Each is built round a frame, usually a hand's, and points up its z axis. */
#pragma once

#include "model.h"

#define ARROW_LENGTH 19.0f

void gear_add_staff(Model *model, Transform hand);
void gear_add_spear(Model *model, Transform hand);
void gear_add_sword(Model *model, Transform hand);
void gear_add_sickle_sword(Model *model, Transform hand);
void gear_add_sling(Model *model, Transform hand, gboolean loaded);
void gear_add_mallet(Model *model, Transform hand);
void gear_add_loaf(Model *model, Transform hand);

/* Faces +x. With a `nock` it is drawn back to that point, and has an arrow on its string. */
void gear_add_bow(Model *model, Transform hand, const Vector *nock);
void gear_add_arrow(Model *model, Vector nock, Vector direction);
void gear_add_quiver(Model *model, Transform chest);

/* Tongues of fire `height` tall, which flicker as `phase` goes from 0 to 1. */
void gear_add_flame(Model *model, Transform base, float height, float phase);
void gear_add_fire_bowl(Model *model, Transform base, float phase);

/* Shields belong in the left hand, and show the team's colour. */
void gear_add_round_shield(Model *model, Transform hand);
void gear_add_hide_shield(Model *model, Transform hand);
void gear_add_tall_shield(Model *model, Transform hand, Rgb hide);

void gear_add_helmet(Model *model, Transform head, Material material);
void gear_add_jar(Model *model, Transform base);
void gear_add_basket(Model *model, Transform base);
void gear_add_bundle(Model *model, Transform chest, Rgb cloth);
