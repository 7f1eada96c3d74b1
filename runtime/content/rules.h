/* The numbers that the rules of the game use, which are part of campaign.json. */
#pragma once

#include "schema/record.h"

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
} ExRules;

extern const ExRecord ex_rules_record;
