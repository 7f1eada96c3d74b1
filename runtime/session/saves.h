/* A campaign's saved games: a folder under the XDG data folder, with a file for each. A file's name tells
 * its kind, and never holds more of what the player typed than letters and digits. */
#pragma once

#include "session/save-file.h"

enum {
    EX_AUTOSAVES = 3
};

typedef enum {
    EX_SAVES_OF_PLAYER,
    EX_SAVES_OF_EDITOR,
} ExSavesOwner;

typedef enum {
    EX_SAVE_NAMED,
    EX_SAVE_QUICK,
    EX_SAVE_AUTOMATIC,
} ExSaveKind;

typedef struct {
    char *path;
    ExSaveKind kind;
    ExSaveLabel *label; /* it always has a date, and a name unless the game is quick or automatic */
    char *damage;       /* why it cannot be loaded, or NULL */
    bool is_damaged;    /* rather than out of reach, or from a newer release */
} ExSavedGame;

/* Holds ExSavedGame. */
typedef GPtrArray ExSavedGames;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExSavedGames, g_ptr_array_unref)

/* The folder need not exist until a game is stored. */
char *ex_saves_dup_folder(const char *campaign_id, ExSavesOwner owner);

/* The newest first. */
ExSavedGames *ex_saves_list(const char *folder);

/* The game that the player has given this name, or NULL. */
const ExSavedGame *ex_saves_find(const ExSavedGames *games, const char *name);

/* One that no file has. */
char *ex_saves_dup_new_path(const char *folder, const char *name);
char *ex_saves_dup_quick_path(const char *folder);
/* One that no file has, or else that of the oldest autosave. */
char *ex_saves_dup_automatic_path(const char *folder);

/* "Mission Name mmm.ss". */
char *ex_saves_dup_default_name(const ExWorld *world);

/* Makes the folder if need be. Any thread may store a save. */
bool ex_saves_store(const ExSave *save, const char *path, GError **error);
bool ex_saves_delete(const char *path, GError **error);
