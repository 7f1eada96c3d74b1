/* The numbers that the rules of the game use, which are part of campaign.json. */
#pragma once

#include "content/difficulty.h"

typedef struct {
    ExNode node;
    int32_t healing;
    int32_t sickness;
    int32_t drowning;
    int32_t thirst;
    int32_t parching;
    int32_t wounded;
    int32_t limp;
    int32_t building;
    int32_t corpse_ms;
} ExHealthRules;

typedef struct {
    ExNode node;
    int32_t hit_experience;
    int32_t deed_experience;
    int32_t skill_gain;
    int32_t wound_penalty;
    int32_t morale_sway;
    int32_t morale_swing;
    int32_t breaking_point;
    int32_t confusion_ms;
    int32_t harass_distance;
    int32_t retreat_distance;
    int32_t wander_distance;
    int32_t night_sight;
} ExBattleRules;

/* What one difficulty does to the player's teams, in percent of the usual. */
typedef struct {
    ExNode node;
    int32_t damage_taken;
    int32_t damage_dealt;
    int32_t hazard_damage;
    int32_t thirst;
    int32_t healing;
} ExHandicap;

typedef struct {
    ExNode node;
    int32_t uphill_delay;
    int32_t downhill_gain;
    int32_t wading_delay;
    int32_t swimming_delay;
    int32_t ledge_delay;
    int32_t preference;
    int32_t straying;
    int32_t cliff_step;
    int32_t speech_ms;
    ExHealthRules health;
    ExBattleRules battle;
    ExHandicap easy, medium, hard;
} ExRules;

extern const ExRecord ex_rules_record;
extern const ExRecord ex_handicap_record;

static inline const ExHandicap *ex_rules_get_handicap(const ExRules *rules, ExDifficulty difficulty)
{
    return (const ExHandicap *[]){&rules->easy, &rules->medium, &rules->hard}[difficulty];
}
