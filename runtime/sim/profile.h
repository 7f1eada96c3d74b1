/* A character type with its references looked up, and its actions timed in ticks. */
#pragma once

#include "content/action.h"
#include "content/campaign.h"
#include "content/weapon.h"
#include "sim/prowess.h"
#include "sim/ticks.h"

/* One action as one type performs it. */
typedef struct {
    const ExAction *action;
    const ExAbility *ability; /* NULL unless the type lists the action */
    const ExSprite *sprite;   /* these three may be NULL */
    const ExSprite *still;
    const char *sound;
    uint32_t ticks;   /* of one pass */
    uint32_t special; /* from its start; it never comes if it is later than the end */
    uint16_t number;  /* these two are as in ExConduct */
    uint16_t next;
} ExSkill;

typedef struct {
    const ExCharacterType *type;
    ExProwess prowess;
    const ExWeapon *weapon; /* NULL without one, or without an action that uses it */
    const ExSprite *stand;
    const ExSprite *walk;
    const ExSprite *torch;
    /* The first that the type lists, or else the campaign's first, or NULL. */
    const ExSkill *by_effect[EX_N_EFFECTS];
    ExSkill skills[]; /* one for each action of the world */
} ExProfile;

/* @actions holds const ExAction. Release the result with g_free(). */
ExProfile *ex_profile_new(const ExCampaign *campaign, const ExCharacterType *type, const GPtrArray *actions);

/* NULL unless the type lists an action with @effect. */
static inline const ExSkill *ex_profile_get_listed(const ExProfile *profile, ExEffect effect)
{
    const ExSkill *skill = profile->by_effect[effect];

    return skill && skill->ability ? skill : NULL;
}

static inline bool ex_skill_has_adjacency(const ExSkill *skill)
{
    return skill->ability && skill->ability->with->len > 0;
}
