/* Edits of any number of a mission's placements, each of which is one step. @ids are int32_t, and ascend.
 * Whoever is carried is kept on its carrier's tile. */
#pragma once

#include "document/document.h"

/* Makes any int32_t ascend, without repeats. */
void ex_ids_tidy(GArray *ids);
GArray *ex_placements_list_ids(const GPtrArray *placements);
bool ex_ids_contain(const GArray *ids, int32_t id);

/* Changes a copy, as an ExItemEdit does. */
typedef bool (*ExPlacementEdit)(ExPlacement *placement, gpointer data, GError **error);

/* Goes through them in the mission's order. It fails if that takes any off the map. */
bool ex_edit_placements(ExDocument *document, const char *chapter, const GArray *ids, ExPlacementEdit edit,
                        gpointer data, GError **error);

bool ex_edit_set_placements(ExDocument *document, const char *chapter, const GArray *ids, const char *key,
                            const ExValue *value, GError **error);

/* Adds them to a group, or takes them out of it. */
bool ex_edit_set_membership(ExDocument *document, const char *chapter, const GArray *ids, const char *group,
                            bool are_members, GError **error);

/* What had to change because it named someone who was removed. */
typedef struct {
    guint n_set_down;
    guint n_points;
    guint n_missed; /* of those removed, by the story, which goes on naming them */
} ExMending;

bool ex_edit_remove_placements(ExDocument *document, const char *chapter, const GArray *ids,
                               ExMending *mending, GError **error);
