/* How far a player can get through a campaign's adventures.
 *
 * It is a guess that errs on the side of "yes". A gate counts as open once the conditions that it needs can
 * have been set, whatever else it asks. What a mission names, or a script has in quotes, counts as reached or
 * set. */
#pragma once

#include "roleplay/runtime/location.h"
#include "session/origin.h"

typedef struct ExRoleplayReach ExRoleplayReach;

/* From the @mission, or for NULL from all missions and scripts. It borrows from @campaign, and so lasts until
 * the next edit. */
ExRoleplayReach *ex_roleplay_reach_new(const ExCampaign *campaign, const ExMission *mission);
void ex_roleplay_reach_free(ExRoleplayReach *reach);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExRoleplayReach, ex_roleplay_reach_free)

/* Whether a location can be visited, a dialog or a sequence shown, or a condition set. */
bool ex_roleplay_reach_has(const ExRoleplayReach *reach, const void *type);

/* Whether an outcome that wins can be come to from @mission. */
bool ex_roleplay_may_win(const ExCampaign *campaign, const ExMission *mission);

/* The start of a play test in @location. Its chapter is one in which the location can be visited, if there is
 * any; and otherwise, or by preference, the @likely one, which may be NULL. */
ExOrigin *ex_roleplay_origin_new_at(const ExCampaign *campaign, const ExRoleplayLocation *location,
                                    const char *likely, ExDifficulty difficulty, GError **error);

/* Visits all that can follow within a location, a dialog or a sequence. @needs is NULL where nothing is. */
typedef void (*ExRoleplayOutcomeVisit)(const ExRoleplayGate *needs, const ExRoleplayOutcome *then,
                                       gpointer data);
void ex_roleplay_foreach_outcome(const ExRecord *record, const void *type, ExRoleplayOutcomeVisit visit,
                                 gpointer data);
