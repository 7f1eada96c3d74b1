/* What actions bring about, and whom or what they need beside the character: its adjacency lists. */
#pragma once

#include "sim/world.h"

extern const ExEventType ex_built_event;

/* Carries out an action that takes no time, such as dying or starting to wander. Returns false for any other.
 */
bool ex_deeds_do_at_once(ExWorld *world, ExCharacter *character, const ExSkill *skill);

/* Whether an action can start now. If so, the character turns to whatever it is to be done with. */
bool ex_deeds_prepare(ExWorld *world, ExCharacter *character, const ExSkill *skill);

/* At the special moment. Returns false if it can no longer be done. */
bool ex_deeds_do(ExWorld *world, ExCharacter *character, const ExSkill *skill);

/* Changes a character's type and action as the adjacency list of @skill says for @other, if it lists that. */
void ex_deeds_follow_list(ExWorld *world, ExCharacter *character, const ExSkill *skill,
                          const ExCharacter *other);

/* Whether the subject of an action is a pile of items, rather than a character. */
static inline bool ex_deeds_is_with_items(const ExSkill *skill)
{
    return skill->action->effect == EX_EFFECT_TAKE || skill->action->effect == EX_EFFECT_USE;
}

/* Whether the adjacency list of @skill names @type, or need not because it is portable. */
bool ex_deeds_accept(const ExSkill *skill, const ExCharacterType *type);

/* Whether someone could do an action with @other, or with @pile, once beside it. */
bool ex_deeds_suit_character(const ExWorld *world, const ExCharacter *character, const ExSkill *skill,
                             const ExCharacter *other);
bool ex_deeds_suit_pile(const ExCharacter *character, const ExSkill *skill, const ExPile *pile);
