#include "art/source.h"

#include "audio/decoder.h"
#include "base/files.h"
#include "base/limits.h"
#include "content/picture.h"

#include <string.h>

enum {
    LONGEST_EXTENSION = 5
};

const char *const ex_picture_extensions[] = {"png", "jpg", "jpeg", "gif", "bmp", NULL};
const char *const ex_sound_extensions[] = {"wav", "flac", "ogg",  "oga", "opus",
                                           "mp3", "mid",  "midi", "rmi", NULL};

static void take_name(ExArtSource *source, const char *name)
{
    const char *dot = strrchr(name, '.');
    const size_t length = dot ? strlen(dot + 1) : 0;
    bool is_extension = dot && dot != name && length > 0 && length <= LONGEST_EXTENSION;

    for (size_t i = 1; is_extension && i <= length; i++)
        is_extension = g_ascii_isalnum(dot[i]);
    source->title = is_extension ? g_strndup(name, (size_t)(dot - name)) : g_strdup(name);
    source->extension = is_extension ? g_ascii_strdown(dot + 1, -1) : NULL;
}

static bool is_named_as(const ExArtSource *source, const char *const *extensions)
{
    return source->extension && g_strv_contains(extensions, source->extension);
}

static bool open_sound(ExArtSource *source, GError **error)
{
    g_autoptr(ExDecoder) decoder = ex_decoder_new(source->bytes, EX_LONGEST_MUSIC_SECONDS, false, error);
    const ExSoundFormat *format = decoder ? ex_decoder_get_format(decoder) : NULL;

    if (format) {
        source->seconds = (double)format->frames / format->rate;
        source->channels = format->channels;
    }
    return format != NULL;
}

static bool decode(ExArtSource *source, GError **error)
{
    g_autoptr(GError) not_picture = NULL;
    g_autoptr(GError) not_sound = NULL;

    if (g_bytes_get_size(source->bytes) == 0)
        return ex_fail(error, EX_ERROR_INVALID, _("the file is empty"));
    source->picture = ex_picture_decode(source->bytes, EX_MAX_PICTURE_SIZE, &not_picture);
    if (source->picture)
        return true;
    if (not_picture->code == EX_ERROR_LIMIT)
        return ex_fail(error, EX_ERROR_LIMIT, "%s", not_picture->message);
    if (open_sound(source, &not_sound))
        return true;
    if (is_named_as(source, ex_picture_extensions))
        return ex_fail(error, EX_ERROR_INVALID, _("the picture is damaged (%s)"), not_picture->message);
    if (is_named_as(source, ex_sound_extensions) || not_sound->code == EX_ERROR_LIMIT)
        return ex_fail(error, not_sound->code, "%s", not_sound->message);
    return ex_fail(error, EX_ERROR_INVALID,
                   _("this is neither a picture (PNG, JPEG, GIF, BMP) nor a sound (WAV, FLAC, Vorbis, Opus, "
                     "MP3, MIDI)"));
}

ExArtSource *ex_art_source_load(const char *path, GError **error)
{
    g_autoptr(ExArtSource) source = g_atomic_rc_box_new0(ExArtSource);
    g_autofree char *name = g_filename_display_basename(path);

    take_name(source, name);
    source->bytes = ex_file_read(path, error);
    if (source->bytes && decode(source, error))
        return g_steal_pointer(&source);
    g_prefix_error(error, "%s: ", name);
    return NULL;
}

ExArtSource *ex_art_source_ref(ExArtSource *source)
{
    return g_atomic_rc_box_acquire(source);
}

static void source_clear(gpointer data)
{
    ExArtSource *source = data;

    g_clear_object(&source->picture);
    g_clear_pointer(&source->bytes, g_bytes_unref);
    g_free(source->extension);
    g_free(source->title);
}

void ex_art_source_unref(ExArtSource *source)
{
    g_atomic_rc_box_release_full(source, source_clear);
}
