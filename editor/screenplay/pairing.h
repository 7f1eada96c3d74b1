/* Finds which scene or line of a cutscene each entry of a draft is. Private to this folder. */
#pragma once

#include "screenplay/merge.h"

typedef struct {
    const ExSceneClip *clip; /* for a speech that is not new */
    int scene; /* the index of a heading's scene, or of the one that a speech was in; -1 for none */
} ExOrigin;

/* Returns one for each entry. */
ExOrigin *ex_text_draft_find_origins(const ExTextDraft *draft, const ExCutscene *cutscene,
                                     const ExMerging *merging);
