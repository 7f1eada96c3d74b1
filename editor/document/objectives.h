/* Making and arranging a mission's objectives, phases and counters. Each edit is one step. Those that return
 * text give the address of what they have added, or NULL. */
#pragma once

#include "document/document.h"
#include "story/aims.h"

/* What has been pointed at. Whatever its aim needs and it lacks is chosen from the mission. */
typedef struct {
    ExAim aim;
    const GArray *ids; /* of placements, as in placements.h; several become a group */
    ExRect area;       /* becomes a mark */
    int32_t region;
    const char *item;
    const char *phase;
    bool optional;
} ExObjectiveDraft;

char *ex_edit_add_objective(ExDocument *document, const char *chapter, const ExObjectiveDraft *draft,
                            GError **error);
char *ex_edit_add_phase(ExDocument *document, const char *chapter, GError **error);
char *ex_edit_add_counter(ExDocument *document, const char *chapter, GError **error);

/* Sets one of the fields that a counter follows, and empties the others. An item lends its name and picture
 * to a counter that has none of its own. */
bool ex_edit_make_counter_follow(ExDocument *document, const char *address, const char *key,
                                 const ExValue *value, GError **error);

/* Moves a phase, or an objective, by one place. From either end of its phase an objective goes into the one
 * beside it, where those of the whole mission come first. */
bool ex_goal_can_move(const ExCampaign *campaign, const char *address, bool down);
bool ex_edit_move_goal(ExDocument *document, const char *address, bool down, GError **error);

/* 0 for an objective of the whole mission, or of a phase that is missing; and otherwise from 1. */
guint ex_objective_get_phase_number(const ExMission *mission, const ExObjective *objective);
