/* What personas that carry over remember while nobody has them, and from one chapter to the next.
 *
 * Those who share a persona leave their average. Whoever dies is forgotten, and starts afresh. */
#pragma once

#include "social/runtime/society-private.h"

extern ExComponent ex_social_world_component;
extern ExComponent ex_social_legacy_component;

/* Call one of these before a mind is removed. They matter only for the last who has its persona. */
void ex_social_memory_keep(ExWorld *world, const ExSocialMind *mind);
void ex_social_memory_forget(ExWorld *world, const ExSocialMind *mind);

void ex_social_memory_recall(ExWorld *world, ExSocialMind *mind);

void ex_social_memory_bequeath(const ExWorld *world, ExLegacy *legacy);
void ex_social_memory_inherit(ExWorld *world, const ExLegacy *legacy);
