#include "base/staged-file.h"

#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

ExStagedFile *ex_staged_file_new(const char *target, GError **error)
{
    g_autofree char *real = realpath(target, NULL);
    g_autofree char *folder = g_path_get_dirname(real ? real : target);
    g_autofree char *path = g_build_filename(folder, ".exodus-XXXXXX", NULL);

    if (g_str_has_suffix(target, "/") || (real && !g_file_test(real, G_FILE_TEST_IS_REGULAR))) {
        g_autofree char *shown = g_filename_display_name(target);

        return ex_fail_null(error, EX_ERROR_EXISTS, "%s: %s", shown, _("this is not an ordinary file"));
    }

    const int descriptor =
        g_mkdir_with_parents(folder, 0777) == 0 ? g_mkstemp_full(path, O_WRONLY | O_CLOEXEC, 0666) : -1;
    if (descriptor < 0) {
        ex_file_fail(target, error);
        return NULL;
    }

    ExStagedFile *file = g_new(ExStagedFile, 1);
    *file = (ExStagedFile){g_strdup(real ? real : target), g_steal_pointer(&path), descriptor};
    return file;
}

bool ex_staged_file_write(ExStagedFile *file, const void *bytes, size_t length, GError **error)
{
    for (size_t done = 0; done < length;) {
        const ssize_t count = write(file->descriptor, (const char *)bytes + done, length - done);

        if (count < 0 && errno != EINTR)
            return ex_file_fail(file->target, error);
        done += (size_t)MAX(count, 0);
    }
    return true;
}

bool ex_staged_file_commit(ExStagedFile *file, GError **error)
{
    if (fsync(file->descriptor) != 0 || rename(file->path, file->target) != 0)
        return ex_file_fail(file->target, error);
    g_clear_pointer(&file->path, g_free);
    return true;
}

void ex_staged_file_free(ExStagedFile *file)
{
    close(file->descriptor);
    if (file->path)
        unlink(file->path);
    g_free(file->path);
    g_free(file->target);
    g_free(file);
}
