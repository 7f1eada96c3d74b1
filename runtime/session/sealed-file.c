#include "session/sealed-file.h"

#include "base/files.h"
#include "base/limits.h"
#include "base/text.h"
#include "schema/format.h"

#include <string.h>

/* It cannot be within a text, whose quotes are escaped. */
#define CHECKSUM_KEY "\"checksum\":"

/* FNV-1a. White space is left out, so that other line ends do no harm. */
static char *dup_checksum(const char *text, size_t length)
{
    uint64_t hash = UINT64_C(0xcbf29ce484222325);

    for (size_t i = 0; i < length; i++) {
        if (!g_ascii_isspace(text[i]))
            hash = (hash ^ (uint8_t)text[i]) * UINT64_C(0x100000001b3);
    }
    return g_strdup_printf("\"%016" G_GINT64_MODIFIER "x\"", hash);
}

bool ex_sealed_file_write(const ExRecord *record, const void *data, const char *path, GError **error)
{
    size_t length = 0;
    char *bytes = g_bytes_unref_to_data(ex_format_write(record, data), &length);
    const size_t kept = length - strlen("\n}\n");
    bytes[kept] = ',';

    g_autofree char *checksum = dup_checksum(bytes, kept + 1);
    g_autofree char *tail = g_strdup_printf(",\n  " CHECKSUM_KEY " %s\n}\n", checksum);
    length = kept + strlen(tail);

    g_autofree char *text = g_realloc(bytes, length + 1);
    g_strlcpy(text + kept, tail, length + 1 - kept);
    if (length > (size_t)EX_MAX_FILE_MIB * EX_MIB)
        return ex_fail(error, EX_ERROR_LIMIT, _("the file is larger than the limit of %d MiB"),
                       EX_MAX_FILE_MIB);
    return ex_file_write(path, text, length, error);
}

/* Where the checksum's key is, if some text ends as it should; or NULL. */
static const char *find_seal(const char *text, size_t length)
{
    const size_t n_last = MIN(length, EX_SEAL_BYTES);
    const char *seal = g_strstr_len(text + length - n_last, (gssize)n_last, CHECKSUM_KEY);

    while (length > 0 && g_ascii_isspace(text[length - 1]))
        length--;
    return length > 0 && text[length - 1] == '}' ? seal : NULL;
}

static bool matches_checksum(const char *text, size_t length)
{
    const char *seal = find_seal(text, length);
    g_autofree char *checksum = seal ? dup_checksum(text, (size_t)(seal - text)) : NULL;

    return seal && g_strstr_len(seal, text + length - seal, checksum);
}

bool ex_sealed_file_has_end(const char *text, size_t length)
{
    return find_seal(text, length) != NULL;
}

bool ex_sealed_file_is_intact(GBytes *bytes)
{
    guint line = 0;

    if (g_bytes_get_size(bytes) > 0 &&
        matches_checksum(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)))
        return true;

    g_autofree char *text = ex_text_decode(bytes, &line, NULL);
    return text && matches_checksum(text, strlen(text));
}
