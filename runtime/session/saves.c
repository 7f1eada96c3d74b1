#include "session/saves.h"

#include "base/files.h"
#include "base/text.h"
#include "content/translation.h"

#include <errno.h>
#include <glib/gstdio.h>

#define EXTENSION ".json"
#define QUICK_FILE "quick" EXTENSION
#define AUTOMATIC_PREFIX "auto-"
#define NAMED_PREFIX "game-"

enum {
    PRIVATE_FOLDER = 0700,
    SECONDS_A_MINUTE = 60
};

char *ex_saves_dup_folder(const char *campaign_id, ExSavesOwner owner)
{
    return g_build_filename(g_get_user_data_dir(), "exodus-studio",
                            owner == EX_SAVES_OF_PLAYER ? "saves" : "test-saves", campaign_id, NULL);
}

static void saved_game_free(gpointer data)
{
    ExSavedGame *game = data;

    ex_record_free(&ex_save_label_record, game->label);
    g_free(game->path);
    g_free(game->damage);
    g_free(game);
}

static ExSavedGame *inspect(char *path)
{
    g_autofree char *file = g_filename_display_basename(path);
    g_autoptr(GError) error = NULL;
    ExSavedGame *game = g_new(ExSavedGame, 1);
    GStatBuf status;

    *game = (ExSavedGame){path,
                          g_str_equal(file, QUICK_FILE)              ? EX_SAVE_QUICK
                          : g_str_has_prefix(file, AUTOMATIC_PREFIX) ? EX_SAVE_AUTOMATIC
                                                                     : EX_SAVE_NAMED,
                          ex_record_new(&ex_save_label_record)};
    if (!ex_save_inspect(path, game->label, &error))
        game->damage = g_utf8_make_valid(error->message, -1);
    game->is_damaged = ex_save_error_is_damage(error);
    if (game->label->date == 0 && g_stat(path, &status) == 0)
        game->label->date = (int64_t)status.st_mtime * 1000;
    if (!game->label->name && game->kind == EX_SAVE_NAMED)
        game->label->name = g_strndup(file, strlen(file) - strlen(EXTENSION));
    return game;
}

static int compare_games(gconstpointer a, gconstpointer b)
{
    const ExSavedGame *first = *(const ExSavedGame *const *)a;
    const ExSavedGame *second = *(const ExSavedGame *const *)b;

    if (first->label->date != second->label->date)
        return first->label->date > second->label->date ? -1 : 1;
    return strcmp(first->path, second->path);
}

ExSavedGames *ex_saves_list(const char *folder)
{
    ExSavedGames *games = g_ptr_array_new_with_free_func(saved_game_free);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);

    for (const char *file; listing && (file = g_dir_read_name(listing));) {
        if (*file != '.' && g_str_has_suffix(file, EXTENSION))
            g_ptr_array_add(games, inspect(g_build_filename(folder, file, NULL)));
    }
    g_ptr_array_sort(games, compare_games);
    return games;
}

const ExSavedGame *ex_saves_find(const ExSavedGames *games, const char *name)
{
    for (guint i = 0; i < games->len; i++) {
        const ExSavedGame *game = g_ptr_array_index(games, i);

        if (game->kind == EX_SAVE_NAMED && g_str_equal(game->label->name, name))
            return game;
    }
    return NULL;
}

static char *dup_numbered_path(const char *folder, const char *prefix, guint number)
{
    return g_strdup_printf("%s" G_DIR_SEPARATOR_S "%s%u" EXTENSION, folder, prefix, number);
}

char *ex_saves_dup_new_path(const char *folder, const char *name)
{
    g_autofree char *id = ex_text_to_id(name, "saved");
    g_autofree char *prefix = g_strconcat(NAMED_PREFIX, id, "-", NULL);
    GStatBuf status;

    for (guint number = 1;; number++) {
        g_autofree char *path = dup_numbered_path(folder, prefix, number);

        if (g_lstat(path, &status) != 0)
            return g_steal_pointer(&path);
    }
}

char *ex_saves_dup_quick_path(const char *folder)
{
    return g_build_filename(folder, QUICK_FILE, NULL);
}

char *ex_saves_dup_automatic_path(const char *folder)
{
    g_autoptr(ExSavedGames) games = g_ptr_array_new_with_free_func(saved_game_free);

    for (guint number = 1; number <= EX_AUTOSAVES; number++) {
        char *path = dup_numbered_path(folder, AUTOMATIC_PREFIX, number);

        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            return path;
        g_ptr_array_add(games, inspect(path));
    }
    g_ptr_array_sort(games, compare_games);
    return g_strdup(((const ExSavedGame *)g_ptr_array_index(games, games->len - 1))->path);
}

char *ex_saves_dup_default_name(const ExWorld *world)
{
    const char *title = ex_translate(world->campaign, &ex_mission_record, ex_world_get_mission(world)->title);
    const guint seconds = world->plot.clock / EX_TICKS_A_SECOND;

    return g_strdup_printf("%s %03u.%02u", title ? title : world->chapter, seconds / SECONDS_A_MINUTE,
                           seconds % SECONDS_A_MINUTE);
}

bool ex_saves_store(const ExSave *save, const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);

    return (g_mkdir_with_parents(folder, PRIVATE_FOLDER) == 0 || ex_file_fail(folder, error)) &&
           ex_save_store(save, path, error);
}

bool ex_saves_delete(const char *path, GError **error)
{
    return g_remove(path) == 0 || errno == ENOENT || ex_file_fail(path, error);
}
