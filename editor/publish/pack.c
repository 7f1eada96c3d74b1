#include "publish/pack.h"

#include "base/limits.h"
#include "base/zip.h"

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>

/* Deflating these would gain nothing, and cost time both here and in the game. */
#define COMPRESSED "\\.(png|jpe?g|webp|ogg|oga|opus|flac|mp3)$"

typedef struct {
    struct archive *archive;
    ExStagedFile *package;
    GRegex *compressed;
    locale_t utf8;
    uint64_t size; /* so far, unpacked */
    GError *failure;
} Packer;

static la_ssize_t write_block(struct archive *archive, void *data, const void *block, size_t length)
{
    Packer *packer = data;

    return !packer->failure && ex_staged_file_write(packer->package, block, length, &packer->failure)
               ? (la_ssize_t)length
               : ARCHIVE_FATAL;
}

static bool fail_to_write(const Packer *packer, GError **error)
{
    if (!packer->failure)
        return ex_fail(error, EX_ERROR_UNSUPPORTED, _("the package cannot be written: %s"),
                       archive_error_string(packer->archive));
    g_propagate_error(error, g_error_copy(packer->failure));
    return false;
}

/* libarchive takes a name to be in the thread's encoding, and marks it as UTF-8 only if that is. */
static bool write_header(const Packer *packer, struct archive_entry *entry)
{
    locale_t former = uselocale(packer->utf8);
    const bool written = archive_write_header(packer->archive, entry) == ARCHIVE_OK;

    uselocale(former);
    return written;
}

/* An entry has no owner and no time, which in every time zone gives the first day that a zip can hold. */
static bool write_entry(Packer *packer, const char *name, GBytes *contents, GError **error)
{
    struct archive_entry *entry = archive_entry_new();
    size_t size = 0;
    const void *bytes = g_bytes_get_data(contents, &size);
    const bool is_stored = size == 0 || g_regex_match(packer->compressed, name, 0, NULL);

    archive_entry_set_pathname(entry, name);
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    archive_entry_set_size(entry, (la_int64_t)size);

    const bool written =
        (is_stored ? archive_write_zip_set_compression_store
                   : archive_write_zip_set_compression_deflate)(packer->archive) == ARCHIVE_OK &&
        write_header(packer, entry) &&
        (size == 0 || archive_write_data(packer->archive, bytes, size) == (la_ssize_t)size);
    archive_entry_free(entry);
    return written || fail_to_write(packer, error);
}

static bool pack_file(Packer *packer, const ExPackedFile *file, ExProblems *problems, GError **error)
{
    g_autoptr(GError) unread = NULL;
    g_autoptr(GBytes) contents = ex_store_read(file->store, file->path, &unread);

    if (!contents) {
        ex_packed_file_report(file, unread->message, problems);
        return true;
    }
    packer->size += g_bytes_get_size(contents);
    if (packer->size > (uint64_t)EX_MAX_PACKAGE_MIB * EX_MIB)
        return ex_fail(error, EX_ERROR_LIMIT, _("unpacked, the package is larger than the limit of %d MiB"),
                       EX_MAX_PACKAGE_MIB);
    return write_entry(packer, file->name, contents, error);
}

static bool pack_all(Packer *packer, const GArray *files, ExProblems *problems, ExProgress *progress,
                     double start, GError **error)
{
    if (files->len > EX_MAX_PACKAGE_ENTRIES)
        return ex_fail(error, EX_ERROR_LIMIT, _("the package has more entries than the limit of %d"),
                       EX_MAX_PACKAGE_ENTRIES);
    if (archive_write_set_format_zip(packer->archive) != ARCHIVE_OK ||
        archive_write_set_bytes_in_last_block(packer->archive, 1) != ARCHIVE_OK ||
        archive_write_open(packer->archive, packer, NULL, write_block, NULL) != ARCHIVE_OK)
        return fail_to_write(packer, error);
    for (guint i = 0; i < files->len; i++) {
        if (!pack_file(packer, &g_array_index(files, ExPackedFile, i), problems, error) ||
            !ex_progress_report(progress, start + (1 - start) * (i + 1) / files->len, error))
            return false;
    }
    return (archive_write_close(packer->archive) == ARCHIVE_OK && !packer->failure) ||
           fail_to_write(packer, error);
}

bool ex_pack(const ExPackingList *list, ExStagedFile *package, ExProblems *problems, ExProgress *progress,
             double start, GError **error)
{
    g_autoptr(GRegex) compressed = g_regex_new(COMPRESSED, G_REGEX_CASELESS, 0, NULL);
    Packer packer = {archive_write_new(), package, compressed, newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL)};
    const bool packed = pack_all(&packer, list->files, problems, progress, start, error);

    archive_write_free(packer.archive);
    g_clear_error(&packer.failure);
    g_clear_pointer(&packer.utf8, freelocale);
    return packed;
}
