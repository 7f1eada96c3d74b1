/* The order and timing of a character's actions. deeds.h has what they bring about.
 *
 * The current action runs to its end, or if it loops, until another is requested. Then comes any that it
 * requires, and then the requested one. With none, the character shows its gait: its default moving action. A
 * sessile action keeps it on its tile. */
#pragma once

#include "sim/world.h"

extern const ExEventType ex_acted_event;
extern const ExEventType ex_failed_event;

/* The number, as in ExConduct, of the action with an id. Returns EX_NO_ACTION if there is none. */
uint16_t ex_acting_find(const ExWorld *world, const char *id, GError **error);

/* The same for an id, or for a number of the reference, as a script gives it. */
uint16_t ex_acting_find_by_value(const ExWorld *world, const ExValue *value, GError **error);

/* NULL for EX_NO_ACTION. */
static inline const ExSkill *ex_acting_look_up(const ExWorld *world, const ExCharacter *character,
                                               uint16_t action)
{
    return action == EX_NO_ACTION ? NULL : &ex_world_get_profile(world, character)->skills[action - 1];
}

/* What a character is seen to do: its current action, or else what suits where it is, or its gait. NULL if
 * that is moving normally, and the campaign has no action for it. */
const ExSkill *ex_acting_get_skill(const ExWorld *world, const ExCharacter *character);

/* Whether a sessile action keeps it where it is. */
static inline bool ex_acting_is_busy(const ExWorld *world, const ExCharacter *character)
{
    const ExSkill *skill =
        ex_acting_look_up(world, character, ex_world_get_conduct(world, character)->action);

    return skill && !skill->action->motile;
}

/* A sessile action ends its walk. */
void ex_acting_request(ExWorld *world, ExCharacter *character, uint16_t action);

/* The same, except that a new gait does not wait for the current action. */
void ex_acting_switch(ExWorld *world, ExCharacter *character, uint16_t action);

/* Ends a sessile action that loops, and forgets any request. Returns the tick at which it can move. */
uint32_t ex_acting_interrupt(ExWorld *world, ExCharacter *character);

/* Drops the current action at once, with any that it requires. */
void ex_acting_cancel(ExWorld *world, ExCharacter *character);

/* Passes the special moment and the end, when they are due. */
void ex_acting_update(ExWorld *world, ExCharacter *character);

void ex_acting_report_failure(ExWorld *world, const ExCharacter *character, const ExSkill *skill);
