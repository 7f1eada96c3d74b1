#include "palette.h"

#include "folder.h"

#include <gio/gio.h>

#define MOST_COLOURS 256
#define CHANNELS 4
#define ALPHA 3
#define FAINTEST 0.01f
#define CRC_POLYNOMIAL 0xedb88320u
#define BIT_DEPTH 8
#define COLOUR_TYPE_INDEXED 3

typedef struct {
    float channels[CHANNELS]; /* multiplied by alpha, so that faint pixels claim few colours */
    gsize place;              /* in the rows of the file */
} Sample;

/* A run of samples that will share a colour. */
typedef struct {
    Sample *samples;
    gsize count;
    double mean[CHANNELS];
    double error; /* the sum of squares along its widest channel */
    int widest;
} Cluster;

static Cluster measure(Sample *samples, gsize count)
{
    Cluster cluster = {.samples = samples, .count = count};

    for (int channel = 0; channel < CHANNELS && count > 0; channel++) {
        double sum = 0;
        double squares = 0;

        for (gsize i = 0; i < count; i++) {
            const double value = samples[i].channels[channel];

            sum += value;
            squares += value * value;
        }
        cluster.mean[channel] = sum / (double)count;

        const double error = squares - sum * cluster.mean[channel];
        if (error > cluster.error) {
            cluster.error = error;
            cluster.widest = channel;
        }
    }
    return cluster;
}

/* Leaves the samples below the mean in `cluster`, and returns the rest. */
static Cluster split(Cluster *cluster)
{
    const Cluster whole = *cluster;
    gsize below = 0;

    for (gsize i = 0; i < whole.count; i++) {
        const Sample sample = whole.samples[i];

        if (sample.channels[whole.widest] < whole.mean[whole.widest]) {
            whole.samples[i] = whole.samples[below];
            whole.samples[below++] = sample;
        }
    }
    *cluster = measure(whole.samples, below);
    return measure(whole.samples + below, whole.count - below);
}

/* Each row of the file starts with a byte for its filter. Blank pixels are left out, and keep colour 0. */
static GArray *collect_samples(const Picture *picture, PictureLayer layer)
{
    GArray *samples = g_array_new(FALSE, FALSE, sizeof(Sample));

    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            const Pixel pixel = picture_get(picture, x, y);
            const gboolean is_mask = layer == PICTURE_TEAM_MASK;
            const Colour colour = is_mask ? vector_all(pixel.team) : pixel.colour;
            const float alpha = is_mask ? 1 : saturate(pixel.alpha);
            const Sample sample = {
                {saturate(colour.x) * alpha, saturate(colour.y) * alpha, saturate(colour.z) * alpha, alpha},
                (gsize)y * (picture->width + 1) + x + 1};

            if (pixel.alpha > FAINTEST && (!is_mask || pixel.team > FAINTEST))
                g_array_append_val(samples, sample);
        }
    }
    return samples;
}

static void append_number(GByteArray *bytes, guint32 number)
{
    const guint32 ordered = GUINT32_TO_BE(number);

    g_byte_array_append(bytes, (const guint8 *)&ordered, sizeof ordered);
}

static void append_chunk(GByteArray *file, const char *type, const void *data, gsize size)
{
    guint32 crc = G_MAXUINT32;

    append_number(file, size);

    const guint start = file->len;
    g_byte_array_append(file, (const guint8 *)type, strlen(type));
    g_byte_array_append(file, data, size);
    for (guint i = start; i < file->len; i++) {
        crc ^= file->data[i];
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1 ? CRC_POLYNOMIAL : 0);
    }
    append_number(file, ~crc);
}

static void append_text(GByteArray *file, const char *key, int value)
{
    g_autoptr(GString) text = g_string_new(key);

    g_string_append_c(text, '\0');
    g_string_append_printf(text, "%d", value);
    append_chunk(file, "tEXt", text->str, text->len);
}

static void append_header(GByteArray *file, const Picture *picture)
{
    static const guint8 signature[] = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};
    static const guint8 format[] = {BIT_DEPTH, COLOUR_TYPE_INDEXED, 0, 0, 0};
    g_autoptr(GByteArray) header = g_byte_array_new();

    append_number(header, picture->width);
    append_number(header, picture->height);
    g_byte_array_append(header, format, sizeof format);
    g_byte_array_append(file, signature, sizeof signature);
    append_chunk(file, "IHDR", header->data, header->len);
    append_text(file, "Anchor X", picture->anchor.x);
    append_text(file, "Anchor Y", picture->anchor.y);
}

static void append_palette(GByteArray *file, const Cluster *clusters, int colours, PictureLayer layer)
{
    guint8 levels[MOST_COLOURS][ALPHA] = {{0}};
    guint8 alphas[MOST_COLOURS] = {0};

    for (int i = 0; i < colours; i++) {
        const double alpha = clusters[i].mean[ALPHA];

        alphas[i] = lround(255 * alpha);
        for (int channel = 0; channel < ALPHA && alpha > 0; channel++)
            levels[i][channel] = lround(255 * clusters[i].mean[channel] / alpha);
    }
    append_chunk(file, "PLTE", levels, colours * sizeof levels[0]);
    if (layer == PICTURE_COLOURS)
        append_chunk(file, "tRNS", alphas, colours);
}

static gboolean append_rows(GByteArray *file, const guint8 *rows, gsize size, GError **error)
{
    const gsize room = 2 * size + 1024;
    g_autoptr(GZlibCompressor) compressor = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, 9);
    g_autofree guint8 *packed = g_malloc(room);
    gsize taken = 0;
    gsize written = 0;

    if (g_converter_convert(G_CONVERTER(compressor), rows, size, packed, room, G_CONVERTER_INPUT_AT_END,
                            &taken, &written, error) == G_CONVERTER_ERROR)
        return FALSE;
    append_chunk(file, "IDAT", packed, written);
    append_chunk(file, "IEND", "", 0);
    return TRUE;
}

gboolean palette_save(const Picture *picture, PictureLayer layer, int colours, const char *path,
                      GError **error)
{
    const gsize size = (gsize)(picture->width + 1) * picture->height;
    g_autoptr(GArray) samples = collect_samples(picture, layer);
    g_autoptr(GByteArray) file = g_byte_array_new();
    g_autofree guint8 *rows = g_malloc0(size);
    Cluster clusters[MOST_COLOURS] = {[1] = measure(&g_array_index(samples, Sample, 0), samples->len)};

    g_assert(colours <= MOST_COLOURS);
    for (int count = 2; count < colours; count++) {
        Cluster *worst = &clusters[1];

        for (int i = 2; i < count; i++)
            worst = clusters[i].error > worst->error ? &clusters[i] : worst;
        clusters[count] = split(worst);
    }
    for (int i = 1; i < colours; i++) {
        for (gsize j = 0; j < clusters[i].count; j++)
            rows[clusters[i].samples[j].place] = i;
    }
    append_header(file, picture);
    append_palette(file, clusters, colours, layer);
    return append_rows(file, rows, size, error) && folder_make_for(path, error) &&
           g_file_set_contents(path, (const char *)file->data, file->len, error);
}
