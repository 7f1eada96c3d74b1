/* The kinds of objective, and how far each has come. Nothing here changes an objective's standing. */
#pragma once

#include "content/objective.h"
#include "story/story.h"

enum {
    EX_USUAL_AIM_MS = 3 * 60 * 1000
};

typedef enum {
    EX_AIM_REACH,
    EX_AIM_REACH_REGION,
    EX_AIM_GATHER,
    EX_AIM_DEFEAT,
    EX_AIM_PROTECT,
    EX_AIM_SURVIVE,
    EX_AIM_TIME_LIMIT,
    EX_AIM_CUSTOM,
    EX_N_AIMS
} ExAim;

typedef struct {
    ExObjectiveStanding standing;
    int32_t progress;
    int32_t out_of;
} ExAssessment;

/* An unknown kind counts as custom. */
ExAim ex_aim_of(const ExObjective *objective);
const char *ex_aim_get_name(ExAim aim);

/* Such an objective can only fail, and is done when the rest are. */
static inline bool ex_aim_is_kept(ExAim aim)
{
    return aim == EX_AIM_PROTECT || aim == EX_AIM_TIME_LIMIT;
}

static inline bool ex_aim_is_timed(ExAim aim)
{
    return aim == EX_AIM_SURVIVE || aim == EX_AIM_TIME_LIMIT;
}

static inline bool ex_aim_is_travel(ExAim aim)
{
    return aim == EX_AIM_REACH || aim == EX_AIM_REACH_REGION;
}

/* Whether a place must be reached by those of @type among @who. A whole side leaves its things and boats
 * behind. */
static inline bool ex_aim_waits_for(const ExOperand *who, const ExCharacterType *type)
{
    return (!who->team && who->the == EX_THE_NOTHING) || (type->speed > 0 && !type->needs_water);
}

/* One of its operands; NULL if it lacks that, or has it blank. */
const ExOperand *ex_aim_find_operand(const ExObjective *objective, const char *name);

/* Whether it has any that are switched on. */
bool ex_aim_has_conditions(const ExObjective *objective);

/* A mistake in the aim stops the game, and the assessment is then as @state has it. */
ExAssessment ex_aim_assess(const ExScope *scope, const ExObjective *objective, const ExObjectiveState *state);

/* Whether an assessment is worth its while, as when so many, of any kind, are in the place to be reached that
 * it may be done. */
bool ex_aim_may_be_reached(const ExScope *scope, const ExObjective *objective, const ExObjectiveState *state);

/* Counts the scope's event, which is a death or a departure, if it is of someone whom the aim is about. */
void ex_aim_tally(const ExScope *scope, const ExObjective *objective, ExObjectiveState *state);

void ex_aims_register(ExRegistry *registry);
