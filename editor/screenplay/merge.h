/* Merges a revised screenplay into a cutscene.
 *
 * A line keeps its id, and with it its timing and its voice, when it is reworded, moved or given to another
 * speaker. Clips that are not dialogue stay in their scenes, and such a scene stays even without its heading.
 * A line of an unknown speaker stays with the speaker that it had; a new one waits among the notes. */
#pragma once

#include "screenplay/draft.h"
#include "screenplay/revision.h"

typedef struct {
    const ExCompany *speakers;
    /* The text has only some of the lines, so it can only reword those whose ids it gives. */
    bool is_excerpt;
    /* NULL, or clips that earlier merges have removed. One that comes back, as a line does that is cut and
     * then pasted, is taken out of it, and those that go now are added. */
    GPtrArray *spares;
    ExRevision *revision; /* is added to */
} ExMerging;

GPtrArray *ex_spares_new(void);

/* Returns a new cutscene. Gives the entries of @draft their ids, and adds to its problems. */
ExCutscene *ex_cutscene_merge(const ExCutscene *cutscene, ExTextDraft *draft, const ExMerging *merging);
