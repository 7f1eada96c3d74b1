/* A zip's central directory. libarchive reads that too, but then only goes through the entries in order. */
#include "base/limits.h"
#include "base/zip-private.h"

#include <string.h>
#include <sys/stat.h>

#define END_SIGNATURE "PK\5\6"
#define LOCATOR_SIGNATURE "PK\6\7"
#define WIDE_END_SIGNATURE "PK\6\6"
#define ENTRY_SIGNATURE "PK\1\2"

/* The size of each record, and the offsets of its fields. "Wide" is Zip64. */
enum {
    END_SIZE = 22,
    END_DISK = 4,
    END_COUNT = 10,
    END_LENGTH = 12,
    END_OFFSET = 16,
    END_COMMENT = 20
};
enum {
    LOCATOR_SIZE = 20,
    LOCATOR_OFFSET = 8
};
enum {
    WIDE_END_SIZE = 56,
    WIDE_END_COUNT = 32,
    WIDE_END_LENGTH = 40,
    WIDE_END_OFFSET = 48
};
enum {
    ENTRY_SIZE = 46,
    ENTRY_FLAGS = 8,
    ENTRY_METHOD = 10,
    ENTRY_CHECKSUM = 16,
    ENTRY_PACKED_SIZE = 20,
    ENTRY_UNPACKED_SIZE = 24,
    ENTRY_NAME_LENGTH = 28,
    ENTRY_EXTRAS_LENGTH = 30,
    ENTRY_COMMENT_LENGTH = 32,
    ENTRY_MODE = 40,
    ENTRY_OFFSET = 42,
};
enum {
    EXTRA_SIZE = 4,
    EXTRA_LENGTH = 2,
    EXTRA_WIDE = 1
};

enum {
    FLAG_ENCRYPTED = 1,
    MOST_INDEX_MIB = 64,
    /* Deflate cannot shrink anything further. */
    BEST_RATIO = 1032,
};

typedef struct {
    uint64_t count, length, offset;
} Extent;

static bool has_signature(const uint8_t *bytes, const char *signature)
{
    return memcmp(bytes, signature, EX_ZIP_SIGNATURE_SIZE) == 0;
}

static bool fail_damaged(GError **error)
{
    return ex_fail(error, EX_ERROR_INVALID, _("the package is damaged: its list of files cannot be read"));
}

static bool fail_endless(int file, uint64_t length, GError **error)
{
    char start[EX_ZIP_SIGNATURE_SIZE];
    const size_t known = MIN(length, sizeof start);

    if (length == 0)
        return ex_fail(error, EX_ERROR_INVALID, _("this is not a package, for the file is empty"));
    if (ex_zip_read_at(file, 0, start, known, NULL) && memcmp(start, EX_ZIP_LOCAL_SIGNATURE, known) == 0)
        return ex_fail(error, EX_ERROR_INVALID,
                       _("the package is truncated: its end is missing, as after an unfinished download"));
    return ex_fail(error, EX_ERROR_INVALID, _("this is not a package, for it is not a zip file"));
}

static bool read_wide_end(int file, const uint8_t *locator, Extent *index, GError **error)
{
    uint8_t end[WIDE_END_SIZE];

    if (!ex_zip_read_at(file, ex_zip_get_number(locator + LOCATOR_OFFSET, 8), end, sizeof end, NULL) ||
        !has_signature(end, WIDE_END_SIGNATURE))
        return fail_damaged(error);
    *index = (Extent){ex_zip_get_number(end + WIDE_END_COUNT, 8), ex_zip_get_number(end + WIDE_END_LENGTH, 8),
                      ex_zip_get_number(end + WIDE_END_OFFSET, 8)};
    return true;
}

