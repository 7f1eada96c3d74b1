/* Who fights whom in a mission. */
#pragma once

#include "document/document.h"

/* What the mission says of two teams, in either order. */
ExAmity ex_mission_get_amity(const ExMission *mission, const char *team, const char *other);

/* By their affiliations alone. */
static inline ExAmity ex_teams_get_usual_amity(const ExTeam *team, const ExTeam *other)
{
    return team->affiliation & other->affiliation ? EX_ARE_FRIENDS : EX_ARE_ENEMIES;
}

/* EX_ARE_BY_AFFILIATION takes the two out of the mission's list. */
bool ex_edit_set_amity(ExDocument *document, const char *chapter, const char *team, const char *other,
                       ExAmity are, GError **error);
