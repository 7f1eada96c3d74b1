/* How far the player has come in a campaign, and what each chapter has left to the next. It is one file under
 * the XDG data folder. It names chapters and variables by their ids, so another version of the campaign takes
 * whatever still fits. */
#pragma once

#include "session/saves.h"
#include "sim/legacy.h"

typedef struct ExLogbook ExLogbook;

/* Borrows @campaign, and never returns NULL. A file that cannot be read is put aside under another name, and
 * @trouble then says so. */
ExLogbook *ex_logbook_open(const ExCampaign *campaign, ExSavesOwner owner, GError **trouble);
void ex_logbook_free(ExLogbook *logbook);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExLogbook, ex_logbook_free)

/* Forgets how far the editor's tests have come. A player's progress is left alone. */
bool ex_logbook_erase_test(const ExCampaign *campaign, GError **error);

/* How many of the campaign's chapters are behind the player. The one after those is open too. */
guint ex_logbook_count_done(const ExLogbook *logbook);

/* What the chapters before @chapter have left to it, or NULL. It lasts until the next note. */
const ExLegacy *ex_logbook_find_legacy(const ExLogbook *logbook, const char *chapter);

/* Each of these two holds for this run even if the file cannot be written. */

/* @world has been won, or has ended. */
bool ex_logbook_note_ending(ExLogbook *logbook, const ExWorld *world, GError **error);

/* Opens a chapter, and all before it. */
bool ex_logbook_note_arrival(ExLogbook *logbook, const char *chapter, GError **error);
