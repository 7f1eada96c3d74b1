/* Whom the player has selected. It is no part of the world. */
#pragma once

#include "sim/world.h"

typedef struct {
    const ExWorld *world;
    GArray *ids;       /* int64_t */
    GByteArray *marks; /* the same, as in scene.h */
    guint n_removed;   /* the place's, when the marks were last right */
} ExSelection;

void ex_selection_init(ExSelection *selection, const ExWorld *world);
void ex_selection_clear(ExSelection *selection);

void ex_selection_empty(ExSelection *selection);

/* Adds those of an array of characters whom the player commands. */
void ex_selection_add(ExSelection *selection, const GPtrArray *characters);

/* Call this after each tick or order. It forgets those who are gone, whose slots others have taken. */
void ex_selection_renew(ExSelection *selection);

/* Puts the ids in the order of their slots, in which a crowd's make a few ranges. It drops any who have
 * changed sides. */
void ex_selection_sort(ExSelection *selection);

bool ex_selection_has(const ExSelection *selection, const ExCharacter *character);

/* NULL past the end. */
const ExCharacter *ex_selection_get(const ExSelection *selection, guint index);

/* What is asked about a selection on every frame is answered from no more than so many of it. */
enum {
    EX_SELECTION_SAMPLE = 512
};

/* The step between the indexes of such a sample. */
static inline guint ex_selection_get_stride(const ExSelection *selection)
{
    return 1 + selection->ids->len / EX_SELECTION_SAMPLE;
}
