/* Joining the exits of two maps. */
#pragma once

#include "document/document.h"

typedef struct {
    const char *chapter; /* that has... */
    const char *exit;    /* ...the exit with this id */
    const char *to;      /* a mission, which may be the same */
    ExPoint tile;        /* of that one's map */
    bool leads_back;
    bool unlists; /* that mission leaves the order of play */
} ExRoleplayPassage;

/* The id of the exit, or else of the mark, that is on a @tile of @mission; or NULL. */
const char *ex_roleplay_find_landing(const ExMission *mission, ExPoint tile);

/* The tiles that a way back would cover: as many as the exit does, round the passage's tile. */
ExRect ex_roleplay_plan_way_back(ExRect exit, const ExMap *map, ExPoint tile);

/* Has an exit arrive at whichever exit or mark is on the tile. Without one, it adds an exit there if the
 * passage leads back, and otherwise a mark. An exit that is there, but leads nowhere, is made to lead back
 * likewise. It is one step. */
bool ex_roleplay_edit_lead_exit(ExDocument *document, const ExRoleplayPassage *passage, GError **error);
