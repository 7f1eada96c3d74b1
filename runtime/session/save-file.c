#include "session/save-file.h"

#include "base/files.h"
#include "base/json.h"
#include "base/limits.h"
#include "base/text.h"
#include "schema/format.h"
#include "session/sealed-file.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <string.h>

/* It cannot be within a text, whose quotes are escaped. */
#define WORLD_KEY "\"world\":"

enum {
    HEAD_BYTES = 256 * 1024,
    LARGEST_READ_WHOLE = 2 * EX_MIB
};

bool ex_save_store(const ExSave *save, const char *path, GError **error)
{
    ExSave unsealed = *save;

    unsealed.checksum = NULL;
    return ex_sealed_file_write(&ex_save_record, &unsealed, path, error);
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
        save->is_altered = save->checksum && !ex_sealed_file_is_intact(bytes);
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

        return bytes && ex_sealed_file_is_intact(bytes);
    }

    g_autoptr(GString) tail = read_part(path, size - EX_SEAL_BYTES, EX_SEAL_BYTES);
    return ex_sealed_file_has_end(tail->str, tail->len);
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