/* The record that says where the index is comes last, but for a comment. */
static bool find_index(int file, uint64_t length, Extent *index, GError **error)
{
    const size_t tail_length = MIN(length, LOCATOR_SIZE + END_SIZE + UINT16_MAX);
    g_autofree uint8_t *tail = g_malloc(tail_length);

    if (!ex_zip_read_at(file, length - tail_length, tail, tail_length, error))
        return false;
    for (size_t from_end = END_SIZE; from_end <= tail_length; from_end++) {
        const uint8_t *end = tail + tail_length - from_end;

        if (!has_signature(end, END_SIGNATURE) ||
            END_SIZE + ex_zip_get_number(end + END_COMMENT, 2) > from_end)
            continue;
        if (end - tail >= LOCATOR_SIZE && has_signature(end - LOCATOR_SIZE, LOCATOR_SIGNATURE))
            return read_wide_end(file, end - LOCATOR_SIZE, index, error);
        *index = (Extent){ex_zip_get_number(end + END_COUNT, 2), ex_zip_get_number(end + END_LENGTH, 4),
                          ex_zip_get_number(end + END_OFFSET, 4)};
        return ex_zip_get_number(end + END_DISK, 2) == 0 ||
               ex_fail(error, EX_ERROR_UNSUPPORTED, _("this is only one part of a zip that was split"));
    }
    return fail_endless(file, length, error);
}

/* A number that is all ones stands for the next one in the Zip64 field. */
static void widen(ExZipEntry *entry, const uint8_t *extras, size_t length)
{
    uint64_t *const numbers[] = {&entry->size, &entry->packed_size, &entry->offset};

    for (size_t at = 0, end; at + EXTRA_SIZE <= length; at = end) {
        const bool is_wide = ex_zip_get_number(extras + at, 2) == EXTRA_WIDE;

        end = MIN(at + EXTRA_SIZE + ex_zip_get_number(extras + at + EXTRA_LENGTH, 2), length);
        at += EXTRA_SIZE;
        for (size_t i = 0; is_wide && i < G_N_ELEMENTS(numbers) && at + 8 <= end; i++) {
            if (*numbers[i] == UINT32_MAX) {
                *numbers[i] = ex_zip_get_number(extras + at, 8);
                at += 8;
            }
        }
    }
}

static bool check_entry(const ExZipEntry *entry, const uint8_t *record, const Extent *index, GError **error)
{
    const uint64_t kind = ex_zip_get_number(record + ENTRY_MODE, 2) & S_IFMT;
    g_autofree char *shown = ex_zip_show_path(entry->path);

    if (kind == S_IFLNK)
        return ex_fail(error, EX_ERROR_INVALID, _("“%s” is a link, which a package may not hold"), shown);
    if (kind != 0 && kind != S_IFREG && kind != S_IFDIR)
        return ex_fail(error, EX_ERROR_INVALID, _("“%s” is not an ordinary file"), shown);
    if (ex_zip_get_number(record + ENTRY_FLAGS, 2) & FLAG_ENCRYPTED)
        return ex_fail(error, EX_ERROR_UNSUPPORTED, _("“%s” is encrypted; zip it without a password"), shown);
    if (entry->method != EX_ZIP_STORED && entry->method != EX_ZIP_DEFLATED)
        return ex_fail(error, EX_ERROR_UNSUPPORTED,
                       _("“%s” is compressed in an unusual way; zip it with Deflate"), shown);
    if (entry->size > (uint64_t)EX_MAX_FILE_MIB * EX_MIB)
        return ex_fail(error, EX_ERROR_LIMIT, _("“%s” is larger than the limit of %d MiB"), shown,
                       EX_MAX_FILE_MIB);
    if (entry->offset > index->offset || entry->packed_size > index->offset - entry->offset ||
        entry->size > entry->packed_size * BEST_RATIO ||
        (entry->method == EX_ZIP_STORED && entry->size != entry->packed_size))
        return ex_fail(error, EX_ERROR_INVALID,
                       _("the package is damaged: it gives a false size or place for “%s”"), shown);
    return true;
}

