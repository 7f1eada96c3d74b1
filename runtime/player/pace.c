#include "player/pace.h"

#include <glib.h>

#define GROUP "dialogue"
#define KEY "waits"

enum {
    PRIVATE_FOLDER = 0700
};

static char *dup_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "exodus-studio", "dialogue.ini", NULL);
}

bool ex_pace_load_automatic(void)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autofree char *path = dup_path();

    return !g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL) ||
           !g_key_file_get_boolean(file, GROUP, KEY, NULL);
}

void ex_pace_save_automatic(bool is_automatic)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autofree char *path = dup_path();
    g_autofree char *folder = g_path_get_dirname(path);

    g_key_file_set_boolean(file, GROUP, KEY, !is_automatic);
    g_mkdir_with_parents(folder, PRIVATE_FOLDER);
    g_key_file_save_to_file(file, path, NULL);
}
