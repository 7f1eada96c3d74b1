/* A weapon type: what it costs to be hit by one, and from how far. */
#pragma once

#include "content/types.h"

typedef struct {
    EX_TYPE_MEMBERS;
    char *projectile;
    char *sound;
    char *hit_sound;
    int32_t damage;
    int32_t range;
    int32_t accuracy;
    int32_t reload_ms;
    int32_t speed;
    int32_t sickens;
} ExWeapon;

extern const ExRecord ex_weapon_record;
