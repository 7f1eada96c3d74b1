/* Writes a cutscene in the form that draft.h reads. The form cannot hold every detail of a text, such as two
 * spaces in a row; so merging leaves a field alone if it reads as it would be written. */
#pragma once

#include "screenplay/draft.h"

/* What stands in a line's brackets, or NULL. */
char *ex_clip_write_manner(const ExSceneClip *clip);

/* A scene without a name goes by its place. */
char *ex_scene_write_heading(const ExCutscene *cutscene, guint index);
bool ex_heading_is_numbered(const char *heading);

/* Each ends its last line. A @tag of 0 is left out. */
void ex_write_heading(GString *text, const ExCutscene *cutscene, guint index, int32_t tag);
void ex_write_line(GString *text, const ExCompany *speakers, const ExCutscene *cutscene,
                   const ExSceneClip *clip, int32_t tag);
void ex_write_notes(GString *text, const char *notes);

/* A speech as it was read, without an end to its last line. */
char *ex_text_draft_entry_write(const ExDraftEntry *speech);

/* Headings, lines and comments, without tags or staging: what the writer types in. */
char *ex_cutscene_write_screenplay(const ExCompany *speakers, const ExCutscene *cutscene);
