/* Who has which persona. */
#pragma once

#include "social/runtime/components.h"

/* The id of the persona of a placement's characters, or NULL. In a mixed crowd it is that of the main type.
 */
const char *ex_social_get_persona_of(const ExCampaign *campaign, const ExPlacement *placement);

typedef struct {
    guint count;              /* in the mission, on any difficulty */
    const ExPlacement *first; /* or NULL */
    const ExRecord *record;   /* these two are a member of the cast or a type that can picture it, or NULL */
    const ExType *likeness;
} ExSocialPlayers;

/* An ExSocialPlayers for the id of each persona that anyone has, until the next edit. @mission may be NULL.
 */
GHashTable *ex_social_find_players(const ExCampaign *campaign, const ExMission *mission);
