/* The squad: whom the player has selected. It is no part of the world. */
#pragma once

#include "sim/world.h"

typedef struct {
    const ExWorld *world;
    GArray *ids;       /* int64_t */
    GByteArray *marks; /* the same, as in scene.h */
    GArray *slots;     /* a guint beside each id */
    GArray *positions; /* a guint beside each mark that is set: the index of its id */
    guint n_removed;   /* the place's, when the slots were last right */
} ExSquad;

void ex_squad_init(ExSquad *selection, const ExWorld *world);
void ex_squad_clear(ExSquad *selection);

void ex_squad_empty(ExSquad *selection);

/* Adds those of an array of characters whom the player commands. */
void ex_squad_add(ExSquad *selection, const GPtrArray *characters);

/* These add all whom the player commands; those of them who are of a type that it already has; and those in
 * one of the player's groups, from 1. */
void ex_squad_add_everyone(ExSquad *selection);
void ex_squad_add_kin(ExSquad *selection);
void ex_squad_add_group(ExSquad *selection, int number);

/* Makes it those of some int64_t @ids who are here, and whom the player commands. */
void ex_squad_restore(ExSquad *selection, const GArray *ids);

/* Call this after each tick or order. It forgets those who are gone, whose slots others have taken, at a cost
 * that grows with their number and not with its own. */
void ex_squad_renew(ExSquad *selection);

/* Puts the ids in the order of their slots, in which a crowd's make a few ranges. It drops any who have
 * changed sides. */
void ex_squad_sort(ExSquad *selection);

bool ex_squad_has(const ExSquad *selection, const ExCharacter *character);

/* NULL past the end. */
const ExCharacter *ex_squad_get(const ExSquad *selection, guint index);

/* What is asked about a selection on every frame is answered from no more than so many of it. */
enum {
    EX_SQUAD_SAMPLE = 512
};

/* The step between the indexes of such a sample. */
static inline guint ex_squad_get_stride(const ExSquad *selection)
{
    return 1 + selection->ids->len / EX_SQUAD_SAMPLE;
}

/* Whether any of such a sample, or their mounts, has a weapon. */
bool ex_squad_is_armed(const ExSquad *selection);
