/* Edits of routines, each of which is one step. A point without an id goes by its place in the list, so those
 * that rearrange points also renumber whatever waits for them. */
#pragma once

#include "document/document.h"

/* The address of a routine, or of one of its points unless @index is negative. */
char *ex_address_of_routine(const char *chapter, const char *routine, int index);

/* The placement that has a character's id, or whose crowd does. NULL for the camera, and if there is none. */
const ExPlacement *ex_mission_find_character(const ExMission *mission, int64_t id);

/* The routine that a character, a crowd or the camera starts on, or NULL. */
const ExRoutine *ex_mission_find_routine_of(const ExMission *mission, int64_t id);

/* Whether the camera starts on it, or it has any of the camera's actions. */
bool ex_routine_is_for_camera(const ExMission *mission, const ExRoutine *routine);

/* Whether its target is a pile, and not a character. */
bool ex_routine_point_takes_pile(const ExCampaign *campaign, const ExRoutinePoint *point);

void ex_routine_point_stop_waiting(ExRoutinePoint *point);

/* The camera then no longer follows. */
void ex_routine_point_drop_target(ExRoutinePoint *point);

/* Adds a copy of @point, so that it has @index. */
bool ex_edit_insert_point(ExDocument *document, const char *chapter, const char *routine, guint index,
                          const ExRoutinePoint *point, GError **error);
bool ex_edit_move_point(ExDocument *document, const char *chapter, const char *routine, guint from, guint to,
                        GError **error);

/* Whatever waited for the point no longer waits. */
bool ex_edit_remove_point(ExDocument *document, const char *chapter, const char *routine, guint index,
                          GError **error);

/* Has the point at @address wait until @partner is at @point, or for nobody if that is EX_UNSET. */
bool ex_edit_set_partner(ExDocument *document, const char *address, int64_t partner, int32_t point,
                         GError **error);

/* Takes some placements out of the points that have them as target or partner, and returns how many did. @ids
 * are int32_t, and ascend. */
guint ex_edit_forget_partners(ExDocument *document, const char *chapter, const GArray *ids);

/* The same for piles. */
void ex_edit_forget_piles(ExDocument *document, const char *chapter, const GArray *ids);
