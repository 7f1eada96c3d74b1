/* What a character has been sent to do. A fight interrupts an errand, which then goes on; a direct order ends
 * it. */
#pragma once

#include "sim/world.h"

/* Sends each character of an array to a tile, reacting to enemies on the way. @errand is EX_ERRAND_MARCH,
 * EX_ERRAND_PATROL or EX_ERRAND_ASSAULT, and becomes EX_ERRAND_NONE when it has come as near as it can. */
void ex_errands_march(ExWorld *world, const GPtrArray *characters, ExPoint target, ExErrand errand);

/* Round where it is, until its next order. */
void ex_errands_wander(ExWorld *world, ExCharacter *character, int distance);

void ex_errands_attack(ExWorld *world, ExCharacter *character, const ExCharacter *victim);

/* Has it go to a character, or to a pile if the action is done with items, and do the action there. */
void ex_errands_do(ExWorld *world, ExCharacter *character, uint16_t action, int64_t subject);

/* Goes back to an errand whose range and deed are in its conduct. A wanderer who has been taken out of its
 * range wanders where it is. */
void ex_errands_resume(ExWorld *world, ExCharacter *character, ExErrand errand, ExPoint post,
                       int64_t subject);

/* Passes on the march or the wandering of someone who has just mounted, and ends any other errand. */
void ex_errands_hand_to_mount(ExWorld *world, ExCharacter *rider);

/* Notes that a walk or a flight with the duty of a march has ended. */
void ex_errands_note_halt(ExWorld *world, ExCharacter *character);

void ex_errands_decide(ExWorld *world, ExCharacter *character);
