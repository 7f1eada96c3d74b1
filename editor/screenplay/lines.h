/* Brings one clip into line with its speech in a draft. Private to this folder. */
#pragma once

#include "screenplay/merge.h"

/* All but its notes, and where its answers lead. Returns whether anything changed. */
bool ex_clip_revise(ExSceneClip *clip, const ExDraftEntry *speech, const ExMerging *merging);

/* Adds to the revision's details. @was is NULL for a new line, and @is for one that is removed. */
void ex_clip_note_change(const ExSceneClip *was, const ExSceneClip *is, const ExMerging *merging);

/* From the folded headings of a draft whose entries have their ids to those. It also has each run of a
 * heading's words, with 0 if that fits several scenes. */
GHashTable *ex_text_draft_index_headings(const ExTextDraft *draft, const ExCutscene *cutscene);

/* Has its answers lead to the scenes that they name. Returns whether anything changed. */
bool ex_clip_redirect(ExSceneClip *clip, const ExDraftEntry *speech, GHashTable *headings,
                      ExProblems *problems);
