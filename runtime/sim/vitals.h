/* Health: wounds, slow healing, sickness, thirst and drowning. Only those who ail are looked at, once a
 * second.
 *
 * Whoever's health runs out stays until the tick ends, so blows that are exchanged in one tick both land. */
#pragma once

#include "sim/arms.h"

extern const ExEventType ex_hurt_event;

/* From a hazard, or anything else that is nobody's doing. */
void ex_vitals_hurt(ExWorld *world, ExCharacter *character, int damage);
void ex_vitals_wound(ExWorld *world, ExCharacter *character, int damage, ExAssailant assailant);
void ex_vitals_heal(ExWorld *world, ExCharacter *character, int health);

/* @action is its death, as in ExConduct, or EX_NO_ACTION for its usual one. */
void ex_vitals_kill(ExWorld *world, ExCharacter *character, uint16_t action);

/* Only living things sicken. */
void ex_vitals_sicken(ExWorld *world, ExCharacter *character);

/* Call these when someone may have begun to ail: after a change of it, of the ground, or of the weather. */
void ex_vitals_review(ExWorld *world, const ExCharacter *character);
void ex_vitals_review_area(ExWorld *world, ExRect area);
void ex_vitals_review_all(ExWorld *world);

bool ex_vitals_is_drowning(const ExWorld *world, const ExCharacter *character);

/* Healing and thirst do not keep a world from resting, though sickness and drowning do. */
bool ex_vitals_is_at_rest(const ExWorld *world);

void ex_vitals_step(ExWorld *world);
void ex_vitals_register(ExRegistry *registry);
