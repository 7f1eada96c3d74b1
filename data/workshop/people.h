/* The cast: who wears what, and what they carry. */
#pragma once

#include "skeleton.h"

#define HEBREW_SKIN 0xcf9868
#define PALE_SKIN 0xdba678
#define EGYPTIAN_SKIN 0xac7046
#define BLACK_HAIR 0x2a1b12
#define BROWN_HAIR 0x4c2e1a
#define GREY_HAIR 0x6a625c
#define SILVER_HAIR 0xd4d2d0
#define WHITE_HAIR 0xf8f6f0
#define LINEN 0xefe4c8
#define BLEACHED_LINEN 0xf6efdc

#define MAN_SHOULDERS 5.1f
#define WOMAN_SHOULDERS 4.1f
#define WOMAN_GIRTH 0.84f
#define ROBED_STRIDE 0.85f

#define ISRAELITE_VARIANTS 4
#define WOMAN_VARIANTS 4
#define FISHERMAN_VARIANTS 2

/* Poses a skeleton and gives the model its frame, ready for a body. `stature` is about 1. */
Skeleton people_stand_up(Model *model, Pose pose, float shoulder_width, float stature);

/* What an action needs besides the one who does it. */
void people_add_props(Model *model, const Skeleton *skeleton, const Moment *moment);

/* In the right hand, or on the ground if the pose has set it down. */
Transform people_place_staff(const Skeleton *skeleton);

void build_israelite(Model *model, const Moment *moment);
void build_israelite_woman(Model *model, const Moment *moment);
void build_elder(Model *model, const Moment *moment);
void build_fisherman(Model *model, const Moment *moment);

/* He stands, and poles a boat along instead of walking. */
void build_boatman(Model *model, const Moment *moment);
