/* Sending characters somewhere and stopping them, and waking each when it has something to decide. A
 * standing crowd costs nothing. walking.h has the decision itself. */
#pragma once

#include "sim/decisions.h"

extern const ExEventType ex_halted_event;

/* Sends each character of an array to @target, which is on the map, or as near to it as it can get. */
void ex_movement_send(ExWorld *world, const GPtrArray *characters, ExPoint target, ExDuty duty);
void ex_movement_send_one(ExWorld *world, ExCharacter *character, ExPoint target, ExDuty duty);

/* Cancels all that someone has been told. They stand where they are, once any step has ended. */
void ex_movement_stop(ExWorld *world, ExCharacter *character);

/* Ends someone's walk, so that it can fight or act. It goes on holding, following or flying. */
void ex_movement_pause(ExWorld *world, ExCharacter *character);

/* Has a walker that has come as far as it can settle there, and reports it unless it is following. */
void ex_movement_halt(ExWorld *world, ExCharacter *character);

/* The same for one that is short of its goal. */
void ex_movement_give_up(ExWorld *world, ExCharacter *character, ExDecision reason);

/* The second half of halting, for the end of a flight too. */
void ex_movement_note_arrival(ExWorld *world, ExCharacter *character);

/* For it, and for any rider. */
void ex_movement_report_halt(ExWorld *world, const ExCharacter *character);

void ex_movement_step(ExWorld *world);
