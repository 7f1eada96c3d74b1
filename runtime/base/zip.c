#include "base/zip-private.h"

#include <archive.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The header before each entry's data: its size, and the offsets of its fields. */
enum {
    LOCAL_SIZE = 30,
    LOCAL_METHOD = 8,
    LOCAL_CHECKSUM = 14,
    LOCAL_PACKED_SIZE = 18,
    LOCAL_UNPACKED_SIZE = 22,
    LOCAL_NAME_LENGTH = 26,
    LOCAL_EXTRAS_LENGTH = 28,
};

enum {
    BLOCK_SIZE = 64 * 1024
};

struct ExZip {
    char *path;
    int file;
    GArray *entries;
};

bool ex_zip_read_at(int file, uint64_t offset, void *bytes, size_t length, GError **error)
{
    for (size_t done = 0; done < length;) {
        const ssize_t count = pread(file, (char *)bytes + done, length - done, (off_t)(offset + done));

        if (count == 0 || (count < 0 && errno != EINTR))
            return ex_fail(error, EX_ERROR_INVALID, "%s",
                           count == 0 ? _("the package is truncated") : g_strerror(errno));
        done += (size_t)MAX(count, 0);
    }
    return true;
}

static int compare_entries(gconstpointer a, gconstpointer b)
{
    return strcmp(((const ExZipEntry *)a)->path, ((const ExZipEntry *)b)->path);
}

