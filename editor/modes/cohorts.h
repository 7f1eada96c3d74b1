/* Cohorts: the placements that share a type, a team, a group or a routine. */
#pragma once

#include "document/names.h"
#include "modes/editor.h"

typedef enum {
    EX_COHORT_GROUP,
    EX_COHORT_TEAM,
    EX_COHORT_TYPE,
    EX_COHORT_ROUTINE,
    EX_N_COHORT_KINDS
} ExCohortKind;

typedef struct {
    ExCohortKind kind;
    char *id;
    guint n_placements;
    int32_t first; /* the id of one of them */
} ExCohort;

/* The ExCohorts of one kind among some ExPlacements, in the order of their ids. */
GArray *ex_cohorts_list(ExEditor *editor, const GPtrArray *placements, ExCohortKind kind);

/* NULL if none of such a list has @id. */
const ExCohort *ex_cohorts_find(const GArray *cohorts, const char *id);

void ex_cohort_select(ExEditor *editor, ExCohortKind kind, const char *id);

/* The one that it names, or that its affiliation picks. NULL if it has none. */
const ExTeam *ex_placement_find_team(ExEditor *editor, const ExPlacement *placement);
