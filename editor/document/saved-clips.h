/* Saved clips, which the window calls stamps. Each is a file of the campaign, and has a name of its own. */
#pragma once

#include "content/clip.h"
#include "document/document.h"

/* The ExFiles of those that can be read, in the order of their names. The array borrows them. */
GPtrArray *ex_saved_clips_list(const ExCampaign *campaign);

/* Its name, or else its id. */
const char *ex_saved_clip_get_label(const ExFile *file);

/* By its name or its id. */
const ExFile *ex_saved_clips_find(const ExCampaign *campaign, const char *name, GError **error);

/* Takes @clip. An empty @name gives it a numbered one. */
bool ex_edit_save_clip(ExDocument *document, const char *name, ExClip *clip, GError **error);

/* Its file stays the same, so that the change is one line. */
bool ex_edit_rename_clip(ExDocument *document, const ExFile *file, const char *name, GError **error);
void ex_edit_delete_clip(ExDocument *document, const ExFile *file);
