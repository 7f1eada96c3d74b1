#include "ogg.h"

#include <sndfile.h>
#include <string.h>

/* The header of a page. */
enum {
    SERIAL_AT = 14,
    CHECKSUM_AT = 22,
    N_SEGMENTS_AT = 26,
    HEADER_BYTES = 27
};

static guint32 get_checksum(const guint8 *bytes, gsize length)
{
    guint32 sum = 0;

    for (gsize i = 0; i < length; i++) {
        sum ^= (guint32)bytes[i] << 24;
        for (int bit = 0; bit < 8; bit++)
            sum = (sum << 1) ^ (sum >> 31 ? 0x04c11db7U : 0);
    }
    return sum;
}

/* libsndfile numbers each stream at random. */
static gboolean fix_serial_number(const char *path, GError **error)
{
    g_autofree char *bytes = NULL;
    gsize length = 0;

    if (!g_file_get_contents(path, &bytes, &length, error))
        return FALSE;
    for (gsize at = 0; at + HEADER_BYTES <= length;) {
        guint8 *page = (guint8 *)bytes + at;
        gsize size = HEADER_BYTES + page[N_SEGMENTS_AT];

        for (int segment = 0; segment < page[N_SEGMENTS_AT]; segment++)
            size += page[HEADER_BYTES + segment];
        memset(page + SERIAL_AT, 1, sizeof(guint32));
        memset(page + CHECKSUM_AT, 0, sizeof(guint32));
        memcpy(page + CHECKSUM_AT, &(guint32){GUINT32_TO_LE(get_checksum(page, size))}, sizeof(guint32));
        at += size;
    }
    return g_file_set_contents(path, bytes, (gssize)length, error);
}

gboolean ogg_write(const Clip *clip, const char *path, GError **error)
{
    enum {
        BLOCK = 1024
    };
    SF_INFO info = {.samplerate = RATE,
                    .channels = clip_count_channels(clip),
                    .format = SF_FORMAT_OGG | SF_FORMAT_VORBIS};
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    double quality = 0.2;
    gboolean is_written = file != NULL;

    if (file)
        sf_command(file, SFC_SET_VBR_ENCODING_QUALITY, &quality, sizeof quality);
    for (int start = 0; is_written && start < clip->length; start += BLOCK) {
        const int count = MIN(BLOCK, clip->length - start);
        float block[2 * BLOCK];

        for (int i = 0; i < count * info.channels; i++)
            block[i] = clip->channels[i % info.channels][start + i / info.channels];
        is_written = sf_writef_float(file, block, count) == count;
    }
    if (!is_written)
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "%s: %s", path, sf_strerror(file));
    g_clear_pointer(&file, sf_close);
    return is_written && fix_serial_number(path, error);
}
