/* What a character does about an enemy, by its independence: it attacks, retreats, or is confused. Sight
 * finds the enemy, footwork moves, and arms strike.
 *
 * While the plot freezes battle, nobody looks for enemies, fighters stand, and no blow or projectile does
 * harm. */
#pragma once

#include "sim/world.h"

extern const ExEventType ex_noticed_event;
extern const ExEventType ex_panicked_event;

/* Whether someone is looking out for enemies, or for a nearer one. */
bool ex_battle_is_watchful(const ExWorld *world, const ExCharacter *character);

/* Whether someone who is watchful would do anything about an enemy. */
bool ex_battle_would_react(const ExWorld *world, const ExCharacter *character, const ExCharacter *enemy);
void ex_battle_react(ExWorld *world, ExCharacter *character, const ExCharacter *enemy);

/* Why someone who is idle does nothing about an enemy that it can see, marked with N_(); or NULL if it is
 * about to. */
const char *ex_battle_explain_calm(const ExWorld *world, const ExCharacter *character,
                                   const ExCharacter *enemy);

/* Someone who is hit may lose its nerve, or else turns on its attacker, who may be NULL. */
void ex_battle_feel_blow(ExWorld *world, ExCharacter *character, const ExCharacter *attacker);

/* Starts a fight with someone, friend or enemy. Returns false if that cannot be done. */
bool ex_battle_attack(ExWorld *world, ExCharacter *character, int64_t victim);

/* Ends any fight at once. */
void ex_battle_break_off(ExWorld *world, ExCharacter *character);

void ex_battle_decide(ExWorld *world, ExCharacter *character);
