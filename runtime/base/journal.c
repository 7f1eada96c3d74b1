#include "base/journal.h"

#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* Line n of the journal is "+path", whose new contents are staged as the file n, or "-path". */
#define JOURNAL "journal"
#define JOURNAL_DRAFT "journal.draft"

static char *staged_path(const char *root, guint number)
{
    return g_strdup_printf("%s/" EX_JOURNAL_FOLDER "/%u", root, number);
}

bool ex_path_stays_inside(const char *root, const char *path)
{
    g_autofree char *real_root = realpath(root, NULL);
    g_auto(GStrv) parts = g_strsplit(path, "/", -1);

    if (g_path_is_absolute(path) || g_strv_contains((const char *const *)parts, ".."))
        return false;
    if (!real_root)
        return true;

    /* The file need not exist yet: it is the deepest part that does that must be inside. */
    g_autofree char *existing = g_build_filename(real_root, path, NULL);
    g_autofree char *real = NULL;
    while (!(real = realpath(existing, NULL))) {
        char *parent = g_path_get_dirname(existing);

        g_free(existing);
        existing = parent;
    }
    const size_t length = strlen(real_root);
    return strncmp(real, real_root, length) == 0 && (length == 1 || real[length] == '/' || !real[length]);
}

GHashTable *ex_journal_read(const char *root)
{
    GHashTable *pending = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autofree char *path = g_build_filename(root, EX_JOURNAL_FOLDER, JOURNAL, NULL);
    g_autofree char *text = ex_file_read_text(path, NULL);
    g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", -1);

    for (guint i = 0; lines[i]; i++) {
        g_autofree char *staged = staged_path(root, i);
        const char verb = lines[i][0];

        if (verb == '\0' || !ex_path_stays_inside(root, lines[i] + 1) ||
            !ex_path_stays_inside(root, staged + strlen(root) + 1))
            continue;
        if (verb == '-')
            g_hash_table_insert(pending, g_strdup(lines[i] + 1), NULL);
        else if (g_file_test(staged, G_FILE_TEST_EXISTS))
            g_hash_table_insert(pending, g_strdup(lines[i] + 1), g_steal_pointer(&staged));
    }
    return pending;
}

static bool sync_folder(const char *path, GError **error)
{
    const int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    /* Some file systems cannot sync a folder, and say so with EINVAL. */
    const bool synced = (folder >= 0 && (fsync(folder) == 0 || errno == EINVAL)) || ex_file_fail(path, error);

    if (folder >= 0)
        close(folder);
    return synced;
}

/* Writes @path so that it can take the place of @target. */
static bool write_synced(const char *path, const char *target, GBytes *contents, GError **error)
{
    size_t left = 0;
    const char *bytes = g_bytes_get_data(contents, &left);
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    bool written = file >= 0;
    struct stat old;

    if (written && stat(target, &old) == 0)
        fchmod(file, old.st_mode & 0777);
    while (written && left > 0) {
        const ssize_t count = write(file, bytes, left);

        written = count > 0 || errno == EINTR;
        bytes += MAX(count, 0);
        left -= (size_t)MAX(count, 0);
    }
    written = (written && fsync(file) == 0) || ex_file_fail(target, error);
    if (file >= 0)
        close(file);
    return written;
}

/* Carries out the journal, if one stands, and clears the staging folder. */
static bool finish(const char *root, GError **error)
{
    g_autoptr(GHashTable) pending = ex_journal_read(root);
    g_autofree char *staging = g_build_filename(root, EX_JOURNAL_FOLDER, NULL);
    GHashTableIter iter;
    gpointer path = NULL;
    gpointer staged = NULL;

    g_hash_table_iter_init(&iter, pending);
    while (g_hash_table_iter_next(&iter, &path, &staged)) {
        g_autofree char *target = g_build_filename(root, path, NULL);
        g_autofree char *folder = g_path_get_dirname(target);

        if (g_mkdir_with_parents(folder, 0777) != 0 ||
            (staged ? rename(staged, target) != 0 : unlink(target) != 0 && errno != ENOENT))
            return ex_file_fail(target, error);
        if (!sync_folder(folder, error))
            return false;
    }
    return ex_file_remove_tree(staging, error) && sync_folder(root, error);
}

static bool stage(const char *root, const ExFileChange *changes, guint n_changes, GError **error)
{
    g_autofree char *staging = g_build_filename(root, EX_JOURNAL_FOLDER, NULL);
    g_autofree char *draft = g_build_filename(staging, JOURNAL_DRAFT, NULL);
    g_autofree char *journal = g_build_filename(staging, JOURNAL, NULL);
    g_autoptr(GString) lines = g_string_new(NULL);

    if (mkdir(staging, 0777) != 0)
        return ex_file_fail(root, error);
    for (guint i = 0; i < n_changes; i++) {
        g_autofree char *staged = staged_path(root, i);
        g_autofree char *target = g_build_filename(root, changes[i].path, NULL);
        g_autofree char *folder = g_path_get_dirname(target);

        if (!ex_path_stays_inside(root, changes[i].path))
            return ex_fail(error, EX_ERROR_INVALID, _("%s: the path leads out of the folder"),
                           changes[i].path);
        /* Whatever would stop the renaming must be found now, while the save can still be called off. */
        if (g_mkdir_with_parents(folder, 0777) != 0 || access(folder, W_OK) != 0)
            return ex_file_fail(folder, error);
        if (g_file_test(target, G_FILE_TEST_IS_DIR))
            return ex_fail(error, EX_ERROR_EXISTS, _("%s: a folder of this name is in the way"), target);
        if (changes[i].contents && !write_synced(staged, target, changes[i].contents, error))
            return false;
        g_string_append_printf(lines, "%c%s\n", changes[i].contents ? '+' : '-', changes[i].path);
    }

    g_autoptr(GBytes) listing = g_bytes_new(lines->str, lines->len);
    return write_synced(draft, journal, listing, error) && sync_folder(staging, error) &&
           sync_folder(root, error) && (rename(draft, journal) == 0 || ex_file_fail(journal, error));
}

static bool commit_locked(const char *root, const ExFileChange *changes, guint n_changes, GError **error)
{
    g_autofree char *staging = g_build_filename(root, EX_JOURNAL_FOLDER, NULL);

    if (g_file_test(staging, G_FILE_TEST_EXISTS) && !finish(root, error))
        return false;
    if (n_changes == 0)
        return true;
    if (!stage(root, changes, n_changes, error)) {
        ex_file_remove_tree(staging, NULL);
        return false;
    }
    return sync_folder(staging, error) && finish(root, error);
}

bool ex_journal_commit(const char *root, const ExFileChange *changes, guint n_changes, GError **error)
{
    const int lock =
        g_mkdir_with_parents(root, 0777) == 0 ? open(root, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;

    if (lock < 0)
        return ex_file_fail(root, error);

    /* Two programs saving at once take turns, where the file system has locks. */
    flock(lock, LOCK_EX);
    const bool committed = commit_locked(root, changes, n_changes, error);
    close(lock);
    return committed;
}
