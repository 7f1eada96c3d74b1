/* Saves and loads the games of one campaign, on a thread. Its owner lays it over everything else, where it
 * shows progress and a word on how each went, and is otherwise unseen. It emits:
 *
 * "loaded", with an ExSession pointer that the handler takes, to make an ExPlay of and give to
 * ex_saver_set_play();
 * "changed", when a save or a load has begun or ended, or a game has been deleted.
 *
 * Take it out of its window before freeing the campaign: that waits for the thread. */
#pragma once

#include "player/play.h"
#include "session/saves.h"

#define EX_TYPE_SAVER (ex_saver_get_type())
G_DECLARE_FINAL_TYPE(ExSaver, ex_saver, EX, SAVER, AdwBin)

/* Borrows the first two. Only the player's games are saved automatically. */
ExSaver *ex_saver_new(const ExRegistry *registry, const ExCampaign *campaign, ExSavesOwner owner);

/* The game that is to be saved, or NULL; it is forgotten when it is released. One that has just been loaded
 * gets back its view and its selection here. */
void ex_saver_set_play(ExSaver *self, ExPlay *play);

/* Where the scripts of a game that is loaded print, if not to standard error. */
void ex_saver_set_print(ExSaver *self, ExScriptPrint print, gpointer data);

const ExCampaign *ex_saver_get_campaign(ExSaver *self);
const char *ex_saver_get_folder(ExSaver *self);

/* NULL while there is no game to save, or it is over. */
const ExWorld *ex_saver_get_world(ExSaver *self);

/* The thumbnail that a save would have now, or NULL. */
GdkTexture *ex_saver_photograph(ExSaver *self);

bool ex_saver_is_busy(ExSaver *self);

/* Each waits for any save that is under way, and does nothing during a load. */
void ex_saver_save(ExSaver *self, const char *path, const char *name);
void ex_saver_quick_save(ExSaver *self);
void ex_saver_load(ExSaver *self, const char *path);
void ex_saver_quick_load(ExSaver *self);
void ex_saver_delete(ExSaver *self, const char *path);
