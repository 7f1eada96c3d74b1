#include "player/save-chore.h"

#include "player/thumbnail.h"

ExChore *ex_chore_new(ExChoreKind kind, const char *path)
{
    ExChore *chore = g_new(ExChore, 1);

    *chore = (ExChore){kind, g_strdup(path)};
    return chore;
}

void ex_chore_free(ExChore *chore)
{
    g_clear_pointer(&chore->save, ex_save_free);
    g_clear_object(&chore->picture);
    g_clear_error(&chore->error);
    g_free(chore->path);
    g_free(chore);
}

static void store(ExChore *chore)
{
    g_autofree char *automatic =
        chore->kind == EX_CHORE_AUTOSAVE ? ex_saves_dup_automatic_path(chore->path) : NULL;

    if (chore->picture)
        chore->save->label.thumbnail = ex_thumbnail_encode(chore->picture);
    ex_saves_store(chore->save, automatic ? automatic : chore->path, &chore->error);
}

static void load(ExChore *chore)
{
    g_autofree char *name = g_filename_display_basename(chore->path);

    chore->save = ex_save_open_as(chore->path, name, &chore->error);
}

void ex_chore_do(ExChore *chore)
{
    if (chore->kind == EX_CHORE_LOAD)
        load(chore);
    else if (chore->kind == EX_CHORE_DELETE)
        ex_saves_delete(chore->path, &chore->error);
    else
        store(chore);
}
