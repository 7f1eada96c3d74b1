/* Each team's morale and statistics, and who fights whom. */
#pragma once

#include "sim/world.h"

/* A world has one for those of no team, and then one for each team. Things count in none of it. */
typedef struct {
    uint32_t morale; /* in parts of EX_MORALE_PARTS to a point */
    uint32_t members;
    uint32_t deaths;
    uint32_t kills;
    uint32_t experience; /* gained */
    uint32_t items;      /* found */
} ExStanding;

enum {
    EX_MORALE_PARTS = 10000000
};

extern const ExRecord ex_standing_record;

/* @team is as in ExCharacter, here and below. */
static inline ExStanding *ex_teams_get_standing(const ExWorld *world, guint team)
{
    return &g_array_index(world->standings, ExStanding, team);
}

static inline int ex_teams_get_morale(const ExWorld *world, guint team)
{
    return (int)((ex_teams_get_standing(world, team)->morale + EX_MORALE_PARTS / 2) / EX_MORALE_PARTS);
}

/* Its experience as its team's morale sways it. This may be less than nothing, or more than all. */
int ex_teams_get_skill(const ExWorld *world, const ExCharacter *character);

uint16_t ex_teams_get_number(const ExWorld *world, const ExTeam *team);

void ex_teams_note_death(ExWorld *world, guint team, guint killers);

/* The debriefing's figures for a team, as a script sees them. */
ExValue *ex_teams_describe(const ExWorld *world, guint team);

/* Gives the current place the relations of its mission. */
void ex_teams_start(ExWorld *world, const ExMission *mission);

bool ex_teams_restore(ExWorld *world, GError **error);
void ex_teams_register(ExRegistry *registry);
