#include "zipper.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

enum {
    GZIP_HEADER = 10,
    GZIP_TRAILER = 8,
    DEFLATED = 8,
    MADE_ON_UNIX = 0x314,
    VERSION = 20,
};

static void put(GString *bytes, int width, uint64_t number)
{
    for (int i = 0; i < width; i++)
        g_string_append_c(bytes, (char)(number >> 8 * i));
}

/* Between its header and its trailer is what a zip holds, and the trailer starts with the checksum. */
static GString *gzip(const char *text)
{
    g_autoptr(GZlibCompressor) compressor = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
    GString *packed = g_string_set_size(g_string_new(NULL), 2 * strlen(text) + 100);
    size_t n_read = 0;
    size_t n_written = 0;

    g_assert_cmpint(g_converter_convert(G_CONVERTER(compressor), text, strlen(text), packed->str, packed->len,
                                        G_CONVERTER_INPUT_AT_END, &n_read, &n_written, NULL),
                    ==, G_CONVERTER_FINISHED);
    return g_string_truncate(packed, n_written);
}

static void add_entry(GString *zip, GString *index, const Zipped *entry)
{
    const char *text = entry->text ? entry->text : "";
    g_autoptr(GString) packed = gzip(text);
    g_autoptr(GString) header = g_string_new(NULL);
    const size_t length = entry->is_stored ? strlen(text) : packed->len - GZIP_HEADER - GZIP_TRAILER;
    const uint16_t method = entry->is_stored ? 0 : DEFLATED;

    put(header, 2, VERSION);
    put(header, 2, entry->flags);
    put(header, 2, entry->false_method ? entry->false_method : method);
    put(header, 4, 0);
    g_string_append_len(header, packed->str + packed->len - GZIP_TRAILER, 4);
    put(header, 4, length);
    put(header, 4, entry->false_size ? entry->false_size : strlen(text));
    put(header, 2, strlen(entry->name));
    put(header, 2, 0);

    g_string_append(index, "PK\1\2");
    put(index, 2, entry->mode ? MADE_ON_UNIX : VERSION);
    g_string_append_len(index, header->str, (gssize)header->len);
    put(index, 8, 0);
    put(index, 2, entry->mode);
    put(index, 4, entry->shares_data ? 0 : zip->len);
    g_string_append(index, entry->name);
    if (entry->shares_data)
        return;
    g_string_append(zip, "PK\3\4");
    g_string_append_len(zip, header->str, (gssize)header->len);
    g_string_append(zip, entry->name);
    g_string_append_len(zip, entry->is_stored ? text : packed->str + GZIP_HEADER, (gssize)length);
}

GBytes *zipper_make(const Zipped *entries)
{
    GString *zip = g_string_new(NULL);
    g_autoptr(GString) index = g_string_new(NULL);
    guint count = 0;

    for (; entries[count].name; count++)
        add_entry(zip, index, &entries[count]);

    const size_t offset = zip->len;
    g_string_append_len(zip, index->str, (gssize)index->len);
    g_string_append(zip, "PK\5\6");
    put(zip, 4, 0);
    put(zip, 2, count);
    put(zip, 2, count);
    put(zip, 4, index->len);
    put(zip, 4, offset);
    put(zip, 2, 0);
    return g_string_free_to_bytes(zip);
}

char *zipper_write_bytes(const char *folder, const char *name, GBytes *zip, size_t length)
{
    char *path = g_build_filename(folder, name, NULL);

    /* Thousands are written, so none waits for the disk. GLib then does not shorten a file that is there. */
    g_unlink(path);
    g_assert_true(g_file_set_contents_full(path, g_bytes_get_data(zip, NULL), (gssize)length,
                                           G_FILE_SET_CONTENTS_NONE, 0666, NULL));
    return path;
}

char *zipper_write(const char *folder, const char *name, const Zipped *entries)
{
    g_autoptr(GBytes) zip = zipper_make(entries);

    return zipper_write_bytes(folder, name, zip, g_bytes_get_size(zip));
}
