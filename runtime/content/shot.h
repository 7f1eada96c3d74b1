/* A projectile that is already in flight as a mission starts. */
#pragma once

#include "content/campaign.h"
#include "content/weapon.h"

enum {
    EX_FARTHEST_AIM = 3 * EX_MOST_SIGHT /* tiles each way */
};

typedef struct {
    ExNode node;
    char *weapon;
    char *team;
    int32_t x, y;
    ExPoint aim; /* from its tile */
    ExDifficulties only_on;
} ExShot;

extern const ExRecord ex_shot_record;

static inline ExPoint ex_shot_get_target(const ExShot *shot)
{
    return (ExPoint){shot->x + shot->aim.x, shot->y + shot->aim.y};
}

/* Returns its weapon, unless that is missing or shoots nothing, or the shot is off @map or goes nowhere. */
const ExWeapon *ex_shot_check(const ExShot *shot, const ExCampaign *campaign, const ExMap *map,
                              GError **error);
