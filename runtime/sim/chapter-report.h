/* How a team has fared on all the maps that a chapter has been played on; see travel.h. */
#pragma once

#include "sim/report.h"

/* As ex_report_on_team(). The morale, and the figures of those who are alive, are the current place's. */
ExReport ex_report_on_chapter(const ExWorld *world, guint team);
