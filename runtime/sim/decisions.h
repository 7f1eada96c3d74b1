/* What the rules decide for a character, and why. Only a tracer hears of it.
 *
 * A decision has the form of an event that is not registered. Its type's sentence says what the character
 * does, and its help, which may be NULL, says why. Both have an event's blanks, and {tile}. */
#pragma once

#include "sim/tracer.h"

typedef enum {
    EX_DECIDED_TO_GUARD, /* these three are in the order of the independences after “avoid” */
    EX_DECIDED_TO_HARASS,
    EX_DECIDED_TO_DESTROY,
    EX_DECIDED_TO_ASSAULT,
    EX_DECIDED_TO_DEFEND_POST,
    EX_DECIDED_TO_STRIKE_IN_PASSING,
    EX_DECIDED_TO_CHANGE_QUARRY,
    EX_DECIDED_TO_HUNT,
    EX_DECIDED_TO_AVOID,
    EX_DECIDED_TO_FLEE_UNARMED,
    EX_DECIDED_TO_PANIC,
    EX_DECIDED_TO_STAGGER,
    EX_DECIDED_TO_RECOVER,
    EX_DECIDED_QUARRY_IS_GONE,
    EX_DECIDED_QUARRY_IS_LOST,
    EX_DECIDED_QUARRY_IS_BLOCKED,
    EX_DECIDED_QUARRY_IS_TOO_FAR,
    EX_DECIDED_NOT_TO_PURSUE,
    EX_DECIDED_TO_RETURN,
    EX_DECIDED_IT_IS_SAFE,
    EX_DECIDED_IT_IS_CORNERED,

    EX_DECIDED_TO_FOLLOW_ROUTINE,
    EX_DECIDED_TO_WANDER,
    EX_DECIDED_TO_RESUME,
    EX_DECIDED_TO_LOOT,
    EX_DECIDED_TO_PLAY_PART,
    EX_DECIDED_ERRAND_IS_VAIN,
    EX_DECIDED_ERRAND_IS_BLOCKED,

    EX_DECIDED_ON_NEAREST_TILE,
    EX_DECIDED_ON_OVERRIDE,
    EX_DECIDED_IT_CANNOT_MOVE,
    EX_DECIDED_THERE_IS_NO_ROUTE,
    EX_DECIDED_WAY_IS_BLOCKED,
    EX_DECIDED_TO_CAMP,
    EX_N_DECISIONS
} ExDecision;

extern const ExEventType ex_decisions[EX_N_DECISIONS];

static inline bool ex_event_is_decision(const ExEvent *event)
{
    return (uintptr_t)event->type - (uintptr_t)ex_decisions < sizeof ex_decisions;
}

/* @details has whatever else the decision's words need. */
static inline void ex_decision_note(const ExWorld *world, const ExCharacter *character, ExDecision decision,
                                    ExEvent details)
{
    if (G_LIKELY(!world->tracer))
        return;
    details.type = &ex_decisions[decision];
    details.character = character->id;
    world->tracer->hear_event(world->tracer, world, &details);
}

/* For one about another character, and where that is. */
static inline void ex_decision_note_about(const ExWorld *world, const ExCharacter *character,
                                          ExDecision decision, const ExCharacter *other)
{
    ex_decision_note(world, character, decision,
                     (ExEvent){.other = other->id, .at = ex_character_get_tile(other)});
}

static inline void ex_decision_note_for_all(const ExWorld *world, const GPtrArray *characters,
                                            ExDecision decision, ExEvent details)
{
    for (guint i = 0; G_UNLIKELY(world->tracer) && i < characters->len; i++)
        ex_decision_note(world, g_ptr_array_index(characters, i), decision, details);
}
