#include "folder.h"

#include <errno.h>

gboolean folder_make_for(const char *path, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);

    if (g_mkdir_with_parents(folder, 0755) == 0)
        return TRUE;

    const int reason = errno;
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(reason), "Cannot create %s: %s", folder,
                g_strerror(reason));
    return FALSE;
}
