/* The things of a clip on their way into a chapter: sifted, given free ids, and linked up again. Private to
 * this folder. */
#pragma once

#include "document/pasting.h"

typedef struct {
    const ExCampaign *campaign;
    const ExMap *map; /* these two are where they are going */
    const ExMission *mission;
    bool is_home;  /* the clip is from that mission */
    ExClip *goods; /* only its lists count */

    /* What did not go as it was. */
    GPtrArray *missing; /* the types that the campaign lacks, in words */
    guint n_off_map;
    guint n_pulled_in; /* points of routines */
    guint n_unlinked;
} ExCargo;

ExCargo ex_cargo_start(const ExCampaign *campaign, const char *chapter, const ExClip *clip);
void ex_cargo_clear(ExCargo *cargo);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ExCargo, ex_cargo_clear)

bool ex_cargo_load(ExCargo *cargo, const ExClip *clip, const ExPasting *pasting, GError **error);

/* Whether the campaign has the type @id. If not, that is noted. */
bool ex_cargo_check_type(ExCargo *cargo, const ExRecord *record, const char *id);

/* Brings its points onto the map, and returns how many were off it. */
guint ex_routine_pull_in(ExRoutine *routine, const ExMap *map);

/* Gives the goods ids that the chapter does not have, and redirects the links among them. In renaming.c. */
bool ex_cargo_rename(ExCargo *cargo, GError **error);
