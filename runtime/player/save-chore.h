/* The part of saving, loading or deleting a game that needs no campaign and no window, and so has a thread.
 * Private to the saver. */
#pragma once

#include "session/saves.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

typedef enum {
    EX_CHORE_SAVE,
    EX_CHORE_AUTOSAVE, /* its path is the folder's */
    EX_CHORE_LOAD,
    EX_CHORE_DELETE,
} ExChoreKind;

/* It owns its members. */
typedef struct {
    ExChoreKind kind;
    char *path;
    ExSave *save;       /* to be written, or as it was read */
    GdkPixbuf *picture; /* for the thumbnail, or NULL */
    GError *error;
} ExChore;

ExChore *ex_chore_new(ExChoreKind kind, const char *path);
void ex_chore_free(ExChore *chore);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ExChore, ex_chore_free)

void ex_chore_do(ExChore *chore);
