/* The rules of an adventure: going from location to location, reading, and what follows from each move.
 *
 * While anything of it is on show over a map, that stands still. The player's moves are registered functions;
 * see adventure-functions.h. Whatever an outcome names and the campaign lacks is left out, for the problems
 * list has it. A function here fails only if outcomes lead to each other without end. */
#pragma once

#include "roleplay/runtime/adventure-state.h"
#include "sim/rule-set.h"

extern const ExRuleSet ex_roleplay_adventure_rules;

extern const ExEventType ex_roleplay_received_event;
extern const ExEventType ex_roleplay_handed_over_event;

bool ex_roleplay_enter_location(ExWorld *world, const ExRoleplayLocation *location, GError **error);
/* It does nothing unless the chapter uses its map. */
void ex_roleplay_leave_location(ExWorld *world);
/* The same, even where nobody is on this one. */
void ex_roleplay_leave_for_another_map(ExWorld *world);

/* These two come after any that are waiting. */
bool ex_roleplay_show_dialog(ExWorld *world, const ExRoleplayDialog *dialog, GError **error);
bool ex_roleplay_play_sequence(ExWorld *world, const ExRoleplaySequence *sequence, GError **error);

void ex_roleplay_set_condition(ExWorld *world, const ExRoleplayCondition *condition, bool is_set);
void ex_roleplay_show_object(ExWorld *world, const ExRoleplayLocation *location, const char *id,
                             bool is_shown);

/* As ex_roleplay_find_memory(), but makes one if need be. */
ExRoleplayMemory *ex_roleplay_need_memory(ExWorld *world, const char *location, const char *dialog);

/* The player's moves. What they are given must be on offer. */
bool ex_roleplay_choose(ExWorld *world, const ExRoleplayChoice *choice, GError **error);
bool ex_roleplay_examine(ExWorld *world, const ExRoleplayObject *object, GError **error);
bool ex_roleplay_take_exit(ExWorld *world, const ExRoleplayLocationExit *exit, GError **error);
void ex_roleplay_turn_to_page(ExWorld *world, int page);
/* Ends the dialog or the sequence on show. @selection may be NULL. */
bool ex_roleplay_end_telling(ExWorld *world, const ExRoleplayChoice *selection, GError **error);

void ex_roleplay_adventure_add_events(ExRegistry *registry);
