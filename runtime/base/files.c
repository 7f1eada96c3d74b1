#include "base/files.h"

#include "base/limits.h"
#include "base/text.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>

GBytes *ex_file_read(const char *path, GError **error)
{
    GStatBuf status;
    char *contents = NULL;
    size_t length = 0;

    if (g_stat(path, &status) != 0) {
        const int code = errno;

        return ex_fail_null(error, code == ENOENT ? EX_ERROR_NOT_FOUND : EX_ERROR_INVALID, "%s",
                            code == ENOENT ? _("there is no such file") : g_strerror(code));
    }
    if (!S_ISREG(status.st_mode))
        return ex_fail_null(error, EX_ERROR_INVALID, _("this is not an ordinary file"));
    if (status.st_size > (goffset)EX_MAX_FILE_MIB * EX_MIB)
        return ex_fail_null(error, EX_ERROR_LIMIT, _("the file is larger than the limit of %d MiB"),
                            EX_MAX_FILE_MIB);
    return g_file_get_contents(path, &contents, &length, error) ? g_bytes_new_take(contents, length) : NULL;
}

char *ex_file_read_text(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = ex_file_read(path, error);
    guint line = 1;
    char *text = bytes ? ex_text_decode(bytes, &line, error) : NULL;

    if (!bytes)
        g_prefix_error(error, "%s: ", path);
    else if (!text)
        g_prefix_error(error, "%s:%u: ", path, line);
    return text;
}

static bool write_in_place(const char *path, const void *bytes, size_t length, GError **error)
{
    FILE *stream = fopen(path, "wbe");

    if (!stream)
        return ex_file_fail(path, error);

    const bool written = fwrite(bytes, 1, length, stream) == length;
    return (fclose(stream) == 0 && written) || ex_file_fail(path, error);
}

bool ex_file_write(const char *path, const void *bytes, size_t length, GError **error)
{
    /* Renaming over a link, a device or a pipe would destroy it. */
    g_autofree char *real = realpath(path, NULL);
    const char *target = real ? real : path;
    GStatBuf status;

    if (g_lstat(target, &status) == 0 && !S_ISREG(status.st_mode))
        return write_in_place(path, bytes, length, error);
    return g_file_set_contents_full(target, bytes, (gssize)length,
                                    G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0666,
                                    error);
}

bool ex_file_remove_tree(const char *path, GError **error)
{
    g_autoptr(GDir) folder = g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);

    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *child = g_build_filename(path, name, NULL);

        if (!ex_file_remove_tree(child, error))
            return false;
    }
    return g_remove(path) == 0 || errno == ENOENT || ex_file_fail(path, error);
}

bool ex_file_fail(const char *path, GError **error)
{
    const int code = errno;
    g_autofree char *name = g_filename_display_name(path);

    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(code), "%s: %s", name, g_strerror(code));
    return false;
}
