/* Edits of a mission's terrain patches.
 *
 * The ordinary tools paint a patch through a draft. While one lasts, whatever would be painted on the map
 * goes to a copy of the terrain's tiles instead, and shows in that terrain at once. When it is stored, the
 * tiles that changed join the patch, which is written afresh as few rectangles in the order of their rows. */
#pragma once

#include "document/edits.h"
#include "document/mask.h"

char *ex_address_of_patch(const char *chapter, const char *patch);

/* NULL if there is none. Both arguments may be NULL. */
const ExPatch *ex_mission_find_patch(const ExMission *mission, const char *id);

/* Adds an empty one, and returns its id. */
char *ex_edit_add_patch(ExDocument *document, const char *chapter, GError **error);

bool ex_edit_rename_patch(ExDocument *document, const char *chapter, const ExPatch *patch, const char *id,
                          GError **error);

/* The tiles of @map that its rectangles cover, or NULL. */
ExMask *ex_patch_make_mask(const ExPatch *patch, const ExMap *map);

typedef struct ExPatchDraft ExPatchDraft;

/* Borrows @terrain, in which the patch must be on. Unless the patch then changes, the caller must renew the
 * terrain's stamps afterwards. */
ExPatchDraft *ex_patch_draft_new(ExDocument *document, const char *chapter, const char *patch,
                                 ExTerrain *terrain);
void ex_patch_draft_free(ExPatchDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExPatchDraft, ex_patch_draft_free)

/* Takes a tile out of the patch. The caller touches the terrain. */
void ex_patch_draft_rub_out(ExPatchDraft *draft, ExPoint at);

/* Whether a tint or a chosen variation was painted, which no patch can hold. */
bool ex_patch_draft_has_leftovers(const ExPatchDraft *draft);

/* Returns whether the patch has changed. The draft can only be freed afterwards. */
bool ex_patch_draft_store(ExPatchDraft *draft);

/* The tiles that a tool reads: those of any draft, and otherwise the map's. */
const ExMap *ex_document_get_canvas(ExDocument *self, const char *map);

/* For this folder, in place of ex_document_paint() and ex_edit_load_ink(). */
void ex_patch_draft_paint(ExPatchDraft *draft, ExRect area, ExPainter painter, gpointer data);
bool ex_patch_draft_load_ink(ExPatchDraft *draft, const ExRecord *record, const char *id, ExInk *ink,
                             GError **error);
