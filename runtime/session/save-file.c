#include "session/save-file.h"

#include "base/files.h"
#include "base/json.h"
#include "base/limits.h"
#include "base/text.h"
#include "schema/format.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

/* Neither can be within a text, whose quotes are escaped. */
#define WORLD_KEY "\"world\":"
#define CHECKSUM_KEY "\"checksum\":"

enum {
    HEAD_BYTES = 256 * 1024,
    TAIL_BYTES = 64,
    LARGEST_READ_WHOLE = 2 * EX_MIB
};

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

bool ex_save_store(const ExSave *save, const char *path, GError **error)
{
    ExSave unsealed = *save;
    size_t length = 0;

    unsealed.checksum = NULL;

    char *bytes = g_bytes_unref_to_data(ex_format_write(&ex_save_record, &unsealed), &length);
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

/* Where the checksum's key is, if some text ends as a saved game does; or NULL. */
static const char *find_seal(const char *text, size_t length)
{
    const size_t n_last = MIN(length, TAIL_BYTES);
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

/* The same for a file in any encoding. */
static bool is_intact(GBytes *bytes)
{
    guint line = 0;

    if (g_bytes_get_size(bytes) > 0 &&
        matches_checksum(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)))
        return true;

    g_autofree char *text = ex_text_decode(bytes, &line, NULL);
    return text && matches_checksum(text, strlen(text));
}

static bool is_of_newer_format(GBytes *bytes)
{
    guint line = 0;
    g_autofree char *text = ex_text_decode(bytes, &line, NULL);
    g_autoptr(ExValue) value = text ? ex_json_parse(text, &line, NULL) : NULL;
    const ExValue *format = ex_value_get(value, "format");

    return format && format->kind == EX_VALUE_INT && format->integer > EX_FORMAT;
}

ExSave *ex_save_open_as(const char *path, const char *name, GError **error)
{
    g_autoptr(GBytes) bytes = ex_file_read(path, error);
    ExSave *save = bytes ? ex_format_parse(&ex_save_record, bytes, name, error) : NULL;

    if (!bytes)
        g_prefix_error(error, "%s: ", name);
    else if (save)
        save->is_altered = save->checksum && !is_intact(bytes);
    if (!save && error && ex_save_error_is_damage(*error) && (!bytes || is_of_newer_format(bytes)))
        (*error)->code = EX_ERROR_UNSUPPORTED;
    return save;
}

bool ex_save_error_is_damage(const GError *error)
{
    return g_error_matches(error, EX_ERROR, EX_ERROR_INVALID);
}

ExSave *ex_save_open(const char *path, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);

    return ex_save_open_as(path, name, error);
}

/* Up to @most bytes from @offset on, as text. */
static GString *read_part(const char *path, goffset offset, size_t most)
{
    GString *part = g_string_sized_new(most);
    FILE *stream = fopen(path, "rbe");

    if (stream && fseeko(stream, offset, SEEK_SET) == 0)
        g_string_set_size(part, fread(part->str, 1, most, stream));
    if (stream)
        (void)fclose(stream);
    return part;
}

/* Reads what comes before the world. Returns false unless that is as this version writes it. */
static bool read_label(const char *path, ExSaveLabel *label)
{
    g_autoptr(GString) head = read_part(path, 0, HEAD_BYTES);
    const char *world = strstr(head->str, WORLD_KEY);
    guint line = 0;

    if (!world)
        return false;
    g_string_append_c(g_string_truncate(head, (size_t)(world - head->str)), '}');

    g_autoptr(ExValue) value =
        g_utf8_validate(head->str, -1, NULL) ? ex_json_parse(head->str, &line, NULL) : NULL;
    const ExValue *format = ex_value_get(value, "format");
    const ExValue *given = ex_value_get(value, "label");
    ExSaveLabel *found = given ? ex_record_parse(&ex_save_label_record, given, NULL) : NULL;

    if (!found)
        return false;
    ex_record_copy_into(&ex_save_label_record, label, found);
    ex_record_free(&ex_save_label_record, found);
    return format && format->kind == EX_VALUE_INT && format->integer == EX_FORMAT;
}

static bool looks_whole(const char *path, goffset size)
{
    if (size <= LARGEST_READ_WHOLE) {
        g_autoptr(GBytes) bytes = ex_file_read(path, NULL);

        return bytes && is_intact(bytes);
    }

    g_autoptr(GString) tail = read_part(path, size - TAIL_BYTES, TAIL_BYTES);
    return find_seal(tail->str, tail->len) != NULL;
}

bool ex_save_inspect(const char *path, ExSaveLabel *label, GError **error)
{
    g_autofree char *name = g_filename_display_basename(path);
    GStatBuf status;

    if (g_stat(path, &status) == 0 && S_ISREG(status.st_mode) && read_label(path, label)) {
        if (looks_whole(path, status.st_size))
            return true;
        if (status.st_size > LARGEST_READ_WHOLE)
            return ex_fail(error, EX_ERROR_INVALID, _("the file ends too soon"));
    }

    /* Anything irregular is read in full, for the cause, or because it is merely written another way. */
    g_autoptr(ExSave) save = ex_save_open_as(path, name, error);
    if (!save)
        return false;
    ex_record_clear(&ex_save_label_record, label);
    ex_record_init(&ex_save_label_record, label);
    ex_record_copy_into(&ex_save_label_record, label, &save->label);
    if (!label->mission) {
        label->mission = g_strdup(save->world.chapter);
        label->seconds = save->world.plot.clock / EX_TICKS_A_SECOND;
    }
    return !save->is_altered ||
           ex_fail(error, EX_ERROR_INVALID, _("the file has been edited or damaged since it was saved"));
}
