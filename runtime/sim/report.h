/* How a team has fared, for the debriefing and for scripts. */
#pragma once

#include "sim/teams.h"

typedef struct {
    ExStanding standing;
    int64_t total; /* the percentage that has not died, plus its experience and its items */
    /* Of those in the current place. */
    int alive;
    int mean_health; /* a percentage */
    int mean_experience;
} ExReport;

/* @team is as in ExCharacter. It looks at every character. */
ExReport ex_report_on_team(const ExWorld *world, guint team);

/* The same over all the maps that the chapter has been played on (see travel.h). The morale, and the figures
 * of those who are alive, are the current place's. */
ExReport ex_report_on_chapter(const ExWorld *world, guint team);
