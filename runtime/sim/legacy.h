/* What carries over from one chapter to the next: the campaign's variables, the store, and the health and
 * experience of those who have the condition for it.
 *
 * Such a character is known by the member of the cast that it plays, or else by its name. While it is not on
 * the stage, the world lists it as a veteran, for any number of chapters. Whoever dies is forgotten, and
 * starts afresh if a later chapter has it. */
#pragma once

#include "sim/world.h"

extern const ExRecord ex_veteran_record;

/* All of that, apart from the world that has left it. */
typedef struct {
    ExNode node;
    ExValue *variables; /* an object */
    GPtrArray *store;   /* ExStock */
    GPtrArray *veterans;
    EX_ROOM(64);
} ExLegacy;

extern ExRecord ex_legacy_record;

ExLegacy *ex_legacy_new(const ExWorld *world);
void ex_legacy_free(ExLegacy *legacy);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExLegacy, ex_legacy_free)

/* @world is at its start. Unless it @carries_over, it gets only the variables. Whatever its campaign no
 * longer has is left out. */
void ex_legacy_bestow(const ExLegacy *legacy, ExWorld *world, bool carries_over);

/* Call this when someone has been given its name and its role. */
void ex_legacy_welcome(ExWorld *world, ExCharacter *character);

/* Call this before someone who is alive leaves the world. */
void ex_legacy_see_off(ExWorld *world, const ExCharacter *character);