/* The first entry whose first @length bytes compare with @path as @least or more. */
static guint bisect(const ExZip *zip, const char *path, size_t length, int least)
{
    guint low = 0;

    for (guint high = zip->entries->len; low < high;) {
        const guint middle = low + (high - low) / 2;

        if (strncmp(g_array_index(zip->entries, ExZipEntry, middle).path, path, length) < least)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const ExZipEntry *ex_zip_list(const ExZip *zip, const char *prefix, guint *count)
{
    const guint first = bisect(zip, prefix, strlen(prefix), 0);

    *count = bisect(zip, prefix, strlen(prefix), 1) - first;
    return &g_array_index(zip->entries, ExZipEntry, first);
}

static bool is_folder(const char *path)
{
    return *path == '\0' || g_str_has_suffix(path, "/");
}

static const ExZipEntry *find_exactly(const ExZip *zip, const char *path)
{
    guint count = 0;
    const ExZipEntry *first = ex_zip_list(zip, path, &count);

    return count > 0 && g_str_equal(first->path, path) && !is_folder(path) ? first : NULL;
}

const ExZipEntry *ex_zip_find(const ExZip *zip, const char *path)
{
    static const GNormalizeMode forms[] = {G_NORMALIZE_NFD, G_NORMALIZE_NFC};
    const ExZipEntry *entry = find_exactly(zip, path);
    const bool has_accents = !g_str_is_ascii(path) && g_utf8_validate(path, -1, NULL);

    for (size_t i = 0; !entry && has_accents && i < G_N_ELEMENTS(forms); i++) {
        g_autofree char *spelling = g_utf8_normalize(path, -1, forms[i]);

        entry = find_exactly(zip, spelling);
    }
    return entry;
}

/* Programs differ in which of two they take, so one could be inspected and the other played. */
static bool check_unique(const ExZip *zip, GError **error)
{
    for (guint i = 0; i < zip->entries->len; i++) {
        const ExZipEntry *entry = &g_array_index(zip->entries, ExZipEntry, i);
        g_autofree char *as_folder = g_strconcat(entry->path, "/", NULL);
        guint n_within = 0;

        ex_zip_list(zip, as_folder, &n_within);
        if (!is_folder(entry->path) && (n_within > 0 || find_exactly(zip, entry->path) != entry)) {
            g_autofree char *shown = ex_zip_show_path(entry->path);

            return ex_fail(error, EX_ERROR_INVALID, _("the package holds “%s” twice"), shown);
        }
    }
    return true;
}

ExZip *ex_zip_open(const char *path, GError **error)
{
    g_autoptr(ExZip) zip = g_atomic_rc_box_new0(ExZip);
    struct stat status;

    zip->path = g_canonicalize_filename(path, NULL);
    /* Opening a pipe would otherwise wait for its writer. */
    zip->file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (zip->file < 0 && errno == ENOENT)
        return ex_fail_null(error, EX_ERROR_NOT_FOUND, _("there is no such file"));
    if (zip->file < 0 || fstat(zip->file, &status) != 0)
        return ex_fail_null(error, EX_ERROR_INVALID, "%s", g_strerror(errno));
    if (!S_ISREG(status.st_mode))
        return ex_fail_null(error, EX_ERROR_INVALID, _("this is not an ordinary file"));

    zip->entries = ex_zip_read_index(zip->file, (uint64_t)status.st_size, error);
    if (!zip->entries)
        return NULL;
    g_array_sort(zip->entries, compare_entries);
    return check_unique(zip, error) ? g_steal_pointer(&zip) : NULL;
}

ExZip *ex_zip_ref(ExZip *zip)
{
    return g_atomic_rc_box_acquire(zip);
}

static void zip_clear(gpointer data)
{
    ExZip *zip = data;

    if (zip->file >= 0)
        close(zip->file);
    g_clear_pointer(&zip->entries, g_array_unref);
    g_free(zip->path);
}

void ex_zip_unref(ExZip *zip)
{
    g_atomic_rc_box_release_full(zip, zip_clear);
}

const char *ex_zip_get_path(const ExZip *zip)
{
    return zip->path;
}

/* libarchive is fed each entry as a zip of its own, under a header made from the index. Readers then share
 * nothing, and the entry's own header cannot claim what was not checked. */
typedef struct {
    int file;
    uint64_t offset, end;
    size_t n_ready;
    uint8_t block[BLOCK_SIZE];
} Feed;

static la_ssize_t feed_next(struct archive *archive, void *data, const void **block)
{
    Feed *feed = data;
    const size_t ready = feed->n_ready;
    const size_t length = MIN(feed->end - feed->offset, BLOCK_SIZE - ready);

    if (!ex_zip_read_at(feed->file, feed->offset, feed->block + ready, length, NULL))
        return ARCHIVE_FATAL;
    feed->offset += length;
    feed->n_ready = 0;
    *block = feed->block;
    return (la_ssize_t)(ready + length);
}

static void put_number(uint8_t *bytes, int width, uint64_t number)
{
    for (int i = 0; i < width; i++)
        bytes[i] = (uint8_t)(number >> 8 * i);
}

static bool feed_start(Feed *feed, const ExZip *zip, const ExZipEntry *entry)
{
    const size_t name_length = strlen(entry->stored_name);
    uint8_t *header = feed->block;

    if (!ex_zip_read_at(zip->file, entry->offset, header, LOCAL_SIZE + name_length, NULL) ||
        memcmp(header, EX_ZIP_LOCAL_SIGNATURE, EX_ZIP_SIGNATURE_SIZE) != 0 ||
        ex_zip_get_number(header + LOCAL_NAME_LENGTH, 2) != name_length ||
        memcmp(header + LOCAL_SIZE, entry->stored_name, name_length) != 0)
        return false;

    feed->file = zip->file;
    feed->offset =
        entry->offset + LOCAL_SIZE + name_length + ex_zip_get_number(header + LOCAL_EXTRAS_LENGTH, 2);
    feed->end = feed->offset + entry->packed_size;
    memset(header + EX_ZIP_SIGNATURE_SIZE, 0, LOCAL_SIZE - EX_ZIP_SIGNATURE_SIZE);
    put_number(header + LOCAL_METHOD, 2, entry->method);
    put_number(header + LOCAL_CHECKSUM, 4, entry->checksum);
    put_number(header + LOCAL_PACKED_SIZE, 4, entry->packed_size);
    put_number(header + LOCAL_UNPACKED_SIZE, 4, entry->size);
    put_number(header + LOCAL_NAME_LENGTH, 2, 1);
    header[LOCAL_SIZE] = 'x';
    feed->n_ready = LOCAL_SIZE + 1;
    return true;
}

/* @contents has room for one byte more than is expected, which shows a size that was too small. */
static bool unpack(Feed *feed, char *contents, size_t size)
{
    struct archive *archive = archive_read_new();
    struct archive_entry *header = NULL;
    const bool is_whole = archive_read_support_format_zip_streamable(archive) == ARCHIVE_OK &&
                          archive_read_open(archive, feed, NULL, feed_next, NULL) == ARCHIVE_OK &&
                          archive_read_next_header(archive, &header) == ARCHIVE_OK &&
                          archive_read_data(archive, contents, size + 1) == (la_ssize_t)size;

    archive_read_free(archive);
    return is_whole;
}

GBytes *ex_zip_read(const ExZip *zip, const ExZipEntry *entry, GError **error)
{
    g_autofree Feed *feed = g_new(Feed, 1);
    g_autofree char *contents = g_malloc(entry->size + 1);

    if (!feed_start(feed, zip, entry) || !unpack(feed, contents, entry->size)) {
        g_autofree char *shown = ex_zip_show_path(entry->path);

        return ex_fail_null(error, EX_ERROR_INVALID,
                            _("the package is damaged: “%s” does not match its size and checksum"), shown);
    }
    /* As after a file that GLib has read. */
    contents[entry->size] = '\0';
    return g_bytes_new_take(g_steal_pointer(&contents), entry->size);
}

bool ex_zip_verify(const ExZip *zip, ExProgress *progress, double share, GError **error)
{
    for (guint i = 0; i < zip->entries->len; i++) {
        g_autoptr(GBytes) contents = ex_zip_read(zip, &g_array_index(zip->entries, ExZipEntry, i), error);

        if (!contents || !ex_progress_report(progress, share * (i + 1) / zip->entries->len, error))
            return false;
    }
    return true;
}
