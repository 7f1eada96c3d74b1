/* The moments of a run that are worth going back to, gathered from a world's events and its triggers' counts.
 *
 * Those of a kind that come close together are one, so that a battle of any size has one every few seconds.
 */
#pragma once

#include "session/history.h"

typedef struct ExMilestones ExMilestones;

ExMilestones *ex_milestones_new(void);
void ex_milestones_free(ExMilestones *milestones);

/* ExMilestone, in order. */
const GArray *ex_milestones_get(const ExMilestones *milestones);

size_t ex_milestones_weigh(const ExMilestones *milestones);

/* Takes what the triggers have done so far as known. Call this when the game has come to the last tick that
 * was noted by some other way than that tick, or its story is another. */
void ex_milestones_join(ExMilestones *milestones, const ExStory *story);

/* Notes the world's events from @first on, and the triggers that have fired since they were last known. */
void ex_milestones_note(ExMilestones *milestones, const ExStory *story, guint first);

void ex_milestones_note_revision(ExMilestones *milestones, uint32_t tick);

/* Forgets what came after @tick, and all but the first @n_revisions. */
void ex_milestones_cut(ExMilestones *milestones, uint32_t tick, guint n_revisions);

/* Forgets those that are earlier than @tick. */
void ex_milestones_forget(ExMilestones *milestones, uint32_t tick);