/* Returns the length of @record, or 0. */
static size_t read_entry(ExZipEntry *entry, const uint8_t *record, size_t room, const Extent *index,
                         GError **error)
{
    if (room < ENTRY_SIZE || !has_signature(record, ENTRY_SIGNATURE))
        return fail_damaged(error);

    const uint8_t *name = record + ENTRY_SIZE;
    const size_t name_length = ex_zip_get_number(record + ENTRY_NAME_LENGTH, 2);
    const size_t extras_length = ex_zip_get_number(record + ENTRY_EXTRAS_LENGTH, 2);
    const size_t length =
        ENTRY_SIZE + name_length + extras_length + ex_zip_get_number(record + ENTRY_COMMENT_LENGTH, 2);
    if (length > room || memchr(name, '\0', name_length))
        return fail_damaged(error);
    if (name_length > EX_MAX_PACKAGE_PATH)
        return ex_fail(error, EX_ERROR_LIMIT, _("a path in the package is longer than the limit of %d bytes"),
                       EX_MAX_PACKAGE_PATH);

    *entry = (ExZipEntry){
        .stored_name = g_strndup((const char *)name, name_length),
        .offset = ex_zip_get_number(record + ENTRY_OFFSET, 4),
        .packed_size = ex_zip_get_number(record + ENTRY_PACKED_SIZE, 4),
        .size = ex_zip_get_number(record + ENTRY_UNPACKED_SIZE, 4),
        .checksum = ex_zip_get_number(record + ENTRY_CHECKSUM, 4),
        .method = ex_zip_get_number(record + ENTRY_METHOD, 2),
    };
    widen(entry, name + name_length, extras_length);
    entry->path = ex_zip_decode_name(entry->stored_name, error);
    return entry->path && check_entry(entry, record, index, error) ? length : 0;
}

static bool check_extent(const Extent *index, uint64_t length, GError **error)
{
    if (index->count > EX_MAX_PACKAGE_ENTRIES)
        return ex_fail(error, EX_ERROR_LIMIT, _("the package has more entries than the limit of %d"),
                       EX_MAX_PACKAGE_ENTRIES);
    return (index->length <= (uint64_t)MOST_INDEX_MIB * EX_MIB && index->offset <= length &&
            index->length <= length - index->offset) ||
           fail_damaged(error);
}

static bool check_totals(const GArray *entries, const Extent *index, GError **error)
{
    const uint64_t limit = (uint64_t)EX_MAX_PACKAGE_MIB * EX_MIB;
    uint64_t size = 0;
    uint64_t packed_size = 0;

    for (guint i = 0; i < entries->len; i++) {
        size += g_array_index(entries, ExZipEntry, i).size;
        packed_size += g_array_index(entries, ExZipEntry, i).packed_size;
    }
    /* The second is for padding, which installing would copy. Headers take less room than the index may. */
    if (size > limit || index->offset > limit + (uint64_t)MOST_INDEX_MIB * EX_MIB)
        return ex_fail(error, EX_ERROR_LIMIT, _("unpacked, the package is larger than the limit of %d MiB"),
                       EX_MAX_PACKAGE_MIB);
    return packed_size <= index->offset ||
           ex_fail(error, EX_ERROR_INVALID, _("the package is damaged: its files overlap"));
}

static void entry_clear(gpointer data)
{
    g_free(((ExZipEntry *)data)->path);
    g_free(((ExZipEntry *)data)->stored_name);
}

GArray *ex_zip_read_index(int file, uint64_t length, GError **error)
{
    Extent index = {0};

    if (!find_index(file, length, &index, error) || !check_extent(&index, length, error))
        return NULL;

    g_autofree uint8_t *records = g_malloc(index.length + 1);
    g_autoptr(GArray) entries = g_array_new(TRUE, TRUE, sizeof(ExZipEntry));
    size_t at = 0;
    g_array_set_clear_func(entries, entry_clear);
    g_array_set_size(entries, index.count);
    if (!ex_zip_read_at(file, index.offset, records, index.length, error))
        return NULL;
    for (guint i = 0; i < entries->len; i++) {
        const size_t taken = read_entry(&g_array_index(entries, ExZipEntry, i), records + at,
                                        index.length - at, &index, error);

        if (taken == 0)
            return NULL;
        at += taken;
    }

    const bool is_sound = (at == index.length || fail_damaged(error)) && check_totals(entries, &index, error);
    return is_sound ? g_steal_pointer(&entries) : NULL;
}
