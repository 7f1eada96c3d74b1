#include "panels/layout.h"

#define GROUP "Layout"

struct ExLayout {
    GKeyFile *file;
    char *path;
};

ExLayout *ex_layout_load(void)
{
    ExLayout *layout = g_new(ExLayout, 1);

    layout->file = g_key_file_new();
    layout->path = g_build_filename(g_get_user_state_dir(), "exodus-studio", "layout.ini", NULL);
    if (!g_key_file_load_from_file(layout->file, layout->path, G_KEY_FILE_NONE, NULL)) {
        g_key_file_unref(layout->file);
        layout->file = g_key_file_new();
    }
    return layout;
}

void ex_layout_save(const ExLayout *layout)
{
    g_autofree char *parent = g_path_get_dirname(layout->path);

    g_mkdir_with_parents(parent, 0700);
    g_key_file_save_to_file(layout->file, layout->path, NULL);
}

void ex_layout_free(ExLayout *layout)
{
    g_key_file_unref(layout->file);
    g_free(layout->path);
    g_free(layout);
}

bool ex_layout_get_switch(const ExLayout *layout, const char *key, bool usual)
{
    g_autoptr(GError) error = NULL;
    const bool on = g_key_file_get_boolean(layout->file, GROUP, key, &error);

    return error ? usual : on;
}

void ex_layout_set_switch(ExLayout *layout, const char *key, bool on)
{
    g_key_file_set_boolean(layout->file, GROUP, key, on);
}

int ex_layout_get_number(const ExLayout *layout, const char *key, int usual, int least, int most)
{
    g_autoptr(GError) error = NULL;
    const int number = g_key_file_get_integer(layout->file, GROUP, key, &error);

    return error || number < least || number > most ? usual : number;
}

void ex_layout_set_number(ExLayout *layout, const char *key, int number)
{
    g_key_file_set_integer(layout->file, GROUP, key, number);
}
